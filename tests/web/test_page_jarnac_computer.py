"""Against Lettrier by thumb: watching its turn, following the coach, and the clock."""

import pytest

from tests.jarnac.referee.test_computer_turn import LONG_TURN, ROBBED
from tests.jarnac.support import position
from tests.web.player import expect
from tests.web.test_page_jarnac_table import is_all_in_sight

pytestmark = pytest.mark.slow


def open_game(player, record):
    player.page.set_viewport_size({"width": 390, "height": 844})
    player.visit("jarnac/new")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": record.encode()}
    player.page.locator("input[type=file]").set_input_files(file)
    player.control("Menu").wait_for()
    player.wait()


def test_a_long_turn_is_watched_and_goes_on_after_a_reload(player):
    open_game(player, LONG_TURN.replace("gentle yes", ""))
    player.control("I pass").tap()
    player.page.locator(".line.changed").first.wait_for()
    assert player.view("jarnac")["goes_on"]
    player.page.reload()
    player.control("Skip").tap()
    player.control("Draw").wait_for(timeout=120_000)
    player.sees(player.view("jarnac")["computer_turn"]["summary"], "main")
    assert is_all_in_sight(player)
    assert player.page.locator(".line.changed").count() >= 4


def test_a_jarnac_is_an_event(player):
    open_game(player, ROBBED)
    player.tap("I pass")
    expect(player.word("BROSSENT", ".called")).to_be_visible()
    assert is_all_in_sight(player)


def test_a_plan_stays_while_it_is_followed(player):
    open_game(player, position("", "ACEERT", head="computer 2 1\nseed 1"))
    player.tap("Advice")
    words = [step["play"]["word"] for step in player.view("jarnac")["plan"]["steps"]]
    player.tap(f"Lay {words[0]}")
    player.reload()
    expect(player.page.locator(".plan li")).to_have_count(len(words) - 1)
    player.tap(*(f"Lay {word}" for word in words[1:]))
    view = player.view("jarnac")
    assert view["plan"]["boards"][0] == view["sides"][0]["board"] == words[-1:]


def test_on_a_small_phone_a_plan_leaves_the_first_line_in_sight(player):
    open_game(player, position("RAT", "ACEEINS", head="computer 2 1\nseed 1"))
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.tap("Advice")
    expect(player.word("RAT", ".boards")).to_be_in_viewport(ratio=1)


def test_a_gentle_game_lights_the_line_that_it_warns_about(player):
    open_game(player, position("JAZZ RAT", "E", head="computer 2 1\ngentle yes"))
    player.tap("I pass", "Look again")
    expect(player.page.locator(".line.lit")).to_have_text("RAT")


def test_the_clock_takes_the_turn_but_does_not_play_the_game(player):
    player.page.clock.install()
    player.start("jarnac", "Against Lettrier", "1", "15 s")
    turn = player.view("jarnac")["turn_number"]
    player.page.clock.run_for(16_000)
    player.sees("Time ran out.", "#dock")
    for _wait in range(4):
        player.wait()
        player.page.clock.run_for(16_000)
    player.wait()
    view = player.view("jarnac")
    assert (view["turn_number"], view["expects"]) == (turn + 2, "play")


def test_training_has_a_clock_which_is_off_at_first(player):
    player.page.clock.install()
    player.visit("train")
    expect(player.page.get_by_role("timer")).to_have_count(0)
    player.tap("Menu", "Clock", "30 s")
    player.page.clock.run_for(31_000)
    player.sees("Time ran out.", "#dock")
    assert player.view("train")["result"]["right"] is False
