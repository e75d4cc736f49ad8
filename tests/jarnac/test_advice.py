from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import jarnac, open_lexicon
from solver.jarnac.rules.box import BAG
from solver.jarnac.rules.game import Side
from solver.jarnac.search import prospects
from solver.jarnac.search.planner import Position
from solver.jarnac.search.strategy import decide
from solver.letters import ALPHABET, without
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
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


@pytest.mark.parametrize("engine", ["interpreted", "compiled"])
def test_prospects_match_their_definition(small_list, engine):
    lexicon = open_lexicon(small_list, engine=engine)
    keys = {"".join(sorted(word)) for word in lexicon.export(rules="jarnac")}

    def steps(key):
        longer = {letter: "".join(sorted(key + letter)) for letter in ALPHABET}
        return {letter: prospect(up) for letter, up in longer.items() if up in keys}

    @cache
    def prospect(key):
        total = sum(BAG[letter] * (value + prospects.DRAW) for letter, value in steps(key).items())
        weight = sum(BAG[letter] for letter in steps(key))
        return (prospects.STOP * len(key) ** 2 + total) / (prospects.STOP + weight)

    growth = prospects.growth_of(corpus_of(lexicon), flags.JARNAC)
    for key in [*sorted(keys)[::7], "EEEEEEEEE", "ZZZ"]:
        assert growth.steps(key) == pytest.approx(steps(key), abs=0.05)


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
