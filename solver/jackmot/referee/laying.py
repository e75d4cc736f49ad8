"""Settles which card is laid, and where; or puts the question to the table."""

from collections.abc import Sequence
from dataclasses import replace

from solver.errors import IllegalMoveError, InputError, RuleError
from solver.i18n import _
from solver.jackmot.notation.refusals import refusal
from solver.jackmot.notation.typed import TypedLay, line_of
from solver.jackmot.report import story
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
from solver.session.questions import DECLINE, Choice, QuestionError

_MOST_CHOICES = 12  # that a question offers


def _choice(game: Game, lay: moves.Lay) -> Choice:
    return Choice(story.lay_label(game, lay), line_of(lay, lay.card or None))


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
    choices = []
    for lay in lays[:_MOST_CHOICES]:
        choice = _choice(game, lay)
        label = _("Accept it: {placement}").format(placement=choice.label)
        choices.append(replace(choice, label=label))
    sentence = _("Not lawful: {reason}. Does the table accept it?").format(reason=reason)
    raise QuestionError(sentence, [*choices, Choice(_("Refuse it"), DECLINE)])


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


def _ask_for_fruit(game: Game, lay: moves.Lay) -> None:
    """Asks for the fruit of a card that was told without one, if a JackMot depends on it."""
    choices = [
        Choice(face.label, line_of(replace(lay, face=face), lay.card))
        for face in jackmot_faces(game, lay)
    ]
    if choices:
        other = Choice(_("Another fruit"), f"{line_of(lay, lay.card)} !")
        raise QuestionError(_("Which fruit is it? A JackMot depends on it."), [*choices, other])


def meant_lay(judge: Judge, game: Game, told: TypedLay) -> moves.Lay:
    """The move that is meant. Raises a question if there are several, or the table must decide."""
    game.check_turn(game.turn)
    lays = _likeliest(judge, game, told)
    if len(lays) > _MOST_CHOICES:
        slots = [game.table.slots[cell] for cell in sorted({lay.cell for lay in lays})]
        raise RuleError("several", face=told.word or told.letters, slots=slots)
    if len(lays) > 1:
        raise QuestionError(_("Which card, and where?"), [_choice(game, lay) for lay in lays])
    [lay] = lays
    if game.is_my_turn and game.hand and not lay.card and told.card is None:
        template = _("It is your colour's turn, but {face} is not in your hand.")
        choices = [
            Choice(_("Lay it, and leave my hand as it is"), line_of(lay, card=0)),
            Choice(_("Do not lay it"), DECLINE),
        ]
        raise QuestionError(template.format(face=lay.face.letters), choices)
    if not (lay.face.fruit or told.overruled):
        _ask_for_fruit(game, lay)
    return lay
