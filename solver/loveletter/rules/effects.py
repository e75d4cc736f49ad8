"""What each card does to the table, and what it tells me."""

from collections import Counter
from dataclasses import dataclass, field

from solver.errors import RuleError
from solver.loveletter.rules.cards import ME, Card
from solver.loveletter.rules.table import Table


@dataclass
class Details:
    """What a step says after its player and card. An effect takes out what it uses."""

    players: list[str] = field(default_factory=list)
    outcomes: dict[str, str | None] = field(default_factory=dict)
    """Each with the last player named before it, the target's first mention apart."""
    cards: dict[str, list[Card]] = field(default_factory=dict)
    """By the word that introduces them, which is `shows` if there is none."""

    def take(self, *labels: str) -> Card | None:
        """The next card under one of these labels."""
        return next((self.cards[label].pop(0) for label in labels if self.cards.get(label)), None)

    def says(self, *outcomes: str) -> bool:
        said = self.outcomes.keys() & outcomes
        for outcome in said:
            del self.outcomes[outcome]
        return bool(said)

    def may_name(self, *players: str) -> None:
        self.players = [player for player in self.players if player not in players]


def _turn_up(table: Table, player: str, said: Details) -> Card:
    """The player discards his hand. It goes without saying if I know it."""
    if not (card := said.take("shows") or table.belief.pinned(table.hands[player])):
        raise RuleError("no_discard", name=player)
    said.may_name(player)
    table.discard(player, card)
    return card


def _garde(table: Table, _player: str, target: str, said: Details) -> None:
    if not (guess := said.take("shows")):
        raise RuleError("no_guess", name=target)
    if guess == "garde":
        raise RuleError("garde_named")
    said.may_name(target)
    hit = said.says("hit", "out")
    if hit or (not said.says("miss") and table.belief.pinned(table.hands[target]) == guess):
        table.discard(target, guess)
        if said.cards["shows"] == [guess]:
            said.take("shows")
    else:
        table.belief.restrict(table.hands[target], guess.__ne__)
        table.check("is_that_card", card=guess)


def _look(table: Table, player: str, said: Details) -> None:
    """I see this player's card."""
    place = table.hands[player]
    if not (card := said.take("sees", "shows") or table.belief.pinned(place)):
        raise RuleError("no_sight")
    said.may_name(ME)
    table.see(place, card)


def _pretre(table: Table, player: str, target: str, said: Details) -> None:
    if player == ME:
        _look(table, target, said)


def _baron(table: Table, player: str, target: str, said: Details) -> None:
    rival = {player: target, target: player}
    if said.says("tie"):
        table.belief.tie(table.hands[player], table.hands[target])
        table.check("not_equal")
        return
    losers = {
        named if outcome == "out" else rival.get(named or "")
        for outcome, named in said.outcomes.items()
        if outcome in ("out", "wins")
    }
    if (loser := losers.pop() if len(losers) == 1 else None) is None or loser not in rival:
        raise RuleError("no_loser", name=target)
    said.says("out", "wins")
    said.may_name(player, target)
    card, values = _turn_up(table, loser, said), table.edition.values
    table.belief.restrict(table.hands[rival[loser]], lambda held: values[held] > values[card])
    table.check("not_above", card=card)
    if loser == ME and said.cards.get("sees"):
        _look(table, rival[ME], said)


def _prince(table: Table, _player: str, target: str, said: Details) -> None:
    if _turn_up(table, target, said) == "princesse":
        said.says("out")
        return
    table.redraw(target)
    if target == ME and (drawn := said.take("draws")):
        table.draw(drawn)


def _roi(table: Table, player: str, target: str, said: Details) -> None:
    table.hands[player], table.hands[target] = table.hands[target], table.hands[player]
    if ME in (player, target):
        _look(table, ME, said)


def _chancelier(table: Table, player: str, said: Details) -> None:
    count = min(2, len(table.deck))
    places = [table.hands[player], *table.deck[:count]]
    if player != ME:
        table.belief.shuffle(places)
    elif count:
        places = _my_chancelier(table, places, said)
    table.hands[player] = places[0]
    table.deck = [*table.deck[count:], *places[1:]]


def _my_chancelier(table: Table, places: list[int], said: Details) -> list[int]:
    """The places of the card that I keep, then of those that go under the deck."""
    drawn, under = said.cards.pop("draws", []), said.cards.pop("under", [])
    kept, count = said.take("keeps"), len(places) - 1
    if len(drawn) == count + 2 and drawn[-2] == "garde":  # « garde » is also “keeps”
        drawn, kept = drawn[:-2], drawn[-1]
    if len(drawn) != count:
        raise RuleError("no_draw", count=count, given=min(len(drawn), count))
    said.may_name(ME)
    held = dict(zip(places, [*table.my_cards, *drawn], strict=True))
    for place, card in held.items():
        table.see(place, card)
    if lacking := Counter([kept, *under] if kept else under) - Counter(held.values()):
        raise RuleError("lacking", card=min(lacking))
    if len(under) != count:
        raise RuleError("no_burial", count=count, given=len(under))
    buried = []
    for card in under:
        buried.append(place := next(place for place in held if held[place] == card))
        del held[place]
    return [*held, *buried]


_AIMED = {"garde": _garde, "pretre": _pretre, "baron": _baron, "prince": _prince, "roi": _roi}


def _target(table: Table, player: str, card: Card, said: Details) -> str | None:
    """None if the card is played for nothing, since all the others are protected."""
    if not said.players:
        if table.targets(player):
            raise RuleError("no_target", card=card)
        return player if card == "prince" else None
    target = said.players.pop(0)
    table.check_is_in(target)
    if target == player and card != "prince":
        raise RuleError("own_target")
    if target in table.protected:
        raise RuleError("me_protected" if target == ME else "protected", name=target)
    return target


def play(table: Table, player: str, card: Card, said: Details) -> None:
    """A whole turn. After an error the table is of no further use."""
    table.lay(player, card)
    if card in _AIMED:
        if target := _target(table, player, card, said):
            _AIMED[card](table, player, target, said)
    elif card == "servante":
        table.protected.add(player)
    elif card == "chancelier":
        _chancelier(table, player, said)
    elif card == "princesse":
        said.says("out")
        _turn_up(table, player, said)
    if said.players or said.outcomes or any(said.cards.values()):
        raise RuleError("says_more", card=card)
    table.end_turn(player)
