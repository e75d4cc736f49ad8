"""A followed game as a frozen value, and the game after a move. Words are not looked up."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from solver.errors import RuleError
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import (
    CARDS,
    HAND,
    MOST_DISCARDS,
    OPPONENT,
    OTHER_SEAT,
    SUITE_CARDS,
    WHITE,
    Agreement,
    Card,
    Colour,
    Face,
    Seat,
)
from solver.jackmot.rules.grid import FIRST_CELL, Cell, rows_of
from solver.jackmot.rules.markers import Outcome, Winner
from solver.jackmot.rules.past import NO_TABLE, Laid, Past
from solver.jackmot.rules.table import Table, suite_at
from solver.set_table import SetTable

Expects = Literal["first", "hand", "draw", "move", "over"]
WIDEST_TABLE = 999  # in rows or columns: as much as a table file may have


class Words(NamedTuple):
    """Which words are lawful, and which are advised. `lexicon` is only a note."""

    rules: str = "any"
    vocabulary: str = "known"
    family: bool = False
    lexicon: str = ""


class BeforeLay(NamedTuple):
    """What comes back when a card is taken back. `hand` is None unless it was one of mine."""

    turn: Colour
    seat: Seat | None
    passes: int
    hand: tuple[Card, ...] | None


@dataclass(frozen=True)
class Game:
    agreement: Agreement = field(default_factory=Agreement)
    words: Words = field(default_factory=Words)
    past: Past = field(default_factory=Past)
    turn: Colour = WHITE
    seat: Seat | None = None  # with four players, who plays my colour's turn, this one or the next
    hand: tuple[Card, ...] = ()
    asks_cards: bool = True  # the prompt asks for my cards, until play goes on without them
    has_pile: bool = True
    passes: int = 0  # in a row, since the pile ran out
    ended: bool = False
    play_on: bool = False
    outcomes: tuple[Outcome, ...] = ()  # of the last card, across and down
    last_lays: tuple[BeforeLay, ...] = ()  # of the cards that can be taken back, in order

    @property
    def table(self) -> Table:
        return self.past.table

    @property
    def is_my_turn(self) -> bool:
        return self.turn == self.agreement.colour and self.seat != "partner"

    @property
    def is_partners_turn(self) -> bool:
        return self.turn == self.agreement.colour and self.seat == "partner"

    @property
    def faces(self) -> list[Face]:
        """Those on the table, and those in my hand."""
        in_hand = [face for card in self.hand for face in card.faces]
        return [*self.table.cells.values(), *in_hand]

    @property
    def owed(self) -> int:
        """How many cards my hand is short of."""
        return HAND - len(self.hand) if self.has_pile else 0

    @property
    def winner(self) -> Winner | None:
        score = self.table.score
        both_passed = self.passes >= len(OPPONENT)
        if self.ended or both_passed or len(self.table.cells) == CARDS:
            return score.leader
        return None if self.play_on else score.winner

    @property
    def expects(self) -> Expects:
        if not self.table.cells:
            return "first"
        if self.winner:
            return "over"
        if self.asks_cards and self.owed:
            return "draw" if self.hand else "hand"
        return "move"

    def check_turn(self, colour: Colour) -> None:
        if not self.table.cells:
            raise RuleError("no_table")
        if self.winner:
            raise RuleError("ended")
        if colour != self.turn:
            raise RuleError("out_of_turn")


def begun(face: Face) -> Past:
    """The past of a game that starts with this card."""
    cells = {FIRST_CELL: face}
    table = Table(cells, height=1, width=1, rows=tuple(rows_of(cells)))
    return Past(start=table, table=table)


def _with_cards(game: Game, cards: tuple[Card, ...]) -> Game:
    if len(game.hand) + len(cards) > HAND:
        raise RuleError("full_hand", most=HAND)
    return replace(game, hand=(*game.hand, *cards))


def _turn_over(game: Game, spent: Collection[int], drawn: tuple[Card, ...]) -> Game:
    if (spent or drawn) and not game.is_my_turn:
        raise RuleError("not_my_turn")
    for number in spent:
        if not 1 <= number <= len(game.hand):
            raise RuleError("no_card", number=number)
    hand = tuple(card for number, card in enumerate(game.hand, 1) if number not in spent)
    seat = game.seat
    if seat and game.turn == game.agreement.colour:
        seat = OTHER_SEAT[seat]
    game = replace(game, hand=hand, turn=OPPONENT[game.turn], seat=seat, asks_cards=bool(spent))
    return _with_cards(game, drawn)


def _laid(game: Game, move: moves.Lay) -> Game:
    game.check_turn(move.colour)
    letters = move.face.letters
    for gap, word in zip(game.table.open_slot(move.cell), move.words, strict=True):
        if word and not gap.makes(letters, word):
            raise RuleError("not_there", face=letters, word=word, cell=move.cell)
    spent = [move.card] if move.card else []
    following = _turn_over(game, spent, move.drawn)
    if move.card and all(face.letters != letters for face in game.hand[move.card - 1].faces):
        raise RuleError("other_card", number=move.card, face=letters)
    across, down = move.words
    laid = Laid(move.cell, move.face, move.colour, words=(bool(across), bool(down)))
    past, outcomes = game.past.plus(laid)
    before = BeforeLay(game.turn, game.seat, game.passes, game.hand if move.card else None)
    last_lays = (*game.last_lays, before)
    return replace(following, past=past, passes=0, outcomes=tuple(outcomes), last_lays=last_lays)


def _taken_back(game: Game) -> Game:
    """A card of mine goes back to my hand, which is as it was before I drew."""
    cell = game.past.last
    if not (cell and game.last_lays):
        raise RuleError("no_last_card")
    *earlier, before = game.last_lays
    if before.hand is not None:
        game = replace(game, hand=before.hand, asks_cards=False)
    return replace(
        game,
        past=game.past.corrected(cell, None),
        turn=before.turn,
        seat=before.seat,
        passes=before.passes,
        last_lays=tuple(earlier),
    )


def _passed(game: Game, move: moves.Pass) -> Game:
    game.check_turn(move.colour)
    if len(move.discards) > MOST_DISCARDS:
        raise RuleError("discards", most=MOST_DISCARDS)
    passes = 0 if game.has_pile else game.passes + 1
    return replace(_turn_over(game, move.discards, move.drawn), passes=passes, last_lays=())


def _with_face(past: Past, cell: Cell, face: Face | None) -> Past:
    """A card that was left out earns no marker, since nobody knows who laid it."""
    table = past.table
    if cell in table.cells:
        return past.corrected(cell, face)
    if face is None:
        raise RuleError("empty_cell", cell=cell)
    if cell not in table.slots:
        raise RuleError("apart", cell=cell)
    table.check_playable(play_on=True)
    return past.plus(Laid(cell, face))[0]


def _with_owner(past: Past, move: moves.SetOwner) -> Past:
    if suite_at(past.table, move.cell, move.way) is None:
        raise RuleError("no_suite", least=SUITE_CARDS)
    return past.plus(move)[0]


def _with_card(game: Game, move: moves.SetCard) -> Game:
    past = _with_face(game.past, move.cell, move.face)
    has_same_cards = len(past.table.cells) == len(game.table.cells)
    return replace(game, past=past, last_lays=game.last_lays if has_same_cards else ())


def _with_hand(game: Game, cards: tuple[Card, ...]) -> Game:
    """A hand that was corrected stays so, whatever is taken back."""
    last_lays = tuple(before._replace(hand=None) for before in game.last_lays)
    return _with_cards(replace(game, hand=(), asks_cards=False, last_lays=last_lays), cards)


def with_cards_set(table: Table, parts: Sequence[moves.Part]) -> Table:
    """The table with the cards that these parts name. No cell is renumbered."""
    if moves.Clear() in parts:
        table = NO_TABLE
    faces = {part.cell: part.face for part in parts if isinstance(part, moves.SetCard)}
    table = table.with_faces(faces)
    if len(table.cells) > CARDS:
        raise RuleError("too_many", most=CARDS)
    for numbers in zip(FIRST_CELL, *table.cells, strict=True):
        if max(numbers) - min(numbers) >= WIDEST_TABLE:
            raise RuleError("too_wide", most=WIDEST_TABLE)
    return table


def _with_table_set(game: Game, parts: Sequence[moves.Part]) -> Game:
    owners = [part for part in parts if isinstance(part, moves.SetOwner)]
    if any(isinstance(part, moves.SetCard | moves.Clear) for part in parts):
        past = game.past.copied(with_cards_set(game.table, parts), owners)
    else:
        past = game.past.with_owners(owners)
    game = replace(game, past=past, last_lays=())
    for part in parts:
        match part:
            case moves.SetPile(has_cards, passes):
                game = replace(game, has_pile=has_cards, passes=passes)
            case moves.SetTurn() | moves.SetSeat() | moves.SetColour() | moves.SetHand():
                game = after(game, part)
    return game


def after(game: Game, move: moves.Move) -> Game:
    match move:
        case moves.Lay():
            return _laid(game, move)
        case moves.Pass():
            return _passed(game, move)
        case moves.First(face):
            if game.table.cells:
                raise RuleError("started")
            return replace(game, past=begun(face))
        case moves.Draw(cards):
            return _with_cards(game, cards) if cards else replace(game, has_pile=False)
        case moves.End():
            game.check_turn(game.turn)
            return replace(game, ended=True)
        case moves.PlayOn():
            if not game.winner:
                raise RuleError("goes_on")
            game.table.check_playable(play_on=True)
            play_on = not game.table.score.jackmots_left
            return replace(game, ended=False, passes=0, play_on=play_on)
        case moves.SetHand(cards):
            return _with_hand(game, cards)
        case moves.SetCard():
            return _with_card(game, move)
        case moves.TakeBack():
            return _taken_back(game)
        case SetTable(parts):
            return _with_table_set(game, parts)
        case moves.SetSeat(seat):
            if not game.seat:
                raise RuleError("no_partner")
            return replace(game, seat=seat)
        case moves.SetOwner():
            return replace(game, past=_with_owner(game.past, move))
        case moves.SetTurn(colour):
            return replace(game, turn=colour)
        case moves.SetColour(colour):
            return replace(game, agreement=game.agreement._replace(colour=colour))
