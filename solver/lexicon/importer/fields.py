"""Chooses the field of a table: the column that gives different French words, or every cell."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from solver.errors import excerpt
from solver.i18n import _
from solver.letters import fold
from solver.lexicon.importer import cells
from solver.lexicon.importer.cells import Row, bare, case_of, is_entry, share
from solver.lexicon.importer.headings import (
    WORD_HEADINGS,
    heading_of,
    is_heading,
    is_other_heading,
)
from solver.lexicon.importer.report import LayoutKind, Reading, Request

_is_number = re.compile(r"[-+]?\d[\d\s.,:/%eE+-]*").fullmatch
_is_missing = re.compile(r"(?i)na|n/a|nan|null|none|inf(inity)?|#.*|\W*|.*\d").fullmatch
_is_tag = re.compile("(?i)nom|(ad)?verbe|ver|adj(ectif)?|adv|n?[mf]|oui|non|vrai|faux|ok").fullmatch


class _Column(NamedTuple):
    at: int
    heading: str
    cells: Row
    has_lists: bool
    words: set[str]  # none if it holds prose, labels, or the same words again and again
    is_french: bool


def _columns(rows: list[Row], header: Row, request: Request) -> Iterator[_Column]:
    is_first = True  # what follows the first words may well be their definitions
    for at, (heading, *column) in enumerate(islice(zip_longest(header, *rows, fillvalue=""), 60)):
        filled = list(filter(None, column))
        has_lists = share(cells.is_list, filled[:200]) >= (0.4 if is_first else 0.8)
        entries = [word for cell in filled for word in cells.listed(cell)] if has_lists else filled
        plain = cells.all_bare(entries) if is_first else map(bare, entries)
        words = [fold(word) for word in plain if cells.is_wordlike(word) and word[1:]]
        is_french = share(request.is_french, words[:: 1 + len(words) // 100]) > 0.4
        is_racks = not is_french and share(lambda w: w[4:] and [*w] == sorted(w), words) > 0.9
        is_label = is_racks or (words[1:] and (share(_is_tag, words) > 0.7 or len({*words}) == 1))
        least = (0.25 if is_first and not has_lists else 0.6) * len(entries)
        found = set() if is_label or len(set(words)) < least else set(words)
        is_first &= not found
        yield _Column(at, heading_of(heading), filled, has_lists, found, is_french)


def _header_rows(rows: list[Row]) -> int:
    """How many rows on top name the columns, or are a title: they break the pattern below."""
    top, below = 0, [[*filter(None, c)] for c in zip_longest(*rows[len(rows) // 2 :][:99])][:60]
    for at, row in enumerate(rows[: cells.TOP]):
        pairs = [(cell, under) for cell, under in zip(row, below, strict=False) if cell]
        if len(pairs) == 1 and not is_entry(pairs[0][0]):
            continue
        recurs = at < len(rows) // 2 and any(u.count(c) > 1 + len(u) // 4 for c, u in pairs)
        defines = any(c.islower() and c.split()[3:] and cells.is_prose(c) for c, _under in pairs)
        if recurs or defines or any(map(_is_number, row)):
            break
        is_alike = len(pairs) > 2 and all(is_entry(c) and u and is_entry(u[-1]) for c, u in pairs)
        is_named = not is_alike and any(heading_of(cell) in WORD_HEADINGS[:3] for cell in row)
        headings = [c for c, u in pairs if is_heading(c) and not all(map(_is_tag, [c, *u]))]
        if is_named or len({*map(heading_of, headings)}) * 2 > len(pairs) > 1:
            return at + 1
        is_apart = all(case_of(c) not in {"", "lower", *map(case_of, u)} for c, u in pairs)
        is_apart |= all(re.search(r"\d", c) and not is_entry(c) for c, _under in pairs)
        names_numbers = any(share(_is_number, u) > 0.9 and not _is_missing(c) for c, u in pairs)
        if not names_numbers and not (is_apart and len(pairs) > 1):
            break
        top = at + 1
    return top


def _is_grid(rows: list[Row], wordy: list[_Column]) -> bool:
    """Whether the rows are one list, set several to a line."""
    lines = [[bare(cell) for cell in row[wordy[0].at : 60] if cell] for row in rows]
    words = list(filter(is_entry, across := [*chain.from_iterable(lines)]))
    down = [bare(cell) for column in wordy for cell in column.cells]
    is_aligned = len(rows) + len(wordy) > 4 and all(map(cells.is_ordered, filter(None, lines)))
    if len(rows) == 1 or is_aligned or any(map(cells.is_ordered, (words, down))):
        return len(down) >= 0.4 * len(across) and len(down) >= 0.8 * len(words)
    height = len(wordy[1].cells)
    ends_early = 1 < height < len(rows) and all(line[1:] for line in lines[:height])
    is_list = len(wordy) > 2 or ends_early or len({len(r) for r in rows if is_entry(r[0])}) > 1
    in_one_language = len(wordy) > 4 or len({c.is_french for c in wordy if len(c.words) > 2}) < 2
    return is_list and in_one_language and min(len(set(words)), len(down)) >= 0.8 * len(across)


def _rivals(columns: list[_Column], kind: LayoutKind) -> list[_Column]:
    """The columns that could be the words. Each test narrows them down, unless none passes it."""
    for name in WORD_HEADINGS:
        if named := [c for c in columns if c.heading == name and share(_is_number, c.cells) < 0.5]:
            return named
    found = [column for column in columns if column.words]
    if named := [column for column in found if re.search(r"\bMOTS?\b", column.heading)]:
        return [column for column in named if "FRANCAI" in column.heading] or named
    found = [c for c in found if not is_other_heading(c.heading)] or found
    found = [c for c in found if len(c.words) > 0.6 * sum(map(is_entry, c.cells))] or found
    found = [c for c in found if all(len(c.cells) * 2 > len(other.cells) for other in found)]
    found = found[:1] + [c for c in found[1:] if c.words != found[0].words]
    if len(found) < 2:
        return found or [column for column in columns if column.cells][:1]
    cases = [{*map(case_of, column.cells)} for column in found]
    if (kind == "headwords" or cases[0] == {"upper"} != cases[1]) and not found[1].has_lists:
        return found[:1]
    # Words that French lacks, in front, may be what the list is for, unless they are names.
    is_clear = found[0].is_french or cases[0] == {"title"} != cases[1]
    return [column for column in found if column.is_french or not is_clear] or found


def _asked_for(rows: list[Row], top: int, asked: str, request: Request) -> tuple[int, int]:
    """The column that the user named, and the number of rows above its entries."""
    if asked.isdecimal() and len(asked) < 6 and 0 < int(asked) <= max(map(len, rows)):
        return int(asked) - 1, top
    for at, row in enumerate(rows[: cells.TOP]):
        if (wanted := fold(asked).strip()) in (folded := [fold(cell) for cell in row]):
            return folded.index(wanted), at + 1
    raise request.refusal(_("{file} has no column “{column}”"), column=excerpt(asked))


def read_table(rows: Iterable[Row], kind: LayoutKind, request: Request, top: int = 0) -> Reading:
    """`kind` is what the cut between cells suggests, and `top` the header's rows, if known."""
    sample = list(islice(rows := filter(any, rows), cells.SAMPLE))
    at, top, asked = None, top or _header_rows(sample), request.column
    if sample and asked and asked.lower() != "all":
        at, top = _asked_for(sample, top, asked, request)
    header, above, body = sample[top - 1] if top else [], sample[:top], sample[top:]
    columns = list(_columns(body, header, request))
    wordy = [column for column in columns if column.words]
    is_named = any(is_heading(cell) and not _is_tag(heading_of(cell)) for cell in header)
    is_told = asked or kind == "headwords" or is_named
    if not asked and (is_told or len(wordy) < 2 or not _is_grid(body, wordy)):
        if len(rivals := _rivals(columns, kind)) > 1:
            ways = {str(column.at + 1): column.cells for column in rivals[:4]}
            raise request.doubt(ways | {"all": [column.cells[0] for column in rivals]})
        at = rivals[0].at if rivals else 0
    start, stop = (0 if asked else wordy[0].at, None) if at is None else (at, at + 1)
    unread = range(start) if at is None else [c.at for c in wordy if c.at != at and not is_told]
    is_labelled = kind == "headwords" and start > 0
    lists = [cell for c in columns[start:stop] if c.has_lists or is_labelled for cell in c.cells]
    split = str.split if all(cells.listed(c) in ([c], c.split()) for c in lists) else cells.listed

    def entries() -> Iterator[str]:
        for row in chain(sample, rows):
            if is_labelled and len(row) == 1:  # it has no label, and goes on with the list above
                row = [""] * start + row
            if row in above or not any(chosen := row[start:stop]):  # a header may come again
                request.skip("header" if row in above else "unread", *row)
                continue
            if unread and any(aside := [row[n] for n in unread if n < len(row)]):
                request.skip("unread", *aside)
            yield from chain.from_iterable(map(split, chosen)) if lists else chosen

    if at is None or kind == "headwords":
        return Reading("headwords" if at == 0 else "run", entries())
    return Reading("table", entries(), "".join(header[at : at + 1]) or str(at + 1))
