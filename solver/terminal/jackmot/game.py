"""Following a game in a table file: `jackmot start`, `apply`, `undo` and `show`.

For `undo`, earlier tables are kept in the data folder, so that the file stays as people edit it.
Each is named after the file's path and the text that replaced it. So a file that was changed by
hand has no earlier table, and an undo cannot lose the change. An earlier table is saved before the
card is written, and is never removed, so that no other command can find it missing.
"""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import click

from solver.errors import AmbiguousError, InputError, LettrierError, excerpt
from solver.files import read_text, shown_path, write_text
from solver.i18n import N_, _
from solver.jackmot import api
from solver.jackmot.notation import options
from solver.jackmot.notation.cards import read_cell, spaced
from solver.jackmot.notation.reader import read_table
from solver.jackmot.notation.refusals import SeveralCellsError
from solver.jackmot.report.results import SavedTable
from solver.jackmot.rules.grid import ACROSS, FIRST_CELL, Cell, Slot, cell_name
from solver.session import saved
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jackmot import view

_MOST_CHOICES = 4
_PATH = click.Path(readable=False)
_file_argument = click.argument("file", required=False, type=_PATH, metavar="[FILE]")


def _named(file: str | None, path: str | None) -> str:
    named = {name for name in (file, path) if name is not None}
    if len(named) != 1:
        raise InputError(_("name one table file, as an argument or with --table"))
    return named.pop()


def _read_cell(text: str) -> Cell:
    cell = read_cell(text)
    if not cell:
        raise InputError(
            _("--at: “{text}” is not a row and a column, such as 2,3").format(text=excerpt(text))
        )
    return cell


def table_option(required: bool = True) -> Callable[[Callable[..., int]], Callable[..., int]]:
    settings: dict[str, Any] = {"required": required, "type": _PATH, "metavar": "FILE"}
    return click.option("--table", "-t", "path", help=N_("The table file."), **settings)


def writable(path: str | None) -> str:
    if path is None or path == "-":
        raise InputError(_("a card is laid in a table file: name one with --table"))
    return path


def _entry(path: str, text: str) -> str:
    from hashlib import sha256  # slow to import, and most commands lay no card

    key = sha256(os.fsencode(os.path.realpath(path)) + b"\0" + text.encode(errors="replace"))
    return os.path.join(saved.folder(), "jackmot-undo", f"{key.hexdigest()[:32]}.txt")


def _earlier(path: str, text: str) -> str:
    """The text that the file had before its last card."""
    entry = _entry(path, text)
    if not os.path.exists(entry):
        template = _("nothing to undo: no card was laid in {file} since it was started or edited")
        raise InputError(template.format(file=shown_path(path)))
    return read_text(entry)


def _choose_among(slots: Sequence[Slot]) -> AmbiguousError:
    choices = []
    for slot in slots[:_MOST_CHOICES]:
        arrows = "".join(view.ARROWS[gap.way] for gap in slot if gap.size > 1)
        choices.append(f"--at {cell_name(slot[ACROSS].cell)} ({arrows})")
    if len(slots) > _MOST_CHOICES:
        choices.append(_("another cell"))
    *first, last = choices
    template = _("this card can go in several cells: add {first} or {last}")
    return AmbiguousError(template.format(first=", ".join(first), last=last))


