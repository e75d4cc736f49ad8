"""The progress file of `jarnac train`: a record like a game's, which is folded as it grows."""

import re
from collections.abc import Sequence
from typing import Any

from solver.errors import InputError, worded
from solver.i18n import N_, _
from solver.jarnac.notation.position import read_board, read_position
from solver.jarnac.notation.refusals import refusal
from solver.jarnac.notation.setup import Setup, random_seed, written_name
from solver.jarnac.notation.tokens import key_and_value
from solver.jarnac.rules.moves import Lay
from solver.jarnac.rules.progress import (
    GRADES,
    INTERVALS,
    LONGEST_RESERVE,
    Answer,
    Card,
    Progress,
    Puzzle,
    Read,
    Score,
    Step,
    after,
)
from solver.letters import fold
from solver.names import unquoted
from solver.options import FAMILY, NUMBER, Option, rules, vocabulary
from solver.session.keywords import Keywords
from solver.session.record import Notation, Record, unreadable
from solver.stored import StoredFormat

ProgressRecord = Record[Progress, Step]

KEYWORDS = Keywords(
    {
        "none": ". NO NONE NON AUCUN RIEN PASS PASSE",
        "reveal": "? ?? ??? REVEAL SOLUTION",
        "next": "NEXT SUIVANT SUIVANTE",
        "grade": "GRADE DIFFICULTÉ NIVEAU",
        "position": "POSITION",
        "steal": "! JARNAC YES OUI",
    }
)
"""What a learner may type, besides the words that are stolen."""

_SLACK = 80  # steps that a record may have beyond its summary
_KEPT = 20  # the last steps, which can still be undone once the record is folded

_COUNT = "([0-9]{1,9})"
_GRADE = f"([{GRADES[0]}-{GRADES[-1]}])"
_PUZZLE = rf"GRADE {_GRADE} ([A-Z ]*)\+ ?([A-Z]{{0,{LONGEST_RESERVE}}})"
_ASK = re.compile(f"ASK {_PUZZLE}")
_CARD = re.compile(f"CARD (GAME|TRAINING) BOX ([0-{len(INTERVALS) - 1}]) DUE {_COUNT} {_PUZZLE}")
_SCORE = re.compile(f"SCORE {_COUNT} RIGHT {_COUNT} STREAK {_COUNT} GRADE {_GRADE} RUN {_COUNT}")
_ANSWER = re.compile(r"(RIGHT|WRONG|MISSED) (NONE|SHOWN|STEAL( [A-Z]+(>[A-Z]+)?)+)")
_READ = re.compile(r"READ( [0-9A-F]{8})+")


def _no_such_grade() -> InputError:
    return InputError(_("a grade is from 1 to 5, or 0 to follow your answers"))


def read_grade(tokens: Sequence[str]) -> int:
    """What follows the keyword. With 0 or `auto`, the grade follows the answers."""
    typed = " ".join(tokens)
    if typed in ("0", "AUTO"):
        return 0
    if typed not in [str(grade) for grade in GRADES]:
        raise _no_such_grade()
    return int(typed)


def _puzzle(grade: str, board: str, reserve: str) -> Puzzle:
    return Puzzle(read_board(board), "".join(sorted(reserve)), int(grade))


def position_text(puzzle: Puzzle) -> str:
    return " ".join([*puzzle.board, "+", puzzle.reserve]).rstrip()


def read_puzzle(text: str) -> Puzzle:
    """A position that the learner asks for, as `position_text` writes it."""
    board, reserve = read_position(text)
    if reserve is None or len(reserve) > LONGEST_RESERVE:
        template = _("give a board, then + and a reserve of at most {most} letters: CHAT + SW")
        raise InputError(template.format(most=LONGEST_RESERVE))
    return Puzzle(board, "".join(sorted(reserve)))


def _puzzle_text(puzzle: Puzzle) -> str:
    return f"grade {puzzle.grade} {position_text(puzzle)}"


def _stolen_word(text: str) -> Lay:
    """RACE, or ARE>RACE."""
    before, _sign, word = text.rpartition(">")
    return Lay(word, before or None)


