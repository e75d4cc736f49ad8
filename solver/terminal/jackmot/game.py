"""Following a game in a table file: `jackmot start`, `jackmot apply` and `jackmot show`."""

import os
import re
from typing import Any

import click

from solver.errors import InputError, excerpt
from solver.files import read_text, shown_path, write_text
from solver.i18n import N_, _
from solver.jackmot import advice, turns
from solver.jackmot.grid import Cell
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jackmot import drawing, options


def _read_cell(text: str) -> Cell:
    if not (found := re.fullmatch(r"\s*(-?[0-9]{1,6})[\s,;.]+(-?[0-9]{1,6})\s*", text)):
        raise InputError(
            _("--at: “{text}” is not a row and a column, such as 2,3").format(text=excerpt(text))
        )
    return int(found[1]), int(found[2])


def lay(call: Call, path: str, text: str, face: str, **move: Any) -> int:
    """Applies a placement to the file that `text` was read from, and shows the new table."""
    turn = turns.apply(call.lexicon, text, face, rules=call.rules, **move)
    write_text(path, turn.table.text)
    for warning in turn.warnings:
        show.warn(warning)
    if call.json:
        call.print_json(turn.as_json())
        return 0
    placement = turn.placement
    cell = placement.row, placement.column
    lines = [*drawing.grid(turn.table.cells, cell), *drawing.markers(turn.table)]
    for sentence in turn.announcements():
        lines += show.wrapped(sentence, style="strong")
    for row in placement.rows:
        if row.rarity == "rare":
            rare = _("{word} is a rare word: it may be challenged")
            lines += drawing.signed([rare.format(word=row.part_of or row.word)], "!")
    if not turn.winner:
        lines += drawing.commentary(placement)
    readings = turn.agreement._replace(colour="white")
    call.print([*lines, *drawing.unusual(readings)])
    return 0


@command(
    "start",
    help=N_("Start a table file with its first card.\n\nThe file keeps the settings given here."),
    example="lettrier jackmot start MA:kiwi --table game.txt --colour black",
    lexicon=False,
)
@click.argument("face")
@options.table_option()
@options.setting_option("colour")
@options.reading_options
def start(call: Call, face: str, path: str, **settings: str | None) -> int:
    table = turns.start(face, **settings)
    if os.path.lexists(options.check_writable(path)):
        raise InputError(
            _("{file} already exists: give the new game another name").format(file=shown_path(path))
        )
    write_text(path, table.text)
    if call.json:
        call.print_json({**table.agreement._asdict(), "table": table.as_json(), "text": table.text})
    else:
        started = _("The game is in {file}.").format(file=shown_path(path))
        call.print([*drawing.grid(table.cells, (1, 1)), started, *drawing.unusual(table.agreement)])
    return 0


@command(
    "apply",
    help=N_(
        "Lay a card in the table file, for either colour.\n\nFACE: the face that is up. Say where "
        "with --at or --word, unless it can go in one cell only."
    ),
    example="lettrier jackmot apply IS:kiwi --at 1,2 --colour black --table game.txt\n"
    "lettrier jackmot apply O. --word MAISON --colour white --table game.txt",
    rules="any",
)
@click.argument("face")
@options.table_option()
@options.setting_option("colour", required=True, help=N_("Who lays the card."))
@click.option("--at", metavar="ROW,COLUMN", help=N_("Its cell, as numbered in the drawing."))
@click.option("--word", metavar="WORD", help=N_("The word that it makes."))
@options.reading_options
@options.play_on_option
def apply(call: Call, face: str, path: str, at: str | None, **move: Any) -> int:
    cell = None if at is None else _read_cell(at)
    return lay(call, path, read_text(options.check_writable(path)), face, at=cell, **move)


@command(
    "show",
    help=N_("Draw a table, with its markers, its score and its threats."),
    example="lettrier jackmot show --table game.txt",
    rules="any",
)
@options.table_option()
@options.setting_option("colour")
@options.reading_options
@click.option("--final", is_flag=True, help=N_("The cards have run out: announce the winner."))
def show_table(call: Call, path: str, final: bool, **settings: str | None) -> int:
    survey = advice.show(call.lexicon, read_text(path), rules=call.rules, final=final, **settings)
    for warning in survey.warnings:
        show.warn(warning)
    if call.json:
        call.print_json(survey.as_json())
        return 0
    lines = [*drawing.grid(survey.table.cells), *drawing.markers(survey.table, survey.safe)]
    if result := survey.announcement():
        lines.append(show.paint(result, "strong"))
    else:
        lines += drawing.signed((threat.explain() for threat in survey.threats), "!")
    call.print([*lines, *drawing.unusual(survey.agreement)])
    return 0
