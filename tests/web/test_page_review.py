"""A game of Jarnac in review, and its moments tried again in training."""

import pytest

from tests.conftest import ROOT
from tests.web.player import expect

pytestmark = pytest.mark.slow


@pytest.fixture
def reviewer(player):
    player.visit("jarnac/new")
    game = ROOT / "tests" / "jarnac" / "search" / "lopsided.txt"
    player.page.locator("input[type=file]").set_input_files(game)
    player.sees("The scores, turn by turn")
    return player


def test_the_review_starts_with_the_totals_and_shows_no_chance(reviewer):
    expect(reviewer.page.get_by_role("row", name="Jarnacs missed")).to_have_text("Jarnacs missed66")
    expect(reviewer.page.locator(".chart .theft")).to_have_count(3)
    expect(reviewer.page.locator(".moment > h2").first).to_have_text("Turn 2: 41 points lost")
    reviewer.lacks("%")


def test_a_moment_is_tried_again(reviewer):
    reviewer.tap("Try it again")
    reviewer.sees("You missed this one in one of your games.")
    reviewer.touch(reviewer.word("PARC"))
    reviewer.tap("Reorder")
    reviewer.spell("CARPE")
    reviewer.tap("Done")
    reviewer.sees("✓ Right")


def test_training_takes_a_double_jarnac(player):
    player.visit("train")
    player.type("position CHAT MAISON + SS")
    for word in ("CHAT", "MAISON"):
        player.touch(player.word(word))
        player.spell("S")
        player.tap("And another word" if word == "CHAT" else "Done")
    stolen = player.view("train")["result"]["answer"]
    assert [lay["word"] for lay in stolen] == ["CHATS", "MAISONS"]
    player.tap("Grade: automatic", "Grade 4")
    assert player.can("Chosen grade: 4")
