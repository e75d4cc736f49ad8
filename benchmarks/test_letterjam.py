"""Letter Jam: how much our clues help in whole games, and how fast they come."""

import os
import random
import statistics
from functools import partial

import pytest

from benchmarks.letterjam_games import Game
from benchmarks.letterjam_givers import Naive, ours
from benchmarks.letterjam_tables import tables
from benchmarks.measuring import (
    IMPORT_CLICK,
    lettrier,
    over_click,
    peak_megabytes,
    race,
    running,
    seconds,
)
from solver import letterjam

GAMES = int(os.environ.get("LETTERJAM_GAMES", "40"))  # for each way to play and number of players
COUNTS = (2, 4, 6)
TARGETS = {"default": 1.25, "--rank deduced": 1.4}
USUAL = ("letterjam", "clue", "--players", "A,R,T", "--neutral", "E,S")
WIDE = ("letterjam", "clue", "--players", "A,E,I,R,S", "--bonus", "TNOULC", "--max-length", 0)


@pytest.fixture(scope="module")
def givers(compiled):
    return {
        "default": ours(compiled, "players"),
        "--rank deduced": ours(compiled, "deduced"),
        "commonest": Naive(compiled, "commonest"),
        "commonest known": Naive(compiled, "commonest", "known"),
        "longest": Naive(compiled, "longest"),
    }


@pytest.fixture(scope="module")
def records(compiled, givers):
    return {
        (name, count): [Game(compiled, count, seed).play(give) for seed in range(GAMES)]
        for count in COUNTS
        for name, give in givers.items()
    }


def per_clue(games):
    return sum(game.letters_right for game in games) / sum(game.clues for game in games)


def ratio(records, name, baseline, counts, seeds=range(GAMES)):
    """Of letters right a clue. Each number of players weighs the same, however long its games."""
    letters, baseline_letters = (
        sum(per_clue([records[way, count][seed] for seed in seeds]) for count in counts)
        for way in (name, baseline)
    )
    return letters / baseline_letters


@pytest.mark.parametrize("count", COUNTS)
def test_whole_games(records, givers, count, figure):
    for name in givers:
        games = records[name, count]
        covered = sum(len(game.readings) for game in games)
        figure(
            f"Letter Jam, {count} players, {GAMES} games: {name}",
            f"{per_clue(games):.2f} letters right a clue; "
            f"{sum(game.letters_right for game in games) / covered:.0%} of players covered; "
            f"{statistics.mean(game.words_right for game in games) / count:.0%} of final words; "
            f"{statistics.mean(game.points for game in games):.1f} points",
        )
    assert per_clue(records["default", count]) > per_clue(records["longest", count])


@pytest.mark.parametrize("counts", [(2,), (4,), (6,), COUNTS], ids=str)
@pytest.mark.parametrize("name", TARGETS)
def test_letters_against_the_commonest_word(records, name, counts, figure):
    """The interval is at 95%, by resampling the paired games."""
    measured, draws = ratio(records, name, "commonest", counts), random.Random(0)
    samples = (draws.choices(range(GAMES), k=GAMES) for _sample in range(200))
    cuts = statistics.quantiles(
        [ratio(records, name, "commonest", counts, s) for s in samples], n=40
    )
    perfect = sum(count - 1 for count in counts) / sum(
        per_clue(records["commonest", c]) for c in counts
    )
    figure(
        f"Letter Jam, letters right a clue, {name}, {'/'.join(map(str, counts))} players",
        f"{measured:.2f} × commonest ({cuts[0]:.2f}–{cuts[-1]:.2f}), of {perfect:.2f} × "
        f"if all read right; {ratio(records, name, 'commonest known', counts):.2f} × "
        "commonest known",
        f"≥ {TARGETS[name]} × commonest",
        measured >= TARGETS[name],
    )
    assert measured > 1


def test_chances_against_what_happened(records, figure):
    ranked = (games for (name, _count), games in records.items() if name in TARGETS)
    readings = [reading for games in ranked for game in games for reading in game.readings]
    rates = []
    for low, high in ((0, 0.5), (0.5, 0.8), (0.8, 0.95), (0.95, 1)):
        chances, right = zip(*(pair for pair in readings if low < pair[0] <= high), strict=True)
        rates.append(statistics.mean(right))
        figure(
            f"Letter Jam, `chances` in ({low}, {high}], {len(right)} readings",
            f"{statistics.mean(chances):.0%} announced, {rates[-1]:.0%} read right",
        )
    rate = statistics.mean(right for _chance, right in readings)
    brier = statistics.mean((chance - right) ** 2 for chance, right in readings)
    figure(
        "Letter Jam, `chances` in all",
        f"{statistics.mean(chance for chance, _right in readings):.0%} announced, {rate:.0%} read "
        f"right; Brier score {brier:.3f}, against {rate * (1 - rate):.3f} for the best constant",
    )
    assert rates[0] < rates[-1]


def test_coverage_is_brute_forces(givers, figure):
    seeded = [*tables(400), *tables(100, bonus=3)]
    for table in seeded:
        found, naive = givers["default"](*table), givers["commonest known"](*table)
        assert (found and found.players) == (naive and naive.players), table
    repeats = sum(len(set(players)) < len(players) for players, _neutral, _bonus in seeded)
    figure(
        "Letter Jam, players covered against brute force",
        f"equal on {len(seeded)} tables, {repeats} with a letter held twice",
        "equal",
        True,
    )


def test_a_usual_clue(benchmark, figure):
    times, said = over_click(benchmark, lettrier(*USUAL))
    figure("`letterjam clue`, a usual table, whole process", said, "≤ 5 ×", times <= 5)
    peak = peak_megabytes(lettrier(*USUAL))
    figure("`letterjam clue`, a usual table, memory", f"{peak:.0f} MB", "≤ 60 MB", peak <= 60)


def test_seeded_usual_clues(figure):
    ratios = []
    for players, neutral, _bonus in tables(12):
        run = running(lettrier("letterjam", "clue", "--players", players, "--neutral", neutral))
        times = [(seconds(run), seconds(running(IMPORT_CLICK))) for _round in range(3)]
        ratios.append(min(pair[0] for pair in times) / min(pair[1] for pair in times))
    figure(
        "`letterjam clue`, 12 seeded tables, whole process",
        f"median {statistics.median(ratios):.2f}, worst {max(ratios):.2f} × `import click`",
        "≤ 5 ×",
        max(ratios) <= 5,
    )


@pytest.mark.parametrize("vocabulary", ["known", "all"])
def test_a_wide_clue(benchmark, vocabulary, figure):
    (taken,) = race(benchmark, running(lettrier(*WIDE, "--vocabulary", vocabulary)), rounds=5)
    work = f"`letterjam clue`, 5 stands, 6 bonus letters, no cap, vocabulary {vocabulary}"
    figure(work, f"{taken:.2f} s", "< 2 s", taken < 2)


@pytest.mark.parametrize(("bonus", "cap"), [(0, 8), (6, 0)])
def test_compiled_clues(compiled, bonus, cap, figure):
    letterjam.clues(compiled, "A")
    searches = [
        partial(letterjam.clues, compiled, players, neutral=neutral, bonus=letters, max_length=cap)
        for players, neutral, letters in tables(100, bonus)
    ]
    times = [1000 * min(seconds(search), seconds(search)) for search in searches]
    figure(
        f"`letterjam.clues`, compiled, 100 seeded tables with {bonus} bonus letters",
        f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms",
        "< 50 ms",
        max(times) < 50,
    )
