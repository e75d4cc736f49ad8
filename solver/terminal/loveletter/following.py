"""`loveletter follow`: a log from a file, from the command line, or typed as the game goes."""

import sys

import click

from solver import files
from solver.errors import InputError
from solver.i18n import N_, _
from solver.loveletter.notation.lines import with_names_quoted_only
from solver.loveletter.notation.log import LOG, check_begun
from solver.loveletter.notation.steps import read_players
from solver.loveletter.notation.words import words_of
from solver.loveletter.referee import Referee
from solver.loveletter.report.labels import half_built
from solver.loveletter.rules.game import Game
from solver.session import saved
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.follow import at_keyboard, check_savable, session_options
from solver.terminal.loveletter.views import situation_lines
from solver.terminal.script import run_script
from solver.terminal.seat import Screen, Seat

_ASSUMPTION = N_(
    "Assumed: an opponent picks at random among the lawful cards, but never discards the "
    "Princesse by choice."
)
_HELP = N_(
    "Follow a round, with exact odds for each opponent.\n\n"
    "Type each step as it happens. You can also give a log of steps as FILE, or as - for "
    "standard input.\n\n"
    "\b\n"
    "Write one step on each line, or put semicolons between them:\n"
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


def _answers(game: Referee) -> list[str]:
    """Before a question, the step so far. For `help`, the steps that end the command's own help."""
    if game.asked:
        return show.aside(half_built(game.asked.begun))
    if game.request != "help":
        return []
    _introduction, _mark, steps = _(_HELP).partition("\b\n")
    return steps.splitlines()


def _card_values(game: Referee) -> list[int] | None:
    """At the table a card's number is its value, so a choice among cards is numbered that way."""
    if not game.asked:
        return None
    return [game.state.edition.values[card] for card in game.asked.cards] or None


_SCREEN = Screen(
    Referee,
    "loveletter",
    board=lambda game, _before: situation_lines(game.situation, is_prompted=True),
    answers=_answers,
    opening=lambda _game: show.aside(_(_ASSUMPTION)),
    numbers=_card_values,
    keeps_questions=True,
)


def _has_seated(game: Game, step: str) -> bool:
    """Whether the game already has the players that this step names."""
    if not game.table:
        return False
    _keyword, *words = words_of(with_names_quoted_only(Game(), step))
    return game.table.players == read_players(game.edition, words)


def _read(call: Call, file: str | None, log: tuple[str, ...]) -> Referee:
    """The game after the file's steps, then --players unless the file has them, then --log."""
    lines = files.read_text(file).splitlines() if file is not None else []
    if log or call.asked["players"]:
        lines = LOG.continuable(lines)
    if players := call.asked["players"]:
        game = LOG.read("\n".join(lines), imposed=call.asked["edition"]).state
        if not _has_seated(game, f"players {players}"):
            lines.append(f"players {players}")
    return Referee(call.lexicon, LOG.read("\n".join([*lines, *log]), imposed=call.asked["edition"]))


def _report(call: Call, game: Referee) -> None:
    if call.json:
        call.print_json(game.as_json())
        return
    check_begun(game.state)
    found = game.situation
    prompt = show.wrapped(game.prompt) if found.prompt() else []
    aside = [] if found.score else show.aside(_(_ASSUMPTION))
    call.print([*situation_lines(found), *prompt, *aside])


def _seated(call: Call, file: str | None, resume: bool, log: tuple[str, ...]) -> Seat[Referee]:
    """The game that goes on, saved in the user's file or else in a new one."""
    check_savable(file or None)
    kept = saved.GameFile(file or saved.new_path(_SCREEN.kind), LOG)
    is_there = resume or kept.has_changed()
    if is_there:
        kept.load(imposed=call.asked["edition"])
    if not file:  # a log without a step must not hide the last game from --resume
        kept.unworthy = LOG.new(imposed=call.asked["edition"]).text()
    game = _read(call, file if is_there else None, log)
    undone = () if log else kept.undone
    seat = Seat(call, _SCREEN, kept, game.at(game.replayed, undone=undone))
    LOG.check_size(game.record)  # written in full, a terse log may grow past what can be read
    seat.save()
    return seat


@command(
    "follow",
    help=_HELP,
    example="lettrier loveletter follow\n"
    "lettrier loveletter follow --resume\n"
    'lettrier loveletter follow table.txt --log "Léa servante; Paul roi Zoé"',
    options=LOG.options,
    lexicon=False,
)
@session_options
@click.option(
    "--log",
    multiple=True,
    metavar="STEPS",
    help=N_("Steps to play after any in FILE, with semicolons between them."),
)
@click.option(
    "--interactive", "-i", is_flag=True, help=N_("Ask for more steps, and save them in FILE.")
)
def follow(
    call: Call,
    file: str | None,
    resume: bool,
    lines: tuple[str, ...],
    log: tuple[str, ...],
    interactive: bool,
) -> int:
    if resume:
        file = file or saved.latest_path(_SCREEN.kind)
        interactive = interactive or not (call.json or lines)
    if file is None and not (log or lines or interactive):
        interactive = sys.stdin.isatty() and not call.json
        file = None if interactive or call.asked["players"] else "-"
    if interactive and (call.json or file == "-"):
        raise InputError(_("--interactive goes with neither --json nor a log on standard input"))
    if not (interactive or lines):
        _report(call, _read(call, file, log))
        return 0
    seat = _seated(call, file, resume, log)
    if lines:
        run_script(seat, lines)
    if interactive:
        at_keyboard(seat, before_file="-i")
    return 0
