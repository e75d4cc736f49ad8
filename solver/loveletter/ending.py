"""The last turn of a round, when so few cards are hidden that every deal can be played out."""

from collections.abc import Callable

from solver.loveletter.advice import Play
from solver.loveletter.cards import BARON, GARDE, ME, PRINCE, PRINCESSE, ROI
from solver.loveletter.scoring import showdown
from solver.loveletter.table import Table


def _wins(table: Table, play: Play, hands: dict[str, str], aside: str) -> bool:
    values, target = table.edition.values, play.target
    hands[ME] = play.kept
    discards = table.discards | {ME: [*table.discards[ME], play.card]}
    if target is None:
        pass
    elif play.card == GARDE and hands[target] == play.guess:
        del hands[target]
    elif play.card == BARON and hands[target] != play.kept:
        del hands[min(ME, target, key=lambda player: values[hands[player]])]
    elif play.card == PRINCE:
        discards[target] = [*discards[target], hands[target]]
        if hands.pop(target) != PRINCESSE:
            hands[target] = aside
    elif play.card == ROI:
        hands[ME], hands[target] = hands[target], hands[ME]
    return ME in showdown(table.edition, hands, discards)[0]


def chance_to_win(table: Table) -> Callable[[Play], float]:
    """Judges my plays once I have drawn the last card."""
    others = [player for player in table.hands if player != ME]
    deals = table.belief.deals([table.aside, *(table.hands[player] for player in others)])

    def chance(play: Play) -> float:
        won = sum(
            weight
            for (aside, *cards), weight in deals.items()
            if _wins(table, play, dict(zip(others, cards, strict=True)), aside)
        )
        return won / deals.total()

    return chance
