"""What the page is told, and what undo takes back at a prompt."""

import pytest

from solver import InputError, letterjam
from solver.audience import audience
from solver.session.trail import Trail

LINES = ("artes", "paul t?rt*; n; > zoé>o", "end", "paul=mirage")


def views(lexicon):
    game = letterjam.follow(lexicon, players="Léa,Paul,Zoé")
    with audience(is_page=True):
        found = [game.as_json()]
        for line in LINES:
            game = game.send(line)
            found.append(game.as_json())
    return found


def test_what_happened_comes_as_values(compiled):
    _new, _shown, clued, _ended, spelled = views(compiled)
    facts = [event["about"] for event in clued["happened"]]
    assert [(fact["kind"], fact["player"], fact["word"]) for fact in facts] == [
        ("clue", "P2", "T?RT*"),
        ("next", "P1", None),
        ("next", "P3", None),
        ("letters", None, None),
    ]
    assert clued["lying"] == ["", "", "", "", "*"]
    listed = [found["word"] for found in spelled["final_words"]]
    assert (clued["words"], spelled["words"]) == ([], sorted(["MIRAGE", *listed]))


def test_the_page_is_told_of_no_command_and_each_action_has_its_own_fact(compiled):
    for view in views(compiled):
        assert "“" not in view["prompt"]
        facts = [str(action["about"]) for action in view["actions"]]
        assert len(set(facts)) == len(facts)


def test_undo_at_a_prompt_says_what_it_takes_back_and_keeps_the_players(compiled):
    trail, game = Trail(), letterjam.follow(compiled)
    for line in ("Léa,Paul", "players Léa,Paul,Zoé", "aetes", "paul=o", "paul ?e"):
        game = trail.send(game, line)
    for said in (
        "Question dropped",
        "Correction undone: Paul = O.",
        "1 move undone",
        "Correction undone. Players: Léa, Paul and Zoé.",
    ):
        game = trail.send(game, "/undo")
        assert game.messages[0].startswith(said)
    with pytest.raises(InputError, match="nothing to undo"):
        trail.send(game, "/undo")
    assert "players Léa, Paul\n" in game.record
