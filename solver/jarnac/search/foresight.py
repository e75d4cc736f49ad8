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
"""At most so many moves are played on."""
BUDGET = 600_000
"""Steps for one decision, whatever the engine. A step is about one product of letters tried."""
MARGIN = worth.EVEN // 3
"""A move whose odds are this far below the best one's is not tried."""


def suits(position: Position) -> bool:
    """Rollouts know short reserves, and Jarnacs that are made with the victim's letters."""
    return len(position.mine.reserve) <= worth.MOST_HELD and not position.setup.own_letters


def _best(position: Position, states: Sequence[Ints], seed: int) -> int:
    """The index of the state that does best."""
    odds = [state[worth.ODDS] for state in states]
    ranked = sorted(range(len(states)), key=lambda index: -odds[index])
    top = odds[ranked[0]]
    close = [index for index in ranked[:MOVES] if odds[index] > top - MARGIN]
    if len(close) == 1 or abs(top) == worth.WON:
        return close[0]
    cells = memoryview(array("q", [cell for index in close for cell in states[index]]))
    kernel = position.corpus.engine.pick(rollouts)
    graph = graph_of(position.corpus, position.wanted)
    sums = to_list(kernel(values.table(), *graph, cells, seed, BUDGET))
    return close[sums.index(max(sums))]


def _first_steps(position: Position) -> list[Lay]:
    """The plays worth trying: the commonest of anagrams, and none that a smaller one leads to."""
    mine = position.mine
    lays = position.lays(mine.board, mine.reserve, mine.free_lines > 0)
    steps: list[Lay] = []
    for lay in sorted(lays, key=lambda lay: len(lay.word)):
        same_line = (step for step in steps if step.before == lay.before)
        if all(without(step.word, lay.word) for step in same_line):
            steps.append(lay)
    return steps


def next_play(position: Position, seed: int) -> Lay | Pass:
    mine = position.mine
    lays = _first_steps(position)
    if not lays:
        return Pass()
    moves: list[Lay | Pass] = list(lays)
    if mine.free_lines == 1 and not any(lay.before for lay in lays):
        moves.append(Pass())  # every play would end the game, so holding back is a choice
    if len(moves) == 1:
        return moves[0]
    graph = graph_of(position.corpus, position.wanted)
    work = scratch(WORK)
    states = []
    for move in moves:
        if isinstance(move, Pass):
            states.append(position.state(mine, owed=0, holding=True))
        else:
            state = position.state(laid(mine, move), owed=1)
            state[worth.ODDS] = best_plan(values.table(), *graph, state.copy(), work, 1)
            states.append(state)
    return moves[_best(position, states, seed)]


def to_exchange(position: Position, seed: int) -> str | None:
    ways = decisions.starts(position)[:MOVES]
    states = [position.state(way.side, way.owed) for way in ways]
    return ways[_best(position, states, seed)].given
