"""A game as it stands after a typed line. It keeps nothing between lines but the record."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from solver.audience import for_page
from solver.errors import InputError
from solver.i18n import _, ngettext
from solver.lexicon.marks import Marks, marks_of
from solver.lexicon.verdicts.named import named_words
from solver.session import commands, table_parts
from solver.session.commands import Command, Request
from solver.session.comments import split_comment
from solver.session.facts import Action, Event, Fact
from solver.session.keywords import Keywords
from solver.session.questions import Choice, QuestionError
from solver.session.record import Move, Notation, Record, State
from solver.session.reply import PageReply, Reply
from solver.shapes import Json, as_json

if TYPE_CHECKING:
    from solver.lexicon.api import Lexicon
    from solver.lexicon.verdicts.findings import Findings


@dataclass(frozen=True)
class Session(ABC, Generic[State, Move]):
    """`messages` say what happened. With a `question` nothing did: send a choice's line.

    `undone` has the record's lines that `redo` would bring back. The fields after it are private.
    """

    notation: ClassVar[Notation[Any, Any]]
    uses_lexicon: ClassVar[bool] = True
    most_typed: ClassVar[int] = 400
    keywords: ClassVar[tuple[Keywords[Any], ...]] = ()  # its own commands, to suggest after a slip

    lexicon: "Lexicon" = field(repr=False, compare=False)
    replayed: Record[State, Move] = field(repr=False)
    messages: tuple[str, ...] = ()
    question: str | None = None
    choices: tuple[Choice, ...] = ()
    request: Request | None = None
    undone: tuple[str, ...] = ()
    question_about: Fact = field(default=Fact(), kw_only=True, repr=False)
    # Of the last line: the words that it looked up; how many moves it added; what it corrected, if
    # it rewrote the record; and for the page, what it undid or redid.
    checked: tuple[str, ...] = field(default=(), kw_only=True, repr=False, compare=False)
    added: int = field(default=0, kw_only=True, repr=False, compare=False)
    correction: str | None = field(default=None, kw_only=True, repr=False, compare=False)
    retraced: str | None = field(default=None, kw_only=True, repr=False, compare=False)
    sets_table: bool = field(default=False, kw_only=True, repr=False, compare=False)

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
        return [self.notation.write_line(state, move) for state, move, _next in record.steps(first)]

    def events(self, record: Record[State, Move], first: int) -> list[Event]:
        """What happened from this move on, with who did it and where. One move may make several."""
        return [Event(Fact(), sentence) for sentence in self.told(record, first)]

    def mentioned(self) -> Iterable[str]:
        """The words that the sentences may name, and whose verdict the page offers."""
        return ()

    def setters(self) -> Iterable[Action]:
        """The ways to say what lies on the table. Each line is a part, or the start of one."""
        return ()

    def doubts(self) -> Iterable[Event]:
        """What looks wrong on the table as it stands. None of it stops the game."""
        return ()

    def corrected(self, before: Record[State, Move]) -> str:
        """What the last line changed in the record, as a sentence that undo will repeat."""
        return self.messages[0] if self.messages else ""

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
        return [stated(self._verdict(word)) for word in words]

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
        actions = list(self.offers())
        if self.replayed.decisions():
            actions.append(Action("undo", _("Undo"), "/undo", about=Fact("undo")))
        if self.undone:
            actions.append(Action("redo", _("Redo"), "/redo", about=Fact("redo")))
        return tuple(actions)

    @property
    def may_undo(self) -> bool:
        """Whether there is a move to take back, without erasing the players."""
        decisions = self.replayed.decisions()
        return bool(decisions) and self.notation.has_players(self.replayed.states[decisions[-1]])

    def at(self, record: Record[State, Move], *messages: str, **answers: Any) -> Self:
        """A session on this record, with nothing left of the last line's answer."""
        return type(self)(self.lexicon, record, messages, **answers)

    def send(self, line: str = "") -> Self:
        """The game after a line, which is played whole or not at all; with none, as it stands."""
        most = self.most_typed if self._parts_in(line) is None else table_parts.MOST_TYPED
        if len(line) > most:
            raise InputError(_("a typed line has at most {most} characters").format(most=most))
        if line.strip() and self.notation.is_automatic(self.state):
            caught_up = self.play("")
            answer = caught_up.send(line)
            return replace(answer, messages=(*caught_up.messages, *answer.messages))
        text, comment = split_comment(line)
        try:
            command = self.command_in(text)
            if command and command.meaning in ("undo", "redo"):
                return self._moved(command)
            answer = self._obeyed(command) if command else self._played(text, comment)
        except QuestionError as asked:
            record = self.replayed.with_line(comment)
            answer = self.at(
                record,
                question=str(asked),
                choices=tuple(asked.choices),
                question_about=asked.about,
            )
        answer = self._compared(answer)
        self.notation.check_size(answer.record)  # or it could be saved, and never opened again
        return answer

    def _compared(self, answer: Self) -> Self:
        """The answer, with what it changed in this record."""
        before, after = self.replayed, answer.replayed
        played = len(before.moves)
        if after.moves == before.moves:
            answer = replace(answer, undone=self.undone)
        if after.moves[:played] == before.moves and after.states[0] == before.states[0]:
            return replace(answer, added=len(after.moves) - played)
        if not self.notation.has_players(self.state):
            return answer
        return replace(answer, correction=answer.corrected(before))

    def command_in(self, text: str) -> Command | None:
        """The common command that a line is, unless its word is the game's own here."""
        command = commands.read_command(text)
        if command and (command.is_sure or self.is_command(command)):
            return command
        return None

    def _obeyed(self, command: Command) -> Self:
        if command.meaning == "check":
            words = tuple(command.words)
            return self.at(self.replayed, *self.looked_up(words), checked=words)
        return self.at(self.replayed, request=command.meaning)

    def _played(self, text: str, comment: str) -> Self:
        """The game plays the text. The comment goes into the record, after what was played."""
        parts = self._parts_in(text)
        if parts is not None:
            answer = self._with_table_set(text) if parts else self._with_parts_listed()
        elif comment and not text.strip():
            answer = self.at(self.replayed)
        else:
            answer = self.play(text.rstrip() if comment else text)
        return replace(answer, replayed=answer.replayed.with_line(comment)) if comment else answer

    def _parts_in(self, line: str) -> list[str] | None:
        return table_parts.parts_in(line) if self.notation.table_parts else None

    def _with_table_set(self, line: str) -> Self:
        """The page draws the doubts where they lie; for a terminal they are messages."""
        record = self.replayed.with_line(line)
        answer = self.shown(record, *self.told(record, len(self.replayed.moves)))
        doubts = [] if for_page() else [doubt.sentence for doubt in answer.doubts()]
        messages = (*answer.messages, *doubts)
        # The page may only be trying this table out: it asks for the computer's moves afterwards.
        if not for_page() and self.notation.is_automatic(answer.state):
            answer = answer.play("")
            messages += answer.messages
        return replace(answer, messages=messages, sets_table=True)

    def _with_parts_listed(self) -> Self:
        """`set-table` alone sets nothing: it opens the page's editor, and is help in a terminal."""
        parts = self.notation.table_parts
        if for_page() or not parts:
            return self.at(self.replayed, sets_table=True)
        return self.at(self.replayed, *parts.usage())

    def _moved(self, command: Command) -> Self:
        """The session after an undo or a redo."""
        whole = commands.whole(self.replayed, self.undone)
        played = len(self.replayed.moves)
        stop = commands.stop_of(command, whole, played)
        sentence = self._retracing(whole, played, stop)
        if for_page():  # which shows it beside the arrow, in every game alike
            answer = replace(self.shown(whole.until(stop)), retraced=sentence)
        else:
            answer = self.shown(whole.until(stop), sentence)
        return replace(answer, undone=tuple(line for line in whole.lines(stop) if line))

    def _retracing(self, whole: Record[State, Move], played: int, stop: int) -> str:
        """Tells the moves that are undone or redone, on the way from `played` moves to `stop`."""
        first, last = sorted((stop, played))
        count = last - first
        if count == 1 and self.notation.is_correction(whole.moves[first]):
            template = _("Correction undone:") if stop < played else _("Correction made again:")
        elif stop < played:
            template = ngettext("{count} move undone:", "{count} moves undone:", count)
        else:
            template = ngettext("{count} move redone:", "{count} moves redone:", count)
        return " ".join([template.format(count=count), *self.told(whole.until(last), first)])

    def _verdict(self, word: str) -> "Findings":
        agreed = self.replayed.habits
        rules = agreed.get("rules", "any")
        return self.lexicon.check(word, rules=rules, family=bool(agreed.get("family")))

    def _named_by_verdicts(self) -> Iterator[str]:
        for verdict in map(self._verdict, self.checked):
            yield from (verdict.word, *named_words(verdict))

    def _marks(self, words: Sequence[str]) -> Marks:
        if not (words and self.uses_lexicon):
            return {}
        from solver.lexicon.api import corpus_of

        return marks_of(corpus_of(self.lexicon), words)

    def _reported(self, first: int) -> list[str]:
        """The messages that told the moves from this one on, as they were made."""
        return self.told(self.replayed, first)

    def _page_reply(self) -> PageReply:
        words = sorted({*self.mentioned(), *self._named_by_verdicts()})
        record = self.replayed
        played = len(record.moves)
        told = {self.retraced, *(self._reported(played - self.added) if self.added else ())}
        return PageReply(
            question_about=self.question_about,
            happened=self.events(record, played - self.added) if self.added else [],
            asides=[message for message in self.messages if message not in told],
            last_move=self.events(record, played - 1) if played else [],
            words=words,
            marks=self._marks(words),
            may_undo=self.may_undo,
            correction=self.correction,
            retraced=self.retraced,
            goes_on=self.notation.is_automatic(self.state),
            setters=list(self.setters()) if self.sets_table else [],
            doubts=list(self.doubts()) if self.sets_table else [],
        )

    def as_json(self) -> Json:
        reply = Reply(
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
            page=self._page_reply() if for_page() else None,
        )
        return {**as_json(self.facts()), **reply.as_json()}
