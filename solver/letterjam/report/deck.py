"""Warnings about the deck."""

from solver.i18n import _
from solver.letterjam.rules.deck import Deck


def deck_warnings(deck: Deck, letters: str) -> tuple[str, ...]:
    """A warning for each letter of which there are more than the deck holds."""
    template = _("the deck has {most} × {letter}, and you gave {count}")
    return tuple(
        template.format(most=deck.copies(letter), letter=letter, count=letters.count(letter))
        for letter in deck.too_few_of(letters)
    )
