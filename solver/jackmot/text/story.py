"""A followed game in sentences: what happened, and what is awaited."""

from collections.abc import Iterator, Sequence

from solver.i18n import _, listed, ngettext
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import Card, Colour
from solver.jackmot.rules.game import Game
from solver.jackmot.text.record import spaced, written
from solver.jackmot.text.sentences import COLOUR_NAMES, deed, result


def _name(colour: Colour) -> str:
    return _(COLOUR_NAMES[colour])


def _drawn(cards: Sequence[Card]) -> Iterator[str]:
    if cards:
        yield _("You draw {cards}.").format(cards=listed([*map(str, cards)]))


def _correction(game: Game, move: moves.Correction) -> str:
    match move:
        case moves.SetHand(cards):
            return _("Your hand: {cards}.").format(cards=spaced(cards) or "—")
        case moves.SetCard(cell, None):
            return _("{face} is taken off the table.").format(face=game.table.cells[cell])
        case moves.SetCard(cell, face):
            return _("The card at {at} is {face}.").format(at=written(cell), face=face)
        case moves.SetOwner(owner, cell, way):
            row = game.table.row_at(cell, way)
            said = _("{word} belongs to {colour}.") if owner else _("{word} has no owner.")
            return said.format(word=row and row.letters, colour=owner and _name(owner))
        case moves.SetTurn(colour):
            return _("It is {colour}'s turn.").format(colour=_name(colour))
        case moves.SetColour(colour):
            return _("You play {colour}.").format(colour=_name(colour))
    raise AssertionError(move)


def told(game: Game, move: moves.Move, following: Game) -> Iterator[str]:
    match move:
        case moves.Lay(colour, _face, _cell, words):
            made = zip(following.outcomes, words, strict=True)
            yield from (deed(colour, outcome, word) for outcome, word in made if word)
            if move.overruled:
                yield _("The table accepts it.")
            yield from _drawn(move.drawn)
        case moves.Pass(colour, discards, drawn):
            said = (
                _("{colour} discards {cards}, and passes.") if discards else _("{colour} passes.")
            )
            cards = [str(game.hand[number - 1]) for number in discards]
            yield said.format(colour=_name(colour), cards=listed(cards) if cards else "")
            yield from _drawn(drawn)
        case moves.First(face):
            yield _("{face} starts the table.").format(face=face)
        case moves.Draw(()):
            yield _("No card is left to draw: two passes in a row will end the game.")
        case moves.Draw(drawn):
            yield from _drawn(drawn)
        case moves.End():
            yield _("The markers are counted.")
        case moves.PlayOn():
            yield _("The game goes on.")
        case (
            moves.SetHand()
            | moves.SetCard()
            | moves.SetOwner()
            | moves.SetTurn()
            | moves.SetColour()
        ):
            yield _correction(game, move)


def ownerless(game: Game) -> list[str]:
    """The rows that a correction has left without the marker that they could have."""
    said = _("{word} has no owner: if it should, correct that.")
    rows = (row for row in game.table.suites if not row.owner)
    return [
        said.format(word=row.letters) for row in rows if row.jackmot or game.table.score.suites_left
    ]


def short_hand(game: Game) -> list[str]:
    """On my turn, if a draw was never told."""
    if not (game.is_my_turn and game.expects == "move" and game.hand and game.owed):
        return []
    said = ngettext(
        "Your hand lacks {count} card: add it with +.",
        "Your hand lacks {count} cards: add them with +.",
        game.owed,
    )
    return [said.format(count=game.owed)]


def prompt(game: Game) -> str:
    match game.expects:
        case "first":
            return _("Which card starts the table?")
        case "hand":
            return _("Which cards do you hold?")
        case "draw":
            return _("Which cards do you draw?") if game.owed > 1 else _("Which card do you draw?")
        case "over":
            return result(game.table.score)
    if game.is_my_turn:
        return _("Your turn ({colour}): which word do you make?").format(colour=_name(game.turn))
    return _("Which word does {colour} make?").format(colour=_name(game.turn))
