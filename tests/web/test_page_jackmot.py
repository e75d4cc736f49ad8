"""JackMot by thumb."""

import re

import pytest

from tests.web.listener import Listener
from tests.web.player import expect

pytestmark = pytest.mark.slow


def card(player, *faces, fruit="kiwi"):
    for letters in faces:
        player.spell(letters)
        player.tap("Done")
    player.tap(fruit)


def lay(player, row, column, letters, fruit="kiwi"):
    player.touch(player.page.locator(f'[data-at="{row},{column}"]'))
    card(player, letters, fruit=fruit)


def standing(player):
    view = player.view("jackmot")
    return [view[key] for key in ("table", "turn", "hand")]


@pytest.fixture
def table(player):
    """MA IS ON lie in a row, and it is my turn."""
    player.start("jackmot")
    player.type("/first MA:kiwi", "/lay IS:kiwi 1,2", "/lay ON:kiwi 1,3")
    player.type("/hand S:kiwi/E:kiwi E:poire/ENT:poire R./T WX")
    return player


def test_the_best_placement_has_its_word_and_all_are_listed(table):
    table.sees("MAISONS · JackMot!", "#dock")
    placements = table.view("jackmot")["placements"]
    table.tap(f"All {len(placements)}")
    expect(table.page.locator("dialog .list button")).to_have_count(len(placements))
    table.tap("Close")
    table.type("/hand ../. ../. ./... ./...")
    table.tap(re.compile(r"All \d+"))
    assert table.page.locator("dialog .list button").count() > 30


def test_a_card_lights_its_own_cells(table):
    table.touch(table.page.locator(".held-card").nth(1))
    cells = {(p["row"], p["column"]) for p in table.view("jackmot")["placements"] if p["card"] == 2}
    expect(table.page.locator(".cell.open")).to_have_count(len(cells))
    table.touch(table.page.locator(".held-card").nth(3))
    table.sees("This card fits nowhere.", "#dock")


def test_undo_and_a_reload_give_back_the_card_the_turn_and_the_marker(table):
    before = standing(table)
    table.tap("Lay S")
    table.reload()
    table.sees("White (me) 1")
    expect(table.page.locator(".marker.white")).to_have_count(4)
    table.tap("Undo")
    assert standing(table) == before
    table.tap("Redo", "Later", re.compile("^Row 1, column 4, S"), "Take this card off")
    assert all(standing(table)[0][key] == before[0][key] for key in ("cells", "rows", "score"))


def test_advice_goes_with_the_card_that_it_was_for(table):
    table.menu("Correct my hand")
    table.touch(table.page.locator("dialog .list button").first)
    card(table, "K", "", fruit="No fruit")
    table.lacks("MAISONS", "#dock")


def test_threats_are_drawn_on_the_table(table):
    table.tap("Pass", "Discard and pass" if table.view("jackmot")["discard"] else "Pass")
    table.type("/lay S:poire 1,4", "/turn black")
    threats = {(t["row"], t["column"]) for t in table.view("jackmot")["threats"]}
    expect(table.page.locator(".cell.threat")).to_have_count(len(threats))
    assert threats


def test_a_face_of_the_wrong_size_cannot_be_entered(player):
    player.start("jackmot")
    card(player, "MA")
    player.spell("IS")
    assert not player.can("S")
    player.tap("Done")
    player.spell("ON")
    assert not player.can("Done")
    card(player, "S")
    assert player.view("jackmot")["hand"][0]["text"] == "IS:kiwi/ONS:kiwi"


def test_any_card_can_go_on_a_lit_cell_and_the_table_is_asked_in_plain_words(table):
    table.menu("Lay a card that is not proposed")
    lay(table, 1, 4, "E", fruit="poire")
    assert table.can(re.compile(r"^Accept it: E\s🍐 after MAISON: MAISONE"))
    expect(table.page.locator(".cell.proposed")).to_have_count(0)
    table.tap(re.compile("^Row 1, column 1,"), "Correct this card")
    table.sees("The card's letters", "#dock")


def test_zoom_and_pan(table):
    pane, cell = table.page.locator(".pane"), table.page.locator(".cell.laid").first
    table.tap("Zoom in", "Zoom in")
    assert cell.bounding_box()["width"] > 70
    pane.evaluate("pane => pane.scrollTo(40, 0)")
    table.page.wait_for_timeout(100)
    table.tap("Pass", "Cancel")
    assert cell.bounding_box()["width"] > 70
    assert pane.evaluate("pane => pane.scrollLeft") > 0
    place = cell.bounding_box()["x"]
    table.tap("Pass")
    assert cell.bounding_box()["x"] == place


