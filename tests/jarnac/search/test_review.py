"""The review's moments and chart, and the words that Jarnac's referee never volunteers."""

import json
from itertools import combinations
from random import Random

import pytest

from solver import InputError
from solver.jarnac import Lay, follow, review
from solver.jarnac.rules.moves import Theft
from solver.jarnac.rules.turns import after
from solver.jarnac.search.hindsight import staircase
from solver.jarnac.search.passes import turns_of
from solver.lexicon import flags
from tests.jarnac.support import VARIANTS, game_of, named, position, random_game

LEFT_OPEN = position("CHAT", "SW", "COQ", "K") + "1 pass\n"
THRICE = LEFT_OPEN + "".join(
    f"2 draw {theirs}\n2 pass\n1 draw {mine}\n1 pass\n" for theirs, mine in ("XJ", "ZV")
)


def test_a_jarnac_left_open_for_three_turns_counts_once(compiled):
    found = review(compiled, THRICE + "2 draw Z").as_json()
    assert (found["sides"][0]["jarnacs_left_open"], found["sides"][1]["missed"]) == (3, 3 * 41)
    assert (found["summary"][0]["jarnacs_left_open"], found["summary"][1]["missed"]) == (1, 41)
    [moment] = found["moments"]
    assert (moment["kind"], moment["side"], moment["turns_open"]) == ("missed", 2, 3)
    assert (moment["board_of"], moment["reserve"], moment["better"][0]["word"]) == (
        1,
        "SW",
        "CHATS",
    )
    assert moment["chance_before"] > moment["chance_after"]


def test_one_that_is_taken_at_last_is_the_victims_moment(compiled):
    found = review(compiled, THRICE + "2 steal CHATS from CHAT\n2 draw Z")
    assert [(m.kind, m.game.turn, m.turns_open) for m in found.moments] == [("left_open", 0, 3)]
    assert (found.summary(1)["conceded"], found.summary(2)["missed"]) == (41, 0)


def test_a_jarnac_on_another_line_is_another(compiled):
    text = position("CHAT GAZ", "S") + "1 pass\n2 draw AKWXZQ\n2 pass\n1 draw J\n"
    text += "1 lay CHATS from CHAT\n1 draw E\n1 pass\n2 draw V"
    assert review(compiled, text).summary(1)["jarnacs_left_open"] == 2


def test_against_the_computer_the_moments_are_the_players(compiled):
    text = LEFT_OPEN + "2 draw Z"
    [mine], [theirs] = (review(compiled, f"computer {n} 1" + text).moments for n in (2, 1))
    assert (mine.kind, mine.game.turn, theirs.kind, theirs.game.turn) == (
        "left_open",
        0,
        "missed",
        1,
    )


def test_rare_words_come_apart(compiled):
    text = position("SOMNOLA", "NP", turn="2 turn jarnac") + "2 draw AKWXZZ"
    found = review(compiled, text)
    assert (found.moments, found.summary(1)["jarnacs_left_open"]) == ((), 0)
    assert found.rare_moments[0].better[0].word == found.turns[0].coup.plays[0].word == "MONOPLANS"
    assert review(compiled, text, vocabulary="all").moments == found.rare_moments


def test_the_review_of_an_open_pass_tells_nothing_of_it(compiled):
    open_, safe = (
        follow(compiled, position("CHAT", reserve, turn="2 turn jarnac"), "review").review
        for reserve in "SW"
    )
    assert (open_.moments, open_.jarnacs, open_.chances) == ((), (), safe.chances)


def most_steps(corpus, line, added, wanted):
    """By trying every subset of the letters at every step."""
    best = 1
    for size in range(max(1, 3 - len(line)), len(added)):
        for places in combinations(range(len(added)), size):
            letters = "".join(added[at] for at in places)
            length = len(line) + size
            if corpus.within(letters, wanted, needed=line, shortest=length, longest=length):
                rest = "".join(c for at, c in enumerate(added) if at not in places)
                best = max(best, 1 + most_steps(corpus, line + letters, rest, wanted))
    return best


def test_staircases_are_the_longest(corpus, compiled):
    wanted = flags.volunteered("jarnac", "known", False)
    words = compiled.match("??????", vocabulary="everyday", rules="jarnac")
    for word in Random(1).sample(words, 25):
        steps = staircase(corpus, game_of(position("", word)), Lay(word), "known")
        assert len(steps) == most_steps(corpus, "", word, wanted)
        assert [step.before for step in steps] == [None, *(step.word for step in steps[:-1])]
    [moment] = review(compiled, "1 draw ACEERT\n1 lay TRACEE").moments
    assert (moment.kind, len(moment.better), moment.better[-1].word) == ("shortcut", 4, "TRACEE")


@pytest.mark.parametrize("variant", VARIANTS[::3], ids=named)
def test_whole_games(compiled, corpus, variant):
    record = random_game(corpus, 2, variant, laziness=0.1)[0]
    found = review(compiled, record.text())
    costs = [round(moment.before - moment.after, 3) for moment in found.moments]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    for moment in (*found.moments, *found.rare_moments):
        lays = [Lay(play.word, play.before) for play in moment.better]
        after(moment.game, Theft(tuple(lays)) if moment.kind == "missed" else lays[0])
    advised = [
        p for m in found.moments for p in m.better if p.word not in [lay.word for lay in m.played]
    ]
    assert all(play.rarity != "rare" for play in advised)
    assert found.chances[-1][1] == {0: 1, 1: 0, None: 0.5}[record.state.winner]
    assert all(0 <= chance <= 1 for _turn, chance in found.chances)
    known, reused = (turns_of(corpus, record, "known", wider) for wider in ((), found.turns))
    assert [(t.outcome, t.missed) for t in known] == [(t.outcome, t.missed) for t in reused]


def test_a_jarnac_is_told_and_its_word_withheld(compiled):
    word, text = "ZOB", position("", "BOZ", turn="2 turn jarnac", head="jarnacs tell")
    told = follow(compiled, text)
    assert told.jarnac["jarnac"]
    assert "take" not in [action.id for action in told.actions]
    with pytest.raises(InputError, match="withheld"):
        told.send("take")
    found = review(compiled, text + "2 draw AEKWXJ")
    assert found.turns[0].outcome == "missed"
    for answer in (told, told.send("???"), told.send("advise"), found):
        assert word not in json.dumps(answer.as_json())
    assert told.send(word).game.mover.board == (word,)


def test_family_withholds_adult_words(compiled):
    adult, text = "PORNOS", position("PORNO", "S", turn="2 turn jarnac")
    assert adult in follow(compiled, text, "???").messages[0]
    assert "withheld" in follow(compiled, "family yes" + text, "???").messages[0]
    assert adult not in json.dumps(review(compiled, text + "2 draw AEKWZJ", family=True).as_json())


def test_a_refusal_suggests_no_adult_word_to_a_family(compiled):
    plain, family = (follow(compiled, head, "check pornoo") for head in ("", "family yes"))
    assert "PORNOS" in plain.messages[0]
    assert "PORNOS" not in family.messages[0]


def test_on_screen(lettrier, tmp_path):
    (tmp_path / "game.txt").write_text(THRICE + "2 draw Z", "utf-8")
    out = lettrier("jarnac", "review", tmp_path / "game.txt").out
    assert out.startswith("Turn 2, Player 2: chance of winning")
    assert "C H A T · · · · · 16\n  [ S W ]" in out
    assert "turn by turn" in out
    assert out.count("! Player 2 missed") == 1
