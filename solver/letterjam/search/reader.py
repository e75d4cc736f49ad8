"""Our model of somebody who reads a clue. All its numbers are here, and all are our estimates.

No data from real players exists. The tables are integers, so that the engines agree.
"""

from array import array
from itertools import pairwise

from solver.kernels.letterjam.views import HARDEST, Handicaps
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.index.familiarity import KNOWN_FROM, STEPS_PER_ZIPF, of_sense

# A word's familiarity, and the readers in a hundred who know it.
_KNOWN_BY = ((0, 2), (48, 6), (74, 25), (90, 55), (105, 80), (120, 92), (140, 97), (256, 97))
# How hard a view is, and the readers in a hundred who then think of a word that they know. That is
# the percentage of the word that is hidden, plus the handicaps.
_RECALLED_BY = ((0, 100), (25, 99), (35, 93), (45, 82), (50, 60), (65, 45), (90, 26), (HARDEST, 10))
HANDICAPS = Handicaps(first_letter=10, conjugated=8, plural=5, feminine=10)

_DOUBLING = 16  # a word comes to mind four times more readily for being ten times commoner,
_PLATEAU = 176  # up to the words that one meets every day
_OBSCENITY = 105  # the familiarity of a usual one, for the kernel, which cannot look each one up
_LACKED = 40  # the familiarity that a word which we lack is given
DEALT_FROM = 90  # that of the rarest words that players choose as secret words,
ODD_SECRET = 0.05  # and the chance that mine is none of those

_CAPPED = KNOWN_FROM - 1  # the lexicon gives no offensive word a higher familiarity


def _curve(points: tuple[tuple[int, int], ...]) -> list[int]:
    """A value for every integer, on the straight lines between these points."""
    return [
        low + (high - low) * step // (end - start)
        for (start, low), (end, high) in pairwise(points)
        for step in range(end - start)
    ]


def _readiness(familiarity: int) -> int:
    """How readily a word comes to mind."""
    doublings, steps = divmod(min(familiarity, _PLATEAU), _DOUBLING)
    return (_DOUBLING + steps) << doublings


_weights = [known * _readiness(at) for at, known in enumerate(_curve(_KNOWN_BY))]
KNOWLEDGE = memoryview(array("i", _curve(_KNOWN_BY)))
RECALL = memoryview(array("i", _curve(_RECALLED_BY)))
WEIGHTS = memoryview(array("i", [*_weights, *_weights]))
"""Of each familiarity; then the same for offensive words."""
WEIGHTS[len(_weights) + _CAPPED] = _weights[_OBSCENITY]
LACKED = _weights[_LACKED]


def frequency(corpus: Corpus, index: int) -> int:
    """A word's familiarity; for an offensive word, as if the lexicon did not hold it down."""
    familiarity = corpus.familiarity[index]
    if corpus.flags[index] & flags.DECENT or familiarity != _CAPPED:
        return familiarity
    word = corpus.word(index)
    as_forms = (
        lemma.zipf if spelling == lemma.spelling else of_sense(lemma.zipf, kind)
        for lemma in corpus.grammar.lemmas(word)
        for kind, spelling, folded in lemma.forms
        if folded == word and flags.BY_KIND[kind]
    )
    return max(familiarity, int(max(as_forms, default=0) * STEPS_PER_ZIPF))


def chance_to_think_of(familiarity: int, view: str) -> float:
    """That a reader finds a word behind these holes. Its form is taken to be a plain one."""
    hardness = 100 * sum(not sign.isalpha() for sign in view) // len(view)
    if not view[0].isalpha():
        hardness += HANDICAPS.first_letter
    return KNOWLEDGE[familiarity] / 100 * RECALL[hardness] / 100


def lacked_behind(view: str) -> int:
    """The weight of the words that we lack, for each letter: every letter in sight halves it."""
    in_sight = sum(sign.isalpha() for sign in view)
    return max(1, (2 * LACKED) >> in_sight)
