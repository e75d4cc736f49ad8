"""How strong the computer is at Jarnac, and how quickly it and the coach answer."""

from statistics import fmean, median, quantiles, stdev
from time import perf_counter

import pytest

from benchmarks.jarnac_games import (
    level,
    longest_word,
    play_game,
    play_pair,
    smallest_step,
    win_rate,
)
from benchmarks.measuring import IMPORT_CLICK, lettrier, race, running

# The strategy was tuned on seeds from 10,000 up.
MATCHES = [
    ("expert", "the longest word", longest_word, 400, 0.95),
    ("expert", "the smallest step", smallest_step, 400, 0.60),
    ("expert", "strong", level("strong"), 100, None),
    ("strong", "casual", level("casual"), 100, None),
    ("casual", "beginner", level("beginner"), 100, None),
]


@pytest.mark.parametrize(("ours", "name", "theirs", "bags", "target"), MATCHES)
def test_strength(compiled, figure, ours, name, theirs, bags, target):
    pairs = [play_pair(compiled, seed, level(ours), theirs) for seed in range(bags)]
    rate, low, high = win_rate(pairs)
    leads = list(map(fmean, pairs))
    figure(
        f"Jarnac, {ours} against {name}, {2 * bags} paired games",
        f"wins {rate:.1%} (95%: {low:.1%} to {high:.1%}), "
        f"by {fmean(leads):.0f} ± {1.96 * stdev(leads) / bags**0.5:.0f} points",
        f"≥ {target:.0%}" if target else "",
        target and low >= target,
    )
    assert rate >= (target or 0.5)


def test_the_computers_turn(compiled, figure):
    turns = {}

    def timed(corpus, game):
        start = perf_counter()
        move = level("expert")(corpus, game)
        turn = game.setup.seed, game.number
        turns[turn] = turns.get(turn, 0) + perf_counter() - start
        return move

    play_game(compiled, 0)
    for seed in range(1, 51):
        play_game(compiled, seed, timed, timed)
    usual, slow = median(turns.values()), quantiles(turns.values(), n=100)[-1]
    figure(
        "Jarnac, the expert's whole turn, once loaded",
        f"{usual * 1000:.1f} ms; 99th percentile {slow * 1000:.1f} ms",
        "< 200 ms",
        usual < 0.2,
    )


@pytest.mark.parametrize(
    "position",
    ["--reserve ACEERT", "--reserve ENOU CARIES PLUME RAT --their-board SORBETS,MINE"],
)
def test_advise(benchmark, figure, position):
    advise = running(lettrier("jarnac", "advise", *position.split()))
    assert "no Jarnac" in advise()
    ours, click = race(benchmark, advise, running(IMPORT_CLICK), rounds=5)
    measured = f"{ours:.2f} s, {ours / click:.0f} × `import click`"
    figure(f"`jarnac advise {position}`, whole process", measured, "< 1.5 s", ours < 1.5)
