"""A game as its moves and the states between them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from solver.errors import InputError
from solver.i18n import _, number
from solver.jarnac.game import Game
from solver.jarnac.moves import Move
from solver.jarnac.rules import after
from solver.jarnac.setup import Setup

MOST_MOVES = 3000  # a usual game has about 200


def check_room(moves: int) -> None:
    if moves >= MOST_MOVES:
        raise InputError(_("a record holds at most {most} moves").format(most=number(MOST_MOVES)))


@dataclass(frozen=True)
class Record:
    """`states` has one more item than `moves`. A note is a comment, after so many moves."""

    states: tuple[Game, ...]
    moves: tuple[Move, ...] = ()
    notes: tuple[tuple[int, str], ...] = ()

    @classmethod
    def new(cls, setup: Setup) -> "Record":
        return cls((Game(setup),))

    @property
    def game(self) -> Game:
        return self.states[-1]

    @property
    def setup(self) -> Setup:
        return self.game.setup

    def steps(self, first: int = 0) -> Iterator[tuple[Game, Move, Game]]:
        """Each move, between the states before and after it."""
        return zip(self.states[first:], self.moves[first:], self.states[first + 1 :], strict=False)

    def plus(self, move: Move) -> "Record":
        check_room(len(self.moves))
        return Record((*self.states, after(self.game, move)), (*self.moves, move), self.notes)

    def until(self, count: int) -> "Record":
        """The record of the first moves only."""
        notes = tuple((min(place, count), note) for place, note in self.notes)
        return Record(self.states[: count + 1], self.moves[:count], notes)

    def with_setup(self, setup: Setup) -> "Record":
        """For what no rule depends on: the names, and what the referee tells."""
        return replace(self, states=tuple(replace(game, setup=setup) for game in self.states))
