"""Letter Jam by thumb."""

import re

import pytest

from tests.web.listener import Listener
from tests.web.player import expect

pytestmark = pytest.mark.slow


@pytest.fixture
def table(player):
    """Paul shows A, Zoé R and Max T; the neutral stands are E and S."""
    player.start("letterjam", Your_name="Léa", Player_2="Paul", Player_3="Zoé", Player_4="Max")
    player.spell("ARTES")
    return player


def give(player, giver, clue, new_letters=""):
    player.tap(f"{giver} gives a clue")
    player.spell(clue)
    player.tap("Done")
    player.spell(new_letters)


def test_advice_lays_its_tokens_and_goes_when_a_stand_changes(table):
    table.tap("Find my best clue")
    best = table.view("letterjam")["advice"]["clues"][0]
    table.sees(best["announcement"], "#dock")
    expect(table.page.locator(".stands .token")).to_have_count(len(best["word"]))
    table.sees("the chance of finding the letter", ".stands")
    table.tap(re.compile("Paul"), within=".stands")
    table.tap("Set the letter of Paul")
    table.spell("O")
    table.lacks(best["announcement"], "#dock")
    expect(table.page.locator(".stands .token")).to_have_count(0)


def test_an_unsure_letter_stays_unsure_and_a_set_one_can_be_changed(table):
    give(table, "Paul", "T?RT*")
    odds = table.view("letterjam")["cards"][0]["odds"]
    unsure = re.compile(rf"My card 1: {odds[0]['letter']} \d\d?%")
    table.tap("Léa moves on")
    table.reload()
    table.tap(unsure, "Another letter")
    table.spell("W")
    table.tap("My card 1: W set", "I am not sure")
    assert table.view("letterjam")["cards"][0]["odds"] == odds
    assert table.can(unsure)


def test_my_stand_shows_my_odds_and_a_new_card_has_no_token(table):
    give(table, "Paul", "T?RT*")
    best = table.view("letterjam")["cards"][0]["odds"][0]["letter"]
    table.sees(re.compile(rf"Léa{best} \d+%"), ".stands")
    table.tap("Léa moves on", "Max moves on")
    table.spell("O")
    expect(table.page.locator(".stands .token")).to_have_text(["3", "5"])


def test_a_doubled_letter_is_two_quick_taps_on_its_stand(table):
    table.tap("Paul gives a clue")
    table.page.wait_for_timeout(500)
    box = table.control(re.compile("Max"), ".stands").bounding_box()
    for _tap in range(2):
        table.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    table.sees("TT", "#dock .typed")


def test_the_keys_of_a_small_phone_tell_the_neutral_stands_apart(player):
    player = Listener(player, "fr")
    player.visit("letterjam/new")
    player.tap("Commencer la partie")
    player.spell("ARTES")
    player.tap("Je donne un indice")
    name = player.page.locator("#dock .key small", has_text="Neutre 2")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_the_advice_on_my_card_is_in_sight(table):
    give(table, "Paul", "T?RT*")
    verdict = table.view("letterjam")["cards"][0]["verdict"]
    expect(table.page.locator("main p", has_text=verdict)).to_be_in_viewport(ratio=1)


def test_the_english_cards_can_be_chosen(player):
    player.start("letterjam", "English edition")
    assert "deck english" in player.view("letterjam")["record"]


def test_my_own_clue_with_the_joker(table):
    give(table, "Léa", "TR*IS", "O")
    assert "P1 TRIS P4 P3 * N2" in table.view("letterjam")["record"]


def test_a_new_game_keeps_nothing_of_the_last(table):
    give(table, "Paul", "T?RTE", "O")
    table.start("letterjam")
    view = table.view("letterjam")
    assert (view["seen"], view["bonus"], view["cards"][0]["clues"]) == ("", [], [])
    expect(table.page.locator(".stands .slot")).to_have_count(5)
    table.lacks("Paul")


def test_any_text_is_a_name(player):
    player.start("letterjam", Your_name="P2", Player_2="a#b;c,d=e", Player_3='"x"', Player_4="me")
    player.spell("ARTES")
    give(player, "me", "?AR")
    player.sees('me gives ?AR, on the cards of P2, a#b;c,d=e and "x".')


