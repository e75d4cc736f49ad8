"""What is lawful now in a followed game."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.letterjam.report.actions import label
from solver.letterjam.report.slips import shift_label
from solver.letterjam.rules.game import ME, Game
from solver.letterjam.search.slips import Slip
from solver.session.facts import Action, Fact


class Offer(NamedTuple):
    """An action before it is worded."""

    kind: str
    subject: str | int | None  # a stand, the number of one of my cards, or a shared card
    line: str
    needs: str | None = None


def _of_player(game: Game, who: str) -> Iterator[Offer]:
    if game.awaits == "clue" and game.may_give(who):
        yield Offer("clue", who, who, needs="word" if who == ME else "clue")
    if game.may_move_on(who):
        yield Offer("next", who, f"{who}>")
    if game.may_guess(who):
        needs = "letter" if who == ME else None
        yield Offer("right", who, f"{who}+", needs)
        yield Offer("wrong", who, f"{who}-", needs)
    if game.awaits == "clue" and who != ME:
        kind = "unsure" if who in game.informed else "knows"
        yield Offer(kind, who, f"/{kind} {who}")
    if game.has_ended:
        yield Offer("spell", who, f"{who}=", needs="word")
        yield Offer("miss", who, f"{who}=", needs="number")


def _of_my_cards(game: Game) -> Iterator[Offer]:
    for number, card in enumerate(game.mine[: game.players[ME].length], 1):
        yield Offer("set", number, f"{number}=", needs="letter")
        if card.letter:
            yield Offer("unset", number, f"{number}=?")


def _offers(game: Game) -> Iterator[Offer]:
    if not game.players:
        yield Offer("players", None, "players", needs="names")
        return
    if game.hidden:
        yield Offer("letters", None, "letters", needs="letters")
    for who in game.players:
        yield from _of_player(game, who)
    if game.awaits == "clue" and game.may_give(ME):
        yield Offer("advise", None, "/advise")
        for who in game.others:
            yield Offer("advise", who, f"/advise {who}")
    yield from _of_my_cards(game)
    if game.has_ended:
        for card in dict.fromkeys(game.free):
            yield Offer("take", card, f"taken {card}")
        return
    for stand in game.stands:
        yield Offer("letter", stand, f"{stand}=", needs="letter")
    yield Offer("word", None, "/word")
    yield Offer("end", None, "/end")


def _about(game: Game, offer: Offer) -> Fact:
    kind, card = offer.kind, offer.subject
    player = card if card in game.players else None
    if kind == "advise":
        return Fact(kind, player=ME, target=player, card=card)
    return Fact(kind, player=ME if isinstance(card, int) else player, card=card)


def lawful_actions(game: Game) -> Iterator[Action]:
    """An id is a kind, then a colon and its subject if it has one."""
    for offer in _offers(game):
        about = _about(game, offer)
        action_id = f"{offer.kind}:{offer.subject}" if offer.subject else offer.kind
        yield Action(action_id, label(game, about), offer.line, offer.needs, about)


def shifts(game: Game, slip: Slip) -> Iterator[Action]:
    """The ways to mend the card that I hold, by putting its last clues on the next one."""
    clues = game.mine[game.players[ME].place].clues
    for count in slip.shifts:
        about = Fact("shift", player=ME, target=count)
        yield Action(f"shift:{count}", shift_label(clues[-count:]), f"/shift {count}", about=about)
