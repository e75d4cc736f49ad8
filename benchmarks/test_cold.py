"""What a player waits for: first runs, the choice of engine, and the index, beside the release."""

import gzip
import json
import random
import time
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from benchmarks import positions, searches
from benchmarks.installs import RELEASE, cost_of
from benchmarks.measuring import IMPORT_CLICK
from solver.lexicon.api import corpus_of
from solver.lexicon.index.parts import parts_of

STEAL = ["jarnac", "steal", "--reserve", "SN", "CARIES", "SORBETS"]
JARNAC_PARTS = ("offsets", "text", "flags", "familiarity", "anagrams")


def clicks(seconds, **clock):
    """As a multiple of `import click`, timed just after."""
    return seconds / median(cost_of(IMPORT_CLICK, **clock).seconds for _ in range(5))


def beside(ours, theirs):
    return f"{ours} ({RELEASE}: {theirs})"


def first_runs(both, measure):
    """The medians of `measure` with an empty cache. The release is slow, so it runs once."""
    for install, rounds in zip(both, (5, 1), strict=True):
        found = []
        for _round in range(rounds):
            with install.just_installed():
                found.append(measure(install))
        yield [median(column) for column in zip(*found, strict=True)]


def in_clicks(install, *arguments):
    seconds, megabytes = install.run(*arguments)
    return clicks(seconds), megabytes


def report(figure, work, ours, theirs, most, megabytes=None):
    said = [f"{x:.1f} ×" + "".join(f", {m:.0f} MB" for m in peak) for x, *peak in (ours, theirs)]
    target = f"≤ {most} ×" + (f", ≤ {megabytes} MB" if megabytes else "")
    figure(work, beside(*said), target, ours[0] <= most and (not megabytes or ours[1] <= megabytes))


def test_the_first_steal(both, figure):
    costs = first_runs(both, lambda install: in_clicks(install, *STEAL))
    report(figure, "The first `jarnac steal`", *costs, 20, 150)


def test_the_first_verdict(both, figure):
    def until_shown(install):
        start = time.perf_counter()
        with install.started("check", "maison") as check:
            line, taken = check.stdout.readline(), time.perf_counter() - start
        assert "MAISON" in line
        return [clicks(taken, on_cpu_time=False)]

    report(figure, "The first `check`, until its verdict", *first_runs(both, until_shown), 5)


def test_the_first_serve(both, figure):
    def until_answered(install):
        start = time.perf_counter()
        with install.started("serve", "--port", 0, "--json") as server:
            url = json.loads(server.stdout.readline())["url"] + "api/jarnac/steal"
            body = json.dumps({"board": "caries sorbets", "reserve": "sn"}).encode()
            request = Request(url, body, {"Content-Type": "application/json"})
            answer = build_opener(ProxyHandler({})).open(request).read()
            taken = time.perf_counter() - start
        assert b"BROSSENT" in answer
        return [clicks(taken, on_cpu_time=False)]

    costs = first_runs(both, until_answered)
    report(figure, "The first `serve`, until it answers a steal", *costs, 30)


def steals(lexicon, size, count):
    seeded = positions.boards(lexicon, count, [6], [size])
    return [["jarnac", "steal", "--reserve", reserve, *board] for board, reserve in seeded]


def test_the_first_large_steal(both, figure, compiled):
    def ratio(install, steal):
        with install.just_installed():
            install.run(*STEAL)
            pairs = (
                install.run(*steal).seconds / install.run(*steal, "--engine=interpreted").seconds
                for _round in range(1 if install is both[1] else 3)
            )
            return median(pairs)

    asked = steals(compiled, 16, 5)
    ours, theirs = [ratio(both[0], steal) for steal in asked], ratio(both[1], asked[0])
    figure(
        "The first steal with a reserve of 16, to `interpreted`; worst of 5",
        beside(f"{max(ours):.2f} ×", f"{theirs:.1f} ×, on the first"),
        "≤ 1.5 ×",
        max(ours) <= 1.5,
    )


def searches_of_all_sizes(compiled):
    clue = ["letterjam", "clue", "--players", "A,E,I,R,S", "--max-length", 0, "--vocabulary", "all"]
    return [
        *(steal for size in (4, 12, 16, 18, 20) for steal in steals(compiled, size, 2)),
        *(["words", "AEIRSTNL" + "?" * blanks] for blanks in (0, 2, 3, 4, 6)),
        *(["match", pattern] for pattern in ("m?is?n", "???a???e??", "?" * 10)),
        *([*clue, "--bonus", bonus] for bonus in ("T", "TNOU", "TNOULC")),
        ["letterjam", "word", "A", "I", "M", "E", "R", "--bonus", "STN"],
        *(
            ["jackmot", "place", "--row", "MA IS ..", "--hand", "S E/ENT", "--spelling", spelling]
            for spelling in ("whole", "part")
        ),
    ]


