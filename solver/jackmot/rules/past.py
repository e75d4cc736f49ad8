"""A table with the order of its cards, so that the markers follow when one is corrected."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from solver.jackmot.rules.box import WHITE, Colour, Face
from solver.jackmot.rules.grid import FIRST_CELL, Cell
from solver.jackmot.rules.markers import Outcome, marked, settle
from solver.jackmot.rules.moves import SetOwner
from solver.jackmot.rules.table import Table, suite_at

NO_TABLE = Table(cells={}, height=0, width=0, rows=())


class Laid(NamedTuple):
    """`words` is true for each of its two rows that is a word: only those earn a marker."""

    cell: Cell
    face: Face
    colour: Colour = WHITE
    words: tuple[bool, bool] = (False, False)


Event = Laid | SetOwner


def _after(table: Table, event: Event) -> tuple[Table, list[Outcome]]:
    """The table after an event, and a card's outcomes.

    Nothing is refused: a correction may have left a later card adrift, or on a locked row.
    """
    if isinstance(event, SetOwner):
        row = suite_at(table, event.cell, event.way)
        if row is None:
            return table, []
        return table.with_row(marked(row, event.owner, event.kind)), []
    slot = table.slot_at(event.cell)
    rows, outcomes, _score = settle(slot, event.face, event.colour, event.words, table.score)
    for gap in slot:
        for locked in (row for row in (gap.before, gap.after) if row.jackmot):
            rows[gap.way] = gap.filled(event.face, locked.owner, jackmot=True)
    return table.with_card(event.cell, event.face, rows), outcomes


@dataclass(frozen=True)
class Past:
    """`table` is `start` after the `events`. All three number their cells alike.

    `origin` stays on one spot of the table, when a card at its edge renumbers the cells.
    """

    start: Table = NO_TABLE
    table: Table = NO_TABLE
    events: tuple[Event, ...] = ()
    origin: Cell = FIRST_CELL

    @property
    def last(self) -> Cell | None:
        """The cell of the last card laid."""
        for event in reversed(self.events):
            if isinstance(event, Laid):
                return event.cell
        return None

    def renumbered(self, cell: Cell, other: "Past") -> Cell:
        """A cell of the same game at another time, as this one numbers it."""
        row, column = cell
        return row + self.origin[0] - other.origin[0], column + self.origin[1] - other.origin[1]

    def _grown_to(self, cell: Cell) -> tuple["Past", Cell]:
        table, inside = self.table.grown_to(cell)
        start, _inside = self.start.grown_to(cell)
        down = inside[0] - cell[0]
        right = inside[1] - cell[1]
        events = self.events
        if down or right:
            events = tuple(
                _moved(event, (event.cell[0] + down, event.cell[1] + right)) for event in events
            )
        origin = self.origin[0] + down, self.origin[1] + right
        return Past(start, table, events, origin), inside

    def plus(self, event: Event) -> tuple["Past", list[Outcome]]:
        past, cell = self._grown_to(event.cell)
        event = _moved(event, cell)
        table, outcomes = _after(past.table, event)
        return replace(past, table=table, events=(*past.events, event)), outcomes

    def corrected(self, cell: Cell, face: Face | None) -> "Past":
        """As if the card in this cell had been that face from the start, or had never been laid."""
        start = self.start.with_faces({cell: face}) if cell in self.start.cells else self.start
        events: list[Event] = []
        for event in self.events:
            if isinstance(event, SetOwner) or event.cell != cell:
                events.append(event)
            elif face:
                events.append(event._replace(face=face))
        table = start
        for event in events:
            table = _after(table, event)[0]
        return Past(start, table, tuple(events), self.origin) if table.cells else Past()

    def with_owners(self, owners: Sequence[SetOwner]) -> "Past":
        """With these markers. One that names no row long enough changes nothing."""
        past = self
        for owner in owners:
            if owner.cell in self.table.cells:
                past, _outcomes = past.plus(owner)
        return past

    def copied(self, table: Table, owners: Sequence[SetOwner]) -> "Past":
        """A table whose cards came in no known order. It is numbered as this one, then from 1."""
        if not table.cells:
            return Past(origin=self.origin)
        for owner in owners:
            table, _outcomes = _after(table, owner)
        rows = [row for row, _column in table.cells]
        columns = [column for _row, column in table.cells]
        table = replace(table, height=max(rows), width=max(columns))
        past, _corner = Past(table, table, origin=self.origin)._grown_to((min(rows), min(columns)))
        return past


def _moved(event: Event, cell: Cell) -> Event:
    return event._replace(cell=cell) if isinstance(event, Laid) else replace(event, cell=cell)
