"""The cards of each edition."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from solver.errors import RuleError

_Low = Literal["espionne", "garde", "pretre", "baron", "servante"]
Card = Literal[_Low, "prince", "chancelier", "roi", "comtesse", "princesse"]
EditionName = Literal["classic", "zman"]
Chances = Mapping[Card, float]
"""The chance of each card of the edition, lowest card first."""
AIMED = ("garde", "pretre", "baron", "prince", "roi")
ME = "me"


def is_lawful(card: Card, kept: Card) -> bool:
    """The Comtesse rule."""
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


_ZMAN_COPIES: dict[Card, int] = dict(
    zip(get_args(Card), (2, 6, 2, 2, 2, 2, 2, 1, 1, 1), strict=True)
)
_CLASSIC_COPIES = {card: 5 if card == "garde" else copies for card, copies in _ZMAN_COPIES.items()}
del _CLASSIC_COPIES["espionne"], _CLASSIC_COPIES["chancelier"]
CLASSIC = Edition("classic", 1, _CLASSIC_COPIES, {2: 7, 3: 5, 4: 4}, discards_break_ties=True)
ZMAN = Edition("zman", 0, _ZMAN_COPIES, {2: 6, 3: 5, 4: 4, 5: 3, 6: 3}, discards_break_ties=False)
