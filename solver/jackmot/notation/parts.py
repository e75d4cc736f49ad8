"""What `set-table` may say of a JackMot table: `1,1 MA:kiwi IS ON S; black MAISONS; turn white`."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace

from solver.errors import InputError, excerpt, worded
from solver.i18n import N_, _
from solver.jackmot.notation import typed
from solver.jackmot.notation.cards import CELL, cell_in, closed_up, read_face, spaced
from solver.jackmot.notation.options import read_colour
from solver.jackmot.notation.owners import NOBODY, OWNERS, is_way, read_way, stated_kind
from solver.jackmot.notation.refusals import refusal
from solver.jackmot.notation.table_file import EMPTY
from solver.jackmot.rules import moves
from solver.jackmot.rules.game import Game, with_cards_set
from solver.jackmot.rules.grid import ACROSS, DIRECTIONS, cell_name, moved
from solver.jackmot.rules.past import Past
from solver.jackmot.rules.table import Table
from solver.session.keywords import Keywords
from solver.session.table_parts import TableParts
from solver.set_table import SetTable

_KEYWORDS = Keywords(
    {
        "clear": "CLEAR EFFACE",
        "pile": "PILE PIOCHE",
        "turn": "TURN TOUR",
        "me": "ME MOI",
        "hand": "HAND MAIN",
    }
)
_PILES = Keywords({"left": "LEFT RESTE", "empty": "EMPTY VIDE"})
_CARDS = re.compile(f"{CELL} (?P<faces>.+)")
_GUIDE = (
    (N_("1,1 MA:kiwi IS ON"), N_("cards from this cell on, across; - empties a cell")),
    (N_("0,3 down B O N"), N_("cards from this cell on, down")),
    (N_("black maisons"), N_("who owns a row; add “jackmot” if its fruits are not typed")),
    (N_("turn black"), N_("whose turn it is; with four players, also “turn me” or “turn partner”")),
    (N_("me black"), N_("your colour")),
    (N_("hand ON/ONS E S R"), N_("set your whole hand")),
    (N_("pile empty"), N_("no card is left to draw; add 1 after a pass; “pile left” if some are")),
    (N_("clear"), N_("take off every card that this line does not name")),
)


def owner_text(part: moves.SetOwner) -> str:
    words = [part.owner or NOBODY, cell_name(part.cell), DIRECTIONS[part.way], part.kind]
    return spaced(word for word in words if word)


def part_text(part: moves.Part) -> str:
    match part:
        case moves.Clear():
            return "clear"
        case moves.SetCard(cell, face):
            return f"{cell_name(cell)} {face or EMPTY}"
        case moves.SetOwner():
            return owner_text(part)
        case moves.SetTurn(who) | moves.SetSeat(who):
            return f"turn {who}"
        case moves.SetColour(colour):
            return f"me {colour}"
        case moves.SetHand(cards):
            return f"hand {spaced(cards) or EMPTY}"
        case moves.SetPile(has_cards, passes):
            if has_cards:
                return "pile left"
            return f"pile empty {passes}" if passes else "pile empty"


def parts_of(table: Table) -> list[moves.Part]:
    """What makes any table into this one."""
    cards = [moves.SetCard(cell, face) for cell, face in sorted(table.cells.items())]
    owners = [
        moves.SetOwner(row.owner, row.start, row.way, stated_kind(row))
        for row in table.suites
        if row.owner or stated_kind(row)
    ]
    return [moves.Clear(), *cards, *owners]


def _card_by_card(text: str) -> Iterator[str]:
    """A row of cards as a part for each. Any other part stays as it is."""
    found = _CARDS.fullmatch(closed_up(text))
    if not found:
        yield text
        return
    first, faces = cell_in(found), found["faces"].split()
    way = read_way(faces.pop(0)) if len(faces) > 1 and is_way(faces[0]) else ACROSS
    for steps, face in enumerate(faces):
        yield f"{cell_name(moved(first, way, steps))} {face}"


def _names_owner(text: str) -> bool:
    return re.split("[ :]", text)[0] in OWNERS


def _read_owner(table: Table, text: str) -> moves.SetOwner:
    """A cell and a direction need name no row: another part may have taken its cards off."""
    claim = typed.read_claim(text)
    if claim.word or claim.cell is None or claim.way is None:
        return typed.new_owner(claim, table.rows)
    row = table.row_at(claim.cell, claim.way)
    return moves.SetOwner(claim.owner, row.start if row else claim.cell, claim.way, claim.kind)


def _read_pile(text: str) -> moves.SetPile | None:
    word, _space, passes = text.partition(" ")
    if _PILES.means(word, "left") and not passes:
        return moves.SetPile(has_cards=True)
    if _PILES.means(word, "empty") and passes in ("", "0", "1"):
        return moves.SetPile(has_cards=False, passes=int(passes or 0))
    return None


class JackMotParts(TableParts[Game, moves.Part]):
    example = N_("1,1 MA:kiwi IS ON; hand S E R T; turn white")

    def read(self, state: Game, text: str) -> moves.Part:
        if found := _CARDS.fullmatch(text):
            face = None if found["faces"] == EMPTY else read_face(found["faces"].strip("/"))
            return moves.SetCard(cell_in(found), face)
        if _names_owner(text):
            return _read_owner(state.table, text)
        head, _space, rest = text.partition(" ")
        match _KEYWORDS.meaning(head):
            case "clear" if not rest:
                return moves.Clear()
            case "pile" if pile := _read_pile(rest):
                return pile
            case "turn" if rest:
                return typed.read_turn(rest)
            case "me" if rest:
                return moves.SetColour(read_colour(rest))
            case "hand" if rest:
                return moves.SetHand(() if rest == EMPTY else typed.read_typed_cards(state, rest))
        raise InputError(_("“{text}” says nothing of a JackMot table").format(text=excerpt(text)))

    def write(self, state: Game, part: moves.Part) -> str:
        return part_text(part)

    def place(self, part: moves.Part) -> Hashable:
        match part:
            case moves.SetCard(cell):
                return cell
            case moves.SetOwner(cell=cell, way=way):
                return cell, way
        return type(part).__name__

    def guide(self) -> list[tuple[str, str]]:
        return [(_(example), _(meaning)) for example, meaning in _GUIDE]

    @worded(refusal)
    def read_move(self, state: Game, texts: list[str]) -> SetTable[moves.Part]:
        """The owners are read last, since they name the rows that the cards make."""
        singles = [single for text in texts for single in _card_by_card(text)]
        others = super().read_move(state, [text for text in singles if not _names_owner(text)])
        laid = replace(state, past=Past(table=with_cards_set(state.table, others.parts)))
        owners = super().read_move(laid, [text for text in singles if _names_owner(text)])
        return SetTable((*others.parts, *owners.parts))


PARTS = JackMotParts()
