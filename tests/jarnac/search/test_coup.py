"""Plays and coups, under both engines, against exhaustive search."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver.jarnac import best_coup, best_coups, plays
from solver.jarnac.rules.box import BAG
from solver.jarnac.search.plays import find_coup
from solver.kernels.jarnac import coup as kernel
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
from tests import naive

TILES = [letter for letter, count in BAG.items() for _ in range(count)]


def pairs(found):
    return {(play.line, play.word) for play in found}


def assert_lawful(coup, board, reserve, free_lines=8):
    lines = [play.line for play in coup.plays]
    assert len(lines) <= free_lines
    assert lines.count(None) <= 8 - len(board)
    assert all(lines.count(line) == 1 for line in lines if line)
    assert Counter("".join(play.added for play in coup.plays)) <= Counter(reserve)
    for play in coup.plays:
        assert sorted(play.word) == sorted((board[play.line - 1] if play.line else "") + play.added)


def positions(lexicon, seed, count, reserves):
    rng = random.Random(seed)
    short = [w for w in lexicon.export(rules="jarnac", vocabulary="everyday") if len(w) < 7]
    for _ in range(count):
        reserve = "".join(rng.sample(TILES, rng.choice(reserves)))
        yield rng.sample(short, rng.randint(0, 8)), reserve, rng.choice([1, 2, 3, 8, 8])


def test_the_bag():
    assert sum(BAG.values()) == 144


def test_the_reserve_is_shared(lexicon):
    coup = best_coup(lexicon, ["CARIES", "SORBETS"], "SN")
    assert [play.word for play in coup.plays] == ["CASIERS", "BROSSENT"]
    assert (coup.points, coup.lost, coup.swing) == (113, 85, 198)
    assert best_coup(lexicon, ["CARIES", "SORBETS"], "N").swing == 113


@given(
    board=st.lists(st.text("AEKRS", min_size=3, max_size=9), max_size=8),
    reserve=st.text("AEKRSZ", max_size=9),
    free_lines=st.integers(0, 8),
)
def test_any_position_on_a_toy_lexicon(toy, toy_words, board, reserve, free_lines):
    expected = naive.plays(toy_words, board, reserve)
    assert pairs(plays(toy, board, reserve, rules="any")) == expected
    coup = best_coup(toy, board, reserve, free_lines=free_lines, rules="any")
    assert (coup.swing if coup else 0) == naive.best_coup(expected, board, reserve, free_lines)[0]
    if coup:
        assert_lawful(coup, board, reserve, free_lines)


def test_plays_on_the_real_lexicon(lexicon):
    words = lexicon.export(rules="jarnac")
    for board, reserve, _free in positions(lexicon, 1, 5, [3, 6]):
        assert pairs(plays(lexicon, board, reserve)) == naive.plays(words, board, reserve)


@pytest.mark.parametrize("different_root", [False, True])
def test_the_greatest_swing_and_then_the_commonest_words(lexicon, corpus, different_root):
    def cost(word):
        is_rare = lexicon.rarity(word) == "rare"
        return 255 - corpus.familiarity[corpus.id_of(word)] + 10_000 * is_rare

    for board, reserve, free in positions(lexicon, 2, 40, [2, 4, 5, 6, 7]):
        single = pairs(plays(lexicon, board, reserve, different_root=different_root))
        coup = best_coup(lexicon, board, reserve, free_lines=free, different_root=different_root)
        found = (coup.swing, -sum(cost(play.word) for play in coup.plays)) if coup else (0, 0)
        assert found == naive.best_coup(single, board, reserve, free, cost)
        assert not coup or pairs(coup.plays) <= single


def test_pricing_tiles_loses_no_coup(compiled, monkeypatch):
    """Large reserves alone reach that bound, so here it is forced on small ones."""
    monkeypatch.setattr(kernel, "_STEPS_BEFORE_PRICING", 0)
    interpreted = solver.open_lexicon(engine="interpreted")
    for board, reserve, free in positions(compiled, 3, 25, [5, 6, 7, 8]):
        coup = best_coup(interpreted, board, reserve, free_lines=free)
        expected = naive.best_coup(pairs(plays(compiled, board, reserve)), board, reserve, free)
        assert (coup.swing if coup else 0) == expected[0]


def test_the_engines_agree_on_large_reserves(compiled):
    interpreted = solver.open_lexicon(engine="interpreted")
    for board, reserve, free in positions(compiled, 4, 6, [12, 14, 16]):
        coup = best_coup(compiled, board, reserve, free_lines=free)
        assert coup == best_coup(interpreted, board, reserve, free_lines=free)
        assert_lawful(coup, board, reserve, free)


def test_a_hard_reserve_of_twenty(compiled):
    board = ["FIT", "PEZE", "RAMI", "DUC", "SAC", "GUI", "TRI", "LEI"]
    coup = best_coup(compiled, board, "DNMWUQFOSRLYZABPKIGJ", free_lines=6)
    assert (coup.swing, coup.exact) == (356, True)


def test_nineteen_of_one_letter(toy, toy_words):
    expected = naive.best_coup(naive.plays(toy_words, ["EEE"], "E" * 19), ["EEE"], "E" * 19)
    assert best_coup(toy, ["EEE"], "E" * 19, rules="any").swing == expected[0]


def test_a_search_cut_short_says_so(compiled):
    corpus, board = corpus_of(compiled), ["RAT", "LIT", "MER"]
    short = find_coup(corpus, board, "AEIOURSTLNCDEEP", flags.JARNAC, budget=50)
    assert not short.exact
    assert_lawful(short, board, "AEIOURSTLNCDEEP")
    whole_bag = "".join(TILES)
    huge = find_coup(corpus, board, whole_bag, flags.JARNAC, budget=1_000_000)
    assert not huge.exact
    assert_lawful(huge, board, whole_bag)


def test_own_letters_extend_lines_and_make_no_new_word(lexicon):
    coup = best_coup(lexicon, ["CARIES"], "ZZ", own_letters="S")
    assert [play.word for play in coup.plays] == ["CASIERS"]
    assert best_coup(lexicon, [], "", own_letters="MAISON") is None


def test_different_root_refuses_a_lemma_and_marks_a_family(lexicon):
    def extending(line, reserve):
        return {p.word: p for p in plays(lexicon, [line], reserve, different_root=True) if p.line}

    assert "JOUER" not in extending("JOUE", "R")
    assert "RATS" not in extending("RAT", "S")
    assert not extending("RAT", "S")["STAR"].same_family
    assert extending("JOUER", "U")["JOUEUR"].same_family


def test_competition_refuses_conjugated_verbs(lexicon):
    words = {p.word for p in plays(lexicon, ["SORBETS", "PORT"], "NE", rules="competition")}
    assert "PORTE" in words
    assert "BROSSENT" not in words


@pytest.mark.parametrize("options", [{}, {"different_root": True, "free_lines": 2}])
def test_many_positions_at_once_give_the_same_coups(lexicon, options):
    asked = [(board, reserve) for board, reserve, _ in positions(lexicon, 5, 70, [0, 1, 3, 6])]
    one_by_one = [best_coup(lexicon, *position, **options) for position in asked]
    assert best_coups(lexicon, asked, threads=2, **options) == one_by_one
    assert best_coups(lexicon, []) == []
    with pytest.raises(solver.InputError, match="has 2"):
        best_coups(lexicon, [*asked, (["LE"], "S")])