def test_undo_takes_back_an_entry_then_a_correction_then_a_move(table):
    table.tap(re.compile("Paul"), within=".stands")
    table.tap("Set the letter of Paul")
    table.spell("O")
    table.tap("Zoé gives a clue")
    table.spell("?O")
    for said, seen in [
        ("Question dropped", "EORST"),
        ("Correction undone", "AERST"),
        ("1 move", ""),
    ]:
        table.tap("Undo")
        table.sees(said, "#dock")
        assert table.view("letterjam")["seen"] == seen
    assert not table.can("Undo")
    table.sees("Paul", ".stands")


def test_a_whole_game_by_ear_in_french(player):
    player = Listener(player, "fr")
    player.visit("letterjam/new")
    player.tap("3")
    for label, name in [("Votre nom", "Léa"), ("Joueur 2", "J.P."), ("Joueur 3", "L'ours")]:
        player.fill(label, name)
    player.tap("Commencer la partie")
    player.control("Menu").wait_for()
    player.spell("ARTES")
    for giver, clue in [("J.P.", "T?RT*"), ("L'ours", "?AT"), ("Joueur 4", "R?R*")]:
        player.tap(f"{giver} donne un indice")
        player.spell(clue)
        player.tap("Valider")
        player.hears(f"{giver} a donné un indice. Qui change de carte ? Qui donne un indice ?")
        player.tap("Léa change de carte")
    player.hears("Léa a fini, et pioche une carte bonus à deviner.")
    assert player.can("L'ours, R, jeton 1, jeton 3, carte 1 sur 3")
    player.tap("Chercher mon meilleur indice")
    player.hears("Votre indice est prêt.")
    player.tap("Mes secrets")
    word = re.search(r"Votre indice : (\w+)\. Jeton 1 :", player.heard)[1]
    player.tap("Je donne cet indice")
    assert word not in player.heard
    while player.heard.endswith("quelle lettre ?"):
        player.spell("E")
    player.menu("Arrêter les indices")
    for name, word in [("Léa", "AMI"), ("J.P.", "ANE"), ("L'ours", "RUE")]:
        player.tap(f"{name} a un mot juste")
        player.spell(word)
        player.tap("Valider")
    player.tap("Joueur 4 a un mot faux", "2")
    green = player.view("letterjam")["tokens"]["green"]
    assert player.heard.count(f"Points : {3 * (9 + green) + 2}.") == 1
    player.tap("Lire la table")
    assert "Joueur 4, Mot faux, 2 points." in player.heard
    player.heard_nothing_amiss()


def test_a_whole_game(table):
    """My cards are A, I, M, E and R."""
    for giver, clue, new in [
        ("Paul", "T?RTES", "ES"),
        ("Zoé", "SA?S?E", "ES"),
        ("Max", "AR?EES", "ES"),
        ("Paul", "T?RR?", ""),
        ("Zoé", "A??ETE", "E"),
    ]:
        if not table.can(f"{giver} gives a clue"):
            give(table, "Léa", "RAT")
        give(table, giver, clue, new)
        table.tap("Léa moves on")
        table.reload()
    table.menu("End the clues")
    table.tap(re.compile("Joker"), "Another player takes the joker")
    words = [found["word"] for found in table.view("letterjam")["final_words"]]
    assert "AIMER" in words
    letters = table.page.locator(".spelt").first.locator(".tile").all()
    assert len({letter.bounding_box()["y"] for letter in letters}) == 1  # side by side
    table.tap("Léa has a right word")
    table.tap("AIMER", within="#dock")
    table.tap("Paul has a wrong word", "3")
    for name, word in [("Zoé", "ROUGE"), ("Max", "TABLE")]:
        table.tap(f"{name} has a right word")
        table.spell(word)
        table.tap("Done")
    view = table.view("letterjam")
    table.sees(f"Points: {3 * (15 + view['tokens']['green']) + 3}", "#dock")
    table.sees(f"ZoéROUGE{15 + view['tokens']['green']}", ".scored")
    table.tap("Back")
    table.sees("Finished: Léa", ".game.letterjam")
