"""A followed game in sentences: what happened, and what is awaited."""

from collections.abc import Iterator, Sequence

from solver.errors import InputError
from solver.i18n import _, listed, ngettext
from solver.jackmot.notation.cards import spaced
from solver.jackmot.report.placement import end_of
from solver.jackmot.report.sentences import colour_name, deed, final_result
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import Card
from solver.jackmot.rules.game import Game
from solver.jackmot.rules.grid import cell_name


def _drawn(cards: Sequence[Card]) -> Iterator[str]:
    if cards:
        yield _("You draw {cards}.").format(cards=listed([str(card) for card in cards]))


def _correction(game: Game, move: moves.Correction) -> str:
    match move:
        case moves.SetHand(cards):
            return _("Your hand: {cards}.").format(cards=spaced(cards) or "—")
        case moves.SetCard(cell, None):
            return _("{face} is taken off the table.").format(face=game.table.cells[cell])
        case moves.SetCard(cell, face):
            return _("The card at {at} is {face}.").format(at=cell_name(cell), face=face)
        case moves.SetOwner(owner, cell, way):
            row = game.table.row_at(cell, way)
            word = row.letters if row else ""
            if owner is None:
                return _("{word} has no owner.").format(word=word)
            return _("{word} belongs to {colour}.").format(word=word, colour=colour_name(owner))
        case moves.SetTurn(colour):
            return _("It is {colour}'s turn.").format(colour=colour_name(colour))
        case moves.SetColour(colour):
            return _("You play {colour}.").format(colour=colour_name(colour))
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
            if discards:
                cards = listed([str(game.hand[number - 1]) for number in discards])
                template = _("{colour} discards {cards}, and passes.")
                yield template.format(colour=colour_name(colour), cards=cards)
            else:
                yield _("{colour} passes.").format(colour=colour_name(colour))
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


def lay_label(game: Game, lay: moves.Lay) -> str:
    """A move as a question offers it: “S after MAISON, at 1,4: MAISONS”."""
    gaps = [gap for gap in game.table.slot_at(lay.cell) if lay.words[gap.way]]
    gap = max(gaps, key=lambda gap: len(lay.words[gap.way]))
    if gap.before.cards:
        end = end_of(gap.before.letters, "after")
    else:
        end = end_of(gap.after.letters, "before")
    words = listed([word for word in lay.words if word])
    template = _("{face} {end}, at {at}: {words}")
    label = template.format(face=lay.face, end=end, at=cell_name(lay.cell), words=words)
    return f"{label} ({game.hand[lay.card - 1]})" if 1 <= lay.card <= len(game.hand) else label


def no_advice(reason: InputError) -> str:
    return _("No advice: {reason}.").format(reason=reason)


def longest_opening(word: str) -> str:
    template = _("Your longest word with the table's card is {word}: the longest plays white.")
    return template.format(word=word)


def ownerless(game: Game) -> list[str]:
    """A note for each row that a correction has left without the marker that it could have."""
    template = _("{word} has no owner: if it should, correct that.")
    return [
        template.format(word=row.letters)
        for row in game.table.suites
        if not row.owner and (row.jackmot or game.table.score.suites_left)
    ]


def short_hand(game: Game) -> list[str]:
    """A note on my turn, if a card that I drew was never typed."""
    if not (game.is_my_turn and game.expects == "move" and game.hand and game.owed):
        return []
    template = ngettext(
        "Your hand lacks {count} card: add it with +.",
        "Your hand lacks {count} cards: add them with +.",
        game.owed,
    )
    return [template.format(count=game.owed)]


def prompt(game: Game) -> str:
    match game.expects:
        case "first":
            return _("Which card starts the table?")
        case "hand":
            return _("Which cards do you hold?")
        case "draw":
            return _("Which cards do you draw?") if game.owed > 1 else _("Which card do you draw?")
        case "over":
            return final_result(game.table.score)
    if game.is_my_turn:
        return _("Your turn ({colour}): which word do you make?").format(
            colour=colour_name(game.turn)
        )
    return _("Which word does {colour} make?").format(colour=colour_name(game.turn))
