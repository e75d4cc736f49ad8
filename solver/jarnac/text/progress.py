"""The progress file of `jarnac train`: a record like a game's, which is folded as it grows."""

import os
import re
from dataclasses import astuple
from typing import Any

from solver.errors import InputError, worded
from solver.i18n import N_, _
from solver.jarnac.rules.moves import Lay
from solver.jarnac.rules.progress import (
    GRADES,
    INTERVALS,
    Answer,
    Card,
    Progress,
    Puzzle,
    Read,
    Score,
    Step,
    after,
)
from solver.jarnac.search.puzzles import LONGEST_RESERVE
from solver.jarnac.text.position import read_board
from solver.jarnac.text.refusals import refusal
from solver.jarnac.text.setup import Setup
from solver.letters import fold
from solver.options import FAMILY, NUMBER, Option, rules, vocabulary
from solver.session.record import Notation, Record, unreadable
from solver.stored import StoredFormat

ProgressRecord = Record[Progress, Step]

_SLACK = 80  # steps that a record may have beyond its summary
_KEPT = 20  # the last ones, which can still be undone once it is folded

_N = "([0-9]{1,9})"
_GRADE = f"([{GRADES[0]}-{GRADES[-1]}])"
_PUZZLE = rf"GRADE {_GRADE} ([A-Z ]*)\+ ?([A-Z]{{0,{LONGEST_RESERVE}}})"
_ASK = re.compile(f"ASK {_PUZZLE}")
_CARD = re.compile(f"CARD (GAME|TRAINING) BOX ([0-{len(INTERVALS) - 1}]) DUE {_N} {_PUZZLE}")
_SCORE = re.compile(f"SCORE {_N} RIGHT {_N} STREAK {_N} GRADE {_GRADE} RUN {_N}")
_ANSWER = re.compile(r"(RIGHT|WRONG|MISSED) (NONE|SHOWN|STEAL( [A-Z]+(>[A-Z]+)?)+)")
_READ = re.compile(r"READ( [0-9A-F]{8})+")


def _puzzle(grade: str, board: str, reserve: str) -> Puzzle:
    return Puzzle(read_board(board), "".join(sorted(reserve)), int(grade))


def _puzzle_text(puzzle: Puzzle) -> str:
    return " ".join([f"grade {puzzle.grade}", *puzzle.board, "+", puzzle.reserve]).rstrip()


class ProgressNotation(Notation[Progress, Step]):
    name = "Jarnac training"
    format = StoredFormat("jarnac training", 1)
    options = (
        Option(
            "grade", N_("From 1 to 5; with 0, the default, it follows your answers."), NUMBER, 0
        ),
        Option("name", N_("Your name in games between people; by default, both sides."), "NAME"),
        Option("seed", N_("The same seed gives the same positions."), NUMBER),
        rules("jarnac"),
        vocabulary("known"),
        FAMILY,
    )
    amendable = tuple(option.name for option in options)

    def start(self, grade: int = 0, name: str | None = None, **agreed: Any) -> Progress:
        if grade and grade not in GRADES:
            raise InputError(_("a grade is from 1 to 5, or 0 to follow your answers"))
        return Progress(Setup(**{"players": (name or "",), "vocabulary": "known", **agreed}), grade)

    def new(self, **agreed: Any) -> ProgressRecord:
        if agreed.get("seed", 0) is None:
            agreed["seed"] = int.from_bytes(os.urandom(4)) % 1_000_000
        return super().new(**agreed)

    def agreed(self, state: Progress) -> dict[str, Any]:
        kept = ("rules", "vocabulary", "family", "lexicon", "seed")
        terms = {name: getattr(state.terms, name) for name in kept}
        return {"name": state.terms.players[0], **terms, "grade": state.grade}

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
            return Card(_puzzle(*puzzle), int(box), int(due), origin == "GAME")
        if found := _SCORE.fullmatch(text):
            return Score(*map(int, found.groups()))
        if _READ.fullmatch(text):
            return Read(tuple(line.lower().split()[1:]))
        if found := _ANSWER.fullmatch(text):
            plays = (word.rpartition(">") for word in text.split()[2:])
            words = tuple(Lay(word, before or None) for before, _sign, word in plays)
            return Answer(found[1] == "RIGHT", words, found[2] == "SHOWN", found[1] == "MISSED")
        raise unreadable(line)

    def write_move(self, state: Progress, move: Step) -> str:
        match move:
            case Puzzle():
                return f"ask {_puzzle_text(move)}"
            case Card(puzzle, box, due, from_game):
                origin = "game" if from_game else "training"
                return f"card {origin} box {box} due {due} {_puzzle_text(puzzle)}"
            case Score():
                return "score {} right {} streak {} grade {} run {}".format(*astuple(move))
            case Read(games):
                return " ".join(["read", *games])
            case Answer(right, words, gave_up, to_repeat):
                verdict = "right" if right else "missed" if to_repeat else "wrong"
                said = "steal" if words else "shown" if gave_up else "none"
                plays = (f"{lay.before}>" * bool(lay.before) + lay.word for lay in words)
                return " ".join([verdict, said, *plays])


def folded(record: ProgressRecord) -> ProgressRecord:
    """The same progress. If the record has grown long, a summary replaces its older steps."""
    if len(record.moves) <= len(record.state.summary()) + _SLACK:
        return record
    shorter = record.until(0)
    for step in (*record.states[-1 - _KEPT].summary(), *record.moves[-_KEPT:]):
        shorter = shorter.plus(step)
    return shorter


PROGRESS = ProgressNotation()
