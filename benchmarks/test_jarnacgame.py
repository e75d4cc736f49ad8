"""How strong the computer is at Jarnac, how quickly it plays, and how true its chances are.

Levels and rollouts were tuned on seeds from 100,000 up, and the table learnt on its own games.
"""

from concurrent.futures import ThreadPoolExecutor
from statistics import fmean, median, quantiles, stdev
from time import perf_counter, process_time

import pytest

import solver
from benchmarks.jarnac_games import (
    child,
    club_player,
    kernel_games,
    level,
    play_game,
    play_pair,
    replayed,
    small_steps,
    states,
    win_rate,
)
from solver.jarnac.search.chances import chance_to_win
from solver.jarnac.search.levels import TOP, even_level
from solver.lexicon.api import corpus_of


@pytest.fixture
def match(compiled, figure):
    def played(work, ours, theirs, bags, least, most=1.0):
        pairs = [play_pair(compiled, seed, ours, theirs) for seed in range(bags)]
        rate, low, high = win_rate(pairs)
        leads = list(map(fmean, pairs))
        figure(
            f"{work}, {2 * bags:,} games",
            f"wins {rate:.1%} ({low:.1%} to {high:.1%}), "
            f"by {fmean(leads):.0f} ± {1.96 * stdev(leads) / bags**0.5:.0f} points",
            f"{least:.0%} to {most:.0%}" if most < 1 else f"≥ {least:.0%}",
            least <= rate <= most,
        )
        assert rate >= min(least, 0.5)

    return played


def test_against_a_simple_player(match):
    match("Level 10 against a player of small steps", level(TOP), small_steps, 1000, 0.65)


@pytest.mark.parametrize("number", range(2, TOP + 1))
def test_each_level_against_the_one_below(match, number):
    match(f"Level {number} against {number - 1}", level(number), level(number - 1), 100, 0.6, 0.85)


def test_a_club_player_has_an_even_game(match):
    match("A simulated club player against level 8", club_player, level(8), 100, 0.35, 0.65)


def test_a_child_against_level_one(match):
    match("A simulated child against level 1", child, level(1), 100, 0.5)


def test_the_even_level(compiled, figure):
    errors = []
    for player in range(1, TOP):
        for other in range(max(1, player - 3), min(TOP, player + 4)):
            for seed in range(4):
                players = level(player), level(other)
                *_earlier, game = states(compiled, 10 * player + seed, *players, level=str(other))
                errors.append(abs(even_level(game) - player))
    figure(
        f"The suggested level, for a player up to 3 levels away, {len(errors)} games",
        f"within 1 of his own in {fmean(error <= 1 for error in errors):.0%}",
    )


def test_self_play(compiled, figure):
    corpus, games = corpus_of(compiled), 3000
    kernel_games(corpus, 0, games)
    speeds, scaling = [], []
    with ThreadPoolExecutor(2) as pool:
        for seed in range(1, 6):
            cpu, start = process_time(), perf_counter()
            kernel_games(corpus, seed, games)
            speeds.append(games / (process_time() - cpu))
            alone, start = perf_counter() - start, perf_counter()
            list(pool.map(lambda seed: kernel_games(corpus, seed, games), (seed, -seed - 9)))
            scaling.append(2 * alone / (perf_counter() - start))
    two = median(scaling)
    measured = f"{median(speeds):,.0f} games a second"
    figure("Self-play with the table, one core, CPU time", measured)
    figure("The same on two cores, wall time", f"{two:.2f} × one core", "≥ 1.7 ×", two >= 1.7)


@pytest.mark.parametrize(("engine", "games"), [("compiled", 15), ("interpreted", 2)])
def test_a_decision_of_level_ten(figure, engine, games):
    lexicon, taken = solver.open_lexicon(engine=engine), []

    def timed(corpus, game):
        start = process_time()
        move = level(TOP)(corpus, game)
        if game.expects == "play" or game.may_exchange:
            taken.append(1000 * (process_time() - start))
        return move

    if engine == "compiled":
        play_game(lexicon, games, level(TOP), level(TOP))
    for seed in range(games):
        play_game(lexicon, seed, timed, timed)
    slow = quantiles(taken, n=100)[-1]
    target = ("≤ 200 ms", slow <= 200) if engine == "compiled" else ()
    figure(
        f"Level 10's decision, {engine}, CPU time",
        f"mean {fmean(taken):.1f} ms, 99th percentile {slow:.0f} ms, longest {max(taken):.0f} ms",
        *target,
    )


def test_the_chance_of_winning(compiled, figure):
    """One state in twenty, of any kind. Each game is also replayed through the rules."""
    corpus = corpus_of(compiled)
    games = 2000
    tenths = [[] for _tenth in range(10)]
    for seed in range(games):
        (lead,), journal = kernel_games(corpus, seed, 1)
        *earlier, last = replayed(corpus, journal)
        assert last.sides[0].score - last.sides[1].score == lead
        won = 1 if lead > 0 else 0
        if lead == 0:
            won = 0.5
        for game in earlier[seed % 20 :: 20]:
            chance = chance_to_win(corpus, game, 0)
            tenths[min(9, int(10 * chance))].append((chance, won))
    worst = max(abs(fmean(chance - won for chance, won in tenth)) for tenth in tenths)
    brier = fmean((chance - won) ** 2 for tenth in tenths for chance, won in tenth)
    figure(
        f"The chance of winning, in {games:,} games of the table against itself",
        f"within {100 * worst:.1f} points in each tenth; Brier score {brier:.3f}",
        "5 points; ≤ 0.18",
        worst <= 0.05 and brier <= 0.18,
    )
