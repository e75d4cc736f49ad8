from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.jarnac_games import level, play_game, play_pair, win_rate
from solver import InputError
from solver.jarnac import Setup, play, review
from solver.jarnac.rules.bag import Bag
from solver.jarnac.rules.moves import End, Pass, words_of
from solver.jarnac.search import computer
from solver.jarnac.text.record import NOTATION
from tests.jarnac.support import SEVEN, VARIANTS, game_of, named, position


def self_play(corpus, name, seed, **variant):
    record, bag = NOTATION.new(seed=seed, **variant), Bag(seed)
    while record.state.expects != "over":
        move = bag.dealt(record.state, computer.choose(corpus, record.state, name))
        record = record.plus(move)
        bag.follow(move, record.state)
    return record


@pytest.mark.parametrize("variant", VARIANTS, ids=named)
def test_the_expert_plays_valid_words_and_misses_nothing(compiled, corpus, variant):
    record = self_play(corpus, "expert", 1, **variant)
    checks = {"rules": variant["rules"], "different_root": variant["different_root"]}
    for lay in (lay for move in record.moves for lay in words_of(move)):
        assert compiled.check(lay.word, after=lay.before, **checks)
    assert "missed" not in {turn.outcome for turn in review(compiled, record.text()).turns}


def test_the_beginner_keeps_to_everyday_words_and_overlooks_some(compiled, corpus):
    record = self_play(corpus, "beginner", 1)
    assert {compiled.rarity(w.word) for m in record.moves for w in words_of(m)} == {"everyday"}
    found = review(compiled, record.text(), vocabulary="everyday")
    assert sum(turn.outcome != "none" for turn in found.turns) >= 5


@pytest.mark.parametrize(
    ("weaker", "stronger"), [("beginner", "casual"), ("casual", "strong"), ("strong", "expert")]
)
def test_each_level_beats_the_one_below(compiled, weaker, stronger):
    pairs = [play_pair(compiled, seed, level(stronger), level(weaker)) for seed in range(12)]
    assert win_rate(pairs)[0] > 0.5


def test_threads_share_one_lexicon(compiled):
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda seed: play_game(compiled, seed), range(6)))
    assert together == [play_game(compiled, seed) for seed in range(6)]


def test_the_expert_ends_a_game_only_to_win_it(corpus):
    behind = game_of(position(SEVEN, "PUB", "CERTAINES MAISON RAT"))
    assert computer.choose(corpus, behind, "expert") == Pass()
    ahead = game_of(position(SEVEN + " RAT", "E", "CERTAINES BROSSENT") + "1 pass")
    assert computer.choose(corpus, ahead, "expert") == End()


def test_a_game_is_a_function_of_its_record(compiled):
    start = play(compiled, Setup(level="casual", seed=7))
    assert start.game.expects == "play"
    passed = play(compiled, start.record, ".")
    assert passed.game.number == 3
    undone = play(compiled, passed.record, "undo")
    assert undone.record == start.record
    assert play(compiled, undone.record, ".").record == passed.record
    assert play(compiled, Setup(level="casual", seed=8)).game.mover != start.game.mover


def test_the_player_can_call_jarnac_on_an_oversight(compiled):
    starts = (Setup(level="beginner", computer=1, seed=seed, jarnacs="tell") for seed in range(9))
    state = next(s for s in (play(compiled, setup) for setup in starts) if s.jarnac["jarnac"])
    stolen = play(compiled, state.record, state.jarnac["take"])
    assert stolen.game.sides[1].score == state.jarnac["coup"]["points"]


def test_the_computer_challenges_a_bluff(compiled):
    text = position("", "RTC", "MOT", "KW", head="rules competition\ncomputer 2 expert")
    assert "1 lay RTC\n2 challenge bad" in play(compiled, text, "rtc").record


@pytest.mark.parametrize("line", ["ekw=aio", "reserve 1 eee"])
def test_the_player_does_not_choose_his_letters(compiled, line):
    with pytest.raises(InputError, match="computer"):
        play(compiled, position("", "EKW", turn="1 turn start", head="computer 2 casual"), line)
