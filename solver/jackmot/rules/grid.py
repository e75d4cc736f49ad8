"""The geometry of a table: rows of cards, and the empty cells that touch them."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Final, Literal, NamedTuple

from solver.jackmot.rules.box import SUITE_CARDS, Colour, Face, fits
from solver.shapes import HIDDEN, INLINE, Json, Named, in_json, json_of

Cell = tuple[int, int]
"""A row and a column, from 1."""
Way = Literal[0, 1]
Direction = Literal["across", "down"]
Marker = Literal["suite", "jackmot"]

ACROSS: Final = 0
DOWN: Final = 1
DIRECTIONS: tuple[Direction, Direction] = ("across", "down")


def moved(cell: Cell, way: Way, steps: int) -> Cell:
    row, column = cell
    return (row + steps, column) if way == DOWN else (row, column + steps)


class Position(NamedTuple):
    """A cell, as results give it."""

    row: int
    column: int


FIRST_CELL: Cell = (1, 1)


def cell_name(cell: Cell) -> str:
    """`2,3`, as it is typed and shown."""
    row, column = cell
    return f"{row},{column}"


class Row(NamedTuple):
    """Cards that touch, across or down, and their marker. A JackMot is locked, owned or not."""

    start: Annotated[Cell, HIDDEN]
    way: Annotated[Way, HIDDEN]
    cards: Annotated[tuple[Face, ...], HIDDEN]
    letters: str
    owner: Colour | None = None
    jackmot: Annotated[bool, Named("locked")] = False

    def has(self, cell: Cell) -> bool:
        row, column = cell
        first_row, first_column = self.start
        if self.way == ACROSS:
            return row == first_row and 0 <= column - first_column < len(self.cards)
        return column == first_column and 0 <= row - first_row < len(self.cards)

    @property
    def cells(self) -> list[Cell]:
        return [moved(self.start, self.way, steps) for steps in range(len(self.cards))]

    @property
    def ends(self) -> tuple[Cell, Cell]:
        """The empty cells before it and after it."""
        return moved(self.start, self.way, -1), moved(self.start, self.way, len(self.cards))

    @property
    @in_json
    def position(self) -> Annotated[Position, INLINE]:
        return Position(*self.start)

    @property
    @in_json
    def direction(self) -> Direction:
        return DIRECTIONS[self.way]

    @property
    @in_json
    def size(self) -> Annotated[int, Named("cards")]:
        return len(self.cards)

    @property
    @in_json
    def marker(self) -> Marker | None:
        if self.jackmot:
            return "jackmot"
        return "suite" if self.owner else None

    def as_json(self) -> Json:
        return json_of(self)


NO_ROW = Row(start=(0, 0), way=ACROSS, cards=(), letters="")


def is_suite(row: Row) -> bool:
    """Whether it is long enough for a marker, be it a JackMot's or none at all."""
    return len(row.cards) >= SUITE_CARDS


class Gap(NamedTuple):
    """An empty cell seen one way: the rows that a card there would join."""

    cell: Cell
    way: Way
    before: Row = NO_ROW
    after: Row = NO_ROW

    @property
    def size(self) -> int:
        """The cards of the row that it would make."""
        return len(self.before.cards) + 1 + len(self.after.cards)

    @property
    def locked(self) -> bool:
        return self.before.jackmot or self.after.jackmot

    @property
    def longer_row(self) -> Row:
        """Of the two that it joins; the one before it, if they are as long."""
        return self.after if len(self.after.cards) > len(self.before.cards) else self.before

    def filled(self, face: Face, owner: Colour | None = None, jackmot: bool = False) -> Row:
        start = self.before.start if self.before.cards else self.cell
        cards = (*self.before.cards, face, *self.after.cards)
        return Row(start, self.way, cards, self.spelled(face.letters), owner, jackmot)

    def spelled(self, letters: str) -> str:
        return self.before.letters + letters + self.after.letters

    def word_with(self, letters: str) -> str:
        """What a card with these letters would spell; nothing, if it touches no card this way."""
        return self.spelled(letters) if self.size > 1 else ""

    def makes(self, letters: str, word: str) -> bool:
        """Whether a card with these letters would join a row, and make that word of it."""
        return self.size > 1 and fits(self.spelled(letters), word)


Slot = tuple[Gap, Gap]
"""An empty cell, across and down."""


def with_gap(slot: Slot, gap: Gap) -> Slot:
    """The slot with this gap in place of the one that goes the same way."""
    across, down = slot
    return (across, gap) if gap.way == DOWN else (gap, down)


def rows_of(cells: Mapping[Cell, Face]) -> list[Row]:
    """Every row in reading order, those of a single card included."""
    rows = []
    for start in sorted(cells):
        for way in (ACROSS, DOWN):
            if moved(start, way, -1) not in cells:
                cards: list[Face] = []
                while face := cells.get(moved(start, way, len(cards))):
                    cards.append(face)
                letters = "".join(face.letters for face in cards)
                rows.append(Row(start, way, tuple(cards), letters))
    return rows


def slots_of(rows: Iterable[Row]) -> dict[Cell, Slot]:
    """The empty cells that touch a card, in reading order."""
    before: dict[tuple[Cell, Way], Row] = {}
    after: dict[tuple[Cell, Way], Row] = {}
    for row in rows:
        first_end, last_end = row.ends
        after[first_end, row.way] = row
        before[last_end, row.way] = row

    def gap(cell: Cell, way: Way) -> Gap:
        return Gap(cell, way, before.get((cell, way), NO_ROW), after.get((cell, way), NO_ROW))

    cells = {cell for cell, _way in before.keys() | after.keys()}
    return {cell: (gap(cell, ACROSS), gap(cell, DOWN)) for cell in sorted(cells)}


def stray_cells(cells: Iterable[Cell]) -> list[Cell]:
    """The cells that no chain of cards links to the first."""
    apart = set(cells)
    reached = [min(apart)] if apart else []
    while reached:
        cell = reached.pop()
        apart.discard(cell)
        reached += apart & {moved(cell, way, step) for way in (ACROSS, DOWN) for step in (-1, 1)}
    return sorted(apart)
