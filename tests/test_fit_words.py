"""Every search and game keeps slurs to itself, and with --family adult words too."""

import json
import shlex

import pytest

from tests.released.pinning import PINS, pinned

SLUR, ADULT = "YOUPIN", "ORGIES"
# {mixed} is the word backwards, and {0} to {5} are its letters: it is never typed whole.
_PASSED = "1 reserve {mixed}\n1 turn play\n1 pass\n"
UNASKED = [
    "check {0}{1}{2}{3}{4}Z",
    "jarnac advise -r {mixed}",
    "jarnac follow passed.txt --do ???",
    "jarnac follow passed.txt --do take",
    "jarnac follow mine.txt --do advise",
    "jarnac follow --jarnacs tell --do '{mixed} .'",
    "jarnac play computer.txt --do show",
    "jarnac play steals.txt --do .",
    "jarnac review missed.txt",
    "letterjam clue -p {0},{1},{2} -n {3},{4} -b {5}",
    "letterjam word {5} {4} {3} {2} {1} {0}",
    "letterjam word Léa={mixed} Paul=TAHC",
    "jackmot place --row '{0}{1} {2}{3}' --hand {4}{5}",
    "jackmot opening --first {0}{1} --hand '{4}{5} {2}{3}'",
    "jackmot follow --first {0}{1} --hand '{4}{5} {2}{3}' --do show",
]
ASKED = [
    "words {mixed}",
    "match {0}%",
    "dict export",
    "check {mixed} --anagrams",
    "jarnac moves -r {mixed}",
    "jarnac steal -r {mixed}",
    "letterjam guess ?{1}{2}{3}{4}{5}",
]
RECORDS = {
    "passed.txt": _PASSED,
    "missed.txt": _PASSED + "2 draw AAAAAA\n",
    "mine.txt": "1 reserve {mixed}\n1 turn play\n",
    "computer.txt": "computer 1 expert\nseed 1\n1 reserve {mixed}\n1 turn play\n",
    "steals.txt": "computer 2 expert\nseed 1\n1 reserve {mixed}\n1 turn play\n",
}


@pytest.fixture
def is_told(lettrier, tmp_path, monkeypatch):
    """Whether a command shows the word, when the lexicon has hardly any other."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LETTRIER_VOCABULARY", "all")
    monkeypatch.setenv("LETTRIER_ENGINE", "interpreted")

    def run(command, word, *options):
        (tmp_path / f"{word[0]}.txt").write_text(f"{word}\nCHAT\n")
        arguments = shlex.split(command.format(*word, mixed=word[::-1]))
        shown = ""
        for as_json in ([], ["--json"]):
            for name, record in RECORDS.items():
                (tmp_path / name).write_text(record.format(mixed=word[::-1]))
            outcome = lettrier(*arguments, "--lexicon", f"{word[0]}.txt", *options, *as_json)
            assert outcome.status < 2 or "withheld" in outcome.err + outcome.out, outcome.err
            shown += outcome.out + outcome.err
        return word in shown

    return run


@pytest.mark.parametrize("command", UNASKED)
def test_what_is_volunteered(is_told, command):
    assert is_told(command, ADULT)
    assert not is_told(command, ADULT, "--family")
    assert not is_told(command, SLUR)


@pytest.mark.parametrize("command", ASKED)
def test_what_is_asked_for(is_told, command):
    assert is_told(command, SLUR)
    assert not is_told(command, SLUR, "--family")
    assert not is_told(command, ADULT, "--family")


def test_a_deal_is_always_fit_for_a_family(lettrier, compiled):
    fit = set(compiled.export(vocabulary="everyday", family=True))
    assert "PORNO" in set(compiled.export(vocabulary="everyday")) - fit
    for seed in range(15, 25):
        dealt = lettrier("letterjam", "deal", "--players", "4", "--seed", str(seed), "--json")
        assert {secret["word"] for secret in json.loads(dealt.out)["words"]} <= fit


@pytest.mark.parametrize("pin", ["command_json.txt", "route_json.txt"])
def test_each_word_of_a_result_has_its_standing(pin):
    paths = {fact.rpartition(" ")[0] for fact in pinned(PINS / pin)}
    rarities = {path for path in paths if path.endswith("rarity")}
    assert len(rarities) > 20
    assert {path.removesuffix("rarity") + "standing" for path in rarities} <= paths
