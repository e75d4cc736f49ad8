"""What the library returns, with its sentences."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple

from solver.i18n import N_, _, percent
from solver.loveletter.notation.names import card_name, listed_players, player_name
from solver.loveletter.notation.writing import written_name
from solver.loveletter.rules.cards import AIMED, ME, Card, Chances, EditionName
from solver.loveletter.rules.game import Game, Next
from solver.loveletter.rules.scoring import Outcome
from solver.loveletter.search.advice import ROUNDED, Rating
from solver.shapes import HIDDEN, INLINE, OPTIONAL, Named, Result, in_json

OPPONENT = "opponent"
_EFFECTS = {
    "espionne": N_("a token, if no one else still in has played one"),
    "garde": N_("name {guess}: {chance}"),
    "pretre": N_("see the hand"),
    "baron": N_("win {win}, tie {tie}, lose {loss}"),
    "servante": N_("safe until your next turn"),
    "prince": N_("hits the Princesse: {chance}"),
    "chancelier": N_("draw up to two cards, and keep one card"),
    "roi": N_("swap your {kept} for a higher card: {higher}"),
    "comtesse": N_("no effect"),
}
_REASONS = {
    "last_player": N_("Round won by {names}: all the others are out."),
    "highest_card": N_("Round won by {names}, with the highest card: {card}."),
    "discards": N_("Round won by {names}: a tie on {card}, and the higher discards."),
    "tie": N_("Round shared by {names}: a tie on {card}."),
}
_NEXT = {
    "players": N_("Next: the players in turn order, as in “players me Léa Paul”."),
    "faceup": N_("Next: the three cards that lie face up, as in “faceup 1 2 5”."),
    "hand": N_("Next: the card that you hold, as in “hand baron”."),
    "start": N_("Next: the first play, or your draw if you start, as in “me draws garde”."),
    "draw": N_("Next: your draw, as in “me draws garde”."),
    "play": N_("Next to play: {names}."),
    "show": N_("The deck is empty. Next: the hands of {names}, as in “{first} shows roi”."),
    "round": N_("Next: “round”, to deal again."),
}


class PlayChances(NamedTuple):
    """The chances of a play at an opponent. Each card has only those that concern it."""

    chance: Annotated[float | None, OPTIONAL, ROUNDED] = None
    win: Annotated[float | None, OPTIONAL, ROUNDED] = None
    tie: Annotated[float | None, OPTIONAL, ROUNDED] = None
    loss: Annotated[float | None, OPTIONAL, ROUNDED] = None
    higher: Annotated[float | None, OPTIONAL, ROUNDED] = None


@dataclass(frozen=True)
class Play(Rating, Result):
    """A card that you could play, with its target and its chances. `effect()` puts it in words."""

    def effect(self) -> str:
        """What it does, in a few words."""
        odds = {key: percent(chance) for key, chance in self.chances.items()}
        guess = card_name(self.guess) if self.guess else ""
        effect = self._template().format(kept=card_name(self.kept), guess=guess, **odds)
        if self.wins_round is None:
            return effect
        template = _("{effect}; wins the round: {chance}")
        return template.format(effect=effect, chance=percent(self.wins_round))

    def _template(self) -> str:
        if self.target == ME and self.kept == "princesse":
            return _("forced, and you are out: all the others are protected")
        if self.target == ME:
            return _("discard your {kept} and draw")
        if self.card in AIMED and self.target is None:
            return _("no effect: all the others are protected")
        return _(_EFFECTS[self.card])

    @in_json
    def _chances(self) -> Annotated[PlayChances, INLINE]:
        return PlayChances(**self.chances)


def as_plays(ratings: Iterable[Rating]) -> tuple[Play, ...]:
    return tuple(
        replace(Play(**vars(rating)), other_targets=as_plays(rating.other_targets))
        for rating in ratings
    )


@dataclass(frozen=True)
class Odds(Result):
    """The chance of each card for any one `opponent`, and your `plays`, best first."""

    edition: EditionName
    hand: tuple[Card, ...]
    unseen: dict[Card, int]
    opponent: Annotated[Chances, ROUNDED]
    plays: tuple[Play, ...]
    warnings: Annotated[tuple[str, ...], HIDDEN]


def tokens_sentence(tokens: Mapping[str, int], to_win: int) -> str:
    counts = ", ".join(f"{player_name(player)} {count}" for player, count in tokens.items())
    return _("Tokens ({goal} to win): {counts}.").format(goal=to_win, counts=counts)


@dataclass(frozen=True)
class Score(Outcome, Result):
    """Who wins a round and why, and the tokens that each player then has."""

    def announcements(self) -> list[str]:
        card = card_name(self.card) if self.card else ""
        sentences = [_(_REASONS[self.reason]).format(names=listed_players(self.winners), card=card)]
        if self.espionne:
            spy = player_name(self.espionne)
            sentences.append(_("The Espionne's token goes to {name}.").format(name=spy))
        sentences.append(tokens_sentence(self.tokens, self.tokens_to_win))
        if self.game_winners:
            sentences.append(
                _("Game won by {names}.").format(names=listed_players(self.game_winners))
            )
        return sentences


def score_before_prompt(score: Score) -> list[str]:
    """The announcements, but for the winners of the game: a session's prompt names them."""
    return score.announcements()[:-1] if score.game_winners else score.announcements()


