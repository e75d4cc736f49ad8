"""The computer's turn a word at a time, the coach's steps, and what the clock sends."""

from pathlib import Path

import pytest

from solver.audience import audience
from solver.jarnac import follow
from tests.jarnac.referee.test_facts import on_page
from tests.jarnac.support import SEVEN, position

LONG_TURN = (Path(__file__).parents[1] / "long-turn.txt").read_text()
ROBBED = position("CARIES SORBETS", "SN", "RAT", "AEILO", head="computer 2 10\nseed 7")


def views_after(lexicon, record, line):
    """As the page asks for them: nothing but the record goes from one to the next."""
    views = [on_page(lexicon, record, line)]
    while views[-1]["goes_on"]:
        views.append(on_page(lexicon, views[-1]["record"]))
    return views


def kinds(view):
    return [event["about"]["kind"] for event in view["happened"]]


@pytest.mark.parametrize(
    "record",
    [LONG_TURN, ROBBED, ROBBED.replace("2 10", "2 9"), "jarnacs tell\n" + ROBBED],
    ids=["long", "jarnac", "level 9", "tell"],
)
def test_the_page_gets_the_same_turn_a_word_at_a_time(compiled, record):
    whole = follow(compiled, record, ".!" if record is LONG_TURN else ".")
    passed, *steps = views_after(compiled, record, ".!" if record is LONG_TURN else ".")
    assert (kinds(passed), passed["answer"], passed["computer_turn"]) == (["pass"], None, None)
    assert all(kinds(view) and kinds(view).count("lay") <= 1 for view in steps)
    assert steps[-1]["record"] == whole.record
    assert whole.game.turn == 0


def test_a_terminal_has_a_short_line_for_each_word(compiled):
    messages = follow(compiled, LONG_TURN, ".!").messages
    assert messages[:3] == (
        "Player 1 passes.",
        "Lettrier draws L.",
        "Lettrier lays DOS → DOLS, draws T.",
    )
    assert max(map(len, messages)) < 60


def test_the_changed_lines_stay_lit_and_the_news_goes_with_the_players_move(compiled):
    view = views_after(compiled, LONG_TURN, ".!")[-1]
    before, turn = follow(compiled, LONG_TURN).game.other, view["computer_turn"]
    after = view["sides"][1]
    old_lines = [*before.board, *[""] * before.free_lines]
    gains = {change["line"]: change["added"] for change in turn["changed"]}
    for line, word in enumerate(after["board"], 1):
        assert sorted(old_lines[line - 1] + gains.get(line, "")) == sorted(word)
    assert (
        turn["summary"] == f"Lettrier lays 18 words: {after['score'] - before.score} points more."
    )
    assert turn["is_news"]
    assert on_page(compiled, view["record"], "/draw")["computer_turn"] == {**turn, "is_news": False}
    undone = on_page(compiled, view["record"], "/undo")
    assert undone["retraced"].endswith(turn["summary"])


def test_a_jarnac_is_told_apart(compiled):
    turn = views_after(compiled, ROBBED, ".")[-1]["computer_turn"]
    assert [(word["before"], word["word"]) for word in turn["stolen"]] == [
        ("CARIES", "CASIERS"),
        ("SORBETS", "BROSSENT"),
    ]


def test_a_typed_line_goes_on_past_the_computers_turn(compiled):
    with audience(is_page=True):
        typed = follow(compiled, ROBBED, ". /draw")
    assert typed.record == follow(compiled, ROBBED, ". /draw").record


@pytest.mark.parametrize("reserve", ["ACEERT", "AEILNRS", "EIMOPRT", "ADEGNOU"])
def test_the_steps_of_a_plan_are_known_words_that_can_be_laid_in_turn(compiled, reserve):
    view = on_page(compiled, position("RAT", reserve, head="computer 2 1"), "/advise")
    plan = view["plan"]
    assert plan["steps"]
    for step, board in zip(plan["steps"], plan["boards"][1:], strict=True):
        assert step["play"]["rarity"] != "rare"
        view = on_page(compiled, view["record"], f"+ {step['typed']}")
        assert view["sides"][0]["board"] == board


def test_rare_words_are_advised_when_asked_for(compiled):
    record = position("CROUTE", "Z")
    plan = on_page(compiled, record, "/advise")["plan"]
    assert (plan["steps"], "CROUTEZ" in plan["cautions"][0]) == ([], True)
    for line in (plan["with_rare_words"], "conseil tous"):
        assert [play.word for play in follow(compiled, record, line).advice.plan] == ["CROUTEZ"]


def test_the_command_spares_a_player_rare_words_but_not_a_program(lettrier):
    advise = "jarnac", "advise", "CROUTE", "--reserve", "Z"
    assert lettrier(*advise).status == 1
    assert "1.  line 1  CROUTE + Z" in lettrier(*advise, "--vocabulary", "all").out
    assert lettrier(*advise, "--json").json["plan"][0]["word"] == "CROUTEZ"


def test_no_tap_lays_an_eighth_line_that_loses(compiled):
    view = on_page(compiled, position(SEVEN, "PUB", "CERTAINES MAISON RAT"), "/advise")
    assert (len(view["advice"]["plan"]), view["plan"]["steps"]) == (1, [])
    assert "passing loses the game" in view["plan"]["cautions"][0]


@pytest.mark.parametrize(("reserve", "line"), [("E", 2), ("BUS", None)])
def test_a_gentle_warning_says_where(compiled, reserve, line):
    board = "JAZZ RAT" if line else "JAZZ"
    view = on_page(compiled, position(board, reserve, head="computer 2 1\ngentle yes"), ".")
    assert (view["question_about"]["kind"], view["question_about"]["line"]) == ("pass_anyway", line)


@pytest.mark.parametrize(
    ("head", "turn", "kind"),
    [("", "play", "pass"), ("gentle yes", "play", "pass"), ("", "jarnac", "draw")],
)
def test_running_out_of_time_asks_no_question(compiled, head, turn, kind):
    record = position("RAT", "E", "COQ", "S", f"1 turn {turn}", f"computer 2 1\n{head}")
    assert kinds(on_page(compiled, record, on_page(compiled, record)["out_of_time"])) == [kind]
