"""What a player waits for: first runs, the choice of engine, and the index."""

import gzip
import json
import random
import time
from statistics import median
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from benchmarks import positions
from benchmarks.installs import cost_of
from benchmarks.measuring import IMPORT_CLICK

STEAL = ["jarnac", "steal", "--reserve", "SN", "CARIES", "SORBETS"]


def clicks(seconds, **clock):
    """As a multiple of `import click`, timed just after."""
    return seconds / median(cost_of(IMPORT_CLICK, **clock).seconds for _ in range(5))


def first_runs(install, measure):
    """The medians of `measure`, each time with an empty cache."""
    found = []
    for _round in range(5):
        with install.just_installed():
            found.append(measure(install))
    return [median(column) for column in zip(*found, strict=True)]


def in_clicks(install, *arguments):
    seconds, megabytes = install.run(*arguments)
    return clicks(seconds), megabytes


def report(figure, work, cost, most, megabytes=None):
    """`cost` is a multiple of `import click`, then the peak memory if `megabytes` bounds it."""
    measured, target, met = f"{cost[0]:.1f} ×", f"≤ {most} ×", cost[0] <= most
    if megabytes:
        measured += f", {cost[1]:.0f} MB"
        target += f", ≤ {megabytes} MB"
        met = met and cost[1] <= megabytes
    figure(work, measured, target, met)


def test_the_first_steal(install, figure):
    costs = first_runs(install, lambda install: in_clicks(install, *STEAL))
    report(figure, "The first `jarnac steal`", costs, 20, 150)


def test_the_first_verdict(install, figure):
    def until_shown(install):
        start = time.perf_counter()
        with install.started("check", "maison") as check:
            line, taken = check.stdout.readline(), time.perf_counter() - start
        assert "MAISON" in line
        return [clicks(taken, on_cpu_time=False)]

    report(figure, "The first `check`, until its verdict", first_runs(install, until_shown), 5)


def test_the_first_serve(install, figure):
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

    costs = first_runs(install, until_answered)
    report(figure, "The first `serve`, until it answers a steal", costs, 30)


def steals(lexicon, size, count):
    seeded = positions.boards(lexicon, count, [6], [size])
    return [["jarnac", "steal", "--reserve", reserve, *board] for board, reserve in seeded]


def test_the_first_large_steal(install, figure, compiled):
    def ratio(steal):
        with install.just_installed():
            install.run(*STEAL)
            return median(
                install.run(*steal).seconds / install.run(*steal, "--engine=interpreted").seconds
                for _round in range(3)
            )

    worst = max(map(ratio, steals(compiled, 16, 5)))
    work = "The first steal with a reserve of 16, to `interpreted`; worst of 5"
    figure(work, f"{worst:.2f} ×", "≤ 1.5 ×", worst <= 1.5)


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


def test_the_choice_of_engine(install, figure, compiled):
    sweep = searches_of_all_sizes(compiled)

    def ratio(command):
        install.run(*command, "--engine=compiled")
        engines, times = ("auto", "compiled", "interpreted"), []
        while len(times) < 5 and sum(map(sum, times)) < 6:
            times.append([install.run(*command, "--engine", e).seconds for e in engines])
        auto, *others = map(min, zip(*times, strict=True))
        print(*command, f"{auto:.2f} {others[0]:.2f} {others[1]:.2f}")
        return auto / min(others)

    ours = [ratio(command) for command in sweep]
    figure(
        f"`auto` to the faster engine, kernels cached, {len(sweep)} searches",
        f"median {median(ours):.2f} ×, worst {max(ours):.2f} ×",
        "≤ 1.2 ×, ≤ 2 ×",
        median(ours) <= 1.2 and max(ours) <= 2,
    )


SAVED_GAME = """# lettrier jarnac 2
computer 1 strong
1 board CARIES RAT
1 reserve ENOU
1 turn start
"""


@pytest.mark.parametrize("command", ["advise", "play"])
def test_jarnac_advice_and_turns(install, figure, tmp_path, command):
    def measure(install):
        if command == "advise":
            return in_clicks(install, "jarnac", "advise", "--reserve", "ENOU", "CARIES", "RAT")
        record = tmp_path / "game.txt"
        record.write_text(SAVED_GAME)
        return in_clicks(install, "jarnac", "play", record, "--json")

    def usual(install):
        return map(median, zip(*[measure(install) for _ in range(6)][1:], strict=True))

    work = "`jarnac advise`" if command == "advise" else "A `jarnac play` turn, level `strong`"
    report(figure, work, list(usual(install)), 3, 60)


def test_the_size_of_the_index(install, figure):
    content = (install.folder / "site/solver/dictionaries/fr.index").read_bytes()
    size, packed = len(content) / 1e6, len(gzip.compress(content, 6)) / 1e6
    measured = f"{size:.1f} MB, {packed:.1f} MB gzipped"
    figure("The index", measured, "≤ 25, ≤ 10 MB", size <= 25 and packed <= 10)


def test_checking_a_long_list(install, figure, compiled, tmp_path):
    words = sorted(random.Random(1).sample(compiled.export(), 400_000))
    listed = tmp_path / "words.txt"
    listed.write_text("\n".join(words).lower())
    with listed.open() as lines:
        seconds, megabytes = install.run("check", "-", stdin=lines)
    measured = f"{clicks(seconds):.0f} × `import click`, {megabytes:.0f} MB"
    figure("`check -`, 400,000 words", measured, "≤ 80 MB", megabytes <= 80)
