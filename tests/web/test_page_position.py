"""“Is there a Jarnac?” by thumb, by the field and by a link; and the parts that it shares."""

import json
import re

import pytest

from tests.jarnac.support import SEVEN
from tests.web.listener import Listener
from tests.web.player import expect

pytestmark = pytest.mark.slow

FIELD = "Type, paste or dictate it all at once"
SIX = "CHANTEUR BOITE FUME VIN RADIO JOLI"


def words_of(player, card):
    words = player.page.locator(f".coup.{card} [data-word]")
    return [word.get_attribute("data-word") for word in words.all()]


def board(player):
    position = player.stored("position")
    return " ".join(position["board"]), position["reserve"]


def test_a_word_takes_one_tap_more_than_its_letters_and_none_is_dropped(player):
    player.visit("position")
    player.spell("CARIES")
    player.tap("Done")
    player.spell("SORBETS")
    player.tap("Reserve")
    player.spell("SN")
    player.tap("Is there a Jarnac?")
    assert player.taps == 7 + 8 + 3
    player.sees("There is a Jarnac.", "main")
    player.tap("Where is it?")
    expect(player.page.locator(".place.stolen")).to_have_count(2)
    player.lacks("BROSSENT")
    player.tap("Show the answer")
    player.sees("a swing of 198")
    player.tap("Take it")
    assert (*board(player), player.stored("position")["free_lines"]) == ("", "", 6)
    player.tap("Undo")
    assert board(player) == ("CARIES SORBETS", "SN")


def test_known_words_lead_and_the_position_stays_for_the_next_pass(player):
    player.visit("position")
    player.fill(FIELD, "Chanteur boîte fume vin radio joli plus a k o u.")
    player.tap("Show the answer")
    assert words_of(player, "known") == ["ABOUTIE", "OVNI"]
    assert words_of(player, "expert") == ["ACANTHURE", "OVNI"]
    player.sees("It takes 2 empty lines.", ".coup.known")
    player.sees("AVION", ".every-play")
    expect(player.page.locator(".coup .mark")).to_have_attribute("data-name", "probable")
    player.reload()
    player.taps = 0
    player.tap("Line 4 VIN", "Add O from the reserve", "OVNI", "Reserve A, K, U")
    player.spell("R")
    player.tap("Show the answer")
    assert player.taps == 6
    assert board(player) == (SIX.replace("VIN", "OVNI"), "AKUR")
    assert words_of(player, "known") == ["ABOUTIE", "FUMER"]
    player.tap("Clear the position")
    assert board(player) == ("", "")


def test_a_link_gives_the_empty_lines_and_a_bad_one_loses_nothing(player):
    player.visit("jarnac=CARIES,SORBETS+SN&free=1")
    player.sees("It takes 1 empty line.")
    player.tap(re.compile("^The thief's empty lines"), "2")
    assert words_of(player, "known") == ["CASIERS", "BROSSENT"]
    for link, cause in [("CAR1ES+S", "“1”"), ("RAT+S&free=9", "not 9"), ("RAT+S&free=x", "number")]:
        player.visit(f"jarnac={link}")
        player.sees(cause, "#refusal")
        assert board(player) == ("CARIES SORBETS", "SN")


def test_a_line_that_is_no_word_gets_a_warning_and_a_correction(player):
    player.visit("jarnac=CARIZS+S")
    player.sees("CARIZS is not in the dictionary", ".mistyped")
    player.tap("CARIES")
    assert words_of(player, "known") == ["CASIERS"]


def test_own_letters_asks_for_the_thiefs_reserve(player):
    player.visit("jarnac=SORBETS+K")
    player.tap("Rules and keypad")
    player.switch("Own letters")
    player.tap("Close")
    player.sees("Which letters are in the thief's reserve?", "#dock")
    player.spell("N")
    player.tap("Show the answer")
    assert words_of(player, "known") == ["BROSSENT"]


def test_seven_lines_are_in_sight_and_a_second_new_word_can_be_stolen(player):
    player.page.set_viewport_size({"width": 390, "height": 844})
    player.visit(f"jarnac={SEVEN.replace(' ', ',')}+PUB")
    player.tap("Take it", "Reserve")
    player.spell("FUT")
    for place in player.page.locator(".place").all():
        expect(place).to_be_in_viewport(ratio=1)
    player.tap("Show the answer")
    assert words_of(player, "known") == ["FUT"]


def test_in_french_a_word_is_withheld_and_the_answer_says_why(player):
    player.visit("settings")
    player.tap("Français")
    player.visit("jarnac=+BOZ")
    player.sees("Son mot n’est pas montré : il ne convient pas à une partie en famille.", "main")
    player.lacks("ZOB")
    assert not player.can("Le prendre")


def test_a_position_that_was_saved_as_a_game_still_opens(player):
    record = "variants own-letters\n2 turn jarnac\n1 board SORBETS\n2 board RAT\n2 reserve N\n"
    game = {"id": "1", "kind": "position", "route": "jarnac/follow", "at": 1, "record": record}
    player.visit()
    stored = [player.key("game.1"), json.dumps(game)]
    player.page.evaluate("([key, game]) => localStorage[key] = game", stored)
    player.visit("games")
    player.tap(re.compile("^One position"))
    player.tap("Show the answer")
    assert words_of(player, "known") == ["BROSSENT"]
    assert (player.stored("position")["free_lines"], player.stored("game.1")) == (7, game)


def test_the_keypad_can_be_azerty(player):
    player.visit("settings")
    player.tap("AZERTY")
    player.visit("position")
    player.reload()
    keys = player.page.locator(".rack .tile").all_inner_texts()
    assert "".join(keys) == "AZERTYUIOPQSDFGHJKLMWXCVBN"


def test_back_closes_a_sheet_and_then_leaves(player):
    page, sheet = player.page, player.page.locator("dialog[open]")
    player.visit()
    player.tap("Is there a Jarnac?", "Rules and keypad")
    page.evaluate("history.back()")
    expect(sheet).to_have_count(0)
    assert page.url.endswith("#position")
    player.tap("Rules and keypad", "Close")
    page.evaluate("history.back()")
    expect(page.locator(".games")).to_be_visible()


def test_the_key_that_ends_a_word_is_named_aloud(player):
    player = Listener(player)
    player.visit("position")
    player.spell("C")
    player.hears("Line 1, then Done.")
