"""My letter, from the clues that I was given about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import prod
from typing import Annotated, NamedTuple

from solver.errors import RuleError
from solver.letterjam.rules.box import Odds
from solver.letterjam.rules.deck import Deck
from solver.letterjam.search.fits import Fits, fits_of, weight_of
from solver.letterjam.search.reader import lacked_behind
from solver.letters import ALPHABET
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.shapes import HIDDEN, INLINE, Named, Result, Rounded, in_json

SAFE = 0.9
"""The chance from which a player may move on."""
SUREST = 0.999  # a clue can always have been misspelt, or miscopied


class Reading(NamedTuple):
    """A word that a clue may be."""

    clue: str
    word: str
    rarity: str


class LabelledReading(NamedTuple):
    reading: Annotated[Reading, INLINE]
    standing: flags.Standing
    offensive: bool
    proper_name: bool


@dataclass(frozen=True)
class Candidate(Result):
    """A letter that my card may be, and the words behind it, clue by clue, commonest first."""

    letter: str
    probability: Annotated[float, Rounded(6)]
    readings: tuple[Reading, ...]
    is_usual: Annotated[bool, HIDDEN]  # it does not rest on rare words alone
    labels: Annotated[dict[str, flags.Labels], HIDDEN] = field(repr=False, hash=False)  # by word
    names: Annotated[frozenset[str], HIDDEN]  # the words that are places or first names
    rests_on: Annotated[tuple[str, ...], HIDDEN]  # see `names_behind`

    @property
    def is_safe(self) -> bool:
        return is_safe(self.probability, self.is_usual, self.rests_on)

    @property
    @in_json
    def words(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(reading.word for reading in self.readings))

    @in_json
    def _labelled_readings(self) -> Annotated[list[LabelledReading], Named("readings")]:
        labelled = []
        for reading in self.readings:
            labels = self.labels[reading.word]
            is_name = reading.word in self.names
            labelled.append(LabelledReading(reading, labels.standing, labels.offensive, is_name))
        return labelled


def is_safe(probability: float, rests_on_usual_words: bool, names: Sequence[str]) -> bool:
    """Whether to move on: the letter is very likely, and not through rare words alone.

    Nor may it rest on several `names`. There are so many that they can reconcile clues which were
    miscopied, or which are about two cards.
    """
    return probability >= SAFE and rests_on_usual_words and len(names) <= 1


def shares(weights: Odds) -> Odds:
    whole = sum(weights.values())
    return {letter: weight / whole for letter, weight in weights.items()}


def names_behind(letter: str, fits: Sequence[Fits]) -> tuple[str, ...]:
    """The names on which a letter rests: those that are the likeliest reading of a clue."""
    likeliest = (found[letter][0] for found in fits if letter in found)
    return tuple(dict.fromkeys(fit.word for fit in likeliest if fit.is_name))


def _common(fits: Sequence[Fits]) -> list[str]:
    return [letter for letter in fits[0] if all(letter in other for other in fits)]


def _conflict(fits: dict[str, Fits]) -> RuleError:
    """Names the clue without which the others agree; if several are such, the least plausible."""
    if empty := [clue for clue in fits if not fits[clue]]:
        return RuleError("no word", clue=empty)

    def support(clue: str) -> tuple[int, list[str]]:
        """How familiar the words are on which the other clues agree, and their letters."""
        others = [found for other, found in fits.items() if other != clue]
        letters = _common(others)
        familiar = (min(found[letter][0].familiarity for found in others) for letter in letters)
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

    Their chances add up to less than 1, since a clue may be a word that we lack. A word that is not
    for a family counts all the same: it is only not told.
    """
    fits = {clue: fits_of(corpus, clue, wanted & ~flags.FAMILY) for clue in views}
    letters = _common(list(fits.values()))
    if not letters:
        raise _conflict(fits)
    weights = {
        letter: deck.odds(letter, seen.count(letter))
        * prod(weight_of(found, letter, lacked_behind(clue)) for clue, found in fits.items())
        for letter in ALPHABET
    }
    if not any(weights[letter] for letter in letters):
        raise RuleError("none left", clues=list(views), letters="/".join(letters))
    whole = sum(weights.values())

    def candidate(letter: str) -> Candidate:
        behind = [(clue, fit) for clue in views for fit in fits[clue][letter]]
        told = [(clue, fit) for clue, fit in behind if fit.is_among(wanted)]
        readings = (Reading(clue, fit.word, flags.RARITIES[fit.marks]) for clue, fit in told)
        return Candidate(
            letter=letter,
            probability=min(weights[letter] / whole, SUREST),
            readings=tuple(readings),
            is_usual=any(fit.is_usual for _clue, fit in behind),
            labels={fit.word: flags.LABELS[fit.marks] for _clue, fit in told},
            names=frozenset(fit.word for _clue, fit in told if fit.is_name),
            rests_on=names_behind(letter, list(fits.values())),
        )

    likeliest = sorted(letters, key=lambda letter: (-weights[letter], letter))
    return tuple(candidate(letter) for letter in likeliest if weights[letter])
