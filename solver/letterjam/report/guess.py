"""What my card may be, and whether to move on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from solver.i18n import _, listed, ngettext, percent
from solver.letterjam.rules.deck import DeckName
from solver.letterjam.search.guess import Candidate, is_safe
from solver.shapes import HIDDEN, Result, in_json

_LIKELY = 0.5


@dataclass(frozen=True)
class Guess(Result):
    """The `letters` that fit every clue, likeliest first. There is always at least one.

    `safe` says whether the first is likely enough to move on to the next card.
    """

    clues: tuple[str, ...]
    letters: tuple[Candidate, ...]
    deck: DeckName
    warnings: Annotated[tuple[str, ...], HIDDEN]
    total: int  # letters that fit, even if the list is then cut short

    @property
    @in_json
    def safe(self) -> bool:
        """Whether to move on: one letter is very likely, and not through rare words alone."""
        return self.letters[0].is_safe

    def verdict(self) -> str:
        """Whether to move on, in a sentence of the current language."""
        best = self.letters[0]
        return verdict(best.letter, best.probability, best.is_usual, best.rests_on)


def verdict(letter: str, probability: float, is_usual: bool, names: Sequence[str]) -> str:
    """Whether to move on. `names` are the places or first names that give the letter."""
    if is_safe(probability, is_usual, names):
        template = _("Your letter is {letter} ({chance}): it is safe to move on.")
    elif probability > _LIKELY and not is_usual:
        template = _("Perhaps {letter}, but only through rare words: wait for another clue.")
    else:
        template = _("Perhaps {letter} ({chance}): wait for another clue if you can.")
    sentence = template.format(letter=letter, chance=percent(probability))
    if not names:
        return sentence
    caveat = ngettext(
        "That takes the clue for a name, {names}.",
        "That takes the clues for names, {names}: check that all are about this card.",
        len(names),
    )
    return f"{sentence} {caveat.format(names=listed(list(names)))}"
