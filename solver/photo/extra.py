"""What is said when the `photo` extra is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from solver.errors import LettrierError
from solver.i18n import _


@contextmanager
def needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ImportError as missing:
        said = _("reading a photograph needs {module}: install Lettrier with its extra, “.[photo]”")
        module = "Pillow" if (missing.name or "").startswith("PIL") else missing.name
        raise LettrierError(said.format(module=module or "onnxruntime")) from None
