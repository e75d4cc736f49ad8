"""The one move that a player means by a face, and maybe a cell or a word."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solver.errors import RuleError
from solver.jackmot.rules.box import Face
from solver.jackmot.rules.grid import ACROSS, DOWN, Cell, Gap, Slot, with_gap
from solver.jackmot.rules.table import Table
from solver.jackmot.search.findings import Candidate
from solver.jackmot.search.judge import Judge, question


class Attempt(NamedTuple):
    """A face in a slot. `read` and `letters` are those two with their dots filled from a word."""

    slot: Slot
    read: Slot
    letters: str


def _attempt_at_word(slot: Slot, gap: Gap, face: Face, word: str) -> Attempt:
    start = len(gap.before.letters)
    end = start + len(face.letters)
    filled = gap._replace(
        before=gap.before._replace(letters=word[:start]),
        after=gap.after._replace(letters=word[end:]),
    )
    return Attempt(slot, with_gap(slot, filled), word[start:end])


def attempts(slots: Iterable[Slot], face: Face, word: str) -> Iterator[Attempt]:
    """The face in each slot; if a word was said, only where it would make that word."""
    for slot in slots:
        if not word:
            yield Attempt(slot, slot, face.letters)
            continue
        for gap in slot:
            if gap.makes(face.letters, word):
                yield _attempt_at_word(slot, gap, face, word)


def why_not(judge: Judge, attempt: Attempt) -> RuleError:
    """The reason that an attempt is not lawful."""
    rows = [gap.spelled(attempt.letters) for gap in attempt.read if gap.size > 1]
    words = judge.speller.answers(rows)
    if faults := [row for row in rows if row not in words]:
        return RuleError("misspelt", rows=faults, spelling=judge.agreement.spelling)
    return RuleError("tied_dot", across=rows[ACROSS], down=rows[DOWN])


def candidate_slots(table: Table, cell: Cell | None) -> list[Slot]:
    """The slot of this cell; with no cell, every open one.

    The second card of a game then goes across, since the two ways mirror each other.
    """
    if cell:
        return [table.open_slot(cell)]
    slots = table.open_slots.values()
    return [slot for slot in slots if len(table.cells) > 1 or slot[ACROSS].size > 1]


def faces_in(word: str, slots: Iterable[Slot]) -> list[str]:
    """The letters that a card would need, to make the word in one of these slots."""
    found: list[str] = []
    for slot in slots:
        for gap in slot:
            letters = word[len(gap.before.letters) : len(word) - len(gap.after.letters)]
            if letters and gap.makes(letters, word) and letters not in found:
                found.append(letters)
    return found


def lawful_readings(
    judge: Judge, slots: Iterable[Slot], face: Face, word: str
) -> list[list[Candidate]]:
    """For each slot where the face is lawful, and makes the word if one was said, its readings."""
    tries = list(attempts(slots, face, word))
    questions = [question(attempt.read, attempt.letters) for attempt in tries]
    readings = judge.readings(questions)
    by_cell: dict[Cell, list[Candidate]] = {}
    for attempt, asked in zip(tries, questions, strict=True):
        for words in readings.get(asked, ()):
            if not word or any(spelled and spelled.letters == word for spelled in words):
                move = judge.move(attempt.slot, face, words)
                by_cell.setdefault(move.cell, []).append(move)
    return list(by_cell.values())


def lawful_moves(judge: Judge, slots: Iterable[Slot], face: Face, word: str) -> list[Candidate]:
    """The face's move in each slot where it is lawful, at its best reading."""
    return [judge.best(found) for found in lawful_readings(judge, slots, face, word)]


def meant_move(judge: Judge, face: Face, cell: Cell | None, word: str) -> Candidate:
    """The only lawful move that fits. With none or several, raises the most exact reason."""
    table = judge.table
    slots = candidate_slots(table, cell)
    lawful = lawful_moves(judge, slots, face, word)
    if len(lawful) > 1:
        raise RuleError("several", face=face.letters, slots=[move.slot for move in lawful])
    if lawful:
        return lawful[0]
    if (cell or word) and (attempt := next(attempts(slots, face, word), None)):
        raise why_not(judge, attempt)
    if not word:
        raise RuleError("nowhere", face=face.letters)
    if cell:
        raise RuleError("not_there", face=face.letters, word=word, cell=cell)
    for attempt in attempts(table.slots.values(), face, word):
        table.open_slot(attempt.slot[ACROSS].cell)  # raises, if it fits only by a locked row
    raise RuleError("no_end", face=face.letters, word=word)
