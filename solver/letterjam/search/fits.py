"""The words and names that a clue may be, and how much they speak for each letter."""

from typing import NamedTuple

from solver.kernels.patterns import HOLE
from solver.letterjam.rules.box import JOKER, MINE
from solver.letterjam.search import reader
from solver.letterjam.search.names import names_fitting
from solver.letters import encode
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.index.familiarity import KNOWN_FROM, rarity_flags

_HOLES = bytes.maketrans(encode(MINE) + encode(JOKER), bytes((HOLE + 1, HOLE + 2)))


class Fit(NamedTuple):
    """A word, a place or a first name that a clue may be."""

    word: str
    familiarity: int
    marks: int  # its flags in the lexicon; a name has those of a word that is as well known
    is_name: bool

    @property
    def is_usual(self) -> bool:
        return bool(self.marks & flags.KNOWN) or self.familiarity >= KNOWN_FROM

    def is_among(self, wanted: int) -> bool:
        return self.marks & wanted == wanted


Fits = dict[str, list[Fit]]
"""For each letter that a clue allows, what gives it, best known first."""


def fits_of(corpus: Corpus, clue: str, wanted: int) -> Fits:
    """What is both a word and a name (PIERRE) is taken for the better known of the two."""
    found: dict[str, Fit] = {}
    for index in sorted(corpus.fitting(encode(clue).translate(_HOLES), wanted)):
        word = corpus.word(index)
        found[word] = Fit(word, reader.frequency(corpus, index), corpus.flags[index], is_name=False)
    for name, familiarity in names_fitting(clue).items():
        marks = flags.ANY | flags.TRUSTED | rarity_flags(familiarity)
        fit = Fit(name, familiarity, marks, is_name=True)
        if fit.is_among(wanted) and (name not in found or found[name].familiarity < familiarity):
            found[name] = fit
    fits: Fits = {}
    for fit in sorted(found.values(), key=lambda fit: -fit.familiarity):
        fits.setdefault(fit.word[clue.index(MINE)], []).append(fit)
    return fits


def weight_of(fits: Fits, letter: str, lacked: int = reader.LACKED) -> int:
    """How readily a giver would have meant this letter, be it by a word that we lack."""
    return lacked + sum(reader.WEIGHTS[fit.familiarity] for fit in fits.get(letter, ()))
