"""Each tab's main job, and a bad input, in Chromium at a phone's size."""

import pytest

from tests.web.conftest import serving

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=20_000)


def open_tabs(page, *names):
    for name in names:
        page.get_by_role("tab", name=name).tap()


def tap(page, name):
    page.get_by_role("button", name=name).tap()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def field(page, label):
    return page.get_by_label(label).locator("visible=true")


def word(page, text, within="main"):
    return page.locator(within).get_by_role("img", name=text, exact=True)


def alert(page):
    return page.get_by_role("alert")


def type_line(page, line):
    page.locator("#game-typed").fill(line)
    tap(page, "Enter it")


def test_four_taps_on_a_position(page):
    open_tabs(page, "One position")
    field(page, "Its words").fill("caries sorbets")
    field(page, "Its reserve").fill("s n")
    tap(page, "Is there a Jarnac?")
    expect(page.locator("#position-said")).to_have_text("There is a Jarnac.")
    tap(page, "Where is it?")
    expect(page.locator("li.open")).to_have_count(2)
    expect(word(page, "CASIERS")).to_have_count(0)
    tap(page, "Show the words")
    expect(page.locator("#position-said")).to_contain_text("a swing of 198")
    tap(page, "Take it")
    expect(word(page, "BROSSENT", ".board.to-play")).to_be_visible()
    expect(field(page, "Its words")).to_have_value("")
    field(page, "Its words").fill("car1es")
    field(page, "Its reserve").fill("s")
    tap(page, "Is there a Jarnac?")
    expect(alert(page)).to_contain_text("“1”, which is not a letter")


def test_a_game_survives_a_reload_and_can_be_reviewed(page, lettrier, tmp_path):
    field(page, "First player").fill("<b>Léa</b>")
    tap(page, "Start the game")
    type_line(page, "caries caries")
    type_line(page, "s")
    type_line(page, "zzz")
    expect(alert(page)).to_contain_text("ZZZ")
    tap(page, "I pass")
    page.reload()
    expect(page.locator("#game-boards")).to_contain_text("<b>Léa</b>")
    for name in ("Is there a Jarnac?", "Where is it?", "Show the words", "Take it"):
        tap(page, name)
    expect(word(page, "CASIERS", ".board.to-play")).to_be_visible()
    with page.expect_download() as download:
        tap(page, "Download the record")
    download.value.save_as(record := tmp_path / "game.txt")
    assert lettrier("jarnac", "review", record, "--json").json["turns"][0]["conceded"] == 85
    tap(page, "Undo the last move")
    expect(word(page, "CARIES")).to_be_visible()
    page.once("dialog", lambda asked: asked.accept())
    tap(page, "A new game")
    page.locator("#game-file").set_input_files(record)
    expect(word(page, "CASIERS")).to_be_visible()


def test_a_second_tab_does_not_overwrite_the_game(page, server):
    tap(page, "Start the game")
    other = page.context.new_page()
    other.goto(server.url)
    expect(other.locator("#game-prompt")).to_contain_text("6 letters")
    type_line(page, "aceert are")
    expect(word(other, "ARE")).to_be_visible()
    type_line(other, "s race")
    expect(word(page, "RACE")).to_be_visible()


def test_the_end_of_a_game_is_announced(page):
    tap(page, "Start the game")
    for line in ("board 1 rat lit mer sel duo pin bus coq", "turn 2 jarnac"):
        type_line(page, line)
    tap(page, "No Jarnac: the end")
    expect(page.locator("#game-said")).to_contain_text("Player 1 wins, 72 to 0")
    expect(page.locator("#game-said")).to_be_focused()


def test_a_game_against_the_computer(page):
    field(page, "The second player is").select_option("expert")
    tap(page, "Start the game")
    expect(page.locator("#game-boards .reserve .tile")).to_have_count(6)
    tap(page, "I pass")
    expect(page.locator("#game-said")).to_contain_text("Lettrier")


def test_a_clue(page, lettrier):
    open_tabs(page, "Letter Jam")
    tap(page, "Find clues")
    expect(alert(page)).to_contain_text("player")
    field(page, "The letter on stand 1").focus()
    page.keyboard.type("artes")
    tap(page, "Find clues")
    best = lettrier("letterjam", "clue", "--players", "A,R,T", "--neutral", "E,S", "--json").json
    expect(word(page, best["clues"][0]["word"])).to_be_visible()
    expect(page.locator("#clue-chosen .announce")).to_contain_text("3 players")
    expect(page.locator(".token")).to_have_count(len(best["clues"][0]["word"]))


