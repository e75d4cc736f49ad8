"""A table file: its value, and its text, which `reader` reads back as it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple, Self

from solver.jackmot.notation.owners import owner_lines
from solver.jackmot.rules.box import Agreement
from solver.jackmot.rules.grid import Cell
from solver.jackmot.rules.table import Table
from solver.shapes import HIDDEN
from solver.stored import StoredFormat

FORMAT = StoredFormat("jackmot", 1)
RECORD = StoredFormat("jackmot game", 2)
EMPTY = "-"


class Comment(NamedTuple):
    """A user's comment: `beside` a row of the grid, or else above it. Row 0 is the file's top."""

    text: str
    row: int
    beside: bool = False


@dataclass(frozen=True)
class TableFile(Table):
    """A table, with the settings and comments of its file. `text` is the content of that file.

    You get one from `start`, or as the `table` of any result.
    """

    agreement: Annotated[Agreement, HIDDEN]
    comments: Annotated[tuple[Comment, ...], HIDDEN] = field(default=(), compare=False)
    separator: Annotated[str, HIDDEN] = field(default=" ", compare=False)

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in _lines(self))

    def grown_to(self, cell: Cell) -> tuple[Self, Cell]:
        """As for any table; the comments stay with their rows."""
        grown, inside = super().grown_to(cell)
        down = inside[0] - cell[0]

        def following(comment: Comment) -> Comment:
            if comment.row > self.height:  # it stays under the grid
                return comment._replace(row=grown.height + 1)
            if comment.row == 0:  # it stays at the top of the file
                return comment
            return comment._replace(row=comment.row + down)

        return replace(grown, comments=tuple(map(following, self.comments))), inside


def file_of(table: Table, agreement: Agreement) -> TableFile:
    return TableFile(table.cells, table.height, table.width, table.rows, agreement)


def _grid_lines(table: TableFile) -> list[str]:
    grid = [
        [str(table.cells.get((row, column), EMPTY)) for column in range(1, table.width + 1)]
        for row in range(1, table.height + 1)
    ]
    if table.separator != " ":
        return [table.separator.join(fields) for fields in grid]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    return ["  ".join(map(str.ljust, fields, widths)).rstrip() for fields in grid]


def _lines(table: TableFile) -> Iterator[str]:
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
