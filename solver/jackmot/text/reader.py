"""Reads a table from text, typed by hand or saved by a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import N_, _
from solver.jackmot.rules.box import CARDS, SUITE_CARDS, SUITE_MARKERS, Agreement, Face
from solver.jackmot.rules.grid import Cell, Row, rows_of, stray_cells
from solver.jackmot.rules.markers import Score, marked
from solver.jackmot.text.cards import check_limit, closed_up, read_face
from solver.jackmot.text.options import SETTINGS, agreed
from solver.jackmot.text.owners import KINDS, NOBODY, OWNERS, Claim, claimed_row, read_claims
from solver.jackmot.text.table import FORMAT, RECORD, Comment, Table
from solver.letters import fold
from solver.stored import title_of

_DASHES = "-‐‑–—−"
_SEPARATORS = ";,\t"
_PADDING = _SEPARATORS + ' \xa0\u202f"'
_HEAD = re.compile("([:;,\t])")
_MOST_CHARACTERS = 1_000_000
_LARGEST_GRID = 999
_MOST_CLAIMS = 2 * CARDS
_LINE = N_("line {line} of the table: {problem}")
_SETTINGS = {**{name: name for name in SETTINGS}, "color": "colour", "couleur": "colour"}


@contextmanager
def _at(place: str, **where: int) -> Iterator[None]:
    """Says where in the table a complaint comes from."""
    try:
        yield
    except InputError as error:
        raise type(error)(_(place).format(**where, problem=error)) from None


def _separator(line: str) -> str:
    return next((sign for sign in _SEPARATORS if sign in line), " ")


def _fields(line: str) -> list[str]:
    """A line's cells. Between separators, nothing is an empty cell, and a fruit may have spaces."""
    if (separator := _separator(line)) == " ":
        return line.split()
    fields = []
    for field in line.rstrip(_PADDING).split(separator):
        words = field.replace(",", " ").split()
        one_fruit = (
            field.count(":") == 1 and ":" in words[0] and max(map(len, words[1:] or [""])) > 3
        )
        fields += [field.strip()] if one_fruit else words or [""]
    return fields


def _filled(grid: Sequence[Sequence[str]]) -> dict[Cell, str]:
    return {
        (row, column): field
        for row, fields in enumerate(grid, 1)
        for column, field in enumerate(fields, 1)
        if field.strip(_DASHES)
    }


def _grid(lines: Sequence[str]) -> list[list[str]]:
    """Where empty cells are dashes, tabs may only be there to indent the grid, or to line it up."""
    lines = [closed_up(line.replace('"', "")) for line in lines]
    grid = [_fields(line) for line in lines]
    tabs = {line.count("\t") for line in lines}
    if not any(tabs) or not any(f and not f.strip(_DASHES) for fields in grid for f in fields):
        return grid
    spaced = [_fields(" ".join(line.split())) for line in lines]
    as_sheet, as_spaced = _filled(grid), _filled(spaced)
    # A spreadsheet gives every line as many tabs, and has no reason to indent them all.
    if len(tabs) > 1 or all(line[0].isspace() for line in lines) or stray_cells(as_sheet):
        return spaced
    if as_sheet != as_spaced and not stray_cells(as_spaced):
        raise AmbiguousError(
            _("the table has both - and blanks between its tabs: put - in every empty cell")
        )
    return grid


