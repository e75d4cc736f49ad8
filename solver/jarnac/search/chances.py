"""The chance of winning, between two good players."""

from math import exp

from solver.jarnac.rules.game import Game, Side
from solver.lexicon.index.corpus import Corpus


def _worth(side: Side) -> float:
    return side.score + 10 * len(side.board) + 4 * len(side.reserve)


def chance_to_win(corpus: Corpus, game: Game, side: int) -> float:
    """From 0 to 1, for side 0 or 1. A tie counts as half a win."""
    if game.expects == "over":
        return 0.5 if game.winner is None else float(game.winner == side)
    lead = _worth(game.sides[side]) - _worth(game.sides[1 - side])
    spread = 25 + 12 * min(each.free_lines for each in game.sides)
    return 1 / (1 + exp(-lead / spread))
