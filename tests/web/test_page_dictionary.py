"""The verdict and the lists of words, on the page."""

import pytest

from tests.lexicon.test_check import needs_senses
from tests.web.player import expect
from tests.web.test_page import look_up

pytestmark = pytest.mark.slow


def test_a_compound_is_shown_as_it_was_typed(player):
    player.visit("check=week-end")
    expect(player.word("WEEK-END")).to_be_visible()
    player.sees("Refused", ".verdict")
    player.tap("WEEKEND")
    player.sees("Valid", "dialog")


def test_over_letter_jam_a_word_is_not_judged_as_at_jarnac(player):
    player.start("letterjam")
    player.type("/check ordinateur")
    player.lacks("Jarnac")
    player.tap("ORDINATEUR")
    player.sees("Valid", "dialog .verdict")
    player.lacks("Jarnac", "dialog .verdict")


@pytest.mark.parametrize(
    ("game", "word"), [("letterjam", "ordinateur"), ("jackmot", "et"), ("jarnac", "brossent")]
)
def test_a_word_is_looked_up_without_leaving_the_game(player, game, word):
    player.start(game)
    player.menu("Look a word up")
    player.fill("Is that a word?", word)
    player.tap("Done")
    player.sees("Valid", "dialog .verdict")
    player.tap("Close")
    assert player.page.url.endswith(f"#{game}")


def test_a_list_says_what_the_rules_leave_out(player):
    player.visit("dictionary")
    player.tap("Pattern")
    look_up(player, "*tionnellement")
    player.sees("Jarnac’s rules are on")
    player.touch(player.page.get_by_role("button", name="they leave out"))
    assert player.can("EXCEPTIONNELLEMENT")
    player.lacks("rules are on")


@needs_senses
def test_family_mode_hides_senses_and_the_forms_are_a_tap_away(player):
    player.visit("check=bonbon")
    player.sees("Family mode hides 2 senses.")
    player.lacks("Vulve")
    assert not player.can("Read it on the Wiktionnaire")
    player.touch(player.page.get_by_text("Its other forms"))
    assert player.can("BONBONS")
