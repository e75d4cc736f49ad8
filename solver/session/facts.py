"""What happened, and what may be done, as values: the page draws them, and parses no sentence."""

from typing import Annotated, NamedTuple

from solver.shapes import PAGE_ONLY


class Fact(NamedTuple):
    """What an action, a choice, a question or an event is about. The codes are each game's own."""

    kind: str = ""
    player: str | int | None = None
    target: str | int | None = None  # the player to whom it is done
    line: int | None = None  # of a board, from 1
    card: str | int | None = None
    cell: tuple[int, int] | None = None  # its row and its column, from 1
    word: str | None = None


class Event(NamedTuple):
    """Something that happened, and how it is told."""

    about: Fact
    sentence: str


class Action(NamedTuple):
    """Something lawful now. `line` is sent as it is, or followed by what `needs` is a code for."""

    id: str
    label: str
    line: str
    needs: str | None = None
    about: Annotated[Fact, PAGE_ONLY] = Fact()
