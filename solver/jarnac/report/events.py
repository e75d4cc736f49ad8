"""What happened, one step at a time, so that a page can show the moves in their order.

Sides are 1 and 2. A line is numbered as the board stands at that step.
"""

from collections.abc import Iterator, Sequence

from solver.i18n import N_
from solver.jarnac.notation.record import GameRecord
from solver.jarnac.report.sentences import sentence_of, table_sentences, told_of
from solver.jarnac.rules import moves
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Lay, Move, Part, Theft
from solver.jarnac.rules.turns import actor
from solver.session.facts import Event, Fact
from solver.set_table import SetTable

# Each as it is told of a side, and as it is told of me.
_LOSES = N_("{name} loses {word}."), N_("I lose {word}.")
_GIVES_BACK = N_("{name} gives back {letters}."), N_("I give back {letters}.")


def _fact(game: Game, move: Move) -> Fact:
    """Of a move that is one step. A draw's letters are its `word`."""
    side = actor(game, move) + 1
    board = game.mover.board
    match move:
        case moves.Draw(letters):
            return Fact("draw", side, word=letters)
        case Lay(word, before):
            at = board.index(before) if before else len(board)
            return Fact("lay", side, line=at + 1, word=word)
        case moves.Challenge(good):
            word = game.disputable[0].word
            kind = "uphold" if good else "overturn"
            return Fact(kind, side, game.turn + 1, board.index(word) + 1, word=word)
    return Fact("end" if isinstance(move, moves.End) else "pass", side)


def _table_fact(parts: Sequence[Part]) -> Fact:
    match parts:
        case [moves.SetBoard(side)]:
            return Fact("board", side + 1)
        case [moves.SetReserve(side, letters)]:
            return Fact("reserve", side + 1, word=letters)
        case [moves.SetTurn(side)]:
            return Fact("turn", side + 1)
    return Fact("table")


def _event(game: Game, move: Move, about: Fact) -> Event:
    return Event(about, sentence_of((game, move)))


def _theft(game: Game, theft: Theft) -> Iterator[Event]:
    """Each word leaves the victim's board, whose lines close up, and lands on the thief's."""
    thief, victim = game.turn + 1, 2 - game.turn
    left = list(game.other.board)
    for line, lay in enumerate(theft.words, len(game.mover.board) + 1):
        if lay.before:
            lost = Fact("lose", victim, line=left.index(lay.before) + 1, word=lay.before)
            yield Event(lost, told_of(game.setup, victim - 1, _LOSES, word=lay.before))
            left.remove(lay.before)
        yield _event(game, Theft((lay,)), Fact("steal", thief, victim, line, word=lay.word))


def events_of_move(game: Game, move: Move) -> Iterator[Event]:
    if isinstance(move, Theft):
        yield from _theft(game, move)
    elif isinstance(move, SetTable):
        yield Event(_table_fact(move.parts), " ".join(table_sentences(game.setup, move.parts)))
    elif isinstance(move, moves.Exchange):
        sentence = told_of(game.setup, game.turn, _GIVES_BACK, letters=" ".join(move.given))
        yield Event(Fact("give_back", game.turn + 1, word=move.given), sentence)
        yield from events_of_move(game, moves.Draw(move.drawn))
    else:
        yield _event(game, move, _fact(game, move))


def events_of(record: GameRecord, first: int) -> list[Event]:
    steps = record.steps(first)
    return [event for game, move, _next in steps for event in events_of_move(game, move)]
