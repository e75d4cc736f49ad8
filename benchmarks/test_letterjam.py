"""Letter Jam: how much our clues help in whole games, and how fast they come."""

import os
import random
import statistics
import subprocess
from contextlib import suppress
from functools import partial

import pytest

from benchmarks.installs import cost_of
from benchmarks.letterjam_games import Game
from benchmarks.letterjam_givers import Naive, ours
from benchmarks.letterjam_names import NAMES, views_of
from benchmarks.letterjam_readers import Person, Reader
from benchmarks.letterjam_tables import HELD_OUT, by_band, legibility, readings, tables
from benchmarks.measuring import IMPORT_CLICK, seconds
from solver import InputError, letterjam
from solver.lexicon.api import corpus_of
from tests.letterjam.test_whole_games import followed

GAMES = int(os.environ.get("LETTERJAM_GAMES", "40"))  # for each way to play and number of players
COUNTS = (2, 4, 6)
FINAL_WORDS = {2: 0.89, 4: 0.91, 6: 0.9}  # the share that should be right, by default
TARGETS = {"default": 1.25, "--rank deduced": 1.4}
USUAL = ("letterjam", "clue", "--players", "A,R,T", "--neutral", "E,S")
WIDE = ("letterjam", "clue", "--players", "A,E,I,R,S", "--bonus", "TNOULC", "--max-length", 0)
WIDEST = ("letterjam", "clue", "-p", "AEIRS", "-b", "TNOULCMPDG", "--max-length", 0, "--limit", 0)
UNSURE_TEAM = ("letterjam", "word", *["?????"] * 6, "-b", "GSEATNRILO", "-j")


