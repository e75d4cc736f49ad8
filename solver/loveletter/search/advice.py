"""What each lawful play does now, and which comes first."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from solver.loveletter.rules.cards import AIMED, ME, Card, Chances, Edition, is_lawful
from solver.shapes import HIDDEN, Rounded

ROUNDED = Rounded(6)
"""How JSON gives a chance."""
_RANKED_DECIMALS = 12  # chances that differ only by a rounding error rank as equal


@dataclass(frozen=True)
class Rating:
    card: Card
    kept: Card
    target: str | None = None
    guess: Card | None = None
    chances: Annotated[Mapping[str, float], HIDDEN] = field(default_factory=dict)
    """`chance` for a Garde or Prince; `win`, `tie`, `loss` for a Baron; `higher` for a Roi."""
    knock_out: Annotated[float, ROUNDED] = 0.0
    """The chance that an opponent goes out at once."""
    risk: Annotated[float, ROUNDED] = 0.0
    """The chance that I go out at once."""
    wins_round: Annotated[float | None, ROUNDED] = None
    """On the last turn of a round that is followed, the chance to win or share it."""
    other_targets: tuple[Self, ...] = ()


def _aimed(edition: Edition, play: Rating, hand: Chances) -> Iterator[Rating]:
    """The play with its chances against this hand: for a Garde, once for each guess."""
    values = edition.values
    mine = values[play.kept]
    lower = float(sum(chance for card, chance in hand.items() if values[card] < mine))
    higher = float(sum(chance for card, chance in hand.items() if values[card] > mine))
    if play.card == "garde":
        for guess, chance in reversed(list(hand.items())):
            if guess != "garde":
                yield replace(play, guess=guess, chances={"chance": chance}, knock_out=chance)
    elif play.card == "baron":
        chances = {"win": lower, "tie": hand[play.kept], "loss": higher}
        yield replace(play, chances=chances, knock_out=lower, risk=higher)
    elif play.card == "prince":
        yield replace(play, chances={"chance": hand["princesse"]}, knock_out=hand["princesse"])
    elif play.card == "roi":
        yield replace(play, chances={"higher": higher})
    else:
        yield play


def _options(edition: Edition, play: Rating, targets: Mapping[str, Chances]) -> list[Rating]:
    if play.card not in AIMED:
        return [play]
    # Among equals the first is advised: the hand of which least is known.
    options = [
        option
        for target in sorted(targets, key=lambda target: max(targets[target].values()))
        for option in _aimed(edition, replace(play, target=target), targets[target])
    ]
    if play.card == "prince":
        if play.kept != "princesse":
            options.append(replace(play, target=ME))
        elif not options:  # all the others are protected, so I must discard the Princesse
            options.append(replace(play, target=ME, risk=1.0))
    return options or [play]


def best_plays(
    edition: Edition,
    hand: Sequence[Card],
    targets: Mapping[str, Chances],
    wins_round: Callable[[Rating], float] | None = None,
) -> tuple[Rating, ...]:
    """One play for each lawful card but the Princesse, at its best target, best first."""

    def rank(play: Rating) -> tuple[float, ...]:
        return (
            -(play.wins_round or 0),
            round(play.risk - play.knock_out, _RANKED_DECIMALS),
            edition.values[play.card],
            -round(play.chances.get("higher", 0), _RANKED_DECIMALS),
        )

    if len(hand) < 2:
        return ()
    first, second = hand
    kept_beside = {first: second, second: first}  # one entry, if the two cards are alike
    plays = []
    for card, kept in kept_beside.items():
        if card == "princesse" or not is_lawful(card, kept):
            continue
        options = _options(edition, Rating(card, kept), targets)
        if wins_round:
            options = [replace(option, wins_round=wins_round(option)) for option in options]
        by_target: dict[str | None, Rating] = {}
        for option in sorted(options, key=rank):
            by_target.setdefault(option.target, option)
        best, *others = by_target.values()
        plays.append(replace(best, other_targets=tuple(others)))
    return tuple(sorted(plays, key=rank))
