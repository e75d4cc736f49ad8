"""Draws a table, its markers, and what is said of a placement."""

from collections.abc import Iterable, Iterator, Sequence

from solver.i18n import N_, _
from solver.jackmot.rules.box import GREEN, Agreement, Face
from solver.jackmot.rules.grid import Cell, Row
from solver.jackmot.rules.markers import WORD
from solver.jackmot.text.placement import Drawback, MadeRow, Placement, Threat, worth_telling
from solver.jackmot.text.sentences import COLOUR_NAMES, summary
from solver.jackmot.text.table import EMPTY, Table
from solver.terminal import show

ARROWS = "→↓"
_FRUIT_COLUMNS = 6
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


def grid(cells: dict[Cell, Face], new: Cell | None = None) -> Iterator[str]:
    """The cards in a border of free cells, the new one in brackets; in bands if too wide."""
    fruits = _short_names(face.fruit for face in cells.values() if face.fruit)
    rows, columns = (
        sorted({at + step for at in axis for step in (-1, 0, 1)})
        for axis in zip(*cells, strict=True)
    )
    texts = {cell: (face.letters, fruits.get(face.fruit or "", "")) for cell, face in cells.items()}
    if new:
        texts[new] = f"[{texts[new][0]}]", texts[new][1]
    widths = {column: max(3, len(str(column))) for column in columns}
    for (_row, column), pair in texts.items():
        widths[column] = max(widths[column], *map(show.visible_width, pair))
    bands: list[list[int]] = [[]]
    for column in columns:
        if bands[-1] and 4 + sum(widths[c] + 1 for c in (*bands[-1], column)) > show.width():
            bands.append([])
        bands[-1].append(column)

    def line(label: object, pieces: Iterable[tuple[int, str, str]]) -> str:
        drawn = show.paint(f"{label:>3}", "dim") if label != "" else "   "
        for column, text, style in pieces:
            left, odd = divmod(widths[column] - show.visible_width(text), 2)
            drawn += " " * (left + 1) + show.paint(text, style) + " " * (left + odd)
        return drawn.rstrip()

    for band in bands:
        yield line("", ((column, str(column), "dim") for column in band))
        for row in rows:
            shown = [(c, *texts.get((row, c), (EMPTY, ""))) for c in band]
            styles = {c: "new" if (row, c) == new else "strong" for c in band if (row, c) in cells}
            yield line(row, ((c, letters, styles.get(c, "dim")) for c, letters, _fruit in shown))
            if any(fruit for *_rest, fruit in shown):
                yield line("", ((c, fruit, "dim") for c, _letters, fruit in shown))
        yield ""


def markers(table: Table, safe: Sequence[Row] = ()) -> Iterator[str]:
    """Each row that has a marker, then the score."""
    rows = [
        [
            _(COLOUR_NAMES[row.owner]) if row.owner else "?",
            row.letters,
            f"{row.start[0]},{row.start[1]} {ARROWS[row.way]}",
            _("JackMot, locked")
            if row.jackmot
            else _("suite, can no longer be taken")
            if row in safe
            else _("suite of {count} cards").format(count=len(row.cards)),
        ]
        for row in table.rows
        if row.owner or row.jackmot
    ]
    yield from show.table(sorted(rows, key=lambda row: row[0]))
    yield from show.wrapped(summary(table.score))


def signed(sentences: Iterable[str], sign: str, indent: str = "") -> Iterator[str]:
    """Sentences after a + if they are good news, or a ! if bad."""
    for sentence in sentences:
        style = "good" if sign == "+" else "warning"
        yield from show.wrapped(sentence, f"{indent}{sign} ", style=style)


def cautions(
    warnings: Sequence[Threat | Drawback], indent: str = "", most: int = 0
) -> Iterator[str]:
    """All, or the first few, which are the gravest."""
    told = worth_telling(warnings)
    yield from signed((warning.explain() for warning in told[: most or None]), "!", indent)
    if 0 < most < len(told):
        yield from show.aside(_("“show” lists all {count} threats.").format(count=len(told)))


def commentary(placement: Placement, indent: str = "") -> Iterator[str]:
    yield from signed(placement.remarks(), "+", indent)
    yield from cautions(placement.warnings, indent)


def _made(row: MadeRow) -> str:
    word = f"{row.word} ({row.part_of})" if row.part_of else row.word
    text = f"{show.marked(word, row.rarity, row.standing)} {ARROWS[row.row.way]}"
    return text if row.outcome == WORD else f"{text} {show.paint(row.explain(), 'good')}"


def listing(placements: Sequence[Placement]) -> list[str]:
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
    indent, lines = " " * (len(str(len(placements))) + 3), []
    for start, placement in zip(show.table(starts, ">", indent=""), placements, strict=True):
        *others, last = map(_made, placement.rows)
        lines += show.flowed([*(f"{row}," for row in others), last], start.removesuffix("|"))
        lines += commentary(placement, indent)
    return [*lines, *show.legend(_made(row) for placement in placements for row in placement.rows)]


def unusual(agreement: Agreement) -> list[str]:
    """The line that names the settings that are not the defaults, if any."""
    settings = " · ".join(
        _(_SETTING_NAMES[name]).format(
            value=_(COLOUR_NAMES[value]).lower() if name == "colour" else value
        )
        for name, value in agreement.unusual().items()
    )
    return [show.paint(f"({settings})", "dim")] if settings else []
