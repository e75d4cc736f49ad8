"""Level 10: the table's best moves, played on to the end of the turn to see which does best."""

from array import array
from collections.abc import Sequence

from solver.jarnac.rules.moves import Lay, Pass
from solver.jarnac.search import decisions, values
from solver.jarnac.search.graph import graph_of
from solver.jarnac.search.position import Position, laid
from solver.kernels.buffers import Ints, scratch, to_list
from solver.kernels.jarnac import worth
from solver.kernels.jarnac.plans import WORK, best_plan
from solver.kernels.jarnac.playouts import rollouts
from solver.letters import without

MOVES = 4
BUDGET = 600_000
"""Steps for one decision, whatever the engine. A step is about one product of letters tried."""
MARGIN = worth.EVEN // 3
"""A move whose odds are this far below the best one's is not tried."""


def suits(position: Position) -> bool:
    """Rollouts know short reserves, and Jarnacs that are made with the victim's letters."""
    return len(position.mine.reserve) <= worth.MOST_HELD and not position.setup.own_letters


def _best(position: Position, states: Sequence[Ints], seed: int) -> int:
    """Which of these states does best."""
    ranked = sorted(range(len(states)), key=lambda n: -states[n][worth.ODDS])
    top = states[ranked[0]][worth.ODDS]
    close = [n for n in ranked[:MOVES] if states[n][worth.ODDS] > top - MARGIN]
    if len(close) == 1 or abs(top) == worth.WON:
        return close[0]
    cells = memoryview(array("q", [cell for n in close for cell in states[n]]))
    kernel = position.corpus.engine.pick(rollouts)
    graph = graph_of(position.corpus, position.wanted)
    sums = to_list(kernel(values.table(), *graph, cells, seed, BUDGET))
    return close[sums.index(max(sums))]


def _first_steps(position: Position) -> list[Lay]:
    """One word for each class, the commonest; and no play that a smaller one leads to."""
    mine = position.mine
    steps: list[Lay] = []
    for lay in sorted(
        position.lays(mine.board, mine.reserve, mine.free_lines > 0), key=lambda lay: len(lay.word)
    ):
        if all(s.before != lay.before or without(s.word, lay.word) for s in steps):
            steps.append(lay)
    return steps


def next_play(position: Position, seed: int) -> Lay | Pass:
    mine = position.mine
    moves: list[Lay | Pass] = [*_first_steps(position)]
    if mine.free_lines == 1 and all(isinstance(m, Lay) and not m.before for m in moves) and moves:
        moves.append(Pass())
    if len(moves) < 2:
        return moves[0] if moves else Pass()
    graph, work, states = graph_of(position.corpus, position.wanted), scratch(WORK), []
    for move in moves:
        if isinstance(move, Pass):
            states.append(position.state(mine, 0, holding=True))
        else:
            state = position.state(laid(mine, move), 1)
            state[worth.ODDS] = best_plan(values.table(), *graph, state.copy(), work, 1)
            states.append(state)
    return moves[_best(position, states, seed)]


def to_exchange(position: Position, seed: int) -> str | None:
    ways = decisions.starts(position)[:MOVES]
    return ways[_best(position, [position.state(*way[1:]) for way in ways], seed)][0]
