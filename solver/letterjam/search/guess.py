"""My letter, from the clues that I was given about it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import prod
from typing import Annotated, NamedTuple

from solver.errors import RuleError
from solver.kernels.patterns import HOLE
from solver.letterjam.rules.box import JOKER, MINE
from solver.letterjam.rules.deck import Deck
from solver.letterjam.search.reader import WEIGHTS, frequency, is_usual
from solver.letters import encode
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.shapes import HIDDEN, INLINE, Named, Result, Rounded, in_json

_HOLES = bytes.maketrans(encode(MINE) + encode(JOKER), bytes((HOLE + 1, HOLE + 2)))

SAFE = 0.9
"""The chance from which a player may move on."""

Fits = dict[str, list[int]]  # for each letter, the ids of the words that give it, commonest first


class Reading(NamedTuple):
    """A word that a clue may be."""

    clue: str
    word: str
    rarity: str


class LabelledReading(NamedTuple):
    reading: Annotated[Reading, INLINE]
    standing: flags.Standing
    offensive: bool


@dataclass(frozen=True)
class Candidate(Result):
    """A letter that my card may be, and the words behind it, clue by clue, commonest first."""

    letter: str
    probability: Annotated[float, Rounded(6)]
    readings: tuple[Reading, ...]
    is_usual: Annotated[bool, HIDDEN]  # it does not rest on rare words alone
    labels: Annotated[dict[str, flags.Labels], HIDDEN] = field(repr=False, hash=False)  # by word

    @property
    def is_safe(self) -> bool:
        return is_safe(self.probability, self.is_usual)

    @property
    @in_json
    def words(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(reading.word for reading in self.readings))

    @in_json
    def _labelled_readings(self) -> Annotated[list[LabelledReading], Named("readings")]:
        labelled = []
        for reading in self.readings:
            labels = self.labels[reading.word]
            labelled.append(LabelledReading(reading, labels.standing, labels.offensive))
        return labelled


def is_safe(probability: float, rests_on_usual_words: bool) -> bool:
    """Whether to move on: the letter is very likely, and not through rare words alone."""
    return probability >= SAFE and rests_on_usual_words


def fits_of(corpus: Corpus, clue: str, wanted: int) -> Fits:
    fits: Fits = {}
    ids = corpus.fitting(encode(clue).translate(_HOLES), wanted)
    for index in sorted(ids, key=lambda index: (-frequency(corpus, index), index)):
        fits.setdefault(corpus.word(index)[clue.index(MINE)], []).append(index)
    return fits


def weight_of(corpus: Corpus, ids: Iterable[int]) -> int:
    """How readily a giver would have meant one of these words."""
    return sum(WEIGHTS[frequency(corpus, index)] for index in ids)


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
        familiar = (
            min(corpus.familiarity[found[letter][0]] for found in others) for letter in letters
        )
        return max(familiar, default=-1), letters

    suspect = max(reversed(fits), key=lambda clue: support(clue)[0])
    _familiarity, letters = support(suspect)
    if letters:
        others = [clue for clue in fits if clue != suspect]
    else:
        # More than one clue is at fault: name the first that breaks with those before it.
        clues = list(fits)
        found = list(fits.values())
        at = next(at for at in range(len(clues)) if not _common(found[: at + 1]))
        suspect = clues[at]
        others = clues[:at]
        letters = _common(found[:at])
    return RuleError(
        "conflict",
        clue=suspect,
        its="/".join(fits[suspect]),
        others=others,
        theirs="/".join(letters),
    )


def candidates(
    corpus: Corpus, views: Sequence[str], deck: Deck, seen: str, wanted: int
) -> tuple[Candidate, ...]:
    """The letters that fit every view of a clue, likeliest first.

    A word that is not for a family counts all the same: it is only not told.
    """
    fits = {clue: fits_of(corpus, clue, wanted & ~flags.FAMILY) for clue in views}
    letters = _common(list(fits.values()))
    if not letters:
        raise _conflict(corpus, fits)
    weights = {
        letter: deck.odds(letter, seen.count(letter))
        * prod(weight_of(corpus, found[letter]) for found in fits.values())
        for letter in letters
    }
    whole = sum(weights.values())
    if not whole:
        raise RuleError("none left", clues=list(views), letters="/".join(letters))

    def candidate(letter: str) -> Candidate:
        behind = [(clue, index) for clue in views for index in fits[clue][letter]]
        told = [(clue, index) for clue, index in behind if corpus.flags[index] & wanted == wanted]
        readings = (Reading(clue, corpus.word(index), corpus.rarity(index)) for clue, index in told)
        return Candidate(
            letter=letter,
            probability=weights[letter] / whole,
            readings=tuple(readings),
            is_usual=any(is_usual(corpus, index) for _clue, index in behind),
            labels={corpus.word(index): flags.LABELS[corpus.flags[index]] for _clue, index in told},
        )

    likeliest = sorted(letters, key=lambda letter: (-weights[letter], letter))
    return tuple(candidate(letter) for letter in likeliest if weights[letter])
