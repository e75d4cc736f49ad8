"""The cards on the table and who owns which row, as a frozen value."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from solver.errors import RuleError
from solver.jackmot.rules.box import CARDS, Colour, Face
from solver.jackmot.rules.grid import (
    ACROSS,
    DOWN,
    Cell,
    Gap,
    Position,
    Row,
    Slot,
    Way,
    is_suite,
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
        return [row for row in self.rows if is_suite(row)]

    @property
    def ownerless(self) -> list[Row]:
        """The rows that are without the marker that they could have."""
        unowned = (row for row in self.suites if not row.owner)
        return [row for row in unowned if row.jackmot or self.score.suites_left]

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
        """The table grown to hold a cell, and that cell's new number.

        A cell in row 0 or column 0 moves every card by one, and a cell beyond by more.
        """
        new_row, new_column = cell
        down = max(1 - new_row, 0)
        right = max(1 - new_column, 0)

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

    def _with_former_marker(self, row: Row, changed: Collection[Cell]) -> Row:
        """A row of the changed table, with the marker that lay on its cards in this one."""
        if not is_suite(row):
            return row
        formers = [
            old for old in self.suites if old.way == row.way and any(map(old.has, row.cells))
        ]
        if len(formers) == 1 and (formers[0].start, formers[0].cards) == (row.start, row.cards):
            return formers[0]
        owners = {old.owner for old in formers if old.owner}
        owner = owners.pop() if len(owners) == 1 else None
        has_untyped_fruits = any(old.jackmot and not shows_jackmot(old.cards) for old in formers)
        if has_untyped_fruits and any(map(row.has, changed)):
            return marked(row, owner, "jackmot")
        return marked(row, owner)

    def with_faces(self, faces: Mapping[Cell, Face | None]) -> Self:
        """With these faces in these cells, or with none, lawful or not. No cell is renumbered.

        No marker is won: a row keeps its owner, unless it joins both colours'.
        """
        cells = {cell: face for cell, face in {**self.cells, **faces}.items() if face}
        rows = tuple(self._with_former_marker(row, faces) for row in rows_of(cells))
        return replace(self, cells=cells, rows=rows)

    def mended(self, cell: Cell, face: Face | None, colour: Colour) -> Self:
        """With one cell changed. A suite that a new card makes or lengthens goes to `colour`."""
        table = self.with_faces({cell: face})
        if cell not in self.cells:
            for row in table.suites:
                if row.has(cell):
                    table = table.with_row(marked(row, colour))
        return table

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


def suite_at(table: Table, cell: Cell, way: Way) -> Row | None:
    """The row through this cell, if it is long enough for a marker."""
    row = table.row_at(cell, way)
    return row if row and is_suite(row) else None
