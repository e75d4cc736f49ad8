"""Love Letter by thumb."""

import re


def card(name):
    return re.compile(rf"^\d ?{name}$")


def test_a_round_to_its_end(player):
    player.start("loveletter", Player_2="Léa", Player_3="Paul")
    player.tap(card("Baron"), "Léa", card("Garde"), "Paul", "Roi", "miss")
    player.lacks("Roi", "[aria-label=Paul] .odds")
    player.reload()
    player.tap(card("Baron"), "Léa", "Léa out", "discards Prêtre")
    player.sees("out", "[aria-label=Léa]")
    player.tap(card("Princesse"))
    player.sees("Baron → Paul · win 100%", "main .said")
    player.tap(card("Baron"), "discards Roi")
    player.sees("Round won by me")
    player.tap("Deal again")
    player.sees("♥ 1/5", "[aria-label=Me]")
