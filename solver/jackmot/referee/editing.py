"""Changes a table file's cards without judging them, to copy a table or mend a slip."""

from solver.errors import InputError
from solver.i18n import _
from solver.jackmot.notation.cards import read_laid_face
from solver.jackmot.notation.options import read_colour
from solver.jackmot.notation.reader import read_table
from solver.jackmot.notation.table_file import TableFile, file_of
from solver.jackmot.rules.box import Agreement
from solver.jackmot.rules.game import begun
from solver.jackmot.rules.grid import Cell


def first_table(first: str, agreement: Agreement) -> TableFile:
    return file_of(begun(read_laid_face(first, agreement)).table, agreement)


def edited(text: str, cell: Cell, face: str, colour: str) -> str:
    """The table's text with this face in the cell; with no face, the cell is emptied."""
    if not text.strip():
        return first_table(face, Agreement()).text
    table, _doubts = read_table(text)
    row, column = cell
    if not (0 <= row <= table.height + 1 and 0 <= column <= table.width + 1):
        raise InputError(_("that cell is off the table"))
    card = None
    if face.strip():
        card = read_laid_face(face, Agreement())
        table, cell = table.grown_to(cell)
    table = table.mended(cell, card, read_colour(colour))
    if not table.cells:
        return ""
    read_table(table.text)  # refuses a table that has grown past a limit
    return table.text
