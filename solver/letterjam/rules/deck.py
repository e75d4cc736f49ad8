"""The deck: how many cards of each letter there are, or are likely to be."""

from typing import Literal, NamedTuple

from solver.letters import ALPHABET

DeckName = Literal["default", "english", "custom"]

CARD = 100
"""Decks count in hundredths of a card, since an estimate has fractions."""

# The letters of everyday French words of 4 to 7 letters, scaled to 64 cards, a tenth at the least.
_FRENCH_FREQUENCIES = (
    *(536, 100, 232, 147, 1134, 105, 113, 71, 478, 25, 10, 249, 169),
    *(380, 355, 184, 24, 553, 578, 410, 321, 141, 10, 25, 22, 47),
)
# Those frequencies in whole cards, for when cards must be counted. It is not a published list.
_FRENCH_CARDS = (5, 1, 2, 2, 11, 1, 1, 1, 5, 0, 0, 3, 2, 4, 4, 2, 0, 6, 6, 4, 3, 1, 0, 0, 0, 0)
_ENGLISH_CARDS = (4, 2, 3, 3, 6, 2, 2, 3, 4, 0, 2, 3, 2, 3, 4, 2, 0, 4, 4, 4, 3, 0, 2, 0, 2, 0)
_DWINDLING = 4  # the least odds of a letter are its first ones, divided by this for each card seen


class Deck(NamedTuple):
    name: DeckName
    counts: tuple[int, ...]  # from A to Z

    @property
    def is_estimate(self) -> bool:
        return self.name == "default"

    @property
    def cards(self) -> str:
        return "".join(letter * count for letter, count in zip(ALPHABET, self.counts, strict=True))

    def copies(self, letter: str) -> int:
        return self.counts[ALPHABET.index(letter)]

    def too_few_of(self, letters: str) -> list[str]:
        """Which of these letters are there more often than in the deck. An estimate cannot tell."""
        if self.is_estimate:
            return []
        return [letter for letter in ALPHABET if letters.count(letter) > self.copies(letter)]

    def odds(self, letter: str, seen: int = 0) -> int:
        """The cards of this letter that are left once so many are seen.

        An estimate never runs out: the real deck may have more than we think.
        """
        if not self.is_estimate:
            return max(self.copies(letter) - seen, 0) * CARD
        whole = _FRENCH_FREQUENCIES[ALPHABET.index(letter)]
        if not seen:
            return whole
        at_least = max(whole // (_DWINDLING * seen), 1)
        return max(whole - seen * CARD, at_least)


NAMED = {"default": Deck("default", _FRENCH_CARDS), "english": Deck("english", _ENGLISH_CARDS)}