def lay(call: Call, path: str, text: str, **move: Any) -> int:
    """Applies a placement to the file that `text` was read from, and shows the new table."""
    try:
        turn = api.apply(call.lexicon, text, **move)
    except SeveralCellsError as error:
        raise _choose_among(error.slots) from None
    warnings = turn.warnings
    try:
        write_text(_entry(path, turn.table.text), text)
    except LettrierError as error:
        lost = _("{error}; this card is laid, but cannot be undone").format(error=error)
        warnings = (lost, *warnings)
    write_text(path, turn.table.text, over=text)
    show.warn(*warnings)
    if call.json:
        call.print_json(turn.as_json())
        return 0
    placement = turn.placement
    cell = placement.row, placement.column
    lines = [*view.grid(turn.table.cells, cell), *view.markers(turn.table)]
    lines += show.paragraphs(turn.announcements(), style="strong")
    for row in placement.rows:
        if row.rarity == "rare":
            rare = _("{word} is a rare word: it may be challenged")
            lines += view.signed([rare.format(word=row.part_of or row.word)], "!")
    if not turn.winner:
        lines += view.commentary(placement)
    readings = turn.agreement._replace(colour="white")
    call.print([*lines, *view.unusual(readings)])
    return 0


@command(
    "start",
    help=N_("Start a table file with its first card.\n\nThe file keeps the settings given here."),
    example="lettrier jackmot start MA:kiwi --table game.txt --colour black",
    options=[options.FACE, *options.SETTINGS.values()],
    lexicon=False,
)
@table_option()
def start(call: Call, path: str) -> int:
    table = api.start(call.asked.pop("face"), **call.asked)
    if os.path.lexists(writable(path)):
        raise InputError(
            _("{file} already exists: give the new game another name").format(file=shown_path(path))
        )
    write_text(path, table.text, over="")
    if call.json:
        call.print_json(SavedTable(table.agreement, table, table.text).as_json())
    else:
        started = _("The game is in {file}.").format(file=shown_path(path))
        call.print([*view.grid(table.cells, FIRST_CELL), started, *view.unusual(table.agreement)])
    return 0


@command(
    "apply",
    help=N_(
        "Lay a card in the table file, for either colour.\n\n"
        "FACE is the side of the card that is up. Say where it goes with --at or --word, unless "
        "only one cell can take it."
    ),
    example="lettrier jackmot apply IS:kiwi --at 1,2 --colour black --table game.txt\n"
    "lettrier jackmot apply O. --word MAISON --colour white --table game.txt",
    options=[*options.APPLY, options.PLAYER, options.WORD],
)
@table_option()
@click.option("--at", metavar="ROW,COLUMN", help=N_("Its cell, as numbered in the drawing."))
def apply(call: Call, path: str, at: str | None) -> int:
    cell = None if at is None else _read_cell(at)
    return lay(call, path, read_text(writable(path)), at=cell, **call.asked)


@command(
    "undo",
    help=N_("Take back the last card laid in a table file.\n\nRepeat it to go further back."),
    example="lettrier jackmot undo game.txt",
    lexicon=False,
)
@_file_argument
@table_option(required=False)
def undo(call: Call, file: str | None, path: str | None) -> int:
    path = writable(_named(file, path))
    text = read_text(path)
    before = _earlier(path, text)
    table = read_table(before)[0]
    taken = Counter(read_table(text)[0].cells.values()) - Counter(table.cells.values())
    write_text(path, before, over=text)
    if call.json:
        call.print_json(SavedTable(table.agreement, table, before).as_json())
    else:
        sentence = _("Taken back: {face}.").format(face=spaced(taken))
        call.print([*view.grid(table.cells), *view.markers(table), show.paint(sentence, "strong")])
    return 0


@command(
    "show",
    help=N_("Draw a table, with its markers, its score and its threats."),
    example="lettrier jackmot show game.txt",
    options=[*options.SHOW, options.FINAL],
)
@_file_argument
@table_option(required=False)
def show_table(call: Call, file: str | None, path: str | None) -> int:
    survey = api.show(call.lexicon, read_text(_named(file, path)), **call.asked)
    show.warn(*survey.warnings)
    if call.json:
        call.print_json(survey.as_json())
        return 0
    lines = [*view.grid(survey.table.cells), *view.markers(survey.table, survey.safe)]
    if result := survey.announcement():
        lines.append(show.paint(result, "strong"))
    else:
        lines += view.cautions(survey.threats)
    call.print([*lines, *view.unusual(survey.agreement)])
    return 0
