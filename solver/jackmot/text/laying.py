"""The card that a player means by a word or a face, with whatever else he typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from solver.errors import IllegalMoveError, InputError, RuleError, excerpt
from solver.i18n import _, listed
from solver.jackmot.rules.box import DOT, Face, faces_of, fits, playable
from solver.jackmot.rules.game import Game
from solver.jackmot.rules.grid import Cell, Slot
from solver.jackmot.rules.moves import Lay
from solver.jackmot.search import turn
from solver.jackmot.search.judge import Judge
from solver.jackmot.search.threats import jackmot_fruit
from solver.jackmot.text.cards import LONGEST_FACE, closed_up, read_cell, read_face, read_laid_face
from solver.jackmot.text.placement import end_of
from solver.jackmot.text.record import spaced, written
from solver.jackmot.text.sentences import refusal
from solver.letters import fold, read_word
from solver.session.questions import DECLINE, Choice, QuestionError

_CELL = re.compile(r"(?<!\S)\(?(-?[0-9]{1,4} ?, ?-?[0-9]{1,4})\)?(?![^\s!])")
_CARD = re.compile(r"(?<!\S)(?:card|carte) ([0-9])(?![^\s!])", re.I)
_OVERRULE = re.compile(r"(?<!\S)([^\s:]*)!(?!\S)")
_MOST_CHOICES = 12


class Said(NamedTuple):
    """`card` is a number in my hand; 0 says that it is not from it, and None says nothing."""

    word: str = ""
    letters: str = ""
    label: str = ""
    cell: Cell | None = None
    card: int | None = None
    overruled: bool = False
    likelier: Literal["", "word", "face"] = ""  # if one short word was typed, which may be either


def without_cell(text: str) -> tuple[str, Cell | None]:
    found = _CELL.search(text)
    return (_CELL.sub(" ", text, 1), read_cell(found[1])) if found else (text, None)


def is_fruit(game: Game, token: str) -> bool:
    """Whether a bare word that could be a face is rather a fruit."""
    known = fold(token).lower() in {face.fruit for face in game.faces}
    return known or len(token) > LONGEST_FACE or not re.fullmatch(r"[A-Z.?_•·…]+", fold(token))


def read_said(game: Game, text: str, is_word: bool | None) -> Said:
    """`[WORD] [FACE] [FRUIT] [ROW,COLUMN] [card N] [!]`. A short word alone may be a face too."""
    text, cell = without_cell(text)
    card = _CARD.search(text)
    text, marks = _OVERRULE.subn(r"\1", _CARD.sub(" ", text, 1))
    head, *rest = closed_up(text).split() or [""]
    head, colon, label = head.partition(":")
    word = letters = ""
    if len(head) > LONGEST_FACE or is_word:
        word = read_word(head)
    else:
        letters = read_face(head.strip("/")).letters
        word = "" if is_word is False or DOT in letters else letters
    is_either = word == letters
    if word and rest and (":" in rest[0] or not is_fruit(game, rest[0])):
        face = read_face(rest[0].strip("/"))
        if ":" in rest[0] or re.search(face.letters, word):
            letters, label, rest, is_either = face.letters, face.label, rest[1:], False
    if rest[1:] or (rest and label):
        said = _("“{text}” is too much: type a word and a fruit, as in “maison kiwi”")
        raise InputError(said.format(text=excerpt(rest[-1])))
    number = int(card[1]) if card else None
    return Said(
        word,
        letters,
        label or spaced(rest),
        cell,
        number,
        bool(marks),
        "" if not is_either else "face" if cell or colon else "word",
    )


def line_of(lay: Lay, card: int | None) -> str:
    """What to type for this very move."""
    word = max(lay.words, key=len)
    head = "/lay" if DOT in word else f"/say {word}"
    face = f"{lay.face.letters}:{lay.face.label}"  # its colon tells it from a fruit
    more = [f"card {card}"] * (card is not None) + ["!"] * lay.overruled
    return spaced([head, face, written(lay.cell), *more])


def _cards_for(game: Game, said: Said, letters: str) -> list[tuple[int, Face]]:
    """The cards of my hand that have these letters, twins once; else a card from elsewhere."""
    typed = read_face(f"{letters}:{said.label}")
    held = [
        (number, typed._replace(letters=face.letters) if typed.fruit else face, face)
        for number, _side, face in playable(faces_of(game.hand), game.agreement.mode)
        if game.is_my_turn and said.card in (None, number)
        if face.letters == letters or (not said.letters and fits(face.letters, letters))
    ]
    held = [found for found in held if found[1] == found[2]] or held
    twins = {(game.hand[number - 1], face): number for number, face, _own in reversed(held)}
    return sorted((n, face) for (_card, face), n in twins.items()) or [(said.card or 0, typed)]


def _readings(game: Game, said: Said) -> list[Said]:
    if not said.likelier:
        return [said]
    face = [said._replace(word="")] * (len(said.letters) in game.agreement.sizes)
    word = [said._replace(letters="")]
    return face + word if said.likelier == "face" else word + face


def _meanings(game: Game, said: Said, slots: Sequence[Slot]) -> Iterator[tuple[int, Face]]:
    """Each card that may be meant."""
    if said.letters:
        read_laid_face(said.letters, game.agreement)
    for letters in [said.letters] if said.letters else turn.faces_in(said.word, slots):
        if len(letters) in game.agreement.sizes:
            yield from _cards_for(game, said, letters)


def _label(game: Game, lay: Lay) -> str:
    gaps = [gap for gap in game.table.slot_at(lay.cell) if lay.words[gap.way]]
    gap = max(gaps, key=lambda gap: len(lay.words[gap.way]))
    end = end_of(gap.before.letters or gap.after.letters, "after" if gap.before.cards else "before")
    label = _("{face} {end}, at {at}: {words}").format(
        face=lay.face, end=end, at=written(lay.cell), words=listed([*filter(None, lay.words)])
    )
    return f"{label} ({game.hand[lay.card - 1]})" if 0 < lay.card <= len(game.hand) else label


def _choices(game: Game, lays: Sequence[Lay]) -> list[Choice]:
    return [Choice(_label(game, lay), line_of(lay, lay.card or None)) for lay in lays]


def _refusal(judge: Judge, game: Game, said: Said) -> InputError:
    """Why it fits nowhere."""
    for _number, face in _meanings(game, said, [*game.table.slots.values()]):
        turn.meant_move(judge, face, said.cell, said.word)  # raises a more exact reason
    problem = _("no card makes {word} at an open end of this table")
    return IllegalMoveError(problem.format(word=said.word))


def _unlawful(judge: Judge, game: Game, said: Said, slots: Sequence[Slot]) -> list[Lay]:
    """Where it fits though the lexicon refuses it: for the table to decide."""
    found = []
    for number, face in _meanings(game, said, slots) if said.word or said.cell else ():
        for slot, read, letters in turn.attempts(slots, face, said.word):
            across, down = (gap.spelled(letters) * (gap.size > 1) for gap in read)
            if said.word and game.agreement.crossing == "one":
                across, down = (row * (row == said.word) for row in (across, down))
            lay = Lay(game.turn, face, slot[0].cell, (across, down), number, overruled=True)
            found.append((lay, read, letters))
    if not found:
        raise _refusal(judge, game, said)
    found.sort(key=lambda attempt: len(attempt[2]))
    lays = [*dict.fromkeys(lay for lay, *_read in found)]
    if not said.overruled:
        reason = refusal(turn.why_not(judge, *found[0][1:]))
        accept = _("Accept it: {placement}")
        choices = [
            Choice(accept.format(placement=choice.label), choice.line)
            for choice in _choices(game, lays[:_MOST_CHOICES])
        ]
        question = _("Not lawful: {reason}. Does the table accept it?").format(reason=reason)
        raise QuestionError(question, [*choices, Choice(_("Refuse it"), DECLINE)])
    return lays


def _lawful(judge: Judge, game: Game, said: Said, slots: Sequence[Slot]) -> list[Lay]:
    lays = []
    for number, face in dict.fromkeys(_meanings(game, said, slots)):
        for move in turn.lawful_moves(judge, slots, face, said.word):
            across, down = (spelled.letters if spelled else "" for spelled in move.words)
            lays.append(Lay(game.turn, face, move.slot[0].cell, (across, down), number))
    return lays


def _ask_for_fruit(game: Game, lay: Lay) -> None:
    """Of a card that was told without one, if a fruit would make a JackMot of it."""
    gaps = (gap for gap in game.table.slot_at(lay.cell) if lay.words[gap.way])
    labels = {face.fruit: face.label for face in game.faces}
    choices = []
    for fruit in dict.fromkeys(filter(None, map(jackmot_fruit, gaps))):
        fruity = replace(lay, face=Face(lay.face.letters, fruit, labels[fruit]))
        choices.append(Choice(labels[fruit], line_of(fruity, lay.card)))
    if choices:
        other = Choice(_("Another fruit"), f"{line_of(lay, lay.card)} !")
        raise QuestionError(_("Which fruit is it? A JackMot depends on it."), [*choices, other])


def meant_lay(judge: Judge, game: Game, said: Said) -> Lay:
    """Raises a question where there are several, or where the table must decide."""
    game.check_turn(game.turn)
    slots, readings = turn.candidate_slots(game.table, said.cell), _readings(game, said)
    found = [_lawful(judge, game, reading, slots) for reading in readings]
    mine = [[lay for lay in lays if lay.card] for lays in found]
    lays = next(filter(None, mine + found), None) or _unlawful(judge, game, readings[0], slots)
    lay, *others = lays
    if len(others) >= _MOST_CHOICES:
        slots = [game.table.slots[cell] for cell in sorted({lay.cell for lay in lays})]
        raise RuleError("several", face=said.word or said.letters, slots=slots)
    if others:
        raise QuestionError(_("Which card, and where?"), _choices(game, [lay, *others]))
    if game.is_my_turn and game.hand and not lay.card and said.card is None:
        anyway = Choice(_("Lay it, and leave my hand as it is"), line_of(lay, 0))
        question = _("It is your colour's turn, but {face} is not in your hand.")
        choices = [anyway, Choice(_("Do not lay it"), DECLINE)]
        raise QuestionError(question.format(face=lay.face.letters), choices)
    if not (lay.face.fruit or said.overruled):
        _ask_for_fruit(game, lay)
    return lay
