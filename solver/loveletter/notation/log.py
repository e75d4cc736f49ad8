"""The log, which is Love Letter's record. Each line is written from its moves."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from solver.errors import InputError, RuleError, excerpt, worded
from solver.i18n import _
from solver.loveletter.notation import options
from solver.loveletter.notation.lines import StepError, play_line
from solver.loveletter.notation.names import read_edition
from solver.loveletter.notation.refusals import refusal
from solver.loveletter.notation.words import OPENINGS, without_quotes, words_of
from solver.loveletter.notation.writing import written
from solver.loveletter.rules.cards import CLASSIC
from solver.loveletter.rules.game import Game
from solver.loveletter.rules.moves import ChooseEdition
from solver.loveletter.rules.transitions import Event
from solver.session.comments import split_comment
from solver.session.record import Notation, Record
from solver.stored import StoredFormat, title_of


@dataclass(frozen=True)
class Line:
    """A line of the log, and what its steps did.

    A step can only be read once those before it are made, since they may name the edition or the
    players. So reading a line plays it, and the events are kept.
    """

    text: str
    events: tuple[Event, ...] = field(compare=False, repr=False)


class Log(Notation[Game, Line]):
    name = "Love Letter"
    format = StoredFormat("loveletter", 2)
    options = (options.EDITION, options.PLAYERS)
    most_moves = 100_000
    most_characters = 100_000

    @worded(refusal)
    def start(self, **agreed: Any) -> Game:
        """`imposed` is an edition that the log's own must agree with."""
        imposed = read_edition(agreed["imposed"]) if agreed.get("imposed") else None
        if "edition" in agreed:
            return Game(read_edition(agreed["edition"]), imposed)
        return Game(imposed or CLASSIC, imposed)

    def agreed(self, state: Game) -> dict[str, Any]:
        return {"edition": state.edition.name}

    def read_move(self, state: Game, line: str) -> Line:
        events = play_line(state, line)
        return Line(written(events), tuple(events))

    def after(self, state: Game, move: Line) -> Game:
        if not move.events:
            return state
        if move.events[0].before is not state:  # it was read in another game
            move = self.read_move(state, move.text)
        return move.events[-1].after

    def write_move(self, state: Game, move: Line) -> str:
        return move.text

    def read_setting(self, line: str) -> dict[str, Any] | None:
        steps = (words_of(step) for step in without_quotes(line).split(";"))
        match [words for words in steps if words]:
            case [[first, *rest]] if OPENINGS.means(first, "edition"):
                return {"edition": " ".join(rest)}
        return None

    def head(self, record: Record[Game, Line]) -> list[str]:
        """The edition, unless one of the log's own lines gives it."""
        moves = (event.move for line in record.moves for event in line.events)
        if isinstance(next(moves, None), ChooseEdition):
            return []
        return [f"edition {record.states[0].edition.name}"]

    def has_players(self, state: Game) -> bool:
        return state.table is not None

    def upgraded(self, line: str, version: int) -> str:
        """In version 1, a quote was punctuation."""
        return without_quotes(line)

    def continuable(self, lines: list[str]) -> list[str]:
        """A file's lines, each at its place, such that lines typed today can follow them."""
        version = self.format.version_of(lines[0]) if lines else None
        if version is None or version == self.format.version:
            return lines
        return [self.format.title, *self._all_upgraded(lines[1:], version)]

    def _all_upgraded(self, lines: Sequence[str], version: int) -> list[str]:
        return ["".join(self._split(line, version)) for line in lines]

    def located(self, error: InputError, lines: Sequence[str], place: int) -> InputError:
        """Quotes the step, after its line's number, or its own if the log has only one line."""
        rank, step = 1, split_comment(lines[place - 1])[0].partition(";")[0].strip()
        if isinstance(error, StepError):
            rank, step, error = error.rank, error.step, error.reason
        if not step:
            return error
        if len(lines) > 1:
            where = _("line {n} (“{step}”)").format(n=place, step=excerpt(step))
        else:
            where = _("step {n} (“{step}”)").format(n=rank, step=excerpt(step))
        return type(error)(_("{step}: {cause}").format(step=where, cause=error))

    def read(self, text: str, **agreed: Any) -> Record[Game, Line]:
        """Any of Unicode's line breaks ends a line of a log.

        A log written by hand may have no title. If its quotes hold no names, it is of version 1.
        """
        lines = text.splitlines()
        try:
            return super().read("\n".join(lines), **agreed)
        except InputError:
            if '"' in text and not any(map(title_of, lines)):
                with suppress(InputError):
                    return super().read("\n".join(self._all_upgraded(lines, 1)), **agreed)
            raise


LOG = Log()


@worded(refusal)
def check_begun(game: Game) -> None:
    """Refuses a log that has not named its players, since there is nothing to report on it."""
    if not game.table:
        raise RuleError("no_players")
