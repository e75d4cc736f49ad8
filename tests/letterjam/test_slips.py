"""What a followed game remembers of earlier clues, and the slips that it notices."""

import pytest

from solver import InputError, letterjam
from solver.audience import audience
from solver.letterjam.rules.heard import views_of

SIX = "players Léa, Paul, Zoé, Max, Inès, Tom\n"


def played(lexicon, record, *lines):
    game = letterjam.follow(lexicon, record)
    for line in lines:
        game = game.send(line)
    return game


def shifts(game):
    return {action.line: action.label for action in game.actions if action.about.kind == "shift"}


@pytest.fixture
def conflicting(compiled):
    return played(compiled, SIX + "set-table clues 1 TAS?E ?ORT\nairee", "tom ?air")


def test_clues_that_conflict_are_no_reason_to_move_on(conflicting):
    card = conflicting.cards[0]
    assert not card["safe"]
    assert card["verdict"] == (
        "No letter fits both TAS?E, ?ORT and ?AIR. "
        "If you moved on without noting it, type “/shift”."
    )
    assert shifts(conflicting) == {
        "/shift 1": "Put ?AIR on my next card",
        "/shift 2": "Put ?ORT and ?AIR on my next card",
    }


def test_the_last_clues_go_to_my_next_card(conflicting):
    mended = conflicting.send("/décale 2")
    assert [card["clues"] for card in mended.cards[:2]] == [["TAS?E"], ["?ORT", "?AIR"]]
    assert (mended.cards[1]["current"], shifts(mended)) == (True, {})
    assert mended.send(">").cards[2]["current"]
    with pytest.raises(InputError, match="has 3"):
        conflicting.send("/shift 4")


def test_a_later_clue_that_my_set_letter_does_not_fit(compiled):
    game = played(compiled, SIX + "airee", "1=S", "tom ?air")
    assert game.cards[0]["verdict"].startswith("No word fits ?AIR with S")
    assert [card["letter"] for card in game.send("/shift").cards[:2]] == ["S", None]
    assert game.send("1=P").cards[0]["verdict"] is None


def test_correcting_a_stand_corrects_the_clues_that_used_its_card(compiled):
    game = played(compiled, SIX + "oiree", "tom ?oir; >", "tom ?or; max>t")
    corrected = game.send("paul=a")
    assert [card["clues"] for card in corrected.cards[:2]] == [["?AIR"], ["?AR"]]
    assert corrected.as_json()["last_clue"]["word"] == "?AR"
    assert corrected.messages == ("Paul = A. So ?OIR was ?AIR. So ?OR was ?AR.",)
    assert game.send("max=s").state.mine == game.state.mine


def test_each_player_has_heard_the_clues_about_his_present_card(compiled):
    game = played(compiled, SIX + "airee", "me mari", "tom ?air; zoé>o")
    assert views_of(game.state, "P2", {0: "P"}) == ("*?RI", "P?IR")
    assert views_of(game.state, "P2", {}) == ("*?RI",)
    assert views_of(game.state, "P3", {0: "P"}) == ()


def test_a_player_knows_his_letter_until_he_takes_another_card(compiled):
    game = played(compiled, SIX + "airee", "/sait paul zoé")
    assert game.record.endswith("/knows P2; /knows P3\n")
    assert game.advice
    assert game.send("/unsure paul").state.informed == {"P3"}
    assert game.send("tom ?air; zoé>o").state.informed == {"P2"}
    with pytest.raises(InputError, match="not another player"):
        game.send("/knows léa")


TWO = "players Léa, Paul\nartes\n"


def test_the_last_token_is_announced_and_no_card_is_asked_for(compiled):
    game = played(compiled, TWO, "set-table red 0; red Paul 0; green 1", "paul ?ere; paul>")
    assert "That was the last clue token" in game.messages[0]
    assert game.as_json()["awaited"] == []
    assert "letters" not in [action.id for action in game.actions]
    assert game.send("end").state.has_ended


def test_i_am_told_when_i_alone_have_no_token(compiled):
    game = played(compiled, TWO, "set-table red 0; green 0")
    assert game.prompt.startswith("You have no token left to take.")
    assert "advice" not in game.prompt


@pytest.mark.parametrize(
    ("bonus", "line", "doubt"),
    [
        ("G", "paul=anticonstitutionnel", "cannot spell ANTICONSTITUTIONNEL"),
        ("G", "léa=montagne", "cannot spell MONTAGNE"),
        ("G", "paul=jardins", "cannot spell JARDINS"),
        ("B", "paul=bureau; léa=maison", None),
        ("G", "paul=garages; léa=maison", "need more shared cards"),
    ],
)
def test_a_final_word_that_the_cards_cannot_spell_is_queried(compiled, bonus, line, doubt):
    warnings = played(compiled, f"{TWO}/bonus {bonus}\nend", line).messages[1:]
    assert [doubt in warning for warning in warnings] == ([True] if doubt else [])


def test_final_words_leave_ever_more_shared_cards_to_the_team(compiled):
    game = played(compiled, TWO + "/bonus GS\n1=M 2=A 3=R 4=I 5=E\nend")
    with audience(is_page=True):
        leaves = game.as_json()["leaves"]
        marked = game.send("taken G").as_json()["stands"]
    assert [len(cards) for cards in leaves[-4:]] == [0, 1, 2, 3]
    assert [stand["letter"] for stand in marked if stand["is_taken"]] == ["G"]


def test_a_final_word_that_is_laid_in_two_ways_keeps_both(compiled):
    """With the joker it is surer, and without it the team keeps the joker."""
    game = played(compiled, TWO + "1=R 2=A 3=N 4=G\nend")
    words = game.final_words.by_average
    with audience(is_page=True):
        to_lay = game.as_json()["to_lay"]
    assert len({found.word for found in words}) < len(words)
    assert ["*" in marks for marks in to_lay] == [bool(found.joker) for found in words]


def test_the_score_gives_the_share_of_the_green_tokens(jam):
    assert "add 2 to each right word: 4 of the points" in jam("score TABLE AIMER 3 --green 2").out
