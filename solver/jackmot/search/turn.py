"""The one move that a player means by a face, and maybe a cell or a word."""

from collections.abc import Iterable, Iterator

from solver.errors import RuleError
from solver.jackmot.rules.box import Face, fits
from solver.jackmot.rules.grid import ACROSS, Cell, Gap, Slot
from solver.jackmot.rules.layout import Layout
from solver.jackmot.search.judge import Judge, Move, question


def _said(slot: Slot, gap: Gap, face: Face, word: str) -> Slot:
    """The slot with a row's dots filled as in the word that was said."""
    before = gap.before._replace(letters=word[: len(gap.before.letters)])
    after = gap.after._replace(letters=word[len(before.letters) + len(face.letters) :])
    filled = gap._replace(before=before, after=after)
    return (slot[0], filled) if gap.way else (filled, slot[1])


def attempts(slots: Iterable[Slot], face: Face, word: str) -> Iterator[tuple[Slot, Slot, str]]:
    """Each slot where the word fits, if one was said; then the slot and the face as they read."""
    for slot in slots:
        if not word:
            yield slot, slot, face.letters
        for gap in slot if word else ():
            if gap.size > 1 and fits(gap.spelled(face.letters), word):
                letters = word[len(gap.before.letters) :][: len(face.letters)]
                yield slot, _said(slot, gap, face, word), letters


def why_not(judge: Judge, slot: Slot, letters: str) -> RuleError:
    rows = [gap.spelled(letters) for gap in slot if gap.size > 1]
    words = judge.speller.answers(rows)
    if faults := [row for row in rows if row not in words]:
        return RuleError("misspelt", rows=faults, spelling=judge.agreement.spelling)
    return RuleError("tied_dot", across=rows[0], down=rows[1])


def candidate_slots(table: Layout, cell: Cell | None) -> list[Slot]:
    """With no cell, the second card of a game goes across: the two ways mirror each other."""
    if cell:
        return [table.open_slot(cell)]
    slots = table.open_slots.values()
    return [slot for slot in slots if len(table.cells) > 1 or slot[ACROSS].size > 1]


def faces_in(word: str, slots: Iterable[Slot]) -> list[str]:
    """The letters that a card would need, to make the word in one of these slots."""
    gaps = [gap for slot in slots for gap in slot if gap.size > 1]
    rests = (
        (gap, word[len(gap.before.letters) :][: -len(gap.after.letters) or None]) for gap in gaps
    )
    return [*dict.fromkeys(rest for gap, rest in rests if rest and fits(gap.spelled(rest), word))]


def lawful_moves(judge: Judge, slots: Iterable[Slot], face: Face, word: str) -> list[Move]:
    """The face's move in each slot where it is lawful, and makes the word if one was said."""
    tries = list(attempts(slots, face, word))
    questions = [question(read, letters) for _slot, read, letters in tries]
    readings = judge.readings(questions)
    moves: dict[Cell, list[Move]] = {}
    for (slot, *_read), asked in zip(tries, questions, strict=True):
        for words in readings.get(asked, ()):
            if not word or any(spelled and spelled.letters == word for spelled in words):
                moves.setdefault(slot[0].cell, []).append(judge.move(slot, face, words))
    return [judge.best(found) for found in moves.values()]


def meant_move(judge: Judge, face: Face, cell: Cell | None, word: str) -> Move:
    table = judge.table
    slots = candidate_slots(table, cell)
    if len(moves := lawful_moves(judge, slots, face, word)) > 1:
        raise RuleError("several", face=face.letters, slots=[move.slot for move in moves])
    if moves:
        return moves[0]
    for _slot, read, letters in attempts(slots, face, word) if cell or word else ():
        raise why_not(judge, read, letters)
    if word and not cell:
        for slot, *_read in attempts(table.slots.values(), face, word):
            table.open_slot(slot[0].cell)  # the word fits only where a row is locked
    code = "nowhere" if not word else "not_there" if cell else "no_end"
    raise RuleError(code, face=face.letters, word=word)
