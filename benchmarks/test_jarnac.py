"""The coup de Jarnac: one question from the shell, many from Python, and the hardest ones."""

import os
import pty
import random
import subprocess
import time
from functools import partial

import pytest

from benchmarks import measuring, positions
from benchmarks.peers import SortedLetters
from solver.jarnac import best_coup, best_coups
from solver.letters import ALPHABET

STEAL = ["jarnac", "steal", "--reserve", "SNEAL", "CARIES", "SORBETS", "RAT", "PLUME", "OIE"]


def swings(lexicon, boards):
    coups = (best_coup(lexicon, *board) for board in boards)
    return [coup.swing if coup else 0 for coup in coups]


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("`jarnac steal --json`", [*STEAL, "--json"]),
        ("`check`, with its definition", ["check", "brossent"]),
    ],
)
def test_one_question(benchmark, figure, name, arguments):
    ratio, measured = measuring.over_click(benchmark, measuring.lettrier(*arguments))
    peak = measuring.peak_megabytes(measuring.lettrier(*arguments))
    figure(
        f"{name}, whole process",
        f"{measured}, {peak:.0f} MB",
        "≤ 2 ×, ≤ 40 MB",
        ratio <= 2 and peak <= 40,
    )


def test_one_question_on_a_terminal(benchmark, figure):
    def drawn():
        ours, theirs = pty.openpty()
        subprocess.run(
            measuring.lettrier(*STEAL),
            stdout=theirs,
            stderr=theirs,
            check=True,
            env=os.environ | {"TERM": "xterm"},
        )
        assert b"Jarnac" in os.read(ours, 4096)
        os.close(ours)
        os.close(theirs)

    ours, click = measuring.race(
        benchmark, drawn, measuring.running(measuring.IMPORT_CLICK), rounds=25
    )
    figure(
        "`jarnac steal`, drawn on a terminal",
        f"{ours / click:.2f} × `import click`",
        "≤ 3 ×",
        ours / click <= 3,
    )


def test_many_coups(benchmark, figure, compiled):
    boards = list(positions.boards(compiled, 500, range(4, 8), range(3, 9)))
    plain = SortedLetters(compiled.export(rules="jarnac"))

    def in_plain_python():
        return [plain.best_swing(*board) for board in boards]

    assert swings(compiled, boards) == in_plain_python()
    ours, theirs = measuring.race(
        benchmark, lambda: swings(compiled, boards), in_plain_python, rounds=9
    )
    figure(
        "`best_coup`, 500 boards of 4–7 lines, reserves of 3–8",
        f"{theirs / ours:.1f} × a dict of sorted letters ({ours / 500 * 1e6:.0f} µs each)",
        "≥ 10 ×",
        theirs / ours >= 10,
    )


def test_reserves_of_twenty(benchmark, figure, compiled):
    """Half are drawn from the bag; half are twenty different letters, which is the hard case."""
    rng = random.Random(1)
    boards = list(positions.boards(compiled, 600, range(9), [20], longest=5))
    boards[::2] = [(board, "".join(rng.sample(ALPHABET, 20))) for board, _reserve in boards[::2]]
    best_coup(compiled, ["RAT"], "E")
    times = []

    def solve_all():
        for board in boards:
            start = time.perf_counter()
            assert best_coup(compiled, *board, free_lines=rng.choice([3, 4, 6, 8, 8])).exact
            times.append(time.perf_counter() - start)

    benchmark.pedantic(solve_all)
    median, worst = sorted(times)[len(times) // 2], max(times)
    figure(
        "The exact coup, 600 reserves of 20",
        f"{worst:.2f} s at worst, median {median * 1000:.0f} ms",
        "< 2 s",
        worst < 2,
    )


@pytest.mark.parametrize(("reserves", "count"), [(range(3, 9), 6000), (range(9, 15), 1500)])
def test_two_cores(benchmark, figure, compiled, reserves, count):
    boards = list(positions.boards(compiled, count, range(4, 8), reserves))
    runs = [partial(best_coups, compiled, boards, threads=threads) for threads in (2, 1)]
    assert runs[0]() == [best_coup(compiled, *board) for board in boards]
    two, one = measuring.race(benchmark, *runs, rounds=25, threads=True)
    figure(
        f"`best_coups`, {count:,} boards, reserves of {reserves[0]}–{reserves[-1]}, two threads",
        f"{one / two:.2f} × as fast as one",
        "≥ 1.7 ×",
        one / two >= 1.7,
    )
