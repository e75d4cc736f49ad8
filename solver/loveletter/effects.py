"""What each card does to the table, and what it tells me."""

from collections import Counter

from solver.errors import AmbiguousError, IllegalMoveError, InputError
from solver.i18n import _
from solver.loveletter import cards
from solver.loveletter.cards import ME, glossed, player_name
from solver.loveletter.log import Details
from solver.loveletter.table import Table


def _missing(what: str, example: str, **names: str) -> InputError:
    shown = example.format(**{key: player_name(name) for key, name in names.items()})
    return InputError(_("{what}, as in “{example}”").format(what=what, example=shown))


def _shown_card(table: Table, player: str, said: Details) -> str:
    """The card that a player turns up. It goes without saying if I know it."""
    if card := said.take("shows") or table.belief.pinned(table.hands[player]):
        return card
    what = _("add the card that {name} turns up").format(name=player)
    raise _missing(what, _("… discards garde"))


def _garde(table: Table, _player: str, target: str, said: Details) -> None:
    if not (guess := said.take("shows")):
        raise _missing(_("add the card that is named"), _("… garde {name} roi, miss"), name=target)
    if guess == cards.GARDE:
        raise IllegalMoveError(_("a Garde cannot name the Garde"))
    said.may_name(target)
    hit = said.says("hit", "out")
    if hit or (not said.says("miss") and table.belief.pinned(table.hands[target]) == guess):
        table.discard(target, guess)
        if said.cards["shows"] == [guess]:
            said.take("shows")
    else:
        table.learn(target, guess.__ne__, _("that card is {card}").format(card=glossed(guess)))


def _look(table: Table, player: str, said: Details) -> None:
    """I see this player's card."""
    place = table.hands[player]
    if not (card := said.take("sees", "shows") or table.belief.pinned(place)):
        raise _missing(_("add the card that you see"), _("…, I see baron"))
    said.may_name(ME)
    table.see(place, card)


def _pretre(table: Table, player: str, target: str, said: Details) -> None:
    if player == ME:
        _look(table, target, said)


def _baron(table: Table, player: str, target: str, said: Details) -> None:
    rival = {player: target, target: player}
    if said.says("tie"):
        table.belief.tie(table.hands[player], table.hands[target])
        table.check(_("these two cards cannot be equal"))
        return
    losers = {
        named if outcome == "out" else rival.get(named or "")
        for outcome, named in said.outcomes.items()
        if outcome in ("out", "wins")
    }
    if (loser := losers.pop() if len(losers) == 1 else None) is None or loser not in rival:
        raise AmbiguousError(
            _("end with “tie”, or name the loser, as in “… baron {name}, {name} out garde”").format(
                name=player_name(target)
            )
        )
    said.says("out", "wins")
    said.may_name(player, target)
    table.discard(loser, card := _shown_card(table, loser, said))
    values = table.edition.values
    reason = _("the winner's card cannot be above {card}").format(card=glossed(card))
    table.learn(rival[loser], lambda held: values[held] > values[card], reason)
    if loser == ME and said.cards.get("sees"):
        _look(table, rival[ME], said)


def _prince(table: Table, _player: str, target: str, said: Details) -> None:
    said.may_name(target)
    table.discard(target, card := _shown_card(table, target, said))
    if card == cards.PRINCESSE:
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
    kept = said.take("keeps")
    if len(drawn) == len(places) + 1 and drawn[-2] == cards.GARDE:  # « garde » is also “keeps”
        drawn, kept = drawn[:-2], drawn[-1]
    if not len(drawn) == len(under) == len(places) - 1:
        two = len(places) == 3
        example = _("… draws roi baron, under baron garde") if two else _("… draws roi, under roi")
        raise _missing(_("add what you drew and put under the deck"), example)
    said.may_name(ME)
    held = dict(zip(places, [*table.my_cards, *drawn], strict=True))
    for place, card in held.items():
        table.see(place, card)
    order = [*([kept] if kept else []), *under]
    if lacking := Counter(order) - Counter(held.values()):
        raise IllegalMoveError(_("you lack a card: {card}").format(card=glossed(min(lacking))))
    buried = []
    for card in under:
        buried.append(place := next(place for place in held if held[place] == card))
        del held[place]
    return [*held, *buried]


_AIMED_EFFECTS = {
    cards.GARDE: _garde,
    cards.PRETRE: _pretre,
    cards.BARON: _baron,
    cards.PRINCE: _prince,
    cards.ROI: _roi,
}


def _target(table: Table, player: str, card: str, said: Details) -> str | None:
    """None if the card is played for nothing, since all the others are protected."""
    if not said.players:
        if table.targets(player):
            raise InputError(_("add the player at whom {card} is aimed").format(card=glossed(card)))
        return player if card == cards.PRINCE else None
    target = said.players.pop(0)
    table.check_is_in(target)
    if target == player and card != cards.PRINCE:
        raise IllegalMoveError(_("only a Prince can be aimed at its own player"))
    if target in table.protected:
        if target == ME:
            raise IllegalMoveError(_("you are protected by the Servante"))
        raise IllegalMoveError(_("{name} is protected by the Servante").format(name=target))
    return target


def play(table: Table, player: str, card: str, said: Details) -> None:
    """A whole turn. After an error the table is of no further use."""
    table.lay(player, card)
    if card in _AIMED_EFFECTS:
        if target := _target(table, player, card, said):
            _AIMED_EFFECTS[card](table, player, target, said)
    elif card == cards.SERVANTE:
        table.protected.add(player)
    elif card == cards.CHANCELIER:
        _chancelier(table, player, said)
    elif card == cards.PRINCESSE:
        said.may_name(player)
        said.says("out")
        table.discard(player, _shown_card(table, player, said))
    if not said.is_spent():
        raise InputError(
            _("this says more than {card} does here, or than you can see").format(
                card=glossed(card)
            )
        )
    table.end_turn(player)
