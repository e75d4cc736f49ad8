"""Simulated Letter Jam players, who share nothing with the ranker's model but word frequencies.

Each knows fewer words than the ranker supposes, and his own: a word is in his vocabulary if its
familiarity, plus noise of his own, passes his threshold. He ignores the deck, weighs words on
another curve with more noise, and now and then fails to think of a word that he knows.

A `Reader` goes through all his words, whatever the holes. A `Person` must think of them first.
"""

import random
import zlib
from collections import Counter
from itertools import pairwise
from math import log
from statistics import NormalDist

from solver.kernels.patterns import HOLE
from solver.letterjam.rules.deck import NAMED
from solver.letters import ALPHABET, encode, fold
from solver.lexicon import flags

THRESHOLDS = (75, 110)  # familiarity at which a reader knows half the words; the ranker's is 68
KNOWING_NOISE = 16  # half a Zipf unit
RECALL_NOISE = 12
TENFOLD = 64  # a word comes to mind ten times more readily for this much familiarity
LAPSES = 0.05
BLIND_GUESS = "E"
PATIENCE = (3, 12)  # ways to fill the holes that a person tries
# The log odds that a word springs to a person's mind: with no pair of letters whole, with all of
# them, for each tenfold in frequency above a common word's, and for not being a headword.
BLIND, SIGHTED, COMMON, TENFOLD_SPRING, INFLECTED = -3, 6, 110, 0.8, -1
_OPEN_MIND = 0.002  # kept for letters that no word gave, since the clue may be a word he lacks
_NORMAL = [NormalDist().inv_cdf((step + 0.5) / 1024) for step in range(1024)]


class Reader:
    def __init__(self, corpus, seed):
        self.corpus = corpus
        self.seed = seed
        self.threshold = random.Random(seed).uniform(*THRESHOLDS)

    def _draw(self, *about):
        """A number from 0 to 1023 that is always the same for this reader and these things."""
        return zlib.crc32(repr((self.seed, *about)).encode()) * 2_654_435_761 >> 22 & 1023

    def _salience(self, index, view):
        word, familiarity = self.corpus.word(index), self.corpus.familiarity[index]
        if familiarity + KNOWING_NOISE * _NORMAL[self._draw("knows", word)] < self.threshold:
            return 0
        if self._draw("lapse", word, view) < 1024 * LAPSES:
            return 0
        return 10 ** ((familiarity + RECALL_NOISE * _NORMAL[self._draw("recall", word)]) / TENFOLD)

    def read(self, view):
        """How much he believes in each letter, from this clue alone. Empty if he finds no word."""
        weights = Counter()
        for index in fitting(self.corpus, view):
            if salience := self._salience(index, view):
                weights[self.corpus.word(index)[view.index("?")]] += salience
        return {letter: weight / weights.total() for letter, weight in weights.items()}


class Person(Reader):
    """A word springs to his mind from its pairs of letters, or he hits on it by trying letters."""

    def _springs(self, index, word, view):
        whole = [not set(pair) & set("?*") for pair in pairwise(f"^{view}$")]
        sight = (whole[0] + sum(whole)) / (1 + len(whole))  # the opening counts twice
        is_headword = any(
            fold(lemma.spelling) == word for lemma in self.corpus.grammar.lemmas(word)
        )
        odds = BLIND + (SIGHTED - BLIND) * sight + INFLECTED * (not is_headword)
        odds += TENFOLD_SPRING * (self.corpus.familiarity[index] - COMMON) / 32
        luck = (self._draw("springs", word, view) + 0.5) / 1024
        return odds > log(luck / (1 - luck))

    def _tries(self, word, view):
        draws = random.Random(f"{self.seed} {view}")
        for _try in range(random.Random(f"patience {self.seed}").randint(*PATIENCE)):
            mine, joker = draws.choices(NAMED["default"].cards, k=2)
            if view.replace("?", mine).replace("*", joker) == word:
                return True
        return False

    def _salience(self, index, view):
        word, salience = self.corpus.word(index), super()._salience(index, view)
        return salience and salience * (self._springs(index, word, view) or self._tries(word, view))


def with_perfect_recall(corpus, view):
    """The letter of the commonest word that fits, among all of them."""
    (commonest, *_others) = corpus.commonest_first(fitting(corpus, view))
    return corpus.word(commonest)[view.index("?")]


def fitting(corpus, view):
    holes = {"?": HOLE + 1, "*": HOLE + 2}
    pattern = bytes(holes.get(sign) or encode(sign)[0] for sign in view)
    return sorted(corpus.fitting(pattern, flags.ANY))


def likeliest(belief):
    return max(belief, key=belief.get, default=BLIND_GUESS)


def combined(belief, reading):
    """What he believes of a card after one more clue."""
    if not belief or not reading:
        return belief or reading
    weights = {
        letter: (belief.get(letter, 0) + _OPEN_MIND) * (reading.get(letter, 0) + _OPEN_MIND)
        for letter in ALPHABET
    }
    return {letter: weight / sum(weights.values()) for letter, weight in weights.items()}
