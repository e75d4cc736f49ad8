"""What each lawful play does now, and which comes first."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from solver.i18n import N_, _, percent
from solver.loveletter.cards import (
    AIMED,
    BARON,
    CHANCELIER,
    COMTESSE,
    ESPIONNE,
    GARDE,
    ME,
    PRETRE,
    PRINCE,
    PRINCESSE,
    ROI,
    SERVANTE,
    Chances,
    Edition,
    card_name,
    is_lawful,
    rounded,
)

_EFFECTS = {
    ESPIONNE: N_("a token, if no one else still in has played one"),
    GARDE: N_("name {guess}: {chance}"),
    PRETRE: N_("see the hand"),
    BARON: N_("win {win}, tie {tie}, lose {loss}"),
    SERVANTE: N_("safe until your next turn"),
    PRINCE: N_("hits the Princesse: {chance}"),
    CHANCELIER: N_("draw up to two cards, and keep one card"),
    ROI: N_("swap your {kept} for a higher card: {higher}"),
    COMTESSE: N_("no effect"),
}


@dataclass(frozen=True)
class Play:
    card: str
    kept: str
    target: str | None = None
    guess: str | None = None
    chances: Chances = field(default_factory=dict)
    """`chance` for a Garde or Prince; `win`, `tie`, `loss` for a Baron; `higher` for a Roi."""
    knock_out: float = 0.0
    """The chance that an opponent goes out at once."""
    risk: float = 0.0
    """The chance that I do."""
    wins_round: float | None = None
    """On the last turn of a round that is followed, the chance to win or share it."""
    other_targets: tuple["Play", ...] = ()

    def effect(self) -> str:
        """What it does, in a few words."""
        if self.target == ME and self.kept == PRINCESSE:
            said = _("forced, and you are out: all the others are protected")
        elif self.target == ME:
            said = _("discard your {kept} and draw").format(kept=card_name(self.kept))
        elif self.card in AIMED and self.target is None:
            said = _("no effect: all the others are protected")
        else:
            said = _(_EFFECTS[self.card]).format(
                kept=card_name(self.kept),
                guess=card_name(self.guess or self.card),
                **{key: percent(chance) for key, chance in self.chances.items()},
            )
        if self.wins_round is None:
            return said
        return _("{effect}; wins the round: {chance}").format(
            effect=said, chance=percent(self.wins_round)
        )

    def as_json(self) -> dict[str, object]:
        return {
            "card": self.card,
            "guess": self.guess,
            "target": self.target,
            "kept": self.kept,
            **rounded({**self.chances, "knock_out": self.knock_out, "risk": self.risk}),
            "wins_round": None if self.wins_round is None else round(self.wins_round, 6),
            "other_targets": [play.as_json() for play in self.other_targets],
        }


def _aimed(edition: Edition, play: Play, hand: Chances) -> Iterator[Play]:
    """The play with its chances against this hand: for a Garde, once for each guess."""
    values, mine = edition.values, edition.values[play.kept]
    lower = float(sum(chance for card, chance in hand.items() if values[card] < mine))
    higher = float(sum(chance for card, chance in hand.items() if values[card] > mine))
    if play.card == GARDE:
        for guess, chance in reversed(list(hand.items())):
            if guess != GARDE:
                yield replace(play, guess=guess, chances={"chance": chance}, knock_out=chance)
    elif play.card == BARON:
        chances = {"win": lower, "tie": hand[play.kept], "loss": higher}
        yield replace(play, chances=chances, knock_out=lower, risk=higher)
    elif play.card == PRINCE:
        yield replace(play, chances={"chance": hand[PRINCESSE]}, knock_out=hand[PRINCESSE])
    else:
        yield replace(play, chances={"higher": higher} if play.card == ROI else {})


def _options(edition: Edition, play: Play, targets: Mapping[str, Chances]) -> list[Play]:
    if play.card not in AIMED:
        return [play]
    # Among equals the first is advised: the hand of which least is known.
    options = [
        option
        for target in sorted(targets, key=lambda target: max(targets[target].values()))
        for option in _aimed(edition, replace(play, target=target), targets[target])
    ]
    if play.card == PRINCE and not (options and play.kept == PRINCESSE):
        options.append(replace(play, target=ME, risk=float(play.kept == PRINCESSE)))
    return options or [play]


def best_plays(
    edition: Edition,
    hand: Sequence[str],
    targets: Mapping[str, Chances],
    wins_round: Callable[[Play], float] | None = None,
) -> tuple[Play, ...]:
    """One play for each lawful card but the Princesse, at its best target, best first."""

    def rank(play: Play) -> tuple[float, ...]:
        return (
            -(play.wins_round or 0),
            round(play.risk - play.knock_out, 12),
            edition.values[play.card],
            -round(play.chances.get("higher", 0), 12),
        )

    plays = []
    for card, kept in dict(zip(hand, reversed(hand), strict=True)).items():
        if len(hand) < 2 or card == PRINCESSE or not is_lawful(card, kept):
            continue
        options = _options(edition, Play(card, kept), targets)
        if wins_round:
            options = [replace(option, wins_round=wins_round(option)) for option in options]
        by_target: dict[str | None, Play] = {}
        for option in sorted(options, key=rank):
            by_target.setdefault(option.target, option)
        best, *others = by_target.values()
        plays.append(replace(best, other_targets=tuple(others)))
    return tuple(sorted(plays, key=rank))


def hand_note(hand: Sequence[str]) -> str | None:
    """Why one of my two cards is not among the plays."""
    if len(hand) < 2:
        return None
    if not (is_lawful(hand[0], hand[1]) and is_lawful(hand[1], hand[0])):
        return _("Beside the Roi or a Prince, the Comtesse must be played.")
    return _("Keep the Princesse: whoever discards it is out.") if PRINCESSE in hand else None
