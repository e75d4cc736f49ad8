"""A table: its cards, who owns which row, and what the file that it came from also said."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from solver.jackmot.cards import Face
from solver.jackmot.grid import Cell, Row, Slot, rows_of, slots_of
from solver.jackmot.rules import Agreement
from solver.jackmot.scoring import Score


class Comment(NamedTuple):
    """A user's comment: `beside` a row of the grid, or else above it. Row 0 is the file's top."""

    text: str
    row: int
    beside: bool = False


@dataclass(frozen=True)
class Table:
    """Get one from `start`, or from the `table` of any result. `text` is its file."""

    cells: dict[Cell, Face]
    height: int
    width: int
    rows: tuple[Row, ...]
    """Every row with its marker, in reading order. A lone card is a row too."""
    agreement: Agreement
    comments: tuple[Comment, ...] = field(default=(), compare=False)
    separator: str = field(default=" ", compare=False)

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
    def text(self) -> str:
        from solver.jackmot.writing import table_text

        return table_text(self)

    def grown_to(self, cell: Cell) -> "tuple[Table, Cell]":
        """With a cell of its border inside the grid, and that cell: row or column 0 becomes 1."""
        down, right = int(cell[0] < 1), int(cell[1] < 1)

        def shifted(cell: Cell) -> Cell:
            return cell[0] + down, cell[1] + right

        height = max(self.height + down, cell[0])
        grown = replace(
            self,
            cells={shifted(at): face for at, face in self.cells.items()},
            height=height,
            width=max(self.width + right, cell[1]),
            rows=tuple(row._replace(start=shifted(row.start)) for row in self.rows),
            comments=tuple(
                c._replace(row=height + 1 if c.row > self.height else c.row and c.row + down)
                for c in self.comments
            ),
        )
        return grown, shifted(cell)

    def with_card(self, cell: Cell, face: Face, made: Sequence[Row]) -> "Table":
        """With one more card inside the grid, and the two rows that it is in."""
        cells = {**self.cells, cell: face}
        marked = {(row.start, row.way): row for row in (*self.rows, *made)}
        rows = tuple(marked[row.start, row.way] for row in rows_of(cells))
        return replace(self, cells=cells, rows=rows)

    def as_json(self) -> dict[str, object]:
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
