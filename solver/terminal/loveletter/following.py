"""`loveletter follow`: a log from a file, from the command line, or typed as the game goes."""

import os
import sys

import click

from solver import files
from solver.errors import InputError, LettrierError, printable
from solver.i18n import N_, _
from solver.letters import fold
from solver.loveletter.game import ASSUMPTION, Game
from solver.loveletter.log import TITLE, meaning, steps
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.loveletter.questions import edition_option
from solver.terminal.loveletter.views import situation_lines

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


def _show(game: Game) -> None:
    if game.table:
        show.lines(situation_lines(game.situation()))
    else:
        asked = _("Next: the players in turn order, as in “players me Léa Paul”.")
        edition = _("Edition: {edition}. To change it, type “edition zman” or “edition classic”.")
        show.lines([*show.wrapped(edition.format(edition=game.edition.name)), asked])


def _converse(lines: list[str], edition: str | None, file: str | None) -> None:
    """Adds typed steps to the log. A step that is refused changes nothing."""
    game = Game("\n".join(lines), edition)
    usage = _("Type each step as it happens, or “help”, “undo”, “log” or “quit”.")
    show.lines([*show.wrapped(usage), *show.aside(_(ASSUMPTION))])
    _show(game)
    _save(file, lines, game)
    while True:
        try:
            typed = show.ask().strip()
        except EOFError:
            return
        word = fold(typed)
        if word in ("QUIT", "QUITTER", "EXIT"):
            return
        if word in ("HELP", "AIDE", "?"):
            show.lines(_(_HELP).partition("\b\n")[2].splitlines())
        elif word in ("LOG", "JOURNAL"):
            show.lines(map(printable, lines))
        elif typed:
            try:
                changed = _undone(lines) if word in ("UNDO", "ANNULER") else [*lines, typed]
                game = Game("\n".join(changed), edition)
            except InputError as error:
                show.error(str(error))
                continue
            lines = changed
            _show(game)
            _save(file, lines, game)


def _undone(lines: list[str]) -> list[str]:
    """Without the last line that has a step."""
    for at in reversed(range(len(lines))):
        if any(steps(lines[at])):
            return [*lines[:at], *lines[at + 1 :]]
    raise InputError(_("there is no step to undo"))


def _save(file: str | None, lines: list[str], game: Game) -> None:
    """The file names its format and its edition, so that it reads the same without options."""
    if file is None:
        return
    kept = [line for line in lines if line.strip() != TITLE]
    named = any(meaning(words[0]) == "edition" for _where, words in steps("\n".join(kept)))
    edition = [] if named or not game.table else [f"edition {game.edition.name}"]
    try:
        files.write_text(file, "\n".join([TITLE, *edition, *kept, ""]))
    except LettrierError as error:
        show.warn(str(error))


@command(
    "follow",
    help=_HELP,
    example="lettrier loveletter follow round.txt\n"
    "lettrier loveletter follow --interactive round.txt\n"
    'lettrier loveletter follow --log "players me Léa Paul; hand 3; Léa servante"',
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
@edition_option
def follow(
    call: Call, file: str | None, log: tuple[str, ...], interactive: bool, edition: str | None
) -> int:
    if file is None and not log and not interactive:
        interactive = sys.stdin.isatty() and not call.json
        file = None if interactive else "-"
    if interactive and (call.json or file == "-"):
        raise InputError(_("--interactive goes with neither --json nor a log on standard input"))
    is_new = file is None or (interactive and not os.path.exists(file))
    lines = [*([] if file is None or is_new else files.read_text(file).splitlines()), *log]
    if interactive:
        _converse(lines, edition, file)
        return 0
    found = Game("\n".join(lines), edition).situation()
    if call.json:
        call.print_json(found.as_json())
    else:
        call.print([*situation_lines(found), *([] if found.score else show.aside(_(ASSUMPTION)))])
    return 0
