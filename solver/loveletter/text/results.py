"""What the library returns, with its sentences."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import cast

from solver.i18n import N_, _, listed, percent
from solver.loveletter.rules.cards import AIMED, ME, Card, Chances, EditionName
from solver.loveletter.rules.game import Game, Next
from solver.loveletter.rules.scoring import Outcome
from solver.loveletter.search.advice import Rating, best_plays
from solver.loveletter.search.ending import chance_to_win
from solver.loveletter.text import shapes
from solver.loveletter.text.names import card_name, player_name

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


@dataclass(frozen=True)
class Play(Rating):
    def effect(self) -> str:
        """What it does, in a few words."""
        if self.target == ME and self.kept == "princesse":
            said = _("forced, and you are out: all the others are protected")
        elif self.target == ME:
            said = _("discard your {kept} and draw")
        elif self.card in AIMED and self.target is None:
            said = _("no effect: all the others are protected")
        else:
            said = _(_EFFECTS[self.card])
        odds = {key: percent(chance) for key, chance in self.chances.items()}
        said = said.format(
            kept=card_name(self.kept), guess=card_name(self.guess or self.card), **odds
        )
        if self.wins_round is None:
            return said
        last = _("{effect}; wins the round: {chance}")
        return last.format(effect=said, chance=percent(self.wins_round))

    def as_json(self) -> shapes.PlayJson:
        known = {**vars(self), **self.chances}
        keys = (key for key in shapes.PlayJson.__annotations__ if key in known)
        return cast(shapes.PlayJson, shapes.plain({key: known[key] for key in keys}))


def as_plays(ratings: Iterable[Rating]) -> tuple[Play, ...]:
    return tuple(
        replace(Play(**vars(rating)), other_targets=as_plays(rating.other_targets))
        for rating in ratings
    )


@dataclass(frozen=True)
class Odds:
    edition: EditionName
    hand: tuple[Card, ...]
    unseen: dict[Card, int]
    opponent: Chances
    plays: tuple[Play, ...]
    warnings: tuple[str, ...]

    def as_json(self) -> shapes.OddsJson:
        told = {key: value for key, value in vars(self).items() if key != "warnings"}
        return cast(shapes.OddsJson, shapes.plain(told))


def _names(players: Iterable[str]) -> str:
    return listed([player_name(player) for player in players])


def tokens_sentence(tokens: Mapping[str, int], to_win: int) -> str:
    counts = ", ".join(f"{player_name(player)} {count}" for player, count in tokens.items())
    return _("Tokens ({goal} to win): {counts}.").format(goal=to_win, counts=counts)


@dataclass(frozen=True)
class Score(Outcome):
    def announcements(self) -> list[str]:
        card = card_name(self.card) if self.card else ""
        said = [_(_REASONS[self.reason]).format(names=_names(self.winners), card=card)]
        if spy := self.espionne:
            said.append(_("The Espionne's token goes to {name}.").format(name=player_name(spy)))
        said.append(tokens_sentence(self.tokens, self.tokens_to_win))
        if self.game_winners:
            said.append(_("Game won by {names}.").format(names=_names(self.game_winners)))
        return said

    def as_json(self) -> shapes.ScoreJson:
        return cast(shapes.ScoreJson, shapes.plain(vars(self)))


@dataclass(frozen=True)
class Seat:
    name: str
    out: bool
    protected: bool
    discards: tuple[Card, ...]
    chances: Chances | None  # for an opponent who is still in

    def as_json(self) -> shapes.SeatJson:
        return cast(shapes.SeatJson, shapes.plain(vars(self)))


@dataclass(frozen=True)
class Situation:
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
        first = self.waiting_for[0] if self.waiting_for else ""
        return _(_NEXT[self.next]).format(names=listed(self.waiting_for), first=first)

    def as_json(self) -> shapes.SituationJson:
        told = {**vars(self), "assumption": "random_lawful_card"}
        return cast(shapes.SituationJson, shapes.plain(told))


def situation(game: Game) -> Situation:
    bare = Situation(game.edition.name, game.round, *game.awaited)
    if not (table := game.table):
        return bare
    others = {player: hand for player, hand in game.chances.items() if player != ME}
    targets = {player: others[player] for player in table.targets(ME)}
    judge = None if table.deck or table.drawn is None else chance_to_win(table)
    seats = (
        Seat(name, name not in table.hands, name in table.protected, discards, others.get(name))
        for name, discards in table.discards.items()
    )
    return replace(
        bare,
        hand=tuple(table.my_cards),
        deck=tuple(map(table.belief.pinned, table.deck)),
        players=tuple(seats),
        plays=as_plays(best_plays(game.edition, table.my_cards, targets, judge)),
        tokens=(game.outcome or game).tokens,
        tokens_to_win=game.edition.tokens_to_win[len(table.players)],
        score=Score(**vars(game.outcome)) if game.outcome else None,
    )
