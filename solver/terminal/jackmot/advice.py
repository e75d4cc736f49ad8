"""Advice on a hand: `jackmot place` and `opening`."""

from collections.abc import Iterator, Sequence

import click

from solver.errors import InputError
from solver.files import read_text
from solver.i18n import N_, _
from solver.jackmot import api
from solver.jackmot.notation import options
from solver.jackmot.notation.reader import read_table
from solver.jackmot.report.placement import Placement
from solver.jackmot.report.results import Advice, Opening, Openings
from solver.jackmot.rules.box import Face
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jackmot import game, view


def _lines(found: Advice, shown: Sequence[Placement], drawn: Placement | None) -> Iterator[str]:
    if drawn:
        cell = drawn.row, drawn.column
        yield from view.grid({**found.table.cells, cell: Face(drawn.letters, drawn.fruit)}, cell)
    else:
        yield from view.grid(found.table.cells)
    has_markers = any(row.marker for row in found.table.rows)
    if has_markers:
        yield from view.markers(found.table, found.safe)
    if result := found.announcement():
        yield show.paint(result, "strong")
    yield from view.cautions(found.threats)
    yield from view.signed(found.missed(), "+")
    if has_markers or found.threats or found.outside_vocabulary:
        yield ""
    yield from show.paragraphs(found.without_placement())
    if found.rarer_placements:
        yield _("To see rarer words, add --vocabulary all.")
    yield from view.listing(shown)


def _table_text(row: str | None, owner: str | None, path: str | None) -> str:
    if row is None and path is not None:
        if owner is not None:
            raise InputError(_("--owner goes with --row: a table file names its own owners"))
        return read_text(path)
    if row is None or path is not None:
        raise InputError(_("give the table with either --row or --table"))
    if owner is None:
        return row
    table, _doubts = read_table(row)
    longest = max(table.rows, key=lambda found: len(found.cards))
    return f"{row}\n{options.read_colour(owner)}: {longest.letters}"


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
        "List every place where your cards can go, best first.\n\n"
        "Write a face as its letters, with its fruit if you like: ON or ON:kiwi. A full stop "
        "stands for a dot. A table file has a line for each row, with - for an empty cell, and "
        "then lines such as “black: MAISONS” for the owners."
    ),
    example='lettrier jackmot place --hand "ON:kiwi/ONS:poire E" --row "MA:kiwi IS:kiwi"\n'
    'lettrier jackmot place --hand "S E/ENT" --table game.txt --apply 1',
    options=[*options.PLACE, options.PLAY_ON],
    limit=True,
)
@click.option(
    "--row", metavar="FACES", help=N_("The cards on the table, if they make a single row.")
)
@click.option("--owner", metavar="[white|black]", help=N_("Who owns that row, if it is a suite."))
@game.table_option(required=False)
@click.option(
    "--draw",
    type=click.IntRange(min=1),
    metavar="N",
    help=N_("Draw placement N, instead of the best one."),
)
@click.option(
    "--apply",
    type=click.IntRange(min=1),
    metavar="N",
    help=N_("Lay placement N in the table file."),
)
def place(
    call: Call,
    row: str | None,
    owner: str | None,
    path: str | None,
    draw: int | None,
    apply: int | None,
) -> int:
    if apply:
        game.writable(path)
    text = _table_text(row, owner, path)
    play_on = call.asked.pop("play_on")
    found = api.place(call.lexicon, text, **call.asked)
    if apply and path and found.placements:
        best = _ranked(found, apply)
        move = {"face": f"{best.letters}:{best.fruit or ''}", "at": (best.row, best.column)}
        words = {name: call.asked[name] for name in ("rules", "family")}
        terms = found.agreement._asdict()
        return game.lay(call, path, text, **move, **words, **terms, play_on=play_on)
    drawn = _ranked(found, draw or 1) if found.placements else None
    show.warn(*found.warnings)
    shown = call.limited(found.placements, screenful=6)
    if call.json:
        call.print_json(found.as_json(call.limit))
    else:
        lines = list(_lines(found, shown, drawn))
        if len(shown) < found.total:
            lines.append(call.more(found.total - len(shown)))
        call.print([*lines, *view.unusual(found.agreement)])
    return 0 if found.placements else 1


def _opening_row(found: Opening) -> list[str]:
    return [
        show.paint(show.marked(found.word, found.rarity, found.standing), "strong"),
        _("{count} letters").format(count=len(found.word)),
        " ".join(held.letters if held.card else f"[{held.letters}]" for held in found.cards),
    ]


@command(
    "opening",
    help=N_(
        "Find the longest word that your hand makes with the first card.\n\n"
        "Whoever has the longest word plays white, and starts."
    ),
    example='lettrier jackmot opening --first IS --hand "MA/TRE ON/S E/ENT R"',
    options=options.OPENING,
    limit=True,
)
def opening(call: Call) -> int:
    found = api.opening(call.lexicon, **call.asked)
    shown = call.limited(found, screenful=5)
    if call.json:
        call.print_json(Openings(total=len(found), words=tuple(shown)).as_json())
    elif found:
        rows = show.table([_opening_row(word) for word in shown], "<>", indent="")
        call.print([*rows, *show.legend(rows)], more=len(found) - len(shown))
    else:
        call.print([_("This hand makes no word with the first card.")])
    return 0 if found else 1
