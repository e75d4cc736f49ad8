"""What a piece of a file looks like: a word in its decorations, a list of words, or prose."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, TypeVar

from solver.letters import fold

Row = list[str]
Case = Literal["lower", "upper", "title", ""]
Item = TypeVar("Item")

SAMPLE = 1000  # every choice is made on so many lines at most, and then applied to all
TOP = 12  # a title and a header are looked for within so many lines
MOST_COLUMNS = 60  # columns beyond these are not judged, so that a very long row stays quick
HALF = 0.5  # "most" is more than this share

_DECORATION_SAMPLE = 200  # enough cells to see a decoration that most of them have
_FEWEST_SORTED = 4  # fewer words are often in alphabetical order by chance
_WORDS_PER_SMALL_WORD = 5  # in a sentence, one word in five or more is like "de" or "qui"
_LONGEST_SHORT_WORD = 3  # a list of words this short is full of "de" and "que", yet is no sentence
_ENTRIES_IN_A_LIST = 0.7  # the share of its pieces that are words; a few may be phrases

WORD = r"[^\W\d_](?:[^\W\d_]|[\xad\u200b'’-])*+"
BULLET = r"(?:[-–—*+>]\s|[•·▪◦●►→✓☐\uf0b7]|\[[ x]\]|\d+\s?[-–.)°](?!\d)|[a-z][.)]\s)\s*"
DASH = re.compile(r"\s[-–—/·•=]\s")
_DECORATION = re.compile(
    rf"^(?:{BULLET}){{1,3}}"
    r"|[(\[][^()\[\]]*[)\]](?!\w)"  # a note in brackets
    r"|\s/[^/\s]+/"  # a pronunciation
    r"|[,;]$"
)
_QUOTED = re.compile(r"""(["'`*_]{1,3})(?P<plain>.{1,80}?)\1|[«“‘](?P<curly>.{1,80})[»”’]""")
_ARTICLE = re.compile(r"(?i)^(?:(?:l[ea]|les|une?|des|du|se)\s+|[ls]['’]\s*)(?=\S{2,}$)")
# These belong to the entry ("-able", "etc.", "la plupart"), unless most entries have them.
_DECORATIONS_IF_USUAL = [re.compile(r"^[-–*]"), re.compile(r"\s?[.*!]$"), _ARTICLE]
_SMALL_WORDS = "[dl]es?|du|la|une?|qu[ie]|à|aux?|e[nt]|ou|[cs]e|pour|par|sur|dans|avec|est|très|of"
SMALL_WORD = re.compile(rf"(?i)(?<!\S)(?:(?:{_SMALL_WORDS})(?!\S)|(?:[ldsc]|qu)['’])")
_LIST_SEPARATOR = re.compile(rf"[,;|\t]|{DASH.pattern}")
is_wordlike = re.compile(WORD).fullmatch


def share(test: Callable[[Item], object], items: Sequence[Item]) -> float:
    """The share of the items that pass a test, from 0 to 1. With no items, it is 0."""
    if not items:
        return 0.0
    return sum(1 for item in items if test(item)) / len(items)


def spread(items: Sequence[Item], most: int) -> Sequence[Item]:
    """At most so many items, taken at even steps from the first to the last."""
    step = 1 + len(items) // most
    return items[::step]


def filled(row: Iterable[str | None]) -> Row:
    """The cells, or the lines, that are not empty."""
    return [cell for cell in row if cell]


def case_of(text: str) -> Case:
    """The case of the first word of two letters or more, or "" if there is no such word."""
    found = re.search(r"[^\W\d_]{2,}", text)
    if not found:
        return ""
    word = found[0]
    if word[0].islower():
        return "lower"
    return "upper" if word.isupper() else "title"


def bare(cell: str, usual: Iterable[re.Pattern[str]] = ()) -> str:
    """A cell without its bullet, number, quotes, notes in brackets and `usual` decorations."""
    text = _DECORATION.sub("", cell).strip()
    if quoted := _QUOTED.fullmatch(text):
        text = (quoted["plain"] or quoted["curly"]).strip()
    for decoration in usual:
        text = decoration.sub("", text)
    return text or cell


def all_bare(cells: Sequence[str]) -> Iterator[str]:
    """Each cell made bare, and stripped of any dash, full stop or article that most cells have."""
    sample = [bare(cell) for cell in spread(cells, _DECORATION_SAMPLE)]
    usual = [pattern for pattern in _DECORATIONS_IF_USUAL if share(pattern.search, sample) > HALF]
    return (cell if cell.isalpha() else bare(cell, usual) for cell in cells)


def is_entry(cell: str) -> bool:
    """Whether a cell is a single word, once every decoration is taken off."""
    return bool(is_wordlike(bare(cell, _DECORATIONS_IF_USUAL)))


def is_ordered(words: Sequence[str]) -> bool:
    """Whether the words are of one length or in alphabetical order, as a sentence's are not."""
    folded = [fold(word) for word in words]
    if len({len(word) for word in folded}) == 1:
        return True
    return len(folded) >= _FEWEST_SORTED and folded == sorted(folded)


def stands_out_of_order(words: Sequence[str]) -> bool:
    """Whether the first of these words is the only one that is not in alphabetical order."""
    first, *rest = [fold(word) for word in words]
    return len(rest) >= _FEWEST_SORTED and rest == sorted(rest) and first > rest[0]


def is_prose(text: str) -> bool:
    """Whether a text reads as a sentence or a phrase, rather than as a run of words."""
    words = text.split()
    has_small_words = len(SMALL_WORD.findall(text)) * _WORDS_PER_SMALL_WORD >= len(words)
    has_long_word = any(len(word) > _LONGEST_SHORT_WORD for word in words)
    return has_small_words and has_long_word and not is_ordered(words)


def listed(cell: str) -> list[str]:
    """The entries of a cell that is a list: between its commas or dashes, or else its spaces."""
    text = bare(cell).removesuffix(".")
    if _LIST_SEPARATOR.search(text):
        return filled(piece.strip() for piece in _LIST_SEPARATOR.split(text))
    return [cell] if is_prose(text) else text.split()


def is_list(cell: str) -> bool:
    """Whether a cell holds several words. Two with only a space between are mostly a phrase."""
    pieces = listed(cell)
    is_pair_of_words = len(pieces) == 2 and cell.isupper() and is_ordered(pieces)
    has_several = is_pair_of_words or len(pieces) > 2 or bool(_LIST_SEPARATOR.search(cell))
    return has_several and share(is_entry, pieces) > _ENTRIES_IN_A_LIST
