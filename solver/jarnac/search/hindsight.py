"""What a better play would have been, and the chance of winning that it would have left."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from solver.jarnac.rules.bag import Bag
from solver.jarnac.rules.box import shortest_on
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Draw, End, Lay
from solver.jarnac.rules.turns import after
from solver.jarnac.search.chances import chance_to_win
from solver.jarnac.search.lawful import may_follow, play_of, volunteered
from solver.jarnac.search.plays import Play
from solver.letters import without
from solver.lexicon.index.corpus import Corpus

_BAGS = 4  # draws that never happened are averaged over this many shuffled bags


def chance_once_closed(corpus: Corpus, game: Game, side: int) -> float:
    """A side's chance of winning after a pass, if nothing more is stolen."""
    if game.expects == "last_call":
        return chance_to_win(corpus, after(game, End()), side)
    return chance_to_win(corpus, replace(game, may_steal=False, new_words=0), side)


def chance_after_laying(corpus: Corpus, game: Game, lays: Sequence[Lay]) -> float:
    """The mover's chance of winning, once it has made these plays and drawn for each."""

    def chance(bag: Bag) -> float:
        state = game
        for lay in lays:
            state = after(state, lay)
            if state.owed:
                draw = bag.dealt(state, Draw())
                state = after(state, draw)
                bag.follow(draw, state)
        return chance_to_win(corpus, state, game.turn)

    return sum(chance(Bag(seed, game.bag)) for seed in range(_BAGS)) / _BAGS


def staircase(corpus: Corpus, game: Game, lay: Lay, vocabulary: str) -> tuple[Play, ...]:
    """The most steps that lead to the word of this play, by words of the vocabulary."""
    setup, line = game.setup, lay.before or ""

    def leads_to(low: str, high: str) -> bool:
        is_extension = len(low) < len(high) and not without(low, high)
        return is_extension and may_follow(corpus, setup, low, high)

    wanted = volunteered(setup, vocabulary)
    shortest = shortest_on(line)
    words = corpus.spelled_within(lay.added, wanted, line, shortest, len(lay.word) - 1)
    climbs: list[tuple[str, ...]] = [(line,)]
    for word in [*sorted(words, key=len), lay.word]:  # among equals, the commonest comes first
        below = [climb for climb in climbs if leads_to(climb[-1], word)]
        if below:
            climbs.append((*max(below, key=len), word))
    longest = climbs[-1]
    if longest[-1] != lay.word:
        return ()
    board = game.mover.board
    row = board.index(line) if line else len(board)
    lays = (Lay(high, low or None) for low, high in pairwise(longest))
    return tuple(play_of(corpus, setup, row, lay) for lay in lays)
