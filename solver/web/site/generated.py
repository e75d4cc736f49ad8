"""On a phone: the methods that `dataclasses` writes are compiled when the site is built.

Compiling them at each start would take as long as all the rest of our imports.
"""

import dataclasses
import marshal
import os
from types import CodeType
from typing import Any

_FILE = os.path.join(os.path.dirname(__file__), "generated.marshal")
_compiled: dict[str, CodeType] = {}
"""By its source, so that none can be out of date."""


def _run(source: str, *namespaces: dict[str, Any]) -> None:
    if source not in _compiled:
        _compiled[source] = compile(source, "<string>", "exec", dont_inherit=True)
    exec(_compiled[source], *namespaces)


def reuse() -> None:
    """From now on, `dataclasses` compiles only what the build did not."""
    if os.path.exists(_FILE):
        with open(_FILE, "rb") as file:
            _compiled.update(marshal.loads(file.read()))
    vars(dataclasses)["exec"] = _run


def save() -> None:
    with open(_FILE, "wb") as file:
        marshal.dump(_compiled, file)
