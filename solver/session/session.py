"""A game as it stands after a typed line. It keeps nothing between lines but the record."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypedDict

from solver.errors import InputError
from solver.i18n import _, ngettext
from solver.session import commands
from solver.session.commands import Command, Request
from solver.session.questions import Choice, QuestionError
from solver.session.record import Move, Notation, Record, State

if TYPE_CHECKING:
    from solver.lexicon.api import Lexicon


class Action(NamedTuple):
    """Something lawful now. `line` is sent as it is, or followed by what `needs` is a code for."""

    id: str
    label: str
    line: str
    needs: str | None = None


class ChoiceJson(TypedDict):
    label: str
    line: str


class ActionJson(ChoiceJson):
    id: str
    needs: str | None


class SessionJson(TypedDict):
    prompt: str
    messages: list[str]
    question: str | None
    choices: list[ChoiceJson]
    actions: list[ActionJson]
    request: Request | None
    over: bool
    moves: int
    history: list[str]
    record: str
    undone: list[str]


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
    def facts(self) -> Mapping[str, object]:
        """The game's own part of the JSON."""

    # What a game may say better.

    def play(self, line: str) -> Self:
        """The answer to any line but a common command. By default, it is a line of the record."""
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
        rules, family = agreed.get("rules", "any"), bool(agreed.get("family"))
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
        """That of a game which begins, with a note of its lexicon."""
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
            said = _("a typed line has at most {most} characters")
            raise InputError(said.format(most=self.most_typed))
        if line.strip() and self.notation.is_automatic(self.state):
            caught_up = self.play("")
            answer = caught_up.send(line)
            return replace(answer, messages=(*caught_up.messages, *answer.messages))
        try:
            command = commands.read_command(line)
            if not command or not (command.is_sure or self.is_command(command)):
                answer = self.play(line)
            elif command.meaning == "undo" or command.meaning == "redo":
                return self._moved(command)
            elif command.meaning == "check":
                answer = self.at(self.replayed, *self.looked_up(command.words))
            else:
                answer = self.at(self.replayed, request=command.meaning)
        except QuestionError as asked:
            answer = self.at(self.replayed, question=str(asked), choices=tuple(asked.choices))
        if answer.replayed.moves == self.replayed.moves:
            answer = replace(answer, undone=self.undone)
        self.notation.check_size(answer.record)  # or it could be saved, and never opened again
        return answer

    def _moved(self, command: Command) -> Self:
        whole, played = commands.whole(self.replayed, self.undone), len(self.replayed.moves)
        stop = commands.stop_of(command, whole, played)
        count = abs(stop - played)
        if stop < played:
            said = ngettext("{count} move undone:", "{count} moves undone:", count)
        else:
            said = ngettext("{count} move redone:", "{count} moves redone:", count)
        moves = self.told(whole.until(max(stop, played)), min(stop, played))
        answer = self.shown(whole.until(stop), " ".join([said.format(count=count), *moves]))
        return replace(answer, undone=tuple(filter(None, whole.lines(stop))))

    def as_json(self) -> dict[str, Any]:
        shared: SessionJson = {
            "prompt": self.prompt,
            "messages": list(self.messages),
            "question": self.question,
            "choices": [{"label": choice.label, "line": choice.line} for choice in self.choices],
            "actions": [
                {"id": action.id, "label": action.label, "line": action.line, "needs": action.needs}
                for action in self.actions
            ],
            "request": self.request,
            "over": self.is_over,
            "moves": len(self.replayed.moves),
            "history": self.history,
            "record": self.record,
            "undone": list(self.undone),
        }
        return {**self.facts(), **shared}
