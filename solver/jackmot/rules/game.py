"""A followed game as a frozen value, and the game after a move. Words are not looked up."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from solver.errors import RuleError
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import (
    CARDS,
    HAND,
    MOST_DISCARDS,
    OPPONENT,
    SUITE_CARDS,
    WHITE,
    Agreement,
    Card,
    Colour,
    Face,
    fits,
)
from solver.jackmot.rules.grid import Cell, rows_of
from solver.jackmot.rules.layout import Layout
from solver.jackmot.rules.markers import Outcome, Winner
from solver.jackmot.rules.past import Laid, Past

Expects = Literal["first", "hand", "draw", "move", "over"]


class Words(NamedTuple):
    """Which words are lawful, and which are advised. `lexicon` is only a note."""

    rules: str = "any"
    vocabulary: str = "known"
    family: bool = False
    lexicon: str = ""


@dataclass(frozen=True)
class Game:
    agreement: Agreement = field(default_factory=Agreement)
    words: Words = field(default_factory=Words)
    past: Past = field(default_factory=Past)
    turn: Colour = WHITE
    hand: tuple[Card, ...] = ()
    asks_cards: bool = True  # mine are asked for, until the game goes on without them
    has_pile: bool = True
    passes: int = 0  # in a row, since the pile ran out
    ended: bool = False
    play_on: bool = False
    outcomes: tuple[Outcome, ...] = ()  # of the last card, across and down

    @property
    def table(self) -> Layout:
        return self.past.table

    @property
    def is_my_turn(self) -> bool:
        return self.turn == self.agreement.colour

    @property
    def faces(self) -> list[Face]:
        """On the table and in my hand."""
        return [*self.table.cells.values(), *(face for card in self.hand for face in card if face)]

    @property
    def owed(self) -> int:
        """How many cards my hand is short of."""
        return HAND - len(self.hand) if self.has_pile else 0

    @property
    def winner(self) -> Winner | None:
        score = self.table.score
        if self.ended or self.passes > 1 or len(self.table.cells) == CARDS:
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
    cells = {(1, 1): face}
    table = Layout(cells, 1, 1, (*rows_of(cells),))
    return Past(table, table)


def _at(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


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
    game = replace(game, hand=hand, turn=OPPONENT[game.turn], asks_cards=bool(spent))
    return _with_cards(game, drawn)


def _laid(game: Game, move: moves.Lay) -> Game:
    game.check_turn(move.colour)
    for gap, word in zip(game.table.open_slot(move.cell), move.words, strict=True):
        if word and not (gap.size > 1 and fits(gap.spelled(move.face.letters), word)):
            raise RuleError("not_there", face=move.face.letters, word=word)
    following = _turn_over(game, [move.card] if move.card else [], move.drawn)
    if move.card and move.face.letters not in (f.letters for f in game.hand[move.card - 1] if f):
        raise RuleError("other_card", number=move.card, face=move.face.letters)
    across, down = map(bool, move.words)
    past, outcomes = game.past.plus(Laid(move.cell, move.face, move.colour, (across, down)))
    return replace(following, past=past, passes=0, outcomes=(*outcomes,))


def _passed(game: Game, move: moves.Pass) -> Game:
    game.check_turn(move.colour)
    if len(move.discards) > MOST_DISCARDS:
        raise RuleError("discards", most=MOST_DISCARDS)
    passes = 0 if game.has_pile else game.passes + 1
    return replace(_turn_over(game, move.discards, move.drawn), passes=passes)


def _with_face(past: Past, cell: Cell, face: Face | None) -> Past:
    """A card that was left out earns no marker, since nobody knows who laid it."""
    table = past.table
    if cell in table.cells:
        return past.corrected(cell, face)
    if face is None:
        raise RuleError("empty_cell", at=_at(cell))
    if cell not in table.slots:
        raise RuleError("apart", at=_at(cell))
    table.check_playable(play_on=True)
    return past.plus(Laid(cell, face))[0]


def _with_owner(past: Past, move: moves.SetOwner) -> Past:
    row = past.table.row_at(move.cell, move.way)
    if row is None or len(row.cards) < SUITE_CARDS:
        raise RuleError("no_suite", least=SUITE_CARDS)
    return past.plus(move)[0]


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
            return _with_cards(replace(game, hand=(), asks_cards=False), cards)
        case moves.SetCard(cell, face):
            return replace(game, past=_with_face(game.past, cell, face))
        case moves.SetOwner():
            return replace(game, past=_with_owner(game.past, move))
        case moves.SetTurn(colour):
            return replace(game, turn=colour)
        case moves.SetColour(colour):
            return replace(game, agreement=game.agreement._replace(colour=colour))
