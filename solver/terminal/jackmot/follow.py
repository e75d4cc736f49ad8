"""`jackmot follow`."""

import os
from collections.abc import Iterator, Sequence

import click

from solver.errors import InputError
from solver.files import naming, read_text, write_text
from solver.i18n import N_, _
from solver.jackmot.notation import options
from solver.jackmot.notation.reader import read_table
from solver.jackmot.referee.session import Referee
from solver.jackmot.report.placement import Placement
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.follow import run, seated, session_options
from solver.terminal.jackmot import view
from solver.terminal.seat import Screen

_SHOWN_PLACEMENTS = 4
_SHOWN_THREATS = 4


def _table(referee: Referee) -> Iterator[str]:
    survey = referee.survey
    yield from view.grid(referee.table.cells, referee.state.past.last)
    yield from view.markers(referee.table, survey.safe if survey else ())
    if survey:
        most = 0 if referee.request == "show" else _SHOWN_THREATS
        yield from view.cautions(survey.threats, most=most)


def _placements(placements: Sequence[Placement], shows_all: bool) -> Iterator[str]:
    shown = placements if shows_all else placements[:_SHOWN_PLACEMENTS]
    yield from view.listing(shown)
    if len(shown) < len(placements):
        template = _("A number lays that placement; “show” lists all {count}.")
        yield from show.aside(template.format(count=len(placements)))
    else:
        yield from show.aside(_("A number lays that placement."))


def _board(referee: Referee, before: Referee | None) -> Iterator[str]:
    game = referee.state
    has_changed = before is None or before.state.table != game.table
    if game.table.cells and (has_changed or referee.request or referee.advice):
        yield from _table(referee)
    if game.hand:
        cards = "  ".join(f"({number})\xa0{card}" for number, card in enumerate(game.hand, 1))
        yield from show.wrapped(_("Hand: {cards}").format(cards=cards), indent="  ")
    yield from show.paragraphs(referee.notes)
    if referee.advice and referee.advice.placements:
        yield from _placements(referee.advice.placements, shows_all=referee.request == "show")


def _tips(referee: Referee) -> Iterator[str]:
    game = referee.state
    match game.expects:
        case "first":
            yield _("Type the letters of the first card, then its fruit, as in “ma kiwi”.")
        case "hand":
            yield _("Type each card as green/pink, then its fruit: “is/ons kiwi e/ent poire”.")
        case "draw" if len(game.table.cells) > 1:
            yield _("If the pile is empty, type “+ -”.")
        case "move" if not game.is_my_turn:
            yield _("Type the word and the fruit of the card, as in “maison kiwi”, or else “pass”.")
        case "move" if len(game.table.cells) == 1:
            yield _("If you do not start, type “me black”.")


SCREEN = Screen(Referee, "jackmot", _board, tips=_tips)


def _table_before(path: str, record_path: str | None) -> str:
    """What the file of --save-table holds. It may only be a table: anything else would be lost."""
    is_the_record = record_path and os.path.realpath(record_path) == os.path.realpath(path)
    if path in ("", "-") or is_the_record:
        raise InputError(_("--save-table needs a file of its own"))
    text = read_text(path) if os.path.exists(path) else ""
    if text.strip():
        with naming(path):
            read_table(text)
    return text


@command(
    "follow",
    help=N_(
        "Follow a game, and get advice on your turn.\n\n"
        "Type each word as it is said. The game is saved after every move, in FILE if you name "
        "one."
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
    before = "" if save_table is None else _table_before(save_table, record_path=file)
    seat = seated(call, SCREEN, file, resume)
    run(seat, lines)
    if save_table and seat.game.table.cells:
        write_text(save_table, seat.game.table.text, over=before)
    return 0
