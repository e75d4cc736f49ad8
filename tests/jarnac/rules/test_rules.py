from collections import Counter

import pytest

from solver import IllegalMoveError
from solver.jarnac.notation.record import NOTATION
from solver.jarnac.rules.box import BAG
from tests.jarnac.support import SEVEN, VARIANTS, game_of, named, position, random_game

PASSED = position("CARIES SORBETS", "SN", "RAT", "EKW", "2 turn jarnac")
COMPETITION = "rules competition\n1 draw ACEERT\n1 lay RACE\n"


@pytest.mark.parametrize("variant", VARIANTS, ids=named)
def test_random_games_keep_every_tile_end_and_replay(corpus, variant):
    emptied = False
    for seed, laziness in enumerate((0.1, 0.3, 0.6, 0.99)):
        record, bags = random_game(corpus, seed, variant, laziness)
        for game, bag in zip(record.states[1:], bags, strict=True):
            assert Counter(game.tiles_out + bag) == BAG
            assert all(len(side.board) <= 8 for side in game.sides)
        assert record.state.idle_passes == 2 or not record.state.other.free_lines
        assert NOTATION.read(record.text()) == record
        emptied |= not bags[-1]
    assert emptied


def test_a_coup_moves_words_and_letters_and_closes_the_lines():
    game = game_of(PASSED + "2 steal CASIERS from CARIES")
    assert (game.other.board, game.other.reserve) == (("SORBETS",), "N")
    assert (game.mover.board, game.mover.reserve) == (("RAT", "CASIERS"), "EKW")
    assert (game.expects, game.owed, game.may_steal) == ("start", 1, True)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1 draw BCDFGH", "needs a vowel"),
        ("1 draw ACE", "draws 6 letters here, not 3"),
        ("1 draw KKAEIO", "2 × K on the table, and the game has 1"),
        ("1 lay ARE", "must first draw 6"),
        ("1 draw ACEERT\n1 lay ARE\n1 pass", "must first draw 1"),
        ("1 draw ACEERT\n1 draw S", "no letter to draw"),
        ("1 draw ACEERT\n1 lay RAS", "lacks S"),
        ("1 draw ACEERT\n1 lay ET", "3 to 9 letters"),
        ("1 draw ACEERT\n1 exchange ACE for IOU", "only replaces the single draw"),
        ("1 draw ACEERT\n1 end", "goes on"),
        ("1 draw ACEERT\n1 lay ARE\n2 challenge bad", "competition rules"),
        (COMPETITION + "1 draw S\n2 challenge bad", "before the draw"),
        (position("RAT", "ECS") + "1 lay CASE from RAT", "it drops R T"),
        (position("RAT", "ECS") + "1 lay ARCS from ARC", "not on that board"),
        (position(SEVEN + " RAT", "ECS") + "1 lay SEC", "no empty line"),
        (PASSED + "2 steal NARCISSE from CARIES, BROSSENT from SORBETS", "lacks N"),
        (PASSED + "2 draw A\n2 steal CASIERS from CARIES", "right after a pass"),
        (PASSED + "2 exchange EK for AIO", "exactly 3"),
        (PASSED + "2 exchange EKW for AI", "draws 3 letters"),
        (
            position("RAT", "ES", SEVEN + " SEC", "", "2 turn jarnac") + "2 steal RATE from RAT",
            "few",
        ),
        (
            position(SEVEN + " RAT", "SECE", turn="2 turn jarnac")
            + "2 steal RATE from RAT\n2 steal SEC",
            "no empty line for that new word",
        ),
        (
            position("", "SEC", "", "SEC", "2 turn jarnac", "variants own-letters") + "2 steal SEC",
            "must extend",
        ),
        (
            position("", "SECK", turn="1 turn start", head="variants whole-exchange")
            + "1 exchange SEC for AIO",
            "whole reserve",
        ),
        (position(SEVEN + " RAT") + "1 pass\n2 draw ACEERT", "only call Jarnac or end"),
        (position(SEVEN + " RAT") + "1 pass\n2 end\n2 pass", "game is over"),
    ],
)
def test_unlawful_moves_are_refused_with_their_reason(text, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        NOTATION.read(text)


def test_a_jarnac_on_a_full_board_keeps_the_game_going():
    passed = position(SEVEN + " RAT", "E", "SEC") + "1 pass\n"
    assert game_of(passed + "2 end").winner == 0
    assert game_of(passed + "2 steal RATE from RAT").expects == "start"


def test_a_thief_who_fills_his_board_draws_one_and_can_be_stolen_from():
    stolen = position("RAT", "E", SEVEN, "SEC", "2 turn jarnac") + "2 steal RATE from RAT\n"
    assert (game_of(stolen).owed, game_of(stolen).may_exchange) == (1, False)
    game = game_of(stolen + "2 draw P\n2 pass\n1 steal TRACE from RATE")
    assert (game.expects, game.other.free_lines) == ("start", 1)


def test_own_letters_are_the_thiefs():
    text = position("RAT", "S", "", "EK", "2 turn jarnac", "variants own-letters")
    game = game_of(text + "2 steal RATE from RAT")
    assert [side.reserve for side in game.sides] == ["S", "K"]


def test_a_failed_challenge_doubles_the_draw():
    game = game_of(COMPETITION + "2 challenge good")
    assert (game.turn, game.owed, game.disputable) == (0, 2, ())


def test_a_bad_word_is_taken_back_and_the_challenger_gains_a_letter():
    text = position("RAT", "SEC", "", "AIO", head="rules competition")
    text += "1 lay RATC from RAT\n2 challenge bad\n"
    game = game_of(text)
    assert (game.other.board, game.other.reserve) == (("RAT",), "CES")
    assert (game.turn, game.owed, game.may_steal) == (1, 2, True)
    assert game_of(text + "2 exchange AIO for BDFG").mover.reserve == "BDFG"
    assert game_of(text + "2 steal RATE from RAT").owed == 2


def test_a_bad_jarnac_on_the_last_pass_ends_the_game():
    text = position(SEVEN + " RAT", "C", head="rules competition")
    game = game_of(text + "1 pass\n2 steal RATC from RAT\n1 challenge bad")
    assert (game.winner, game.sides[0].board[-1]) == (0, "RAT")


def test_with_an_empty_bag_two_idle_passes_end_the_game():
    tiles = "".join(letter * count for letter, count in BAG.items())
    text = position("", tiles[::2], "", tiles[1::2]) + "1 lay ARE\n1 lay RARE from ARE\n1 pass\n"
    assert game_of(text + "2 pass").expects == "play"
    assert game_of(text + "2 pass\n1 pass").expects == "last_call"
    assert game_of(text + "2 pass\n1 pass\n2 steal SEC\n2 pass\n1 pass").expects == "play"
