"""Clues as their reader types them: ? for his own card, and * for the joker."""

import re
from collections.abc import Sequence

from solver.errors import InputError, excerpt
from solver.i18n import _
from solver.letterjam.rules.box import MINE
from solver.letters import SHORTEST_WORD, read_pattern

MOST_CLUES = 20
_HOLES = frozenset("?_.")


def read_clue(text: str) -> str:
    """A full stop stands for my card, unless the clue has ? or _: then it is punctuation."""
    if re.search("[?_]", text):
        text = re.sub("[.…]", "", text)
    return read_pattern(text)


def _split_clues(line: str) -> list[str]:
    """Spaces set clues apart if each piece is a clue, and otherwise the letters of one clue."""
    pieces = line.replace(",", " ").split()
    are_clues = all(len(piece) > 1 and _HOLES.intersection(piece) for piece in pieces)
    return pieces if are_clues else [line]


def _read_clue_about_me(text: str) -> str:
    clue = read_clue(text)
    if MINE not in clue:
        template = _("“{text}” has no ?: put one where your own letter is")
        raise InputError(template.format(text=excerpt(text)))
    if len(clue) < SHORTEST_WORD:
        raise InputError(_("a clue has at least 2 letters"))
    return clue


def read_clues(typed: str | Sequence[str]) -> tuple[str, ...]:
    """The clues about my card. One that is typed twice is kept once."""
    lines = typed.splitlines() if isinstance(typed, str) else typed
    clues = [_read_clue_about_me(text) for line in lines for text in _split_clues(line)]
    if not clues:
        raise InputError(_("no clue: write one with ? for your letter and * for the joker"))
    if len(clues) > MOST_CLUES:
        template = _("there are {count} clues, and the limit is {most}")
        raise InputError(template.format(count=len(clues), most=MOST_CLUES))
    return tuple(dict.fromkeys(clues))
