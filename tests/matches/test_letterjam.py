"""The first of `clues` tells players their letters, and the first of `guess` is the right one."""

import re
from random import Random
from statistics import fmean

import pytest

from solver import letterjam

pytestmark = pytest.mark.slow

TABLES = 60
GUESSES = 300
CARDS = "AAAAAABCCDDEEEEEEEEEEFGHIIIIIJLLLMMNNNNOOOOPPRRRRRSSSSSTTTTUUUUV"
PLAYERS = 4
LEAST_LETTERS_READ = 3.0
LEAST_SHARE_GUESSED = 0.6


@pytest.fixture(scope="module")
def rankings(compiled):
    """For each table, every clue, best first."""
    chance, found = Random(1), []
    for _table in range(TABLES):
        *players, neutral = chance.sample(CARDS, PLAYERS + 1)
        advice = letterjam.clues(compiled, ",".join(players), neutral=neutral, limit=0)
        found.append(advice.clues)
    return found


def first(ranked, _chance):
    return ranked[0]


def any_one(ranked, chance):
    return chance.choice(ranked)


def last(ranked, _chance):
    return ranked[-1]


def views(clue):
    """What each helped player sees, and his letter."""
    return [(view, clue.word[view.index("?")]) for view in clue.views.values()]


def chance_of_reading(lexicon, view, letter):
    """For a reader who shares no model with the ranking: he picks any known word that fits."""
    mine, joker = view.index("?"), view.find("*")
    fitting = [
        word
        for word in lexicon.match(re.sub(r"[?*]", "_", view), vocabulary="known")
        if word == view.replace("?", word[mine]).replace("*", word[joker])
    ]
    return fmean(word[mine] == letter for word in fitting)


def letters_read(lexicon, rankings, choose):
    chance = Random(2)
    return fmean(
        sum(chance_of_reading(lexicon, *seen) for seen in views(choose(clues, chance)))
        for clues in rankings
    )


def share_guessed(lexicon, choose):
    """From short everyday words with one letter hidden, which several letters often fit."""
    chance, right = Random(3), []
    for word in chance.sample(sorted(lexicon.match("____", vocabulary="everyday")), GUESSES):
        letter = chance.choice(word)
        guess = letterjam.guess(lexicon, [word.replace(letter, "?")])
        right.append(choose(guess.letters, chance).letter == letter)
    return fmean(right)


def test_the_best_clue_is_read(compiled, rankings):
    assert letters_read(compiled, rankings, first) >= LEAST_LETTERS_READ


def test_the_likeliest_letter_is_right(compiled):
    assert share_guessed(compiled, first) >= LEAST_SHARE_GUESSED


@pytest.mark.parametrize("choose", [any_one, last])
def test_random_or_wrong_advice_would_fail(compiled, rankings, choose):
    assert letters_read(compiled, rankings, choose) < LEAST_LETTERS_READ
    assert share_guessed(compiled, choose) < LEAST_SHARE_GUESSED
