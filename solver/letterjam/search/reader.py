"""Our model of somebody who reads a clue: the words that he knows, and those that come to mind.

Both tables are indexed by a word's familiarity, and are integers so that engines agree.
"""

from array import array
from itertools import pairwise

from solver.lexicon.index.corpus import Corpus

# Familiarity, and the readers in a hundred who would find the word from a clue with holes.
_KNOWN_BY = (
    (0, 2),
    (24, 5),
    (48, 20),
    (64, 42),
    (74, 60),
    (90, 80),
    (105, 91),
    (120, 96),
    (140, 99),
    (256, 99),
)
_DOUBLING = 16  # a word comes to mind four times more readily for being ten times commoner,
_PLATEAU = 176  # up to the words that one meets every day


def _readiness(familiarity: int) -> int:
    doublings, steps = divmod(min(familiarity, _PLATEAU), _DOUBLING)
    return (_DOUBLING + steps) << doublings


_knowledge = [
    low + (high - low) * step // (end - start)
    for (start, low), (end, high) in pairwise(_KNOWN_BY)
    for step in range(end - start)
]
KNOWLEDGE = memoryview(array("i", _knowledge))
WEIGHTS = memoryview(array("i", [known * _readiness(at) for at, known in enumerate(_knowledge)]))

LACKED = WEIGHTS[40]
"""The weight of a clue's being, for any one letter, a word that we lack."""
DEALT_FROM = 90
"""The familiarity of the rarest words that players choose as secret words,"""
ODD_SECRET = 0.05
"""and the chance that mine is none of those."""


def is_usual(corpus: Corpus, index: int) -> bool:
    return corpus.rarity(index) != "rare"
