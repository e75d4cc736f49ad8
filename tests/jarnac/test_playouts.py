"""The kernels that play by the learnt table, the chances that it gives, and how it is learnt."""

from array import array
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.jarnac_games import kernel_games, replayed
from dictionaries import relearn
from solver import open_lexicon
from solver.jarnac import Game, Setup
from solver.jarnac.rules.box import BAG
from solver.jarnac.rules.game import Side
from solver.jarnac.search import values
from solver.jarnac.search.chances import chance_to_win
from solver.jarnac.search.graph import graph_of
from solver.jarnac.search.position import Position, laid
from solver.kernels.buffers import scratch, to_list
from solver.kernels.jarnac import plans, playouts, worth
from solver.letters import ALPHABET, BY_CODE, without
from solver.lexicon.api import corpus_of
from tests.jarnac.support import SEVEN, game_of, position

TILES = "".join(letter * count for letter, count in BAG.items())
LINES = st.sampled_from(["RAT", "JOUE", "PLUME", "CARIES", "SORBETS", "OIE", "KIWI", "CERTAINES"])


def test_the_vowels_have_their_bits():
    assert {tile for code, tile in enumerate(BY_CODE) if worth.VOWELS >> code & 1} == set("AEIOUY")


def test_every_game_of_the_kernel_replays_through_the_rules(corpus):
    kinds = set()
    for seed in range(1000):
        (lead,), journal = kernel_games(corpus, seed, 1)
        if seed > 40 and all(kind != playouts.STOLE for kind, _what in journal):
            continue  # a steal is rare
        *_earlier, game = replayed(corpus, journal)
        assert (game.expects, game.sides[0].score - game.sides[1].score) == ("over", lead)
        kinds |= {kind for kind, _what in journal}
    assert kinds == set(range(12))


def test_both_engines_play_the_same_games(corpus):
    interpreted = corpus_of(open_lexicon(engine="interpreted"))
    assert kernel_games(interpreted, 1, 5) == kernel_games(corpus, 1, 5)


def test_a_lexicon_with_hardly_a_word_does_not_play_for_ever(small_list):
    corpus = corpus_of(open_lexicon(small_list, engine="compiled"))
    assert len(list(replayed(corpus, kernel_games(corpus, 1, 1)[1]))) > 100


@settings(max_examples=40)
@given(st.lists(LINES, max_size=8, unique=True), st.text(st.sampled_from(TILES), max_size=4))
def test_the_plan_is_the_best_of_every_sequence_of_small_steps(corpus, board, reserve):
    at = Position(corpus, Setup(), Side(tuple(board), reserve, True), Side(("MAISON",), "K", True))

    @cache
    def best(side, owed):
        lays = at.lays(side.board, side.reserve, side.free_lines > 0)
        ends = [
            best(laid(side, lay), owed + 1)
            for lay in lays
            if not any(
                o.before == lay.before
                and len(o.word) < len(lay.word)
                and not without(o.word, lay.word)
                for o in lays
            )
        ]
        if not lays or (side.free_lines == 1 and not any(lay.before for lay in lays)):
            ends.append(at.odds(side, owed, holding=bool(lays)))
        return max(ends)

    graph, state = graph_of(corpus, at.wanted), at.state(at.mine, 0)
    assert plans.best_plan(values.table(), *graph, state, scratch(plans.WORK), 0) == best(
        at.mine, 0
    )


def test_a_lines_summary_has_the_letters_that_extend_it(corpus):
    at = Position(corpus, Setup(), Side(("RAT", "PLUME", "SORBETS", "CERTAINES")), Side())
    for line, summary in zip(at.mine.board, at.state(at.mine, 0)[worth.LINES :], strict=False):
        fitting = {tile for code, tile in enumerate(BY_CODE) if summary >> code & 1}
        assert fitting == {tile for tile in ALPHABET if at.longer(line, tile)}


def test_rollouts_find_the_exact_chance_of_a_last_draw(corpus):
    """A full board is a point behind, and wins if and only if its draw extends a line."""
    mine = Side((*SEVEN.split(), "PUB"), "", True)
    at = Position(corpus, Setup(), mine, Side(("CERTAINES", "RAT", "OIE", "SEL"), "", True))
    states = memoryview(array("q", at.state(mine, 1) + at.state(mine, 0)))
    kernel = corpus.engine.pick(playouts.rollouts, 0)
    drawing, passing = to_list(
        kernel(values.table(), *graph_of(corpus, at.wanted), states, 5, 200_000)
    )
    exact = at.chance_of(set("".join(map(at.fitting, mine.board))))
    assert drawing / passing / worth.CERTAIN == pytest.approx(exact, abs=0.02)  # a loss counts 1


