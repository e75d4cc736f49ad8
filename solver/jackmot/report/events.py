"""What happened in a followed game: who did it and where, and how it is told.

An event's cell is numbered as the table stands after its move.
"""

from collections.abc import Iterator, Sequence

from solver.audience import for_page
from solver.i18n import _, listed, ngettext
from solver.jackmot.report.faces import card_name, face_name
from solver.jackmot.report.sentences import colour_name, deed, seat_sentence
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import SUITE_CARDS, Card, spoken
from solver.jackmot.rules.game import Game
from solver.jackmot.rules.grid import FIRST_CELL, cell_name
from solver.jackmot.rules.markers import Score
from solver.jackmot.rules.table import suite_at
from solver.session.facts import Event, Fact
from solver.set_table import SetTable


def _drawn(game: Game, cards: Sequence[Card]) -> Iterator[Event]:
    if cards:
        sentence = _("You draw {cards}.").format(cards=listed([card_name(card) for card in cards]))
        yield Event(Fact("draw", game.agreement.colour), sentence)


def _laid(move: moves.Lay, following: Game) -> Iterator[Event]:
    about = Fact("lay", move.colour, card=move.card or None, cell=following.past.last)
    for outcome, word in zip(following.outcomes, move.words, strict=True):
        if word:
            yield Event(about._replace(word=word), deed(move.colour, outcome, word))
    if move.overruled:
        yield Event(about._replace(kind="overrule"), _("The table accepts it."))


def _passed(game: Game, move: moves.Pass) -> Event:
    cards = [card_name(game.hand[number - 1]) for number in move.discards]
    colour = colour_name(move.colour)
    if not cards:
        return Event(Fact("pass", move.colour), _("{colour} passes.").format(colour=colour))
    template = _("{colour} discards {cards}, and passes.")
    return Event(Fact("discard", move.colour), template.format(colour=colour, cards=listed(cards)))


def _card_set(game: Game, move: moves.SetCard) -> Event:
    cells = game.table.cells
    if move.face is None:
        sentence = _("{face} is taken off the table.").format(face=face_name(cells[move.cell]))
        return Event(Fact("remove", cell=move.cell), sentence)
    face = face_name(move.face)
    if not for_page():
        sentence = _("The card at {at} is {face}.").format(at=cell_name(move.cell), face=face)
    elif move.cell in cells:
        sentence = _("{old} becomes {face}.").format(old=face_name(cells[move.cell]), face=face)
    else:
        sentence = _("{face} is added to the table.").format(face=face)
    _table, cell = game.table.grown_to(move.cell)
    return Event(Fact("fix", cell=cell), sentence)


def _owner_set(game: Game, move: moves.SetOwner) -> Event:
    row = game.table.row_at(move.cell, move.way)
    word = row.letters if row else ""
    if move.owner is None:
        sentence = _("{word} has no owner.").format(word=spoken(word))
    else:
        template = _("{word} belongs to {colour}.")
        sentence = template.format(word=spoken(word), colour=colour_name(move.owner))
    return Event(Fact("owner", move.owner, cell=move.cell, word=word), sentence)


def _taken_back(game: Game, following: Game) -> Iterator[Event]:
    if cell := game.past.last:
        yield _card_set(game, moves.SetCard(cell, None))
    yield from events(game, moves.SetTurn(following.turn), following)
    if following.hand != game.hand:
        yield from events(game, moves.SetHand(following.hand), following)


def _table_sentence(count: int, score: Score) -> str:
    template = ngettext(
        "The table is set: {count} card; White {white}, Black {black}.",
        "The table is set: {count} cards; White {white}, Black {black}.",
        count,
    )
    return template.format(count=count, white=score.white, black=score.black)


def _table_set(game: Game, parts: Sequence[moves.Part], following: Game) -> Iterator[Event]:
    table = following.table
    yield Event(Fact("table"), _table_sentence(len(table.cells), table.score))
    for part in parts:
        match part:
            case moves.SetTurn() | moves.SetSeat() | moves.SetColour() | moves.SetHand():
                yield from events(game, part, following)
            case moves.SetPile(has_cards=False):
                yield from events(game, moves.Draw(()), following)
            case moves.SetOwner(owner, cell, way) if owner and not for_page():
                if suite_at(table, following.past.renumbered(cell, game.past), way) is None:
                    template = _("No marker goes at {at}, where no row has {least} cards.")
                    sentence = template.format(at=cell_name(cell), least=SUITE_CARDS)
                    yield Event(Fact("no_suite"), sentence)


def events(game: Game, move: moves.Move, following: Game) -> Iterator[Event]:
    match move:
        case moves.Lay():
            yield from _laid(move, following)
            yield from _drawn(game, move.drawn)
        case moves.Pass():
            yield _passed(game, move)
            yield from _drawn(game, move.drawn)
        case moves.First(face):
            sentence = _("{face} starts the table.").format(face=face_name(face))
            yield Event(Fact("first", cell=FIRST_CELL), sentence)
        case moves.Draw(()):
            sentence = _("No card is left to draw: two passes in a row will end the game.")
            yield Event(Fact("pile_out"), sentence)
        case moves.Draw(drawn):
            yield from _drawn(game, drawn)
        case moves.End():
            yield Event(Fact("end"), _("The markers are counted."))
        case moves.PlayOn():
            yield Event(Fact("continue"), _("The game goes on."))
        case moves.SetHand(cards):
            names = (", " if for_page() else " ").join(map(card_name, cards))
            sentence = _("Your hand: {cards}.").format(cards=names or "—")
            yield Event(Fact("hand", game.agreement.colour), sentence)
        case moves.SetCard():
            yield _card_set(game, move)
        case moves.TakeBack():
            yield from _taken_back(game, following)
        case SetTable(parts):
            yield from _table_set(game, parts, following)
        case moves.SetSeat(seat):
            yield Event(Fact("seat", seat), seat_sentence(seat))
        case moves.SetOwner():
            yield _owner_set(game, move)
        case moves.SetTurn(colour):
            sentence = _("It is {colour}'s turn.").format(colour=colour_name(colour))
            yield Event(Fact("turn", colour), sentence)
        case moves.SetColour(colour):
            sentence = _("You play {colour}.").format(colour=colour_name(colour))
            yield Event(Fact("me", colour), sentence)
