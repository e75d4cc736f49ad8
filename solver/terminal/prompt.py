"""The one prompt loop: each line goes to the game's session, and its record is saved."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from solver.errors import (
    AmbiguousError,
    ChangedError,
    InputError,
    LettrierError,
    excerpt,
    printable,
)
from solver.files import shown_path
from solver.i18n import _
from solver.session import table_parts
from solver.session.commands import GUIDE
from solver.session.keywords import YES_NO
from solver.session.questions import answered
from solver.session.saved import GameFile
from solver.session.session import Session
from solver.session.slips import Slip, slip_in
from solver.session.trail import Trail
from solver.terminal import show
from solver.terminal.call import Call

Game = TypeVar("Game", bound=Session[Any, Any])


@dataclass(frozen=True)
class Screen(Generic[Game]):
    """How a game looks in a terminal. `kind` starts the names of its files in the data folder."""

    session: type[Game]
    kind: str
    board: Callable[[Game, Game | None], Iterable[str]]  # from the game, and the game a line ago
    answers: Callable[[Game], Iterable[str]] = lambda _game: ()  # to the game's own commands
    opening: Callable[[Game], Iterable[str]] = lambda _game: ()
    tips: Callable[[Game], Iterable[str]] = lambda _game: ()  # what is worth typing just now


@dataclass
class Seat(Generic[Game]):
    call: Call
    screen: Screen[Game]
    file: GameFile[Any, Any]
    game: Game
    trail: Trail = field(default_factory=Trail)
    tips_given: set[str] = field(default_factory=set)

    def _meant(self, typed: str) -> str | None:
        """The line to send; None while the question stands."""
        if self.game.choices:
            return answered(self.game.choices, typed)
        return typed if typed.strip() else self.game.on_enter

    def _slip(self, typed: str) -> Slip | None:
        is_an_answer = self.game.choices and self._meant(typed) != typed
        return None if is_an_answer else slip_in(self.game, typed.strip())

    def _asked(self) -> tuple[str, Slip | None]:
        """A line from the keyboard, and a command to mention once the game has answered it.

        A line that is likelier to be a command waits for a yes or a no.
        """
        typed = show.ask()
        while (slip := self._slip(typed)) and slip.is_likely:
            question = _("{question} (yes or no)").format(question=slip.suggestion)
            show.lines(show.wrapped(question, style="warning"))
            answer = show.ask()
            if meaning := YES_NO.meaning(answer.strip()):
                return (slip.meant if meaning == "yes" else typed), None
            typed = answer
        return typed, slip

    def save(self) -> None:
        self.file.save(self.game.record, self.game.undone)

    def _replies(self) -> Iterator[str]:
        """What the game says after a line, apart from its board."""
        game = self.game
        for message in game.messages:
            yield from show.wrapped(printable(message), indent="  ")
        if game.question:
            yield from show.wrapped(game.question, style="warning")
            yield from (f"  {rank}  {choice.label}" for rank, choice in enumerate(game.choices, 1))
        yield from self.screen.answers(game)
        if game.request == "history":
            for sentence in game.history or [_("Nothing has happened yet.")]:
                yield from show.wrapped(printable(sentence), indent="    ")
        if game.request == "help":
            common = [table_parts.GUIDE, *GUIDE] if game.notation.table_parts else GUIDE
            entries = [*game.guide(), *((_(typed), _(meaning)) for typed, meaning in common)]
            widest = max(len(typed) for typed, _meaning in entries)
            for typed, meaning in entries:
                yield from show.wrapped(meaning, f"  {typed:<{widest}}  ")

    def run_script(self, lines: Iterable[str]) -> None:
        """Lines from a pipe or --do. One that is refused stops it: the rest would be misread."""
        replies = list(self._replies())
        messages = list(self.game.messages)
        where = _("input line {line} ({text}): {reason}")
        for number, line in enumerate(lines, 1):
            meant = self._meant(line)
            if meant is None or (self.game.choices and meant == line):
                break
            slip, text = self._slip(line), excerpt(line.strip())
            try:
                self.game = self.game.send(meant)
                self.save()
            except (InputError, ChangedError) as error:
                reason = f"{error}. {slip.suggestion}" if slip else error
                raise InputError(where.format(line=number, text=text, reason=reason)) from None
            if slip:  # a script cannot be asked, so its line stands
                show.warn(where.format(line=number, text=text, reason=slip.suggestion))
            if self.game.request == "quit":
                break
            if not self.game.question:
                replies += self._replies()
                messages += self.game.messages
        game = self.game
        if self.call.json:
            self.call.print_json({**game.as_json(), "messages": messages})
        elif game.question:
            options = " | ".join(choice.line for choice in game.choices)
            raise AmbiguousError(
                _("{question} Type: {options}").format(question=game.question, options=options)
            )
        else:
            self.call.print([*replies, *self.screen.board(game, None), game.prompt])

    def _catch_up(self) -> None:
        record = self.file.load()
        self.trail = Trail()
        self.game = self.game.at(record, undone=self.file.undone).send()
        show.warn(_("the record was changed elsewhere: retype your line"))

    def _answer(self, typed: str) -> None:
        before = self.game
        meant = self._meant(typed)
        if meant is None:
            return
        if self.file.has_changed():
            self._catch_up()
        else:
            self.game = self.trail.send(before, meant)
        try:
            self.save()
        except ChangedError:
            self._catch_up()
        except LettrierError as error:
            show.warn(_("{error}; the game goes on, unsaved for now").format(error=error))
        if self.game.request == "show" or self.game.state != before.state:
            show.lines(["", *self.screen.board(self.game, before)])
        show.lines(self._replies())

    def _new_tips(self) -> Iterator[str]:
        """Each tip is given once in a sitting, when it is first of use."""
        game = self.game
        tips = list(self.screen.tips(game))
        can_join = game.notation.table_parts and game.notation.has_players(game.state)
        if can_join and not game.replayed.moves:
            tips.append(_("If the game has already begun, type “set-table”."))
        for tip in tips:
            if tip not in self.tips_given:
                self.tips_given.add(tip)
                yield from show.aside(tip)

    def run_keyboard(self) -> None:
        usage = _("“help” lists what can be typed. Every move is saved in {file}")
        show.lines(show.wrapped(usage.format(file=shown_path(self.file.path))))
        opening = self.screen.opening(self.game)
        self.call.print([*opening, "", *self.screen.board(self.game, None), *self._replies()])
        while self.game.request != "quit":
            if self.game.choices:
                prompt = _("Type a number, or go on with something else.")
            else:
                show.lines(self._new_tips())
                prompt = self.game.prompt
            show.lines(show.wrapped(prompt, indent="  ", style="strong"))
            slip = None
            try:
                typed, slip = self._asked()
                self._answer(typed)
            except EOFError:
                show.lines([""])
                break
            except LettrierError as error:
                # Any question is dropped.
                self.game = self.game.at(self.game.replayed, undone=self.game.undone)
                refusal = _("Refused: {reason}").format(reason=printable(str(error)))
                show.lines(show.wrapped(refusal, indent="  ", style="bad"))
            if slip:
                spelling = _("If you meant the command, type “{command}”.")
                show.lines(show.wrapped(spelling.format(command=excerpt(slip.meant))))
        self.save()
