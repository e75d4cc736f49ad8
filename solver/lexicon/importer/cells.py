"""What a piece of a file looks like: a word in its decorations, a list of words, or prose."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal

from solver.letters import fold

Row = list[str]

SAMPLE = 1000  # every choice is made on so many lines at most, and then applied to all
TOP = 12  # a title and a header are looked for within so many lines
WORD = r"[^\W\d_](?:[^\W\d_]|[\xad\u200b'’-])*+"
BULLET = r"(?:[-–—*+>]\s|[•·▪◦●►→✓☐\uf0b7]|\[[ x]\]|\d+\s?[-–.)°](?!\d)|[a-z][.)]\s)\s*"
_DECORATION = re.compile(rf"^(?:{BULLET}){{1,3}}|[(\[][^()\[\]]*[)\]](?!\w)|\s/[^/\s]+/|[,;]$")
_QUOTED = re.compile(r"""(["'`*_]{1,3})(.{1,80}?)\1|[«“‘](.{1,80})[»”’]""")
# These belong to the entry ("-able", "etc.", "la plupart"), unless most entries have them.
_ARTICLE = r"(?i)^(?:(?:l[ea]|les|une?|des|du|se)\s+|[ls]['’]\s*)(?=\S{2,}$)"
_IF_USUAL = [re.compile(decoration) for decoration in (r"^[-–*]", r"\s?[.*!]$", _ARTICLE)]
_SMALL_WORDS = "[dl]es?|du|la|une?|qu[ie]|à|aux?|e[nt]|ou|[cs]e|pour|par|sur|dans|avec|est|très|of"
SMALL_WORD = re.compile(rf"(?i)(?<!\S)(?:(?:{_SMALL_WORDS})(?!\S)|(?:[ldsc]|qu)['’])")
DASH = re.compile(r"\s[-–—/·•=]\s")
_BETWEEN = re.compile(rf"[,;|\t]|{DASH.pattern}")
is_wordlike = re.compile(WORD).fullmatch


def share(test: Callable[[Any], object], items: Sequence[object]) -> float:
    return sum(map(bool, map(test, items))) / max(len(items), 1)


def case_of(text: str) -> Literal["lower", "upper", "title", ""]:
    """That of the first word."""
    if not (found := re.search(r"[^\W\d_]{2,}", text)):
        return ""
    return "lower" if found[0][0].islower() else "upper" if found[0].isupper() else "title"


def bare(cell: str, usual: Iterable[re.Pattern[str]] = ()) -> str:
    """Without its bullet, number, quotes and notes in brackets."""
    text = _DECORATION.sub("", cell).strip()
    text = (quoted[2] or quoted[3]).strip() if (quoted := _QUOTED.fullmatch(text)) else text
    for decoration in usual:
        text = decoration.sub("", text)
    return text or cell


def all_bare(cells: Sequence[str]) -> Iterator[str]:
    """Also without the decorations that most of them have."""
    plain = [bare(cell) for cell in cells[:: 1 + len(cells) // 200]]
    usual = [decoration for decoration in _IF_USUAL if share(decoration.search, plain) > 0.5]
    return (cell if cell.isalpha() else bare(cell, usual) for cell in cells)


def is_entry(cell: str) -> bool:
    return bool(is_wordlike(bare(cell, _IF_USUAL)))


def is_ordered(words: Sequence[str]) -> bool:
    """Whether the words are of one length or in alphabetical order, as a sentence's are not."""
    folded = [fold(word) for word in words]
    return len(set(map(len, folded))) == 1 or (len(folded) > 3 and folded == sorted(folded))


def is_prose(text: str) -> bool:
    words, small = text.split(), len(SMALL_WORD.findall(text))
    return small * 5 >= len(words) > 0 and max(map(len, words)) > 3 and not is_ordered(words)


def listed(cell: str) -> list[str]:
    """The entries of a cell that is a list: between its commas or dashes, or else its spaces."""
    if _BETWEEN.search(text := bare(cell).removesuffix(".")):
        return [piece.strip() for piece in _BETWEEN.split(text) if piece.strip()]
    return [cell] if is_prose(text) else text.split()


def is_list(cell: str) -> bool:
    pieces = listed(cell)
    is_pair = len(pieces) == 2 and cell.isupper() and is_ordered(pieces)
    return bool(is_pair or pieces[2:] or _BETWEEN.search(cell)) and share(is_entry, pieces) > 0.7
