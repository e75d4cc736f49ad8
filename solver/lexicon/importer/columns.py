"""What each column of a table holds, and how many rows above them are a header."""

import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from solver.letters import SHORTEST_WORD, fold
from solver.lexicon.importer import cells
from solver.lexicon.importer.cells import Row, bare, case_of, filled, is_entry, share
from solver.lexicon.importer.endings import is_ending
from solver.lexicon.importer.headings import SURE_WORD_HEADINGS, heading_of, is_heading
from solver.lexicon.importer.report import Request

# What follows the first column of words may well be their definitions, so it needs more proof.
_LISTS_IN_FIRST = 0.4  # the share of cells that are lists, for a column of lists
_LISTS_IN_LATER = 0.8
_DISTINCT_IN_FIRST = 0.25  # the share of entries that are different words, for a column of words
_DISTINCT_IN_LATER = 0.6  # also asked of a column of lists, since prose can be cut into words

_LIST_SAMPLE = 200  # cells tried as lists, which is slow
_FRENCH_SAMPLE = 100  # words looked up in the lexicon
_KNOWN_IN_FRENCH = 0.4  # low, since a list is often made of words that the lexicon lacks
_SORTED_IN_RACKS = 0.9  # a column of racks has nearly all its letters in alphabetical order
_SHORTEST_RACK = 5  # shorter words often have their letters in order by chance
_TAGS_IN_LABELS = 0.7  # a column of "nom" and "verbe" may have a few tags that we do not know

_BODY_SAMPLE = 99  # rows, from the middle on, that a header is compared with
_NUMBERS_IN_NUMERIC = 0.9  # a column of numbers may have a few gaps, such as "n/a"
_RECURRING_ONE_IN = 4  # a cell that fills over a quarter of its column is a value, not its name
_FEWEST_BELOW_EMPTY = 3  # rows; under fewer, a column may be empty by chance
_SHORTEST_DEFINITION = 4  # in words; a heading such as "nombre de lettres" has fewer

is_number = re.compile(r"[-+]?\d[\d\s.,:/%eE+-]*").fullmatch
is_tag = re.compile("(?i)nom|(ad)?verbe|ver|adj(ectif)?|adv|n?[mf]|oui|non|vrai|faux|ok").fullmatch
_stands_for_number = re.compile(r"(?i)na|n/a|nan|null|none|inf(inity)?|#.*|\W*|.*\d").fullmatch


class Column(NamedTuple):
    at: int
    heading: str
    cells: Row  # those that are not empty
    has_lists: bool
    words: set[str]  # none if it holds prose, labels, or the same words again and again
    is_french: bool


def _is_rack(word: str) -> bool:
    return len(word) >= _SHORTEST_RACK and list(word) == sorted(word)


def _are_labels(words: list[str], is_french: bool) -> bool:
    """Whether they only describe the entries: racks, parts of speech, or one word repeated."""
    if not is_french and share(_is_rack, words) > _SORTED_IN_RACKS:
        return True
    return len(words) > 1 and (share(is_tag, words) > _TAGS_IN_LABELS or len(set(words)) == 1)


def _column(at: int, heading: str, content: Row, is_first: bool, request: Request) -> Column:
    """`is_first` says that no column to the left of this one holds words."""
    least_lists = _LISTS_IN_FIRST if is_first else _LISTS_IN_LATER
    has_lists = share(cells.is_list, content[:_LIST_SAMPLE]) >= least_lists
    entries = [entry for cell in content for entry in cells.listed(cell)] if has_lists else content
    plain = cells.all_bare(entries) if is_first else map(bare, entries)
    words = [fold(word) for word in plain if cells.is_wordlike(word) and len(word) >= SHORTEST_WORD]
    is_french = share(request.is_french, cells.spread(words, _FRENCH_SAMPLE)) > _KNOWN_IN_FRENCH
    least_distinct = _DISTINCT_IN_FIRST if is_first and not has_lists else _DISTINCT_IN_LATER
    distinct = set(words)
    are_endings = not is_first and len(distinct) > 1 and share(is_ending, entries) > _TAGS_IN_LABELS
    is_repetitive = len(distinct) < least_distinct * len(entries)
    if are_endings or is_repetitive or _are_labels(words, is_french):
        distinct = set()
    return Column(
        at=at,
        heading=heading_of(heading),
        cells=content,
        has_lists=has_lists,
        words=distinct,
        is_french=is_french,
    )


