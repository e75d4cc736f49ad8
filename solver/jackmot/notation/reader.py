"""Reads a table from text, typed by hand or saved by a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import N_, _
from solver.jackmot.notation.cards import LONGEST_FACE, check_limit, closed_up, read_face, spaced
from solver.jackmot.notation.options import SETTINGS, agreed
from solver.jackmot.notation.owners import (
    KINDS,
    NOBODY,
    OWNERS,
    Claim,
    claimed_row,
    read_claims,
    read_owner,
)
from solver.jackmot.notation.table_file import FORMAT, RECORD, Comment, TableFile
from solver.jackmot.rules.box import CARDS, SUITE_MARKERS, Agreement, Face
from solver.jackmot.rules.game import WIDEST_TABLE
from solver.jackmot.rules.grid import Cell, Row, is_suite, rows_of, stray_cells
from solver.jackmot.rules.markers import Score, marked
from solver.letters import fold
from solver.session.keywords import Keywords
from solver.stored import title_of

_DASHES = "-‐‑–—−"
_SEPARATORS = ";,\t"
_PADDING = _SEPARATORS + ' \xa0\u202f"'
_HEAD_END = re.compile("[:;,\t]")
_MOST_CHARACTERS = 1_000_000
_MOST_CLAIMS = 2 * CARDS  # each card is in two rows
_LINE = N_("line {line} of the table: {problem}")
_SETTINGS = Keywords({**{name: name for name in SETTINGS}, "colour": "COLOUR COLOR COULEUR"})
_EXCEL_HEADER = "sep="  # with which Excel names its separator


@contextmanager
def _at(place: str, **where: int) -> Iterator[None]:
    """Says where in the table a complaint comes from."""
    try:
        yield
    except InputError as error:
        raise type(error)(_(place).format(**where, problem=error)) from None


def _separator(line: str) -> str:
    return next((sign for sign in _SEPARATORS if sign in line), " ")


def _is_one_card(cell: str, words: Sequence[str]) -> bool:
    """Whether a cell of several words is a card with a long fruit, as in `MA:fruit du dragon`."""
    if cell.count(":") != 1 or ":" not in words[0]:
        return False
    return any(len(word) > LONGEST_FACE for word in words[1:])


def _fields(line: str) -> list[str]:
    """A line's cells. Between separators, nothing is an empty cell, and a fruit may have spaces."""
    separator = _separator(line)
    if separator == " ":
        return line.split()
    fields = []
    for cell in line.rstrip(_PADDING).split(separator):
        words = cell.replace(",", " ").split()
        if not words:
            fields.append("")
        elif _is_one_card(cell, words):
            fields.append(cell.strip())
        else:
            fields += words
    return fields


def _filled(grid: Sequence[Sequence[str]]) -> dict[Cell, str]:
    return {
        (row, column): field
        for row, fields in enumerate(grid, 1)
        for column, field in enumerate(fields, 1)
        if field.strip(_DASHES)
    }


def _grid(lines: Sequence[str]) -> list[list[str]]:
    """The cells of each line.

    Where empty cells are dashes, tabs may only be there to indent the grid, or to line it up.
    """
    lines = [closed_up(line.replace('"', "")) for line in lines]
    grid = [_fields(line) for line in lines]
    tab_counts = {line.count("\t") for line in lines}
    has_dashes = any(cell and not cell.strip(_DASHES) for fields in grid for cell in fields)
    if not (any(tab_counts) and has_dashes):
        return grid
    spaced_grid = [_fields(spaced(line.split())) for line in lines]
    as_sheet = _filled(grid)
    as_spaced = _filled(spaced_grid)
    # A spreadsheet gives every line as many tabs, and has no reason to indent them all.
    if len(tab_counts) > 1 or all(line[0].isspace() for line in lines) or stray_cells(as_sheet):
        return spaced_grid
    if as_sheet != as_spaced and not stray_cells(as_spaced):
        raise AmbiguousError(
            _("the table has both - and blanks between its tabs: put - in every empty cell")
        )
    return grid


def _cells(grid: Sequence[Sequence[str]]) -> dict[Cell, Face]:
    cells = {}
    filled = _filled(grid)
    for (row, column), field in islice(filled.items(), CARDS + 1):
        with _at(N_("row {row}, column {column} of the table: {problem}"), row=row, column=column):
            cells[row, column] = read_face(field)
    check_limit(len(filled), CARDS, _("the table has {count} cards, and the limit is {most}"))
    if not cells:
        raise InputError(_("the table has no card: one card starts the game"))
    too_large = _("the grid is too large: the limit is {most} rows or columns")
    check_limit(max(len(grid), *map(len, grid)), WIDEST_TABLE, too_large)
    return cells


