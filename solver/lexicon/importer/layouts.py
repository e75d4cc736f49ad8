"""Works out how a word list is laid out, and takes its entries out of it."""

import csv
import re
from collections.abc import Iterable

from solver.errors import AmbiguousError, InputError
from solver.i18n import _
from solver.letters import fold
from solver.lexicon.importer.columns import (
    SAMPLE,
    TOP,
    WORD,
    WORD_HEADINGS,
    IsFrench,
    Layout,
    cells_of,
    choose_column,
    heading_of,
)
from solver.lexicon.importer.json_lists import from_json, is_json
from solver.lexicon.importer.titles import announced_title, odd_lines

_COMMENTS = ("#", "//", "%", ";;", "; ", "-- ", "/*")
_BETWEEN_WORDS = re.compile(r'[\s,;|"]+')
_HEADWORD = re.compile(rf"({WORD})(?:$|[\s:=,;(])")
_PUNCTUATION = re.compile(r"[.:(=].|\s[-–—]\s|\b[ldsq]u?['’]")
_SMALL_WORD = re.compile(r"\s(?:de|du|des|la|le|les|une?|qui|à|en|et|ou)\s", re.IGNORECASE)
_DASH = re.compile(r"\s[-–—/·•]\s")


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


def _without_note(line: str, in_capitals: bool) -> str:
    """The word alone, if a note in brackets, after a colon or in lower case follows it."""
    head = _HEADWORD.match(line) if " " in line else None
    rest = line[head.end(1) :].lstrip() if head else ""
    is_noted = head and (
        rest[:1] in "(:=" or (in_capitals and head[1].isupper() and rest.islower())
    )
    return head[1] if head and is_noted else line


def _one_a_line(lines: list[str], inner_name: str) -> Layout:
    in_capitals = lines[-1].split()[0].isupper()
    lines = [_without_note(line, in_capitals) for line in lines]
    top = odd_lines(lines, several_words=False)
    first, rest = heading_of(lines[top]), [fold(line) for line in lines[top + 1 : top + 50]]
    # "mot" on top is a heading in a spreadsheet's column, or above words in order, and else a word.
    out_of_order = len(rest) > 2 and rest == sorted(rest) and first > rest[0]
    in_sheet = inner_name.endswith((".csv", ".tsv"))
    if first.startswith("WORD") or (first in WORD_HEADINGS and rest and (in_sheet or out_of_order)):
        top += 1
    return Layout("lines", (line.strip("\"',;\t ") for line in lines[top:]), None, (*lines[:top],))


def _headwords(lines: list[str], in_capitals: bool) -> Layout:
    top = odd_lines(lines, several_words=True)
    found = ((line, _HEADWORD.match(line)) for line in lines[top:])
    entries = (
        head[1] if head and (head[1].isupper() or not in_capitals) else line for line, head in found
    )
    return Layout("headwords", entries, None, (*lines[:top],))


def _table(
    lines: list[str], delimiter: str | None, asked: str | None, is_french: IsFrench, name: str
) -> Layout | None:
    sample = [
        row
        for line in lines[:SAMPLE]
        if any(row := _split(line[:20_000].removesuffix("."), delimiter))
    ]
    choice = choose_column(sample, asked, is_french, name) if sample else None
    if choice is None:
        return None
    if choice.column is None:
        top = odd_lines(lines, several_words=True)
        between = re.compile(rf'\s*[{delimiter}"]+\s*') if delimiter else _BETWEEN_WORDS
        words = (word for line in lines[top:] for word in between.split(line.removesuffix(".")))
        return Layout("run", words, None, (*lines[:top],))
    rows = filter(any, (_split(line, delimiter) for line in lines))
    header = tuple(" ".join(next(rows)) for _row in range(choice.first_row))
    column = choice.heading or str(choice.column + 1)
    return Layout("table", cells_of(rows, choice.column), column, header)


