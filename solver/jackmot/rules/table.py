"""The cards on the table and who owns which row, as a frozen value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from solver.errors import RuleError
from solver.jackmot.rules.box import CARDS, SUITE_CARDS, Colour, Face
from solver.jackmot.rules.grid import (
    ACROSS,
    DOWN,
    Cell,
    Gap,
    Position,
    Row,
    Slot,
    Way,
    rows_of,
    slots_of,
)
from solver.jackmot.rules.markers import Score, Winner, marked, shows_jackmot
from solver.shapes import HIDDEN, INLINE, Named, Result, in_json


class LaidCard(NamedTuple):
    position: Annotated[Position, INLINE]
    face: Annotated[Face, INLINE]


class MarkersLeft(NamedTuple):
    suite: int
    jackmot: int


@dataclass(frozen=True)
class Table(Result):
    cells: Annotated[dict[Cell, Face], HIDDEN]
    height: int
    width: int
    rows: Annotated[tuple[Row, ...], HIDDEN]
    """Every row with its marker, in reading order. A lone card is a row too."""

    @cached_property
    @in_json
    def score(self) -> Score:
        return Score().adding(self.rows)

    @cached_property
    def slots(self) -> dict[Cell, Slot]:
        return slots_of(self.rows)

    @cached_property
    def open_slots(self) -> dict[Cell, Slot]:
        """Reading: a locked row refuses a card at its ends, but not alongside."""
        slots = self.slots.items()
        return {cell: slot for cell, slot in slots if not (slot[0].locked or slot[1].locked)}

    @property
    def suites(self) -> list[Row]:
        """The rows long enough for a marker, whether or not they have one."""
        return [row for row in self.rows if len(row.cards) >= SUITE_CARDS]

    def check_playable(self, play_on: bool) -> None:
        if self.score.winner and not play_on:
            raise RuleError("over")
        if len(self.cells) == CARDS:
            raise RuleError("full", most=CARDS)

    def slot_at(self, cell: Cell) -> Slot:
        """The slot of any empty cell, without the cost of finding them all."""
        in_line = (row for row in self.rows if row.start[row.way] == cell[row.way])
        return slots_of(in_line).get(cell) or (Gap(cell, ACROSS), Gap(cell, DOWN))

    def open_slot(self, cell: Cell) -> Slot:
        """The slot of a cell where a card may be laid. Any other cell is refused."""
        if cell in self.cells:
            raise RuleError("taken", face=self.cells[cell].letters, cell=cell)
        slot = self.slot_at(cell)
        if all(gap.size == 1 for gap in slot):
            raise RuleError("apart", cell=cell)
        for gap in slot:
            for row in (gap.before, gap.after):
                if row.jackmot:
                    raise RuleError("locked", word=row.letters)
        return slot

    def grown_to(self, cell: Cell) -> tuple[Self, Cell]:
        """The table grown to hold a cell of its border, and that cell's new number.

        A cell in row 0 or column 0 moves every card by one.
        """
        new_row, new_column = cell
        down = 1 if new_row < 1 else 0
        right = 1 if new_column < 1 else 0

        def shifted(cell: Cell) -> Cell:
            return cell[0] + down, cell[1] + right

        grown = replace(
            self,
            cells={shifted(at): face for at, face in self.cells.items()},
            height=max(self.height + down, new_row),
            width=max(self.width + right, new_column),
            rows=tuple(row._replace(start=shifted(row.start)) for row in self.rows),
        )
        return grown, shifted(cell)

    def with_card(self, cell: Cell, face: Face, made: Sequence[Row]) -> Self:
        """With one more card inside the grid, and the two rows that it is in."""
        kept = (row for row in self.rows if not made[row.way].has(row.start))
        rows = tuple(sorted((*kept, *made), key=lambda row: (row.start, row.way)))
        return replace(self, cells={**self.cells, cell: face}, rows=rows)

    def with_row(self, new: Row) -> Self:
        """With another marker on one of its rows."""
        rows = (new if (row.start, row.way) == (new.start, new.way) else row for row in self.rows)
        return replace(self, rows=tuple(rows))

    def row_at(self, cell: Cell, way: Way) -> Row | None:
        return next((row for row in self.rows if row.way == way and row.has(cell)), None)

    def mended(self, cell: Cell, face: Face | None, colour: Colour) -> Self:
        """With this face in a cell of the grid, or with none, lawful or not.

        A suite that the card makes or lengthens goes to `colour`; the others keep their owner.
        """

        def owned(row: Row) -> Row:
            if len(row.cards) < SUITE_CARDS:
                return row
            if row.has(cell) and cell not in self.cells:
                return marked(row, colour)
            former = next(old for old in self.rows if old.way == row.way and old.has(row.start))
            if former.cards == row.cards:
                return former
            has_untyped_fruits = former.jackmot and not shows_jackmot(former.cards)
            if has_untyped_fruits and row.has(cell):
                return marked(row, former.owner, "jackmot")
            return marked(row, former.owner)

        cells = {at: card for at, card in {**self.cells, cell: face}.items() if card}
        return replace(self, cells=cells, rows=tuple(map(owned, rows_of(cells))))

    @property
    @in_json
    def laid_cards(self) -> Annotated[list[LaidCard], Named("cells")]:
        return [LaidCard(Position(*cell), face) for cell, face in sorted(self.cells.items())]

    @property
    @in_json
    def long_rows(self) -> Annotated[list[Row], Named("rows")]:
        """The rows of two cards or more."""
        return [row for row in self.rows if len(row.cards) > 1]

    @property
    @in_json
    def markers_left(self) -> MarkersLeft:
        return MarkersLeft(suite=self.score.suites_left, jackmot=self.score.jackmots_left)

    @property
    @in_json
    def winner(self) -> Winner | None:
        return self.score.winner
