"""The one move that a player means by a face, and maybe a cell or a word."""

from collections.abc import Iterable, Iterator

from solver.errors import RuleError
from solver.jackmot.rules.box import Face, fits
from solver.jackmot.rules.grid import ACROSS, Cell, Gap, Slot
from solver.jackmot.search.judge import Judge, Move, question


def _said(slot: Slot, gap: Gap, face: Face, word: str) -> Slot:
    """The slot with a row's dots filled as in the word that was said."""
    before = gap.before._replace(letters=word[: len(gap.before.letters)])
    after = gap.after._replace(letters=word[len(before.letters) + len(face.letters) :])
    filled = gap._replace(before=before, after=after)
    return (slot[0], filled) if gap.way else (filled, slot[1])


def _attempts(slots: Iterable[Slot], face: Face, word: str) -> Iterator[tuple[Slot, Slot, str]]:
    """Each slot where the word fits, if one was said; then the slot and the face as they read."""
    for slot in slots:
        if not word:
            yield slot, slot, face.letters
        for gap in slot if word else ():
            if gap.size > 1 and fits(gap.spelled(face.letters), word):
                letters = word[len(gap.before.letters) :][: len(face.letters)]
                yield slot, _said(slot, gap, face, word), letters


def _why_not(judge: Judge, slot: Slot, letters: str) -> RuleError:
    rows = [gap.spelled(letters) for gap in slot if gap.size > 1]
    words = judge.speller.answers(rows)
    if faults := [row for row in rows if row not in words]:
        return RuleError("misspelt", rows=faults, spelling=judge.agreement.spelling)
    return RuleError("tied_dot", across=rows[0], down=rows[1])


def meant_move(judge: Judge, face: Face, cell: Cell | None, word: str) -> Move:
    table = judge.table
    slots = [table.open_slot(cell)] if cell else list(table.open_slots.values())
    if not cell and len(table.cells) == 1:  # across and down mirror each other
        slots = [slot for slot in slots if slot[ACROSS].size > 1]
    attempts = list(_attempts(slots, face, word))
    questions = [question(read, letters) for _slot, read, letters in attempts]
    readings = judge.speller.readings(questions, judge.agreement.crossing)
    moves: dict[Cell, list[Move]] = {}
    for (slot, *_read), asked in zip(attempts, questions, strict=True):
        for words in readings.get(asked, ()):
            if not word or any(spelled and spelled.letters == word for spelled in words):
                moves.setdefault(slot[0].cell, []).append(judge.move(slot, face, words))
    if len(moves) > 1:
        raise RuleError("several", face=face.letters, slots=[table.slots[at] for at in moves])
    if moves:
        return judge.best(moves.popitem()[1])
    if attempts and (cell or word):
        raise _why_not(judge, *attempts[0][1:])
    if word and not cell:
        for slot, *_read in _attempts(table.slots.values(), face, word):
            table.open_slot(slot[0].cell)  # the word fits only where a row is locked
    code = "nowhere" if not word else "not_there" if cell else "no_end"
    raise RuleError(code, face=face.letters, word=word)
