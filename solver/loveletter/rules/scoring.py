"""Who wins a round, and the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from solver.loveletter.rules.cards import Card, Edition, EditionName

Hands = Mapping[str, Card]
Discards = Mapping[str, Sequence[Card]]
Reason = Literal["last_player", "highest_card", "discards", "tie"]


@dataclass(frozen=True)
class Outcome:
    edition: EditionName
    winners: tuple[str, ...]
    reason: Reason
    card: Card | None  # the winning card, unless the winner was the last player
    espionne: str | None
    tokens: dict[str, int]  # this round's included
    tokens_to_win: int
    game_winners: tuple[str, ...]


def highest(figures: Mapping[str, int]) -> list[str]:
    best = max(figures.values())
    return [player for player, figure in figures.items() if figure == best]


def showdown(edition: Edition, hands: Hands, discards: Discards) -> tuple[list[str], Reason]:
    """The winners among the players still in, and the reason."""
    values = edition.values
    best = highest({player: values[card] for player, card in hands.items()})
    if len(best) == 1:
        return best, "highest_card" if len(hands) > 1 else "last_player"
    if edition.discards_break_ties:
        best = highest({player: sum(values[card] for card in discards[player]) for player in best})
    return best, "discards" if len(best) == 1 else "tie"


def outcome(edition: Edition, hands: Hands, discards: Discards, held: Mapping[str, int]) -> Outcome:
    """`hands` has the players still in, and `held` everyone's tokens before the round."""
    winners, reason = showdown(edition, hands, discards)
    spies = [player for player in hands if "espionne" in discards[player]]
    spy = spies[0] if len(spies) == 1 else None
    tokens = dict(held)
    for winner in winners:
        tokens[winner] += 1
    if spy:
        tokens[spy] += 1
    goal = edition.tokens_to_win[len(tokens)]
    return Outcome(
        edition=edition.name,
        winners=tuple(winners),
        reason=reason,
        card=None if reason == "last_player" else hands[winners[0]],
        espionne=spy,
        tokens=tokens,
        tokens_to_win=goal,
        game_winners=tuple(player for player, count in tokens.items() if count >= goal),
    )
