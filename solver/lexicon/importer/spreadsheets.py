"""An Excel workbook: each sheet is read as the CSV file that it would be saved as."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator
from itertools import chain

from solver.errors import LettrierError, excerpt
from solver.i18n import _
from solver.lexicon.importer import archives
from solver.lexicon.importer.cells import MOST_COLUMNS, Row, filled, is_entry
from solver.lexicon.importer.layouts import read_text
from solver.lexicon.importer.report import DoubtError, Reading, Request

_EVERY_SHEET = "all"
_AFTER_SHEET = "!"  # as in a formula: "Feuil2!mot"
_OPENING = 400  # the characters of a sheet in which its first words are looked for


def _text_of(value: object) -> str:
    if isinstance(value, bool):
        return "VRAI" if value else "FAUX"  # what becomes of these two words, once typed
    return "" if value is None else " ".join(str(value).split())


def _rows(values: Iterable[tuple[object, ...]], request: Request) -> Iterator[Row]:
    """Each row, up to its last cell that is filled. Empty cells count towards the size limit."""
    size = 0
    for cells in values:
        row = [_text_of(value) for value in cells]
        size += 1 + len(row) + sum(map(len, row))
        archives.check_size(size, request)
        while row and not row[-1]:
            row.pop()
        yield row


def _as_text(rows: list[Row]) -> str:
    if len({at for row in rows for at, cell in enumerate(row) if cell}) == 1:
        rows = [row[-1:] for row in rows]  # a plain list, whichever column it stands in
    width = min(max(map(len, rows), default=0), MOST_COLUMNS)
    text = io.StringIO()
    padded = (row + [""] * (width - len(row)) if row else row for row in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(padded)
    return text.getvalue()


def sheets_of(content: bytes, request: Request) -> dict[str, str]:
    """The text of each sheet that is on show and not empty, by its name."""
    import openpyxl

    sheets = {}
    try:
        # It warns of each feature that it leaves out, none of which holds words.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some programs declare a wrong size
                    rows = list(_rows(sheet.iter_rows(values_only=True), request))
                    sheets[sheet.title] = _as_text(rows)
    except (LettrierError, MemoryError):
        raise
    except Exception:  # openpyxl has no error of its own for a file that it cannot parse
        raise request.refusal(_("{file} is a damaged spreadsheet: save it again")) from None
    return {name: text for name, text in sheets.items() if text.strip()}


def _read_sheet(text: str, request: Request) -> Reading:
    return read_text(text, request, "sheet.tsv")


def _which_sheet(sheets: dict[str, str], request: Request) -> DoubtError:
    ways = {}
    for name, text in sheets.items():
        cells = filled(text[:_OPENING].replace("\t", "\n").split("\n"))
        ways[name] = list(filter(is_entry, cells)) or cells
    ways[_EVERY_SHEET] = [cell for cells in ways.values() for cell in cells[:1]]
    column = _AFTER_SHEET + request.column if request.column else ""
    return request.doubt({name + column: cells for name, cells in ways.items()})


def _chosen(sheets: dict[str, str], request: Request) -> tuple[str, str | None]:
    """The sheet and the column that the user has named, as in "Feuil2" or "Feuil2!mot"."""
    asked = request.column or ""
    for name in (*sheets, _EVERY_SHEET):
        if asked.lower() == name.lower():
            return name, None
        if asked.lower().startswith(name.lower() + _AFTER_SHEET):
            return name, asked[len(name) + len(_AFTER_SHEET) :]
    if len(sheets) > 1:
        raise _which_sheet(sheets, request)
    return _EVERY_SHEET, request.column


def read_sheets(sheets: dict[str, str], request: Request) -> Reading:
    """The entries of a workbook. If it has several sheets, the user is asked which to read."""
    if len(sheets) <= 1 and (request.column or "").lower() in ("", _EVERY_SHEET):
        return _read_sheet("".join(sheets.values()), request)
    name, column = _chosen(sheets, request)
    texts = [sheets[name]] if name in sheets else list(sheets.values()) or [""]
    try:
        readings = [_read_sheet(text, request._replace(column=column)) for text in texts]
    except DoubtError as doubt:
        ways = {name + _AFTER_SHEET + way.answer: list(way.examples) for way in doubt.ways}
        raise request.doubt(ways) from None
    first = readings[0]
    entries = chain.from_iterable(reading.entries for reading in readings)
    if len(sheets) > 1 and first.column:
        return Reading(first.kind, entries, excerpt(name) + _AFTER_SHEET + first.column)
    return first._replace(entries=entries)
