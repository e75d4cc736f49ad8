"""Rollouts share their searches, and must give what plain self-play gives."""

from array import array

import pytest

from solver.jarnac.search import values
from solver.jarnac.search.graph import graph_of
from solver.jarnac.search.position import Position
from solver.kernels.buffers import to_list
from solver.kernels.jarnac import plans, playouts, worth
from solver.lexicon.api import corpus_of
from tests.jarnac.support import SEVEN, game_of, position

SEED, BUDGET = 5, 40_000


def plain_rollouts(graph, starts):
    """With two states, none is dropped."""
    sums, spent, luck, work = [0] * len(starts), 0, SEED, [0] * plans.WORK
    while spent < BUDGET:
        luck = (luck + playouts._GOLDEN) % (playouts.RANDOM - 1)
        for choice, start in enumerate(starts):
            state = start.copy()
            state[worth.LUCK] = luck + 1
            while state[worth.OWED] and playouts.advance(values.table(), *graph, state, work, [0]):
                pass
            sums[choice] += 1 + worth.chance(state[worth.ODDS])
            spent += state[worth.STEPS] + 32
    return sums


@pytest.mark.parametrize(("board", "reserve"), [("RAT DOS", "KV"), (SEVEN, "BU")])
def test_rollouts_agree_with_plain_self_play(lexicon, board, reserve):
    corpus, game = corpus_of(lexicon), game_of(position(board, reserve, "CERTAINES MAISON", "W"))
    at = Position(corpus, game.setup, game.mover, game.other)
    graph, starts = graph_of(corpus, at.wanted), [at.state(at.mine, owed) for owed in (1, 2)]
    cells = memoryview(array("q", [cell for start in starts for cell in start]))
    kernel = corpus.engine.pick(playouts.rollouts)
    sums = to_list(kernel(values.table(), *graph, cells, SEED, BUDGET))
    assert sums == plain_rollouts(graph, starts)