def test_the_choice_of_engine(both, figure, compiled):
    sweep = searches_of_all_sizes(compiled)

    def ratio(install, command):
        install.run(*command, "--engine=compiled")
        engines, times = ("auto", "compiled", "interpreted"), []
        while len(times) < 5 and sum(map(sum, times)) < (6 if install is both[0] else 1):
            times.append([install.run(*command, "--engine", e).seconds for e in engines])
        auto, *others = map(min, zip(*times, strict=True))
        print(*command, f"{auto:.2f} {others[0]:.2f} {others[1]:.2f}")
        return auto / min(others)

    ours, theirs = ([ratio(install, command) for command in sweep] for install in both)
    figure(
        f"`auto` to the faster engine, kernels cached, {len(sweep)} searches",
        beside(*(f"median {median(r):.2f} ×, worst {max(r):.2f} ×" for r in (ours, theirs))),
        "≤ 1.2 ×, ≤ 2 ×",
        median(ours) <= 1.2 and max(ours) <= 2,
    )


@pytest.mark.parametrize("command", ["advise", "play"])
def test_jarnac_advice_and_turns(both, figure, tmp_path, command):
    def measure(install):
        if command == "advise":
            return in_clicks(install, "jarnac", "advise", "--reserve", "ENOU", "CARIES", "RAT")
        record = tmp_path / "game.txt"
        record.write_text("computer 1 strong\n1 board CARIES RAT\n1 reserve ENOU\n1 turn start\n")
        return in_clicks(install, "jarnac", "play", record, "--json")

    def usual(install):
        return map(median, zip(*[measure(install) for _ in range(6)][1:], strict=True))

    work = "`jarnac advise`" if command == "advise" else "A `jarnac play` turn, level `strong`"
    report(figure, work, *(list(usual(install)) for install in both), 3, 60)


def test_the_size_of_the_index(both, figure, compiled):
    files = both[0].folder / "site/solver/dictionaries/fr.index", both[1].cache / "fr.index"
    sizes = [(len(c) / 1e6, len(gzip.compress(c, 6)) / 1e6) for c in map(Path.read_bytes, files)]
    said = (f"{whole:.1f} MB, {packed:.1f} MB gzipped" for whole, packed in sizes)
    figure("The index", beside(*said), "≤ 25, ≤ 10 MB", sizes[0][0] <= 25 and sizes[0][1] <= 10)
    parts = {name: len(part) / 1e6 for name, part in parts_of(corpus_of(compiled).image).items()}
    first, whole = sum(parts[name] for name in JARNAC_PARTS), sum(parts.values())
    figure("Its parts: for a steal; all", f"{first:.1f} MB; {whole:.1f} MB")


@pytest.mark.parametrize("engine", ["compiled", "interpreted"])
def test_no_search_is_slower(both, figure, engine):
    def taken(worker, name):
        print(name, file=worker.stdin, flush=True)
        return float(worker.stdout.readline())

    script, ratios = (searches.__file__, engine), {}
    with (
        both[0].started(*script, python=True) as ours,
        both[1].started(*script, python=True) as old,
    ):
        for name in searches.NAMES:
            ratios[name] = median([taken(ours, name) / taken(old, name) for _ in range(22)][1:])
    said = ", ".join(f"{name} {ratio:.2f}" for name, ratio in ratios.items())
    figure(f"Processor time to {RELEASE}'s, {engine}", said, "≤ 1.1", max(ratios.values()) <= 1.1)


def test_checking_a_long_list(both, figure, compiled, tmp_path):
    words = sorted(random.Random(1).sample(compiled.export(), 400_000))
    (listed := tmp_path / "words.txt").write_text("\n".join(words).lower())

    def run(install):
        with listed.open() as lines:
            return install.run("check", "-", stdin=lines)

    before, theirs, ours = map(run, (*both, both[0]))
    gain = 2 * theirs.seconds / (before.seconds + ours.seconds)
    figure(
        "`check -`, 400,000 words",
        beside(f"{gain:.1f} × as fast, {ours.megabytes:.0f} MB", f"{theirs.megabytes:.0f} MB"),
        "≥ 3 ×, ≤ 80 MB",
        gain >= 3 and ours.megabytes <= 80,
    )
