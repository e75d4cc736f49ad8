import subprocess
import sys

import pytest

from tests.conftest import ROOT

STEAL = ("jarnac", "steal", "--reserve", "SN", "CARIES", "SORBETS")


def test_the_main_job(lettrier):
    outcome = lettrier(*STEAL)
    headline = "Jarnac: CASIERS (49) + BROSSENT (64) = 113 points, a swing of 198"
    assert (outcome.status, outcome.out.splitlines()[0], outcome.err) == (0, headline, "")
    assert "\x1b" not in outcome.out


def test_json_is_the_same_under_every_engine_and_language(lettrier):
    outputs = {
        lettrier(*STEAL, "--json", *options).out
        for options in ([], ["--engine", "compiled"], ["--engine", "interpreted"], ["--lang", "fr"])
    }
    assert len(outputs) == 1
    result = lettrier(*STEAL, "--json").json
    assert {"points": 113, "lost": 85, "swing": 198}.items() <= result["coup"].items()
    play = {
        "line": 2,
        "from": "SORBETS",
        "word": "BROSSENT",
        "added": "N",
        "points": 64,
        "gain": 15,
    }
    assert play.items() <= result["plays"][0].items()
    assert result["plays"] == lettrier("jarnac", "moves", *STEAL[2:], "--json").json["plays"]


def test_no_coup_is_status_1(lettrier):
    outcome = lettrier("jarnac", "steal", "--reserve", "WK", "CARIES", "--json")
    assert (outcome.status, outcome.json["coup"]) == (1, None)
    assert lettrier(*STEAL, "--free-lines", "0").status == 1
    assert lettrier("jarnac", "moves", "--reserve", "", "CARIES").status == 1


@pytest.mark.parametrize("style", [[], ["--json"]])
@pytest.mark.parametrize("level", ["whether", "where"])
def test_hints_give_no_word_away(lettrier, level, style):
    outcome = lettrier(*STEAL, "--hint", level, *style)
    assert outcome.status == 0
    assert not any(secret in outcome.out for secret in ("CASIERS", "BROSSENT", "113", "198"))
    assert ("2" in outcome.out) == (level == "where")


def test_a_rare_coup_comes_with_a_safer_one(lettrier):
    position = ("jarnac", "steal", "--reserve", "EN", "CARIES")
    result = lettrier(*position, "--json").json
    assert [play["rarity"] for play in result["coup"]["plays"]] == ["rare"]
    assert [play["word"] for play in result["coup_without_rare"]["plays"]] == ["RACINES"]
    assert "Without rare words: RACINES" in lettrier(*position).out


def test_the_coup_in_known_words_is_shown_even_if_it_is_the_sure_one(lettrier):
    out = lettrier("jarnac", "steal", "chanteur", "boite", "vin", "+", "akou").out
    assert out.startswith("Jarnac: ACANTHURE (81) + OVNI (16)")
    assert "Without rare words: ABOUTIE (49) + OVNI (16)" in out
    assert "With sure words only: the same." in out


def test_the_reserve_may_follow_a_plus(lettrier):
    expected = lettrier(*STEAL, "--json").out
    assert lettrier("jarnac", "steal", "caries,sorbets+sn", "--json").out == expected
    assert lettrier("jarnac", "steal", "caries", "+", "s", "+", "n").refuses("one “+”")
    assert lettrier("jarnac", "steal", "caries", "plus", "sorbets").refuses("--reserve")


def test_a_doubtful_position_is_searched_anyway(lettrier):
    outcome = lettrier("jarnac", "steal", "--reserve", "SWW", "RACISX", "CARIES", "--json")
    assert outcome.json["coup"]["plays"][-1]["word"] == "CASIERS"
    assert "RACISX is not in this lexicon" in outcome.err
    assert "2 × W" in outcome.err


def test_letters_are_read_as_typed(lettrier):
    clean = lettrier("jarnac", "moves", "--reserve", "SN", "COEUR", "ETE", "--json").out
    for reserve, line in (("s n", "cœur"), ("s,n", "CŒUR"), ("S, N", "coeur")):
        assert (
            lettrier("jarnac", "moves", line, "e\u0301te\u0301", "-r", reserve, "--json").out
            == clean
        )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--reserve", "SN", "CAR1ES"], "“1”"),
        (["--reserve", "SN", "ABCDEFGHIJ"], "has 10"),
        (["--reserve", "SN", "LE"], "has 2"),
        (["--reserve", "SN", *["RAT"] * 9], "at most 8 lines"),
        (["CARIES"], "--reserve"),
        (["--reserve", "A" * 21, "RAT"], "limit is 20"),
        (["--reserve", "S?", "RAT"], "“?”"),
        (["--reserve", "S", "RAT", "--lexicon", "gone.txt"], "gone.txt"),
        (["--reserve", "S", "RAT", "--rules", "chess"], "chess"),
        (["--reserve", "S", "\x1b[2JRAT"], "\\x1b"),
    ],
)
@pytest.mark.parametrize("name", ["steal", "moves"])
def test_bad_input(lettrier, name, arguments, cause):
    assert lettrier("jarnac", name, *arguments).refuses(cause)


def test_a_plain_steal_loads_neither_hints_nor_whole_games():
    script = "import sys, solver.terminal.jarnac.position; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert [name for name in loaded if ".jarnac.report." in name] == ["solver.jarnac.report.steal"]
    assert [name for name in loaded if ".jarnac.rules." in name] == ["solver.jarnac.rules.box"]
