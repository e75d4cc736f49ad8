"""What each card does to the table, and what it tells me."""

from collections import Counter

from solver.errors import RuleError
from solver.loveletter.rules.cards import ME, Card
from solver.loveletter.rules.moves import Ending, Label, PlayCard
from solver.loveletter.rules.table import Table

_CHANCELIER_DRAWS = 2


class _Details:
    """What a play says of its effect. The effect takes out what it uses: nothing may be left."""

    def __init__(self, move: PlayCard) -> None:
        self.players = list(move.named)
        self.endings = dict(move.endings)
        self.cards = {label: list(cards) for label, cards in move.cards.items()}

    def take_card(self, *labels: Label) -> Card | None:
        """The next card under one of these labels."""
        for label in labels:
            if self.cards.get(label):
                return self.cards[label].pop(0)
        return None

    def take_endings(self, *endings: Ending) -> bool:
        """Whether the play gives any of these endings."""
        given = [ending for ending in endings if ending in self.endings]
        for ending in given:
            del self.endings[ending]
        return bool(given)

    def may_name(self, *players: str) -> None:
        self.players = [player for player in self.players if player not in players]

    @property
    def is_used_up(self) -> bool:
        return not (self.players or self.endings or any(self.cards.values()))


def _turn_up(table: Table, player: str, details: _Details) -> Card:
    """The player discards his hand. The log need not give the card if I know it."""
    card = details.take_card("shows") or table.belief.pinned(table.hands[player])
    if not card:
        raise RuleError("no_discard", name=player)
    details.may_name(player)
    table.discard(player, card)
    return card


def _garde(table: Table, _player: str, target: str, details: _Details) -> None:
    guess = details.take_card("shows")
    if not guess:
        raise RuleError("no_guess", name=target)
    if guess == "garde":
        raise RuleError("garde_named")
    details.may_name(target)
    hit = details.take_endings("hit", "out")
    if not hit and not details.take_endings("miss"):
        hit = table.belief.pinned(table.hands[target]) == guess
    if hit:
        table.discard(target, guess)
        if details.cards["shows"] == [guess]:  # “hit, Paul discards roi”
            details.take_card("shows")
    else:
        table.belief.restrict(table.hands[target], lambda held: held != guess)
        table.check("is_that_card", card=guess)


def _look(table: Table, player: str, details: _Details) -> None:
    """I see this player's card."""
    place = table.hands[player]
    card = details.take_card("sees", "shows") or table.belief.pinned(place)
    if not card:
        raise RuleError("no_sight")
    details.may_name(ME)
    table.see(place, card)


def _pretre(table: Table, player: str, target: str, details: _Details) -> None:
    if player == ME:
        _look(table, target, details)


def _baron(table: Table, player: str, target: str, details: _Details) -> None:
    if details.take_endings("tie"):
        table.belief.tie(table.hands[player], table.hands[target])
        table.check("not_equal")
        return
    loser = _baron_loser(player, target, details)
    winner = target if loser == player else player
    card = _turn_up(table, loser, details)
    values = table.edition.values
    table.belief.restrict(table.hands[winner], lambda held: values[held] > values[card])
    table.check("not_above", card=card)
    if loser == ME and details.cards.get("sees"):
        _look(table, winner, details)


def _baron_loser(player: str, target: str, details: _Details) -> str:
    """The play may say who is out, who wins, or both if they agree."""
    rivals: dict[str | None, str] = {player: target, target: player}
    losers = set()
    if "out" in details.endings:
        losers.add(details.endings["out"])
    if "wins" in details.endings:
        losers.add(rivals.get(details.endings["wins"]))
    if losers not in ({player}, {target}):
        raise RuleError("no_loser", name=target)
    details.take_endings("out", "wins")
    details.may_name(player, target)
    return player if player in losers else target


def _prince(table: Table, _player: str, target: str, details: _Details) -> None:
    if _turn_up(table, target, details) == "princesse":
        details.take_endings("out")
        return
    table.redraw(target)
    if target == ME and (drawn := details.take_card("draws")):
        table.draw(drawn)


def _roi(table: Table, player: str, target: str, details: _Details) -> None:
    table.hands[player], table.hands[target] = table.hands[target], table.hands[player]
    if ME in (player, target):
        _look(table, ME, details)


def _chancelier(table: Table, player: str, details: _Details) -> None:
    count = min(_CHANCELIER_DRAWS, len(table.deck))
    places = [table.hands[player], *table.deck[:count]]
    if player != ME:
        table.belief.shuffle(places)
    elif count:
        places = _my_chancelier(table, places, details)
    table.hands[player] = places[0]
    table.deck = [*table.deck[count:], *places[1:]]


def _my_chancelier(table: Table, places: list[int], details: _Details) -> list[int]:
    """The places of the card that I keep, then of those that go under the deck."""
    drawn = details.cards.pop("draws", [])
    under = details.cards.pop("under", [])
    kept = details.take_card("keeps")
    count = len(places) - 1
    # In « pioche roi baron, je garde roi », the verb « garde » has been read as a card.
    if len(drawn) == count + 2 and drawn[-2] == "garde":
        kept = drawn[-1]
        drawn = drawn[:-2]
    if len(drawn) != count:
        raise RuleError("no_draw", count=count, given=min(len(drawn), count))
    details.may_name(ME)
    held = dict(zip(places, [*table.my_cards, *drawn], strict=True))
    for place, card in held.items():
        table.see(place, card)
    placed = [kept, *under] if kept else under
    lacking = Counter(placed) - Counter(held.values())
    if lacking:
        raise RuleError("lacking", card=min(lacking))
    if len(under) != count:
        raise RuleError("no_burial", count=count, given=len(under))
    buried = []
    for card in under:
        place = next(place for place in held if held[place] == card)
        buried.append(place)
        del held[place]
    return [*held, *buried]


_AIMED = {"garde": _garde, "pretre": _pretre, "baron": _baron, "prince": _prince, "roi": _roi}


def _target(table: Table, player: str, card: Card, details: _Details) -> str | None:
    """The player aimed at. None if all the others are protected, and the card does nothing."""
    if not details.players:
        if table.targets(player):
            raise RuleError("no_target", card=card)
        return player if card == "prince" else None
    target = details.players.pop(0)
    table.check_is_in(target)
    if target == player and card != "prince":
        raise RuleError("own_target")
    if target in table.protected:
        raise RuleError("me_protected" if target == ME else "protected", name=target)
    return target


def play(table: Table, move: PlayCard) -> None:
    """A whole turn. After an error the table is of no further use."""
    player, card = move.player, move.card
    details = _Details(move)
    table.lay(player, card)
    if card in _AIMED:
        if target := _target(table, player, card, details):
            _AIMED[card](table, player, target, details)
    elif card == "servante":
        table.protected.add(player)
    elif card == "chancelier":
        _chancelier(table, player, details)
    elif card == "princesse":
        details.take_endings("out")
        _turn_up(table, player, details)
    if not details.is_used_up:
        raise RuleError("says_more", card=card)
    table.end_turn(player)
