"""A game is a record: a header, then a move a line. Replaying it gives every state."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar, cast

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import _, number
from solver.options import Option
from solver.session.comments import split_comment
from solver.session.keywords import YES_NO
from solver.session.questions import QuestionError
from solver.session.table_parts import TableParts, parts_in
from solver.set_table import SetTable
from solver.settings import CHOICES
from solver.stored import StoredFormat, title_of

State = TypeVar("State")
Move = TypeVar("Move")


class Notation(ABC, Generic[State, Move]):
    """How a game starts, how a move changes its frozen state, and how both are written.

    It needs no lexicon, so that a record still opens when the words have changed.
    """

    name: str
    format: StoredFormat
    options: Sequence[Option] = ()  # what is agreed before a game
    amendable: Sequence[str] = ()  # the options that may change once it has begun
    table_parts: TableParts[State, Any] | None = None  # in a game whose table can be set
    most_moves = 3000
    most_characters = 200_000

    @property
    def most_bytes(self) -> int:
        """Of a record's file, where a character takes four at most."""
        return 4 * self.most_characters

    @abstractmethod
    def start(self, **agreed: Any) -> State:
        """The state before any move. Every setting has a default."""

    @abstractmethod
    def after(self, state: State, move: Move) -> State:
        """The state once the move is made. Raises InputError, with the reason, if it is refused."""

    @abstractmethod
    def read_move(self, state: State, line: str) -> Move: ...

    def write_move(self, state: State, move: Move) -> str:
        return str(move)

    def read_line(self, state: State, line: str) -> Move:
        """Any move of a record: the game's own, or one that sets the table."""
        parts = parts_in(line)
        if self.table_parts and parts:
            return cast(Move, self.table_parts.read_move(state, parts))
        return self.read_move(state, line)

    def write_line(self, state: State, move: Move) -> str:
        if self.table_parts and isinstance(move, SetTable):
            return self.table_parts.write_move(state, move)
        return self.write_move(state, move)

    def agreed(self, state: State) -> dict[str, Any]:
        """The settings that `start` was given. The one named `lexicon` is only a note."""
        return {}

    def read_setting(self, line: str) -> dict[str, Any] | None:
        """What a line of the header sets; None for the first move."""
        key, *rest = line.split(maxsplit=1)
        value = rest[0] if rest else ""
        name = key.lower().removesuffix(":").replace("-", "_")
        if name not in self.agreed(self.start()):
            return None
        kind = next((option.kind for option in self.options if option.name == name), str)
        if kind is bool and (not value or value in YES_NO):
            return {name: not YES_NO.means(value, "no")}
        if kind is str or (kind is int and re.fullmatch("[0-9]{1,30}", value)):
            return {name: kind(value)}
        raise unreadable(line)

    def head(self, record: "Record[State, Move]") -> list[str]:
        lines = []
        for name, value in self.agreed(record.states[0]).items():
            if isinstance(value, bool):
                value = "yes" if value else "no"
            if value not in (None, ""):
                lines.append(f"{name.replace('_', '-')} {value}")
        return lines

    def turn(self, state: State) -> int:
        """The number of the turn, if the record is to have an empty line before each."""
        return 0

    def is_automatic(self, state: State) -> bool:
        """Whether the next move is made with no word from the user, as the computer's are."""
        return False

    def is_decision(self, state: State, move: Move) -> bool:
        """Whether undo and redo stop before this move."""
        return not self.is_automatic(state)

    def has_players(self, state: State) -> bool:
        """False until the players are named. The undo arrow does not go back so far."""
        return True

    def is_correction(self, move: Move) -> bool:
        """Whether the move only mends what the record says of the table."""
        return False

    def upgraded(self, line: str, version: int) -> str:
        """A line of an older version of the format, as today's would have it. It has no comment."""
        return line

    def located(self, error: InputError, lines: Sequence[str], place: int) -> InputError:
        """The error of a line, reworded to say where it is: `place` counts lines from 1."""
        kind = AmbiguousError if isinstance(error, QuestionError) else type(error)
        return kind(_("record, line {line}: {reason}").format(line=place, reason=error))

    def new(self, **agreed: Any) -> "Record[State, Move]":
        return Record(self, (self.start(**agreed),))

    def read(self, text: str, **agreed: Any) -> "Record[State, Move]":
        """Replays a record. The first line that cannot be read, or that breaks a rule, is named."""
        self.check_size(text)
        lines = re.split(r"\r\n|\r|\n", text.replace("\ufeff", "").rstrip())
        draft = _Draft(self.new(**agreed))
        version = None
        for place, line in enumerate(lines, 1):
            try:
                if version is None and not draft.moves and self.format.is_title(line):
                    version = self.format.version_of(line)  # another like it is only a comment
                    continue
                text, comment = self._split(line, version or self.format.version)
                may_be_a_setting = text.strip() and not draft.moves
                setting = self.read_setting(text.strip()) if may_be_a_setting else None
                if setting is not None:
                    agreed.update(setting)
                    draft.states = [self.start(**agreed)]
                    text = ""
                draft.add(text, comment)
            except InputError as error:
                self._check_kind(lines[0])
                raise self.located(error, lines, place) from None
        if not draft.moves:
            self._check_kind(lines[0])
        return draft.record()

    def _split(self, line: str, version: int) -> tuple[str, str]:
        """The text of a record's line, in today's format, and its comment."""
        text, comment = split_comment(line, has_quotes=version > 1)
        if version < self.format.version and text.strip():
            text = self.upgraded(text, version)
        return text, comment

    def _check_kind(self, first_line: str) -> None:
        title = title_of(first_line)
        if title and title[0] != self.format.kind:
            raise InputError(_("this file is not a {game} record").format(game=self.name))

    def check_size(self, text: str) -> None:
        if len(text) > self.most_characters:
            template = _("a record holds at most {most} characters")
            raise InputError(template.format(most=number(self.most_characters)))

    def resumed(
        self, record: "Record[State, Move]", typed: Mapping[str, Any]
    ) -> "Record[State, Move]":
        """A saved game, with the options that were typed to resume it."""
        agreed = self.agreed(record.states[0])
        start = self.start(**{**agreed, **typed})
        for option in self.options:
            changed = self.agreed(start).get(option.name) != agreed.get(option.name)
            if changed and option.name not in self.amendable:
                template = _("{option} cannot change in a game that has begun")
                raise InputError(template.format(option=option.flag_names[0]))
        return record.restarted(start)