def columns_of(body: list[Row], header: Row, request: Request) -> Iterator[Column]:
    """The columns of a table, from the left. `header` is empty if it has none."""
    is_first = True
    transposed = islice(zip_longest(header, *body, fillvalue=""), cells.MOST_COLUMNS)
    for at, (heading, *content) in enumerate(transposed):
        column = _column(at, heading, filled(content), is_first, request)
        if column.words:
            is_first = False
        yield column


class _TopCell(NamedTuple):
    """A cell near the top of a table, and the cells that lie far below it in its column."""

    text: str
    below: Row

    def recurs(self) -> bool:
        return self.below.count(self.text) > 1 + len(self.below) // _RECURRING_ONE_IN

    def is_definition(self) -> bool:
        is_long = len(self.text.split()) >= _SHORTEST_DEFINITION
        return self.text.islower() and is_long and cells.is_prose(self.text)

    def is_word_above_words(self) -> bool:
        return is_entry(self.text) and bool(self.below) and is_entry(self.below[-1])

    def is_known_heading(self) -> bool:
        """Whether it is a usual heading. "nom", above "verbe" and "adj", is only a tag."""
        is_tag_above_tags = all(is_tag(cell) for cell in (self.text, *self.below))
        return is_heading(self.text) and not is_tag_above_tags

    def has_own_capitals(self) -> bool:
        case = case_of(self.text)
        return case in ("upper", "title") and all(case_of(cell) != case for cell in self.below)

    def could_be_title(self) -> bool:
        """For a cell that is alone in its row. A usual heading is left to end the header."""
        return not is_entry(self.text) or (self.has_own_capitals() and not is_heading(self.text))

    def is_numbered(self) -> bool:
        """Whether it is like "Semaine 2" or "5 lettres"."""
        return bool(re.search(r"\d", self.text)) and not is_entry(self.text)

    def names_numbers(self) -> bool:
        is_numeric = share(is_number, self.below) > _NUMBERS_IN_NUMERIC
        return is_numeric and not _stands_for_number(self.text)


def _has_known_headings(row: Row, tops: list[_TopCell]) -> bool:
    """Whether a row says "mot", or is mostly made of usual headings."""
    is_row_of_grid = len(tops) > 2 and all(top.is_word_above_words() for top in tops)
    if not is_row_of_grid and any(heading_of(cell) in SURE_WORD_HEADINGS for cell in row):
        return True
    headings = {heading_of(top.text) for top in tops if top.is_known_heading()}
    return len(tops) > 1 and len(headings) > cells.HALF * len(tops)


def _is_unlike_body(tops: list[_TopCell]) -> bool:
    if any(top.names_numbers() for top in tops):
        return True
    if len(tops) < 2:
        return False
    return all(top.has_own_capitals() for top in tops) or all(top.is_numbered() for top in tops)


def _names_empty_column(row: Row, below: list[Row], request: Request) -> bool:
    """Whether a row is like "item,flags", above rows that have nothing under "flags".

    It could also be the only word that has a note, so it must look out of place as well.
    """
    names = filled(row)
    if len(below) < _FEWEST_BELOW_EMPTY or len(names) < 2 or not all(map(is_entry, names)):
        return False
    used = {at for other in below for at, cell in enumerate(other) if cell}
    unused = [cell for at, cell in enumerate(row) if cell and at not in used]
    if not unused or min(map(len, below)) < len(row):
        return False
    words = [other[min(used)] for other in (row, *below)]
    if cells.stands_out_of_order(words) or any(map(is_heading, unused)):
        return True
    if not any(map(request.is_french, unused)):
        return True
    request.doubtful.append(words[0])
    return False


def header_height(rows: list[Row], request: Request) -> int:
    """How many rows on top name the columns, or are a title: they break the pattern below."""
    middle = len(rows) // 2
    transposed = zip_longest(*rows[middle : middle + _BODY_SAMPLE])
    body = [filled(column) for column in islice(transposed, cells.MOST_COLUMNS)]
    height = 0
    for at, row in enumerate(rows[: cells.TOP]):
        tops = [_TopCell(cell, below) for cell, below in zip(row, body, strict=False) if cell]
        if len(tops) == 1 and tops[0].could_be_title():
            continue
        recurs = at < middle and any(top.recurs() for top in tops)
        if recurs or any(top.is_definition() for top in tops) or any(map(is_number, row)):
            break
        if _has_known_headings(row, tops) or _names_empty_column(row, rows[at + 1 :], request):
            return at + 1
        if not _is_unlike_body(tops):
            break
        height = at + 1
    return height
