"""The commands that every game shares. They are understood in both languages at all times."""

import re
from dataclasses import replace
from typing import Literal, NamedTuple

from solver.errors import IllegalMoveError, InputError
from solver.i18n import N_, _
from solver.letters import fold
from solver.session.keywords import Keywords
from solver.session.record import Move, Record, State

Request = Literal["help", "history", "show", "quit"]
"""A command that is the caller's to carry out."""
Meaning = Request | Literal["undo", "redo", "check"]

COMMON: Keywords[Meaning] = Keywords(
    {
        "undo": "< UNDO ANNULE ANNULER",
        "redo": "REDO REFAIS REFAIRE RÉTABLIS RÉTABLIR",
        "history": "HISTORY HISTORIQUE LOG JOURNAL",
        "show": "SHOW VOIR",
        "check": "CHECK VÉRIFIE VÉRIFIER",
        "help": "HELP AIDE",
        "quit": "QUIT EXIT QUITTE QUITTER",
    }
)
ADVISE = ("ADVISE", "ADVICE", "CONSEIL")
"""Every game knows these, and answers in its own way."""
CHECK_GUIDE = (N_("check zut"), N_("look a word up"))
GUIDE = (
    (N_("< or undo 3"), N_("take back the last move, or the last three")),
    (N_("redo"), N_("play again what was taken back")),
    (N_("history, show"), N_("all the moves; where things stand")),
    (N_("quit or Ctrl-C"), N_("leave: the game is saved")),
)
# A word before `=`, `>` or `!` is the game's own: an exchange, a name, or a word played anyway.
_FIRST_WORD = re.compile(r"\s*(/?)(<|[A-Z]+\b(?!\s*[=>]|!))[\s,;]*(.*)", re.DOTALL)


class Command(NamedTuple):
    meaning: Meaning
    word: str
    rest: str
    is_sure: bool  # it has a slash, so it cannot be a word of the game

    @property
    def words(self) -> list[str]:
        return re.findall(r"[^\s,;]+", self.rest)

    @property
    def times(self) -> int:
        """How many times: `undo 3`, or `<<<`."""
        typed = "".join(self.rest.split())
        if self.word == "<" and not typed.strip("<"):
            return 1 + len(typed)
        if typed and not re.fullmatch("0*[1-9][0-9]*", typed):
            raise InputError(_("undo and redo take a number of moves, as in “undo 3”"))
        return int(typed or 1)


def read_command(line: str) -> Command | None:
    found = _FIRST_WORD.fullmatch(fold(line))
    if not found:
        return None
    slash, word, rest = found.groups()
    meaning = COMMON.meaning(word)
    return Command(meaning, word, rest, is_sure=bool(slash)) if meaning else None


def asks_advice(line: str) -> bool:
    return fold(line).strip().removeprefix("/") in ("?", *ADVISE)


def whole(record: Record[State, Move], undone: tuple[str, ...]) -> Record[State, Move]:
    """The record as it was before anything was undone, its comments back in their places."""
    comments = [line for line in undone if line.startswith("#")]
    if comments and comments == [note for _place, note in record.notes[-len(comments) :]]:
        record = replace(record, notes=record.notes[: -len(comments)])
    try:
        return record.with_lines(undone)
    except InputError as error:
        template = _("what was undone does not follow this record: {reason}")
        raise InputError(template.format(reason=error)) from None


def stop_of(command: Command, record: Record[State, Move], played: int) -> int:
    """How many moves of a whole record stand after an undo or a redo, if `played` do now."""
    stops = [*record.decisions(), len(record.moves)]
    if command.meaning == "undo":
        ahead = [stop for stop in reversed(stops) if stop < played]
        refusal = _("there is nothing to undo")
    else:
        ahead = [stop for stop in stops if stop > played]
        refusal = _("there is nothing to redo")
    passed = ahead[: command.times]
    if not passed:
        raise IllegalMoveError(refusal)
    return passed[-1]
