"""The last turn of a round, when so few cards are hidden that every deal can be played out."""

from collections.abc import Callable

from solver.loveletter.rules.cards import ME, Card
from solver.loveletter.rules.scoring import showdown
from solver.loveletter.rules.table import Table
from solver.loveletter.search.advice import Rating


def _wins(table: Table, play: Rating, hands: dict[str, Card], aside: Card) -> bool:
    """Whether the play wins or shares the round in this deal. It changes `hands`."""
    values = table.edition.values
    target = play.target
    hands[ME] = play.kept
    discards = table.discards | {ME: (*table.discards[ME], play.card)}
    if target is None:
        pass
    elif play.card == "garde" and hands[target] == play.guess:
        del hands[target]
    elif play.card == "baron" and hands[target] != play.kept:
        del hands[min(ME, target, key=lambda player: values[hands[player]])]
    elif play.card == "prince":
        discards[target] = (*discards[target], hands[target])
        if hands.pop(target) != "princesse":
            hands[target] = aside
    elif play.card == "roi":
        hands[ME], hands[target] = hands[target], hands[ME]
    winners, _reason = showdown(table.edition, hands, discards)
    return ME in winners


def chance_to_win(table: Table) -> Callable[[Rating], float]:
    """Judges my plays once I have drawn the last card."""
    others = [player for player in table.hands if player != ME]
    deals = table.belief.deals([table.aside, *(table.hands[player] for player in others)])

    def chance(play: Rating) -> float:
        won = sum(
            weight
            for (aside, *cards), weight in deals.items()
            if _wins(table, play, dict(zip(others, cards, strict=True)), aside)
        )
        return won / deals.total()

    return chance
