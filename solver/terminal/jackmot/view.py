"""Draws a table, its markers, and what is said of a placement."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from solver.i18n import N_, _
from solver.jackmot.notation.table_file import EMPTY
from solver.jackmot.report.placement import Drawback, MadeRow, Placement, ToldThreat, worth_telling
from solver.jackmot.report.sentences import colour_name, summary
from solver.jackmot.rules.box import GREEN, Agreement, Face
from solver.jackmot.rules.grid import Cell, Row, cell_name
from solver.jackmot.rules.markers import WORD
from solver.jackmot.rules.table import Table
from solver.settings import choice_name
from solver.terminal import show

ARROWS = "→↓"
_FRUIT_COLUMNS = 6
_NUMBER_COLUMNS = 3  # for a row's number; no cell is narrower
_SETTING_NAMES = {
    "colour": N_("colour: {value}"),
    "mode": N_("mode: {value}"),
    "crossing": N_("crossing: {value}"),
    "spelling": N_("spelling: {value}"),
}


def _short_names(fruits: Iterable[str]) -> dict[str, str]:
    """Each fruit cut to a cell's width, but never so that two look alike."""
    names = set(fruits)
    size = _FRUIT_COLUMNS
    while len({name[:size] for name in names}) < len(names):
        size += 1
    return {name: name[:size] for name in names}


class _Text(NamedTuple):
    """What one line of the grid has in one column."""

    column: int
    text: str
    style: str = "dim"


def _with_border(numbers: Iterable[int]) -> list[int]:
    return sorted({number + step for number in numbers for step in (-1, 0, 1)})


def _bands(widths: dict[int, int]) -> list[list[int]]:
    """The columns, in groups that each fit the terminal."""
    bands: list[list[int]] = [[]]
    for column in widths:
        needed = sum(widths[other] + 1 for other in (*bands[-1], column))
        if bands[-1] and _NUMBER_COLUMNS + needed >= show.width():
            bands.append([])
        bands[-1].append(column)
    return bands


def _rows_of(band: Sequence[int], cells: Iterable[Cell]) -> list[int]:
    """Only those where the band has a card, or a cell next to one."""
    near = _with_border(band)
    return _with_border(row for row, column in cells if column in near)


def _line(texts: Iterable[_Text], widths: dict[int, int], row: int | None = None) -> str:
    """Each text in the middle of its column, after the number of the row."""
    line = " " * _NUMBER_COLUMNS
    if row is not None:
        line = show.paint(str(row).rjust(_NUMBER_COLUMNS), "dim")
    for column, text, style in texts:
        margin, odd = divmod(widths[column] - show.visible_width(text), 2)
        line += " " * (margin + 1) + show.paint(text, style) + " " * (margin + odd)
    return line.rstrip()


def grid(cells: dict[Cell, Face], new: Cell | None = None) -> Iterator[str]:
    """The cards in a border of free cells, the new one in brackets; in bands if too wide."""
    names = _short_names(face.fruit for face in cells.values() if face.fruit)
    fruits = {cell: names[face.fruit] for cell, face in cells.items() if face.fruit}
    letters = {cell: face.letters for cell, face in cells.items()}
    styles = dict.fromkeys(cells, "strong")
    if new:
        letters[new] = f"[{letters[new]}]"
        styles[new] = "new"

    columns = _with_border(column for _row, column in cells)
    widths = {column: max(_NUMBER_COLUMNS, len(str(column))) for column in columns}
    for (_row, column), text in (*letters.items(), *fruits.items()):
        widths[column] = max(widths[column], show.visible_width(text))

    for band in _bands(widths):
        yield _line([_Text(column, str(column)) for column in band], widths)
        for row in _rows_of(band, cells):
            faces = []
            under = []
            for column in band:
                cell = row, column
                faces.append(_Text(column, letters.get(cell, EMPTY), styles.get(cell, "dim")))
                under.append(_Text(column, fruits.get(cell, "")))
            yield _line(faces, widths, row)
            if any(fruit.text for fruit in under):
                yield _line(under, widths)
        yield ""


def _marker(row: Row, safe: Sequence[Row]) -> str:
    if row.jackmot:
        return _("JackMot, locked")
    if row in safe:
        return _("suite, can no longer be taken")
    return _("suite of {count} cards").format(count=len(row.cards))


def markers(table: Table, safe: Sequence[Row] = ()) -> Iterator[str]:
    """Each row that has a marker, then the score."""
    rows = [
        [
            colour_name(row.owner) if row.owner else "?",
            row.letters,
            f"{cell_name(row.start)} {ARROWS[row.way]}",
            _marker(row, safe),
        ]
        for row in table.rows
        if row.marker
    ]
    yield from show.table(sorted(rows, key=lambda row: row[0]))
    yield from show.wrapped(summary(table.score))


def signed(sentences: Iterable[str], sign: str, indent: str = "") -> Iterator[str]:
    """Sentences after a + if they are good news, or a ! if bad."""
    for sentence in sentences:
        style = "good" if sign == "+" else "warning"
        yield from show.wrapped(sentence, f"{indent}{sign} ", style=style)


def cautions(
    warnings: Sequence[ToldThreat | Drawback], indent: str = "", most: int = 0
) -> Iterator[str]:
    """All, or the first few, which are the gravest."""
    told = worth_telling(warnings)
    yield from signed((warning.explain() for warning in told[: most or None]), "!", indent)
    if most and len(told) > most:
        yield from show.aside(_("“show” lists all {count} threats.").format(count=len(told)))


def commentary(placement: Placement, indent: str = "") -> Iterator[str]:
    yield from signed(placement.remarks(), "+", indent)
    yield from cautions(placement.warnings, indent)


def _made(row: MadeRow) -> str:
    word = f"{row.word} ({row.part_of})" if row.part_of else row.word
    text = f"{show.marked(word, row.rarity, row.standing)} {ARROWS[row.row.way]}"
    return text if row.outcome == WORD else f"{text} {show.paint(row.explain(), 'good')}"


def _card(placement: Placement) -> str:
    template = _("card {number}, green") if placement.face == GREEN else _("card {number}, pink")
    return template.format(number=placement.card)


def _start(rank: int, placement: Placement) -> list[str]:
    """The cells that come before the words: which card it is, and where it goes."""
    where = _("at {row},{column}").format(row=placement.row, column=placement.column)
    return [f"{rank}.", show.paint(placement.letters, "strong"), _card(placement), where]


def listing(placements: Sequence[Placement]) -> list[str]:
    starts = show.table(
        [_start(rank, placement) for rank, placement in enumerate(placements, 1)], ">", indent=""
    )
    widest = max(map(show.visible_width, starts), default=0)
    indent = " " * len(f"{len(placements)}.  ")
    lines: list[str] = []
    for start, placement in zip(starts, placements, strict=True):
        *others, last = map(_made, placement.rows)
        gap = " " * (widest - show.visible_width(start) + 2)
        lines += show.flowed([*(f"{row}," for row in others), last], start + gap)
        lines += commentary(placement, indent)
    return [*lines, *show.legend(_made(row) for placement in placements for row in placement.rows)]


def unusual(agreement: Agreement) -> list[str]:
    """The line that names the settings that are not the defaults, if any."""
    settings = []
    for name, value in agreement.unusual().items():
        settings.append(_(_SETTING_NAMES[name]).format(value=choice_name(value)))
    return [show.paint(f"({' · '.join(settings)})", "dim")] if settings else []
