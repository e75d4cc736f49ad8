"""`jackmot follow`."""

import os
from collections.abc import Iterator

import click

from solver.errors import InputError
from solver.files import naming, read_text, write_text
from solver.i18n import N_, _
from solver.jackmot.referee import Referee
from solver.jackmot.text import options
from solver.jackmot.text.reader import read_table
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.follow import run, seated, session_options
from solver.terminal.jackmot import view
from solver.terminal.prompt import Screen

_SHOWN_PLACEMENTS = _SHOWN_THREATS = 4


def _board(game: Referee, before: Referee | None) -> Iterator[str]:
    state, table = game.state, game.table
    if table.cells and (
        not before or game.request or before.state.table != state.table or game.advice
    ):
        yield from view.grid(table.cells, state.past.last)
        yield from view.markers(table, game.survey.safe if game.survey else ())
        most = 0 if game.request == "show" else _SHOWN_THREATS
        yield from view.cautions(game.survey.threats if game.survey else (), most=most)
    if state.hand:
        cards = "  ".join(f"({n})\xa0{card}" for n, card in enumerate(state.hand, 1))
        yield from show.wrapped(_("Hand: {cards}").format(cards=cards), indent="  ")
    for note in game.notes:
        yield from show.wrapped(note)
    if placements := game.advice.placements if game.advice else ():
        shown = placements if game.request == "show" else placements[:_SHOWN_PLACEMENTS]
        yield from view.listing(shown)
        said = _("A number lays that placement.")
        if len(shown) < len(placements):
            said = _("A number lays that placement; “show” lists all {count}.")
        yield from show.aside(said.format(count=len(placements)))


SCREEN = Screen(Referee, "jackmot", _board)


def _table_before(path: str) -> str:
    """What the file holds, which may only be a table: anything else would be lost."""
    text = read_text(path) if os.path.exists(path) else ""
    if text.strip():
        with naming(path):
            read_table(text)
    return text


@command(
    "follow",
    help=N_(
        "Follow a game: type each word as it is said, and get advice on your turn.\n\nThe game is "
        "saved in FILE after every move, or else in the data folder."
    ),
    example='lettrier jackmot follow sunday.txt --first MA:kiwi --hand "IS/ONS E S R"\n'
    "lettrier jackmot follow --table game.txt --colour black",
    options=options.FOLLOW,
)
@session_options
@click.option("--save-table", metavar="FILE", help=N_("On leaving, write the table in this file."))
def follow(
    call: Call, file: str | None, resume: bool, lines: tuple[str, ...], save_table: str | None
) -> int:
    if save_table is not None:
        if save_table in ("", "-") or (
            file and os.path.realpath(file) == os.path.realpath(save_table)
        ):
            raise InputError(_("--save-table needs a file of its own"))
        before = _table_before(save_table)
    seat = seated(call, SCREEN, file, resume)
    run(seat, lines)
    if save_table and seat.game.table.cells:
        write_text(save_table, seat.game.table.text, over=before)
    return 0
