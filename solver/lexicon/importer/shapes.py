"""Finds the shape of a text: JSON, or the way of cutting its lines that explains most of them."""

import ast
import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, pairwise
from typing import Any

from solver.i18n import _
from solver.lexicon.importer import cells
from solver.lexicon.importer.cells import Row, case_of, heading_of, is_entry, is_list, share
from solver.lexicon.importer.fields import read_table
from solver.lexicon.importer.report import Reading, Request

_Cut = Callable[[str], Row]
_QUOTED_CELL = re.compile(r'(?<![^\n,;\t])"(?:[^"]++|"")*+"(?![^\n,;\t])')
_GLOSS = re.compile(r"->|=>?|:|→|\s[-–—]\s|(?:,\s?-?\w+,?\s|,?\s)(?=(?:[nv][mfti]?|ad[jv])\.)")
_HEADWORD = re.compile(r"(?:[A-ZÀ-ÞŒŸ'’-]{2,}+,?\s+)++(?!\[.*[A-Z]{2})(?=.*[a-z])")
_BULLET = re.compile(rf"\A\s*(?:{cells.BULLET}){{1,3}}(?=[^\s,;|])")
_JSON = re.compile(  # comments and imports, then maybe an assignment, then a bracket and a quote
    r"(?:\s*+(?://|#|```|<\?php|import |from ).*+)*+\s*+(?P<code>export default |[\w $.:<>\[\]]+="
    r"""\s*+(?:[\w. ]+\()?)?(?=[\[{](?:\s*+//.*+)*+\s*+(?:["'\[{]|[\]}]\s*+$))"""
)
_AROUND = re.compile(r'(?m)^[ \t]*(?://|```).*| //[^"\n]*$|,(?=\s*+[\]}])')  # as typed by hand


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


def _parsed(start: re.Match[str], request: Request) -> Any:
    text = _AROUND.sub("", start.string[start.end() :])
    text = text[: text.rfind("]" if text[0] == "[" else "}") + 1] if start["code"] else text
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1) + start[0].count("\n")
    with suppress(ValueError, RecursionError):
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return json.loads(json.dumps(ast.literal_eval(text[:10_000_000]), default=sorted))
    if start["code"]:
        raise request.refusal(_("{file} is code: save its words as plain text"))
    raise request.refusal(_("{file}, line {line}: this is not valid JSON"), line=line)


def _cell(value: Any, depth: int = 5) -> str:
    """Any value as text. A container is the list of its words, and `null` is no word."""
    if isinstance(value, dict):
        named = [item for key, item in value.items() if heading_of(key) in cells.WORD_HEADINGS[:3]]
        value = [item for item in named if isinstance(item, str | list | dict)] or list(value)
    if isinstance(value, list) and depth:
        return " ".join(f"{_cell(item, depth - 1)}," for item in value)
    return str(value).strip() if type(value) in (str, int, float) else "∅"


def _read_json(start: re.Match[str], request: Request) -> Reading:
    value = _parsed(start, request)
    while isinstance(value, dict):
        texts = [key for key in ("mots", "words") if isinstance(value.get(key), str)]
        value |= {key: cells.listed(value[key]) for key in texts if is_list(value[key])}
        sizes = {key: len(item) for key, item in value.items() if isinstance(item, list | dict)}
        keys = [key for key in sizes if heading_of(key) in (*cells.WORD_HEADINGS, "DATA")]
        is_uniform = len(value) > 1 and len(set(map(type, value.values()))) == 1
        if request.column in sizes:
            keys, request = [request.column], request._replace(column=None)
        elif not sizes or len(value) > cells.TOP or (is_uniform and not keys):
            return read_table(([key, _cell(v)] for key, v in value.items()), "headwords", request)
        most = max(sizes.values())
        if (keys := keys or [k for k in sizes if type(value[k]) is list or sizes[k] == most])[1:]:
            raise request.doubt({key: [_cell(value[key])] for key in keys})
        value = value[keys[0]]
    objects = [item for item in value[: cells.SAMPLE] if isinstance(item, dict)]
    if keys := list(dict.fromkeys(chain(*objects))):
        records = (item if isinstance(item, dict) else {keys[0]: item} for item in value)
        rows = ([_cell(record.get(key, "")) for key in keys] for record in records)
        return read_table(chain([keys], rows), "table", request, top=1)
    if all(isinstance(item, list) for item in value):
        return read_table((list(map(_cell, row)) for row in value), "table", request)
    return Reading("json", map(_cell, value))


def read_text(text: str, request: Request, inner_name: str) -> Reading:
    """`inner_name` is the file's name once unpacked."""
    if start := _JSON.match(text):
        return _read_json(start, request)._replace(kind="json")
    if re.match(r"(?i)\s*<(\?xml|!doctype|html|\w+>\s*<)", text):
        raise request.refusal(_("{file} is a web page or XML: save it as plain text"))
    if '"' in text:  # a spreadsheet's cell may take several lines
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    text = re.sub(r' \([^()\n\t"]*+\)', "", text)  # no line is cut within a note in brackets
    lines = cells.without_headings(text, request, inner_name.endswith((".csv", ".tsv")))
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
