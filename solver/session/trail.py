"""Undo at a prompt, where it takes back the last thing that the player did.

The session takes back moves. A correction rewrites the record, so the record before it is kept
here, as the page keeps it in `core/trail.js`. A script has no trail.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from solver.errors import IllegalMoveError
from solver.i18n import _
from solver.session.commands import Command
from solver.session.comments import split_comment
from solver.session.questions import QuestionError
from solver.session.record import Record
from solver.session.session import Session

Game = TypeVar("Game", bound=Session[Any, Any])


class _Mark(NamedTuple):
    """The game on the other side of a correction. `moves` is how many stand on this side."""

    record: Record[Any, Any]
    undone: tuple[str, ...]
    moves: int
    sentence: str


def _is_here(marks: list[_Mark], game: Session[Any, Any]) -> bool:
    return bool(marks) and marks[-1].moves == len(game.replayed.moves)


def _crossed(game: Game, taken: list[_Mark], given: list[_Mark], template: str) -> Game:
    """The game on the other side of the last mark, which leaves a mark to come back by."""
    mark = taken.pop()
    given.append(_Mark(game.replayed, game.undone, len(mark.record.moves), mark.sentence))
    other = game.shown(mark.record, template.format(what=mark.sentence).strip())
    return replace(other, undone=mark.undone)


def _command_in(game: Session[Any, Any], line: str) -> Command | None:
    if len(line) > game.most_typed:
        return None  # the session refuses it, unless it sets the table
    try:
        return game.command_in(split_comment(line)[0])
    except QuestionError:
        return None  # it may be a word of the game, and the session will ask


class Trail:
    def __init__(self) -> None:
        self._made: list[_Mark] = []
        self._undone: list[_Mark] = []

    def send(self, game: Game, line: str) -> Game:
        """As `game.send`, except that undo and redo count questions and corrections as steps."""
        command = _command_in(game, line)
        if command and command.meaning in ("undo", "redo"):
            step = self._undo if command.meaning == "undo" else self._redo
            return self._repeated(step, game, command.times)
        answer = game.send(line)
        if answer.correction is not None:
            moves = len(answer.replayed.moves)
            self._made.append(_Mark(game.replayed, game.undone, moves, answer.correction))
        if answer.replayed.moves != game.replayed.moves or answer.correction is not None:
            self._undone.clear()
        return answer

    def _repeated(
        self, step: Callable[[Game, int], tuple[Game, int]], game: Game, times: int
    ) -> Game:
        """The first step may be refused. After it, steps are taken as far as they go."""
        game, done = step(game, times)
        messages = game.messages
        while done < times:
            try:
                game, more = step(game, times - done)
            except IllegalMoveError:
                break
            done += more
            messages += game.messages
        return replace(game, messages=messages)

    def _undo(self, game: Game, most: int) -> tuple[Game, int]:
        """Takes back a question, a correction or a run of moves. Returns how many steps that is."""
        if game.question:
            dropped = _("Question dropped: no move was undone.")
            return game.at(game.replayed, dropped, undone=game.undone), 1
        if _is_here(self._made, game):
            return _crossed(game, self._made, self._undone, _("Correction undone. {what}")), 1
        record = game.replayed
        stops = [at for at in record.decisions() if game.notation.has_players(record.states[at])]
        if not stops:
            raise IllegalMoveError(_("there is nothing to undo"))
        # The run ends at the last correction, which is a step of its own.
        corrected_at = self._made[-1].moves if self._made else 0
        since_then = sum(at >= corrected_at for at in stops)
        count = min(most, max(1, since_then))
        answer = game.send(f"/undo {count}")
        self._made = [mark for mark in self._made if mark.moves <= len(answer.replayed.moves)]
        return answer, count

    def _redo(self, game: Game, most: int) -> tuple[Game, int]:
        if _is_here(self._undone, game):
            return _crossed(game, self._undone, self._made, _("Correction made again. {what}")), 1
        count = 1 if self._undone else most  # a correction may wait after any of these moves
        return game.send(f"/redo {count}"), count
