"""Chooses the field of a table: the column that gives different French words, or every cell."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from solver.errors import excerpt
from solver.i18n import _
from solver.letters import fold
from solver.lexicon.importer import cells
from solver.lexicon.importer.cells import HALF, Case, Row, bare, case_of, filled, is_entry, share
from solver.lexicon.importer.columns import Column, columns_of, header_height, is_number, is_tag
from solver.lexicon.importer.headings import (
    WORD_HEADINGS,
    heading_of,
    is_heading,
    is_other_heading,
)
from solver.lexicon.importer.report import LayoutKind, Reading, Request

_SMALLEST_ALIGNED = 5  # rows plus columns; in two by two, words are of one length by chance
_WORDS_IN_ORDERED_GRID = 0.4  # the share of its cells; order is proof enough, so half may be scores
_WORDS_IN_GRID = 0.8  # a grid is nearly all different words, and they are in its columns of words
_MOST_LANGUAGES = 4  # more columns of words than this are not translations of one another
_FEWEST_TO_TELL_LANGUAGE = 3  # one rare word among two would make a column look foreign
_DISTINCT_IN_RIVAL = 0.6  # a column that repeats itself more than this holds lemmas or themes
_MOST_RIVALS_SHOWN = 4  # the question has to fit in a line or two
_LONGEST_COLUMN_NUMBER = 5  # in digits; a longer number can only be a heading


def _is_in_one_language(wordy: list[Column]) -> bool:
    if len(wordy) > _MOST_LANGUAGES:
        return True
    telling = [column for column in wordy if len(column.words) >= _FEWEST_TO_TELL_LANGUAGE]
    return len({column.is_french for column in telling}) <= 1


def _is_grid(rows: list[Row], wordy: list[Column]) -> bool:
    """Whether the rows are one list, set several to a line. `wordy` are the columns of words."""
    if len(wordy) < 2:
        return False
    lines = [[bare(cell) for cell in filled(row[wordy[0].at : cells.MOST_COLUMNS])] for row in rows]
    across = [cell for line in lines for cell in line]
    words = [cell for cell in across if is_entry(cell)]
    down = [bare(cell) for column in wordy for cell in column.cells]

    is_large_enough = len(rows) + len(wordy) >= _SMALLEST_ALIGNED
    is_aligned = is_large_enough and all(cells.is_ordered(line) for line in lines if line)
    if len(rows) == 1 or is_aligned or cells.is_ordered(words) or cells.is_ordered(down):
        return len(down) >= max(_WORDS_IN_ORDERED_GRID * len(across), _WORDS_IN_GRID * len(words))

    # Two full columns are more often pairs, such as words and their synonyms.
    height = len(wordy[1].cells)
    second_ends_early = 1 < height < len(rows) and all(len(line) > 1 for line in lines[:height])
    is_ragged = len({len(row) for row in rows if is_entry(row[0])}) > 1
    is_unlike_pairs = len(wordy) > 2 or second_ends_early or is_ragged
    is_all_words = min(len(set(words)), len(down)) >= _WORDS_IN_GRID * len(across)
    return is_unlike_pairs and is_all_words and _is_in_one_language(wordy)


def _preferring(test: Callable[[Column], bool], columns: list[Column]) -> list[Column]:
    """The columns that pass a test, or all of them if none does."""
    return [column for column in columns if test(column)] or columns


def _headed_as_words(columns: list[Column]) -> list[Column]:
    """The columns whose heading says that they hold the words, as "Mot" or "Nouveau mot" does."""
    for heading in WORD_HEADINGS:
        headed = [column for column in columns if column.heading == heading]
        named = [column for column in headed if share(is_number, column.cells) < HALF]
        if named:
            return named
    wordy = [column for column in columns if column.words]
    named = [column for column in wordy if re.search(r"\bMOTS?\b", column.heading)]
    return _preferring(lambda column: "FRANCAI" in column.heading, named)


def _is_varied(column: Column) -> bool:
    entries = [cell for cell in column.cells if is_entry(cell)]
    return len(column.words) > _DISTINCT_IN_RIVAL * len(entries)


def _is_all_in(case: Case, column: Column) -> bool:
    return {case_of(cell) for cell in column.cells} == {case}


def _is_set_apart_by(case: Case, column: Column, other: Column) -> bool:
    """Whether a column is wholly in this case, and the other is not."""
    return _is_all_in(case, column) and not _is_all_in(case, other)


def _rivals(columns: list[Column], kind: LayoutKind) -> list[Column]:
    """The columns that could be the words. Each test narrows them down, unless none passes it."""
    if named := _headed_as_words(columns):
        return named
    rivals = [column for column in columns if column.words]
    if not rivals:
        return [column for column in columns if column.cells][:1]
    rivals = _preferring(lambda column: not is_other_heading(column.heading), rivals)
    rivals = _preferring(_is_varied, rivals)
    tallest = max(len(column.cells) for column in rivals)
    first, *others = [column for column in rivals if len(column.cells) > HALF * tallest]
    others = [column for column in others if column.words != first.words]
    if not others:
        return [first]
    second = others[0]
    holds_headwords = kind == "headwords" or _is_set_apart_by("upper", first, second)
    if holds_headwords and not second.has_lists:
        return [first]
    # Words that French lacks, in front, may be what the list is for, unless they are names.
    holds_names = _is_set_apart_by("title", first, second)
    if first.is_french or holds_names:
        return _preferring(lambda column: column.is_french, [first, *others])
    return [first, *others]


def _best_column(columns: list[Column], kind: LayoutKind, request: Request) -> int:
    """Where the words are. If several columns could hold them, the user is asked."""
    rivals = _rivals(columns, kind)
    if len(rivals) > 1:
        ways = {str(column.at + 1): column.cells for column in rivals[:_MOST_RIVALS_SHOWN]}
        ways["all"] = [column.cells[0] for column in rivals]
        raise request.doubt(ways)
    return rivals[0].at if rivals else 0


def _asked_for(rows: list[Row], height: int, asked: str, request: Request) -> tuple[int, int]:
    """The column that the user named, and the number of rows above its entries."""
    if asked.isdecimal() and len(asked) <= _LONGEST_COLUMN_NUMBER:
        width = max(len(row) for row in rows)
        if 1 <= int(asked) <= width:
            return int(asked) - 1, height
    wanted = fold(asked).strip()
    for at, row in enumerate(rows[: cells.TOP]):
        headings = [fold(cell) for cell in row]
        if wanted in headings:
            return headings.index(wanted), at + 1
    raise request.refusal(_("{file} has no column “{column}”"), column=excerpt(asked))


class _Field(NamedTuple):
    """The cells of each row that are read."""

    span: slice
    unread: Sequence[int]  # other columns, whose cells the report mentions as left out
    follows_labels: bool  # as in "Semaine 1 : lune, rose"


def _splitter(field: _Field, columns: list[Column]) -> Callable[[str], list[str]] | None:
    """How to cut the field's cells into entries, or None if each cell is one entry."""
    listing = [column for column in columns[field.span] if column.has_lists or field.follows_labels]
    lists = [cell for column in listing for cell in column.cells]
    if not lists:
        return None
    only_spaces_separate = all(cells.listed(cell) in ([cell], cell.split()) for cell in lists)
    return str.split if only_spaces_separate else cells.listed


