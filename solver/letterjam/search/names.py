"""Places and first names. Others may give one as a clue; we never play or advise one."""

import re
import zlib
from functools import cache

from solver.letterjam.rules.box import JOKER, MINE
from solver.lexicon.index.sources import load_shipped

_GZIP = 31  # zlib's `wbits` for a gzip file
_GROUPS = {MINE: "mine", JOKER: "joker"}


@cache
def _lines() -> str:
    """After the credit, a line for each name: its folded letters, a tab, and its familiarity."""
    return zlib.decompress(load_shipped()["names"], _GZIP).decode()


def _pattern(view: str) -> str:
    """Each of the two holes is one letter, wherever it comes back."""
    pieces = []
    for place, sign in enumerate(view):
        if sign not in _GROUPS:
            pieces.append(sign)
        elif sign in view[:place]:
            pieces.append(f"(?P={_GROUPS[sign]})")
        else:
            pieces.append(f"(?P<{_GROUPS[sign]}>[A-Z])")
    return "".join(pieces)


def names_fitting(view: str) -> dict[str, int]:
    """The familiarity of each name that a clue may be."""
    found = re.finditer(rf"\n(?P<name>{_pattern(view)})\t(?P<familiarity>\d+)", _lines())
    return {match["name"]: int(match["familiarity"]) for match in found}
