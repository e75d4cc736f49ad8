"""The move that says what lies on the table. Every word game has it, with parts of its own."""

from dataclasses import dataclass
from typing import Generic, TypeVar

Part = TypeVar("Part")


@dataclass(frozen=True)
class SetTable(Generic[Part]):
    """Each part says what lies in one place. What no part names stays as it was.

    Nothing in it is played: no word is judged, no row locks and no turn passes. The parts are
    applied together, so their order does not count.
    """

    parts: tuple[Part, ...]