def _chosen_cells(
    rows: Iterable[Row], header_rows: list[Row], field: _Field, request: Request
) -> Iterator[str]:
    for row in rows:
        if field.follows_labels and len(row) == 1:  # it has no label, and goes on with the list
            row = [""] * field.span.start + row
        chosen = row[field.span]
        if row in header_rows:  # a header may come again, further down
            request.skip("header", *row)
        elif not any(chosen):
            request.skip("unread", *row)
        else:
            aside = [row[at] for at in field.unread if at < len(row)]
            if any(aside):
                request.skip("unread", *aside)
            yield from chosen


def read_table(
    rows: Iterable[Row], kind: LayoutKind, request: Request, *, has_header: bool = False
) -> Reading:
    """The entries of a table. `kind` is what the cut between its cells suggests.

    Unless the first row is known to be the header, a header is looked for.
    """
    remaining = (row for row in rows if any(row))
    sample = list(islice(remaining, cells.SAMPLE))
    height = 1 if has_header else header_height(sample, request)
    asked = request.column
    at = None  # the column that is read, or None for all of them
    if sample and asked and asked.lower() != "all":
        at, height = _asked_for(sample, height, asked, request)
    header_rows, body = sample[:height], sample[height:]
    header = header_rows[-1] if header_rows else []
    columns = list(columns_of(body, header, request))
    wordy = [column for column in columns if column.words]
    has_headings = any(is_heading(cell) and not is_tag(heading_of(cell)) for cell in header)
    has_known_roles = bool(asked) or kind == "headwords" or has_headings
    if not asked and (has_known_roles or not _is_grid(body, wordy)):
        at = _best_column(columns, kind, request)

    unread: Sequence[int]
    if at is None:
        span = slice(0 if asked else wordy[0].at, None)
        unread = range(span.start)
    else:
        span = slice(at, at + 1)
        unread = [] if has_known_roles else [column.at for column in wordy if column.at != at]
    field = _Field(span, unread, follows_labels=kind == "headwords" and span.start > 0)
    entries = _chosen_cells(chain(sample, remaining), header_rows, field, request)
    if split := _splitter(field, columns):
        entries = chain.from_iterable(map(split, entries))

    if at is None or kind == "headwords":
        return Reading("headwords" if at == 0 else "run", entries)
    heading = header[at] if at < len(header) else ""
    return Reading("table", entries, column=heading or str(at + 1))
