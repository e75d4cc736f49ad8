"""What the searches find, as values. Nothing here searches, or loads a kernel."""

from typing import Annotated, Literal, NamedTuple

from solver.jackmot.rules.box import Face, Held
from solver.jackmot.rules.grid import ACROSS, Cell, Direction, Position, Row, Slot
from solver.jackmot.rules.markers import SUITE, Outcome, Score, Winner
from solver.lexicon import flags
from solver.lexicon.flags import Rarity, Standing
from solver.shapes import HIDDEN, INLINE, Json, in_json, json_of

ThreatCode = Literal["open_fruits", "open_suite", "open_row"]
CODES: tuple[ThreatCode, ...] = ("open_fruits", "open_suite", "open_row")
"""The gravest first."""
OPEN_FRUITS, OPEN_SUITE, OPEN_ROW = CODES
End = Literal["before", "after"]


class Spelled(NamedTuple):
    """A row with its dots filled, and the word that it is, or is a part of."""

    letters: str
    word: str
    marks: int
    """The word's flags."""
    rank: int
    """The higher, the commoner."""
    crossed: str = ""
    """In an example, the word across it, if that is the rarer or less sure of the two."""

    @property
    def labels(self) -> flags.Labels:
        return flags.LABELS[self.marks]

    def is_in(self, wanted: int) -> bool:
        return self.marks & wanted == wanted


Reading = tuple[Spelled | None, Spelled | None]
"""The words that a card makes, across and down."""


class Threat(NamedTuple):
    """A card with `letters` at `cell` would make `word` of `row`, and earn a marker.

    A word that may not be volunteered is empty, and its card's letters are dots.
    """

    code: ThreatCode
    row: Annotated[Row, HIDDEN]
    cell: Annotated[Cell, HIDDEN]
    letters: str
    word: str
    rarity: Rarity
    standing: Standing
    fruit: str | None
    crossed: Annotated[str, HIDDEN] = ""  # the word across, if `rarity` or `standing` is owed to it

    @property
    @in_json
    def on(self) -> str:
        return self.row.letters

    @property
    @in_json
    def end(self) -> End:
        return "before" if self.cell < self.row.start else "after"

    @property
    @in_json
    def direction(self) -> Direction:
        return self.row.direction

    @property
    @in_json
    def position(self) -> Annotated[Position, INLINE]:
        return Position(*self.cell)

    @property
    def subject(self) -> tuple[str, Cell, int]:
        """What threats of one kind have in common, at either end of a row."""
        return self.code, self.row.start, self.row.way

    def as_json(self) -> Json:
        return json_of(self)


Threats = dict[tuple[str, Cell, int], Threat]
"""By subject."""


class Candidate(NamedTuple):
    """A lawful move, before its dangers are known. Its lists have across, then down."""

    slot: Slot
    face: Face
    words: Reading
    rows: list[Row]
    outcomes: list[Outcome]
    score: Score

    @property
    def cell(self) -> Cell:
        return self.slot[ACROSS].cell


class Weighed(NamedTuple):
    """A move by one card of the hand, and the threats that it leaves, opens and blocks."""

    move: Candidate
    held: Held
    gain: int
    winner: Winner | None
    loses: bool
    left: Threats
    opened: list[Threat]
    blocked: list[Threat]

    def is_safe(self, row: Row) -> bool | None:
        """Whether one of its rows can no longer be taken; None if it has no suite marker."""
        if row.marker != SUITE:
            return None
        return (OPEN_SUITE, row.start, row.way) not in self.left


class Discard(NamedTuple):
    """A card of the hand, from 1, and how many short words its faces start or end."""

    card: int
    faces: str
    words: int

    def as_json(self) -> Json:
        return json_of(self)


class FruitSlip(NamedTuple):
    """A fruit as it was typed, and the one on the table that it nearly is."""

    typed: str
    known: str


class TableFindings(NamedTuple):
    """The threats against one colour, the suites that are safe, and the rows that are no word."""

    threats: list[Threat]
    safe: list[Row]
    misspelt: list[Row]


class HandFindings(NamedTuple):
    """What a hand can do on a table. Its `faces` are those that the mode allows."""

    table: TableFindings
    faces: list[Face]
    slips: list[FruitSlip]
    placements: list[Weighed]
    outside_vocabulary: list[Weighed]
    discards: tuple[Discard, ...]
    rarer_placements: int


class OpeningWord(NamedTuple):
    word: Spelled
    cards: tuple[Held, ...]
