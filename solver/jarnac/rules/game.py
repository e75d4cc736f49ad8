"""The state of a game. `turns.after` leads from one to the next."""

from dataclasses import dataclass, field
from typing import Literal

from solver.jarnac.rules.box import EXCHANGED, FIRST_DRAW, LINES, TILES, left_in_bag
from solver.jarnac.rules.moves import Lay

Expects = Literal["start", "draw", "play", "last_call", "over"]
NAMED_LEVELS = {"beginner": 1, "casual": 4, "strong": 7, "expert": 10}


@dataclass(frozen=True)
class Terms:
    """What is agreed before a game. The public `Setup` is the same, checked as it is typed."""

    players: tuple[str, ...] = ("", "")
    rules: str = "jarnac"
    different_root: bool = False
    whole_exchange: bool = False
    own_letters: bool = False
    jarnacs: str = "hint"
    vocabulary: str = "all"
    level: str | None = None
    computer: int = 2
    seed: int = 0
    lexicon: str = ""
    family: bool = False
    gentle: bool = False

    @property
    def level_number(self) -> int:
        """From 1 to 10, or 0 in a game between people."""
        if not self.level:
            return 0
        return NAMED_LEVELS.get(self.level) or int(self.level)

    @property
    def competition(self) -> bool:
        return self.rules == "competition"

    def is_computer(self, side: int) -> bool:
        """Sides count from 0 in the code, and from 1 wherever a player sees them."""
        return self.level is not None and side + 1 == self.computer

    def player(self, side: int) -> str:
        """A side's name, or "" for a person who gave none."""
        if self.players[side]:
            return self.players[side]
        return "Lettrier" if self.is_computer(side) else ""


@dataclass(frozen=True)
class Side:
    board: tuple[str, ...] = ()
    reserve: str = ""  # in alphabetical order
    opened: bool = False  # it has made its first draw

    @property
    def score(self) -> int:
        return sum([len(line) ** 2 for line in self.board])

    @property
    def free_lines(self) -> int:
        return LINES - len(self.board)

    @property
    def usual_draw(self) -> int:
        return 1 if self.opened else FIRST_DRAW

    @property
    def tiles(self) -> str:
        return "".join(self.board) + self.reserve


@dataclass(frozen=True)
class Game:
    """The state of a game, as a frozen value.

    `turn` is the side to move, 0 or 1, and `expects` says what it must do next:

    - "start": draw to start its turn, or exchange;
    - "draw": draw the letter that a play has earned;
    - "play": play, or pass;
    - "last_call": call a Jarnac on the last pass, or end the game;
    - "over": nothing, since the game has ended.
    """

    setup: Terms = field(default_factory=Terms)
    sides: tuple[Side, Side] = (Side(), Side())
    turn: int = 0
    number: int = 1  # of the turn, counting both sides'
    expects: Expects = "start"
    may_steal: bool = False
    new_words: int = 0  # how many of the stolen words may still be new ones
    bonus: int = 0  # letters won in a challenge, added to the next draw
    played: bool = False  # in this turn
    idle_passes: int = 0  # in a row, with an empty bag and no play
    disputable: tuple[Lay, ...] = ()  # the words that can still be challenged
    if_refused: "Game | None" = None  # the state to go back to if those words are refused

    @property
    def mover(self) -> Side:
        return self.sides[self.turn]

    @property
    def other(self) -> Side:
        return self.sides[1 - self.turn]

    @property
    def tiles_out(self) -> str:
        return self.sides[0].tiles + self.sides[1].tiles

    @property
    def bag(self) -> dict[str, int]:
        """Every tile is face up or in the bag, so both sides know what it holds."""
        return left_in_bag(self.tiles_out)

    @property
    def bag_size(self) -> int:
        return TILES - len(self.tiles_out)

    @property
    def owed(self) -> int:
        """How many letters the next draw takes."""
        if self.expects not in ("start", "draw"):
            return 0
        return min(self.mover.usual_draw + self.bonus, self.bag_size)

    @property
    def may_exchange(self) -> bool:
        mover = self.mover
        return (
            self.expects == "start"
            and len(mover.reserve) >= EXCHANGED
            and mover.free_lines > 0  # a side that steals its eighth line draws
            and self.bag_size >= EXCHANGED + self.bonus
        )

    @property
    def loot(self) -> str:
        """The letters that a Jarnac is made with."""
        return (self.mover if self.setup.own_letters else self.other).reserve

    @property
    def winner(self) -> int | None:
        """None for a tie, or until the game is over."""
        first, second = scores_of(self)
        if self.expects != "over" or first == second:
            return None
        return 0 if first > second else 1


def scores_of(game: Game) -> tuple[int, int]:
    return game.sides[0].score, game.sides[1].score
