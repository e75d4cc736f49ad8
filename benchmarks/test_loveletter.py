"""A six-player round must answer in under a second, however hard it is."""

import random
import time

from benchmarks.measuring import lettrier, over_click, peak_megabytes, race, running
from solver.loveletter import follow
from tests.loveletter.referee import NAMES, deal, turn

ROUNDS = 300


def hard_round(seed, tries=40):
    """A six-player round rigged so that all stay in, with tied Barons and opponents' Chanceliers.

    Returns the last world, and the log.
    """
    chance = random.Random(seed)
    likings = [chance.choice((-1, 1, 1)) for _ in range(2)]

    def difficulty(outcome):
        world, lines = outcome
        hidden = "me" not in lines[-1].split()
        splits = likings[0] * lines[-1].endswith("tie") + likings[1] * ("chancelier" in lines[-1])
        return len(world.alive), hidden * splits

    world, log = deal("zman", 6, chance.randrange(6), chance.choice)
    while not world.over:
        outcomes = [turn(world, chance.randrange(10_000), chance.choice) for _ in range(tries)]
        world, lines = max(outcomes, key=difficulty)
        log += lines
    return world, log


def cpu_seconds(log):
    start = time.process_time()
    follow(log)
    return time.process_time() - start


def report(benchmark, figure, tmp_path, work, log):
    (file := tmp_path / "round.txt").write_text("\n".join(log), "utf-8")
    command = lettrier("loveletter", "follow", file)
    assert "zman edition" in running(command)()
    (taken,) = race(benchmark, running(command), rounds=7)
    measured = f"{taken * 1000:.0f} ms, {peak_megabytes(command):.0f} MB"
    figure(f"Love Letter, {work}, whole process", measured, "under 1 s", taken < 1)


def test_the_hardest_six_player_position(benchmark, figure, tmp_path):
    logs = [hard_round(seed)[1] for seed in range(ROUNDS)]
    positions = [log[:end] for log in logs for end in range(8, len(log) + 1)]
    worst = max(positions, key=cpu_seconds)
    report(benchmark, figure, tmp_path, f"slowest of {len(positions)} six-player positions", worst)


def test_a_whole_game_of_hard_rounds(benchmark, figure, tmp_path):
    """Rounds are added while nobody has won, so that the log is as long as a game can make it."""
    game, rounds = ["edition zman", "players " + " ".join(NAMES)], 0
    for seed in range(60):
        world, log = hard_round(seed)
        shows = [f"{NAMES[seat]} shows {world.hands[seat]}" for seat in world.alive]
        if follow(longer := [*game, "round", *log[2:], *shows]).next:
            game, rounds = longer, rounds + 1
    report(benchmark, figure, tmp_path, f"a six-player log of {rounds} hard rounds", game)


def test_odds_start_up(benchmark, figure):
    command = lettrier("loveletter", "odds", "--hand", "garde,baron", "--seen", "2,1,5")
    assert "name Servante: 18%" in running(command)()
    figure("Love Letter, `odds`, whole process", over_click(benchmark, command)[1])
