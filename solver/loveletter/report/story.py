"""The moves of a log as sentences, with what each has led to."""

from collections.abc import Iterable, Iterator

from solver.i18n import _, listed
from solver.loveletter.notation.names import card_name, edition_name, listed_players
from solver.loveletter.report.labels import play_label, start_label
from solver.loveletter.report.results import tokens_sentence
from solver.loveletter.rules import moves
from solver.loveletter.rules.cards import ME, Card
from solver.loveletter.rules.table import Table
from solver.loveletter.rules.transitions import Event
from solver.session.facts import Event as Told
from solver.session.facts import Fact


def told(events: Iterable[Event]) -> str:
    """What a line of the log did."""
    clauses = (clause for event in events for clause in (*_clauses(event), *_sights(event)))
    return _sentences(clauses)


def happenings(event: Event) -> Iterator[Told]:
    """What the whole table has seen, and then what only I have."""
    yield Told(_about(event), _sentences(_clauses(event)))
    if seen := _sentences(_sights(event)):
        yield Told(Fact("sight", ME), seen)


def _sentences(clauses: Iterable[str]) -> str:
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def _about(event: Event) -> Fact:
    """The codes are those of the actions."""
    match event.move:
        case moves.ChooseEdition():
            return Fact("edition")
        case moves.SeatPlayers():
            return Fact("players")
        case moves.GiveTokens():
            return Fact("tokens")
        case moves.DealAgain():
            return Fact("round")
        case moves.LayFaceUp():
            return Fact("faceup")
        case moves.Hold(card) | moves.Draw(card):
            return Fact("hand" if event.before.started.awaits_my_card else "draw", ME, card=card)
        case moves.ShowHand(player, card):
            return Fact("show", player, card=card)
        case moves.PlayCard() as play:
            return Fact("play", play.player, play.target, card=play.card)


def _clauses(event: Event) -> Iterator[str]:
    """Sentences that still lack their capital and their full stop."""
    before, move, after = event
    match move:
        case moves.ChooseEdition(edition):
            yield _("edition {edition}").format(edition=edition_name(edition.name))
        case moves.SeatPlayers(players):
            yield _("Players: {names}").format(names=listed_players(players))
        case moves.GiveTokens(tokens):
            yield tokens_sentence(tokens, after.tokens_to_win).removesuffix(".")
        case moves.DealAgain():
            yield _("Round {round}").format(round=after.round)
        case moves.LayFaceUp(cards):
            yield _("Face up: {cards}").format(cards=listed([card_name(card) for card in cards]))
        case moves.Hold(card) | moves.Draw(card):
            yield start_label("hand" if before.started.awaits_my_card else "draw", ME, card)
        case moves.ShowHand(player, card):
            yield _shown(player, card)
        case moves.PlayCard():
            yield _played(before.started, move, after.started)
            yield from _losses(before.started, move, after.started)


def _shown(player: str, card: Card) -> str:
    return start_label("hand" if player == ME else "show", player, card)


def _played(before: Table, play: moves.PlayCard, after: Table) -> str:
    clause = play_label(play)
    if not play.target:
        return clause
    nobody_is_out = before.hands.keys() == after.hands.keys()
    if play.guess:
        template = _("{play}: {card} is a miss") if nobody_is_out else _("{play}: a hit")
        return template.format(play=clause, card=card_name(play.guess))
    if play.card == "baron" and nobody_is_out:
        return _("{play}: a tie").format(play=clause)
    return clause


def _losses(before: Table, play: moves.PlayCard, after: Table) -> Iterator[str]:
    """The cards that a play has turned up, and the players whom it has put out."""
    for name, discards in after.discards.items():
        turned_up = discards[len(before.discards[name]) :]
        if name == play.player:
            turned_up = turned_up[1:]  # the first is the card that was played
        for card in turned_up:
            template = _("I discard {card}") if name == ME else _("{name} discards {card}")
            yield template.format(name=name, card=card_name(card))
        if name in before.hands and name not in after.hands:
            yield _("I am out") if name == ME else _("{name} is out").format(name=name)


def _sights(event: Event) -> Iterator[str]:
    """The card that my Prêtre has seen, or the new card in my hand."""
    if not isinstance(play := event.move, moves.PlayCard):
        return
    before, after = event.before.started, event.after.started
    if play.target and play.player == ME and play.card == "pretre":
        if seen := after.belief.pinned(after.hands[play.target]):
            yield _shown(play.target, seen)
    elif after.my_cards and after.hands[ME] not in (before.hands[ME], before.drawn):
        yield _shown(ME, after.my_cards[0])
