"""Jarnac by thumb: at the table, against Lettrier, and training."""

import re

import pytest

from solver.i18n import _, language
from tests.jarnac.support import SEVEN
from tests.web.listener import Listener
from tests.web.player import expect
from tests.web.test_page_jarnac_table import is_all_in_sight

pytestmark = pytest.mark.slow

IMPATIENT = "setInterval(() => dispatchEvent(new Event('pointerdown')), 50)"
"""A finger that skips every pause in the computer's turns."""


@pytest.fixture
def table(player):
    """Léa has CARIES, and S and T to play with."""
    player.start("jarnac", Who_starts="Léa", The_other_side="Paul")
    player.type("caries caries s", "reserve 1 st")
    return player


def lines(player, side):
    return player.view("jarnac")["sides"][side - 1]["board"]


def test_an_extension_and_its_draw_take_four_taps(table):
    table.taps = 0
    table.tap("CARIES", within="main .board")
    table.spell("S")
    table.tap("CASIERS", within="#dock")
    table.spell("E")
    assert (table.taps, lines(table, 1)) == (4, ["CASIERS"])
    expect(table.word("ET")).to_be_visible()


def test_a_double_tap_is_one_move(table):
    def double_tap(name):
        table.page.wait_for_timeout(500)
        box = table.control(name).bounding_box()
        for _tap in range(2):
            table.page.touchscreen.tap(box["x"] + 30, box["y"] + 20)
            table.page.wait_for_timeout(150)  # a quick answer is there before the second
        table.wait()

    played = table.moves("jarnac")
    double_tap("I pass")
    assert (table.moves("jarnac"), table.word("ST").count()) == (played + 1, 1)
    expect(table.page.locator("#dock .tile.slot")).to_have_count(6)
    double_tap("Is there a Jarnac?")
    assert table.view("jarnac")["jarnac"]["told"] == "whether"


def test_words_that_come_under_a_finger_lose_no_tap(table):
    table.type("reserve 1 aimst")
    table.spell("MA")
    key = table.page.locator('#dock [data-key="T"]:visible')
    # Taken in the same instant as the third letter, so before its words can have come.
    pressed = table.page.evaluate_handle(
        """() => {
            document.querySelector('#dock [data-key="I"]').click();
            return document.querySelector('#dock [data-key="T"]');
        }"""
    )
    place = key.bounding_box()
    table.control("AMI", "#dock").wait_for()
    assert pressed.evaluate("key => key.isConnected")
    assert key.bounding_box() == place


@pytest.mark.parametrize("word", ["TOUR", "FIN", "PASSE"])
def test_a_command_that_is_laid_is_a_word(table, word):
    table.type(f"reserve 1 {word}")
    table.spell(word)
    table.tap("Done")
    assert lines(table, 1) == ["CARIES", word]


def test_hints_lead_to_the_jarnac_which_survives_a_reload(table):
    table.tap("I pass", "Is there a Jarnac?", "Where is it?")
    expect(table.page.locator(".line.lit")).to_have_count(1)
    table.reload()
    table.tap("Which is it?", "Take the Jarnac")
    assert (lines(table, 1), [len(word) for word in lines(table, 2)]) == ([], [8])
    table.tap("Undo")
    assert lines(table, 1) == ["CARIES"]
    table.reload()
    table.tap("Redo")
    assert lines(table, 1) == []


def test_a_jarnac_by_hand_then_an_exchange(table):
    table.tap("I pass")
    table.tap("CARIES", within="main .board")
    table.spell("S")
    table.tap("Reorder")
    table.spell("CASIERS")
    table.tap("Done")
    table.spell("KWXAEO")
    table.tap("I pass")
    table.spell("Z")
    table.tap("I pass", "Exchange")
    table.spell("KWXLMN")
    assert table.view("jarnac")["sides"][1] == {
        "name": "Paul",
        "board": ["CASIERS"],
        "reserve": "AELMNO",
        "score": 49,
    }


def test_a_word_that_we_lack_is_the_tables_to_allow(table):
    table.tap("CARIES", within="main .board")
    table.spell("T")
    table.tap("Done")
    table.sees("CARIEST is refused", "#dock")
    table.tap("The table allows CARIEST")
    assert lines(table, 1) == ["CARIEST"]


def test_the_table_can_overrule_a_challenge(player):
    player.start("jarnac", "Competition")
    player.spell("ZUTAEI")
    player.spell("ZUT")
    assert not player.page.locator(".chips").count()  # the dictionary is shut
    player.tap("Done", "Challenge")
    player.sees("ZUT is refused", "#dock")
    player.tap("The table accepts it")
    assert (lines(player, 1), player.view("jarnac")["owed"]) == (["ZUT"], 2)


def test_corrections_and_the_bag(table):
    table.menu("Set the table")
    table.tap("Add a word: Paul")
    table.spell("KIWI")
    table.tap("That is all", "That is the table")
    table.menu("Correct an earlier move")
    table.tap(re.compile("lays CARIES"))
    table.spell("ACIERS")
    table.tap("Done")
    assert (lines(table, 1), lines(table, 2)) == (["ACIERS"], ["KIWI"])
    table.tap(re.compile("In the bag"))
    expect(table.page.locator(".bag .none")).to_have_text(["K0", "W0"])