def test_notes_lead_to_the_final_word(page):
    open_tabs(page, "Letter Jam", "My letter")
    field(page, "A clue as I see it").fill("maison")
    tap(page, "Add this clue")
    expect(alert(page)).to_contain_text("?")
    expect(field(page, "A clue as I see it")).to_have_value("maison")
    for clue in ("ma?son", "fro?age"):
        field(page, "A clue as I see it").fill(clue)
        tap(page, "Add this clue")
        page.reload()
        page.locator("#notes-letters button").first.tap()
    expect(page.locator("#notes-title")).to_have_text("My card 3")
    open_tabs(page, "My word")
    expect(field(page, "My cards")).to_have_value("I M")
    field(page, "My cards").fill("I M A")
    tap(page, "Find my word")
    expect(word(page, "AMI: 3 2 1")).to_be_visible()


def test_jackmot(page):
    def lay(cell, letters, action="Play this card"):
        tap(page, cell)
        field(page, "Its letters").fill(letters)
        tap(page, action)

    open_tabs(page, "JackMot")
    lay("Row 1, column 1", "ma")
    lay("Row 1, column 2", "wx")
    expect(alert(page)).to_contain_text("MAWX")
    tap(page, "Cancel")
    lay("Row 1, column 2", "is")
    field(page, "My hand").fill("ON:kiwi")
    tap(page, "Where can I play?")
    page.locator("#jackmot-placements").get_by_role("button", name="MAISON").tap()
    expect(page.locator(".proposed")).to_have_accessible_name(
        "Row 1, column 3, ON, kiwi, I can play here"
    )
    tap(page, "Play ON there")
    expect(field(page, "My hand")).to_have_value("")
    page.reload()
    lay("Row 1, column 4", "s")
    expect(page.locator("#jackmot-score")).to_contain_text("White 1, Black 0")
    tap(page, "Undo the last move")
    expect(page.locator(".cell.laid")).to_have_count(3)


def test_the_dictionary(page):
    def look_up(typed):
        field(page, "Is that a word?").fill(typed)
        tap(page, "Look it up")

    open_tabs(page, "Dictionary")
    look_up("brosent")
    expect(page.locator(".verdict")).to_contain_text("Refused")
    tap(page, "BROSSENT")
    expect(page.locator(".verdict.valid")).to_contain_text("from brosser")
    expect(page.locator("#dictionary-senses")).to_contain_text("avec une brosse")
    look_up("<img src=x>")
    expect(alert(page)).to_contain_text("<img src=x>")
    look_up("anticonstitutionnellement")


def test_french_dark_and_the_keyboard(page):
    tap(page, "Switch between light and dark")
    page.get_by_role("button", name="Français").tap()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("tab", name="Suivre une partie").wait_for()
    page.get_by_role("tab", name="Jarnac", exact=True).focus()
    for key in ("ArrowLeft", "Tab", *"zut", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".verdict")).to_contain_text("une interjection")


def test_every_control_is_named_and_large_enough(page):
    views = [
        ["Follow a game"],
        ["One position"],
        ["Letter Jam"],
        ["My letter"],
        ["My word"],
        ["JackMot"],
        ["Dictionary"],
    ]
    for view in views:
        open_tabs(page, *view)
        unfit = page.locator(
            ":is(button, select, input:not([type=checkbox])):visible"
        ).evaluate_all(
            """all => all.filter(e => e.offsetHeight < 44 || e.offsetWidth < 44 ||
                 !(e.ariaLabel || e.labels.length || e.tagName === "BUTTON" && e.textContent))
               .map(e => e.outerHTML)"""
        )
        assert unfit == []


def test_a_plain_message_when_the_server_is_gone(page, command_line):
    with serving(
        command_line, "--lan", "--address", "127.0.0.1", "--engine", "interpreted"
    ) as room:
        page.goto(room.url)
        tap(page, "Start the game")
    type_line(page, "aceert")
    expect(alert(page)).to_contain_text("does not answer")
    expect(page.locator("#game-typed")).to_have_value("aceert")
