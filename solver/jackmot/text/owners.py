"""The lines of a table file that say who owns a row: `black: MAISONS`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import _, listed
from solver.jackmot.rules.box import BLACK, DOT, SUITE_CARDS, WHITE, Colour, fits
from solver.jackmot.rules.grid import ACROSS, DIRECTIONS, DOWN, Cell, Marker, Row, Way
from solver.jackmot.rules.markers import JACKMOT, SUITE, shows_jackmot
from solver.letters import fold

NOBODY = "nobody"
OWNERS: dict[str, Colour | None] = {
    **dict.fromkeys((WHITE, "blanc", "blancs"), WHITE),
    **dict.fromkeys((BLACK, "noir", "noirs"), BLACK),
    **dict.fromkeys((NOBODY, "personne")),
}
KINDS: dict[str, Marker | None] = {"": None, "suite": "suite", "jackmot": "jackmot"}
_WAYS: dict[str, Way] = {"ACROSS": ACROSS, "DOWN": DOWN, "HORIZONTAL": ACROSS, "VERTICAL": DOWN}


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
        way = "" if self.way is None else DIRECTIONS[self.way]
        return excerpt(
            " ".join(filter(None, (self.word, ",".join(map(str, self.cell or ())), way)))
        )


def read_claims(owner: Colour | None, kind: Marker | None, text: str) -> list[Claim]:
    """Any number of `WORD [ROW,COLUMN] [across|down] [jackmot]`; the cell alone will do."""
    claims: list[Claim] = []
    for row, column, token in re.findall(
        r"([0-9]{1,4})[\s,;]+([0-9]{1,4})\b|([^\s,;()]+)", fold(text).replace("?", DOT)
    ):
        last = claims[-1] if claims else None
        if row and last and last.cell is None:
            last.cell = int(row), int(column)
        elif row:
            claims.append(Claim(owner, kind, cell=(int(row), int(column))))
        elif last and token == JACKMOT.upper():
            last.kind = "jackmot"
        elif last and token in _WAYS and last.way is None:
            last.way = _WAYS[token]
        else:
            claims.append(Claim(owner, kind, token))
    return claims


def claimed_row(claim: Claim, rows: Sequence[Row]) -> Row:
    named = [row for row in rows if claim.names(row)]
    named = [row for row in named if len(row.cards) >= SUITE_CARDS] or named
    named = [row for row in named if row.letters == claim.word] or named
    if len(named) > 1:
        raise AmbiguousError(
            _("“{claim}” could be several rows: write one of {choices}").format(
                claim=claim, choices=" | ".join(map(spelled_out, named[:3]))
            )
        )
    if named:
        return named[0]
    suites = [excerpt(row.letters) for row in rows if len(row.cards) >= SUITE_CARDS]
    if not suites:
        raise InputError(_("“{claim}” is not a row of the table").format(claim=claim))
    raise InputError(
        _("“{claim}” is not a row of the table, whose suites are {suites}").format(
            claim=claim, suites=listed(suites if len(suites) < 8 else [*suites[:6], "…"])
        )
    )


def spelled_out(row: Row, comma: str = ",") -> str:
    return f"{row.letters} {row.start[0]}{comma}{row.start[1]} {DIRECTIONS[row.way]}"


def owner_lines(rows: Sequence[Row], comma: str) -> Iterator[str]:
    """A line for each suite, which says no more than it must to be read back as it is."""
    suites = [row for row in rows if len(row.cards) >= SUITE_CARDS]
    for row in suites:
        kind = JACKMOT if row.jackmot else SUITE if shows_jackmot(row.cards) else ""
        alone = sum(other.letters == row.letters for other in suites) == 1
        name = row.letters if alone else spelled_out(row, comma)
        yield f"{row.owner or NOBODY} {kind}".rstrip() + f": {name}"
