"""Photograph, check, confirm: on the position screen, and in a followed game."""

import re

import pytest
from PIL import ExifTags, Image

from solver.jarnac import read_photo
from tests.web.photographs import BOARD, photograph, read_in, saved, table
from tests.web.player import expect

pytestmark = pytest.mark.slow


def position(player):
    kept = player.stored("position")
    return kept["board"], kept["reserve"]


def test_from_the_first_screen_to_the_answer_and_nothing_is_stored(player):
    player.visit()
    photograph(player, saved(table()))
    assert position(player) == (BOARD, "NS")
    address = player.page.locator(".photograph image").get_attribute("href")
    player.tap("Show the answer")
    player.sees("a swing of 198")
    assert player.taps == 2
    assert player.page.evaluate("Object.values(localStorage).join().includes('blob:')") is False
    player.tap("Back")
    opens = "src => Object.assign(new Image(), { src }).decode().then(() => true, () => false)"
    assert player.page.evaluate(opens, address) is False


@pytest.mark.server
def test_doubts_are_marked_and_a_tap_offers_the_likely_letters(player):
    """The reader's answer is given doubts on its way, since it has none about this picture."""

    def doubted(route):
        photo = route.fetch().json()
        for tile in photo["tiles"]:
            tile.update(doubtful=False, changed=False)
        photo["tiles"][3].update(doubtful=True, changed=True, seen="J", likely=["I", "J"])
        photo["tiles"][13].update(doubtful=True, likely=["N", "Z"])
        route.fulfill(json=photo)

    player.page.route("**/api/photo/read*", doubted)
    player.visit("position")
    photograph(player, saved(table()))
    expect(player.page.locator(".photograph circle")).to_have_count(2)
    player.tap("Line 1, letter 4, I, changed to make a word")
    player.sees("it looks like J, but I makes a word", "#dock")
    player.tap("I", within=".likely")
    player.tap("Reserve, N, to check")
    assert player.page.locator(".likely .key").all_inner_texts() == ["N", "Z"]
    player.tap("Z", within=".likely")
    assert position(player) == (BOARD, "ZS")
    expect(player.page.locator(".badge, .photograph circle")).to_have_count(0)
    player.tap("Line 2, letter 7, S", "Remove the tile", "Add to the reserve")
    player.spell("E")
    assert position(player) == (["CARIES", "SORBET"], "ZSE")
    player.tap("Undo", "Undo", "Undo")
    assert position(player) == (BOARD, "NS")


def test_in_a_game_it_sets_the_side_that_has_passed(player):
    def sides():
        return [(side["board"], side["reserve"]) for side in player.view("jarnac")["sides"]]

    player.start("jarnac")
    player.type("set-table board 1 rat; board 2 caries; reserve 1 e; turn 2 play")
    photograph(player, saved(table()))
    first, second = (
        player.page.get_by_role("group", name="Whose board?").get_by_role("button").all()
    )
    expect(second).to_have_attribute("aria-pressed", "true")
    player.touch(first)
    player.sees("SORBETS", ".read")
    player.touch(second)
    player.tap(re.compile("^Line 1, letter 6"))
    player.spell("R")
    assert sides() == [(["RAT"], "E"), (["CARIES"], "")]
    player.tap("That is the table")
    assert sides() == [(["RAT"], "E"), (["CARIER", "SORBETS"], "NS")]
    player.tap("Is there a Jarnac?")
    player.sees("There is a Jarnac.", "main")
    player.menu("Set the table")
    expect(player.page.locator(".photograph")).to_have_count(0)


def test_bad_pictures_get_one_line_and_change_nothing(player):
    player.visit("jarnac=RAT+E")
    whole = saved(table())
    for content, why in [
        (b"", "file is empty"),
        (b"CARIES SORBETS", "not a picture"),
        (whole[:100], "damaged"),
        (whole[: len(whole) // 2], "damaged"),
        (saved(Image.new("1", (8001, 8000)), "PNG"), "over 64 megapixels"),
        (saved(Image.new("L", (3000, 1)), "PNG"), "Try from above"),
    ]:
        photograph(player, content)
        player.sees(why, "#refusal")
        assert position(player) == (["RAT"], "E")


def test_the_page_reads_what_the_command_reads(player, compiled):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 5  # mirrored too, so that it cannot be read as it is stored
    mirrored = table().transpose(Image.Transpose.TRANSPOSE)
    large = table().resize((2 * table().width, 2 * table().height))
    player.visit()
    for content in (saved(mirrored, exif=exif), saved(large, "WEBP"), saved(table(), "PNG")):
        expected = read_photo(compiled, content)
        assert list(expected.board) == BOARD
        assert read_in(player.page, content)[0] == {"board": BOARD, "reserve": expected.reserve}
    assert read_in(player.page, saved(table(), "BMP"))[0]["board"] == BOARD
