"""A followed game's record: its header, and a line for each move."""

import re
from collections.abc import Sequence
from typing import Any

from solver.audience import for_page
from solver.errors import InputError, worded
from solver.i18n import _
from solver.jackmot.notation import options
from solver.jackmot.notation.cards import (
    CELL,
    cell_in,
    closed_up,
    read_cards,
    read_face,
    read_laid_face,
    spaced,
)
from solver.jackmot.notation.owners import KINDS, OWNERS, read_owner, read_way
from solver.jackmot.notation.parts import PARTS, owner_text
from solver.jackmot.notation.reader import read_table
from solver.jackmot.notation.refusals import refusal
from solver.jackmot.notation.table_file import EMPTY, FORMAT, RECORD, TableFile, file_of
from solver.jackmot.notation.typed import SEATS
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import HAND, WHITE, Agreement, Card, Colour
from solver.jackmot.rules.game import Game, Words, after, begun
from solver.jackmot.rules.grid import DIRECTIONS, FIRST_CELL, cell_name
from solver.jackmot.rules.past import Past
from solver.jackmot.rules.table import Table
from solver.letters import fold
from solver.session.record import Notation, Record, unreadable
from solver.set_table import SetTable
from solver.settings import RULES, VOCABULARIES, one_of

GameRecord = Record[Game, moves.Move]

_DRAWN = r"(?: \+ ?(?P<drawn>.+))?"
_LAY = re.compile(
    rf"lay (?P<face>\S+) {CELL}(?: across (?P<across>\S+))?(?: down (?P<down>\S+))?"
    rf"(?: card (?P<card>[1-9]))?(?P<overruled> ?!)?{_DRAWN}",
    re.IGNORECASE,
)
_PASS = re.compile(rf"pass(?P<discards>(?: [1-9])*){_DRAWN}", re.IGNORECASE)
_FIX = re.compile(rf"{CELL} (?P<face>\S+)")
_OWNER = re.compile(rf"(?P<owner>\w+) {CELL} (?P<way>across|down)(?: (?P<kind>suite|jackmot))?")
_ROW_BREAK = " / "


def _cards(text: str | None) -> tuple[Card, ...]:
    return read_cards(text, HAND) if text and text != EMPTY else ()


def _read_lay(game: Game, colour: Colour, found: re.Match[str]) -> moves.Lay:
    """With no word written, each row that the card is in counts as one."""
    face = read_laid_face(found["face"], game.agreement)
    cell = cell_in(found)
    across = fold(found["across"] or "")
    down = fold(found["down"] or "")
    if not (across or down):
        across, down = (gap.word_with(face.letters) for gap in game.table.slot_at(cell))
    return moves.Lay(
        colour=colour,
        face=face,
        cell=cell,
        words=(across, down),
        card=int(found["card"] or 0),
        overruled=bool(found["overruled"]),
        drawn=_cards(found["drawn"]),
    )


def _read_turn(game: Game, colour: Colour, text: str) -> moves.Move | None:
    if found := _LAY.fullmatch(text):
        return _read_lay(game, colour, found)
    if found := _PASS.fullmatch(text):
        discards = {int(number) for number in found["discards"].split()}
        return moves.Pass(colour, tuple(sorted(discards)), _cards(found["drawn"]))
    return None


def _read_fix(text: str) -> moves.SetCard | None:
    found = _FIX.fullmatch(text)
    if not found:
        return None
    face = None if found["face"] == EMPTY else read_face(found["face"])
    return moves.SetCard(cell_in(found), face)


def _read_owner(text: str) -> moves.SetOwner | None:
    found = _OWNER.fullmatch(text.lower())
    if not found or found["owner"] not in OWNERS:
        return None
    return moves.SetOwner(
        owner=read_owner(found["owner"]),
        cell=cell_in(found),
        way=read_way(found["way"]),
        kind=KINDS.meaning(found["kind"] or ""),
    )


def _read_move(game: Game, head: str, rest: str) -> moves.Move | None:
    if colour := read_owner(head):
        return _read_turn(game, colour, rest)
    match head:
        case "end" if not rest:
            return moves.End()
        case "continue" if not rest:
            return moves.PlayOn()
        case "take-back" if not rest:
            return moves.TakeBack()
        case "seat" if seat := SEATS.meaning(rest):
            return moves.SetSeat(seat)
        case "start" if rest:
            return moves.First(read_laid_face(rest, game.agreement))
        case "draw" if rest:
            return moves.Draw(_cards(rest))
        case "holds" if rest:
            return moves.SetHand(_cards(rest))
        case "next" if rest:
            return moves.SetTurn(options.read_colour(rest))
        case "me" if rest:
            return moves.SetColour(options.read_colour(rest))
        case "fix":
            return _read_fix(rest)
        case "owner":
            return _read_owner(rest)
    return None


def _drawn(cards: Sequence[Card]) -> str:
    return f" + {spaced(cards)}" if cards else ""


def _write_lay(lay: moves.Lay) -> str:
    parts = [lay.colour, "lay", str(lay.face), cell_name(lay.cell)]
    parts += [f"{way} {word}" for way, word in zip(DIRECTIONS, lay.words, strict=True) if word]
    if lay.card:
        parts.append(f"card {lay.card}")
    if lay.overruled:
        parts.append("!")
    return spaced(parts) + _drawn(lay.drawn)


