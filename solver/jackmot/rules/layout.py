"""The cards on the table and who owns which row, as a frozen value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, TypedDict

from solver.errors import RuleError
from solver.jackmot.rules.box import CARDS, SUITE_CARDS, Colour, Face
from solver.jackmot.rules.grid import (
    ACROSS,
    DOWN,
    Cell,
    Gap,
    Marker,
    Row,
    RowJson,
    Slot,
    Way,
    rows_of,
    slots_of,
)
from solver.jackmot.rules.markers import Score, Winner, marked, shows_jackmot


class CardJson(TypedDict):
    row: int
    column: int
    letters: str
    fruit: str | None


class TableJson(TypedDict):
    height: int
    width: int
    cells: list[CardJson]
    rows: list[RowJson]
    score: dict[Colour, int]
    markers_left: dict[Marker, int]
    winner: Winner | None


@dataclass(frozen=True)
class Layout:
    cells: dict[Cell, Face]
    height: int
    width: int
    rows: tuple[Row, ...]
    """Every row with its marker, in reading order. A lone card is a row too."""

    @cached_property
    def score(self) -> Score:
        return Score().counting(self.rows)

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
        """Any empty cell, without the cost of finding them all."""
        in_line = (row for row in self.rows if row.start[row.way] == cell[row.way])
        return slots_of(in_line).get(cell) or (Gap(cell, ACROSS), Gap(cell, DOWN))

    def open_slot(self, cell: Cell) -> Slot:
        if cell in self.cells:
            raise RuleError("taken", face=self.cells[cell].letters, at=f"{cell[0]},{cell[1]}")
        slot = self.slot_at(cell)
        if all(gap.size == 1 for gap in slot):
            raise RuleError("apart", at=f"{cell[0]},{cell[1]}")
        for row in (row for gap in slot for row in (gap.before, gap.after)):
            if row.jackmot:
                raise RuleError("locked", word=row.letters)
        return slot

    def grown_to(self, cell: Cell) -> tuple[Self, Cell]:
        """With a cell of its border inside the grid, and that cell: row or column 0 becomes 1."""
        down, right = int(cell[0] < 1), int(cell[1] < 1)

        def shifted(cell: Cell) -> Cell:
            return cell[0] + down, cell[1] + right

        grown = replace(
            self,
            cells={shifted(at): face for at, face in self.cells.items()},
            height=max(self.height + down, cell[0]),
            width=max(self.width + right, cell[1]),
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
            unseen = former.jackmot and not shows_jackmot(former.cards)  # its fruits are untyped
            return marked(row, former.owner, "jackmot" if unseen and row.has(cell) else None)

        cells = {at: card for at, card in {**self.cells, cell: face}.items() if card}
        return replace(self, cells=cells, rows=tuple(map(owned, rows_of(cells))))

    def as_json(self) -> TableJson:
        score = self.score
        return {
            "height": self.height,
            "width": self.width,
            "cells": [
                {"row": row, "column": column, "letters": face.letters, "fruit": face.fruit}
                for (row, column), face in sorted(self.cells.items())
            ],
            "rows": [row.as_json() for row in self.rows if len(row.cards) > 1],
            "score": {"white": score.white, "black": score.black},
            "markers_left": {"suite": score.suites_left, "jackmot": score.jackmots_left},
            "winner": score.winner,
        }
