from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import jarnac, open_lexicon
from solver.jarnac.rules.box import BAG
from solver.jarnac.rules.game import Side
from solver.jarnac.search.decisions import decide
from solver.jarnac.search.position import Position
from solver.letters import without
from tests.jarnac.support import SEVEN

TILES = "".join(letter * count for letter, count in BAG.items())
BOARDS = st.lists(st.sampled_from(["RAT", "JOUE", "PLUME", "CARIES", "SORBETS", "OIE"]), max_size=3)


def laid(board, reserve, play):
    at = play.line - 1 if play.line else len(board)
    return (*board[:at], play.word, *board[at + 1 :]), without(reserve, play.added)


def followed(lexicon, board, reserve, plan, **variant):
    board = tuple(board)
    for play in plan:
        assert play in jarnac.plays(lexicon, board, reserve, **variant)
        board, reserve = laid(board, reserve, play)
    return board, reserve


@settings(max_examples=40)
@given(BOARDS, st.text(st.sampled_from(TILES), min_size=2, max_size=6), st.booleans())
def test_no_sequence_of_plays_draws_more_and_no_jarnac_is_left(compiled, board, reserve, root):
    @cache
    def most_draws(board, reserve):
        plays = jarnac.plays(compiled, board, reserve, different_root=root)
        return max((1 + most_draws(*laid(board, reserve, play)) for play in plays), default=0)

    advice = jarnac.advise(compiled, board, reserve, different_root=root)
    assert advice.draws == len(advice.plan) == most_draws(tuple(board), reserve)
    left = followed(compiled, board, reserve, advice.plan, different_root=root)
    assert jarnac.best_coup(compiled, *left, different_root=root) is None


@settings(max_examples=8)
@given(BOARDS, st.text(st.sampled_from(TILES), min_size=11, max_size=20))
def test_a_long_reserve_leaves_no_jarnac_either(compiled, board, reserve):
    advice = jarnac.advise(compiled, board, reserve, their_board=["CERTAINES"])
    assert jarnac.best_coup(compiled, *followed(compiled, board, reserve, advice.plan)) is None


@settings(max_examples=40)
@given(BOARDS, st.text(st.sampled_from(TILES), min_size=1, max_size=14))
def test_the_experts_plan_leaves_no_jarnac(compiled, corpus, board, reserve):
    left = decide(Position(corpus, jarnac.Setup(), Side(tuple(board), reserve), Side())).plan.side
    assert jarnac.best_coup(compiled, left.board, left.reserve) is None


def test_a_rich_reserve_is_shared_out_alike_by_both_loops(compiled, monkeypatch):
    quick = jarnac.advise(compiled, ["RAT", "OIE"], "AEERSTNL")
    monkeypatch.setattr("solver.jarnac.search.planner._FEW", 10**6)
    plain = jarnac.advise(compiled, ["RAT", "OIE"], "AEERSTNL")
    assert (quick.draws, quick.gain) == (plain.draws, plain.gain)
    assert quick.draws == 8


def test_aceert_is_a_staircase(compiled):
    advice = jarnac.advise(compiled, [], "ACEERT")
    assert (advice.draws, advice.gain) == (4, 36)
    assert [play.line for play in advice.plan] == [None, 1, 1, 1]


@pytest.fixture(scope="module")
def small_list(compiled, tmp_path_factory):
    path = tmp_path_factory.mktemp("list") / "words.txt"
    path.write_text("\n".join(compiled.words("ACEERTSINOL", min_length=3)))
    return path


def test_both_engines_advise_alike(small_list):
    lexicons = [open_lexicon(small_list, engine=name) for name in ("interpreted", "compiled")]
    first, second = (jarnac.advise(lexicon, ["RAT"], "CEESIN") for lexicon in lexicons)
    assert first == second
    assert first.draws >= 5


def test_prospects_count_only_the_tiles_left(compiled):
    assert "Z" in jarnac.advise(compiled, ["RATE"], "").prospects[0].letters
    assert (
        "Z" not in jarnac.advise(compiled, ["RATE"], "", their_board=["JAZZ"]).prospects[0].letters
    )


def test_dead_letters_are_exchanged_when_many_tiles_would_fit(compiled):
    board = ["MAIN", "POULE", "SOIN", "LAIT", "COUR"]
    triples = map("".join, combinations("BFHJKQVWXYZ", 3))
    dead = next(letters for letters in triples if not jarnac.plays(compiled, board, letters))
    assert jarnac.advise(compiled, board, dead, before_draw=True).exchange == dead
    assert jarnac.advise(compiled, board, "SWK", before_draw=True).exchange is None
    assert jarnac.advise(compiled, [], "RST", before_draw=True).exchange is None


def test_the_eighth_line(compiled):
    def against(theirs):
        return jarnac.advise(compiled, SEVEN, "PUB", their_board=theirs)

    assert against(None).eighth_line == "ends"
    assert (against("RAT").eighth_line, against("RAT").instead) == ("wins", None)
    losing = against("CERTAINES MAISON RAT")
    assert (losing.eighth_line, losing.instead, losing.left_open) == ("loses", (), None)
    assert any("better risk" in reason for reason in losing.reasons)


def test_under_own_letters_the_plan_avoids_their_reserve(compiled):
    advice = jarnac.advise(compiled, [], "RAT", their_reserve="E", own_letters=True)
    assert (advice.plan, advice.left_open) == ((), None)


def test_next_turn_counts_the_draws_to_come(compiled):
    assert "depends on the letters" in jarnac.advise(compiled, [], "ACEERT").reasons[-1]
    assert "too short" in jarnac.advise(compiled, ["RAT"], "E").reasons[-1]
    assert "unless your draws" in jarnac.advise(compiled, ["JAZZ"], "COQWKX").reasons[-1]


def test_a_stronger_plan_that_draws_less_is_mentioned(compiled):
    racks = ("ACEERT", "AEIRST", "AELMRU", "AEINOT", "EEILRS", "ACEINT", "AEOPRS", "AEIMNU")
    reasons = (reason for rack in racks for reason in jarnac.advise(compiled, [], rack).reasons)
    assert any("draws less" in reason for reason in reasons)


def test_a_slur_is_never_advised_but_its_jarnac_is_told(compiled):
    advice = jarnac.advise(compiled, [], "BOZ")
    assert advice.plan == ()
    assert [play.word for play in advice.left_open.plays] == ["???"]


def test_a_family_is_advised_no_adult_word(compiled):
    assert "PORNO" in [play.word for play in jarnac.plays(compiled, [], "PORNO")]
    for family in (False, True):
        plan = jarnac.advise(compiled, ["PORN"], "O", family=family).plan
        assert ("PORNO" in [play.word for play in plan]) != family


@settings(max_examples=10)
@given(BOARDS, st.text(st.sampled_from(TILES), min_size=4, max_size=6))
def test_advice_keeps_to_sure_words(compiled, board, reserve):
    plan = jarnac.advise(compiled, board, reserve, vocabulary="sure").as_json()["plan"]
    assert {play["standing"] for play in plan} <= {"sure"}