@dataclass(frozen=True)
class Seat(Result):
    """One player in a round. Only an opponent who is still in has `chances` for his card."""

    name: str
    out: bool
    protected: bool
    discards: tuple[Card, ...]
    chances: Annotated[Chances | None, ROUNDED]  # for an opponent who is still in


@dataclass(frozen=True)
class Situation(Result):
    """Where a game stands after a log. `next` is the step that it needs, which `prompt()` words."""

    edition: EditionName
    round: int
    next: Next | None  # what the log needs
    waiting_for: tuple[str, ...]
    hand: tuple[Card, ...] = ()
    deck: tuple[Card | None, ...] = ()  # top card first: None, or the card if I have seen it
    players: tuple[Seat, ...] = ()
    plays: tuple[Play, ...] = ()
    tokens: dict[str, int] = field(default_factory=dict)
    tokens_to_win: int = 0
    score: Score | None = None

    def prompt(self) -> str | None:
        """What to log next, unless it is my play or the game is over."""
        if self.next is None or self.plays:
            return None
        first = written_name(self.waiting_for[0]) if self.waiting_for else ""
        return _(_NEXT[self.next]).format(names=listed_players(self.waiting_for), first=first)

    @in_json
    def _assumption(self) -> Annotated[Literal["random_lawful_card"], Named("assumption")]:
        return "random_lawful_card"


def starter_prompt(starter: str) -> str:
    if starter == ME:
        return _("You won the last round. Next: your draw, or the play of whoever starts.")
    template = _("{name} won the last round. Next: that player's play, unless another starts.")
    return template.format(name=starter)


def situation(game: Game, plays: Iterable[Rating]) -> Situation:
    """Where a game stands, with my plays as they were rated."""
    awaited = game.awaited
    bare = Situation(
        edition=game.edition.name, round=game.round, next=awaited.step, waiting_for=awaited.players
    )
    table = game.table
    if not table:
        return bare
    seats = tuple(
        Seat(
            name=name,
            out=name not in table.hands,
            protected=name in table.protected,
            discards=discards,
            chances=None if name == ME else game.chances.get(name),
        )
        for name, discards in table.discards.items()
    )
    return replace(
        bare,
        hand=tuple(table.my_cards),
        deck=tuple(table.belief.pinned(place) for place in table.deck),
        players=seats,
        plays=as_plays(plays),
        tokens=game.outcome.tokens if game.outcome else game.tokens,
        tokens_to_win=game.tokens_to_win,
        score=Score(**vars(game.outcome)) if game.outcome else None,
    )