def _answer_text(answer: Answer) -> str:
    if answer.right:
        verdict = "right"
    elif answer.to_repeat:
        verdict = "missed"
    else:
        verdict = "wrong"
    if answer.words:
        words = [f"{lay.before}>{lay.word}" if lay.before else lay.word for lay in answer.words]
        return " ".join([verdict, "steal", *words])
    return f"{verdict} shown" if answer.gave_up else f"{verdict} none"


def _with_name_written(line: str) -> str:
    """A line of the head. If it gives the name, that is quoted where it needs to be."""
    key, value = key_and_value(line)
    return f"name {written_name(value)}" if key == "name" else line


class ProgressNotation(Notation[Progress, Step]):
    name = "Jarnac training"
    format = StoredFormat("jarnac training", 2)
    options = (
        Option(
            "grade",
            N_("The difficulty, from 1 to 5. With 0, the default, it adapts to your answers."),
            NUMBER,
            0,
        ),
        Option(
            "name",
            N_("Your name in games between people, so that only your own misses come back."),
            "NAME",
        ),
        Option("seed", N_("Any number. The same one gives the same positions."), NUMBER),
        rules("jarnac"),
        vocabulary("known"),
        FAMILY,
    )
    amendable = tuple(option.name for option in options)

    def start(self, grade: int = 0, name: str | None = None, **agreed: Any) -> Progress:
        if grade and grade not in GRADES:
            raise _no_such_grade()
        defaults: dict[str, Any] = {"players": (name or "",), "vocabulary": "known"}
        return Progress(Setup(**defaults | agreed), grade)

    def new(self, **agreed: Any) -> ProgressRecord:
        if agreed.get("seed", 0) is None:
            agreed["seed"] = random_seed()
        return super().new(**agreed)

    def agreed(self, state: Progress) -> dict[str, Any]:
        kept = ("rules", "vocabulary", "family", "lexicon", "seed")
        terms = {name: getattr(state.terms, name) for name in kept}
        return {"name": state.terms.players[0], **terms, "grade": state.grade}

    def head(self, record: ProgressRecord) -> list[str]:
        return [_with_name_written(line) for line in super().head(record)]

    def upgraded(self, line: str, version: int) -> str:
        """In version 1, a quote was part of the name."""
        return _with_name_written(line)

    def read_setting(self, line: str) -> dict[str, Any] | None:
        key, value = key_and_value(line)
        return {key: unquoted(value)} if key == "name" else super().read_setting(line)

    @worded(refusal)
    def after(self, state: Progress, move: Step) -> Progress:
        return after(state, move)

    def is_decision(self, state: Progress, move: Step) -> bool:
        return isinstance(move, Answer)

    def read_move(self, state: Progress, line: str) -> Step:
        text = fold(line)
        if found := _ASK.fullmatch(text):
            return _puzzle(*found.groups())
        if found := _CARD.fullmatch(text):
            origin, box, due, *puzzle = found.groups()
            return Card(_puzzle(*puzzle), int(box), int(due), from_game=origin == "GAME")
        if found := _SCORE.fullmatch(text):
            return Score(*(int(figure) for figure in found.groups()))
        if _READ.fullmatch(text):
            return Read(tuple(line.lower().split()[1:]))
        if found := _ANSWER.fullmatch(text):
            return Answer(
                right=found[1] == "RIGHT",
                words=tuple(_stolen_word(word) for word in text.split()[2:]),
                gave_up=found[2] == "SHOWN",
                to_repeat=found[1] == "MISSED",
            )
        raise unreadable(line)

    def write_move(self, state: Progress, move: Step) -> str:
        match move:
            case Puzzle():
                return f"ask {_puzzle_text(move)}"
            case Card(puzzle, box, due, from_game):
                origin = "game" if from_game else "training"
                return f"card {origin} box {box} due {due} {_puzzle_text(puzzle)}"
            case Score(answered, right, streak, grade, run):
                return f"score {answered} right {right} streak {streak} grade {grade} run {run}"
            case Read(games):
                return " ".join(["read", *games])
            case Answer():
                return _answer_text(move)


def folded(record: ProgressRecord) -> ProgressRecord:
    """The same progress. If the record has grown long, a summary replaces its older steps."""
    if len(record.moves) <= len(record.state.summary()) + _SLACK:
        return record
    shorter = record.until(0)
    for step in (*record.states[-1 - _KEPT].summary(), *record.moves[-_KEPT:]):
        shorter = shorter.plus(step)
    return shorter


PROGRESS = ProgressNotation()
