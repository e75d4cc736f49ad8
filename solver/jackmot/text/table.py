"""A table with what its file also says, and the text that `reader` reads back as it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from solver.jackmot.rules.box import Agreement
from solver.jackmot.rules.grid import Cell
from solver.jackmot.rules.layout import Layout
from solver.jackmot.text.owners import owner_lines
from solver.stored import StoredFormat

FORMAT = StoredFormat("jackmot", 1)
RECORD = StoredFormat("jackmot game", 1)
EMPTY = "-"


class Comment(NamedTuple):
    """A user's comment: `beside` a row of the grid, or else above it. Row 0 is the file's top."""

    text: str
    row: int
    beside: bool = False


@dataclass(frozen=True)
class Table(Layout):
    """Get one from `start`, or from the `table` of any result. `text` is its file."""

    agreement: Agreement
    comments: tuple[Comment, ...] = field(default=(), compare=False)
    separator: str = field(default=" ", compare=False)

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in _lines(self))

    def grown_to(self, cell: Cell) -> tuple[Self, Cell]:
        """The comments stay with their rows."""
        grown, moved = super().grown_to(cell)
        down, last = moved[0] - cell[0], grown.height + 1
        comments = tuple(
            c._replace(row=last if c.row > self.height else c.row and c.row + down)
            for c in self.comments
        )
        return replace(grown, comments=comments), moved


def _grid_lines(table: Table) -> list[str]:
    grid = [
        [str(table.cells.get((row, column), EMPTY)) for column in range(1, table.width + 1)]
        for row in range(1, table.height + 1)
    ]
    if table.separator != " ":
        return [table.separator.join(fields) for fields in grid]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    return ["  ".join(map(str.ljust, fields, widths)).rstrip() for fields in grid]


def _lines(table: Table) -> Iterator[str]:
    above: dict[int, list[str]] = {}
    for comment in table.comments:
        if not comment.beside:
            above.setdefault(comment.row, []).append(comment.text)
    beside = {comment.row: f"  {comment.text}" for comment in table.comments if comment.beside}
    yield FORMAT.title
    yield from above.get(0, ())
    yield from (f"{setting}: {value}" for setting, value in table.agreement.unusual().items())
    for row, line in enumerate(_grid_lines(table), 1):
        yield from above.get(row, ())
        yield line + beside.get(row, "")
    yield from above.get(table.height + 1, ())
    yield from owner_lines(table.rows, " " if table.separator == "," else ",")
