"""Finds the shape of a text: JSON, or the way of cutting its lines that explains most of them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise

from solver.i18n import _
from solver.lexicon.importer import cells
from solver.lexicon.importer.cells import Row, case_of, is_entry, is_list, share
from solver.lexicon.importer.fields import read_table
from solver.lexicon.importer.headings import without_headings
from solver.lexicon.importer.json_lists import JSON_START, read_json
from solver.lexicon.importer.report import Reading, Request

_Cut = Callable[[str], Row]
_QUOTED_CELL = re.compile(r'(?<![^\n,;\t])"(?:[^"]++|"")*+"(?![^\n,;\t])')
_GLOSS = re.compile(r"->|=>?|:|→|\s[-–—]\s|(?:,\s?-?\w+,?\s|,?\s)(?=(?:[nv][mfti]?|ad[jv])\.)")
_HEADWORD = re.compile(r"(?:[A-ZÀ-ÞŒŸ'’-]{2,}+,?\s+)++(?!\[.*[A-Z]{2})(?=.*[a-z])")
_BULLET = re.compile(rf"\A\s*(?:{cells.BULLET}){{1,3}}(?=[^\s,;|])")


def _cut_csv(delimiter: str, line: str) -> Row:
    row = line.removesuffix(".").split(delimiter)
    if '"' in line:
        with suppress(csv.Error):
            row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [*map(str.strip, row)]


def _cut_by(between: re.Pattern[str], line: str) -> Row:
    return [*map(str.strip, between.split(_BULLET.sub("", line).strip(" .")))]


def _cut_gloss(line: str) -> Row:
    """A head, and what follows its colon, its dash, its grammar, or the end of its capitals."""
    row = _GLOSS.split(line := _BULLET.sub("", line).strip(), 1)
    if " " in row[0] and (capitals := _HEADWORD.match(row[0])):
        row = [capitals[0], line[capitals.end() :]]
    return [*map(str.strip, row)]


def _cut_spaces(line: str) -> Row:
    words = cells.bare(line.strip()).rpartition(":")[2].removesuffix(".")
    return re.sub('[,;|"]', " ", words).split() or [""]


_DELIMITED: list[_Cut] = [partial(_cut_csv, delimiter) for delimiter in "\t;|,"]
_cut_gaps = partial(_cut_by, re.compile(r"\s(?:\s+|(?=\d[\d.,%/]*+(?:\s|$))|(?<=\d\s))(?<!\t)"))
_CUTS: list[_Cut] = [*_DELIMITED, partial(_cut_by, cells.DASH), _cut_gloss, _cut_gaps]


def _explained(cut: _Cut, lines: list[str]) -> float:
    """The share of lines that, so cut, begin with an entry, and half of those that hold one."""
    rows = [cut(line) for line in lines]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    often = max(widths.values(), default=0) / 2 if cut is _cut_gaps else widths.total()
    if often < 0.3 * len(rows) or not any(sum(map(bool, row)) > 1 for row in rows):
        return 0
    texts = [list(filter(case_of, row[:60])) or [""] for row in rows]
    begun = share(lambda row: is_entry(row[0]) or is_list(row[-1]), texts)
    held = share(lambda row: any(is_entry(cell) or is_list(cell) for cell in row), texts)
    # In a sentence a comma has a space after it; a program puts none.
    is_exported = cut in _DELIMITED and share(re.compile(r"[\t|]|[;,](?!\s)").search, lines) > 0.5
    begun = held if is_exported and len(widths) == 1 else begun
    return begun + held / 2 if begun >= 0.4 or is_exported or cut is _cut_gloss else 0


def _one_a_line(lines: list[str], request: Request) -> Iterator[str]:
    for line in lines:
        if not line.isalpha():
            head, *note = _cut_gloss(re.sub("[;\t]", ":", line := line.strip(",;\t ")))
            if note and is_entry(head):
                line = head + request.skip("comment", *note)
        yield line


def _definitions(lines: list[str], request: Request) -> Iterator[Row]:
    """A word alone, under a long line that has no end, may be the rest of a definition."""
    for above, line in pairwise(["", *lines]):
        if not (row := _cut_gloss(line))[1:] and len(above) > 40 and above[-1] not in ".;!?":
            is_unlike = line[0].isspace() > above[0].isspace() or case_of(line) != case_of(above)
            if (is_unlike and line.islower()) or cells.SMALL_WORD.fullmatch(above.split()[-1]):
                row = [request.skip("comment", line)]
            request.doubtful.extend(row)
        yield row


def _by_spaces(lines: list[str], sample: list[str], request: Request) -> Reading | None:
    """Words in a run, in columns, or before their definitions; None if each line is one entry."""
    rows = [_cut_spaces(line) for line in sample]
    several, words = [row for row in rows if row[1:]], [word for row in rows for word in row]
    in_order = all(map(cells.is_ordered, several)) and len(words) > len(rows) + 1
    if (len(several) * 2 < len(rows) and not in_order) or share(is_entry, sample) > 0.8:
        return None
    is_open, heads = not request.column and not in_order, [row[0] for row in rows]
    doubt = request.doubt({"1": heads, "line": sample, "all": words})
    if is_open and share(cells.is_prose, [" ".join(row) for row in several]) >= 0.4:
        if share(lambda row: row[3:], rows) < 0.5 or len(several) < 0.8 * len(rows):
            return None
        # Small words come back in definitions, and never in a list. In a text, first words do too.
        if len(set(words)) == len(words) or len(set(heads)) < 0.8 * len(heads):
            raise doubt
        return Reading("headwords", (_cut_spaces(line)[0] for line in lines))
    if is_open and share(lambda row: row[2:], several) < 0.5 and 1 in map(len, rows[:-1]):
        raise doubt  # pairs of words, or phrases
    return read_table(map(_cut_spaces, lines), "run", request)


def read_text(text: str, request: Request, inner_name: str) -> Reading:
    """`inner_name` is the file's name once unpacked."""
    if start := JSON_START.match(text):
        return read_json(start, request)._replace(kind="json")
    if re.match(r"(?i)\s*<(\?xml|!doctype|html|\w+>\s*<)", text):
        raise request.refusal(_("{file} is a web page or XML: save it as plain text"))
    if '"' in text:  # a spreadsheet's cell may take several lines
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    text = re.sub(r' \([^()\n\t"]*+\)', "", text)  # no line is cut within a note in brackets
    lines = without_headings(text, request, inner_name.endswith((".csv", ".tsv")))
    if not lines or request.column == "line":
        return Reading("lines", lines)
    sample = [line[:2000] for line in lines[:: 1 + len(lines) // 300]]
    flagged = share(re.compile(rf"{cells.WORD}/(?![a-zé]{{3}})\S").match, sample)
    is_counted = lines[0].isdecimal() and (flagged or inner_name.endswith(".dic"))
    if is_counted or flagged > 0.33 or inner_name.endswith(".aff"):
        said = _("{file} is a Hunspell dictionary, of stems and not words: expand it with unmunch")
        raise request.refusal(said)
    if best := max(scores := [_explained(cut, sample) for cut in _CUTS]):
        cut = next(cut for cut, score in zip(_CUTS, scores, strict=True) if score >= 0.9 * best)
        if cut is _cut_gloss:
            return read_table(_definitions(lines, request), "headwords", request)
        return read_table(map(cut, lines), "table", request)
    if (reading := _by_spaces(lines, sample, request)) or request.column:
        return reading or read_table(map(_CUTS[0], lines), "table", request)
    return Reading("lines", _one_a_line(lines, request))
