"""`jarnac train`."""

import os
from collections.abc import Iterator
from contextlib import suppress

import click

from solver.errors import LettrierError
from solver.files import naming, read_text
from solver.folders import data_folder
from solver.i18n import N_, _
from solver.jarnac.notation.progress import PROGRESS
from solver.jarnac.notation.record import NOTATION
from solver.jarnac.referee.misses import LATEST_GAMES
from solver.jarnac.referee.trainer import Training
from solver.jarnac.report.training import origin_sentence
from solver.session.saved import GameFile, saved_paths
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.follow import adopt, check_savable, do_option, file_argument, run
from solver.terminal.jarnac.drawing import side_rows
from solver.terminal.seat import Screen, Seat


def _board(training: Training, before: Training | None) -> Iterator[str]:
    """The position asked. It is not drawn again under its answer."""
    progress, puzzle = training.state, training.state.puzzle
    was_asking = before is not None and before.state.is_asking
    if puzzle is None or (was_asking and progress.answer):
        return
    answered = progress.score.answered
    title = _("Position {number} · grade {grade} · right so far: {right}").format(
        number=answered + 1 if progress.is_asking else answered,
        grade=puzzle.grade,
        right=progress.score.right,
    )
    yield from show.wrapped(title, style="strong")
    if origin := origin_sentence(progress):
        yield from show.aside(origin)
    yield from side_rows(puzzle.board, puzzle.reserve)


_SCREEN = Screen(
    Training, "training", _board, answers=lambda training: show.legend(training.messages)
)


def _games(named: tuple[str, ...]) -> Iterator[str]:
    """The records to take misses from: the latest saved games, then the files named.

    A saved game that cannot be read is skipped, but a named file that is no record is refused.
    """
    for path in saved_paths("jarnac")[-LATEST_GAMES:]:
        with suppress(LettrierError):
            yield read_text(path, most=NOTATION.most_bytes)
    for path in named:
        text = read_text(path, most=NOTATION.most_bytes)
        with naming(path):
            NOTATION.read(text)
        yield text


@command(
    "train",
    help=N_(
        "Train yourself to spot a Jarnac.\n\n"
        "The Jarnacs that you have missed, here or in your saved games, come back. Your progress "
        "is saved, in FILE if you name one."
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
    help=N_("Bring back the Jarnacs missed in this saved game too. You can repeat this option."),
)
@click.option(
    "--position", metavar="TEXT", help=N_("Start with this board and reserve, as “CHAT + SW”.")
)
@do_option
def train(
    call: Call,
    file: str | None,
    games: tuple[str, ...],
    position: str | None,
    lines: tuple[str, ...],
) -> int:
    check_savable(file)
    saved = GameFile(file or os.path.join(data_folder(), "jarnac-training.txt"), PROGRESS)
    if saved.has_changed():  # unlike a game, progress outlives a change of habits
        record = PROGRESS.resumed(saved.load(), call.chosen_habits | call.typed_options)
        adopt(call, record)
    else:
        record = Training.new_record(call.lexicon, call.asked)
    training = Training(call.lexicon, record, undone=saved.undone)
    opening = "/show" if lines and record.state.puzzle else ""  # --do answers what was last seen
    if position:
        opening = f"/position {position}"
    seat = Seat(call, _SCREEN, saved, training.send_after(list(_games(games)), opening))
    seat.save()
    run(seat, lines)
    return 0
