"""`jackmot place`."""

from collections.abc import Iterator, Sequence

import click

from solver.errors import InputError
from solver.files import read_text
from solver.i18n import N_, _
from solver.jackmot import advice
from solver.jackmot.advice import Advice
from solver.jackmot.cards import Face
from solver.jackmot.placement import MadeRow, Placement
from solver.jackmot.reading import read_table
from solver.jackmot.rules import GREEN, chosen
from solver.jackmot.scoring import WORD
from solver.options import rules, vocabulary
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jackmot import drawing, options

_SCREENFUL = 6


def _made(row: MadeRow) -> str:
    word = f"{row.word} ({row.part_of})" if row.part_of else row.word
    text = f"{show.marked(word, row.rarity)} {drawing.ARROWS[row.row.way]}"
    return text if row.outcome == WORD else f"{text} {show.paint(row.explain(), 'good')}"


def _listing(placements: Sequence[Placement]) -> Iterator[str]:
    starts = [
        [
            f"{rank}.",
            show.paint(placement.letters, "strong"),
            (
                _("card {number}, green") if placement.face == GREEN else _("card {number}, pink")
            ).format(number=placement.card),
            _("at {row},{column}").format(row=placement.row, column=placement.column),
            "|",
        ]
        for rank, placement in enumerate(placements, 1)
    ]
    indent = " " * (len(str(len(placements))) + 3)
    for start, placement in zip(show.table(starts, ">", indent=""), placements, strict=True):
        *others, last = map(_made, placement.rows)
        yield from show.flowed([*(f"{row}," for row in others), last], start.removesuffix("|"))
        yield from drawing.commentary(placement, indent)


def _lines(found: Advice, shown: Sequence[Placement], drawn: Placement | None) -> Iterator[str]:
    if drawn:
        cell = drawn.row, drawn.column
        yield from drawing.grid({**found.table.cells, cell: Face(drawn.letters, drawn.fruit)}, cell)
    else:
        yield from drawing.grid(found.table.cells)
    if any(found.table.score):
        yield from drawing.markers(found.table, found.safe)
    if result := found.announcement():
        yield show.paint(result, "strong")
    yield from drawing.signed((threat.explain() for threat in found.threats), "!")
    if any(found.table.score) or found.threats:
        yield ""
    for sentence in found.without_placement():
        yield from show.wrapped(sentence)
    if found.rarer_placements:
        yield _("To see rarer words, add --vocabulary all.")
    yield from _listing(shown)
    yield from show.rare_legend(row.rarity for placement in shown for row in placement.rows)


def _table_text(row: str | None, owner: str | None, path: str | None) -> str:
    if (row is None) == (path is None):
        raise InputError(_("give the table with either --row or --table"))
    if owner is not None and row is None:
        raise InputError(_("--owner goes with --row: a table file names its own owners"))
    if row is None or owner is None:
        return read_text(path) if path is not None else row or ""
    longest = max(read_table(row)[0].rows, key=lambda found: len(found.cards))
    return f"{row}\n{chosen('colour', owner)}: {longest.letters}"


def _ranked(found: Advice, rank: int) -> Placement:
    if rank > len(found.placements):
        raise InputError(
            _("there is no placement {rank}: the list has {count}").format(
                rank=rank, count=len(found.placements)
            )
        )
    return found.placements[rank - 1]


@command(
    "place",
    help=N_(
        "List every placement of a hand, best first.\n\nA face is LETTERS or LETTERS:fruit, with "
        ". for a dot. A table file has a line for each row, - for an empty cell, and lines such "
        "as “black: MAISONS” for the owners."
    ),
    example='lettrier jackmot place --hand "ON:kiwi/ONS:poire E" --row "MA:kiwi IS:kiwi"\n'
    'lettrier jackmot place --hand "S E/ENT" --table game.txt --apply 1',
    options=[rules("any"), vocabulary("known")],
    limit=True,
)
@options.hand_option
@click.option("--row", metavar="FACES", help=N_("A table of one row."))
@click.option("--owner", metavar="[white|black]", help=N_("Who owns that row, if it is a suite."))
@options.table_option(required=False)
@options.setting_option("colour")
@options.reading_options
@click.option(
    "--draw", type=click.IntRange(min=1), metavar="N", help=N_("Draw placement N, not the best.")
)
@click.option(
    "--apply",
    type=click.IntRange(min=1),
    metavar="N",
    help=N_("Lay placement N in the table file."),
)
@options.play_on_option
def place(
    call: Call,
    hand: str,
    row: str | None,
    owner: str | None,
    path: str | None,
    draw: int | None,
    apply: int | None,
    play_on: bool,
    **settings: str | None,
) -> int:
    if apply:
        options.check_writable(path)
    text = _table_text(row, owner, path)
    found = advice.place(
        call.lexicon,
        text,
        hand,
        rules=call.settings["rules"],
        vocabulary=call.settings["vocabulary"],
        **settings,
    )
    if apply and path and found.placements:
        from solver.terminal.jackmot.game import lay

        best = _ranked(found, apply)
        face = f"{best.letters}:{best.fruit or ''}"
        agreed = found.agreement._asdict()
        return lay(call, path, text, face, at=(best.row, best.column), play_on=play_on, **agreed)
    drawn = _ranked(found, draw or 1) if found.placements else None
    for warning in found.warnings:
        show.warn(warning)
    shown = call.limited(found.placements, _SCREENFUL)
    if call.json:
        call.print_json(found.as_json(call.limit))
    else:
        more = len(found.placements) - len(shown)
        lines = [*_lines(found, shown, drawn), *([call.more(more)] if more else [])]
        call.print([*lines, *drawing.unusual(found.agreement)])
    return 0 if found.placements else 1
