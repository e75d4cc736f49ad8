from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.jarnac_games import child, level, play_game, play_pair, win_rate
from solver import InputError, open_lexicon
from solver.jarnac import Setup, play, review
from solver.jarnac.notation.record import NOTATION
from solver.jarnac.rules.bag import Bag
from solver.jarnac.rules.moves import Draw, End, Pass, words_of
from solver.jarnac.search import computer, foresight
from solver.jarnac.search.plays import is_withheld
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
from tests.jarnac.support import SEVEN, VARIANTS, game_of, named, position


def self_play(corpus, number, seed, **variant):
    record, bag = NOTATION.new(seed=seed, **variant), Bag(seed)
    while record.state.expects != "over":
        move = bag.dealt(record.state, computer.choose(corpus, record.state, number))
        record = record.plus(move)
        bag.follow(move, record.state)
    return record


@pytest.mark.parametrize("variant", VARIANTS, ids=named)
def test_the_expert_plays_valid_words_and_misses_nothing(compiled, corpus, variant):
    record = self_play(corpus, 10, 1, **variant)
    checks = {"rules": variant["rules"], "different_root": variant["different_root"]}
    for lay in (lay for move in record.moves for lay in words_of(move)):
        assert compiled.check(lay.word, after=lay.before, **checks)
    for turn in review(compiled, record.text()).turns:
        if turn.outcome == "missed" and not is_withheld(turn.coup):  # the eighth line would lose
            game = next(state for state in record.states if state.number == turn.number + 1)
            assert len(turn.coup.plays) == game.mover.free_lines
            assert game.mover.score + turn.coup.swing <= game.other.score


def test_the_beginner_keeps_to_everyday_words_and_overlooks_some(compiled, corpus):
    record = self_play(corpus, 1, 1)
    assert {compiled.rarity(w.word) for m in record.moves for w in words_of(m)} == {"everyday"}
    found = review(compiled, record.text(), vocabulary="everyday")
    assert sum(turn.outcome != "none" for turn in found.turns) >= 5


@pytest.mark.parametrize("stronger", [4, 7, 10])
def test_each_named_level_beats_the_one_below(compiled, stronger):
    pairs = [play_pair(compiled, seed, level(stronger), level(stronger - 3)) for seed in range(4)]
    assert win_rate(pairs)[0] > 0.5


def test_a_child_can_beat_level_one(compiled):
    assert win_rate([play_pair(compiled, seed, child, level(1)) for seed in range(6)])[0] >= 0.5


def test_threads_share_one_lexicon(compiled):
    def played(seed):
        return play_game(compiled, seed, level(10), level(9))

    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(played, range(6)))
    assert together == list(map(played, range(6)))


def test_level_ten_plays_the_same_under_either_engine(corpus, monkeypatch):
    monkeypatch.setattr(foresight, "BUDGET", 10_000)
    interpreted = corpus_of(open_lexicon(engine="interpreted"))
    assert self_play(interpreted, 10, 3).moves == self_play(corpus, 10, 3).moves


@pytest.mark.parametrize("number", [1, 6, 10])
def test_every_level_plays_out_a_game_with_a_small_lexicon(compiled, tmp_path, number):
    (path := tmp_path / "words.txt").write_text(
        "\n".join(compiled.words("ACEERTSINOLU", max_length=5))
    )
    lexicon = open_lexicon(path, engine="compiled")
    record = self_play(corpus_of(lexicon), number, 2)
    assert max(len(side.board) for side in record.state.sides) == 8
    assert all(lexicon.check(lay.word) for move in record.moves for lay in words_of(move))


@pytest.mark.parametrize("number", [9, 10])
def test_it_keeps_to_the_words_of_the_table(corpus, number):
    record = self_play(corpus, number, 4, vocabulary="sure", family=True)
    wanted = flags.SURE | flags.FAMILY
    assert all(corpus.accepts(w.word, wanted) for move in record.moves for w in words_of(move))


@pytest.mark.parametrize("number", range(1, 11))
def test_it_neither_lays_nor_steals_a_slur(corpus, number):
    assert corpus.labels("ZOB").offensive
    assert computer.choose(corpus, game_of(position("", "BOZ")), number) == Pass()
    left = game_of(position("", "BOZ", "", "K") + "1 pass")
    assert computer.choose(corpus, left, number) == Draw()


@pytest.mark.parametrize(("typed", "number"), [("7", 7), (3, 3), ("expert", 10), ("débutant", 1)])
def test_a_level_is_a_number_or_a_name(compiled, typed, number):
    record = play(compiled, Setup(level=typed)).record
    assert play(compiled, record).as_json()["computer"]["number"] == number


@pytest.mark.parametrize("typed", ["0", "11", "7.5", "hard", 0])
def test_another_level_is_refused(typed):
    with pytest.raises(InputError, match="level"):
        Setup(level=typed)


def test_a_gentle_computer_warns_and_does_not_steal(compiled):
    text = position("RAT", "E", "MOT", "KW", head="computer 2 10\ngentle yes")
    asked = play(compiled, text, ".")
    assert "on line 1" in asked.question
    again, anyway = (play(compiled, asked.record, choice.line) for choice in asked.choices)
    assert again.record == asked.record
    assert (anyway.game.number, anyway.game.mover.board) == (3, ("RAT",))
    assert "steal" in play(compiled, text.replace("yes", "no"), ".").record


def test_looking_again_keeps_the_start_of_the_line(compiled):
    text = position("RAT MOT", "ES", "JAZZ", "KW", head="computer 2 1\ngentle yes")
    asked = play(compiled, text, "mots .")
    assert play(compiled, text, asked.choices[0].line).game.mover.board == ("RAT", "MOTS")


def test_a_gentle_computer_says_nothing_of_a_safe_pass(compiled):
    text = position("JAZZ", "K", "MOT", "W", head="computer 2 10\ngentle yes")
    assert play(compiled, text, ".").game.number == 3


@pytest.mark.parametrize(
    ("theirs", "even"),
    [("CERTAINES MAISON", 5), ("RAT", 10), ("CERTAINES BROSSENT PLUMEAUX MAISON", 3)],
)
def test_the_even_level_follows_the_scores(compiled, theirs, even):
    text = position(SEVEN + " TRACE", "", theirs, head="computer 2 5\ngentle yes")
    assert play(compiled, text).as_json()["even_level"] is None
    over = play(compiled, text, ".!")
    assert over.as_json()["even_level"] == even
    assert str(even) in over.messages[-1]


@pytest.mark.parametrize(
    "command", ["advise -r ACEERT", "play --level 9 --second --seed 3 --do show"]
)
def test_advice_and_the_lower_levels_start_light(process, command):
    done = process("jarnac", *command.split(), env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "search.values" in done.err
    assert not any(heavy in done.err for heavy in ("numba", "numpy", "search.graph"))


def test_the_expert_ends_a_game_only_to_win_it(corpus):
    behind = game_of(position(SEVEN, "PUB", "CERTAINES MAISON RAT"))
    assert computer.choose(corpus, behind, 10) == Pass()
    ahead = game_of(position(SEVEN + " RAT", "E", "CERTAINES BROSSENT") + "1 pass")
    assert computer.choose(corpus, ahead, 10) == End()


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


def test_the_player_does_not_choose_his_draw_but_may_set_the_table(compiled):
    text = position("", "EKW", turn="1 turn start", head="computer 2 casual")
    with pytest.raises(InputError, match="computer"):
        play(compiled, text, "ekw=aio")
    assert play(compiled, text, "reserve 1 eee").game.mover.reserve == "EEE"
