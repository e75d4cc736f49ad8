"""A round as I see it: whose turn it is, who is in, and what is known of each card."""

from collections.abc import Callable, Sequence

from solver.errors import IllegalMoveError, InputError
from solver.i18n import _
from solver.loveletter.belief import Belief
from solver.loveletter.cards import ME, PRINCESSE, Edition, glossed, is_lawful

_FACE_UP_FOR_TWO = 3


def _likelihood(card: str, kept: str) -> int:
    """Our one assumption: the chance, in halves, that this card is played and not the other."""
    if not is_lawful(card, kept):
        return 0
    return 2 if kept == PRINCESSE or not is_lawful(kept, card) else 1


class Table:
    """Hands, the deck and the cards set aside are places of the belief."""

    def __init__(self, edition: Edition, players: Sequence[str]) -> None:
        self.edition, self.players = edition, players
        self.belief = Belief(edition)
        self._places = range(sum(edition.copies.values()))
        self.deck = list(self._places)
        """Top card first."""
        self.aside = self.deck.pop()
        self.face_up = [self.deck.pop() for _card in range(_FACE_UP_FOR_TWO * (len(players) == 2))]
        self.hands = {player: self.deck.pop() for player in players}
        """Of the players still in."""
        self.drawn: int | None = None
        """My second card, between my draw and my play."""
        self.awaits_my_card = True
        """At the deal, and after a Prince."""
        self.discards: dict[str, list[str]] = {player: [] for player in players}
        self.protected: set[str] = set()
        self.turn: str | None = None
        """None before the first play, since anyone may start."""

    @property
    def is_over(self) -> bool:
        return len(self.hands) == 1 or (not self.deck and self.drawn is None)

    @property
    def my_cards(self) -> list[str]:
        places = (place for place in (self.hands.get(ME), self.drawn) if place is not None)
        return [card for place in places if (card := self.belief.pinned(place))]

    @property
    def awaits_face_up(self) -> bool:
        return bool(self.face_up) and not self.belief.pinned(self.face_up[0])

    def targets(self, player: str) -> list[str]:
        return [other for other in self.hands if other != player and other not in self.protected]

    def check(self, reason: str) -> None:
        if not self.belief.is_possible():
            raise InputError(_("no deal could produce this: {reason}").format(reason=reason))

    def _check_copies(self, card: str, *places: int) -> None:
        """That a copy of the card is left for one of these places."""
        elsewhere = [self.belief.pinned(place) for place in self._places if place not in places]
        if elsewhere.count(card) >= self.edition.copies[card]:
            raise self.edition.too_many(card)

    def see(self, place: int, card: str) -> None:
        self._check_copies(card, place)
        known = self.belief.pinned(place)
        self.belief.restrict(place, card.__eq__)
        reason = _("that card is {known}, not {card}") if known else _("that card cannot be {card}")
        self.check(reason.format(card=glossed(card), known=glossed(known or card)))

    def learn(self, player: str, fits: Callable[[str], bool], reason: str) -> None:
        self.belief.restrict(self.hands[player], fits)
        self.check(reason)

    def draw(self, card: str) -> None:
        """My draw: the card that I lack, or else the start of my turn."""
        if self.awaits_my_card:
            self.see(self.hands[ME], card)
            self.awaits_my_card = False
            return
        self._check_turn(ME)
        if self.drawn is not None:
            raise IllegalMoveError(_("you have drawn already: log your play"))
        self.turn, self.drawn = ME, self.deck.pop(0)
        self.protected.discard(ME)
        self.see(self.drawn, card)

    def _check_turn(self, player: str) -> None:
        if self.is_over:
            raise IllegalMoveError(_("the round is over"))
        if self.awaits_face_up:
            raise InputError(_("first log the three cards that lie face up: “faceup 1 2 5”"))
        if self.awaits_my_card:
            raise InputError(_("first log the card that you hold: “hand baron”"))
        self.check_is_in(player)
        if self.turn == ME != player:
            raise IllegalMoveError(_("it is your turn"))
        if self.turn not in (None, player):
            raise IllegalMoveError(_("it is {name}'s turn").format(name=self.turn))

    def check_is_in(self, player: str) -> None:
        if player not in self.hands:
            said = _("you are out of the round") if player == ME else _("{name} is out")
            raise IllegalMoveError(said.format(name=player))

    def lay(self, player: str, card: str) -> None:
        """The player draws, unless it is I, and lays a card, whose effect is still to come."""
        self._check_turn(player)
        drawn = self._my_drawn_place(card) if player == ME else self.deck.pop(0)
        self._check_copies(card, self.hands[player], drawn)
        self.belief.play(self.hands[player], drawn, card, lambda kept: _likelihood(card, kept))
        self.check(_("{name} cannot have played {card}").format(name=player, card=glossed(card)))
        self.drawn = None
        self.protected.discard(player)
        self.discards[player].append(card)

    def _my_drawn_place(self, card: str) -> int:
        if self.drawn is None:
            raise InputError(_("first log the card that you drew: “me draws baron”"))
        if card not in (cards := self.my_cards):
            raise IllegalMoveError(_("you hold no {card}").format(card=glossed(card)))
        cards.remove(card)
        if not is_lawful(card, cards[0]):
            raise IllegalMoveError(
                _("beside {card}, the Comtesse must be played").format(card=glossed(card))
            )
        return self.drawn

    def discard(self, player: str, card: str) -> None:
        """The player shows his hand, and is out unless he is given another."""
        self.see(self.hands.pop(player), card)
        self.discards[player].append(card)

    def redraw(self, player: str) -> None:
        hands = self.hands | {player: self.deck.pop(0) if self.deck else self.aside}
        self.hands = {seat: hands[seat] for seat in self.players if seat in hands}
        self.awaits_my_card = player == ME

    def end_turn(self, player: str) -> None:
        at = self.players.index(player) + 1
        self.turn = next(p for p in (*self.players[at:], *self.players[:at]) if p in self.hands)
