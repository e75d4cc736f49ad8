"""Sides and laid words, as the JSON shows them."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from solver.jarnac.notation.position import MOST_TYPED_RESERVE
from solver.jarnac.notation.setup import name_of
from solver.jarnac.rules.box import LINES, LONGEST_LINE, SHORTEST_LINE
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Lay
from solver.shapes import Named


class SideReport(NamedTuple):
    name: str
    board: tuple[str, ...]
    reserve: str
    score: int


class Sizes(NamedTuple):
    """What a board and a reserve may hold."""

    lines: int
    shortest_line: int
    longest_line: int
    longest_reserve: int


SIZES = Sizes(LINES, SHORTEST_LINE, LONGEST_LINE, MOST_TYPED_RESERVE)


class LayReport(NamedTuple):
    before: Annotated[str | None, Named("from")]
    word: str


def sides_of(game: Game) -> tuple[SideReport, ...]:
    return tuple(
        SideReport(
            name=name_of(game.setup, index),
            board=side.board,
            reserve=side.reserve,
            score=side.score,
        )
        for index, side in enumerate(game.sides)
    )


def lays_of(lays: Iterable[Lay]) -> tuple[LayReport, ...]:
    return tuple(LayReport(lay.before, lay.word) for lay in lays)


def winner_of(game: Game) -> int | None:
    """Side 1 or 2; None for a tie, or until the end."""
    return None if game.winner is None else game.winner + 1
