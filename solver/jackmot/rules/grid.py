"""The geometry of a table: rows of cards, and the empty cells that touch them."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, NamedTuple, TypedDict

from solver.jackmot.rules.box import Colour, Face

Cell = tuple[int, int]
"""A row and a column, from 1."""
Way = Literal[0, 1]
Direction = Literal["across", "down"]
Marker = Literal["suite", "jackmot"]

ACROSS: Final = 0
DOWN: Final = 1
DIRECTIONS: tuple[Direction, Direction] = ("across", "down")


def moved(cell: Cell, way: Way, steps: int) -> Cell:
    return (cell[0] + steps, cell[1]) if way == DOWN else (cell[0], cell[1] + steps)


class SpanJson(TypedDict):
    row: int
    column: int
    direction: Direction
    cards: int


class RowJson(SpanJson):
    letters: str
    owner: Colour | None
    marker: Marker | None
    locked: bool


class Row(NamedTuple):
    """Cards that touch, across or down, and their marker. A JackMot is locked, owned or not."""

    start: Cell
    way: Way
    cards: tuple[Face, ...]
    letters: str
    owner: Colour | None = None
    jackmot: bool = False

    def has(self, cell: Cell) -> bool:
        steps = cell[1 - self.way] - self.start[1 - self.way]
        return cell[self.way] == self.start[self.way] and 0 <= steps < len(self.cards)

    @property
    def cells(self) -> list[Cell]:
        return [moved(self.start, self.way, steps) for steps in range(len(self.cards))]

    @property
    def ends(self) -> tuple[Cell, Cell]:
        """The empty cells before it and after it."""
        return moved(self.start, self.way, -1), moved(self.start, self.way, len(self.cards))

    def as_json(self) -> RowJson:
        return {
            "letters": self.letters,
            "row": self.start[0],
            "column": self.start[1],
            "direction": DIRECTIONS[self.way],
            "cards": len(self.cards),
            "owner": self.owner,
            "marker": "jackmot" if self.jackmot else "suite" if self.owner else None,
            "locked": self.jackmot,
        }


NO_ROW = Row((0, 0), ACROSS, (), "")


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

    def filled(self, face: Face, owner: Colour | None = None, jackmot: bool = False) -> Row:
        cell, way, before, after = self
        cards, letters = (*before.cards, face, *after.cards), self.spelled(face.letters)
        return Row(before.start if before.cards else cell, way, cards, letters, owner, jackmot)

    def spelled(self, letters: str) -> str:
        return self.before.letters + letters + self.after.letters


Slot = tuple[Gap, Gap]
"""An empty cell, across and down."""


def rows_of(cells: Mapping[Cell, Face]) -> list[Row]:
    """Every row in reading order, those of a single card included."""
    rows = []
    for start in sorted(cells):
        for way in (ACROSS, DOWN):
            if moved(start, way, -1) not in cells:
                cards: list[Face] = []
                while face := cells.get(moved(start, way, len(cards))):
                    cards.append(face)
                rows.append(Row(start, way, (*cards,), "".join(face.letters for face in cards)))
    return rows


def slots_of(rows: Iterable[Row]) -> dict[Cell, Slot]:
    """The empty cells that touch a card, in reading order."""
    sides: dict[Cell, list[Row]] = {}
    for row in rows:
        first, last = row.ends
        sides.setdefault(first, [NO_ROW] * 4)[2 * row.way + 1] = row
        sides.setdefault(last, [NO_ROW] * 4)[2 * row.way] = row
    return {
        cell: (Gap(cell, ACROSS, left, right), Gap(cell, DOWN, above, below))
        for cell, (left, right, above, below) in sorted(sides.items())
    }


def stray_cells(cells: Iterable[Cell]) -> list[Cell]:
    """The cells that no chain of cards links to the first."""
    apart = set(cells)
    reached = [min(apart)] if apart else []
    while reached:
        cell = reached.pop()
        apart.discard(cell)
        reached += apart & {moved(cell, way, step) for way in (ACROSS, DOWN) for step in (-1, 1)}
    return sorted(apart)
