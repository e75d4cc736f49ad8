"""A followed game's record: its header, and a line for each move."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from solver.errors import InputError, worded
from solver.i18n import _
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import HAND, WHITE, Agreement, Card, Colour
from solver.jackmot.rules.game import Game, Words, after, begun
from solver.jackmot.rules.grid import DIRECTIONS, Cell
from solver.jackmot.rules.layout import Layout
from solver.jackmot.rules.past import Past
from solver.jackmot.text import options
from solver.jackmot.text.cards import closed_up, read_cards, read_cell, read_face, read_laid_face
from solver.jackmot.text.owners import KINDS, NOBODY, OWNERS
from solver.jackmot.text.reader import read_table
from solver.jackmot.text.sentences import refusal
from solver.jackmot.text.table import EMPTY, FORMAT, RECORD, Table
from solver.letters import fold
from solver.session.record import Notation, Record, unreadable
from solver.settings import RULES, VOCABULARIES, one_of

GameRecord = Record[Game, moves.Move]

_CELL = r"-?[0-9]{1,4} ?, ?-?[0-9]{1,4}"
_DRAWN = r"(?: \+ ?(.+))?"
_LAY = re.compile(
    rf"(\S+) ({_CELL})(?: across (\S+))?(?: down (\S+))?(?: card ([1-9]))?( ?!)?{_DRAWN}", re.I
)
_PASS = re.compile(rf"pass((?: [1-9])*){_DRAWN}", re.I)
_FIX = re.compile(rf"({_CELL}) (\S+)")
_OWNER = re.compile(rf"(\w+) ({_CELL}) (across|down)(?: (suite|jackmot))?")
_ROW_BREAK = " / "


def table_of(table: Layout, agreement: Agreement) -> Table:
    return Table(table.cells, table.height, table.width, table.rows, agreement)


def written(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _cards(text: str | None) -> tuple[Card, ...]:
    return read_cards(text, HAND) if text and text != EMPTY else ()


def _colour(text: str) -> Colour:
    return options.agreed(colour=text).colour


def _read_lay(game: Game, colour: Colour, found: re.Match[str]) -> moves.Lay:
    """With no word written, each row that the card is in counts as one."""
    face, cell = read_laid_face(found[1], game.agreement), read_cell(found[2]) or (0, 0)
    across, down = fold(found[3] or ""), fold(found[4] or "")
    if not (across or down):
        across, down = (g.spelled(face.letters) * (g.size > 1) for g in game.table.slot_at(cell))
    card = int(found[5] or 0)
    return moves.Lay(colour, face, cell, (across, down), card, bool(found[6]), _cards(found[7]))


def _read_turn(game: Game, colour: Colour, text: str) -> moves.Move | None:
    verb, _space, rest = text.partition(" ")
    if verb.lower() == "lay" and (found := _LAY.fullmatch(rest)):
        return _read_lay(game, colour, found)
    if found := _PASS.fullmatch(text):
        return moves.Pass(colour, (*sorted({*map(int, found[1].split())}),), _cards(found[2]))
    return None


def _read_move(game: Game, head: str, rest: str) -> moves.Move | None:
    if colour := OWNERS.get(head):
        return _read_turn(game, colour, rest)
    if not rest:
        return moves.End() if head == "end" else moves.PlayOn() if head == "continue" else None
    if head == "start":
        return moves.First(read_laid_face(rest, game.agreement))
    if head in ("draw", "holds"):
        return (moves.Draw if head == "draw" else moves.SetHand)(_cards(rest))
    if head in ("next", "me"):
        return (moves.SetTurn if head == "next" else moves.SetColour)(_colour(rest))
    if head == "fix" and (found := _FIX.fullmatch(rest)):
        face = None if found[2] == EMPTY else read_face(found[2])
        return moves.SetCard(read_cell(found[1]) or (0, 0), face)
    if head == "owner" and (found := _OWNER.fullmatch(rest.lower())) and found[1] in OWNERS:
        cell, kind = read_cell(found[2]) or (0, 0), KINDS[found[4] or ""]
        return moves.SetOwner(OWNERS[found[1]], cell, 0 if found[3] == "across" else 1, kind)
    return None


def _drawn(cards: Sequence[Card]) -> str:
    return f" + {spaced(cards)}" if cards else ""


def _write_move(move: moves.Move) -> str:
    match move:
        case moves.Lay(colour, face, cell, words, card, overruled, drawn):
            rows = [f"{way} {word}" for way, word in zip(DIRECTIONS, words, strict=True) if word]
            more = [f"card {card}"] * bool(card) + ["!"] * overruled
            return spaced([colour, "lay", face, written(cell), *rows, *more]) + _drawn(drawn)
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
            return f"fix {written(cell)} {card or EMPTY}"
        case moves.SetOwner(owner, cell, way, kind):
            return f"owner {owner or NOBODY} {written(cell)} {DIRECTIONS[way]} {kind or ''}".strip()
        case moves.SetTurn(colour):
            return f"next {colour}"
        case moves.SetColour(colour):
            return f"me {colour}"


class JackMotNotation(Notation[Game, moves.Move]):
    name = "JackMot"
    format = RECORD
    options = options.FOLLOW
    amendable = ("crossing", "spelling", "rules", "vocabulary", "family")
    most_moves = 500  # each correction lays all the cards again

    def start(self, **agreed: Any) -> Game:
        given = {name: value for name, value in agreed.items() if value not in (None, "")}
        if unknown := given.keys() - self.agreed(Game()).keys():
            raise TypeError(f"JackMot has no option {min(unknown)!r}")
        if "first" in given and "table" in given:
            raise InputError(_("a game starts from a first card or from a table, not both"))
        table = read_table(given["table"])[0] if "table" in given else None
        settings = {name: given.get(name) for name in options.SETTINGS}
        terms = options.agreed(table.agreement if table else None, **settings)
        past = begun(read_laid_face(given["first"], terms)) if "first" in given else Past()
        if table:  # without the empty rows and columns that end it, as its one line is read
            height, width = map(max, zip(*table.cells, strict=True))
            laid = Layout(table.cells, height, width, table.rows)
            past = Past(laid, laid)
        turn = given.get("turn", terms.colour if len(past.table.cells) > 1 else WHITE)
        words = Words(
            one_of(given.get("rules", "any"), RULES, "rules"),
            one_of(given.get("vocabulary", "known"), VOCABULARIES, "vocabulary"),
            bool(given.get("family")),
            given.get("lexicon", ""),
        )
        hand = _cards(given.get("hand", "").strip())
        return Game(terms, words, past, _colour(turn), hand, asks_cards=not hand)

    def agreed(self, state: Game) -> dict[str, Any]:
        cells = state.table.cells
        is_first = list(cells) == [(1, 1)]
        return {
            **state.agreement._asdict(),
            **state.words._asdict(),
            "first": str(cells[1, 1]) if is_first else "",
            "table": table_of(state.table, Agreement()).text if cells and not is_first else "",
            "hand": spaced(state.hand),
            "turn": state.turn,
        }

    def head(self, record: GameRecord) -> list[str]:
        """A table is on one line, without its title."""
        return [
            "table " + _ROW_BREAK.join(spaced(row.split()) for row in line.splitlines()[1:])
            if line.startswith("table ")
            else line
            for line in super().head(record)
        ]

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
        return InputError(_("this is a table, not a game's record: start from it with --table"))

    def _check_kind(self, first_line: str) -> None:
        if not FORMAT.is_title(first_line):
            super()._check_kind(first_line)

    @worded(refusal)
    def after(self, state: Game, move: moves.Move) -> Game:
        return after(state, move)

    def read_move(self, state: Game, line: str) -> moves.Move:
        head, _space, rest = closed_up(line).partition(" ")
        if move := _read_move(state, fold(head).lower(), rest):
            return move
        raise unreadable(line)

    def write_move(self, state: Game, move: moves.Move) -> str:
        return _write_move(move)


NOTATION = JackMotNotation()