@pytest.fixture(scope="module")
def givers(compiled):
    return {
        "default": ours(compiled, "readable"),
        "--rank players": ours(compiled, "players"),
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


def test_whole_games(records, givers, figure):
    for name in givers:
        each = [records[name, count] for count in COUNTS]
        words = [
            statistics.mean(game.words_right for game in games) / count
            for games, count in zip(each, COUNTS, strict=True)
        ]
        points = [statistics.mean(game.points for game in games) for games in each]
        figure(
            f"Letter Jam, 2/4/6 players, {GAMES} games each: {name}",
            f"{'/'.join(f'{per_clue(games):.2f}' for games in each)} letters right a clue; "
            f"{'/'.join(f'{share:.0%}' for share in words)} of final words; "
            f"{'/'.join(f'{mean:.0f}' for mean in points)} points",
        )
    for count in COUNTS:
        assert per_clue(records["default", count]) > per_clue(records["longest", count])


@pytest.mark.parametrize("count", COUNTS)
def test_final_words(records, count, figure):
    """The interval is at 95%. It is taken over games, since one game's words go together."""
    shares = [game.words_right / count for game in records["default", count]]
    mean, margin = statistics.mean(shares), 1.96 * statistics.stdev(shares) / GAMES**0.5
    figure(
        f"Letter Jam, final words right, {count} players, {GAMES} games",
        f"{mean:.1%} ({mean - margin:.1%}–{mean + margin:.1%})",
        f"≥ {FINAL_WORDS[count]:.0%}",
        mean >= FINAL_WORDS[count],
    )
    assert mean > statistics.mean(game.words_right / count for game in records["longest", count])


@pytest.mark.parametrize("counts", [(6,), COUNTS], ids=str)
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


def honesty(figure, work, pairs, is_target=True):
    bands = list(by_band(pairs))
    figure(
        f"Letter Jam, announced/right, {work}",
        "; ".join(f"{said:.0%}/{right:.0%} of {count}" for _band, count, said, right in bands),
        "within 5 points" * is_target,
        all(abs(said - right) <= 0.05 for *_, said, right in bands) if is_target else None,
    )
    assert bands[0][-1] < bands[-1][-1]


def test_chances_in_whole_games(records, figure):
    ranked = (games for (name, _count), games in records.items() if name in TARGETS)
    pairs = [reading for games in ranked for game in games for reading in game.readings]
    honesty(figure, "`chances`, persons in those games", pairs)


def test_clues_that_people_can_read(compiled, figure):
    corpus = corpus_of(compiled)
    found = (
        letterjam.clues(compiled, players, neutral=neutral, bonus=bonus, limit=1).clues
        for players, neutral, bonus in tables(1000, seed=HELD_OUT)
    )
    clues = [best[0].as_json() for best in found if best]
    for count in (200, 1000):
        blind, most, _commonest = legibility(corpus, clues[:count])
        figure(
            f"Letter Jam, {count} tables: top clues that promise 90% on half the word or less; "
            "helped players who see more than half",
            f"{blind}; {most:.1%}",
            f"≤ {count // 50}; ≥ 88%",
            blind <= count // 50 and most >= 0.88,
        )
    read = {kind: readings(corpus, clues, kind) for kind in (Person, Reader)}
    rates = {
        kind.__name__.lower(): statistics.mean(right for _chance, right in pairs)
        for kind, pairs in read.items()
    }
    rates["taker of the commonest word"] = legibility(corpus, clues)[2]
    for who, rate in rates.items():
        figure(f"Letter Jam, 1000 tables: letters right, by a {who}", f"{rate:.1%}")
    honesty(figure, "`chances`, persons on 1000 tables", read[Person])
    honesty(figure, "`chances`, readers on 1000 tables", read[Reader], is_target=False)


def guessed(lexicon, views):
    """The shares of the views that `guess` gets right, calls safe, and calls safe wrongly."""
    right = safe = misled = 0
    for view, letter in views:
        with suppress(InputError):  # nothing fits
            found = letterjam.guess(lexicon, [view])
            is_right = found.letters[0].letter == letter
            right += is_right
            safe += found.safe
            misled += found.safe and not is_right
    return right / len(views), safe / len(views), misled / len(views)


def with_words_alone(monkeypatch):
    """The baseline: a reader who knows no name, and is sure that the clue is in the lexicon."""
    monkeypatch.setattr("solver.letterjam.search.fits.names_fitting", lambda view: {})
    monkeypatch.setattr("solver.letterjam.search.guess.lacked_behind", lambda view: 0)


def test_clues_that_are_names(compiled, figure, monkeypatch):
    views = list(views_of(NAMES, HELD_OUT))
    right, _safe, misled = guessed(compiled, views)
    with_words_alone(monkeypatch)
    right_without, _safe, misled_without = guessed(compiled, views)
    figure(
        f"`letterjam guess`, {len(views)} views of {len(NAMES)} names: safe and wrong; right",
        f"{misled:.1%}; {right:.1%} (words alone: {misled_without:.1%}; {right_without:.1%})",
        "≤ 2%",
        misled <= 0.02,
    )
    assert misled < misled_without


@pytest.mark.parametrize("vocabulary", ["everyday", "known"])
def test_what_names_cost_ordinary_clues(compiled, vocabulary, figure, monkeypatch):
    words = sorted(word for word in compiled.export(vocabulary=vocabulary) if 3 <= len(word) <= 8)
    views = list(views_of(random.Random(HELD_OUT).sample(words, 300), HELD_OUT))
    right, safe, _misled = guessed(compiled, views)
    with_words_alone(monkeypatch)
    right_without, safe_without, _misled = guessed(compiled, views)
    figure(
        f"`letterjam guess`, {len(views)} views of 300 {vocabulary} words: right; safe",
        f"{right:.1%}; {safe:.1%} (words alone: {right_without:.1%}; {safe_without:.1%})",
        "at most 1 point lost; at most 3",
        right_without - right <= 0.01 and safe_without - safe <= 0.03,
    )
    assert right > 0.5


def test_followed_games(compiled, figure):
    """Each seat is checked against the umpire after every round."""
    games = {n: [followed(compiled, n, seed) for seed in range(20)] for n in range(2, 7)}
    typed = [typist.typed for typists, _words in games[4] for typist in typists]
    figure(
        "`letterjam follow`, characters typed in 20 four-player games, from each seat",
        f"median {statistics.median(typed):.0f}, most {max(typed)}",
        "≤ 600",
        max(typed) <= 600,
    )
    typists = [typist for some in games.values() for typists, _words in some for typist in typists]
    cards = [
        (card["odds"][0]["probability"], card["odds"][0]["letter"] == letter)
        for typist in typists
        for card, letter in zip(typist.game.cards, typist.umpire.hands[typist.seat], strict=False)
    ]
    honesty(figure, "my cards at the end of 100 followed games", cards, is_target=False)


def test_coverage_is_brute_forces(givers, figure):
    seeded = [*tables(400), *tables(100, bonus=3)]
    for table in seeded:
        found, naive = givers["--rank players"](*table), givers["commonest known"](*table)
        assert (found and found.players) == (naive and naive.players), table
    repeats = sum(len(set(players)) < len(players) for players, _neutral, _bonus in seeded)
    figure(
        "Letter Jam, players covered against brute force",
        f"equal on {len(seeded)} tables, {repeats} with a letter held twice",
        "equal",
        True,
    )


def in_clicks(install, *arguments):
    runs = [(install.run(*arguments), cost_of(IMPORT_CLICK)) for _round in range(7)]
    return statistics.median(ours.seconds / click.seconds for ours, click in runs)


def test_usual_clues(install, figure):
    usual, peak = in_clicks(install, *USUAL), install.run(*USUAL).megabytes
    ratios = [in_clicks(install, *USUAL[:3], p, "--neutral", n) for p, n, _bonus in tables(12)]
    figure(
        "`letterjam clue`, whole process: a usual table; 12 seeded ones",
        f"{usual:.2f} × `import click`, {peak:.0f} MB; "
        f"median {statistics.median(ratios):.2f}, worst {max(ratios):.2f} ×",
        "≤ 2 ×, ≤ 60 MB",
        max(usual, statistics.median(ratios)) <= 2 and peak <= 60,
    )


@pytest.mark.parametrize("vocabulary", ["known", "all"])
def test_a_wide_clue(install, vocabulary, figure):
    taken = min(install.run(*WIDE, "--vocabulary", vocabulary).seconds for _round in range(3))
    work = f"`letterjam clue`, 5 stands, 6 bonus letters, no cap, vocabulary {vocabulary}"
    figure(work, f"{taken:.2f} s", "< 2 s", taken < 2)


def test_every_clue_of_the_widest_table(install, figure):
    install.run(*WIDE, "--engine", "compiled")
    taken, megabytes = install.run(*WIDEST, "--vocabulary", "all", "--json")
    work = "`letterjam clue --limit 0 --json`, 10 bonus letters, no cap, every word"
    figure(work, f"{taken:.1f} s, {megabytes:.0f} MB")


def test_a_team_past_its_budget_when_interpreted(install, figure):
    command = [*install.command, *UNSURE_TEAM, "--engine", "interpreted"]
    start = os.times()
    done = subprocess.run(command, capture_output=True, text=True, **install.options)
    assert "too many cards are unsure" in done.stderr
    taken = os.times().children_user - start.children_user
    figure("`letterjam word`, six unknown hands, interpreted", f"refused in {taken:.1f} s of CPU")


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