def unreadable(line: str) -> InputError:
    return InputError(_("“{text}” is not a move or a setting").format(text=excerpt(line)))


@dataclass(frozen=True)
class Record(Generic[State, Move]):
    """`states` has one more item than `moves`. A note is a comment, after so many moves."""

    notation: Notation[State, Move] = field(compare=False, repr=False)
    states: tuple[State, ...]
    moves: tuple[Move, ...] = ()
    notes: tuple[tuple[int, str], ...] = ()

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def habits(self) -> dict[str, Any]:
        """The game's own value for those settings that a user may have a habit of."""
        agreed = self.notation.agreed(self.states[0])
        return {name: value for name, value in agreed.items() if name in CHOICES}

    def steps(self, first: int = 0) -> Iterator[tuple[State, Move, State]]:
        """Each move, between the states before and after it."""
        return zip(self.states[first:], self.moves[first:], self.states[first + 1 :], strict=False)

    def decisions(self) -> list[int]:
        """How many moves come before each of the user's decisions."""
        made = enumerate(zip(self.states, self.moves, strict=False))
        return [at for at, (state, move) in made if self.notation.is_decision(state, move)]

    def plus(self, move: Move) -> "Record[State, Move]":
        """With one more move."""
        draft = _Draft(self)
        draft.add_move(move)
        return draft.record()

    def with_line(self, line: str) -> "Record[State, Move]":
        """With a line of a record's text: a move, a comment, both or neither."""
        return self.with_lines([line])

    def with_lines(self, lines: Iterable[str]) -> "Record[State, Move]":
        draft = _Draft(self)
        for line in lines:
            draft.add(*split_comment(line))
        return draft.record()

    def until(self, count: int) -> Self:
        """With the first moves only. No comment is lost."""
        notes = tuple((min(place, count), note) for place, note in self.notes)
        return type(self)(self.notation, self.states[: count + 1], self.moves[:count], notes)

    def restarted(self, start: State) -> Self:
        """The same moves, under other settings."""
        if start == self.states[0]:
            return self
        states = [start]
        for move in self.moves:
            states.append(self.notation.after(states[-1], move))
        return replace(self, states=tuple(states))

    def lines(self, first: int = 0) -> Iterator[str]:
        """The moves from this one on, each followed by its comments; "" before each turn."""
        notes: dict[int, list[str]] = {}
        for place, note in self.notes:
            notes.setdefault(place, []).append(note)
        turn = 0
        for count, (state, move, _next) in enumerate(self.steps(first), first + 1):
            if self.notation.turn(state) != turn:
                turn = self.notation.turn(state)
                yield ""
            yield self.notation.write_line(state, move)
            yield from notes.get(count, ())

    def text(self) -> str:
        notes = [note for place, note in self.notes if not place]
        head = [self.notation.format.title, *self.notation.head(self), *notes]
        return "\n".join([*head, *self.lines(), ""])


class _Draft(Generic[State, Move]):
    """A record that grows in place, so that a long one is not copied at each of its lines."""

    def __init__(self, record: Record[State, Move]) -> None:
        self.notation = record.notation
        self.states = list(record.states)
        self.moves = list(record.moves)
        self.notes = list(record.notes)

    def add_move(self, move: Move) -> None:
        most = self.notation.most_moves
        if len(self.moves) >= most:
            raise InputError(_("a record holds at most {most} moves").format(most=number(most)))
        self.states.append(self.notation.after(self.states[-1], move))
        self.moves.append(move)

    def add(self, text: str, comment: str) -> None:
        """A line's move and its comment, either of which may be empty."""
        if text.strip():
            self.add_move(self.notation.read_line(self.states[-1], " ".join(text.split())))
        if comment:
            self.notes.append((len(self.moves), comment))

    def record(self) -> Record[State, Move]:
        return Record(self.notation, tuple(self.states), tuple(self.moves), tuple(self.notes))
