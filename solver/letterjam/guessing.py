"""My letter, from the clues that I was given about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from solver.errors import InputError, excerpt
from solver.i18n import _, listed, percent
from solver.kernels.patterns import HOLE
from solver.letterjam.decks import read_deck
from solver.letterjam.reader import WEIGHTS
from solver.letterjam.table import JOKER, MINE
from solver.letters import SHORTEST_WORD, encode, read_letters, read_pattern
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of
from solver.lexicon.index.corpus import Corpus

MOST_CLUES = 20
MOST_SEEN = 200
SAFE = 0.9
_HOLES = bytes.maketrans(encode(MINE) + encode(JOKER), bytes((HOLE + 1, HOLE + 2)))

Fits = dict[str, list[int]]  # for each letter, the ids of the words that give it, commonest first


class Reading(NamedTuple):
    """A word that a clue may be."""

    clue: str
    word: str
    rarity: str


@dataclass(frozen=True)
class Candidate:
    """A letter that my card may be, and the words behind it, clue by clue, commonest first."""

    letter: str
    probability: float
    readings: tuple[Reading, ...]

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(reading.word for reading in self.readings))

    def as_json(self) -> dict[str, object]:
        return {
            "letter": self.letter,
            "probability": round(self.probability, 6),
            "words": list(self.words),
            "readings": [reading._asdict() for reading in self.readings],
        }


@dataclass(frozen=True)
class Guess:
    """The letters that fit every clue, likeliest first. There is always one."""

    clues: tuple[str, ...]
    letters: tuple[Candidate, ...]
    deck: str
    warnings: tuple[str, ...]

    @property
    def safe(self) -> bool:
        """Whether to move on: one letter is very likely, and not through rare words alone."""
        best = self.letters[0]
        return best.probability >= SAFE and any(r.rarity != "rare" for r in best.readings)

    def verdict(self) -> str:
        """Whether to move on, in a sentence of the current language."""
        best = self.letters[0]
        if self.safe:
            sentence = _("Your letter is {letter} ({chance}): it is safe to move on.")
        elif best.probability >= SAFE:
            sentence = _("Perhaps {letter}, but only through rare words: wait for another clue.")
        else:
            sentence = _("Perhaps {letter} ({chance}): wait for another clue if you can.")
        return sentence.format(letter=best.letter, chance=percent(best.probability))

    def as_json(self) -> dict[str, object]:
        return {
            "deck": self.deck,
            "clues": list(self.clues),
            "safe": self.safe,
            "total": len(self.letters),
            "letters": [letter.as_json() for letter in self.letters],
        }


def _read_clues(typed: str | Sequence[str]) -> tuple[str, ...]:
    """The same clue twice tells no more than once."""
    clues = []
    for text in typed.splitlines() if isinstance(typed, str) else typed:
        pieces = text.replace(",", " ").split()
        # Spaces set clues apart if each piece is one, and otherwise the letters of one clue.
        apart = all(len(piece) > 1 and set(piece) & set("?_.") for piece in pieces)
        for piece in pieces if apart else [text]:
            clue = read_pattern(piece)
            if MINE not in clue:
                raise InputError(
                    _("“{text}” has no ?: put one where your own letter is").format(
                        text=excerpt(piece)
                    )
                )
            if len(clue) < SHORTEST_WORD:
                raise InputError(_("a clue has at least 2 letters"))
            clues.append(clue)
    if not clues:
        raise InputError(_("no clue: write one with ? for your letter and * for the joker"))
    if len(clues) > MOST_CLUES:
        raise InputError(
            _("there are {count} clues, and the limit is {most}").format(
                count=len(clues), most=MOST_CLUES
            )
        )
    return tuple(dict.fromkeys(clues))


def _fits(corpus: Corpus, clue: str, wanted: int) -> Fits:
    fits: Fits = {}
    for index in corpus.commonest_first(corpus.fitting(encode(clue).translate(_HOLES), wanted)):
        fits.setdefault(corpus.word(index)[clue.index(MINE)], []).append(index)
    return fits


def _common(fits: Sequence[Fits]) -> list[str]:
    return [letter for letter in fits[0] if all(letter in other for other in fits)]


def _conflict(corpus: Corpus, fits: dict[str, Fits]) -> InputError:
    """Names the clue without which the others agree; if several are such, the least plausible."""
    if empty := [clue for clue in fits if not fits[clue]]:
        return InputError(
            _("no word fits {clue}: check it, or leave it out if it is a word that we lack").format(
                clue=listed(empty)
            )
        )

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
    return InputError(
        _(
            "no letter fits: {clue} ({its}) conflicts with {others} ({theirs}); "
            "it may be a word that we lack"
        ).format(
            clue=suspect,
            its="/".join(fits[suspect]),
            others=listed(others),
            theirs="/".join(letters),
        )
    )


def guess(
    lexicon: Lexicon,
    clues: str | Sequence[str],
    *,
    seen: str = "",
    deck: str = "default",
    vocabulary: str = "all",
) -> Guess:
    """What my card may be. In a clue, `?` is my letter and `*` the joker.

    `seen` has the cards that I know to be out of the deck. If no letter fits, an InputError names
    the clue that conflicts.
    """
    views, seen, cards = _read_clues(clues), read_letters(seen, most=MOST_SEEN), read_deck(deck)
    wanted = flags.wanted("any", vocabulary)
    corpus = corpus_of(lexicon)
    fits = {clue: _fits(corpus, clue, wanted) for clue in views}
    if not (letters := _common(list(fits.values()))):
        raise _conflict(corpus, fits)
    weights = {
        letter: cards.odds(letter, seen.count(letter))
        * prod(
            sum(WEIGHTS[corpus.familiarity[i]] for i in found[letter]) for found in fits.values()
        )
        for letter in letters
    }
    if not (whole := sum(weights.values())):
        raise InputError(
            _("no letter fits: {clues} can only give {letters}, and the deck has none left").format(
                clues=listed(views), letters="/".join(letters)
            )
        )
    candidates = tuple(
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
    return Guess(views, candidates, cards.name, cards.doubts(seen))
