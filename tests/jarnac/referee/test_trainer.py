import json
from itertools import pairwise

import pytest

from solver import InputError, ban_words, open_lexicon
from solver.jarnac import Setup, best_coup, plays, train
from solver.jarnac.notation.progress import PROGRESS, folded
from solver.jarnac.rules.progress import GRADES, INTERVALS, MOST_CARDS, Answer, Puzzle
from solver.jarnac.search.puzzles import graded, new_puzzle
from solver.lexicon import flags
from tests.jarnac.support import position

ASKED = "seed 1\nask grade 1 CARIES SORBETS + NS\n"
PLAYERS = "players Léa, Paul\n"
MISSED = position("CHAT", "SW", "COQ", "K") + "1 pass\n2 draw Z\n"
STOLEN = position("CHAT", "SW", "COQ", "K") + "1 pass\n2 steal CHATS from CHAT\n2 draw Z\n"
CHAT = {"board": ["CHAT"], "reserve": "SW"}


def answered_right(training):
    position = training.as_json()["position"]
    coup = best_coup(training.lexicon, position["board"], position["reserve"])
    return training.send(coup.plays[0].word if coup else "/none")


def test_positions_are_what_their_grade_says(compiled, corpus):
    terms, kinds = Setup(vocabulary="known", seed=3, family=True), []
    for grade in GRADES:
        for number in range(12):
            puzzle = new_puzzle(corpus, terms, grade, number)
            found = plays(compiled, puzzle.board, puzzle.reserve)
            assert not found or graded(corpus, terms, puzzle).grade == puzzle.grade
            assert all(corpus.accepts(line, flags.KNOWN | flags.FAMILY) for line in puzzle.board)
            kinds.append((bool(found), puzzle.grade == grade))
    assert 8 <= sum(not has_one for has_one, _as_asked in kinds) <= 28
    assert sum(as_asked for _has_one, as_asked in kinds) >= 50


def test_both_engines_ask_the_same(lexicon, compiled):
    assert train(lexicon, seed=5, grade=3).record == train(compiled, seed=5, grade=3).record


@pytest.mark.parametrize(
    ("line", "right", "better"),
    [
        ("casiers", True, 198),
        ("! narcisse", True, 198),
        ("casiers + brossent", True, None),
        ("aucun", False, 198),
        ("?", False, 198),
    ],
)
def test_answers(compiled, line, right, better):
    result = train(compiled, ASKED, line).result
    assert (result.right, result.better and result.better.swing) == (right, better)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("maison", "lacks"),
        ("cariess", "refused"),
        ("narcisse brossent", "cannot all"),
        ("oui", "name"),
    ],
)
def test_an_unlawful_answer_can_be_tried_again(compiled, line, cause):
    with pytest.raises(InputError, match=cause):
        train(compiled, ASKED, line)


def test_a_command_that_is_the_answer_is_the_answer(compiled):
    assert train(compiled, "ask grade 1 + NNO", "non").result.swing == 9
    assert train(compiled, "ask grade 1 + ADEI", "aide").result.swing == 16
    assert not train(compiled, "ask grade 1 + NNO", "/non").result.right


def test_nobody_is_wrong_for_a_rare_or_withheld_word(compiled):
    for asked, hidden in (("SOMNOLA + NP", False), ("+ BOZ", True)):
        done = train(compiled, f"ask grade 1 {asked}", ".")
        assert (done.result.right, done.result.better.plays[0].withheld) == (True, hidden)
        assert "ZOB" not in json.dumps(done.as_json())


def test_nothing_gives_the_answer_away(compiled):
    one, none = (train(compiled, f"ask grade 1 CHAT + {tile}").as_json() for tile in "SW")
    assert {key for key in one if one[key] != none[key]} == {"position", "record"}


def test_the_grade_follows_the_answers(compiled):
    training = train(compiled, seed=2)
    for _position in range(6):
        training = answered_right(training).send()
    assert training.state.score.grade == 3
    assert training.send("?").state.score.grade == 2
    assert answered_right(training.send("grade 1")).send().as_json()["grade"] == 1


def test_a_miss_comes_back_at_growing_intervals(compiled):
    training, seen = train(compiled, games=[MISSED], seed=1, grade=1), []
    for number in range(50):
        if training.as_json()["position"] == CHAT:
            seen.append(number)
        training = train(compiled, answered_right(training).record, games=[MISSED])
    assert [later - earlier - 1 for earlier, later in pairwise(seen)] == list(INTERVALS[1:3])


@pytest.mark.parametrize(
    ("game", "name", "count"),
    [
        ("computer 2 1" + STOLEN, None, 1),
        ("computer 1 1" + STOLEN, None, 0),
        ("computer 1 1" + MISSED, None, 1),
        (PLAYERS + STOLEN, None, 1),
        (PLAYERS + STOLEN, "lea", 1),
        (PLAYERS + STOLEN, "Paul", 0),
        (MISSED.removesuffix("2 draw Z\n"), None, 0),
        ("not a game", None, 0),
    ],
)
def test_only_your_own_misses_are_taken(compiled, game, name, count):
    assert train(compiled, games=[game], name=name).as_json()["progress"]["misses"] == count


def test_progress_stays_small_and_loses_nothing():
    record, plain = PROGRESS.new(), PROGRESS.start()
    for number in range(1000):
        reserve = "".join(sorted("ABCDEFGHIJ"[int(digit)] for digit in str(number)))
        puzzle = Puzzle(("CERTAINES",) * 7, reserve + "Z" * (number % 5))
        for step in (puzzle, Answer(bool(number % 2), to_repeat=not number % 2)):
            record, plain = folded(record.plus(step)), PROGRESS.after(plain, step)
    assert len(plain.cards) == MOST_CARDS
    assert PROGRESS.read(record.text()).state == record.state == plain
    assert len(record.text()) < 35_000  # a route takes 60,000


def test_progress_outlives_a_change_of_lexicon(compiled, home, small_list):
    record = train(compiled, games=[MISSED], seed=1).record
    ban_words(["chats"])
    banned = open_lexicon()
    assert train(banned, record, ".").result.right
    assert train(banned, record.rpartition("ask")[0]).as_json()["position"] != CHAT
    assert train(open_lexicon(small_list), seed=1).send("?").result


def test_the_command_reads_the_saved_games_and_keeps_progress(lettrier, home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "jarnac-table-1.txt").write_text(MISSED, "utf-8")
    assert lettrier("jarnac", "train", "--do", "show", "--json").json["position"] == CHAT
    assert "from one of your games" in lettrier("jarnac", "train", "--do", "chats").out
    lettrier("config", "family", "yes")
    later = lettrier("jarnac", "train", "--do", "next", "--json").json
    assert (later["progress"]["right"], later["progress"]["misses"], later["family"]) == (
        1,
        1,
        True,
    )
    assert (home / "jarnac-training.txt").read_text("utf-8") == later["record"]
    game = home / "games" / "jarnac-table-1.txt"
    assert lettrier("jarnac", "train", game, "--do", "show").status == 2
    assert game.read_text("utf-8") == MISSED