def test_the_chance_of_winning_follows_the_position(corpus):
    def chance(*sides, then=""):
        return chance_to_win(corpus, game_of(position(*sides) + then), 0)

    assert 0.45 < chance_to_win(corpus, Game(), 0) < 0.6
    assert chance("CERTAINES BROSSENT MAISON", "K", "RAT", "W") > 0.8
    assert chance(SEVEN, "PUB", "RAT", "X") > 0.99
    assert chance("CARIES", "SK", "MAISON", "W") > chance("CARIES", "K", "MAISON", "W")
    exposed = "CARIES JAZZ", "SK", "MAISON COQ", "W"
    assert chance(*exposed) > 0.5
    assert chance(*exposed, then="1 pass") < 0.3
    assert chance(SEVEN + " PUB", "", "CERTAINES MAISON", "", then="1 pass") == 0


def share_won(corpus, mover, other, games=400):
    """By the side about to draw, when the table plays both sides to the end."""
    at = Position(corpus, Setup(), mover, other)
    start = array("q", at.state(mover, 1))
    start[worth.LUCK] = 12345
    kernel = corpus.engine.pick(playouts.self_play)
    cells = kernel(values.table(), *graph_of(corpus, at.wanted), memoryview(start), games)
    return sum(lead > 0 for lead in to_list(cells)[:games]) / games


def test_a_long_early_lead_nearly_always_wins(corpus):
    ahead = Side(("CERTAINES", "BROSSENT", "MAISON"), "K", True)
    assert share_won(corpus, Side(("RAT",), "W", True), ahead) < 0.1
    thief = Side(("MAISON", "CASIERS"), "W", True)
    assert share_won(corpus, thief, Side((), "K", True)) > 0.9


@pytest.mark.xfail(strict=True, reason="the table stays too near 50% after a long early lead")
@pytest.mark.parametrize(
    ("record", "least", "most"),
    [
        (position("CERTAINES BROSSENT MAISON", "K", "RAT", "W"), 0.85, 1),
        (position("CARIES", "SK", "MAISON", "W") + "1 pass", 0, 0.3),
    ],
    ids=["far ahead", "about to be robbed"],
)
def test_the_chance_of_winning_sees_a_long_early_lead(corpus, record, least, most):
    """The positions of the test above, a move earlier."""
    assert least < chance_to_win(corpus, game_of(record), 0) < most


def test_the_two_sides_chances_make_one_in_any_state(corpus):
    for game in replayed(corpus, kernel_games(corpus, 7, 1)[1]):
        hoard = replace(game.mover, reserve="AEEINRSTULOMCDP")
        for state in (game, replace(game, sides=(hoard, game.other))):
            first, second = (chance_to_win(corpus, state, side) for side in (0, 1))
            assert 0 <= first <= 1
            assert first + second == pytest.approx(1)


def test_the_learners_slopes_are_those_of_the_odds(corpus):
    mine, theirs = Side(("RAT", "PLUME"), "EKT", True), Side(("MAISON", "OIE"), "UV", True)
    state = Position(corpus, Setup(), mine, theirs).state(mine, 2)
    table, slope = array("q", values.table()), np.zeros(len(values.table()))
    relearn.blame(table, state, 1.0, slope)
    before = state[worth.ODDS]
    for cell in [*np.flatnonzero(slope), *Random(1).sample(range(worth.CLASSES), 300)]:
        table[cell] += 500
        worth.size_up(table, state, worth.SIDE)
        worth.sum_up(table, state, 0)
        moved = worth.odds(table, state, 0, 7, 2, 0) - before
        assert moved == pytest.approx(500 * slope[cell], abs=3)
        table[cell] -= 500


def test_the_same_seed_learns_the_same_table(compiled, monkeypatch):
    monkeypatch.setattr(relearn, "BATCH", 2)
    monkeypatch.setattr(relearn, "compiled", lambda kernel, _arguments: kernel)
    keys = set(map(values.key_of, compiled.words("ACEERTSINOLU", min_length=3, max_length=9)))
    first, again, other = (relearn.learnt(keys, 8, seed) for seed in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()
