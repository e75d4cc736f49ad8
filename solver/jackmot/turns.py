"""Following a game: its first card, then one placement after another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.errors import AmbiguousError, IllegalMoveError, InputError, excerpt
from solver.i18n import N_, _, listed
from solver.jackmot.cards import Face, closed_up, fits, fruit_doubts, read_face
from solver.jackmot.grid import ACROSS, Cell, Gap, Slot, rows_of
from solver.jackmot.judge import Judge, Move, question
from solver.jackmot.placement import Placement
from solver.jackmot.reading import read_table
from solver.jackmot.rules import CARDS, Agreement, colour_name
from solver.jackmot.scoring import JACKMOT, SUITE, TAKEOVER, WORD
from solver.jackmot.table import Table
from solver.letters import read_word
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of

_DEEDS = {
    JACKMOT: N_("{colour} makes a JackMot with {word}: the row is locked."),
    TAKEOVER: N_("{colour} takes over the suite with {word}."),
    SUITE: N_("{colour} makes a suite with {word}."),
    WORD: N_("{colour} makes {word}."),
}


class SeveralCellsError(AmbiguousError):
    """A face that is lawful in each of these `slots`."""

    def __init__(self, message: str, slots: Sequence[Slot] = ()) -> None:
        super().__init__(message)
        self.slots = slots


@dataclass(frozen=True)
class Turn:
    """A placement and the `table` after it, whose cells it names: the grid may have moved."""

    agreement: Agreement
    placement: Placement
    table: Table
    warnings: tuple[str, ...]

    @property
    def winner(self) -> str | None:
        return self.table.score.winner

    def announcements(self) -> list[str]:
        """What was made, then the result if the game is over."""
        colour = colour_name(self.agreement.colour)
        rows = self.placement.rows
        said = [_(_DEEDS[row.outcome]).format(colour=colour, word=row.word) for row in rows]
        return [*said, self.table.score.result()] if self.winner else said

    def as_json(self) -> dict[str, object]:
        return {
            **self.agreement._asdict(),
            "placement": self.placement.as_json(),
            "table": self.table.as_json(),
            "winner": self.winner,
            "text": self.table.text,
        }


def read_laid_face(text: str, agreement: Agreement) -> Face:
    """The face that is up, which the mode must allow. A pink one may be typed with its slash."""
    typed = closed_up(text).strip().strip("/")
    if "/" in typed or len(typed.split()) > 1:
        raise InputError(
            _("“{text}”: give one face, the one that is up").format(text=excerpt(text))
        )
    face = read_face(typed)
    if len(face.letters) not in agreement.sizes:
        raise IllegalMoveError(
            _("{face} cannot be played in {mode} mode, where no face has {count} letters").format(
                face=face.letters, mode=agreement.mode, count=len(face.letters)
            )
        )
    return face


def start(
    first: str,
    *,
    colour: str | None = None,
    mode: str | None = None,
    crossing: str | None = None,
    spelling: str | None = None,
) -> Table:
    """A table of one card, which records the settings."""
    agreed = Agreement().overridden(colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    cells = {(1, 1): read_laid_face(first, agreed)}
    return Table(cells, 1, 1, (*rows_of(cells),), agreed)


def _open_slot(table: Table, cell: Cell) -> Slot:
    at = excerpt(f"{cell[0]},{cell[1]}")
    if cell in table.cells:
        problem = _("{face} is already at {at}").format(face=table.cells[cell].letters, at=at)
    elif cell not in table.slots:
        problem = _("a card at {at} would touch no other").format(at=at)
    elif cell not in table.open_slots:
        rows = (row for gap in table.slots[cell] for row in (gap.before, gap.after))
        locked = next(row.letters for row in rows if row.jackmot)
        problem = _("{word} is a JackMot: its row is locked").format(word=excerpt(locked))
    else:
        return table.slots[cell]
    raise IllegalMoveError(problem)


def _said(slot: Slot, gap: Gap, face: Face, word: str) -> Slot:
    """The slot with a row's dots filled as in the word that was said."""
    before = gap.before._replace(letters=word[: len(gap.before.letters)])
    after = gap.after._replace(letters=word[len(before.letters) + len(face.letters) :])
    filled = gap._replace(before=before, after=after)
    return (slot[0], filled) if gap.way else (filled, slot[1])


