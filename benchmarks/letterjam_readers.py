"""Simulated Letter Jam players, who share nothing with the ranker's model but word frequencies.

Each knows fewer words than the ranker supposes, and his own: a word is in his vocabulary if its
familiarity, plus noise of his own, passes his threshold. He ignores the deck, weighs words on
another curve with more noise, and now and then fails to think of a word that he knows.
"""

import random
import zlib
from collections import Counter
from statistics import NormalDist

from solver.kernels.patterns import HOLE
from solver.letters import ALPHABET, encode
from solver.lexicon import flags

THRESHOLDS = (75, 110)  # familiarity at which a reader knows half the words; the ranker's is 68
KNOWING_NOISE = 16  # half a Zipf unit
RECALL_NOISE = 12
TENFOLD = 64  # a word comes to mind ten times more readily for this much familiarity
LAPSES = 0.05
BLIND_GUESS = "E"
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
        holes = {"?": HOLE + 1, "*": HOLE + 2}
        pattern = bytes(holes.get(sign) or encode(sign)[0] for sign in view)
        weights = Counter()
        for index in sorted(self.corpus.fitting(pattern, flags.ANY)):
            if salience := self._salience(index, view):
                weights[self.corpus.word(index)[view.index("?")]] += salience
        return {letter: weight / weights.total() for letter, weight in weights.items()}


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
