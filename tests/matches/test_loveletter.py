"""The first play of `follow` wins more than its share of rounds, against random players."""

from random import Random
from statistics import fmean

import pytest

from solver import loveletter
from tests.loveletter.referee import deal, turn

pytestmark = pytest.mark.slow

ROUNDS = 2000
PLAYERS = 3
LEAST_SHARE_WON = 0.53


def first(plays, _chance):
    return plays[0]


def any_one(plays, chance):
    return chance.choice([aimed for play in plays for aimed in (play, *play.other_targets)])


def last(plays, _chance):
    return plays[-1]


def my_turn(world, log, choose, chance):
    """The card is drawn first, since the advice depends on it; the referee is then given it."""
    drawn = chance.choice(world.pile)
    play = choose(loveletter.follow([*log, f"me draws {drawn}"]).plays, chance)
    waiting = [drawn]

    def pick(options):
        return waiting.pop() if waiting else chance.choice(options)

    return turn(world, 0, pick, my_play=play)


def wins(choose, seed):
    chance = Random(seed)
    world, log = deal("classic", PLAYERS, seed % PLAYERS, chance.choice)
    while not world.over and world.hands[0]:
        if world.seat == 0:
            world, lines = my_turn(world, log, choose, chance)
        else:
            world, lines = turn(world, chance.randrange(10_000), chance.choice)
        log += lines
    return "me" in world.winners()


def share_won(choose):
    return fmean(wins(choose, seed) for seed in range(ROUNDS))


def test_the_advice_wins_rounds():
    assert share_won(first) >= LEAST_SHARE_WON


@pytest.mark.parametrize("choose", [any_one, last])
def test_random_or_wrong_advice_would_fail(choose):
    assert share_won(choose) < LEAST_SHARE_WON