def _attempts(slots: list[Slot], face: Face, word: str) -> Iterator[tuple[Slot, Slot, str]]:
    """Each slot where the word fits, if one was said; then the slot and the face as they read."""
    for slot in slots:
        if not word:
            yield slot, slot, face.letters
        for gap in slot if word else ():
            if gap.size > 1 and fits(gap.spelled(face.letters), word):
                letters = word[len(gap.before.letters) :][: len(face.letters)]
                yield slot, _said(slot, gap, face, word), letters


def _why_not(judge: Judge, slot: Slot, letters: str) -> str:
    rows = [gap.spelled(letters) for gap in slot if gap.size > 1]
    words = judge.speller.answers(rows)
    if faults := [judge.no_word().format(row=excerpt(row)) for row in rows if row not in words]:
        return listed(faults)
    problem = _("a dot is the same letter in both rows, and none suits both {across} and {down}")
    return problem.format(across=rows[0], down=rows[1])


def _the_move(judge: Judge, face: Face, cell: Cell | None, word: str) -> Move:
    table = judge.table
    slots = [_open_slot(table, cell)] if cell else list(table.open_slots.values())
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
        cells = [f"{row},{column}" for row, column in moves]
        raise SeveralCellsError(
            _("{face} can go in several cells: choose among {cells}").format(
                face=face.letters, cells=" ".join(cells if len(cells) < 9 else [*cells[:8], "…"])
            ),
            [table.slots[at] for at in moves],
        )
    if moves:
        return judge.best(moves.popitem()[1])
    if attempts and (cell or word):
        raise IllegalMoveError(_why_not(judge, *attempts[0][1:]))
    if word and not cell:
        for slot, *_read in _attempts(list(table.slots.values()), face, word):
            _open_slot(table, slot[0].cell)  # the word fits only where a row is locked
    if not word:
        problem = _("{face} makes a word nowhere on this table")
    elif cell:
        problem = _("{face} does not make {word} in that cell")
    else:
        problem = _("{face} makes {word} at no open end of this table")
    raise IllegalMoveError(problem.format(face=face.letters, word=word))


def apply(
    lexicon: Lexicon,
    table: str,
    face: str,
    *,
    colour: str,
    at: tuple[int, int] | None = None,
    word: str | None = None,
    mode: str | None = None,
    crossing: str | None = None,
    spelling: str | None = None,
    rules: str = "any",
    play_on: bool = False,
) -> Turn:
    """Lays a face for either colour, `at` a row and column, or where it makes `word`.

    With neither, it must have a single lawful cell; the second card of a game goes across. Rare
    words are lawful. Raises IllegalMoveError with the reason, or AmbiguousError. A game that is
    over takes a card only with `play_on`.
    """
    laid, doubts = read_table(table)
    agreed = laid.agreement.overridden(
        colour=colour, mode=mode, crossing=crossing, spelling=spelling
    )
    card, said = read_laid_face(face, agreed), "" if word is None else read_word(word)
    flags.wanted(rules, "all")
    if laid.score.winner and not play_on:
        raise IllegalMoveError(
            _("the five JackMot markers are placed: the game is over, unless you agree to play on")
        )
    if len(laid.cells) == CARDS:
        raise IllegalMoveError(_("all {most} cards are on the table").format(most=CARDS))
    doubts += fruit_doubts([card], laid.cells.values())
    judge = Judge(corpus_of(lexicon), laid, agreed, rules)
    move = _the_move(judge, card, None if at is None else (at[0], at[1]), said)
    grown, cell = laid.grown_to(move.slot[0].cell)
    judge = Judge(judge.speller.corpus, grown, agreed, rules)
    move = judge.move(grown.slots[cell], card, move.words)
    [placement], _threats, _safe = judge.weigh([move])
    after = grown.with_card(cell, card, move.rows)
    return Turn(agreed, placement, after, (*doubts, *judge.misspelt()))
