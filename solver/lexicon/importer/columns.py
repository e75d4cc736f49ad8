"""Finds the column of words in a table, from its header or from what its cells look like."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import _
from solver.letters import fold

Rows = Sequence[Sequence[str]]
IsFrench = Callable[[str], bool]

WORD = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f'’-])*"
EVERY_COLUMN = "all"
SAMPLE = 2000
TOP = 12
"""A title and a header are looked for within so many lines."""

# The earlier name wins, as in a table that has both "forme" and "lemme".
WORD_HEADINGS = (
    *("MOT", "MOTS", "WORD", "WORDS", "ORTHO", "ORTHOGRAPHE", "GRAPHIE", "FLEXION", "FORME"),
    *("FORM", "SPELLING", "ENTREE", "ENTRY", "TERME", "TERM", "FRANCAIS", "FRENCH"),
)
_OTHER_HEADINGS = (
    *("ID", "RANG", "RANK", "LEMME", "LEMMA", "DEFINITION", "SENS", "MEANING", "NATURE", "TYPE"),
    *("CATEGORIE", "CATEGORY", "POS", "CGRAM", "FREQUENCE", "FREQUENCY", "FREQ", "COUNT", "NOTE"),
    *("POINTS", "SCORE", "LONGUEUR", "LENGTH", "NOTES", "COMMENTAIRE"),
)
_WIDEST_TABLE_OF_WORDS = 4
_is_wordlike = re.compile(WORD).fullmatch


LayoutKind = Literal["lines", "headwords", "table", "run", "json"]


class Layout(NamedTuple):
    kind: LayoutKind
    entries: Iterable[str]
    column: str | None = None
    top: tuple[str, ...] = ()  # the title and header that were left out


class Choice(NamedTuple):
    column: int | None  # None: every cell is a word
    heading: str | None
    first_row: int  # above it are the title and the header


def heading_of(cell: str) -> str:
    """ORTHO for "1_ortho", MOT for "Mot :"."""
    return re.sub("^[^A-Z]+|[^A-Z]+$", "", fold(cell))


def cells_of(rows: Iterable[list[str]], column: int | None) -> Iterator[str]:
    if column is None:
        return (cell for row in rows for cell in row)
    return (row[column] for row in rows if column < len(row))


def _cells(rows: Rows, column: int) -> list[str]:
    return [row[column] for row in rows if column < len(row) and row[column]]


def _share(test: Callable[[str], object], cells: Sequence[str]) -> float:
    return sum(map(bool, map(test, cells))) / max(len(cells), 1)


def _is_numeric(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell.replace("e", "")))


def _is_name(cell: str) -> bool:
    """Whether a cell in a column of numbers names it, and is not a value that went wrong."""
    missing = heading_of(cell) in ("", "NA", "N/A", "NAN", "NULL", "NONE", "INF", "INFINITY")
    return not missing and not cell.startswith("#") and not cell[-1].isdigit()


def _top_rows(rows: Rows) -> int:
    """How many rows are a title or a header: they break the pattern of those below."""
    body = rows[len(rows) // 2 :]
    width = Counter(sum(map(bool, row)) for row in body).most_common(1)[0][0]
    numeric = [c for c in range(max(map(len, body))) if _share(_is_numeric, _cells(body, c)) > 0.9]
    titled = any(cell.istitle() and cell.isalpha() for row in body for cell in row)
    for index, row in enumerate(rows[: min(TOP, len(rows) - 1)]):
        filled = [cell for cell in row if cell]
        is_title = len(filled) == 1 < width and not _is_wordlike(filled[0])
        has_names = any(_is_name(cell) for c in numeric for cell in row[c : c + 1])
        known = sum(heading_of(cell) in _OTHER_HEADINGS for cell in filled) * 2 >= len(filled) > 1
        in_other_case = len(filled) > 1 and all(map(str.istitle, filled)) and not titled
        if not (is_title or has_names or known or in_other_case):
            return index
    return min(TOP, len(rows) - 1)


def _word_columns(rows: Rows, is_french: IsFrench) -> tuple[list[int], bool]:
    """The columns that could be the words, and whether all the columns are such."""
    filled = {c: cells for c in range(max(map(len, rows))) if (cells := _cells(rows, c))}
    likely = [c for c, cells in filled.items() if _share(_is_wordlike, cells) >= 0.6]
    # A column of parts of speech repeats itself, and one of translations is not French.
    likely = [c for c in likely if len(set(filled[c])) > 0.6 * len(filled[c])] or likely
    if len(filled) > _WIDEST_TABLE_OF_WORDS and len(likely) >= 0.8 * len(filled):
        return likely, True
    if len(rows) > 2:
        likely = [c for c in likely if _share(is_french, filled[c][:200]) >= 0.4] or likely
    full = [c for c in likely if len(filled[c]) * 2 > len(rows)]
    return (likely, True) if len(likely) == len(filled) else (full, False)


def _is_run_of_words(rows: Rows) -> bool:
    """Whether rows of words alone are one list set several to a line, rather than a table."""
    words = [fold(cell) for row in rows for cell in row if cell]
    widths = {sum(map(bool, row)) for row in rows}
    distinct = len(set(words)) > 0.85 * len(words)
    if len(rows) == 1 or len(widths) > 1 or max(widths) > 3:
        return True
    return distinct and (max(widths) == 3 or words == sorted(words))


def _asked_for(rows: Rows, column: str, name: str) -> Choice:
    if column.lower() == EVERY_COLUMN:
        return Choice(None, None, 0)
    for index, row in enumerate(rows[:TOP]):
        for at, cell in enumerate(row):
            if not column.isdecimal() and fold(cell) == fold(column).strip():
                return Choice(at, cell, index + 1)
    if column.isdecimal() and len(column) < 6 and 0 < int(column) <= max(map(len, rows)):
        named = _by_heading(rows)
        return Choice(int(column) - 1, None, named.first_row if named else _top_rows(rows))
    raise InputError(_("{file} has no column “{column}”").format(file=name, column=excerpt(column)))


def _could_be_header(row: Sequence[str], below: Rows) -> bool:
    """As "mot" is also a word: a row of data has a number, a sentence, or the next row's cell."""
    repeated = any(a and a == b for a, b in zip(row, below[0] if below else (), strict=False))
    return not repeated and not any(_is_numeric(cell) or _is_sentence(cell) for cell in row)


