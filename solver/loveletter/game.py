"""Follows a log, step by step and round by round, and says where things stand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from solver.errors import IllegalMoveError, InputError
from solver.i18n import N_, _, listed
from solver.loveletter import effects
from solver.loveletter.advice import Play, best_plays
from solver.loveletter.cards import CLASSIC, ME, Chances, read_edition, rounded
from solver.loveletter.ending import chance_to_win
from solver.loveletter.log import Word, meaning, read_details, read_players, read_words, steps
from solver.loveletter.scoring import Score, read_tokens, score_round
from solver.loveletter.table import Table

ASSUMPTION = N_(
    "Assumed: an opponent picks at random among the lawful cards, but never discards the "
    "Princesse by choice."
)
_NEXT = {
    "faceup": N_("Next: the three cards that lie face up, as in “faceup 1 2 5”."),
    "hand": N_("Next: the card that you hold, as in “hand baron”."),
    "start": N_("Next: the first play, or your draw if you start, as in “me draws garde”."),
    "draw": N_("Next: your draw, as in “me draws garde”."),
    "play": N_("Next to play: {names}."),
    "show": N_("The deck is empty. Next: the hands of {names}, as in “{first} shows roi”."),
    "round": N_("Next: “round”, to deal again."),
}


@dataclass(frozen=True)
class Seat:
    name: str
    out: bool
    protected: bool
    discards: tuple[str, ...]
    chances: Chances | None
    """For an opponent who is still in."""

    def as_json(self) -> dict[str, object]:
        chances = self.chances and rounded(self.chances)
        return {**vars(self), "discards": list(self.discards), "chances": chances}


@dataclass(frozen=True)
class Situation:
    edition: str
    round: int
    next: str | None
    """What the log needs: `faceup`, `hand`, `start`, `draw`, `play`, `show`, `round`, or None."""
    waiting_for: tuple[str, ...]
    hand: tuple[str, ...]
    deck: tuple[str | None, ...]
    """Top card first: None, or the card if I have seen it."""
    players: tuple[Seat, ...]
    plays: tuple[Play, ...]
    tokens: dict[str, int]
    tokens_to_win: int
    score: Score | None

    def prompt(self) -> str | None:
        """What to log next, unless it is my play or the game is over."""
        if self.next is None or self.plays:
            return None
        first = self.waiting_for[0] if self.waiting_for else ""
        return _(_NEXT[self.next]).format(names=listed(self.waiting_for), first=first)

    def as_json(self) -> dict[str, object]:
        return {
            **vars(self),
            **{key: list(getattr(self, key)) for key in ("waiting_for", "hand", "deck")},
            "players": [seat.as_json() for seat in self.players],
            "plays": [play.as_json() for play in self.plays],
            "score": self.score and self.score.as_json(),
            "assumption": "random_lawful_card",
        }


class Game:
    """A log, replayed. An error names its step, if `located`."""

    def __init__(self, log: str, edition: str | None, *, located: bool = True) -> None:
        self._imposed = read_edition(edition) if edition else None
        self.edition = self._imposed or CLASSIC
        self.table: Table | None = None
        self.tokens: dict[str, int] = {}
        self.round = 1
        for where, words in steps(log):
            try:
                self._step(words)
            except InputError as error:
                if not located:
                    raise
                message = _("{step}: {cause}").format(step=where, cause=error)
                raise type(error)(message) from None

    def _started(self) -> Table:
        if self.table is None:
            raise InputError(_("a log starts with the players, as in “players me Léa Paul”"))
        return self.table

    def _step(self, words: Sequence[str]) -> None:
        if meaning(words[0]) == "" and [meaning(word) for word in words[1:2]] == ["round"]:
            words = words[1:]  # “new round”
        kind, rest = meaning(words[0]), words[1:]
        if kind in ("edition", "players") and self.table:
            raise InputError(_("give the edition, then the players, once and at the start"))
        if kind == "edition":
            self.edition = read_edition(" ".join(rest))
            if self._imposed not in (None, self.edition):
                raise InputError(_("this is not the edition that was asked for"))
        elif kind == "players":
            self.table = Table(self.edition, read_players(self.edition, rest))
            self.tokens = dict.fromkeys(self.table.players, 0)
        elif kind == "tokens":
            if self.round > 1 or self._started().turn or any(self.tokens.values()):
                raise InputError(_("give the tokens once, before the first play"))
            named = [ME if meaning(word) == ME else word for word in rest]
            self.tokens = read_tokens(self.edition, list(self.tokens), named)
        elif kind == "round":
            self._next_round(self._started(), rest)
        else:
            table = self._started()
            read = read_words(self.edition, table.players, rest if kind == "faceup" else words)
            (_lay_face_up if kind == "faceup" else _act)(table, read)

    def _next_round(self, table: Table, words: Sequence[str]) -> None:
        if len(words) > 1 or not all(word.isdigit() for word in words):
            raise InputError(_("“round” stands alone, or with its number"))
        if table.turn is None:
            return  # the title of a round that has not begun
        if not (score := self._score(table, _chances(table))):
            raise IllegalMoveError(_("the round is not over, or a hand is still to be shown"))
        if score.game_winners:
            raise IllegalMoveError(_("the game is over"))
        self.table, self.tokens = Table(self.edition, table.players), score.tokens
        self.round += 1

    def _score(self, table: Table, chances: dict[str, Chances]) -> Score | None:
        if not table.is_over or (len(table.hands) > 1 and _unshown(chances)):
            return None
        hands = {player: max(hand, key=hand.__getitem__) for player, hand in chances.items()}
        return score_round(self.edition, hands, table.discards, self.tokens)

    def situation(self) -> Situation:
        table = self._started()
        chances = _chances(table)
        score = self._score(table, chances)
        plays: tuple[Play, ...] = ()
        if table.drawn is not None:
            targets = {player: chances[player] for player in table.targets(ME)}
            judge = None if table.deck else chance_to_win(table)
            plays = best_plays(self.edition, table.my_cards, targets, judge)
        seats = tuple(
            Seat(
                player,
                out=player not in table.hands,
                protected=player in table.protected,
                discards=tuple(table.discards[player]),
                chances=None if player == ME else chances.get(player),
            )
            for player in table.players
        )
        return Situation(
            self.edition.name,
            self.round,
            *_next(table, chances, score),
            hand=tuple(table.my_cards),
            deck=tuple(map(table.belief.pinned, table.deck)),
            players=seats,
            plays=plays,
            tokens=score.tokens if score else self.tokens,
            tokens_to_win=self.edition.tokens_to_win[len(seats)],
            score=score,
        )


def _chances(table: Table) -> dict[str, Chances]:
    return dict(zip(table.hands, table.belief.chances(list(table.hands.values())), strict=True))


def _unshown(chances: dict[str, Chances]) -> tuple[str, ...]:
    return tuple(player for player, hand in chances.items() if 1 not in hand.values())


def _next(
    table: Table, chances: dict[str, Chances], score: Score | None
) -> tuple[str | None, tuple[str, ...]]:
    """What the log needs next, and from whom."""
    if score:
        return None if score.game_winners else "round", ()
    if table.awaits_face_up:
        return "faceup", ()
    if table.awaits_my_card:
        return "hand", (ME,)
    if table.is_over:
        return "show", _unshown(chances)
    if table.turn is None:
        return "start", ()
    return "draw" if table.turn == ME and table.drawn is None else "play", (table.turn,)


def _lay_face_up(table: Table, words: Sequence[Word]) -> None:
    if not table.awaits_face_up or [kind for kind, _card in words] != ["card"] * 3:
        raise InputError(_("three cards lie face up, given once, and only with two players"))
    for place, (_kind, card) in zip(table.face_up, words, strict=True):
        table.see(place, card)


def _act(table: Table, words: Sequence[Word]) -> None:
    """`[PLAYER] hand|draws|shows CARD`, or `PLAYER CARD ...`. My play may follow my draw."""
    kinds = [kind for kind, _value in words]
    if kinds[:1] in (["hand"], ["draws"]):
        words, kinds = [("player", ME), *words], ["player", *kinds]
    if kinds[:2] == ["player", "card"]:
        effects.play(table, words[0][1], words[1][1], read_details(words[2:]))
    elif kinds[:3] in (["player", "draws", "card"], ["player", "hand", "card"]):
        if words[0][1] != ME:
            raise InputError(_("log only your own cards: an opponent's are hidden"))
        if kinds[1] == "hand" and not table.awaits_my_card:
            raise InputError(_("your hand is known already: log a draw as “me draws garde”"))
        table.draw(words[2][1])
        if rest := words[3:]:
            played = rest[1:] if rest[0] == words[0] else rest
            if kinds[1] == "hand" or [kind for kind, _value in played[:1]] != ["card"]:
                raise InputError(_("give one card here, and start a new step for the rest"))
            _act(table, [words[0], *played])
    elif kinds == ["player", "shows", "card"]:
        table.check_is_in(words[0][1])
        if not table.is_over:
            raise IllegalMoveError(_("hands are shown only when the round is over"))
        table.see(table.hands[words[0][1]], words[2][1])
    else:
        raise InputError(_("a play is a player, a card, then its effect: “Léa garde Paul roi”"))


def follow(log: str | Iterable[str], *, edition: str | None = None) -> Situation:
    """Where things stand after a log, given as text or as steps.

    The edition is the log's own, or else the one given here, or else classic.
    """
    return Game(log if isinstance(log, str) else "\n".join(log), edition).situation()
