"""What every screen shares: the dictionary, past games, storage, keyboards and a lost server."""

import re

import pytest

from tests.web.conftest import serving
from tests.web.player import expect

pytestmark = pytest.mark.slow


def look_up(player, text):
    player.page.get_by_role("searchbox").fill(text)
    player.tap("Look it up")


def choose_file(player, path):
    player.page.locator("input[type=file]").set_input_files(path)
    player.wait()


def downloaded(player, tmp_path, *names):
    with player.page.expect_download() as download:
        player.tap(*names)
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    return path


def test_the_dictionary(player):
    player.visit("check=brosent")
    player.sees("Refused", ".verdict")
    player.tap("BROSSENT")
    player.sees("brosser", "dialog .verdict.valid")
    player.sees("A sure word", "dialog")
    player.sees("avec une brosse", "dialog")
    player.tap("Close")
    look_up(player, "<img src=x>")
    player.sees("<img src=x>", "main .reason")
    player.tap("Anagrams")
    look_up(player, "chien")
    assert player.can("NICHE")
    player.tap("Pattern")
    look_up(player, "m?is?n")
    assert player.can("MAISON")


def test_a_verdicts_colour_follows_the_chosen_rules(player):
    player.visit("check=zut")
    expect(player.page.locator(".verdict:not(.valid) .why")).to_contain_text("refused at Jarnac")
    player.tap("Any word")
    expect(player.page.locator(".verdict.valid .why")).not_to_contain_text("refused")


def test_a_verdict_offers_the_words_that_its_reason_names(player):
    player.visit("check=chevals")
    player.tap("CHEVAUX", within=".why")
    player.sees("Valid", "dialog")
    player.start("jarnac")
    player.type("/check chevals")
    assert player.can("CHEVALS", "main")
    assert player.can("CHEVAUX", "main")


def test_house_words_hold_in_every_search_and_game(player):
    player.visit("check=glorb")
    player.tap("Allow it at our table")
    player.sees("Valid", ".verdict")
    player.tap("Anagrams")
    assert player.can(re.compile("^GLORB"))
    player.start("jarnac")
    player.type("glorba glorb")
    player.tap("GLORB", within="main .said")
    player.tap("Forget our house rule")
    player.sees("Refused", "dialog")


def test_family_mode_is_on_until_it_is_switched_off(player):
    player.start("jarnac")
    player.type("board 2 rat", "reserve 1 zob", "turn 2 jarnac", "???")
    player.sees("There is a Jarnac", "main .coup")
    player.lacks("ZOB", "main .coup")
    player.visit("dictionary")
    player.tap("Anagrams")
    look_up(player, "zob")
    player.sees("No word.")
    player.visit("settings")
    player.switch("Family mode")
    player.visit("dictionary")
    player.tap("Anagrams")
    look_up(player, "zob")
    assert player.can(re.compile("^ZOB.*⚠"))


def test_games_are_exported_imported_and_resumed(player, lettrier, tmp_path):
    player.start("jarnac", Who_starts="<b>Léa</b>")
    player.type("caries caries s . !casiers")
    record = downloaded(player, tmp_path, "Menu", "Export this game")
    assert lettrier("jarnac", "review", record, "--json").json["turns"][0]["conceded"] == 85
    player.start("jarnac")
    player.type("aceert are")
    player.visit("jarnac/new")
    record.write_text(record.read_text("utf-8"), "utf-16", newline="\r\n")
    choose_file(player, record)
    player.sees("<b>Léa</b>", ".boards")
    player.visit("games")
    expect(player.page.locator(".past")).to_have_count(3)
    player.tap("Delete", "Delete", re.compile(r"Me \(9\)"))
    player.sees("I draw", "#dock")


@pytest.mark.parametrize("content", ["", "\ufeff \n", "# lettrier jackmot 1\nMA IS\n"])
def test_a_file_that_is_no_game_is_refused_and_the_game_kept(player, tmp_path, content):
    player.start("jarnac")
    player.spell("ACEERT")
    player.visit("jarnac/new")
    (file := tmp_path / "game.txt").write_text(content, "utf-8")
    choose_file(player, file)
    player.sees(re.compile("This file is (empty|not a Jarnac record)"), "#refusal")
    player.tap("Back")
    expect(player.word("ACEERT")).to_be_visible()


def test_refused_storage_is_said_and_the_game_goes_on(player):
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    player.start("jarnac")
    player.spell("ACEERT")
    player.sees("export your games", "#notices")
    expect(player.word("ACEERT")).to_be_visible()


def test_a_real_keyboard_in_french_and_in_the_dark(player):
    player.visit("settings")
    player.tap("Dark", "Français")
    player.visit("jarnac/new")
    player.page.locator("main").focus()
    player.page.keyboard.press("Enter")
    player.sees("Je pioche", "#dock")
    player.page.keyboard.type("aceertare\nsracx")  # faster than the answers come
    player.page.keyboard.type("e\n")
    expect(player.word("RACE")).to_be_visible()
    player.page.keyboard.press("Control+z")
    expect(player.word("ARE")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.fixture
def room(player, command_line):
    """Starts a server of this test's own, on the same port each time."""
    port = []

    def start():
        options = "--lan", "--address", "127.0.0.1", "--engine", "interpreted", *port
        return serving(command_line, *options)

    with start() as first:
        player.url = first.url
        port += "--port", str(first.port)
        player.start("jarnac")
        yield first, start


@pytest.mark.server
def test_it_recovers_when_the_server_comes_back(player, room):
    first, start = room
    first.process.kill()
    player.spell("ACEERT")
    player.sees("does not answer", "#notices")
    player.sees("this was not done", "#refusal")
    player.tap("Back", "Settings", "Français", "Retour", re.compile("^Jarnac"))
    player.sees("ne répond pas", "#notices")
    with start():
        expect(player.page.locator(".notice")).to_have_count(0)
        player.wait()
        player.sees("Moi", ".boards")
        player.page.keyboard.type("aceert")
        expect(player.word("ACEERT")).to_be_visible()


@pytest.mark.server
def test_a_verdict_comes_by_itself_when_the_server_comes_back(player, room):
    first, start = room
    player.type("caries caries")
    first.process.kill()
    player.tap("CARIES", within="main .said")
    player.sees("does not answer", "dialog")
    with start():
        player.sees("Valid", "dialog")


def test_no_label_is_cut_within_a_word(player):
    def lines(name):
        return player.control(name).evaluate(
            """button => {
                const seen = document.createTreeWalker(button, NodeFilter.SHOW_TEXT).nextNode();
                const text = new Range();
                text.selectNodeContents(seen); // what follows it is for a screen reader
                return text.getClientRects().length;
            }"""
        )

    player.page.set_viewport_size({"width": 320, "height": 568})
    player.start("letterjam", Your_name="Maximilien", Player_2="Al", Player_3="Bo", Player_4="Cy")
    player.spell("ARTES")
    assert lines("Maximilien gives a clue") == 1
    player.visit("settings")
    player.tap("Français")
    player.visit("dictionary")
    assert lines("Anagrammes") == 1


@pytest.mark.server
def test_under_serve_lists_are_added_on_the_computer(player):
    player.visit("settings")
    player.sees("Word lists are added and chosen on the computer")
