"""`jarnac train`."""

import os
from collections.abc import Iterator
from contextlib import suppress

import click

from solver.errors import InputError, LettrierError
from solver.files import naming, read_text
from solver.folders import data_folder
from solver.i18n import N_, _
from solver.jarnac.text.misses import LATEST_GAMES
from solver.jarnac.text.progress import PROGRESS
from solver.jarnac.text.record import NOTATION
from solver.jarnac.trainer import Training
from solver.session.saved import GameFile, saved_paths
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.follow import adopt, do_option, file_argument, run
from solver.terminal.jarnac.drawing import side_rows
from solver.terminal.prompt import Screen, Seat


def _board(training: Training, before: Training | None) -> Iterator[str]:
    """It is not drawn again under the answer."""
    progress, puzzle = training.state, training.state.puzzle
    if puzzle and not (before and before.state.is_asking and progress.answer):
        title = _("Position {number} · grade {grade} · right so far: {right}").format(
            number=progress.score.answered + progress.is_asking,
            grade=puzzle.grade,
            right=progress.score.right,
        )
        yield from show.wrapped(title, style="strong")
        yield from side_rows(puzzle.board, puzzle.reserve)


_SCREEN = Screen(Training, "training", _board, answers=lambda t: show.legend(t.messages))


def _games(named: tuple[str, ...]) -> Iterator[str]:
    """Those of the data folder that can be read, then those named, which must be records."""
    for path in saved_paths("jarnac")[-LATEST_GAMES:]:
        with suppress(LettrierError):
            yield read_text(path, most=4 * NOTATION.most_characters)
    for path in named:
        text = read_text(path, most=4 * NOTATION.most_characters)
        with naming(path):
            NOTATION.read(text)
        yield text


@command(
    "train",
    help=N_(
        "Train: is there a Jarnac here?\n\nThe Jarnacs that you missed, here or in your saved "
        "games, come back. FILE keeps your progress; by default, it is in the data folder."
    ),
    example="lettrier jarnac train\nlettrier jarnac train lea.txt --name Léa --game game.txt",
    options=PROGRESS.options,
)
@file_argument
@click.option(
    "--game",
    "games",
    multiple=True,
    type=click.Path(),
    metavar="FILE",
    help=N_("Take the misses of this game too. It can be repeated."),
)
@do_option
def train(call: Call, file: str | None, games: tuple[str, ...], lines: tuple[str, ...]) -> int:
    if file in ("-", ""):
        raise InputError(_("a game needs a file that it can be saved in"))
    saved = GameFile(file or os.path.join(data_folder(), "jarnac-training.txt"), PROGRESS)
    if saved.has_changed():  # unlike a game, progress outlives a change of habits
        habits = {name: value for name, value in call.chosen.items() if name in call.asked}
        record = PROGRESS.resumed(saved.load(), habits | call.typed_options)
        adopt(call, record)
    else:
        record = Training.new_record(call.lexicon, call.asked)
    training = Training(call.lexicon, record, undone=saved.undone)
    opening = "/show" if lines and record.state.puzzle else ""  # --do answers what was last seen
    seat = Seat(call, _SCREEN, saved, training.send_after(list(_games(games)), opening))
    seat.save()
    run(seat, lines)
    return 0
