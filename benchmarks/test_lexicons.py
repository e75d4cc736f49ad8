"""Imported lists, small and huge, and house words."""

import gzip
import random
import resource
import subprocess
from collections import Counter

import pytest

import solver
from benchmarks import measuring, positions
from benchmarks.test_jarnac import STEAL, swings
from solver.letters import fold
from solver.lexicon.user.source import read_list
from tests.lexicon.list_generator import LAYOUTS, generated, vocabulary


def invented(words, count):
    """Word-like strings: the start of a word joined to the end of another."""
    rng = random.Random(1)
    found = set()
    while len(found) < count:
        start, end = rng.choice(words), rng.choice(words)
        found.add(start[: len(start) // 2 + 1] + end[len(end) // 2 + 1 :])
    return found


@pytest.fixture(scope="module")
def imports(compiled, tmp_path_factory):
    """Seconds and megabytes to import 400,000 French words, then those and 3.6 million others."""
    folder = tmp_path_factory.mktemp("lists")
    french = compiled.export()
    small = random.Random(1).sample(french, 400_000)
    extra = sorted(invented(french, 3_900_000).difference(small))
    large = small + random.Random(1).sample(extra, 3_600_000)
    figures = {}
    for name, words in (("small", small), ("large", large)):
        (folder / name).write_text("\n".join(sorted(words)))
        figures[name] = measuring.cost(measuring.lettrier("dict", "add", name, folder / name))
    yield figures
    for name in figures:
        solver.remove_lexicon(name)


def test_a_list_ten_times_as_large(benchmark, figure, compiled, imports):
    (time, peak), (large_time, large_peak) = imports["small"], imports["large"]
    figure("`dict add`, 400,000 words", f"{time:.1f} s, {peak:.0f} MB", "≤ 10 s", time <= 10)
    figure(
        "`dict add`, 4 million words",
        f"{large_time / time:.1f} × the time, {large_peak / peak:.1f} × the memory",
        "≤ 12 ×, ≤ 10 ×",
        large_time / time <= 12 and large_peak / peak <= 10,
    )
    boards = list(positions.boards(compiled, 2000, range(4, 8), range(3, 9)))
    large, small = (solver.open_lexicon(name, engine="compiled") for name in ("large", "small"))
    assert all(a >= b for a, b in zip(swings(large, boards), swings(small, boards), strict=True))
    slow, quick = measuring.race(
        benchmark, lambda: swings(large, boards), lambda: swings(small, boards)
    )
    figure(
        "`best_coup` on those 4 million words",
        f"{slow / quick:.2f} × the time on 400,000",
        "≤ 2 ×",
        slow / quick <= 2,
    )


def test_generated_lists(benchmark, figure, compiled, tmp_path):
    def outcome(layout, seed):
        content, words = generated(layout, seed, vocabulary())
        (tmp_path / "list").write_bytes(content)
        try:
            return "right" if read_list(tmp_path / "list")[0] == set(map(fold, words)) else "wrong"
        except solver.InputError:
            return "refused"

    found = benchmark.pedantic(
        lambda: Counter(outcome(layout, seed) for layout in LAYOUTS for seed in range(300))
    )
    measured = ", ".join(f"{found[kind]:,} {kind}" for kind in ("right", "refused", "wrong"))
    figure(f"Reading {found.total():,} generated lists", measured)


@pytest.mark.parametrize(
    ("name", "piece", "repeats"),
    [
        ("2 GB of words, gzipped", b"maison\n" * 1_500_000, 200),
        ("27 million lines, gzipped", b"maison\n" * 1_000_000, 27),
        ("27 million words on a line, gzipped", b"maison " * 1_000_000, 27),
    ],
    ids=["bytes", "lines", "words"],
)
def test_a_list_past_the_limit(benchmark, figure, compiled, tmp_path, name, piece, repeats):
    (tmp_path / "list.gz").write_bytes(gzip.compress(piece) * repeats)

    def refuse():
        done = subprocess.run(
            measuring.lettrier("dict", "add", "huge", tmp_path / "list.gz"),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9)),
            capture_output=True,
            text=True,
        )
        assert (done.returncode, "the limit is" in done.stderr) == (2, True), done.stderr

    [taken] = measuring.race(benchmark, refuse, rounds=1)
    figure(f"Refusing {name}, within 1 GB", f"{taken:.1f} s")


@pytest.mark.parametrize(
    "arguments",
    [[*STEAL, "--json"], ["words", "CARIESSN"], ["check", "brossent"]],
    ids=lambda a: a[0],
)
def test_two_hundred_house_words(benchmark, figure, compiled, arguments):
    french = compiled.export(rules="jarnac")
    words = sorted(invented(french, 400).difference(french))[:150]
    banned = random.Random(1).sample(french, 50)
    solver.allow_words(words)
    solver.ban_words(banned)
    try:
        ratio, measured = measuring.over_click(benchmark, measuring.lettrier(*arguments))
    finally:
        solver.forget_words([*words, *banned])
    name = " ".join(arguments[: 2 if arguments[0] == "jarnac" else 1])
    figure(f"`{name}` with 200 house words", measured, "≤ 2 ×", ratio <= 2)
