"""Ways to choose a clue: our rankings, and naive ones that count covered players alone.

A giver takes the players', neutral and bonus letters, and returns a Clue or None.
"""

from collections import Counter

import numpy as np

from solver import letterjam
from solver.letters import ALPHABET
from solver.lexicon import flags
from solver.lexicon.api import corpus_of

TOKENS = 8


def ours(lexicon, rank):
    def give(players, neutral, bonus):
        found = letterjam.clues(lexicon, players, neutral=neutral, bonus=bonus, rank=rank, limit=1)
        return found.clues[0] if found.clues else None

    return give


def _tokens(word, players, neutral, bonus):
    """Each holder of a letter gets one token; the first card that shows it gets any others."""
    cards = [
        (letter, f"{kind}{place}")
        for kind, letters in (("P", players), ("N", neutral), ("B", bonus))
        for place, letter in enumerate(letters, 1)
    ]
    tokens = []
    for letter in word:
        showing = [token for shown, token in cards if shown == letter] or ["*"]
        unserved = [token for token in showing if token[0] == "P" and token not in tokens]
        tokens.append((unserved or showing)[0])
    return tuple(tokens)


class Naive:
    """Looks at every word of 8 letters at most, with no index: the check on our coverage too."""

    def __init__(self, lexicon, prefer, vocabulary="all"):
        corpus, wanted = corpus_of(lexicon), flags.wanted("any", vocabulary)
        listed = enumerate(str(corpus.text, "ascii").split())
        ids = [
            i for i, word in listed if len(word) <= TOKENS and corpus.flags[i] & wanted == wanted
        ]
        if prefer == "commonest":
            ids = corpus.commonest_first(ids)
        else:  # equal lengths in alphabetical order, as a solver without frequencies has them
            ids.sort(key=lambda index: (-len(corpus.word(index)), corpus.word(index)))
        self.lexicon = lexicon
        self.words = [corpus.word(index) for index in ids]
        spelled = np.array(self.words, dtype=f"S{TOKENS}").view(np.uint8).reshape(-1, TOKENS)
        self.copies = {letter: (spelled == ord(letter)).sum(axis=1) for letter in ALPHABET}
        self.letters = sum(
            (self.copies[c] > 0).astype(np.int32) << i for i, c in enumerate(ALPHABET)
        )

    def __call__(self, players, neutral, bonus):
        shown = sum(1 << ALPHABET.index(letter) for letter in set(players + neutral + bonus))
        missing = self.letters & ~shown
        lawful = np.flatnonzero(missing & (missing - 1) == 0)
        covered = sum(np.minimum(self.copies[c][lawful], n) for c, n in Counter(players).items())
        if not covered.any():
            return None
        word = self.words[lawful[covered.argmax()]]
        tokens = _tokens(word, players, neutral, bonus)
        unknown = dict.fromkeys(token for token in tokens if token[0] == "P")
        return letterjam.Clue(word, self.lexicon.rarity(word), tokens, unknown)
