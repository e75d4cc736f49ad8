"""Writes the TypeScript types of the engine's answers, so that `tsc` checks the page against them.

Each module of routes lists, in `ANSWERS`, the results whose keys make up each route's answer. The
page imports them from `types/MODULE`, which `tsconfig.json` finds under `.ci/generated`.
"""

import json
import sys
from collections.abc import Mapping, Sequence
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import NoneType, SimpleNamespace, UnionType
from typing import Any, Literal, Self, Union, get_args, get_origin, get_type_hints

FOLDER = Path(__file__).parent / "generated" / "types"
sys.path.insert(0, str(Path(__file__).parent.parent))

from solver.session.reply import Reply  # noqa: E402
from solver.shapes import Key, has_shape, keys_of  # noqa: E402
from solver.web.routes import ROUTES  # noqa: E402
from solver.web.start import Start  # noqa: E402

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def type_of(key: Key) -> Any:
    """Its annotation, with quoted names resolved and the marks taken off."""
    holder = SimpleNamespace(__annotations__={"key": key.annotation})
    return get_type_hints(holder, vars(sys.modules[key.owner.__module__]))["key"]


def alternatives(kind: Any) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


class Declarations:
    """One file's types: each result that is named, and all those that it holds."""

    def __init__(self) -> None:
        self._names: dict[type, str] = {}
        self._open: list[type] = []  # those being written, the innermost last
        self.lines: list[str] = []

    def name_of(self, shape: type) -> str:
        """A class's name; behind that of its module, if another class has taken it."""
        if shape not in self._names:
            name = shape.__name__
            if name in self._names.values():
                name = shape.__module__.rpartition(".")[2].title().replace("_", "") + name
            self._names[shape] = name
            self._open.append(shape)
            self.lines.append(f"export type {name} = {self._body(shape)};")
            self._open.pop()
        return self._names[shape]

    def _body(self, shape: type) -> str:
        inline, members = [], []
        for key in keys_of(shape):
            kinds = alternatives(type_of(key))
            present = " | ".join(self.written(kind) for kind in kinds if kind is not NoneType)
            if key.is_inline:
                may_lack = NoneType in kinds and not key.is_page_only
                inline.append(f"Partial<{present}>" if may_lack else f"({present})")
            elif key.is_optional:
                members.append(f"  {json.dumps(key.name)}?: {present};")
            else:
                members.append(f"  {json.dumps(key.name)}: {self.written(type_of(key))};")
        return " & ".join([*inline, "\n".join(["{", *members, "}"])])

    def written(self, kind: Any) -> str:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            return " | ".join(self.written(argument) for argument in arguments)
        if origin is Literal:
            return " | ".join(json.dumps(value) for value in arguments)
        if origin is tuple and arguments[-1] is not ...:
            return f"[{', '.join(self.written(argument) for argument in arguments)}]"
        if origin in (tuple, list, Sequence):
            return f"Array<{self.written(arguments[0])}>"
        if origin in (dict, Mapping):
            return f"{{ [key: string]: {self.written(arguments[1])} }}"
        if kind is Self:
            return self.name_of(self._open[-1])
        if kind in PLAIN:
            return PLAIN[kind]
        if isinstance(kind, type) and issubclass(kind, Enum):
            return " | ".join(json.dumps(member.value) for member in kind)
        if isinstance(kind, type) and has_shape(kind):
            return self.name_of(kind)
        raise TypeError(f"{kind!r} has no type in JSON")

    def save(self, name: str) -> None:
        (FOLDER / f"{name}.d.ts").write_text("\n".join([*self.lines, ""]), "utf-8")


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    session = Declarations()
    session.name_of(Reply)
    session.save("session")
    routes = Declarations()
    routes.name_of(Start)
    routes.lines.append("export type Answers = {")
    for module in sorted({route.rpartition("/")[0] or "dictionary" for route in ROUTES}):
        types = Declarations()
        answers = import_module(f"solver.web.{module}").ANSWERS
        for route, shapes in answers.items():
            names = (f'import("./{module}").{types.name_of(shape)}' for shape in shapes)
            routes.lines.append(f"  {json.dumps(route)}: {' & '.join(names)};")
        types.save(module)
    routes.lines.append("};")
    routes.save("routes")


if __name__ == "__main__":
    main()
