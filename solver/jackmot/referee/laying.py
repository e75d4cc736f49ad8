"""Settles which card is laid, and where; or puts the question to the table."""

from collections.abc import Sequence

from solver.audience import for_page
from solver.errors import IllegalMoveError, InputError, RuleError
from solver.i18n import _
from solver.jackmot.notation.refusals import refusal
from solver.jackmot.notation.typed import TypedLay
from solver.jackmot.report import questions
from solver.jackmot.rules import moves
from solver.jackmot.rules.game import Game
from solver.jackmot.rules.grid import Slot
from solver.jackmot.search import turn
from solver.jackmot.search.judge import Judge
from solver.jackmot.search.lays import (
    interpretations,
    jackmot_faces,
    lawful_lays,
    meant_cards,
    unlawful_lays,
)

_MOST_CHOICES = 12  # that a question offers


def _fits_nowhere(judge: Judge, game: Game, told: TypedLay) -> InputError:
    for _number, face in meant_cards(game, told, list(game.table.slots.values())):
        turn.meant_move(judge, face, told.cell, told.word)  # raises a more exact reason
    template = _("no card makes {word} at an open end of this table")
    return IllegalMoveError(template.format(word=told.word))


def _overruled(judge: Judge, game: Game, told: TypedLay, slots: Sequence[Slot]) -> list[moves.Lay]:
    """Where the card fits though the lexicon refuses it. The table must have accepted it."""
    found = unlawful_lays(game, told, slots)
    if not found:
        raise _fits_nowhere(judge, game, told)
    lays = list(dict.fromkeys(unlawful.lay for unlawful in found))
    if told.overruled:
        return lays
    reason = refusal(turn.why_not(judge, found[0].attempt))
    raise questions.overrule(game, lays[:_MOST_CHOICES], reason)


def _likeliest(judge: Judge, game: Game, told: TypedLay) -> list[moves.Lay]:
    """The lawful moves by a card of my hand; failing that, by any card; else unlawful ones."""
    slots = turn.candidate_slots(game.table, told.cell)
    meanings = interpretations(game, told)
    lawful = [lawful_lays(judge, game, meaning, slots) for meaning in meanings]
    from_my_hand = [[lay for lay in lays if lay.card] for lays in lawful]
    for lays in from_my_hand + lawful:
        if lays:
            return lays
    return _overruled(judge, game, meanings[0], slots)


def meant_lay(judge: Judge, game: Game, told: TypedLay) -> moves.Lay:
    """The move that is meant. Raises a question if there are several, or the table must decide."""
    game.check_turn(game.turn)
    lays = _likeliest(judge, game, told)
    if len(lays) > _MOST_CHOICES and not for_page():  # where the grid shows any number
        slots = [game.table.slots[cell] for cell in sorted({lay.cell for lay in lays})]
        raise RuleError("several", face=told.word or told.letters, slots=slots)
    if len(lays) > 1:
        raise questions.which_lay(game, lays)
    [lay] = lays
    if game.is_my_turn and game.hand and not lay.card and told.card is None:
        raise questions.not_in_hand(lay)
    if not (lay.face.fruit or told.overruled) and (faces := jackmot_faces(game, lay)):
        raise questions.which_fruit(lay, faces)
    return lay
