"""The review's moments and chart, and the words that Jarnac's referee never volunteers."""

import json
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from benchmarks.jarnac_games import level
from solver import InputError
from solver.audience import audience
from solver.jarnac import Game, Lay, follow, review, train
from solver.jarnac.notation.record import NOTATION
from solver.jarnac.rules.bag import Bag
from solver.jarnac.rules.moves import Theft
from solver.jarnac.rules.turns import after
from solver.jarnac.search.hindsight import staircase
from solver.jarnac.search.passes import turns_of
from solver.lexicon import flags
from solver.terminal.jarnac.review import review_lines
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


@pytest.mark.parametrize(
    ("gentle", "ending"),
    [("no", "Lettrier did not see it."), ("yes", "Lettrier does not steal in a gentle game.")],
)
def test_a_risk_says_why_the_computer_left_it(compiled, gentle, ending):
    head = f"computer 2 1\ngentle {gentle}\n"
    [risk] = review(compiled, head + LEFT_OPEN + "2 draw Z").risks
    assert risk.sentence().endswith(ending)


def test_a_jarnac_on_another_line_is_another(compiled):
    text = position("CHAT GAZ", "S") + "1 pass\n2 draw AKWXZQ\n2 pass\n1 draw J\n"
    text += "1 lay CHATS from CHAT\n1 draw E\n1 pass\n2 draw V"
    assert review(compiled, text).summary(1)["jarnacs_left_open"] == 2


def test_against_the_computer_the_moments_are_the_players(compiled):
    text = LEFT_OPEN + "2 draw Z"
    spared, overlooking = (review(compiled, f"computer {n} 1" + text) for n in (2, 1))
    assert (spared.moments, overlooking.risks) == ((), ())
    [risk], [miss] = spared.risks, overlooking.moments
    assert (risk.kind, risk.game.turn, risk.points) == ("left_open", 0, 0)
    assert (miss.kind, miss.game.turn, miss.points) == ("missed", 1, 41)


def test_the_review_tells_what_happened(compiled):
    """Léa crushes level 1, which overlooks all that she leaves open."""
    found = review(compiled, (Path(__file__).parent / "lopsided.txt").read_text("utf-8"))
    totals = found.summary(2)
    assert (totals["jarnacs_taken"], totals["jarnacs_missed"]) == (3, 6)
    assert [point.turn for point in found.scores if point.jarnac_by == 2] == [18, 22, 30]
    assert found.scores[18].scores == (52, 210)
    assert [(m.kind, m.points) for m in found.moments] == [
        ("missed", 41),
        ("missed", 15),
        ("shortcut", 0),
    ]
    assert (found.good_moment.played, found.good_moment.points) == ((Lay("FUNEBRE", "ENFER"),), 74)
    spared = [risk for risk in found.risks if risk.kind == "left_open"]
    assert [risk.game.number for risk in spared[:3]] == [22, 30, 18]
    made_up = next(risk for risk in found.risks if risk.better[0].word == "BRIDENT")
    assert made_up.sentence().endswith("Later, Léa stole RENDIT → RENDAIT from there.")


def against_level(corpus, number, seed):
    """Side 1 is a person, who plays as level 3 does."""
    record = NOTATION.read(f"computer 2 {number}\nseed {seed}")
    bag, players = Bag(seed), (level(3), level(number))
    while record.state.expects != "over":
        game = record.state
        move = bag.dealt(game, players[game.turn](corpus, game))
        record = record.plus(move)
        bag.follow(move, record.state)
    return record


