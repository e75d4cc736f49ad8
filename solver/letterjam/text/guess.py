"""Clues as their reader types them, and whether to move on."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.errors import InputError, excerpt
from solver.i18n import _, percent
from solver.letterjam.rules.box import MINE
from solver.letterjam.rules.deck import DeckName
from solver.letterjam.search.guess import Candidate
from solver.letterjam.shapes import GuessJson, Result
from solver.letterjam.text.cards import read_clue
from solver.letters import SHORTEST_WORD

MOST_CLUES = 20
SAFE = 0.9


@dataclass(frozen=True)
class Guess(Result[GuessJson]):
    """The letters that fit every clue, likeliest first. There is always one."""

    clues: tuple[str, ...]
    letters: tuple[Candidate, ...]
    deck: DeckName
    warnings: tuple[str, ...]
    total: int  # letters that fit, even if the list is then cut short

    @property
    def safe(self) -> bool:
        """Whether to move on: one letter is very likely, and not through rare words alone."""
        return self.letters[0].probability >= SAFE and self.letters[0].is_usual

    def verdict(self) -> str:
        """Whether to move on, in a sentence of the current language."""
        best = self.letters[0]
        return verdict(best.letter, best.probability, best.is_usual)


def verdict(letter: str, probability: float, is_usual: bool) -> str:
    if probability < SAFE:
        sentence = _("Perhaps {letter} ({chance}): wait for another clue if you can.")
    elif is_usual:
        sentence = _("Your letter is {letter} ({chance}): it is safe to move on.")
    else:
        sentence = _("Perhaps {letter}, but only through rare words: wait for another clue.")
    return sentence.format(letter=letter, chance=percent(probability))


def read_clues(typed: str | Sequence[str]) -> tuple[str, ...]:
    """The same clue twice tells no more than once."""
    clues = []
    for text in typed.splitlines() if isinstance(typed, str) else typed:
        pieces = text.replace(",", " ").split()
        # Spaces set clues apart if each piece is one, and otherwise the letters of one clue.
        apart = all(len(piece) > 1 and set(piece) & set("?_.") for piece in pieces)
        for piece in pieces if apart else [text]:
            clue = read_clue(piece)
            if MINE not in clue:
                problem = _("“{text}” has no ?: put one where your own letter is")
                raise InputError(problem.format(text=excerpt(piece)))
            if len(clue) < SHORTEST_WORD:
                raise InputError(_("a clue has at least 2 letters"))
            clues.append(clue)
    if not clues:
        raise InputError(_("no clue: write one with ? for your letter and * for the joker"))
    if len(clues) > MOST_CLUES:
        problem = _("there are {count} clues, and the limit is {most}")
        raise InputError(problem.format(count=len(clues), most=MOST_CLUES))
    return tuple(dict.fromkeys(clues))