def _cells(grid: Sequence[Sequence[str]]) -> dict[Cell, Face]:
    cells, filled = {}, _filled(grid)
    for (row, column), field in islice(filled.items(), CARDS + 1):
        with _at(N_("row {row}, column {column} of the table: {problem}"), row=row, column=column):
            cells[row, column] = read_face(field)
    check_limit(len(filled), CARDS, _("the table has {count} cards, and the limit is {most}"))
    if not cells:
        raise InputError(_("the table has no card: one card starts the game"))
    too_large = _("the grid is too large: the limit is {most} rows or columns")
    check_limit(max(len(grid), *map(len, grid)), _LARGEST_GRID, too_large)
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
        rows = len(self.grid_lines)
        # A spreadsheet may have the colour in a cell of its own, without a colon.
        head, colon, rest = (*_HEAD.split(content.replace('"', "").lstrip(_PADDING), 1), "", "")[:3]
        name, *more = fold(head).lower().strip(_PADDING).split() or [""]
        if colon and name in OWNERS and (kind := " ".join(more)) in KINDS:
            claims = read_claims(OWNERS[name], KINDS[kind], rest)
            self.claims += ((line_number, claim) for claim in claims)
        elif colon and name in _SETTINGS and not more:
            with _at(_LINE, line=line_number):
                self.agreement = agreed(self.agreement, **{_SETTINGS[name]: rest.strip(_PADDING)})
        elif content.strip(_PADDING) and name != "sep=":  # with which Excel names its separator
            self.grid_lines.append(content)
        comment = (sign + comment).rstrip(_PADDING if '"' in content else _SEPARATORS + " ")
        if comment and not FORMAT.is_title(comment.rstrip(_PADDING)):
            beside = len(self.grid_lines) > rows
            self.comments.append(Comment(comment, rows + 1 if rows or beside else 0, beside))

    def _claimed(self, rows: Sequence[Row]) -> dict[Row, Row]:
        if len(self.claims) > _MOST_CLAIMS:
            raise InputError(_("the table names more owners than it can have rows"))
        claimed: dict[Row, Row] = {}
        for line_number, claim in self.claims:
            with _at(_LINE, line=line_number):
                row = claimed_row(claim, rows)
                owned = marked(row, claim.owner, claim.kind)
                if len(row.cards) < SUITE_CARDS:
                    warning = _("{word} has fewer than 4 cards, so it has no owner")
                    self.warnings.append(warning.format(word=row.letters))
                    set_aside = f"# {claim.owner or NOBODY}: {claim}"
                    self.comments.append(Comment(set_aside, len(self.grid_lines) + 1))
                elif claimed.setdefault(row, owned) != owned:
                    problem = _("{word} is given two different markers")
                    raise InputError(problem.format(word=excerpt(row.letters)))
        return claimed

    def rows(self, cells: dict[Cell, Face]) -> tuple[Row, ...]:
        plain = rows_of(cells)
        claimed = self._claimed(plain)
        suites = (row for row in plain if len(row.cards) >= SUITE_CARDS)
        unclaimed = {row: marked(row, None) for row in suites if row not in claimed}
        rows = tuple(claimed.get(row) or unclaimed.get(row, row) for row in plain)
        score = Score().counting(rows)
        for row in unclaimed.values():
            if row.jackmot or score.suites_left:
                warning = (
                    _("the JackMot {word} has no owner: add a line such as “black: {word}”")
                    if row.jackmot
                    else _("the suite {word} has no owner: add a line such as “black: {word}”")
                )
                self.warnings.append(warning.format(word=excerpt(row.letters)))
        if score.suites > SUITE_MARKERS:
            warning = _("{count} suites have an owner, and the box has {most} suite markers")
            self.warnings.append(warning.format(count=score.suites, most=SUITE_MARKERS))
        return rows


def read_table(text: str) -> tuple[Table, list[str]]:
    """The table, and what is doubtful about it."""
    too_large = _("the table is too large: the limit is {most} characters")
    check_limit(len(text), _MOST_CHARACTERS, too_large)
    if (title := title_of(text.partition("\n")[0].strip("\ufeff\r"))) and title[0] == RECORD.kind:
        raise InputError(_("this is a game's record, not a table: open it with “follow”"))
    reader = _Reader()
    for line_number, line in enumerate(re.split("\r\n|\r|\n", text.replace("\ufeff", "")), 1):
        reader.take(line_number, line)
    grid = _grid(reader.grid_lines)
    cells = _cells(grid)
    rows = reader.rows(cells)
    for row, column in stray_cells(cells)[:1]:
        warning = _("the card at {row},{column} is cut off from the rest of the table")
        reader.warnings.append(warning.format(row=row, column=column))
    size = len(grid), max(map(len, grid))
    separator = _separator("".join(line.strip() for line in reader.grid_lines))
    table = Table(cells, *size, rows, reader.agreement, (*reader.comments,), separator)
    return table, reader.warnings
