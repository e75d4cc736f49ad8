"""A player who follows `advise` beats a sound bot. One who lays words at random does not."""

from random import Random
from statistics import fmean

import pytest

from solver import jarnac
from solver.jarnac import Draw, End, Exchange, Game, Lay, Pass, Setup, Theft

pytestmark = pytest.mark.slow

BAGS = 60
LEAST_SHARE_WON = 0.65


def small_steps(_lexicon, _game, moves, _chance):
    """The manual's bot: it steals, adds as few letters as it can, and never exchanges."""

    def worth(move):
        if isinstance(move, Lay):
            return 10 - len(move.added)
        return {Theft: 3, Draw: 2, End: 2, Pass: 1}.get(type(move), 0)

    return max(moves, key=worth)


def any_word(lexicon, game, moves, chance):
    lays = [move for move in moves if isinstance(move, Lay)]
    return chance.choice(lays) if lays else small_steps(lexicon, game, moves, chance)


def advised(lexicon, game, moves, chance):
    """It steals as the bot does, so that only the advice sets them apart."""
    usual = small_steps(lexicon, game, moves, chance)
    exchanges = [move for move in moves if isinstance(move, Exchange)]
    if isinstance(usual, Theft) or not (exchanges or game.expects == "play"):
        return usual
    advice = jarnac.advise(
        lexicon,
        game.mover.board,
        game.mover.reserve,
        their_board=game.other.board,
        their_reserve=game.other.reserve,
        before_draw=bool(exchanges),
    )
    if exchanges:
        given = sorted(advice.exchange or "")
        return next((move for move in exchanges if sorted(move.given) == given), usual)
    plan = advice.plan if advice.instead is None else advice.instead
    return Lay(plan[0].word, plan[0].before or None) if plan else Pass()


def wins(lexicon, player, side, seed):
    game, chance = Game(Setup(seed=seed)), Random(seed)
    while moves := jarnac.lawful_moves(lexicon, game):
        choose = player if game.turn == side else small_steps
        game = jarnac.after(game, choose(lexicon, game, moves, chance))
    return game.winner == side


def share_won(lexicon, player):
    """Each bag is played twice, with the sides swapped."""
    return fmean(wins(lexicon, player, side, seed) for seed in range(BAGS) for side in (0, 1))


def test_the_advice_beats_the_bot(compiled):
    assert share_won(compiled, advised) >= LEAST_SHARE_WON


def test_random_advice_would_fail(compiled):
    assert share_won(compiled, any_word) < LEAST_SHARE_WON
