"""The chance of winning, between two good players."""

from dataclasses import replace
from math import inf

from solver.jarnac.rules.box import FIRST_DRAW
from solver.jarnac.rules.game import Game, Side
from solver.jarnac.rules.moves import End, Theft, step_size
from solver.jarnac.rules.turns import after
from solver.jarnac.search import decisions, values
from solver.jarnac.search.position import Position, handful, laid
from solver.kernels.jarnac import worth
from solver.lexicon.index.corpus import Corpus

_WEIGHED = 6  # letters of a reserve; the table seldom holds more


def _settled(position: Position, side: Side, to_beat: float) -> tuple[Side, int, bool]:
    """Makes a side's smallest play, again and again, until none is left.

    Returns the side, its number of plays, and whether it held back an eighth word that would have
    ended the game without beating the score `to_beat`.
    """
    side = replace(side, reserve=handful(side.reserve, _WEIGHED))
    steps = 0
    while lays := position.lays(side.board, side.reserve, side.free_lines > 0):
        lay = min(lays, key=step_size)
        if lay.before is None and side.free_lines == 1:
            lay = lays[0]  # the longest
            if side.score + len(lay.word) ** 2 <= to_beat:
                return side, steps, True
        side = laid(side, lay)
        steps += 1
    return side, steps, False


def _for_mover(corpus: Corpus, game: Game) -> float:
    """The chance of winning of the side to move, if it calls no Jarnac."""
    if game.expects == "last_call":
        return chance_to_win(corpus, after(game, End()), game.turn)
    position = Position(corpus, game.setup, game.mover, game.other)
    mine, steps, holding = _settled(position, game.mover, game.other.score)
    theirs, their_steps, _holding = _settled(position, game.other, inf)
    position = replace(position, mine=mine, theirs=theirs)
    owed = steps + (game.owed if mine.opened else FIRST_DRAW)
    if game.may_exchange and not steps:
        _given, mine, owed = decisions.starts(position)[0]
    state, table = position.state(mine, owed, holding), values.table()
    if their_steps:  # they wait a turn for those plays, which costs about a draw
        kept = (1 << len(theirs.reserve)) - 1
        hand = worth.hand_worth(table, state, worth.SIDE, kept, their_steps - 1)
        state[worth.SIDE + worth.HAND] = hand
    odds = worth.odds(table, state, 0, (1 << len(mine.reserve)) - 1, owed, holding)
    return worth.chance(odds) / worth.CERTAIN


def _theft(corpus: Corpus, game: Game) -> Theft | None:
    """The greatest one-word Jarnac."""
    if not game.may_steal or not game.mover.free_lines:
        return None
    position = Position(corpus, game.setup, game.mover, game.other)
    lays = position.lays(game.other.board, handful(game.loot, _WEIGHED + 1), game.new_words > 0)
    return Theft((max(lays, key=lambda lay: lay.swing),)) if lays else None


def chance_to_win(corpus: Corpus, game: Game, side: int) -> float:
    """From 0 to 1, for side 0 or 1. A tie counts as half a win, and an open Jarnac as seen."""
    if game.expects == "over":
        if game.winner is None:
            return 0.5
        return 1.0 if game.winner == side else 0.0
    chance = _for_mover(corpus, game)
    robbed = game
    while theft := _theft(corpus, robbed):
        robbed = after(robbed, theft)
        chance = max(chance, _for_mover(corpus, robbed))
    return chance if side == game.turn else 1 - chance
