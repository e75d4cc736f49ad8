"""Works out how a word list is laid out, and takes its entries out of it."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from solver.errors import AmbiguousError, InputError
from solver.i18n import _
from solver.letters import fold
from solver.lexicon.columns import TOP, WORD, WORD_HEADINGS, IsFrench, choose_column, heading_of

SAMPLE = 2000
_COMMENTS = ("#", "//", "%", ";;", "; ", "--", "==", "**", "/*")
_BETWEEN_WORDS = re.compile(r'[\s,;|"]+')
_HEADWORD = re.compile(rf"({WORD})(?:$|[\s:=,;(])")
_PROSE = re.compile(
    r"[.:(=]|\s[-–—]\s|\b[ldsq]u?['’]|\s(?:de|du|des|la|le|les|une?|qui|à|en|et|ou)\s"
)
_JSON_START = re.compile(r'(?:\s*+(?://|```).*+)*+\s*+[\[{](?:\s*+//.*+)*+\s*+["\[{\]}]')
_AROUND_JSON = re.compile(r"^[ \t]*(?://|```).*|,(?=\s*+[\]}])", re.MULTILINE)  # as typed by hand
_UNDERLINE = re.compile(r"\A\s*[^\n]+\n[-=_*~]{3,}[ \t]*\n")


class Layout(NamedTuple):
    kind: str  # lines, headwords, table, run or json
    entries: Iterable[str]
    column: str | None = None
    top: tuple[str, ...] = ()  # the title and header that were left out


def _refuse_other_formats(lines: list[str], inner_name: str, name: str) -> None:
    flagged = sum(bool(re.match(rf"{WORD}/\S", line)) for line in lines[:SAMPLE])
    counted = lines[0].split()[0].isdecimal() and (flagged or inner_name.endswith(".dic"))
    if counted or flagged * 3 > len(lines[:SAMPLE]) or inner_name.endswith(".aff"):
        raise InputError(
            _(
                "{file} is a Hunspell dictionary, which holds stems and not words: "
                "expand it first, with Hunspell's unmunch"
            ).format(file=name)
        )
    if re.match(r"<(\?xml|!doctype|html)", lines[0], re.IGNORECASE):
        raise InputError(_("{file} is a web page or XML: save it as plain text").format(file=name))


def _json_value(text: str, name: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        try:
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        except (ValueError, RecursionError):
            line = getattr(error, "lineno", 1)
            raise InputError(
                _("{file}, line {line}: this is not valid JSON").format(file=name, line=line)
            ) from None


def _from_json(text: str, asked: str | None, is_french: IsFrench, name: str) -> Layout:
    value = _json_value(text, name)
    if isinstance(value, dict):
        lists = {key: items for key, items in value.items() if isinstance(items, list)}
        named = [k for k in lists if (k == asked if asked else heading_of(k) in WORD_HEADINGS)]
        if named or len(lists) == 1:
            value = lists[(named or list(lists))[0]]
        elif lists and len(value) < TOP:
            raise AmbiguousError(
                _("{file} holds several lists: name one with “--column NAME”").format(file=name)
            )
        else:
            value = list(value)
        asked = None if named else asked
    if value and all(isinstance(item, dict) for item in value):
        keys = list(dict.fromkeys(key for item in value[:SAMPLE] for key in item))
        value = [keys, *([item.get(key, "") for key in keys] for item in value)]
        is_table, header = True, 1
    else:
        is_table, header = bool(value) and all(isinstance(item, list) for item in value), 0
    if not is_table:
        return Layout(
            "json", (item if isinstance(item, str) else json.dumps(item) for item in value)
        )
    rows = [
        [cell.strip() if isinstance(cell, str) else "0" for cell in row] for row in value if row
    ]
    choice = choose_column(rows[:SAMPLE], asked, is_french, name) if rows else None
    if choice is None:
        return Layout("json", ())
    cells = _column(rows[max(choice.first_row, header) :], choice.column)
    return Layout("json", cells, choice.heading)


def _column(rows: Iterable[list[str]], column: int | None) -> Iterator[str]:
    if column is None:
        return (cell for row in rows for cell in row)
    return (row[column] for row in rows if column < len(row))


def _split(line: str, delimiter: str | None) -> list[str]:
    if delimiter is None:
        return line.split()
    if '"' not in line:
        return [cell.strip() for cell in line.split(delimiter)]
    try:
        return [
            c.strip() for c in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        ]
    except csv.Error:
        return [line]


def _joined_records(lines: list[str]) -> list[str]:
    """Puts back on one line the quoted cells that a spreadsheet saved over several."""
    records: list[str] = []
    start = 0
    while start < len(lines):
        end = start + 1
        if lines[start].count('"') % 2 and re.search(r'(^|[,;\t])"[^"]*(""[^"]*)*$', lines[start]):
            closing = (
                at for at in range(end, min(end + 50, len(lines))) if lines[at].count('"') % 2
            )
            end = next(closing, start) + 1
        records.append(" ".join(lines[start:end]))
        start = end
    return records


def _case(line: str) -> str:
    return "upper" if line.isupper() else "lower" if line.islower() else "mixed"


def _title_lines(lines: list[str], several_words: bool) -> int:
    """How many lines on top are prose, or a heading, above a list in another style."""
    body = lines[len(lines) // 2 :][:SAMPLE]
    styles = {_case(line.split()[0]) for line in body}
    for index, line in enumerate(lines[: min(TOP, len(lines) - 1)]):
        first, *others = line.split()
        other_style = _case(first) not in styles and "mixed" not in styles
        if several_words:
            is_title = other_style and (bool(others) or heading_of(first) in WORD_HEADINGS)
            is_title |= all(map(str.isupper, body)) and not line.isupper()
        else:
            is_title = bool(others) or (other_style and heading_of(first) in WORD_HEADINGS)
        if not is_title:
            return index
    return min(TOP, len(lines) - 1)


def _one_a_line(lines: list[str], inner_name: str) -> Layout:
    top = _title_lines(lines, several_words=False)
    first, rest = heading_of(lines[top]), [fold(line) for line in lines[top + 1 : top + 50]]
    # "mot" on top is a heading in a spreadsheet's column, or above words in order, and else a word.
    out_of_order = len(rest) > 2 and rest == sorted(rest) and first > rest[0]
    in_sheet = inner_name.endswith((".csv", ".tsv"))
    if first.startswith("WORD") or (first in WORD_HEADINGS and rest and (in_sheet or out_of_order)):
        top += 1
    return Layout("lines", (line.strip("\"',;\t ") for line in lines[top:]), None, (*lines[:top],))


def _headwords(lines: list[str], in_capitals: bool) -> Layout:
    top = _title_lines(lines, several_words=True)
    found = ((line, _HEADWORD.match(line)) for line in lines[top:])
    entries = (
        head[1] if head and (head[1].isupper() or not in_capitals) else line for line, head in found
    )
    return Layout("headwords", entries, None, (*lines[:top],))


def _table(
    lines: list[str], delimiter: str | None, asked: str | None, is_french: IsFrench, name: str
) -> Layout | None:
    sample = [row for line in lines[:SAMPLE] if any(row := _split(line[:20_000], delimiter))]
    choice = choose_column(sample, asked, is_french, name) if sample else None
    if choice is None:
        return None
    if choice.column is None:
        top = _title_lines(lines, several_words=True)
        between = re.compile(rf'\s*[{delimiter}"]+\s*') if delimiter else _BETWEEN_WORDS
        words = (word for line in lines[top:] for word in between.split(line))
        return Layout("run", words, None, (*lines[:top],))
    rows = filter(any, (_split(line, delimiter) for line in lines))
    header = tuple(" ".join(next(rows)) for _row in range(choice.first_row))
    column = choice.heading or str(choice.column + 1)
    return Layout("table", _column(rows, choice.column), column, header)


def find_layout(text: str, asked: str | None, is_french: IsFrench, name: str, inner: str) -> Layout:
    """`asked` is the user's --column; `inner` the file's name once unpacked."""
    if _JSON_START.match(text):
        return _from_json(_AROUND_JSON.sub("", text), asked, is_french, name)
    raw = _UNDERLINE.sub("", text, count=1).split("\n")
    lines = [
        line.partition(" #")[0].rstrip() for line in raw if not line.lstrip().startswith(_COMMENTS)
    ]
    lines = [line for line in lines if line.strip(",;\t ") and not line.startswith("sep=")]
    if not lines:
        return Layout("lines", ())
    _refuse_other_formats(lines, inner, name)
    if '"' in text:
        lines = _joined_records(lines)
    sample = [line[:20_000].strip(",;\t ") for line in lines[:SAMPLE]]
    body = sample[min(TOP, len(sample) // 3) :]

    def share(found: Iterable[object]) -> float:
        return sum(map(bool, found)) / len(body)

    heads = [line.partition(" ") for line in body]
    defined = share(
        head.isupper() and head.isalpha() and rest != rest.upper() for head, _s, rest in heads
    )
    if asked is None and defined > 0.15 and share("\t" in line for line in body) < 0.5:
        return _headwords([line.strip() for line in lines], in_capitals=True)
    prose = share(re.match(rf"{WORD}\s*:?\s", line) and _PROSE.search(line) for line in body)
    for delimiter in "\t;,|":
        in_prose = delimiter in ";," and prose > 0.5
        is_usual = not in_prose and share(delimiter in line for line in body) > 0.3
        if is_usual and (layout := _table(lines, delimiter, asked, is_french, name)):
            return layout
    lines = [line.strip() for line in lines]
    if share(len(line.split()) > 1 for line in body) >= 0.5:
        with_numbers = share(re.search(r"\s[\d.,]+$", line) for line in body) > 0.8
        if asked is None and prose > 0.3 and not with_numbers and len(body) > 1:
            return _headwords(lines, in_capitals=False)
        if layout := _table(lines, None, asked, is_french, name):
            return layout
    elif asked is not None and (layout := _table(lines, "\t", asked, is_french, name)):
        return layout
    return _one_a_line(lines, inner)
