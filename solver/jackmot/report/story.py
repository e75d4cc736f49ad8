"""A followed game in sentences: what is worth knowing now, and what is awaited."""

from solver.errors import InputError
from solver.i18n import _, ngettext
from solver.jackmot.report.faces import card_name
from solver.jackmot.report.results import Advice, discard_advice
from solver.jackmot.report.sentences import colour_name, final_result
from solver.jackmot.rules.box import spoken
from solver.jackmot.rules.game import Game
from solver.jackmot.rules.grid import Row


def without_placement(game: Game, advice: Advice) -> list[str]:
    names = [card_name(game.hand[discard.card - 1]) for discard in advice.discards]
    return discard_advice(advice, names)


def no_advice(reason: InputError) -> str:
    return _("No advice: {reason}.").format(reason=reason)


def longest_opening(word: str) -> str:
    template = _("Your longest word with the table's card is {word}: the longest plays white.")
    return template.format(word=word)


def no_owner(row: Row) -> str:
    return _("{word} has no owner: if it should, correct that.").format(word=spoken(row.letters))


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
    if game.is_partners_turn:
        return _("Which word does your partner make?")
    return _("Which word does {colour} make?").format(colour=colour_name(game.turn))
