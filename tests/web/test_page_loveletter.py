"""Love Letter by thumb."""

import re


def card(name):
    return re.compile(rf"^\d ?{name}$")


def test_a_round_to_its_end(player):
    player.start("loveletter", Player_2="Léa", Player_3="Paul")
    player.tap(card("Baron"), "Léa", card("Garde"), "Paul", "Roi", "Miss")
    player.lacks("Roi", "[aria-label=Paul] .odds")
    player.reload()
    player.tap(card("Baron"), "Léa", "Léa out", "Discards Prêtre")
    player.sees("out", "[aria-label=Léa]")
    player.tap(card("Princesse"))
    player.sees("Baron → Paul · win 100%", "main .said")
    player.tap(card("Baron"), "Discards Roi")
    player.sees("Round won by me")
    player.tap("Deal again")
    player.sees("♥ 1/5", "[aria-label=Me]")


def test_two_players_see_what_they_have_tapped_and_every_answer(player):
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.start("loveletter", "One fewer", Player_2="Léa")
    player.tap("Cards face up", "Garde", "Prince")
    player.sees("Garde, Prince…", "#dock")
    player.tap("Garde", card("Prêtre"), "Léa", card("Baron"))
    player.sees("Who loses?", "#dock")
    assert player.page.locator("#dock").evaluate("dock => dock.scrollHeight <= dock.clientHeight")


def test_the_zman_edition_lasts_past_the_first_tap(player):
    player.start("loveletter", "Z-Man")
    player.tap(card("Chancelier"))
    assert player.view("loveletter")["hand"] == ["chancelier"]
