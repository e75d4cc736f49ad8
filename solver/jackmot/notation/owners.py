"""The lines of a table file that say who owns a row: `black: MAISONS`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import _, listed
from solver.jackmot.notation.cards import CELL_NUMBER
from solver.jackmot.rules.box import BLACK, DOT, WHITE, Colour, fits
from solver.jackmot.rules.grid import (
    ACROSS,
    DIRECTIONS,
    DOWN,
    Cell,
    Direction,
    Marker,
    Row,
    Way,
    cell_name,
    is_suite,
)
from solver.jackmot.rules.markers import JACKMOT, SUITE, shows_jackmot
from solver.letters import fold
from solver.session.keywords import Keywords

NOBODY: Final = "nobody"
OWNERS: Keywords[Literal[Colour, "nobody"]] = Keywords(
    {WHITE: "WHITE BLANC BLANCS", BLACK: "BLACK NOIR NOIRS", NOBODY: "NOBODY PERSONNE"}
)
KINDS: Keywords[Marker] = Keywords({"suite": "SUITE", "jackmot": "JACKMOT"})
_DIRECTIONS: Keywords[Direction] = Keywords(
    {"across": "ACROSS HORIZONTAL", "down": "DOWN VERTICAL"}
)
_CELL_OR_WORD = re.compile(rf"({CELL_NUMBER})[\s,;]+({CELL_NUMBER})\b|([^\s,;()]+)")
_MOST_CHOICES = 3  # that a message offers, of the rows that a claim could be
_MOST_SUITES = 7  # that a message lists


def read_owner(word: str) -> Colour | None:
    """The colour that a word names. None for nobody, and for any other word."""
    owner = OWNERS.meaning(word)
    return None if owner == NOBODY else owner


def is_way(word: str) -> bool:
    return word in _DIRECTIONS


def read_way(word: str) -> Way:
    """The way that a keyword names."""
    return DOWN if _DIRECTIONS.means(word, "down") else ACROSS


@dataclass
class Claim:
    """A row named by its word, by one of its cells, or both. With no `kind`, its fruits decide."""

    owner: Colour | None
    kind: Marker | None
    word: str = ""
    cell: Cell | None = None
    way: Way | None = None

    def names(self, row: Row) -> bool:
        return (
            len(row.cards) > 1
            and self.way in (None, row.way)
            and (not self.word or fits(row.letters, self.word))
            and (self.cell is None or row.has(self.cell))
        )

    def __str__(self) -> str:
        parts = [self.word] if self.word else []
        if self.cell is not None:
            parts.append(cell_name(self.cell))
        if self.way is not None:
            parts.append(DIRECTIONS[self.way])
        return excerpt(" ".join(parts))


def read_claims(owner: Colour | None, kind: Marker | None, text: str) -> list[Claim]:
    """Any number of `WORD [ROW,COLUMN] [across|down] [jackmot]`; the cell alone will do."""
    claims: list[Claim] = []
    for row, column, word in _CELL_OR_WORD.findall(fold(text).replace("?", DOT)):
        last = claims[-1] if claims else None
        if row and last and last.cell is None:
            last.cell = int(row), int(column)
        elif row:
            claims.append(Claim(owner, kind, cell=(int(row), int(column))))
        elif last and KINDS.means(word, "jackmot"):
            last.kind = "jackmot"
        elif last and is_way(word) and last.way is None:
            last.way = read_way(word)
        else:
            claims.append(Claim(owner, kind, word))
    return claims


def claimed_row(claim: Claim, rows: Sequence[Row]) -> Row:
    """Of the rows that a claim names, a suite is preferred, then one with its very letters."""
    named = [row for row in rows if claim.names(row)]
    named = [row for row in named if is_suite(row)] or named
    named = [row for row in named if row.letters == claim.word] or named
    if len(named) > 1:
        choices = " | ".join(_full_name(row) for row in named[:_MOST_CHOICES])
        template = _("“{claim}” could be several rows: write one of {choices}")
        raise AmbiguousError(template.format(claim=claim, choices=choices))
    if named:
        return named[0]
    suites = [excerpt(row.letters) for row in rows if is_suite(row)]
    if not suites:
        raise InputError(_("“{claim}” is not a row of the table").format(claim=claim))
    if len(suites) > _MOST_SUITES:
        suites = [*suites[: _MOST_SUITES - 1], "…"]
    template = _("“{claim}” is not a row of the table, whose suites are {suites}")
    raise InputError(template.format(claim=claim, suites=listed(suites)))


def _full_name(row: Row, comma: str = ",") -> str:
    return f"{row.letters} {row.start[0]}{comma}{row.start[1]} {row.direction}"


def stated_kind(row: Row) -> Marker | None:
    """The kind of a row's marker, where its fruits would say otherwise."""
    if row.jackmot == shows_jackmot(row.cards):
        return None
    return "jackmot" if row.jackmot else "suite"


def owner_lines(rows: Sequence[Row], comma: str) -> Iterator[str]:
    """A line for each suite, which says no more than it must to be read back as it is."""
    suites = [row for row in rows if is_suite(row)]
    spellings = [row.letters for row in suites]
    for row in suites:
        head: str = row.owner or NOBODY
        if row.jackmot:
            head += f" {JACKMOT}"
        elif shows_jackmot(row.cards):
            head += f" {SUITE}"
        name = row.letters if spellings.count(row.letters) == 1 else _full_name(row, comma)
        yield f"{head}: {name}"
