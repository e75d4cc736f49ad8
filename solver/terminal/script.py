"""A game's lines from a pipe or from --do, where nobody is there to be asked."""

from collections.abc import Iterable
from typing import Any

from solver.errors import AmbiguousError, ChangedError, InputError, excerpt
from solver.i18n import _
from solver.session.questions import answered
from solver.session.session import Session
from solver.session.slips import slip_in
from solver.terminal import show
from solver.terminal.seat import Seat


def _meant(game: Session[Any, Any], line: str) -> str | None:
    """The line to send; None if a question stands, and this line does not answer it."""
    if not game.choices:
        return line if line.strip() else game.on_enter
    answer = answered(game.choices, line)
    return None if answer == line else answer


def _located(number: int, line: str, reason: str) -> str:
    template = _("input line {line} ({text}): {reason}")
    return template.format(line=number, text=excerpt(line.strip()), reason=reason)


def _unanswered(game: Session[Any, Any]) -> AmbiguousError:
    options = " | ".join(choice.line for choice in game.choices)
    template = _("{question} Type: {options}")
    return AmbiguousError(template.format(question=game.question, options=options))


def run_script(seat: Seat[Any], lines: Iterable[str]) -> None:
    """A line that is refused stops the script, since the rest would be misread."""
    replies = list(seat.replies())
    messages = list(seat.game.messages)
    for number, line in enumerate(lines, 1):
        meant = _meant(seat.game, line)
        if meant is None:
            break
        slip = None if seat.game.choices else slip_in(seat.game, line.strip())
        try:
            seat.game = seat.game.send(meant)
            seat.save()
        except (InputError, ChangedError) as error:
            reason = f"{error}. {slip.suggestion}" if slip else str(error)
            raise InputError(_located(number, line, reason)) from None
        if slip:  # a script cannot be asked, so its line stands
            show.warn(_located(number, line, slip.suggestion))
        if seat.game.request == "quit":
            break
        if not seat.game.question:
            replies += seat.replies()
            messages += seat.game.messages
    if seat.call.json:
        seat.call.print_json({**seat.game.as_json(), "messages": messages})
    elif seat.game.question:
        raise _unanswered(seat.game)
    else:
        seat.call.print([*replies, *seat.board(), seat.game.prompt])
