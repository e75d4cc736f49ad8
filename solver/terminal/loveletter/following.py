"""`loveletter follow`: a log from a file, from the command line, or typed as the game goes."""

import os
import sys

import click

from solver import files
from solver.errors import InputError
from solver.i18n import N_, _
from solver.loveletter.game import ASSUMPTION, Game
from solver.terminal import saved_games, show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.loveletter.prompting import converse
from solver.terminal.loveletter.questions import edition_option
from solver.terminal.loveletter.views import situation_lines

_KIND = "loveletter"
_HELP = N_(
    "Follow a round from its log, with exact odds for each opponent.\n\n"
    "FILE: the log, or - for standard input. With no log, steps are asked for one by one.\n\n"
    "\b\nSteps, one a line or apart by semicolons:\n"
    "  edition zman                     players me Léa Paul\n"
    "  tokens Léa 2 me 1                faceup 1 2 5  (with two players)\n"
    "  hand baron                       me draws garde\n"
    "  Léa garde Paul roi, miss         Léa garde Paul roi, hit\n"
    "  me pretre Léa, I see roi         me roi Léa, I get baron\n"
    "  Léa baron Paul, tie              Léa baron Paul, Paul out garde\n"
    "  Léa prince Paul discards roi     Léa prince me, I draw roi\n"
    "  Léa servante                     Léa princesse, discards garde\n"
    "  Léa chancelier                   me chancelier draws 7 3, under 3 1\n"
    "  Léa shows roi  (at the end)      round  (deals again)"
)


def _tell_how_to_resume(path: str) -> None:
    saved_games.tell_how_to_resume("loveletter follow", _KIND, path, before_file="-i")


@command(
    "follow",
    help=_HELP,
    example="lettrier loveletter follow\n"
    "lettrier loveletter follow --resume\n"
    'lettrier loveletter follow table.txt --log "Léa servante; Paul roi Zoé"',
    lexicon=False,
)
@click.argument("file", required=False, type=click.Path(readable=False), metavar="[FILE]")
@click.option(
    "--log",
    multiple=True,
    metavar="STEPS",
    help=N_("Steps apart by semicolons, after any in FILE."),
)
@click.option(
    "--interactive", "-i", is_flag=True, help=N_("Ask for more steps, and save them in FILE.")
)
@click.option("--resume", is_flag=True, help=N_("Go on with the last game saved without FILE."))
@edition_option
def follow(
    call: Call,
    file: str | None,
    log: tuple[str, ...],
    interactive: bool,
    resume: bool,
    edition: str | None,
) -> int:
    if resume:
        file, interactive = file or saved_games.latest_path(_KIND), interactive or not call.json
    if file is None and not log and not interactive:
        interactive = sys.stdin.isatty() and not call.json
        file = None if interactive else "-"
    if interactive and (call.json or file == "-"):
        raise InputError(_("--interactive goes with neither --json nor a log on standard input"))
    is_new = file is None or (interactive and not resume and not os.path.exists(file))
    lines = [*([] if file is None or is_new else files.read_text(file).splitlines()), *log]
    if interactive:
        path = file or saved_games.new_path(_KIND)
        try:
            converse(lines, edition, path, _(_HELP).partition("\b\n")[2].splitlines())
        except KeyboardInterrupt:
            _tell_how_to_resume(path)
            raise
        _tell_how_to_resume(path)
        return 0
    found = Game("\n".join(lines), edition).situation()
    if call.json:
        call.print_json(found.as_json())
    else:
        call.print([*situation_lines(found), *([] if found.score else show.aside(_(ASSUMPTION)))])
    return 0
