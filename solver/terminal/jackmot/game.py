"""Following a game in a table file: `jackmot start`, `apply`, `undo` and `show`."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import click

from solver.errors import AmbiguousError, InputError, excerpt
from solver.files import read_text, shown_path, write_text
from solver.i18n import N_, _
from solver.jackmot import advice, turns
from solver.jackmot.grid import Cell, Slot
from solver.jackmot.reading import read_table
from solver.options import rules
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jackmot import drawing, history, options

_MOST_CHOICES = 4


def _read_cell(text: str) -> Cell:
    if not (found := re.fullmatch(r"\s*(-?[0-9]{1,6})[\s,;.]+(-?[0-9]{1,6})\s*", text)):
        raise InputError(
            _("--at: “{text}” is not a row and a column, such as 2,3").format(text=excerpt(text))
        )
    return int(found[1]), int(found[2])


def _choose_among(slots: Sequence[Slot]) -> AmbiguousError:
    choices = []
    for slot in slots[:_MOST_CHOICES]:
        arrows = "".join(drawing.ARROWS[gap.way] for gap in slot if gap.size > 1)
        choices.append("--at {},{} ({})".format(*slot[0].cell, arrows))
    *first, last = choices if len(slots) <= _MOST_CHOICES else [*choices, _("another cell")]
    problem = _("this card can go in several cells: add {first} or {last}")
    return AmbiguousError(problem.format(first=", ".join(first), last=last))


def lay(call: Call, path: str, text: str, face: str, **move: Any) -> int:
    """Applies a placement to the file that `text` was read from, and shows the new table."""
    try:
        turn = turns.apply(call.lexicon, text, face, rules=call.settings["rules"], **move)
    except turns.SeveralCellsError as error:
        raise _choose_among(error.slots) from None
    history.advance(path, text, turn.table.text)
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
    options=[rules("any")],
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
    "undo",
    help=N_("Take back the last card laid in a table file.\n\nRepeat it to go further back."),
    example="lettrier jackmot undo game.txt",
    lexicon=False,
)
@options.table_argument
def undo(call: Call, file: str | None, path: str | None) -> int:
    path = options.check_writable(options.named_table(file, path))
    text = read_text(path)
    before = history.earlier(path, text)
    table = read_table(before)[0]
    taken = Counter(read_table(text)[0].cells.values()) - Counter(table.cells.values())
    history.go_back(path, text, before)
    if call.json:
        call.print_json({**table.agreement._asdict(), "table": table.as_json(), "text": before})
    else:
        said = show.paint(_("Taken back: {face}.").format(face=" ".join(map(str, taken))), "strong")
        call.print([*drawing.grid(table.cells), *drawing.markers(table), said])
    return 0


@command(
    "show",
    help=N_("Draw a table, with its markers, its score and its threats."),
    example="lettrier jackmot show game.txt",
    options=[rules("any")],
)
@options.table_argument
@options.setting_option("colour")
@options.reading_options
@click.option("--final", is_flag=True, help=N_("The cards have run out: announce the winner."))
def show_table(
    call: Call, file: str | None, path: str | None, final: bool, **settings: str | None
) -> int:
    text = read_text(options.named_table(file, path))
    survey = advice.show(call.lexicon, text, rules=call.settings["rules"], final=final, **settings)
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
