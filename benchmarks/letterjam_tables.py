"""Seeded Letter Jam tables, and how their clues fare with simulated readers.

The ranker's numbers were tuned on the tables of the seed TUNING. Figures come from HELD_OUT.
"""

import random
import statistics

from benchmarks.letterjam_readers import likeliest, with_perfect_recall
from solver.letterjam.rules.deck import NAMED

TUNING, HELD_OUT = 3, 2024
BANDS = ((0, 0.5), (0.5, 0.8), (0.8, 0.95), (0.95, 1))


def tables(count, bonus=0, seed=TUNING):
    """From the default deck: the players', neutral and bonus letters."""
    draws = random.Random(seed)
    for _table in range(count):
        cards = "".join(draws.sample(NAMED["default"].cards, 5 + bonus))
        players = draws.randint(1, 5)
        yield cards[:players], cards[players:5], cards[5:]


def helped(clue):
    """From a clue's JSON: each helped player's view, true letter and announced chance."""
    return [
        (view, clue["word"][view.index("?")], clue["chances"][player])
        for player, view in clue["views"].items()
    ]


def sees_most(view):
    return 2 * sum(map(str.isalpha, view)) > len(view)


def legibility(corpus, clues):
    """Clues that promise 90% to a player who sees half or less; then two shares of the players
    helped: those who see more than half, and those who would read it right with perfect recall.
    """
    players = [player for clue in clues for player in helped(clue)]
    return (
        sum(any(p >= 0.9 and not sees_most(view) for view, _c, p in helped(c)) for c in clues),
        statistics.mean(sees_most(view) for view, _letter, _chance in players),
        statistics.mean(with_perfect_recall(corpus, view) == c for view, c, _chance in players),
    )


def readings(corpus, clues, kind, each=5):
    """The chance announced and whether the letter was read right, by `each` new readers a view."""
    return [
        (chance, likeliest(kind(corpus, f"{number} {view} {n}").read(view)) == letter)
        for number, clue in enumerate(clues)
        for view, letter, chance in helped(clue)
        for n in range(each)
    ]


def by_band(pairs):
    """Each band, its number of readings, the mean chance announced and the share read right."""
    for low, high in BANDS:
        if band := [pair for pair in pairs if low < pair[0] <= high]:
            yield (low, high), len(band), *map(statistics.mean, zip(*band, strict=True))
