"""Racks, patterns and near misses, under both engines, against naive scans."""

import random
from fnmatch import fnmatchcase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.kernels.patterns import HOLE
from solver.letters import encode
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
from solver.lexicon.verdicts.verdict import nearest
from tests import naive


@given(rack=st.text("AEKRSZ?", min_size=1, max_size=10), plus=st.text("AEKRS", max_size=4))
def test_words_are_those_of_a_naive_scan(toy, toy_words, rack, plus):
    found = toy.words(rack, plus=plus)
    assert sorted(found) == sorted(naive.within(toy_words, rack, plus))
    assert list(map(len, found)) == sorted(map(len, found), reverse=True)


@given(
    rack=st.text("AEKRS?", min_size=1, max_size=9), low=st.integers(0, 6), more=st.integers(0, 4)
)
def test_lengths_and_exact(toy, toy_words, rack, low, more):
    expected = naive.within(toy_words, rack)
    assert set(toy.words(rack, exact=True)) == {w for w in expected if len(w) == len(rack)}
    assert set(toy.words(rack, min_length=low, max_length=low + more)) == {
        word for word in expected if low <= len(word) <= low + more
    }


@pytest.mark.parametrize("count", [15, 16, 19, 32])
def test_many_copies_of_a_letter_do_not_overflow(toy, toy_words, count):
    found = toy.words("E" * count)
    assert set(found) == naive.within(toy_words, "E" * count)
    assert found[0] == "E" * count


def test_the_largest_racks(toy, toy_words):
    assert sorted(toy.words("?" * 32)) == toy_words
    assert toy.words("E" * 32, plus="E" * 32) == ["E" * 32]


@pytest.mark.parametrize(
    ("rack", "plus"),
    [("CARIESSN", ""), ("AEIRSTNLOUCE", ""), ("QZ??", ""), ("SNE?", "CARIES"), ("WWW", "")],
)
def test_the_real_lexicon(lexicon, french, rack, plus):
    sized = [word for word in french if len(word) <= len(rack + plus) and set(plus) <= set(word)]
    assert sorted(lexicon.words(rack, plus=plus)) == sorted(naive.within(sized, rack, plus))


def test_blanks_may_find_more_groups_than_the_walk_has_room_for(lexicon, french):
    assert sorted(lexicon.words("?????")) == [word for word in french if len(word) <= 5]


def test_words_come_longest_then_commonest(lexicon, corpus):
    found = lexicon.words("AEIRSTNLOUCEMP")  # more groups than the sweep's first buffer holds
    ranks = [(-len(word), -corpus.familiarity[corpus.id_of(word)], word) for word in found]
    assert len({"".join(sorted(word)) for word in found}) > 4096
    assert ranks == sorted(ranks)


@given(pattern=st.text("AEKRS??**", min_size=1, max_size=7))
def test_match_is_globbing(toy, toy_words, pattern):
    assert sorted(toy.match(pattern)) == [w for w in toy_words if fnmatchcase(w, pattern)]


def test_a_pattern_of_many_runs_ends(toy):
    assert toy.match("*E" * 15 + "*K") == []


@given(pattern=st.text("AE?12", min_size=2, max_size=6))
def test_labelled_holes_hold_one_letter(toy, toy_words, pattern):
    def fits(word):
        seen = {"A": "A", "E": "E"}
        pairs = zip(pattern, word, strict=True)
        return all(sign == "?" or seen.setdefault(sign, letter) == letter for sign, letter in pairs)

    codes = bytes(HOLE + int(sign) if sign.isdigit() else encode(sign)[0] for sign in pattern)
    corpus = corpus_of(toy)
    found = sorted(map(corpus.word, corpus.fitting(codes, flags.ANY)))
    assert found == [word for word in toy_words if len(word) == len(pattern) and fits(word)]


def test_nearest_spellings_are_the_commonest_one_slip_away(lexicon, corpus):
    rng = random.Random(3)
    for word in rng.sample(lexicon.export(vocabulary="everyday"), 40):
        typo = rng.choice(sorted(naive.edits(word)))
        ids = [corpus.id_of(near) for near in naive.edits(typo) if corpus.accepts(near, flags.ANY)]
        polite = [index for index in ids if corpus.flags[index] & flags.DECENT]
        expected = tuple(map(corpus.word, corpus.commonest_first(polite)[:5]))
        assert nearest(corpus_of(lexicon), typo, flags.ANY) == expected


def test_two_slips_are_tried_when_one_finds_nothing(lexicon):
    assert "ORTHOGRAPHE" in lexicon.check("ortographhe").suggestions