def _share(found: Iterable[object], lines: list[str]) -> float:
    return sum(map(bool, found)) / len(lines)


def _is_dashed_run(line: str) -> bool:
    pieces = _DASH.split(line.removesuffix("."))
    alike = line.isupper() or line.islower()
    return len(pieces) > 1 and alike and all(re.fullmatch(WORD, piece) for piece in pieces)


def _has_definitions(body: list[str], name: str) -> bool:
    """Whether lines of several words are each a word and its definition, in the same case."""
    headed = [line for line in body if re.match(rf"{WORD}\s*:?\s", line)]
    if _share((re.search(r"\s[\d.,]+$", line) for line in body), body) > 0.8:
        return False
    if _share(map(_PUNCTUATION.search, headed), body) > 0.3:
        return True
    if _share(map(_SMALL_WORD.search, headed), body) <= 0.3:
        return False
    words = fold(" ".join(body)).split()
    if len(set(words)) < len(words):  # small words come back in prose, and never in a list
        return True
    if len(body) == 1 or len(set(map(len, words))) == 1 or words == sorted(words):
        return False
    raise AmbiguousError(
        _(
            "{file} could be words with their definitions, or words alone: say which with "
            "“lettrier dict add NAME FILE --column 1” or “--column all”"
        ).format(file=name)
    )


def _laid_out(
    lines: list[str], asked: str | None, is_french: IsFrench, name: str, inner: str
) -> Layout:
    sample = [line[:20_000].strip(",;\t ") for line in lines[:SAMPLE]]
    body = sample[min(TOP, len(sample) // 3) :]
    if _share(map(_is_dashed_run, body), body) >= 0.5:
        return _laid_out([_DASH.sub("|", line) for line in lines], asked, is_french, name, inner)
    has_tabs = _share(("\t" in line for line in body), body) >= 0.5
    heads = (re.match(rf"({WORD}) +([^,;|\s].*)", line) for line in body)
    defined = (head and head[1].isupper() and head[2] != head[2].upper() for head in heads)
    if asked is None and not has_tabs and _share(defined, body) > 0.15:
        return _headwords([line.strip() for line in lines], in_capitals=True)
    headed = (re.match(rf"{WORD}(\s*:\s|\s+[^,;|\s])", line) for line in body)
    is_spaced = _share(headed, body) > 0.5
    is_prose = asked is None and not has_tabs and is_spaced and _has_definitions(body, name)
    for delimiter in "\t|" if is_prose else "\t;,|":
        is_usual = _share((delimiter in line for line in body), body) > 0.3
        if is_usual and (layout := _table(lines, delimiter, asked, is_french, name)):
            return layout
    lines = [line.strip() for line in lines]
    if is_prose:
        return _headwords(lines, in_capitals=False)
    has_several = _share((len(line.split()) > 1 for line in body), body) >= 0.5
    if has_several or asked is not None:
        layout = _table(lines, None if has_several else "\t", asked, is_french, name)
        return layout or _one_a_line(lines, inner)
    return _one_a_line(lines, inner)


def find_layout(text: str, asked: str | None, is_french: IsFrench, name: str, inner: str) -> Layout:
    """`asked` is the user's --column; `inner` the file's name once unpacked."""
    if is_json(text):
        return from_json(text, asked, is_french, name)
    raw = [line for line in text.split("\n") if not line.lstrip().startswith(_COMMENTS)]
    title = announced_title(raw)
    lines = [line.partition(" #")[0].rstrip() for line in raw[title:]]
    lines = [line for line in lines if line.strip(",;\t ") and not line.startswith("sep=")]
    if not lines:
        return Layout("lines", ())
    _refuse_other_formats(lines, inner, name)
    layout = _laid_out(
        _joined_records(lines) if '"' in text else lines, asked, is_french, name, inner
    )
    return layout._replace(top=(*filter(str.strip, raw[:title]), *layout.top))