def _write_move(game: Game, move: moves.Move) -> str:
    match move:
        case moves.Lay():
            return _write_lay(move)
        case moves.Pass(colour, discards, drawn):
            return spaced([colour, "pass", *discards]) + _drawn(drawn)
        case moves.First(face):
            return f"start {face}"
        case moves.Draw(cards):
            return f"draw {spaced(cards) or EMPTY}"
        case moves.End():
            return "end"
        case moves.PlayOn():
            return "continue"
        case moves.SetHand(cards):
            return f"holds {spaced(cards) or EMPTY}"
        case moves.SetCard(cell, card):
            return f"fix {cell_name(cell)} {card or EMPTY}"
        case moves.TakeBack():
            return "take-back"
        case moves.SetOwner():
            return f"owner {owner_text(move)}"
        case moves.SetSeat(seat):
            return f"seat {seat}"
        case SetTable():
            return PARTS.write_move(game, move)
        case moves.SetTurn(colour):
            return f"next {colour}"
        case moves.SetColour(colour):
            return f"me {colour}"


def _past_of(file: TableFile) -> Past:
    """Without the empty rows and columns that end the file, since a record does not keep them."""
    height = max(row for row, _column in file.cells)
    width = max(column for _row, column in file.cells)
    table = Table(file.cells, height, width, file.rows)
    return Past(start=table, table=table)


class JackMotNotation(Notation[Game, moves.Move]):
    name = "JackMot"
    format = RECORD
    options = options.FOLLOW
    amendable = ("crossing", "spelling", "rules", "vocabulary", "family")
    table_parts = PARTS
    most_moves = 500  # each correction lays all the cards again

    def start(self, **agreed: Any) -> Game:
        given = {name: value for name, value in agreed.items() if value not in (None, "")}
        if unknown := given.keys() - self.agreed(Game()).keys():
            raise TypeError(f"JackMot has no option {min(unknown)!r}")
        if "first" in given and "table" in given:
            raise InputError(_("a game starts from a first card or from a table, not both"))
        file = read_table(given["table"])[0] if "table" in given else None
        settings = {name: given.get(name) for name in options.SETTINGS}
        agreement = options.agreed(file.agreement if file else None, **settings)
        if file:
            past = _past_of(file)
        elif "first" in given:
            past = begun(read_laid_face(given["first"], agreement))
        else:
            past = Past()
        usual_turn = agreement.colour if len(past.table.cells) > 1 else WHITE
        words = Words(
            rules=one_of(given.get("rules", "any"), RULES, "rules"),
            vocabulary=one_of(given.get("vocabulary", "known"), VOCABULARIES, "vocabulary"),
            family=bool(given.get("family")),
            lexicon=given.get("lexicon", ""),
        )
        players = one_of(str(given.get("players", "2")), options.PLAYERS.choices, "players")
        hand = _cards(given.get("hand", "").strip())
        return Game(
            agreement=agreement,
            words=words,
            past=past,
            turn=options.read_colour(given.get("turn", usual_turn)),
            seat="me" if players == "4" else None,
            hand=hand,
            asks_cards=not hand,
        )

    def agreed(self, state: Game) -> dict[str, Any]:
        cells = state.table.cells
        is_first = list(cells) == [FIRST_CELL]
        return {
            **state.agreement._asdict(),
            **state.words._asdict(),
            "first": str(cells[FIRST_CELL]) if is_first else "",
            "table": file_of(state.table, Agreement()).text if cells and not is_first else "",
            "hand": spaced(state.hand),
            "turn": state.turn,
            "players": "4" if state.seat else "",  # two go without saying
        }

    def head(self, record: GameRecord) -> list[str]:
        """The header, where a table is written on one line, without its title."""
        lines = []
        for line in super().head(record):
            if line.startswith("table "):
                _title, *rows = line.splitlines()
                line = "table " + _ROW_BREAK.join(spaced(row.split()) for row in rows)
            lines.append(line)
        return lines

    def read_setting(self, line: str) -> dict[str, Any] | None:
        setting = super().read_setting(line)
        if setting and "table" in setting:
            return {"table": setting["table"].replace("/", "\n")}
        return setting

    def located(self, error: InputError, lines: Sequence[str], place: int) -> InputError:
        try:
            read_table("\n".join(lines))
        except InputError:
            return super().located(error, lines, place)
        if for_page():
            return InputError(_("this is a table, not a game's record"))
        return InputError(_("this is a table, not a game's record: start from it with --table"))

    def _check_kind(self, first_line: str) -> None:
        if not FORMAT.is_title(first_line):
            super()._check_kind(first_line)

    @worded(refusal)
    def after(self, state: Game, move: moves.Move) -> Game:
        return after(state, move)

    def is_correction(self, move: moves.Move) -> bool:
        return isinstance(move, moves.Correction | SetTable)

    def read_move(self, state: Game, line: str) -> moves.Move:
        head, _space, rest = closed_up(line).partition(" ")
        if move := _read_move(state, fold(head).lower(), rest):
            return move
        raise unreadable(line)

    def write_move(self, state: Game, move: moves.Move) -> str:
        return _write_move(state, move)


NOTATION = JackMotNotation()
