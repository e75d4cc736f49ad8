"""The compiled lexicon: its tries, its grammar, house words laid over it, and its parts."""

import gzip
import json
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver.kernels.trie import ROOT, cells_of, group_of
from solver.letters import fold
from solver.lexicon.api import corpus_of, with_house
from solver.lexicon.index import parts, sources
from solver.lexicon.index.lemmas import LemmaLines
from solver.lexicon.index.tries import build_trie
from tests import conftest
from tests.lexicon.phone import answers

KEYS = st.lists(st.integers(0, 3), max_size=5).map(bytes)


@given(keys=st.lists(KEYS, max_size=40), asked=st.lists(KEYS))
def test_a_trie_is_a_dictionary(keys, asked):
    trie = memoryview(build_trie(keys, 7, 0))
    for key in keys + asked:
        found = [trie[cell] for cell in cells_of(group_of(trie, ROOT, key))]
        assert found == [7 + index for index, other in enumerate(keys) if other == key]


def test_lines_of_grammar_come_back_as_they_were(corpus):
    source = gzip.decompress(Path(sources.SHIPPED_FOLDER, "words.txt.gz").read_bytes()).decode()
    lines = LemmaLines(corpus.image)
    for line in random.Random(1).sample([x for x in source.splitlines() if x[0] != "#"], 2000):
        lemma, _tab, fields = line.partition("\t")
        for form in line.rpartition(":")[2].split():
            found = map(lines.line, lines.listing(fold(form.replace("’", "'"))))
            assert any(x.startswith(f"{lemma}\t") and x.endswith(f"\t{fields}") for x in found)
    assert [lines.listing(entry) for entry in ("", "!", "ZZZZZZ", "\U0010ffff")] == [[]] * 4


def test_house_words_of_one_request_leave_the_lexicon_as_it_was(lexicon):
    solver.allow_words(["glorb", "chenih"])
    before = lexicon.words("chienh", min_length=5)
    laid = with_house(lexicon, {"hicné": True, "niche": False, "glorb": False})
    assert set(laid.words("chienh", min_length=5)) == {*before, "HICNE"} - {"NICHE"}
    assert (laid.match("hicn?"), laid.check("glorb").reason) == (["HICNE"], "banned")
    assert (lexicon.words("chienh", min_length=5), "glorb" in lexicon) == (before, True)
    assert with_house(lexicon, {"glorb": False, "niche": False, "hicné": True}) is laid
    solver.forget_words(["chenih"])
    assert ("chenih" in laid, "hicne" in laid) == (False, True)
    with pytest.raises(solver.InputError, match="not a letter"):
        with_house(lexicon, {"a1": True})


def test_a_lexicon_can_be_pickled(small_list):
    lexicon = with_house(solver.open_lexicon(small_list, engine="interpreted"), {"chine": True})
    assert pickle.loads(pickle.dumps(lexicon)).words("chien") == lexicon.words("chien")


def test_a_phone_gives_the_same_answers_and_fetches_only_what_it_needs(compiled, tmp_path):
    for name, part in parts.parts_of(corpus_of(compiled).image).items():
        (tmp_path / name).write_bytes(part)
    (tmp_path / "file").touch()
    nowhere = dict.fromkeys(("LETTRIER_HOME", "LETTRIER_CACHE"), str(tmp_path / "file" / "no"))
    command = [sys.executable, "-m", "tests.lexicon.phone", tmp_path]
    done = subprocess.run(
        command, cwd=conftest.ROOT, env=os.environ | nowhere, capture_output=True, text=True
    )
    assert done.stderr == ""
    found, fetched = json.loads(done.stdout)
    assert found == json.loads(json.dumps({k: ask(compiled) for k, ask in answers().items()}))
    first = {*fetched["steal"], *fetched["accepted"]}
    assert first == {"flags", "familiarity", "text", "offsets", "anagrams"}


@pytest.mark.parametrize("damage", [lambda p: p[:-9], lambda p: b"", lambda p: b"<html>" + p])
def test_a_damaged_part_is_named_and_can_be_replaced(small_list, monkeypatch, damage):
    sound = parts.parts_of(corpus_of(solver.open_lexicon(small_list)).image)
    handed = sound | {"anagrams": damage(sound["anagrams"])}
    monkeypatch.setattr(sources, "in_use", {})
    sources.hand_over(handed, "club")
    lexicon = solver.open_lexicon("club", engine="interpreted")
    with pytest.raises(parts.MissingSectionError, match="“anagrams” of the lexicon “club”"):
        lexicon.words("chien")
    handed.update(sound)
    assert lexicon.words("chien") == ["CHIEN", "NICHE"]
