"""The one prompt loop: each typed line goes to the game's session, and its record is saved."""

import os
from collections.abc import Iterator, Sequence
from typing import Generic

from solver.errors import ChangedError, LettrierError, excerpt, printable
from solver.files import shown_path
from solver.folders import data_folder
from solver.i18n import _
from solver.session.keywords import YES_NO
from solver.session.questions import answered, ranks
from solver.session.slips import Slip, slip_in
from solver.session.trail import Trail
from solver.terminal import show
from solver.terminal.seat import Game, Seat


def _greeting(path: str) -> str:
    """A file in the data folder has a long name, which the player never needs to type."""
    if path.startswith(data_folder() + os.sep):
        return _("“help” lists what can be typed. Every move is saved.")
    template = _("“help” lists what can be typed. Every move is saved in {file}")
    return template.format(file=shown_path(path))


class Prompt(Generic[Game]):
    """One sitting at the keyboard, with what it alone remembers: its trail and its tips."""

    def __init__(self, seat: Seat[Game]) -> None:
        self._seat = seat
        self._trail = Trail()
        self._tips_given: set[str] = set()
        self._refusals_in_a_row = 0

    @property
    def _game(self) -> Game:
        return self._seat.game

    def run(self) -> None:
        seat = self._seat
        show.lines(show.wrapped(_greeting(seat.file.path)))
        seat.call.print([*seat.screen.opening(seat.game), "", *seat.board(), *seat.replies()])
        while seat.game.request != "quit":
            show.lines(self._question() if seat.game.choices else self._invitation())
            try:
                self._take_line()
            except EOFError:
                show.lines([""])
                break
        seat.save()

    def _numbers(self) -> Sequence[int]:
        return self._seat.screen.numbers(self._game) or ranks(self._game.choices)

    def _question(self) -> Iterator[str]:
        choices = self._game.choices
        yield from show.wrapped(self._game.question or "", style="warning")
        for number, choice in zip(self._numbers(), choices, strict=True):
            yield from show.wrapped(choice.label, f"{number:>3}  ")
        if len(choices) == 1:
            how = _("Type yes or no, or go on with something else.")
        else:
            how = _("Type a number, or go on with something else.")
        yield from show.wrapped(how, style="strong")

    def _tips(self) -> Iterator[str]:
        game = self._game
        yield from self._seat.screen.tips(game)
        can_join = game.notation.table_parts and game.notation.has_players(game.state)
        if can_join and not game.replayed.moves:
            yield _("If the game has already begun, type “set-table”.")
        if game.is_over:
            yield _("Type “quit” to leave.")
        elif self._refusals_in_a_row > 1:
            yield _("If you are lost, “help” gives an example of each thing that you can type.")

    def _invitation(self) -> Iterator[str]:
        """What may be typed next. Each tip is given once in a sitting, when it is first of use."""
        for tip in self._tips():
            if tip not in self._tips_given:
                self._tips_given.add(tip)
                yield from show.aside(tip)
        yield from show.wrapped(self._game.prompt, indent="  ", style="strong")

    def _take_line(self) -> None:
        seat, slip = self._seat, None
        try:
            typed, slip = self._asked()
            self._answer(typed)
            self._refusals_in_a_row = 0
        except LettrierError as error:
            self._refusals_in_a_row += 1
            if not seat.screen.keeps_questions:
                seat.game = seat.game.at(seat.game.replayed, undone=seat.game.undone)
            refusal = _("Refused: {reason}").format(reason=printable(str(error)))
            show.lines(show.wrapped(refusal, indent="  ", style="bad"))
        if slip:
            spelling = _("If you meant the command, type “{command}”.")
            show.lines(show.wrapped(spelling.format(command=excerpt(slip.meant))))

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

    def _meant(self, typed: str) -> str | None:
        """The line to send; None while the question stands."""
        if self._game.choices:
            return answered(self._game.choices, typed, self._numbers())
        return typed if typed.strip() else self._game.on_enter

    def _slip(self, typed: str) -> Slip | None:
        is_an_answer = self._game.choices and self._meant(typed) != typed
        return None if is_an_answer else slip_in(self._game, typed.strip())

    def _answer(self, typed: str) -> None:
        seat, before = self._seat, self._game
        meant = self._meant(typed)
        if meant is None:
            return
        if seat.file.has_changed():
            self._catch_up()
        else:
            seat.game = self._trail.send(before, meant)
        try:
            seat.save()
        except ChangedError:
            self._catch_up()
        except LettrierError as error:
            show.warn(_("{error}; the game goes on, unsaved for now").format(error=error))
        if seat.game.request == "show" or seat.game.state != before.state:
            show.lines(["", *seat.board(before)])
        show.lines(seat.replies())

    def _catch_up(self) -> None:
        seat = self._seat
        record = seat.file.load()
        self._trail = Trail()
        seat.game = seat.game.at(record, undone=seat.file.undone).send()
        show.warn(_("the record was changed elsewhere: retype your line"))
