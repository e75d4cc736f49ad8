"""Love Letter's logs of each version open whole. The samples in stored/ are never edited."""

import pytest

from solver.loveletter.notation.log import LOG
from tests.released.test_stored import STORED, sample


def opened(lettrier, name):
    return lettrier("loveletter", "follow", STORED / name, "--json").json


def test_a_french_log_of_version_1_keeps_its_game_and_its_comments(lettrier):
    assert opened(lettrier, "loveletter-french.txt")["record"].splitlines() == [
        "# lettrier loveletter 2",
        "edition classic",
        "players me Anne maman ours",
        '# chez "Mamie"',
        "hand baron",
        "Anne garde ours roi, miss",
        '# trop tôt"',
        "maman servante; ours comtesse",
        "me draws garde",
        "me garde Anne prince, hit",
    ]


@pytest.mark.parametrize("name", ["classic", "every-step", "french", "showdown", "zman"])
def test_a_log_of_version_1_is_the_same_game_once_saved(name):
    old = LOG.read(sample(f"loveletter-{name}.txt"))
    new = LOG.read(old.text())
    assert (new.states, new.notes) == (old.states, old.notes)


def test_an_older_log_needs_no_title():
    titled = sample("loveletter-french.txt")
    assert LOG.read(titled.partition("\n")[2]) == LOG.read(titled)


def test_a_log_of_version_2_with_quoted_names(lettrier):
    now = opened(lettrier, "loveletter-names.txt")
    assert {seat["name"]: seat["discards"] for seat in now["players"]} == {
        "me": [],
        "Petit Prince": ["garde"],
        "2": ["baron"],
        'a#b;"c"': ["pretre"],
        '"me"': ["servante"],
    }
    assert now["record"] == sample("loveletter-names.txt")
