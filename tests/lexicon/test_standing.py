"""Standing, rarity and register: each example stands for its kind."""

import gzip
import random

import pytest

import solver
from solver import jarnac
from solver.letters import fold
from solver.lexicon import flags
from solver.lexicon.index.sources import SHIPPED_FOLDER
from solver.lexicon.verdicts.inflection import regular_forms
from solver.lexicon.verdicts.standing import attested_headword


@pytest.mark.parametrize(
    ("words", "standing", "rarity"),
    [
        ("vrai faux vraie maison mangeons", "sure", "everyday"),
        ("selfie wifi blog texto appli césarienne", "sure", "known"),
        ("mangeassent planchiez youpin", "sure", "rare"),
        ("fuissant nouvels madames demains bad hmm grappa", "probable", "rare"),
        ("covid lego legos daw encornaillerions", "attested", None),
        ("chevals marseille janv xyzzy week-end", None, None),
    ],
)
def test_standing_and_rarity(compiled, words, standing, rarity):
    for word in words.split():
        verdict = compiled.check(word)
        assert (word, verdict.standing, verdict.rarity) == (word, standing, rarity)
        assert verdict.valid == (standing in ("sure", "probable"))
        assert bool(verdict.sources) == bool(verdict.authority()) == bool(standing)


def test_the_vocabularies_nest_and_hold_no_slur(corpus):
    for marks in set(corpus.flags):
        assert not marks & flags.EVERYDAY or marks & flags.KNOWN
        assert not marks & flags.KNOWN or (marks & flags.SURE and marks & flags.DECENT)
        assert not marks & flags.FAMILY or marks & flags.DECENT


def test_searches_mark_probable_words(lettrier):
    assert "BAD‡" in lettrier("words", "bad").out
    assert "BAD" not in lettrier("words", "bad", "--vocabulary", "sure").out


def test_a_common_use_is_named(compiled):
    verdict = compiled.check("covid")
    assert (verdict.reason, "common word" in verdict.explain()) == ("proper_noun", True)


def test_every_regular_form_of_an_attested_word_is_found():
    with gzip.open(f"{SHIPPED_FOLDER}/attested.txt.gz", "rt", encoding="utf-8") as file:
        rows = [line.split("\t") for line in file if not line.startswith("#")]
    for headword, parts, _spelling in random.Random(1).sample(rows, 300):
        for form in regular_forms(headword, parts[0]):
            assert attested_headword(form), form


def test_the_users_words_are_sure(tmp_path):
    (path := tmp_path / "club.txt").write_text("bad\nglorb\nniakoues\nyoupins\n")
    solver.allow_words(["pts", "youtre"])
    club = solver.open_lexicon(path)
    assert club.export(vocabulary="sure") == club.export()
    assert club.export(family=True) == ["BAD", "GLORB", "PTS"]
    assert club.check("bad").authority().startswith("Sure: it is in your list")
    assert (club.check("maison").standing, club.check("maison").valid) == ("attested", False)
    assert solver.open_lexicon().check("pts").standing == "sure"


@pytest.mark.parametrize(
    ("words", "offensive", "fit"),
    [
        ("youpin youpines enculé enculassions zobs putes merdasse bounioul baisez", True, False),
        ("porno pornos violée orgasmique sodomisation éventrèrent décapité cadavre", False, False),
        ("queue chatte baiser fous violons violent culotte salopette ébranler", False, True),
        ("pissenlit homosexuel lesbienne juif arabe pédale raton tronche", False, True),
    ],
)
def test_register(compiled, corpus, words, offensive, fit):
    for word in words.split():
        found = compiled.check(word).offensive, corpus.accepts(fold(word), flags.FAMILY)
        assert (word, *found) == (word, offensive, fit)


def test_the_best_sure_coup(compiled, lettrier):
    found = jarnac.steal(compiled, ["FIT"], "FYS")
    assert [play.standing for play in found.coup.plays] == ["probable"]
    assert found.sure_coup == jarnac.best_coup(compiled, ["FIT"], "FYS", vocabulary="sure")
    assert "With sure words only: " in lettrier("jarnac", "steal", "-r", "FYS", "FIT").out
    assert jarnac.steal(compiled, ["CARIES"], "S").sure_coup is None


def test_a_family_is_told_of_a_jarnac_but_not_its_word(lexicon):
    positions = [([], "BOZ"), ([], "WK"), (["RAT"], "E"), (["COQ"], "ZOB"), ([], "CUL")]
    coups = [jarnac.best_coup(lexicon, *position, family=True) for position in positions]
    assert coups == jarnac.best_coups(lexicon, positions, family=True)
    assert list(map(bool, coups)) == [bool(jarnac.best_coup(lexicon, *p)) for p in positions]
    assert [(p.word, p.added, p.withheld, p.points) for p in coups[0].plays] == [
        ("???", "???", True, 9)
    ]


@pytest.mark.parametrize(
    ("line", "word", "reason", "warned"),
    [
        ("mai", "mais", None, False),
        ("are", "rare", None, False),
        ("cour", "cours", None, False),
        ("chat", "chaton", None, True),
        ("jouer", "rejouer", None, True),
        ("porte", "portée", None, True),
        ("bouche", "boucher", None, True),
        ("joue", "jouer", "same_root", False),
        ("chat", "chats", "same_root", False),
    ],
)
def test_different_root(compiled, line, word, reason, warned):
    verdict = compiled.check(word, after=line, different_root=True)
    assert (verdict.reason, verdict.same_family) == (reason, warned)


def test_the_search_and_the_verdict_agree_on_roots(compiled, french):
    def lemmas(word):
        return {(reading.lemma, bool(reading.form)) for reading in compiled.check(word).readings}

    refused = 0
    for line in random.Random(3).sample([word for word in french if 3 <= len(word) <= 5], 40):
        lawful = jarnac.plays(compiled, [line], "ERS", different_root=True)
        warned = {play.word: play.same_family for play in lawful if play.line}
        for word in (play.word for play in jarnac.plays(compiled, [line], "ERS") if play.line):
            verdict = compiled.check(word, after=line, different_root=True)
            assert verdict.valid == (word in warned) == bool(lemmas(word) - lemmas(line))
            assert verdict.same_family == warned.get(word, False)
            refused += not verdict.valid
    assert refused > 10
