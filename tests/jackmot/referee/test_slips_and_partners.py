"""A card taken back, a fruit taken off, another player's dot, and games of four."""

import pytest

from solver.audience import audience
from solver.jackmot.notation.record import NOTATION


def markers(game):
    return [(row.owner, row.marker) for row in game.table.suites]


def hand(game):
    return " ".join(map(str, game.state.hand))


@pytest.mark.parametrize("line", ["remove", "remove 1,4", "fix 1,4 -"])
def test_the_turn_comes_back_with_the_last_card(played, line):
    game = played("/lay U 1,4 !", line, "table 1,4", table="T A B", turn="black")
    assert markers(game) == [("black", "suite")]


def test_my_cards_come_back_to_my_hand_one_by_one(played):
    game = played("mais + A", "maison", "maisons + B", first="MA", hand="IS S E R")
    turns = []
    for _card in range(3):
        game = game.send("remove")
        turns.append((game.state.turn, hand(game)))
    assert turns == [("white", "S E R A"), ("black", "S E R A"), ("white", "IS S E R")]


def test_a_corrected_hand_and_a_later_pass_are_not_taken_back(played):
    game = played("mais + A", first="MA", hand="IS S E R")
    assert hand(game.send("hand W X Y Z").send("remove")) == "W X Y Z"
    assert hand(game.send("pass").send("remove")) == "S E R A"


def test_in_version_1_a_card_that_is_taken_off_gives_no_turn_back():
    lines = "table T A B\nturn black\nblack lay A 1,4 !\nfix 1,4 -\nwhite lay LE 1,4\n"
    record = NOTATION.read(f"# lettrier jackmot game 1\n{lines}")
    assert record.state.table.score[:2] == (1, 0)
    assert record.text().startswith("# lettrier jackmot game 2\n")
    assert NOTATION.read(record.text()).state == record.state


@pytest.mark.parametrize("then", ["", "owner white maisons"])
def test_a_jackmot_goes_with_its_fruit(played, then):
    game = played("maisons kiwi", then, "/fix IS: 1,2", table="MA:kiwi IS:kiwi ON:kiwi")
    assert (game.table.cells[1, 2].fruit, markers(game)) == (None, [("white", "suite")])


def test_we_name_no_word_for_another_players_dot(played):
    game = played(table="MA", turn="black")
    assert game.send("/lay I. 1,2").messages == ("Black makes MAI•.",)
    assert game.send("mail I. 1,2").messages == ("Black makes MAIL.",)


def test_his_word_is_asked_only_when_a_marker_depends_on_it(played):
    options = {"turn": "black", "crossing": "one"}
    asked = played("/lay . 2,4", table="- - - QU\nT A BL", **options)
    assert not asked.question  # TABLE and QUE: both are words
    asked = played("/lay . 2,4", table="- - - COQ\nT A BL", **options)
    assert "A marker depends on it" in asked.question
    answers = [asked.send(choice.line) for choice in asked.choices]
    assert [markers(answer) for answer in answers] == [[("black", "suite")], [(None, None)]]
    assert not played("/lay . 2,3", table="- - COQ\nTA BL", **options).question


def test_on_the_page_a_face_is_no_word_and_a_dot_no_full_stop(played):
    with audience(is_page=True):
        game = played("hand /EAU O./ON.", first="CH.")
        reply = game.as_json()
    assert reply["messages"] == ["Your hand: EAU, O•/ON•."]
    assert "EAU" not in reply["words"]


def test_my_partners_cards_do_not_come_from_my_hand(played):
    game = played("mai + S", "mais 1,3", first="MA", hand="I ON E R", players="4")
    assert (game.prompt, game.advice) == ("Which word does your partner make?", None)
    game = game.send("maison")
    assert hand(game) == "ON E R S"
    assert game.send("remove").state.is_partners_turn
    mine = game.send("pass")
    assert mine.advice.placements
    assert hand(mine.send("maisons")) == "ON E R"
    assert hand(mine.send("tour partenaire").send("maisons")) == "ON E R S"
    assert NOTATION.read(mine.send("turn partner").record).state.seat == "partner"
