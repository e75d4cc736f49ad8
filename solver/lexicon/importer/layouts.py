"""Finds the layout of a text: JSON, or the way of cutting its lines that explains most of them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise

from solver.audience import for_page
from solver.i18n import _
from solver.lexicon.importer import cells
from solver.lexicon.importer.cells import HALF, Row, case_of, filled, is_entry, is_list, share
from solver.lexicon.importer.endings import without_endings
from solver.lexicon.importer.fields import read_table
from solver.lexicon.importer.headings import without_headings, without_preamble
from solver.lexicon.importer.json_lists import JSON_START, read_json
from solver.lexicon.importer.report import Reading, Request

_Cut = Callable[[str], Row]

_SAMPLED_LINES = 300  # every cut is tried on these, so they are few
_SAMPLED_CHARACTERS = 2000  # of each line, since a whole list may be on one
_FLAGGED_IN_HUNSPELL = 0.33  # the share of lines like "chat/S"; many stems have no flag

_LEAST_LINES_CUT = 0.3  # a cut that splits fewer of the lines has only met a few notes
_GAP_WEIGHT = 0.5  # gaps also occur by accident, so a line that they split counts for half
_LEAST_LINES_BEGUN = 0.4  # if fewer begin with an entry, the cut has probably split sentences
_HELD_WEIGHT = 0.5  # an entry anywhere in a row is weaker proof than one at its start
_NEARLY_BEST = 0.9  # a cut that scores this near the best wins if it comes earlier in _CUTS

_LONGEST_UNWRAPPED = 40  # in characters; only a longer line may have run on to the next
_ENTRIES_IN_PLAIN_LIST = 0.8  # with more lines that are one entry, spaces are only decoration
_PROSE_IN_GLOSSARY = 0.4  # under half, since a short definition may have no small word
_DEFINED_IN_GLOSSARY = 0.8  # nearly every line of a glossary goes on after its word
_SHORTEST_DEFINED_LINE = 4  # in words; "pomme de terre" is a phrase, not a word and its sense
_DISTINCT_HEADWORDS = 0.8  # a glossary seldom repeats a headword; a text repeats "le" and "il"

_QUOTED_CELL = re.compile(r'(?<![^\n,;\t])"(?:[^"]++|"")*+"(?![^\n,;\t])')
_NOTE_IN_BRACKETS = re.compile(r' \([^()\n\t"]*+\)')
_GLOSS_START = re.compile(
    r"->|=>?|:|→|\s[-–—]\s"
    r"|(?:,\s?-?\w+,?\s|,?\s)(?=(?:[nv][mfti]?|ad[jv])\.)"  # before "n.m.", maybe with a feminine
)
_HEADWORD = re.compile(r"(?:[A-ZÀ-ÞŒŸ'’-]{2,}+,?\s+)++(?!\[.*[A-Z]{2})(?=.*[a-z])")
_BULLET = re.compile(rf"\A\s*(?:{cells.BULLET}){{1,3}}(?=[^\s,;|])")
# Several spaces, or a single one beside a number.
_GAP = re.compile(r"\s(?:\s+|(?=\d[\d.,%/]*+(?:\s|$))|(?<=\d\s))(?<!\t)")
# In a sentence a comma has a space after it; a program puts none.
_has_exported_separator = re.compile(r"[\t|]|[;,](?!\s)").search
_has_hunspell_flags = re.compile(rf"{cells.WORD}/(?![a-zé]{{3}})\S").match
_is_markup = re.compile(r"(?i)\s*<(\?xml|!doctype|html|\w+>\s*<)").match


def _cut_csv(delimiter: str, line: str) -> Row:
    row = line.removesuffix(".").split(delimiter)
    if '"' in line:
        with suppress(csv.Error):
            row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row]


def _cut_by(separator: re.Pattern[str], line: str) -> Row:
    text = _BULLET.sub("", line).strip(" .")
    return [cell.strip() for cell in separator.split(text)]


def _cut_gloss(line: str) -> Row:
    """Cuts a headword from its definition, at a colon, a dash, "n.m." or the end of capitals."""
    text = _BULLET.sub("", line).strip()
    row = _GLOSS_START.split(text, maxsplit=1)
    if " " in row[0] and (capitals := _HEADWORD.match(row[0])):
        row = [capitals[0], text[capitals.end() :]]
    return [cell.strip() for cell in row]


def _cut_spaces(line: str) -> Row:
    """The words of a line, after any label and its colon."""
    words = cells.bare(line.strip()).rpartition(":")[2].removesuffix(".")
    return re.sub('[,;|"]', " ", words).split() or [""]


_cut_tabs = partial(_cut_csv, "\t")
_cut_dashes = partial(_cut_by, cells.DASH)
_cut_gaps = partial(_cut_by, _GAP)
_CSV_CUTS: list[_Cut] = [_cut_tabs, *(partial(_cut_csv, delimiter) for delimiter in ";|,")]
_CUTS: list[_Cut] = [*_CSV_CUTS, _cut_dashes, _cut_gloss, _cut_gaps]


def _begins_with_entry(texts: Row) -> bool:
    """Whether a row begins with a word, or else is a label and a list."""
    return is_entry(texts[0]) or is_list(texts[-1])


def _holds_entry(texts: Row) -> bool:
    return any(is_entry(cell) or is_list(cell) for cell in texts)


def _score(cut: _Cut, lines: list[str]) -> float:
    """How well a cut explains the lines, by how many then begin with an entry, or hold one."""
    rows = [cut(line) for line in lines]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    lines_cut: float = widths.total()
    if cut is _cut_gaps:  # only the lines of the commonest width count
        lines_cut = _GAP_WEIGHT * max(widths.values(), default=0)
    if lines_cut < _LEAST_LINES_CUT * len(rows) or all(len(filled(row)) < 2 for row in rows):
        return 0
    texts = [[cell for cell in row[: cells.MOST_COLUMNS] if case_of(cell)] or [""] for row in rows]
    held = share(_holds_entry, texts)
    is_exported = cut in _CSV_CUTS and share(_has_exported_separator, lines) > HALF
    is_regular_export = is_exported and len(widths) == 1  # its words may be in any column
    begun = held if is_regular_export else share(_begins_with_entry, texts)
    if begun >= _LEAST_LINES_BEGUN or is_exported or cut is _cut_gloss:
        return begun + _HELD_WEIGHT * held
    return 0


def _best_cut(lines: list[str]) -> _Cut | None:
    scores = {cut: _score(cut, lines) for cut in _CUTS}
    best = max(scores.values())
    if best == 0:
        return None
    return next(cut for cut, score in scores.items() if score >= _NEARLY_BEST * best)


def _one_a_line(lines: list[str], request: Request) -> Iterator[str]:
    """Each line as an entry, without the note that may follow its word."""
    for line in lines:
        if line.isalpha():
            yield line
            continue
        text = line.strip(",;\t ")
        head, *note = _cut_gloss(re.sub("[;\t]", ":", text))
        if note and is_entry(head):
            request.skip("comment", *note)
            yield head
        else:
            yield text


def _may_run_on(line: str) -> bool:
    return len(line) > _LONGEST_UNWRAPPED and line[-1] not in ".;!?"


def _continues(line: str, above: str) -> bool:
    """Whether a line is clearly the rest of the definition above it."""
    is_indented = line[0].isspace() and not above[0].isspace()
    if line.islower() and (is_indented or case_of(line) != case_of(above)):
        return True
    last_word = above.split()[-1]
    return bool(cells.SMALL_WORD.fullmatch(last_word))


def _definitions(lines: list[str], request: Request) -> Iterator[Row]:
    """The rows of a glossary. A lone word under an unfinished line may be the rest of that line."""
    for above, line in pairwise(["", *lines]):
        row = _cut_gloss(line)
        if len(row) == 1 and _may_run_on(above):
            if _continues(line, above):
                request.skip("comment", line)
                continue
            request.doubtful.extend(row)
        yield row


def _by_spaces(lines: list[str], sample: list[str], request: Request) -> Reading | None:
    """Reads words in a run, in columns, or before their definitions. None if a line is an entry."""
    rows = [_cut_spaces(line) for line in sample]
    long_rows = [row for row in rows if len(row) > 1]
    words = [word for row in rows for word in row]
    # A single line of two words of one length may be a phrase, so it proves nothing.
    is_in_order = len(words) > len(rows) + 1 and all(cells.is_ordered(row) for row in long_rows)
    has_few_long_rows = len(long_rows) < HALF * len(rows)
    if (has_few_long_rows and not is_in_order) or share(is_entry, sample) > _ENTRIES_IN_PLAIN_LIST:
        return None
    if request.column or is_in_order:
        return read_table(map(_cut_spaces, lines), "run", request)

    heads = [row[0] for row in rows]
    ways = {"1": heads, "line": sample, "all": words}
    if share(cells.is_prose, [" ".join(row) for row in long_rows]) >= _PROSE_IN_GLOSSARY:
        are_phrases = share(lambda row: len(row) >= _SHORTEST_DEFINED_LINE, rows) < HALF
        if are_phrases or len(long_rows) < _DEFINED_IN_GLOSSARY * len(rows):
            return None
        could_be_list = len(set(words)) == len(words)  # definitions repeat their small words
        could_be_text = len(set(heads)) < _DISTINCT_HEADWORDS * len(heads)
        if could_be_list or could_be_text:
            raise request.doubt(ways)
        return Reading("headwords", (_cut_spaces(line)[0] for line in lines))
    are_pairs = share(lambda row: len(row) > 2, long_rows) < HALF
    has_lone_words = any(len(row) == 1 for row in rows[:-1])  # a run may well end with one
    if are_pairs and has_lone_words:  # each pair may be two words, or one phrase
        raise request.doubt(ways)
    return read_table(map(_cut_spaces, lines), "run", request)


def _is_hunspell(first_line: str, sample: list[str], inner_name: str) -> bool:
    flagged = share(_has_hunspell_flags, sample)
    if flagged > _FLAGGED_IN_HUNSPELL or inner_name.endswith(".aff"):
        return True
    starts_with_count = first_line.isdecimal()
    return starts_with_count and (flagged > 0 or inner_name.endswith(".dic"))


def read_text(text: str, request: Request, inner_name: str) -> Reading:
    """Finds the entries of a text. `inner_name` is its file's name, once unpacked."""
    if start := JSON_START.match(text):
        return read_json(start, request)._replace(kind="json")
    if _is_markup(text):
        raise request.refusal(_("{file} is a web page or XML: save it as plain text"))
    if '"' in text:  # a spreadsheet's cell may take several lines
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    text = _NOTE_IN_BRACKETS.sub("", text)  # so that no line is cut within one
    text = without_endings(without_preamble(text, request), request)
    lines = without_headings(text, request, in_sheet=inner_name.endswith((".csv", ".tsv")))
    if not lines or request.column == "line":
        return Reading("lines", lines)
    sample = [line[:_SAMPLED_CHARACTERS] for line in cells.spread(lines, _SAMPLED_LINES)]
    if _is_hunspell(lines[0], sample, inner_name):
        if for_page():
            raise request.refusal(_("{file} is a spelling checker's file, of stems and not words"))
        raise request.refusal(
            _("{file} is a Hunspell dictionary, of stems and not words: expand it with unmunch")
        )
    cut = _best_cut(sample)
    if cut is _cut_gloss:
        return read_table(_definitions(lines, request), "headwords", request)
    if cut:
        return read_table(map(cut, lines), "table", request)
    if reading := _by_spaces(lines, sample, request):
        return reading
    if request.column:  # a table of a single column
        return read_table(map(_cut_tabs, lines), "table", request)
    return Reading("lines", _one_a_line(lines, request))