def test_a_new_game_inherits_nothing(player):
    player.visit("jarnac/new")
    player.switch("Own letters")
    player.fill("The other side", "Paul")
    player.tap("Start the game")
    player.sees("Own letters", "main .under")
    player.menu("New game")
    player.tap("Against Lettrier", "2")
    expect(player.page.get_by_role("checkbox", name="Own letters")).not_to_be_checked()
    player.tap("Start the game")
    player.sees("Level 2", "main")
    view = player.view("jarnac")
    assert (view["sides"][1]["name"], view["variants"]) == ("Lettrier", [])


def test_training(player):
    player.visit("train")
    player.tap("Show me")
    player.reload()
    player.tap("Next position")
    player.tap("There is none")
    assert player.view("train")["progress"]["answered"] == 2
    player.sees(player.view("train")["result"]["text"])


def test_the_end_of_a_followed_game(table):
    table.type(f"board 1 {SEVEN}", "reserve 1 pub")
    table.spell("PUB")
    table.tap("Done")
    table.spell("E")
    table.tap("I pass")
    table.reload()
    table.tap("No Jarnac: end the game")
    table.sees("Léa wins", "#dock")


def test_sides_named_by_numbers_are_corrected_by_their_place(player):
    player.start("jarnac", Who_starts="2", The_other_side="1")
    player.menu("Set the table")
    for name, word in [("1", "KIWI"), ("2", "RAT")]:
        player.tap(f"Add a word: {name}")
        player.spell(word)
        player.tap("That is all")
    player.tap("That is the table")
    assert (lines(player, 1), lines(player, 2)) == (["RAT"], ["KIWI"])


def test_any_text_is_a_name(player):
    player.start("jarnac", Who_starts="Anne, n#1", The_other_side='"J.P."')
    player.reload()
    expect(player.page.locator(".board h2 span")).to_have_text(["Anne, n#1", '"J.P."'])
    assert not player.can("Undo")


def test_undo_takes_back_an_entry_then_a_correction_then_a_move(player):
    player.start("jarnac", Who_starts="Léa")
    player.type("aceert are s")
    record = player.view("jarnac")["record"]
    player.menu("Correct an earlier move")
    player.tap(re.compile("draws S$"))
    player.spell("N")
    player.tap("Done")
    player.spell("CE")
    player.tap("Undo")
    player.sees("no move was undone", "#dock")
    expect(player.word("CENT")).to_be_visible()
    player.tap("Undo")
    player.sees("Correction undone. Corrected: turn 1, Léa draws N.", "#dock")
    assert player.view("jarnac")["record"] == record
    player.tap("Undo")
    player.sees("1 move undone: Léa draws S.", "#dock")


def speak_french(player):
    player.visit("settings")
    player.tap("Français")


def lay_advice(player, say):
    """One tap: the coach's next step, else a new plan, else the pass."""
    step = player.page.locator('#dock [data-id="step"]')
    if step.count():
        player.touch(step)
    else:
        player.tap(say("I pass" if player.view("jarnac")["plan"] else "Advice"), within="#dock")


def test_a_whole_game_against_lettrier(player):
    def say(message):
        with language("fr"):
            return " ".join(_(message).split())  # a control is called with plain spaces

    player.page.add_init_script(IMPATIENT)
    speak_french(player)
    player.page.set_viewport_size({"width": 390, "height": 844})
    player.visit("jarnac/new")
    player.tap(say("Against Lettrier"), "10")
    player.fill(say("Your name"), "Léa")
    player.switch(say("Whole exchange"))
    player.tap(say("Start the game"))
    player.control("Menu").wait_for()
    while (view := player.view("jarnac"))["expects"] != "over":
        assert is_all_in_sight(player)
        if view["expects"] == "play":
            lay_advice(player, say)
        else:
            player.tap(say("Draw" if view["owed"] else "No Jarnac: end the game"))
        if view["moves"] % 7 == 0:
            player.reload()
    expect(player.page.locator(".chart polyline")).to_have_count(2)
    player.tap(say("An even game: level {level}").format(level=view["even_level"]))
    chosen = player.page.locator(".fives [aria-pressed=true]")
    expect(chosen).to_have_text(str(view["even_level"]))
    player.tap(say("Start the game"))
    player.control("Menu").wait_for()
    again = player.view("jarnac")
    assert (again["names"], again["variants"]) == (["Léa", ""], ["whole-exchange"])


def test_a_whole_game_by_ear(player):
    """The coach is followed for a few words, and then the computer is left to fill its board."""
    player = Listener(player)
    player.page.add_init_script(IMPATIENT)
    player.visit("jarnac/new")
    player.tap("Against Lettrier", "10")
    player.fill("Your name", "Léa")
    player.tap("Start the game")
    player.control("Menu").wait_for()
    step, steps_laid, has_asked = re.compile("^Lay "), 0, False
    while not player.can("Training"):
        if player.can(step) and steps_laid < 3:
            word = re.findall(r", ([a-z]{3,})\.", player.heard)[-1]
            player.tap(step)
            steps_laid += 1
            assert player.heard.count(f"Léa lays {word}") == 1
        elif player.can("I pass") and steps_laid < 3 and not has_asked:
            player.tap("Advice")
            has_asked = True
        elif player.can("I pass"):
            player.tap("I pass")
            has_asked = False
            assert player.heard.count("Léa passes.") == 1
            assert player.heard.count("Lettrier lays") <= 1
        else:
            player.tap(re.compile("^(Draw|No Jarnac: end the game)$"))
    assert player.heard.count(" wins, ") == 1
    player.tap("Read the table")
    assert re.match(r"Léa, \d+ points\. .* Lettrier, \d+ points\. Words: [a-z]+, ", player.heard)
    player.heard_nothing_amiss()
