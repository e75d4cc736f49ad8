"""What can happen in a followed game. A cell is numbered as the table stood at the time."""

from dataclasses import dataclass

from solver.jackmot.rules.box import Card, Colour, Face, Seat
from solver.jackmot.rules.grid import Cell, Marker, Way
from solver.set_table import SetTable


@dataclass(frozen=True)
class First:
    face: Face


@dataclass(frozen=True)
class Lay:
    """`words` are those across and down; a row that is not one has none.

    `card` is its number in my hand, or 0. `drawn` are the cards that I then draw.
    """

    colour: Colour
    face: Face
    cell: Cell
    words: tuple[str, str]
    card: int = 0
    overruled: bool = False
    drawn: tuple[Card, ...] = ()

    @property
    def longer_word(self) -> str:
        """The one by which players name the move."""
        return max(self.words, key=len)


@dataclass(frozen=True)
class Pass:
    colour: Colour
    discards: tuple[int, ...] = ()
    drawn: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Draw:
    """Cards that I draw. With none, the pile has run out."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class End:
    pass


@dataclass(frozen=True)
class PlayOn:
    pass


@dataclass(frozen=True)
class SetHand:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class SetCard:
    """Corrects the card in a cell. With no face, the cell is emptied."""

    cell: Cell
    face: Face | None


@dataclass(frozen=True)
class SetOwner:
    """Corrects a row's marker. With no `kind`, the row's fruits decide."""

    owner: Colour | None
    cell: Cell
    way: Way
    kind: Marker | None = None


@dataclass(frozen=True)
class SetTurn:
    colour: Colour


@dataclass(frozen=True)
class SetColour:
    colour: Colour


@dataclass(frozen=True)
class SetSeat:
    """With four players: who plays my colour's turn, this one or the next."""

    seat: Seat


@dataclass(frozen=True)
class TakeBack:
    """The last card laid leaves the table, and the turn goes back to who laid it."""


@dataclass(frozen=True)
class SetPile:
    """Whether cards are left to draw. If none is, how many passes in a row have followed."""

    has_cards: bool
    passes: int = 0


@dataclass(frozen=True)
class Clear:
    """The table has only the cards that the other parts name."""


Part = Clear | SetCard | SetOwner | SetTurn | SetSeat | SetColour | SetHand | SetPile
"""What setting the table may say. Its cells are numbered as the table stood before it."""
Correction = SetHand | SetCard | SetOwner | SetTurn | SetSeat | SetColour | TakeBack
Move = First | Lay | Pass | Draw | End | PlayOn | Correction | SetTable[Part]
