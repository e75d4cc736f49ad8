"""What a line is worth to its owner: its points, and what the bag is likely to add."""

from array import array
from functools import lru_cache
from threading import Lock
from weakref import WeakKeyDictionary

from solver.jarnac.rules.box import BAG, TILES
from solver.kernels.jarnac import growth
from solver.letters import ALPHABET
from solver.lexicon.index.corpus import Corpus

STOP = 20
"""A line stops growing about as often as a letter comes of which the full bag has this many."""
DRAW = 10
"""The points that a draw is worth."""


class Growth:
    """For any line, the letters that extend it, each with the prospect of the longer word."""

    def __init__(self, corpus: Corpus, wanted: int) -> None:
        sweep = corpus.engine.pick(growth.prospects, 10 * len(corpus.flags))
        tiles = bytes(BAG.values())
        table = sweep(corpus.flags, corpus.offsets, corpus.text, wanted, tiles, STOP, DRAW)
        cells = array("q", table) if isinstance(table, list) else table
        self._table = memoryview(cells).cast("B").cast("q")
        self.steps = lru_cache(maxsize=1 << 15)(self._steps)

    def _steps(self, line: str) -> dict[str, float]:
        found = zip(ALPHABET, growth.steps_up(self._table, line.encode()), strict=True)
        return {letter: prospect / growth.UNIT for letter, prospect in found if prospect}


_known: WeakKeyDictionary[Corpus, dict[int, Growth]] = WeakKeyDictionary()
_sweeping = Lock()


def growth_of(corpus: Corpus, wanted: int) -> Growth:
    with _sweeping:
        by_flags = _known.setdefault(corpus, {})
        if wanted not in by_flags:
            by_flags[wanted] = Growth(corpus, wanted)
        return by_flags[wanted]


class Outlook:
    """Lines valued against the tiles that are really left."""

    def __init__(self, growth: Growth, bag: dict[str, int]) -> None:
        self.steps = growth.steps
        size = sum(bag.values())
        self.chances = {letter: count / (size or 1) for letter, count in bag.items()}

    def worth(self, line: str) -> float:
        """The points that the line should end with, and the draws on the way."""
        weight = STOP / TILES
        total = weight * len(line) ** 2
        for letter, prospect in self.steps(line).items():
            weight += self.chances[letter]
            total += self.chances[letter] * (prospect + DRAW)
        return total / weight
