"""The cards of each edition."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from solver.errors import RuleError

Card = Literal[
    "espionne",
    "garde",
    "pretre",
    "baron",
    "servante",
    "prince",
    "chancelier",
    "roi",
    "comtesse",
    "princesse",
]
EditionName = Literal["classic", "zman"]
Chances = Mapping[Card, float]
"""The chance of each card of the edition, lowest card first."""
AIMED = ("garde", "pretre", "baron", "prince", "roi")
ME = "me"


def is_lawful(card: Card, kept: Card) -> bool:
    """Whether a card may be played: beside the Roi or a Prince, the Comtesse must be."""
    return not (kept == "comtesse" and card in ("prince", "roi"))


@dataclass(frozen=True)
class Edition:
    name: EditionName
    lowest_value: int
    copies: Mapping[Card, int]  # lowest card first
    tokens_to_win: Mapping[int, int]  # by number of players
    discards_break_ties: bool

    @cached_property
    def values(self) -> dict[Card, int]:
        return {card: value for value, card in enumerate(self.copies, self.lowest_value)}

    def without(self, cards: Iterable[Card]) -> dict[Card, int]:
        """How many of each card are left when these are taken out."""
        taken = Counter(cards)
        for card, count in taken.items():
            if count > self.copies[card]:
                raise RuleError("too_many", card=card, count=self.copies[card])
        return {card: copies - taken[card] for card, copies in self.copies.items()}


CLASSIC = Edition(
    name="classic",
    lowest_value=1,
    copies={
        "garde": 5,
        "pretre": 2,
        "baron": 2,
        "servante": 2,
        "prince": 2,
        "roi": 1,
        "comtesse": 1,
        "princesse": 1,
    },
    tokens_to_win={2: 7, 3: 5, 4: 4},
    discards_break_ties=True,
)
ZMAN = Edition(
    name="zman",
    lowest_value=0,
    copies={
        "espionne": 2,
        "garde": 6,
        "pretre": 2,
        "baron": 2,
        "servante": 2,
        "prince": 2,
        "chancelier": 2,
        "roi": 1,
        "comtesse": 1,
        "princesse": 1,
    },
    tokens_to_win={2: 6, 3: 5, 4: 4, 5: 3, 6: 3},
    discards_break_ties=False,
)
