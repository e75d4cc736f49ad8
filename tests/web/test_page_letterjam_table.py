"""Letter Jam by thumb: dealing, joining a game under way, slips, and the end of the game."""

import re
from itertools import pairwise

import pytest

from tests.web.player import expect

pytestmark = pytest.mark.slow

NAMES = {"Player 2": "Paul", "Player 3": "Zoé", "Player 4": "Max"}


def seat(player):
    player.visit("letterjam/new")
    for label, name in NAMES.items():
        player.fill(label, name)


def shown_word(player):
    return player.page.locator("dialog .secret [role=img]").get_attribute("aria-label").upper()


def test_each_word_is_shown_only_to_the_player_who_prepares_it(player):
    seat(player)
    player.tap("Deal the words with this phone")
    words = []
    for owner, neighbour in pairwise(["the phone's owner", *NAMES.values(), "the phone's owner"]):
        player.sees(f"Hand the phone to {neighbour}", "dialog")
        expect(player.page.locator("dialog [role=img]")).to_have_count(0)
        player.tap("Show the word")
        player.sees(f"The word for {owner}", "dialog")
        if owner == "Paul":
            refused = shown_word(player)
            player.tap("Close", "Deal the words with this phone", "Show the word")
            assert shown_word(player) == refused
            player.tap("Another word")
            assert shown_word(player) != refused
        words.append(shown_word(player))
        player.tap("Ready: hide it")
    assert [secret["word"] for secret in player.stored("cache.deal")["deal"]["words"]] == words
    player.sees("piles of 7 and 8 cards", "dialog")
    player.tap("Start the game")
    player.sees("Paul shows", "#dock")
    assert player.stored("cache.deal") is None


def test_a_game_is_joined_by_touch_and_played_to_its_score(player):
    seat(player)
    player.tap("It has already begun")
    player.sees("Paul shows", "#dock")
    player.spell("AIRTE")
    for stand, number in [("Me", "2"), ("Paul", "bonus"), ("Neutral 1", "3")]:
        player.tap(re.compile(stand), within=".stands")
        player.tap(number, within="#dock")
    player.tap(re.compile("My card 2"))
    player.spell("JAR?IN")
    player.tap("Done", "Bonus letters")
    player.spell("G")
    player.tap("Done")
    player.sees("Too few tokens are spent", ".doubts")
    player.tap(re.compile("Clue tokens"), "Every red token is taken", "3", "Done")
    expect(player.page.locator(".doubts")).to_have_count(0)
    player.tap("That is the table")
    view = player.view("letterjam")
    assert (view["moves"], view["bonus"], view["neutral"][0]["left"]) == (1, ["G"], 3)
    assert [found["number"] for found in view["players"]] == [2, None, 1, 1]

    player.tap("Zoé gives a clue")
    player.spell("?ATEA*")
    player.tap("Done")
    player.spell("SE")
    player.tap("Put ?ATEA* on my next card")
    assert [card["clues"] for card in player.view("letterjam")["cards"][1:3]] == [
        ["JAR?IN"],
        ["?ATEA*"],
    ]

    player.tap("Find my best clue")
    player.tap("Zoé", within=".knows")
    expect(player.control("Zoé", ".knows")).to_have_attribute("aria-pressed", "true")
    best = player.view("letterjam")["advice"]["clues"][0]
    assert "P3" not in best["chances"]
    player.tap("I give this clue")
    expect(player.page.locator(".laying .token")).to_have_count(len(best["word"]))
    on_stands = [card for card in best["tokens"] if not card.startswith("B")]
    expect(player.page.locator(".stands .token")).to_have_count(len(on_stands))

    player.menu("End the clues")
    player.tap(re.compile("Joker"), "Another player takes the joker")
    player.sees("Jokertaken", ".stands")
    player.type("me=anticonstitutionnel paul=table zoé=3 max=3")
    player.sees("The cards cannot spell ANTICONSTITUTIONNEL")
    player.sees("adds 1 to each right word: 2 of the points")
    player.tap("Me", "I have a wrong word", "4")
    player.sees("Points: 26.", "#dock")
