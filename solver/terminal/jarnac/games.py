"""The commands on whole games: `jarnac table`, `play` and `review`."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from solver.errors import InputError, excerpt
from solver.files import read_text
from solver.i18n import N_, _
from solver.jarnac.notation import write_record
from solver.jarnac.record import Record
from solver.jarnac.reviewing import reviewed
from solver.jarnac.sentences import result
from solver.jarnac.setup import LEVELS, MOST_SEED, TELLING, Setup
from solver.jarnac.typed import MOST_TYPED
from solver.lexicon.api import corpus_of
from solver.lexicon.index.sources import SHIPPED, installed_names
from solver.options import rules, vocabulary
from solver.terminal import saved_games, show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jarnac import drawing, prompting, saving
from solver.terminal.jarnac.coach import own_letters_option, whole_exchange_option
from solver.terminal.jarnac.position import different_root_option

_file_argument = click.argument("file", required=False, type=click.Path(), metavar="[FILE]")
_SITTING_OPTIONS = (
    _file_argument,
    click.option("--resume", is_flag=True, help=N_("Go on with the last game saved without FILE.")),
    click.option(
        "--jarnacs",
        type=click.Choice(TELLING),
        help=N_("After a pass: tell at once, hint on request (the default), or stay silent."),
    ),
    different_root_option,
    whole_exchange_option,
    own_letters_option,
    click.option(
        "--do",
        "lines",
        multiple=True,
        metavar="TEXT",
        help=N_("Play this line, save and leave. It can be repeated."),
    ),
)
_FREE_TO_CHANGE = ("players", "jarnacs", "vocabulary")


def _sitting_options(function: Callable[..., int]) -> Callable[..., int]:
    for option in reversed(_SITTING_OPTIONS):
        function = option(function)
    return function


def _typed(call: Call, setting: str) -> str | None:
    """A shared option if it is on the command line: a habit does not override a saved game."""
    return call.typed.get(setting)


def _adopt(call: Call, setup: Setup) -> None:
    """A saved game brings its settings. Of lexicons it can only name those that are installed."""
    call.settings.update(rules=setup.rules, vocabulary=setup.vocabulary)
    if not setup.lexicon or ("lexicon" in call.typed):
        return
    if setup.lexicon in (SHIPPED, *installed_names()):
        call.settings.update(lexicon=setup.lexicon)
    elif os.path.basename(call.lexicon.name) != setup.lexicon:
        said = _("this game was played with the lexicon “{name}”: give it with --lexicon")
        show.warn(said.format(name=excerpt(setup.lexicon)))


def _resumed(call: Call, record: Record, asked: dict[str, Any]) -> Record:
    setup = record.setup
    asked |= {key: value for key in ("rules", "vocabulary") if (value := _typed(call, key))}
    for key, value in asked.items():
        if key not in _FREE_TO_CHANGE and getattr(setup, key) != value:
            option = "--second" if key == "computer" else f"--{key.replace('_', '-')}"
            raise InputError(
                _("{option} cannot change in a game that has begun").format(option=option)
            )
    if isinstance(asked.get("players"), tuple):  # from --name, which is for the player's side
        name = "".join(asked["players"])
        asked["players"] = ("", name) if setup.computer == 1 else (name, "")
    record = record.with_setup(replace(setup, **asked))
    _adopt(call, record.setup)
    return record


def _sit(call: Call, kind: str, options: dict[str, Any], new: dict[str, Any]) -> int:
    """`options` are those that were typed; `new` completes them for a new game."""
    path, lines = options.pop("file"), options.pop("lines")
    if options.pop("resume"):
        path = path or saved_games.latest_path(f"jarnac-{kind}")
        read_text(path)
    if path in ("-", ""):
        raise InputError(_("a game needs a file that it can be saved in"))
    asked = {
        key: value for key, value in options.items() if value is not None and value is not False
    }
    file = saving.GameFile(path or saved_games.new_path(f"jarnac-{kind}"))
    if file.has_changed():
        record = file.load()
        if kind == "play" and not record.setup.level:
            raise InputError(_("this record is of a game between people, without the computer"))
        record = _resumed(call, record, asked)
    else:
        new |= {"rules": call.settings["rules"], "vocabulary": call.settings["vocabulary"], **asked}
        record = Record.new(Setup(lexicon=os.path.basename(call.lexicon.name), **new))
    if not path:  # a game without a move must not hide the last one from --resume
        file.unworthy = write_record(record)
    seat = prompting.Seat(call, file, record)
    file.save(seat.send("").record)
    if lines:
        prompting.run_script(seat, lines)
    elif sys.stdin and not sys.stdin.isatty():
        prompting.run_script(seat, iter(lambda: sys.stdin.readline(2 * MOST_TYPED), ""))
    elif call.json or not sys.stdin:
        prompting.run_script(seat, [])
    else:
        try:
            prompting.run_keyboard(seat)
        finally:
            if seat.table.game.expects != "over":
                saved_games.tell_how_to_resume(f"jarnac {kind}", f"jarnac-{kind}", file.path)
    return 0


@command(
    "table",
    help=N_(
        "Referee a game played with real tiles.\n\nType what happens; “help” lists what can be "
        "typed. FILE is the record: the game is saved there after every move, and resumed if it "
        "exists."
    ),
    example="lettrier jarnac table --players Léa,Paul --jarnacs tell\n"
    "lettrier jarnac table --resume",
    options=[rules("jarnac"), vocabulary("all")],
)
@click.option("--players", metavar="NAME,NAME", help=N_("The two sides; the first one starts."))
@_sitting_options
def table(call: Call, **options: Any) -> int:
    return _sit(call, "table", options, {})


@command(
    "play",
    help=N_(
        "Play against the computer.\n\nFILE is the record: the game is saved there after every "
        "move, and resumed if it exists."
    ),
    example="lettrier jarnac play --level beginner\nlettrier jarnac play --level expert --seed 7",
    options=[rules("jarnac"), vocabulary("all")],
)
@click.option(
    "--level",
    type=click.Choice(LEVELS),
    help=N_("The computer's vocabulary and attention (casual)."),
)
@click.option(
    "--seed",
    type=click.IntRange(0, MOST_SEED - 1),
    metavar="N",
    help=N_("The same seed gives the same bag."),
)
@click.option("--second", is_flag=True, help=N_("Let the computer start."))
@click.option("--name", metavar="NAME", help=N_("Your name."))
@_sitting_options
def play(call: Call, second: bool, name: str | None, **options: Any) -> int:
    options["computer"] = 1 if second else None
    options["players"] = name and (("", name) if second else (name, ""))
    seed = int.from_bytes(os.urandom(4)) % 1_000_000
    return _sit(call, "play", options, {"level": "casual", "seed": seed})


@command(
    "review",
    help=N_(
        "Review a game: the Jarnacs left open, taken and missed.\n\nFILE is its record; by "
        "default, the last game saved without one."
    ),
    example="lettrier jarnac review game.txt\nlettrier jarnac review --vocabulary known",
    options=[vocabulary("all")],
)
@_file_argument
def review(call: Call, file: str | None) -> int:
    record = saving.GameFile(file or saved_games.latest_path("jarnac")).load()
    if not record.moves:
        raise InputError(_("this record has no move"))
    vocabulary = _typed(call, "vocabulary") or record.setup.vocabulary
    _adopt(call, replace(record.setup, vocabulary=vocabulary))
    found = reviewed(corpus_of(call.lexicon), record, vocabulary)
    if call.json:
        call.print_json(found.as_json())
    else:
        over = record.game.expects == "over"
        ending = result(record.game) if over else _("The game is not over.")
        call.print([*drawing.review_lines(found), ending])
    return 0
