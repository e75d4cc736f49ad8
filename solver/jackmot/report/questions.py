"""The questions that the table must settle before a card is laid, and their choices."""

from collections.abc import Sequence
from dataclasses import replace

from solver.audience import for_page
from solver.errors import InputError
from solver.i18n import _, listed
from solver.jackmot.notation.typed import line_of
from solver.jackmot.report.faces import card_name, face_name
from solver.jackmot.report.placement import end_of
from solver.jackmot.rules.box import Face, spoken
from solver.jackmot.rules.game import Game
from solver.jackmot.rules.grid import cell_name
from solver.jackmot.rules.moves import Lay
from solver.session.facts import Fact
from solver.session.questions import DECLINE, Choice, QuestionError


def _about(kind: str, lay: Lay) -> Fact:
    return Fact(kind, lay.colour, card=lay.card or None, cell=lay.cell, word=lay.longer_word)


def _label(game: Game, lay: Lay) -> str:
    """A move as a question offers it: “S after MAISON, at 1,4: MAISONS”."""
    gaps = [gap for gap in game.table.slot_at(lay.cell) if lay.words[gap.way]]
    gap = max(gaps, key=lambda gap: len(lay.words[gap.way]))
    if gap.before.cards:
        end = end_of(gap.before.letters, "after")
    else:
        end = end_of(gap.after.letters, "before")
    words = listed([spoken(word) for word in lay.words if word])
    template = _("{face} {end}: {words}") if for_page() else _("{face} {end}, at {at}: {words}")
    label = template.format(face=face_name(lay.face), end=end, at=cell_name(lay.cell), words=words)
    if 1 <= lay.card <= len(game.hand):
        return f"{label} ({card_name(game.hand[lay.card - 1])})"
    return label


def _laying(label: str, lay: Lay) -> Choice:
    return Choice(label, line_of(lay, lay.card or None), _about("lay", lay))


def _declining(label: str) -> Choice:
    return Choice(label, DECLINE, Fact("decline"))


def which_lay(game: Game, lays: Sequence[Lay]) -> QuestionError:
    choices = [_laying(_label(game, lay), lay) for lay in lays]
    is_one_card = len({(lay.cell, lay.face, lay.card) for lay in lays}) == 1
    if is_one_card:
        sentence = _("Which of the two words was said? A marker depends on it.")
    else:
        sentence = _("Which card, and where?")
    return QuestionError(sentence, choices, about=Fact("which", game.turn))


def overrule(game: Game, lays: Sequence[Lay], reason: InputError) -> QuestionError:
    template = _("Accept it: {placement}")
    choices = [_laying(template.format(placement=_label(game, lay)), lay) for lay in lays]
    return QuestionError(
        _("Not lawful: {reason}. Does the table accept it?").format(reason=reason),
        [*choices, _declining(_("Refuse it"))],
        about=_about("overrule", lays[0]),
    )


def not_in_hand(lay: Lay) -> QuestionError:
    template = _("It is your colour's turn, but {face} is not in your hand.")
    choices = [
        Choice(_("Lay it, and leave my hand as it is"), line_of(lay, card=0), _about("lay", lay)),
        _declining(_("Do not lay it")),
    ]
    sentence = template.format(face=spoken(lay.face.letters))
    return QuestionError(sentence, choices, about=_about("not_in_hand", lay))


def which_fruit(lay: Lay, faces: Sequence[Face]) -> QuestionError:
    about = _about("fruit", lay)
    choices = [
        Choice(face.label, line_of(replace(lay, face=face), lay.card), about) for face in faces
    ]
    other = Choice(_("Another fruit"), f"{line_of(lay, lay.card)} !", about)
    sentence = _("Which fruit is it? A JackMot depends on it.")
    return QuestionError(sentence, [*choices, other], about=about)