def _is_sentence(cell: str) -> bool:
    return len(cell.split()) > 2 and cell[0].islower()


def _by_heading(rows: Rows) -> Choice | None:
    top = _top_rows(rows)
    for index, row in enumerate(rows[:TOP]):
        headings = list(map(heading_of, row)) if _could_be_header(row, rows[index + 1 :]) else []
        for at in (headings.index(heading) for heading in WORD_HEADINGS if heading in headings):
            below = _cells(rows[index + 1 :], at)
            if not below or _share(_is_wordlike, below) >= 0.6:
                return Choice(at, row[at], index + 1)
        is_full = all(row) and len(row) == len(rows[-1])
        if sum(map(bool, row)) > 1 and index + is_full >= top:
            break
    return None


def choose_column(rows: Rows, asked: str | None, is_french: IsFrench, name: str) -> Choice | None:
    """Where the words are in a sample of rows; None if no column holds words."""
    if asked is not None:
        return _asked_for(rows, asked, name)
    top = _top_rows(rows)
    columns, only_words = _word_columns(rows[top:], is_french)
    named = _by_heading(rows)
    if named and only_words and len(columns) > 1:
        header = rows[named.first_row - 1]
        names = sum(heading_of(cell) in (*WORD_HEADINGS, *_OTHER_HEADINGS) for cell in header)
        if names < 2 and all(map(is_french, header)) and _is_run_of_words(rows):
            named = None
    if named:
        return named
    if len(columns) <= 1:
        return Choice(columns[0], None, top) if columns else None
    if only_words and _is_run_of_words(rows[top:]):
        return Choice(None, None, top)
    examples = (f"{c + 1} ({excerpt(_cells(rows[top:], c)[0], 15)}…)" for c in columns[:4])
    raise AmbiguousError(
        _(
            "{file} has words in columns {columns}: choose one with "
            "“lettrier dict add NAME FILE --column N”, or take all with “--column all”"
        ).format(file=name, columns=", ".join(examples))
    )
