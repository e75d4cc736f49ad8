"""My letter, from the clues that I was given about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from solver.errors import RuleError
from solver.kernels.patterns import HOLE
from solver.letterjam.rules.box import JOKER, MINE
from solver.letterjam.rules.deck import Deck
from solver.letterjam.search.reader import WEIGHTS
from solver.letterjam.shapes import CandidateJson, Result
from solver.letters import encode
from solver.lexicon.index.corpus import Corpus

_HOLES = bytes.maketrans(encode(MINE) + encode(JOKER), bytes((HOLE + 1, HOLE + 2)))

Fits = dict[str, list[int]]  # for each letter, the ids of the words that give it, commonest first


class Reading(NamedTuple):
    """A word that a clue may be."""

    clue: str
    word: str
    rarity: str


@dataclass(frozen=True)
class Candidate(Result[CandidateJson]):
    """A letter that my card may be, and the words behind it, clue by clue, commonest first."""

    letter: str
    probability: float
    readings: tuple[Reading, ...]

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(reading.word for reading in self.readings))

    def as_json(self) -> CandidateJson:
        return {**super().as_json(), "probability": round(self.probability, 6)}


def _fits(corpus: Corpus, clue: str, wanted: int) -> Fits:
    fits: Fits = {}
    for index in corpus.commonest_first(corpus.fitting(encode(clue).translate(_HOLES), wanted)):
        fits.setdefault(corpus.word(index)[clue.index(MINE)], []).append(index)
    return fits


def _common(fits: Sequence[Fits]) -> list[str]:
    return [letter for letter in fits[0] if all(letter in other for other in fits)]


def _conflict(corpus: Corpus, fits: dict[str, Fits]) -> RuleError:
    """Names the clue without which the others agree; if several are such, the least plausible."""
    if empty := [clue for clue in fits if not fits[clue]]:
        return RuleError("no word", clue=empty)

    def support(clue: str) -> tuple[int, list[str]]:
        """How familiar the words are on which the other clues agree, and their letters."""
        others = [found for other, found in fits.items() if other != clue]
        letters = _common(others)
        familiar = (min(corpus.familiarity[found[c][0]] for found in others) for c in letters)
        return max(familiar, default=-1), letters

    suspect = max(reversed(fits), key=lambda clue: support(clue)[0])
    if letters := support(suspect)[1]:
        others = [clue for clue in fits if clue != suspect]
    else:
        # More than one clue is at fault: name the first that breaks with those before it.
        clues, found = list(fits), list(fits.values())
        at = next(at for at in range(len(clues)) if not _common(found[: at + 1]))
        suspect, others, letters = clues[at], clues[:at], _common(found[:at])
    its, theirs = "/".join(fits[suspect]), "/".join(letters)
    return RuleError("conflict", clue=suspect, its=its, others=others, theirs=theirs)


def candidates(
    corpus: Corpus, views: Sequence[str], deck: Deck, seen: str, wanted: int
) -> tuple[Candidate, ...]:
    """The letters that fit every view of a clue, likeliest first."""
    fits = {clue: _fits(corpus, clue, wanted) for clue in views}
    if not (letters := _common(list(fits.values()))):
        raise _conflict(corpus, fits)
    weights = {
        letter: deck.odds(letter, seen.count(letter))
        * prod(
            sum(WEIGHTS[corpus.familiarity[i]] for i in found[letter]) for found in fits.values()
        )
        for letter in letters
    }
    if not (whole := sum(weights.values())):
        raise RuleError("none left", clues=list(views), letters="/".join(letters))
    return tuple(
        Candidate(
            letter,
            weights[letter] / whole,
            tuple(
                Reading(clue, corpus.word(index), corpus.rarity(index))
                for clue in views
                for index in fits[clue][letter]
            ),
        )
        for letter in sorted(letters, key=lambda letter: (-weights[letter], letter))
        if weights[letter]
    )
