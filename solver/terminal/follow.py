"""`follow`, for any game: its file, its options, and where its lines come from."""

import os
import shlex
import sys
from collections.abc import Callable, Sequence
from typing import Any

import click

from solver.errors import InputError, excerpt
from solver.files import shown_path
from solver.i18n import N_, _
from solver.lexicon.index.sources import SHIPPED, installed_names
from solver.session import saved, table_parts
from solver.session.record import Record
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import Command, command
from solver.terminal.prompt import Prompt
from solver.terminal.script import run_script
from solver.terminal.seat import Game, Screen, Seat

file_argument = click.argument("file", required=False, type=click.Path(), metavar="[FILE]")
do_option = click.option(
    "--do",
    "lines",
    multiple=True,
    metavar="TEXT",
    help=N_(
        "Play this line as if you had typed it, then save and leave. You can repeat this option."
    ),
)


def session_options(function: Callable[..., int]) -> Callable[..., int]:
    """FILE, --resume and --do, which `sit` takes."""
    resume = click.option(
        "--resume",
        is_flag=True,
        help=N_("Go on with the last game that you started without naming a file."),
    )
    return file_argument(resume(do_option(function)))


def adopt(call: Call, record: Record[Any, Any]) -> None:
    """A saved game brings its settings. Of lexicons it can only name those that are installed."""
    habits = record.habits
    noted = habits.pop("lexicon", "")
    call.settings.update(habits)
    if not noted or "lexicon" in call.typed:
        return
    if noted in (SHIPPED, *installed_names()):
        call.settings["lexicon"] = noted
    elif os.path.basename(call.lexicon.name) != noted:
        said = _("this game was played with the lexicon “{name}”: give it with --lexicon")
        show.warn(said.format(name=excerpt(noted)))


def check_savable(path: str | None) -> None:
    """Refuses a FILE that is standard input, or that has no name."""
    if path in ("-", ""):
        raise InputError(_("a game needs a file that it can be saved in"))


def seated(call: Call, screen: Screen[Game], path: str | None, resume: bool) -> Seat[Game]:
    """The game in the file if there is one, and else a new game. A habit changes no saved game."""
    notation = screen.session.notation
    check_savable(path)
    unnamed = saved.latest_path if resume else saved.new_path
    file = saved.GameFile(path or unnamed(screen.kind), notation)
    if resume or file.has_changed():
        record = notation.resumed(file.load(), call.typed_options)
        adopt(call, record)
    else:
        record = screen.session.new_record(call.lexicon, call.asked)
        if not path:  # a game without a move must not hide the last one from --resume
            file.unworthy = record.text()
    seat = Seat(call, screen, file, screen.session(call.lexicon, record, undone=file.undone).send())
    seat.save()
    return seat


def _resuming_command(seat: Seat[Any], before_file: str) -> str:
    context, path = click.get_current_context(), seat.file.path
    if "resume" not in context.params and not context.params["file"]:
        return context.command_path  # it has only one file of its own
    if [path] == saved.saved_paths(seat.screen.kind)[-1:]:
        return f"{context.command_path} --resume"
    words = [context.command_path, before_file, shlex.quote(shown_path(path))]
    return " ".join(filter(None, words))


def at_keyboard(seat: Seat[Any], before_file: str = "") -> None:
    """The prompt, then how to come back to it. `before_file` is an option that a file needs."""
    try:
        Prompt(seat).run()
    finally:
        if os.path.exists(seat.file.path) and not seat.game.is_over:
            again = _resuming_command(seat, before_file)
            show.note("\n" + _("To resume: {command}").format(command=again))


def sit(
    call: Call, screen: Screen[Any], file: str | None, resume: bool, lines: Sequence[str]
) -> int:
    run(seated(call, screen, file, resume), lines)
    return 0


def run(seat: Seat[Any], lines: Sequence[str]) -> None:
    """Plays the lines of --do, or else those of a pipe, or else those typed at the prompt."""
    if not lines and sys.stdin and not sys.stdin.isatty():
        # A line is cut only far past its limit, so that what is read of it is refused.
        most = 2 * max(seat.game.most_typed, table_parts.MOST_TYPED)
        run_script(seat, iter(lambda: sys.stdin.readline(most), ""))
    elif lines or seat.call.json or not sys.stdin:
        run_script(seat, lines)
    else:
        at_keyboard(seat)


def follow_command(name: str, screen: Screen[Any], *, help: str, example: str) -> Command:
    options, lexicon = screen.session.notation.options, screen.session.uses_lexicon

    @command(name, help=help, example=example, options=options, lexicon=lexicon)
    @session_options
    def follow(call: Call, file: str | None, resume: bool, lines: tuple[str, ...]) -> int:
        return sit(call, screen, file, resume, lines)

    return follow
