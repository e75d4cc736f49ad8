"""The data files that only a verdict reads, a piece at a time. Each is a section of the index.

Such a file is a run of gzip members, so `zcat` reads it whole. The first has the credit, and ends
with the size of each of the others: one for each initial, whose sorted lines start with a folded
word.
"""

import zlib
from bisect import bisect_left
from functools import cache
from typing import Literal

from solver.letters import ALPHABET
from solver.lexicon.index.sources import load_shipped

Table = Literal["attested", "aside", "conjugations", "senses"]
_GZIP = 31  # zlib's `wbits` for a gzip member
_LONGEST_HEADER = 2048


@cache
def _piece(table: Table, initial: str) -> list[bytes]:
    content = load_shipped()[table]
    last_line = zlib.decompressobj(_GZIP).decompress(content[:_LONGEST_HEADER]).splitlines()[-1]
    sizes = [int(size) for size in last_line.split()[-len(ALPHABET) :]]
    rank = ALPHABET.index(initial)
    start = len(content) - sum(sizes[rank:])
    return zlib.decompress(content[start : start + sizes[rank]], _GZIP).splitlines()


def rows(table: Table, word: str) -> list[list[str]]:
    """The other cells of each line that starts with this folded word."""
    lines = _piece(table, word[0])
    start = f"{word}\t".encode()
    at = bisect_left(lines, start)
    found = []
    while at < len(lines) and lines[at].startswith(start):
        found.append(lines[at].decode().split("\t")[1:])
        at += 1
    return found
