"""JackMot by thumb."""

import re

import pytest

from tests.web.player import expect

pytestmark = pytest.mark.slow


def card(player, *faces, fruit="kiwi"):
    for letters in faces:
        player.spell(letters)
        player.tap("Done")
    player.tap(fruit)


def lay(player, row, column, letters, fruit="kiwi"):
    player.tap(re.compile(f"^Row {row}, column {column}(,|$)"))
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


def test_a_whole_game(player):
    player.start("jackmot", "Green")
    card(player, "IS")
    for letters in ("MA", "S", "W", "K"):
        card(player, letters)
    lay_at = player.page.locator('[data-at="1,0"]')
    while not lay_at.evaluate("cell => cell.matches('.proposed') && cell.innerText.includes('MA')"):
        player.touch(lay_at)
    player.tap("Lay MA")
    card(player, "X")
    player.reload()
    lay(player, 1, 3, "ON")
    player.tap("Lay S", "None left")
    player.reload()
    player.tap("Black passes", "Pass", re.compile("^(Pass|Discard and pass)$"))
    player.sees("White wins", "#dock")
    expect(player.page.locator(".marker b")).to_have_text("★")
