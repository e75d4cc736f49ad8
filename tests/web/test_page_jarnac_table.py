"""A Jarnac game that the phone joins, mends or is asked about in its middle."""

import re

import pytest

from tests.jarnac.support import SEVEN
from tests.web.player import expect

pytestmark = pytest.mark.slow

STUCK = "set-table board 1 chanteur boite fume vin radio joli; reserve 1 akou; turn 2 jarnac"


def boards(player):
    return [side["board"] for side in player.view("jarnac")["sides"]]


def is_all_in_sight(player):
    table, both = (player.page.locator(name).bounding_box() for name in ("main", "main .boards"))
    return table["y"] <= both["y"] and both["y"] + both["height"] <= table["y"] + table["height"]


def test_a_table_is_copied_by_touch_and_is_one_move(player):
    player.visit("jarnac/new")
    player.tap("It has already begun")
    player.tap("Add a word: Me")
    player.taps = 0
    for word in ("CARIZS", "RAT"):
        player.spell(word)
        player.tap("Done")
    assert player.taps == len("CARIZS RAT ")
    player.sees("CARIZS is not in the dictionary", "main")
    player.tap("Reserve: Me")
    player.spell("S")
    player.tap(re.compile("CARIZS"))  # the reserve is kept, though it was not confirmed
    player.tap("Erase", "Erase")
    player.spell("ES")
    player.tap("Done", "Opponent")
    player.reload()
    player.tap("That is the table")
    view = player.view("jarnac")
    assert (boards(player), view["loot"], view["moves"]) == ([["CARIES", "RAT"], []], "S", 1)
    player.tap("Undo")
    assert boards(player) == [[], []]


def test_lettrier_plays_on_only_once_the_table_is_confirmed(player):
    player.visit("jarnac/new")
    player.tap("Against Lettrier", "10", "It has already begun")
    player.tap("Clear the table", "Reserve: Me")
    player.spell("BUS")
    player.tap("Done", "Lettrier")
    expect(player.word("BSU")).to_be_visible()
    player.tap("That is the table")
    player.sees("Jarnac! Lettrier: a swing of 9.", "main")
    player.sees("Reserve → BUS", "main")


def test_the_coup_in_known_words_comes_first(player):
    player.start("jarnac")
    player.type(STUCK)
    player.tap("Is there a Jarnac?", "Where is it?")
    expect(player.page.locator(".line.lit .word")).to_have_text(["BOITE", "VIN"])
    player.tap("Which is it?")
    expect(player.word("ABOUTIE", ".coup.known")).to_be_visible()
    expect(player.word("ACANTHURE", ".coup.expert").locator(".mark")).to_be_visible()
    player.tap("Take the Jarnac")
    assert boards(player)[1] == ["ABOUTIE", "OVNI"]


def test_one_word_of_a_jarnac_and_the_letters_given_are_corrected_alone(player):
    player.start("jarnac")
    player.type("set-table board 1 rat vin; reserve 1 eo; reserve 2 kwxz; turn 2 jarnac")
    player.type("!rate ovni kwx=aei")
    for wrong, right in [("steals RATE", "TARE"), ("gives back K, W, X", "KWZ")]:
        player.menu("Correct an earlier move")
        player.tap(re.compile(wrong))
        player.spell(right)
        player.tap("Done")
    thief = player.view("jarnac")["sides"][1]
    assert (thief["board"], thief["reserve"]) == (["TARE", "OVNI"], "AEIX")


def test_in_competition_a_word_just_laid_stays_closed(player):
    player.start("jarnac", "Competition")
    player.type("zutaei zut")
    expect(player.page.get_by_role("button", name="zut", exact=True)).to_be_disabled()


def test_the_names_and_what_is_told_change_from_the_menu(player):
    player.start("jarnac")
    player.menu("Name the sides")
    player.fill("The other side", "Léa, n#1")
    player.tap("Done")
    player.menu("What to tell of Jarnacs")
    player.tap("At once")
    expect(player.page.locator(".board h2 span")).to_have_text(["Me", "Léa, n#1"])
    assert player.view("jarnac")["jarnacs"] == "tell"


def test_seven_lines_stay_in_sight_above_the_keypad(player):
    player.page.set_viewport_size({"width": 390, "height": 844})
    player.start("jarnac")
    player.type(f"set-table board 1 {SEVEN}; reserve 1 bdn; board 2 rat; turn 2 jarnac")
    assert is_all_in_sight(player)
    player.menu("Set the table")
    player.tap("Reserve: Me")
    assert is_all_in_sight(player)
