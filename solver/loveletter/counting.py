"""The odds from my hand and the cards seen, with no history."""

from collections.abc import Iterable
from dataclasses import dataclass

from solver.errors import InputError
from solver.i18n import _
from solver.loveletter.advice import Play, best_plays
from solver.loveletter.cards import Chances, read_edition, rounded

OPPONENT = "opponent"


@dataclass(frozen=True)
class Odds:
    edition: str
    hand: tuple[str, ...]
    unseen: dict[str, int]
    opponent: Chances
    plays: tuple[Play, ...]
    warnings: tuple[str, ...]

    def as_json(self) -> dict[str, object]:
        return {
            "edition": self.edition,
            "hand": list(self.hand),
            "unseen": self.unseen,
            "opponent": rounded(self.opponent),
            "plays": [play.as_json() for play in self.plays],
        }


def odds(
    hand: str | Iterable[str], seen: str | Iterable[str] = "", *, edition: str = "classic"
) -> Odds:
    """The chance of each card in any one opponent's hand and, if I hold two cards, my plays."""
    rules = read_edition(edition)
    mine = rules.read_cards(hand)
    if len(mine) not in (1, 2):
        raise InputError(_("a hand has one or two cards, not {count}").format(count=len(mine)))
    unseen = rules.without([*mine, *rules.read_cards(seen)])
    if not (total := sum(unseen.values())):
        raise InputError(_("every card is seen: none is left for an opponent"))
    warnings = []
    if total == 1:
        warnings.append(_("only one card is unseen, yet one more should be set aside"))
    chances = {card: count / total for card, count in unseen.items()}
    plays = best_plays(rules, mine, {OPPONENT: chances})
    return Odds(rules.name, tuple(mine), unseen, chances, plays, tuple(warnings))