class _Reader:
    """Sorts a file's lines, then lays the owners' markers on the grid's rows."""

    def __init__(self) -> None:
        self.grid_lines: list[str] = []
        self.claims: list[tuple[int, Claim]] = []
        self.comments: list[Comment] = []
        self.agreement = Agreement()
        self.warnings: list[str] = []

    def take(self, line_number: int, line: str) -> None:
        content, sign, comment = line.partition("#")
        is_row = self._take_content(line_number, content)
        # A spreadsheet pads a comment with empty cells, and may close a quote after it.
        comment = (sign + comment).rstrip(_PADDING if '"' in content else _SEPARATORS + " ")
        if not comment or FORMAT.is_title(comment.rstrip(_PADDING)):
            return
        rows = len(self.grid_lines)
        if is_row:
            self.comments.append(Comment(comment, rows, beside=True))
        else:
            self.comments.append(Comment(comment, rows + 1 if rows else 0))

    def _take_content(self, line_number: int, content: str) -> bool:
        """Takes owners, a setting or a row of the grid. Returns whether it was a row."""
        # A spreadsheet may have the colour in a cell of its own, without a colon.
        head, *tail = _HEAD_END.split(content.replace('"', "").lstrip(_PADDING), maxsplit=1)
        name, _space, kind = spaced(fold(head).lower().strip(_PADDING).split()).partition(" ")
        if tail and name in OWNERS and (not kind or kind in KINDS):
            claims = read_claims(read_owner(name), KINDS.meaning(kind), tail[0])
            self.claims += [(line_number, claim) for claim in claims]
            return False
        setting = _SETTINGS.meaning(name)
        if tail and setting and not kind:
            with _at(_LINE, line=line_number):
                self.agreement = agreed(self.agreement, **{setting: tail[0].strip(_PADDING)})
            return False
        if not content.strip(_PADDING) or name == _EXCEL_HEADER:
            return False
        self.grid_lines.append(content)
        return True

    def _claimed(self, rows: Sequence[Row]) -> dict[Row, Row]:
        if len(self.claims) > _MOST_CLAIMS:
            raise InputError(_("the table names more owners than it can have rows"))
        claimed: dict[Row, Row] = {}
        for line_number, claim in self.claims:
            with _at(_LINE, line=line_number):
                row = claimed_row(claim, rows)
                owned = marked(row, claim.owner, claim.kind)
                if not is_suite(row):
                    template = _("{word} has fewer than 4 cards, so it has no owner")
                    self.warnings.append(template.format(word=row.letters))
                    set_aside = f"# {claim.owner or NOBODY}: {claim}"
                    self.comments.append(Comment(set_aside, len(self.grid_lines) + 1))
                elif claimed.setdefault(row, owned) != owned:
                    template = _("{word} is given two different markers")
                    raise InputError(template.format(word=excerpt(row.letters)))
        return claimed

    def rows(self, cells: dict[Cell, Face]) -> tuple[Row, ...]:
        plain = rows_of(cells)
        claimed = self._claimed(plain)
        suites = (row for row in plain if is_suite(row))
        unclaimed = {row: marked(row, None) for row in suites if row not in claimed}
        rows = tuple(claimed.get(row) or unclaimed.get(row, row) for row in plain)
        score = Score().adding(rows)
        for row in unclaimed.values():
            if row.jackmot or score.suites_left:
                template = (
                    _("the JackMot {word} has no owner: add a line such as “black: {word}”")
                    if row.jackmot
                    else _("the suite {word} has no owner: add a line such as “black: {word}”")
                )
                self.warnings.append(template.format(word=excerpt(row.letters)))
        if score.suites > SUITE_MARKERS:
            template = _("{count} suites have an owner, and the box has {most} suite markers")
            self.warnings.append(template.format(count=score.suites, most=SUITE_MARKERS))
        return rows


def read_table(text: str) -> tuple[TableFile, list[str]]:
    """The table, and what is doubtful about it."""
    too_large = _("the table is too large: the limit is {most} characters")
    check_limit(len(text), _MOST_CHARACTERS, too_large)
    title = title_of(text.partition("\n")[0].strip("\ufeff\r"))
    if title and title[0] == RECORD.kind:
        raise InputError(_("this is a game's record, not a table: open it with “follow”"))
    reader = _Reader()
    for line_number, line in enumerate(re.split("\r\n|\r|\n", text.replace("\ufeff", "")), 1):
        reader.take(line_number, line)
    grid = _grid(reader.grid_lines)
    cells = _cells(grid)
    rows = reader.rows(cells)
    if strays := stray_cells(cells):
        row, column = strays[0]
        template = _("the card at {row},{column} is cut off from the rest of the table")
        reader.warnings.append(template.format(row=row, column=column))
    table = TableFile(
        cells=cells,
        height=len(grid),
        width=max(map(len, grid)),
        rows=rows,
        agreement=reader.agreement,
        comments=tuple(reader.comments),
        separator=_separator("".join(line.strip() for line in reader.grid_lines)),
    )
    return table, reader.warnings
