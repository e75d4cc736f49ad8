"""Setting a table up cell by cell, with no judge: to copy a game under way, or to mend a slip."""

from dataclasses import replace

from solver.errors import InputError
from solver.i18n import _
from solver.jackmot.grid import Cell, Row, rows_of
from solver.jackmot.owners import marked
from solver.jackmot.reading import read_table
from solver.jackmot.rules import SUITE_CARDS, Agreement, chosen
from solver.jackmot.turns import read_laid_face, start


def edited(text: str, cell: Cell, face: str, colour: str) -> str:
    """The table's text with this face in the cell, or with no face an empty cell.

    A suite that the card makes or lengthens goes to `colour`; the others keep their owner.
    """
    if not text.strip():
        return start(face).text
    table = read_table(text)[0]
    if not (0 <= cell[0] <= table.height + 1 and 0 <= cell[1] <= table.width + 1):
        raise InputError(_("that cell is off the table"))
    cells = {at: card for at, card in table.cells.items() if at != cell}
    if face.strip():
        table, cell = table.grown_to(cell)
        cells = {**table.cells, cell: read_laid_face(face, Agreement())}

    def owned(row: Row) -> Row:
        if len(row.cards) < SUITE_CARDS:
            return row
        if row.has(cell) and cell not in table.cells:
            return marked(row, chosen("colour", colour), None)
        former = next(old for old in table.rows if old.way == row.way and old.has(row.start))
        return former if former.cards == row.cards else marked(row, former.owner, None)

    if not cells:
        return ""
    changed = replace(table, cells=cells, rows=tuple(map(owned, rows_of(cells)))).text
    read_table(changed)  # refuses a table that has grown past a limit
    return changed
