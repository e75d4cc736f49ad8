"""A round as I see it: whose turn it is, who is in, and what is known of each card."""

from collections.abc import Sequence
from copy import copy

from solver.errors import RuleError
from solver.loveletter.rules.belief import Belief
from solver.loveletter.rules.cards import ME, Card, Edition, is_lawful

_FACE_UP_FOR_TWO = 3


def _likelihood(card: Card, kept: Card) -> int:
    """Our one assumption: the chance, in halves, that this card is played and not the other."""
    if not is_lawful(card, kept):
        return 0
    return 2 if kept == "princesse" or not is_lawful(kept, card) else 1


class Table:
    """The cards of a round. Each is known by its place, a number that the belief has odds for."""

    def __init__(self, edition: Edition, players: Sequence[str]) -> None:
        self.edition = edition
        self.players = players
        self.belief = Belief(edition)
        self._places = range(sum(edition.copies.values()))
        self.deck = list(self._places)  # top card first
        self.aside = self.deck.pop()
        face_up_count = _FACE_UP_FOR_TWO if len(players) == 2 else 0
        self.face_up = [self.deck.pop() for _card in range(face_up_count)]
        self.hands = {player: self.deck.pop() for player in players}  # of the players still in
        self.drawn: int | None = None  # my second card, between my draw and my play
        self.awaits_my_card = True  # at the deal, and after a Prince
        self.discards: dict[str, tuple[Card, ...]] = dict.fromkeys(players, ())
        self.protected: set[str] = set()
        self.turn: str | None = None  # None before the first play, since anyone may start

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and vars(self) == vars(other)

    def copy(self) -> "Table":
        twin = copy(self)
        twin.belief = copy(self.belief)
        twin.deck = self.deck.copy()
        twin.hands = self.hands.copy()
        twin.discards = self.discards.copy()
        twin.protected = self.protected.copy()
        return twin

    @property
    def is_over(self) -> bool:
        return len(self.hands) == 1 or (not self.deck and self.drawn is None)

    @property
    def my_cards(self) -> list[Card]:
        places = (place for place in (self.hands.get(ME), self.drawn) if place is not None)
        return [card for place in places if (card := self.belief.pinned(place))]

    @property
    def awaits_face_up(self) -> bool:
        return bool(self.face_up) and not self.belief.pinned(self.face_up[0])

    def targets(self, player: str) -> list[str]:
        return [other for other in self.hands if other != player and other not in self.protected]

    def check(self, code: str, **values: object) -> None:
        """Refuses with this code if no deal is left."""
        if not self.belief.is_possible():
            raise RuleError(code, **values)

    def _check_copies(self, card: Card, *places: int) -> None:
        """Refuses the card if all its copies have been seen at other places than these."""
        elsewhere = [self.belief.pinned(place) for place in self._places if place not in places]
        if elsewhere.count(card) >= self.edition.copies[card]:
            raise RuleError("too_many", card=card, count=self.edition.copies[card])

    def see(self, place: int, card: Card) -> None:
        self._check_copies(card, place)
        known = self.belief.pinned(place)
        self.belief.restrict(place, lambda held: held == card)
        self.check("is_another_card" if known else "not_that_card", card=card, known=known)

    def draw(self, card: Card) -> None:
        """My draw: the card that I lack, or else the start of my turn."""
        if self.awaits_my_card:
            self.see(self.hands[ME], card)
            self.awaits_my_card = False
            return
        self._check_turn(ME)
        if self.drawn is not None:
            raise RuleError("drawn_already")
        self.turn = ME
        self.drawn = self.deck.pop(0)
        self.protected.discard(ME)
        self.see(self.drawn, card)

    def _check_turn(self, player: str) -> None:
        if self.is_over:
            raise RuleError("round_over")
        if self.awaits_face_up:
            raise RuleError("face_up_first")
        if self.awaits_my_card:
            raise RuleError("hand_first")
        self.check_is_in(player)
        if self.turn not in (None, player):
            raise RuleError("my_turn" if self.turn == ME else "other_turn", name=self.turn)

    def check_is_in(self, player: str) -> None:
        if player not in self.hands:
            raise RuleError("me_out" if player == ME else "out", name=player)

    def lay_face_up(self, cards: Sequence[Card]) -> None:
        if not self.awaits_face_up or len(cards) > len(self.face_up):
            raise RuleError("not_face_up")
        for place, card in zip(self.face_up, cards, strict=False):
            self.see(place, card)
        if len(cards) < len(self.face_up):
            raise RuleError("no_face_up", given=len(cards))

    def lay(self, player: str, card: Card) -> None:
        """The player draws, unless it is I, and lays a card, whose effect is still to come."""
        self._check_turn(player)
        drawn = self._my_drawn_place(card) if player == ME else self.deck.pop(0)
        self._check_copies(card, self.hands[player], drawn)
        self.belief.play(self.hands[player], drawn, card, lambda kept: _likelihood(card, kept))
        self.check("not_played", name=player, card=card)
        self.drawn = None
        self.protected.discard(player)
        self.discards[player] += (card,)

    def _my_drawn_place(self, card: Card) -> int:
        if self.drawn is None:
            raise RuleError("draw_first")
        cards = self.my_cards
        if card not in cards:
            raise RuleError("not_held", card=card)
        cards.remove(card)
        if not is_lawful(card, cards[0]):
            raise RuleError("comtesse", card=card)
        return self.drawn

    def discard(self, player: str, card: Card) -> None:
        """The player shows his hand, and is out unless he is given another."""
        self.see(self.hands.pop(player), card)
        self.discards[player] += (card,)

    def redraw(self, player: str) -> None:
        """After a Prince, the player takes the top card, or else the one set aside."""
        place = self.deck.pop(0) if self.deck else self.aside
        hands = self.hands | {player: place}
        self.hands = {seat: hands[seat] for seat in self.players if seat in hands}
        self.awaits_my_card = player == ME

    def end_turn(self, player: str) -> None:
        next_seat = self.players.index(player) + 1
        in_turn = (*self.players[next_seat:], *self.players[:next_seat])
        self.turn = next(other for other in in_turn if other in self.hands)
