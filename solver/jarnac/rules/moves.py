"""All that can happen in a game. A move holds facts only, so that it replays without a lexicon."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from solver.letters import without
from solver.set_table import SetTable

Stage = Literal["start", "play", "jarnac", "draw"]
"""Of a turn: before its draw, after it, once the other side has passed, or after a word."""


@dataclass(frozen=True)
class Draw:
    """The move of drawing `letters` from the bag. If none are named, `after` deals them."""

    letters: str = ""


@dataclass(frozen=True)
class Exchange:
    """The move of exchanging the letters `given` for those `drawn`, which `after` can deal."""

    given: str
    drawn: str = ""


@dataclass(frozen=True)
class Lay:
    """The move of laying a word. It extends the line `before`, or is a new word if that is None."""

    word: str
    before: str | None = None
    overruled: bool = False  # the table accepts it, whatever the lexicon says

    @property
    def added(self) -> str:
        return without(self.word, self.before or "")

    @property
    def swing(self) -> int:
        """If it is stolen: what the thief gains, plus what the victim loses."""
        return len(self.word) ** 2 + len(self.before or "") ** 2


@dataclass(frozen=True)
class Theft:
    """The move of calling Jarnac. Another may follow it, until the thief starts his own turn."""

    words: tuple[Lay, ...]


@dataclass(frozen=True)
class Pass:
    """The move of saying "je passe", which ends a turn."""


@dataclass(frozen=True)
class Challenge:
    """The last word, or the last coup, was challenged and found `good` or not."""

    good: bool


@dataclass(frozen=True)
class End:
    """The move that ends the game, by calling no Jarnac on the last pass."""


@dataclass(frozen=True)
class SetBoard:
    side: int
    lines: tuple[str, ...]


@dataclass(frozen=True)
class SetReserve:
    side: int
    letters: str


@dataclass(frozen=True)
class SetTurn:
    side: int
    stage: Stage


@dataclass(frozen=True)
class SetOwed:
    """How many letters a side's next draw takes: 1, or 6 for its first, plus those that it won."""

    side: int
    count: int


Part = SetBoard | SetReserve | SetTurn | SetOwed
"""What a `SetTable` may say."""
Move = Draw | Exchange | Lay | Theft | Pass | Challenge | End | SetTable[Part]


def step_size(lay: Lay) -> tuple[bool, int]:
    """Sorts plays: extensions before new words, then by the number of letters added."""
    return lay.before is None, len(lay.added)


def swing_of(lays: Iterable[Lay]) -> int:
    """The swing of these words, if they are stolen together."""
    return sum(lay.swing for lay in lays)


def words_of(move: Move) -> tuple[Lay, ...]:
    """The words that a move lays or steals."""
    if isinstance(move, Lay):
        return (move,)
    if isinstance(move, Theft):
        return move.words
    return ()
