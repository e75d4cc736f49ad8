"""Writes a table as text that `reading` reads back as it is, with the user's comments."""

from collections.abc import Iterator

from solver.jackmot.owners import owner_lines
from solver.jackmot.reading import EMPTY, FORMAT
from solver.jackmot.table import Table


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


def table_text(table: Table) -> str:
    return "".join(f"{line}\n" for line in _lines(table))