def test_the_cards_stay_put_when_the_cells_are_renumbered(player):
    player.start("jackmot")
    player.type("/first IS", "/lay ON 1,2 !", "/lay S 1,3 !")
    player.tap("Zoom in")
    player.page.locator(".pane").evaluate("pane => pane.scrollTo(0, 0)")
    first = player.page.locator(".cell.laid").first.element_handle()
    place = first.bounding_box()["x"]
    player.type("/lay MA 1,0")
    assert first.get_attribute("data-at") == "1,2"
    assert first.bounding_box()["x"] == pytest.approx(place, abs=1)


def test_a_question_is_answered_on_the_grid(player):
    player.start("jackmot")
    player.type("/first MA", "/lay IS 1,2", "/lay L")
    cells = [choice["about"]["cell"] for choice in player.view("jackmot")["choices"]]
    expect(player.page.locator(".cell.asked")).to_have_count(len(cells))
    player.lacks(re.compile(r"\d,\d"), "#dock")
    player.tap(re.compile(", choice 2$"))
    assert "black lay L {},{} ".format(*cells[1]) in player.view("jackmot")["record"]


def test_a_refusal_shows_its_cell(table):
    table.type("/lay S 1,2")
    table.sees("IS is already in that cell", "#refusal")
    expect(table.page.locator(".cell.refused")).to_have_attribute("data-at", "1,2")
    table.tap("Pass")
    expect(table.page.locator(".cell.refused")).to_have_count(0)


def test_undo_takes_back_an_entry_a_question_a_correction_then_a_move(table):
    table.tap("Lay S", "Later")
    table.type("/fix 1,1 poire", "/lay Z 2,1")
    moves = table.moves("jackmot")
    table.tap("Undo")
    assert (table.moves("jackmot"), table.view("jackmot")["question"]) == (moves, None)
    table.tap(re.compile("^Row 2, column 2"))
    table.spell("A")
    table.tap("Undo")
    assert table.moves("jackmot") == moves
    table.tap("Undo")
    table.sees("Correction undone", "#dock")
    table.touch(table.page.locator(".cell.laid").first)
    table.tap("Close", "Undo")
    table.sees("1 move undone: White makes a JackMot", "#dock")


def test_undo_takes_back_a_card_when_the_next_is_asked_for(player):
    player.start("jackmot", "Green")
    for letters in ("IS", "MA", "S"):
        card(player, letters)
    player.tap("Undo")
    assert [held["text"] for held in player.view("jackmot")["hand"]] == ["MA:kiwi"]


def test_a_whole_game_by_ear_in_french(player):
    def card(letters):
        player.spell(letters)
        player.tap("Valider", "kiwi")

    player = Listener(player, "fr")
    player.visit("jackmot/new")
    player.tap("Vertes", "Commencer la partie")
    card("IS")
    player.hears("I, S, kiwi ouvre la table. Carte 1, face verte : 1 ou 2 lettres.")
    for number, letters in enumerate(["MA", "S", "W"], 2):
        card(letters)
        player.hears(f"Carte notée. Carte {number}, face verte : 1 ou 2 lettres.")
    card("K")
    player.hears("Carte notée. À vous de jouer.")
    player.tap("Carte 1 : face verte M, A, kiwi", re.compile("avant I, S"), "Mes secrets")
    assert "Ligne 1, colonne 0 : posez M, A, kiwi." in player.heard
    player.tap("Poser MA")
    card("X")
    player.tap(re.compile("^Ligne 1, colonne 3, après mais"))
    card("ON")
    player.hears("Ligne 1, colonne 3 : O, N, kiwi. Noir forme maison. À vous de jouer.")
    player.tap("Poser S", "Pioche vide", "Lire la table")
    assert "Blanc 1, Noir 0. maisons, ligne 1, colonnes 1 à 4, JackMot de Blanc." in player.heard
    player.tap("Noir passe", "Passer", re.compile("^(Passer|Défausser et passer)$"))
    player.hears("Blanc passe. Blanc gagne la partie, 1 à 0.")
    player.heard_nothing_amiss()