@pytest.mark.parametrize(("number", "seed"), [(1, 1), (4, 2), (7, 3)])
def test_every_figure_agrees_with_the_chart_and_the_record(compiled, corpus, number, seed):
    record = against_level(corpus, number, seed)
    found = review(compiled, record.text()).as_json()
    steps = list(record.steps())
    chart = {point["turn"]: point for point in found["scores"]}
    for turn, point in chart.items():
        ends = [game for before, _move, game in steps if before.number <= turn]
        assert point["scores"] == [side.score for side in (ends or [Game()])[-1].sides]
    thefts = [(before, move, game) for before, move, game in steps if isinstance(move, Theft)]
    marked = {turn: point["jarnac_by"] for turn, point in chart.items() if point["jarnac_by"]}
    assert marked == {before.number: before.turn + 1 for before, _move, _game in thefts}
    for side, totals in enumerate(found["summary"], 1):
        assert totals["score"] == chart[max(chart)]["scores"][side - 1]
        assert totals["jarnacs_taken"] == list(marked.values()).count(side)

    def lead(game):
        return game.sides[0].score - game.sides[1].score

    def stolen_in(turn):
        return sum(abs(lead(b) - lead(a)) for b, _move, a in thefts if b.number == turn)

    chances = {point["turn"]: point["chance"] for point in found["chances"]}
    cards = [*found["moments"], *found["risks"], found["good_moment"]]
    assert len(cards) > 2
    for card in cards:
        turn, kind = card["turn"], card["kind"]
        if kind in ("shortcut", "laid"):
            continue
        passed = turn if kind == "left_open" else turn - 1
        assert [side["score"] for side in card["sides"]] == chart[passed]["scores"]
        if kind == "missed":
            swing = sum(Lay(play["word"], play["from"]).swing for play in card["better"])
            assert 0 <= card["points"] <= swing - stolen_in(turn)
        else:
            assert card["points"] == stolen_in(passed + 1)
        if kind != "taken" and passed < max(chances):
            assert card["chance_after"] == pytest.approx(chances[passed], abs=0.0011)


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


def test_nor_of_a_jarnac_that_was_missed_and_is_still_there(compiled):
    later = "1 pass\n2 draw X\n2 pass\n1 draw J"
    open_, safe = (position("CHAT", reserve, "COQ", "K") + later for reserve in ("SW", "WZ"))
    assert review(compiled, open_).summary(2)["jarnacs_missed"] == 1
    told, nothing = (follow(compiled, text, "review").review for text in (open_, safe))
    assert review_lines(told) == review_lines(nothing)
    assert told.as_json()["turns"] == nothing.as_json()["turns"]
    closed = follow(compiled, open_ + "\n1 lay CHATS from CHAT\n1 draw Z", "review").review
    assert [moment.better[0].word for moment in closed.moments] == ["CHATS"]


def test_the_page_tells_my_moments_in_the_first_person(compiled):
    text = LEFT_OPEN + "2 steal CHATS from CHAT\n2 draw Z"
    with audience(is_page=True):
        [moment] = review(compiled, text).as_json()["moments"]
    assert moment["text"].startswith("I passed, and could have laid CHAT → CHATS. Opponent stole")


def test_a_moment_can_be_tried_again(compiled):
    [moment] = review(compiled, LEFT_OPEN + "2 draw Z").moments
    asked = train(compiled, line=f"position {moment.position}")
    assert asked.as_json()["position"] == {"board": ["CHAT"], "reserve": moment.reserve}
    assert asked.send("chats").result.right
    with pytest.raises(InputError, match="a board, then \\+"):
        asked.send("position CHAT")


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
    costs = [moment.points for moment in found.moments]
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
    closed = THRICE + "2 draw Z\n2 pass\n1 draw E\n1 lay CHATS from CHAT"
    (tmp_path / "game.txt").write_text(closed, "utf-8")
    out = lettrier("jarnac", "review", tmp_path / "game.txt").out
    assert out.split()[:4] == ["Player", "1", "Player", "2"]
    assert "Turn 2: 41 points lost\n  1  C H A T · · · · · 16\n  [ S W ]" in out
    assert 'lettrier jarnac train --position "CHAT + SW"' in out
    assert "turn by turn" in out
    assert out.count("Player 2 missed") == 1
    assert "%" not in out


def test_the_screen_keeps_an_open_jarnac_to_itself(lettrier, tmp_path):
    (tmp_path / "game.txt").write_text(THRICE, "utf-8")
    assert "CHATS" not in lettrier("jarnac", "review", tmp_path / "game.txt").out
    found = lettrier("jarnac", "review", tmp_path / "game.txt", "--json").json
    assert found["turns"][-1]["outcome"] == "open"
