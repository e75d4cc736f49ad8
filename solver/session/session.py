"""A game as it stands after a typed line. It keeps nothing between lines but the record."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self

from solver.errors import InputError
from solver.i18n import _, ngettext
from solver.session import commands
from solver.session.commands import Command, Request
from solver.session.comments import split_comment
from solver.session.questions import Choice, QuestionError
from solver.session.record import Move, Notation, Record, State
from solver.shapes import Json, Result, as_json

if TYPE_CHECKING:
    from solver.lexicon.api import Lexicon


class Action(NamedTuple):
    """Something lawful now. `line` is sent as it is, or followed by what `needs` is a code for."""

    id: str
    label: str
    line: str
    needs: str | None = None


@dataclass(frozen=True)
class Reply(Result):
    """The keys that every game's JSON has. docs/following.md describes them."""

    prompt: str
    messages: tuple[str, ...]
    question: str | None
    choices: tuple[Choice, ...]
    actions: tuple[Action, ...]
    request: Request | None
    over: bool
    moves: int
    history: list[str]
    record: str
    undone: tuple[str, ...]


@dataclass(frozen=True)
class Session(ABC, Generic[State, Move]):
    """`messages` say what happened. With a `question` nothing did: send a choice's line.

    `undone` has the record's lines that `redo` would bring back.
    """

    notation: ClassVar[Notation[Any, Any]]
    uses_lexicon: ClassVar[bool] = True
    most_typed: ClassVar[int] = 400

    lexicon: "Lexicon" = field(repr=False, compare=False)
    replayed: Record[State, Move] = field(repr=False)
    messages: tuple[str, ...] = ()
    question: str | None = None
    choices: tuple[Choice, ...] = ()
    request: Request | None = None
    undone: tuple[str, ...] = ()

    # What a game must say.

    @property
    @abstractmethod
    def prompt(self) -> str:
        """What may be typed next, or the result."""

    @abstractmethod
    def offers(self) -> Iterable[Action]:
        """The game's own actions. They give away nothing that the players have not been told."""

    @abstractmethod
    def facts(self) -> object:
        """The game's own part of the JSON, as a result that `solver.shapes` can write."""

    # What a game may say better.

    def play(self, line: str) -> Self:
        """The answer to a line that is no common command, and whose comment has been taken off.

        By default, the line is read as a move of the record.
        """
        record = self.replayed.with_line(line)
        return self.shown(record, *self.told(record, len(self.replayed.moves)))

    def shown(self, record: Record[State, Move], *messages: str) -> Self:
        """The session once its record has changed."""
        return self.at(record, *messages)

    def told(self, record: Record[State, Move], first: int) -> list[str]:
        """The moves from this one on, as sentences."""
        return [self.notation.write_move(state, move) for state, move, _next in record.steps(first)]

    @property
    def history(self) -> list[str]:
        return self.told(self.replayed, 0)

    def guide(self) -> list[tuple[str, str]]:
        """An example of each kind of line, and what it does."""
        return [(action.line, action.label) for action in self.offers()]

    def is_command(self, command: Command) -> bool:
        """False if its word is the game's own here. If it could be either, raises the question."""
        return True

    def looked_up(self, words: Sequence[str]) -> list[str]:
        """The verdicts on some words, under the game's rules."""
        from solver.lexicon.verdicts.sentences import stated

        if not self.uses_lexicon:
            raise InputError(_("this game has no words to look up"))
        if not words:
            raise InputError(_("name the word to look up, as in “check zut”"))
        agreed = self.replayed.habits
        rules = agreed.get("rules", "any")
        family = bool(agreed.get("family"))
        return [stated(self.lexicon.check(word, rules=rules, family=family)) for word in words]

    @property
    def on_enter(self) -> str:
        """The line that Enter alone stands for, at a prompt."""
        return ""

    @property
    def is_over(self) -> bool:
        return not any(self.offers())

    # What every game gets.

    @classmethod
    def new_record(cls, lexicon: "Lexicon", options: Mapping[str, Any]) -> Record[State, Move]:
        """The record of a game that begins now, with a note of its lexicon."""
        note = {"lexicon": os.path.basename(lexicon.name)} if cls.uses_lexicon else {}
        return cls.notation.new(**options, **note)

    @property
    def state(self) -> State:
        return self.replayed.state

    @cached_property
    def record(self) -> str:
        """The text to send back with the next line."""
        return self.replayed.text()

    @property
    def actions(self) -> tuple[Action, ...]:
        undo = [Action("undo", _("Undo"), "/undo")] if self.replayed.decisions() else []
        redo = [Action("redo", _("Redo"), "/redo")] if self.undone else []
        return (*self.offers(), *undo, *redo)

    def at(self, record: Record[State, Move], *messages: str, **answers: Any) -> Self:
        """A session on this record, with nothing left of the last line's answer."""
        return type(self)(self.lexicon, record, messages, **answers)

    def send(self, line: str = "") -> Self:
        """The game after a line, which is played whole or not at all; with none, as it stands."""
        if len(line) > self.most_typed:
            template = _("a typed line has at most {most} characters")
            raise InputError(template.format(most=self.most_typed))
        if line.strip() and self.notation.is_automatic(self.state):
            caught_up = self.play("")
            answer = caught_up.send(line)
            return replace(answer, messages=(*caught_up.messages, *answer.messages))
        text, comment = split_comment(line)
        try:
            command = self._command_in(text)
            if command and command.meaning in ("undo", "redo"):
                return self._moved(command)
            answer = self._obeyed(command) if command else self._played(text, comment)
        except QuestionError as asked:
            record = self.replayed.with_line(comment)
            answer = self.at(record, question=str(asked), choices=tuple(asked.choices))
        if answer.replayed.moves == self.replayed.moves:
            answer = replace(answer, undone=self.undone)
        self.notation.check_size(answer.record)  # or it could be saved, and never opened again
        return answer

    def _command_in(self, text: str) -> Command | None:
        command = commands.read_command(text)
        if command and (command.is_sure or self.is_command(command)):
            return command
        return None

    def _obeyed(self, command: Command) -> Self:
        if command.meaning == "check":
            return self.at(self.replayed, *self.looked_up(command.words))
        return self.at(self.replayed, request=command.meaning)

    def _played(self, text: str, comment: str) -> Self:
        """The game plays the text. The comment goes into the record, after what was played."""
        if not comment:
            return self.play(text)
        answer = self.play(text.rstrip()) if text.strip() else self.at(self.replayed)
        return replace(answer, replayed=answer.replayed.with_line(comment))

    def _moved(self, command: Command) -> Self:
        """The session after an undo or a redo."""
        whole = commands.whole(self.replayed, self.undone)
        played = len(self.replayed.moves)
        stop = commands.stop_of(command, whole, played)
        count = abs(stop - played)
        if stop < played:
            template = ngettext("{count} move undone:", "{count} moves undone:", count)
        else:
            template = ngettext("{count} move redone:", "{count} moves redone:", count)
        moves = self.told(whole.until(max(stop, played)), min(stop, played))
        answer = self.shown(whole.until(stop), " ".join([template.format(count=count), *moves]))
        return replace(answer, undone=tuple(line for line in whole.lines(stop) if line))

    def _reply(self) -> Reply:
        return Reply(
            prompt=self.prompt,
            messages=self.messages,
            question=self.question,
            choices=self.choices,
            actions=self.actions,
            request=self.request,
            over=self.is_over,
            moves=len(self.replayed.moves),
            history=self.history,
            record=self.record,
            undone=self.undone,
        )

    def as_json(self) -> Json:
        return {**as_json(self.facts()), **self._reply().as_json()}
