"""A result is declared once, as a frozen dataclass or a NamedTuple, and its JSON is derived.

Each field is a key. So is each property or method under `@in_json`. A mark in `Annotated`, on a
field's type or on a return type, adjusts one key:

    @dataclass(frozen=True)
    class Advice(Listing):
        agreement: Annotated[Agreement, INLINE]
        placements: Annotated[tuple[Placement, ...], LIMITED]
        discards: Annotated[tuple[Discard, ...], Named("discard")]
        warnings: Annotated[tuple[str, ...], HIDDEN]

        @property
        @in_json
        def total(self) -> int:
            return len(self.placements)

Marks are read without evaluating quoted types, so quote only what is inside the `Annotated`.
"""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

from solver.audience import for_page

Json = dict[str, Any]
Getter = TypeVar("Getter", bound=Callable[..., object])


class Mark(Enum):
    HIDDEN = "an attribute that has no key"
    INLINE = "a value whose own keys stand beside the others; None adds no key"
    LIMITED = "a list that `as_json(limit)` cuts"
    OPTIONAL = "a key that is left out when its value is None"
    PAGE_ONLY = "a private key, which only the page gets"


HIDDEN = Mark.HIDDEN
INLINE = Mark.INLINE
LIMITED = Mark.LIMITED
OPTIONAL = Mark.OPTIONAL
PAGE_ONLY = Mark.PAGE_ONLY


class Named(NamedTuple):
    """A key that is not named after its attribute. It replaces any earlier key of that name."""

    key: str


class Rounded(NamedTuple):
    """A float, or the floats of a list or a mapping, cut to so many decimals."""

    decimals: int


class Key(NamedTuple):
    """How one key of the JSON is taken from a result."""

    name: str
    attribute: str
    annotation: Any
    owner: type  # the class that declares it, in whose module a quoted type has its meaning
    is_method: bool
    is_inline: bool
    is_limited: bool
    is_optional: bool
    is_page_only: bool
    decimals: int | None


def in_json(getter: Getter) -> Getter:
    """Makes a key of a method without arguments. On a property, it goes under `@property`."""
    getter.is_in_json = True  # type: ignore[attr-defined]
    return getter


class Result:
    """Gives a frozen dataclass its `as_json()`."""

    __slots__ = ()

    def as_json(self) -> Json:
        return json_of(self)


class Listing(Result):
    """A result with a list that may be long."""

    __slots__ = ()

    def as_json(self, limit: int | None = None) -> Json:
        """With a `limit` other than 0, only so many items of that list."""
        return json_of(self, limit)


def json_of(result: object, limit: int | None = None) -> Json:
    """The JSON object of a dataclass or a NamedTuple."""
    found: Json = {}
    kind: type = type(result)
    for key in keys_of(kind):
        if key.is_page_only and not for_page():
            continue
        value = getattr(result, key.attribute)
        if key.is_method:
            value = value()
        if value is None and (key.is_optional or key.is_inline):
            continue
        if key.is_inline:
            found.update(json_of(value, limit))
        elif key.is_limited and limit:
            found[key.name] = as_json(value[:limit], key.decimals)
        else:
            found[key.name] = as_json(value, key.decimals)
    return found


_PLAIN_TYPES = frozenset({str, int, bool, type(None)})


def as_json(value: Any, decimals: int | None = None) -> Any:
    """Any value as JSON holds it: a result, a list or a mapping of results, or a plain value."""
    if type(value) in _PLAIN_TYPES:
        return value
    if isinstance(value, float):
        return value if decimals is None else round(value, decimals)
    if isinstance(value, Enum):
        return value.value
    if has_shape(type(value)):
        return json_of(value)
    if isinstance(value, tuple | list):
        return [as_json(item, decimals) for item in value]
    if isinstance(value, Mapping):
        return {key: as_json(item, decimals) for key, item in value.items()}
    if isinstance(value, str | int):
        return value
    raise TypeError(f"{type(value).__name__} has no JSON")


def has_shape(kind: type) -> bool:
    """Whether it is a dataclass or a NamedTuple."""
    return hasattr(kind, "__dataclass_fields__") or hasattr(kind, "_fields")


@cache
def keys_of(kind: type) -> tuple[Key, ...]:
    """The keys of a class: its fields in their order, then what it computes."""
    keys: dict[str, Key] = {}
    for attribute, annotation, owner, is_method in (*_fields(kind), *_computed(kind)):
        marks = getattr(annotation, "__metadata__", ())
        if HIDDEN in marks:
            continue
        name = next((mark.key for mark in marks if isinstance(mark, Named)), attribute)
        decimals = next((mark.decimals for mark in marks if isinstance(mark, Rounded)), None)
        keys[name] = Key(
            name=name,
            attribute=attribute,
            annotation=annotation,
            owner=owner,
            is_method=is_method,
            is_inline=INLINE in marks,
            is_limited=LIMITED in marks,
            is_optional=OPTIONAL in marks,
            is_page_only=PAGE_ONLY in marks,
            decimals=decimals,
        )
    return tuple(keys.values())


_Declared = tuple[str, Any, type, bool]
"""An attribute's name, its annotation, the class that declares it, and whether to call it."""


def _fields(kind: Any) -> Iterator[_Declared]:
    if issubclass(kind, tuple):
        names = list(kind._fields)
    else:
        from dataclasses import fields  # a command that has only NamedTuples starts without it

        names = [field.name for field in fields(kind)]
    for name in names:
        owner = next(base for base in kind.__mro__ if name in getattr(base, "__annotations__", ()))
        yield name, owner.__annotations__[name], owner, False


def _computed(kind: type) -> Iterator[_Declared]:
    for owner in reversed(kind.__mro__):
        for name, member in vars(owner).items():
            getter = member
            if isinstance(member, property):
                getter = member.fget
            elif isinstance(member, cached_property):
                getter = member.func
            if getattr(getter, "is_in_json", False):
                yield name, getter.__annotations__["return"], owner, getter is member
