"""A JackMot table, copied by thumb."""

import re

import pytest

from tests.web.player import expect
from tests.web.test_page_jackmot import card, lay

pytestmark = pytest.mark.slow

# -   -   B   -   -
# RA  IS  O   N   S     a JackMot of kiwis, on a row of five
# -   -   N   -   O
# -   -   -   -   L
# -   T   A   BL  E     TABLE is a suite, and so is SOLE
# -   U
# Each run of cards, in reading order: its first cell, counted from the first card, and its cards.
RUNS = [
    ((0, 0), "B:poire"),
    ((1, -2), "RA:kiwi IS:kiwi O:kiwi N:kiwi S:poire"),
    ((2, 0), "N:citron"),
    ((2, 2), "O:citron"),
    ((3, 2), "L:poire"),
    ((4, -1), "T:poire A:citron BL:poire E:kiwi"),
    ((5, -1), "U:citron"),
]


def touch_cell(player, row, column):
    player.touch(player.page.locator(f'.cell[data-id="{row},{column}"]'))


def copy_cards(player, runs):
    for cell, cards in runs:
        touch_cell(player, *cell)
        for letters, fruit in (text.split(":") for text in cards.split()):
            card(player, letters, fruit=fruit)
    player.tap("No more cards")


def choose(player, title, label):
    player.tap(label, within=f'[aria-label="{title}"]')


def markers(view):
    return {row["letters"]: (row["owner"], row["marker"]) for row in view["suites"]}


def open_file(player, text):
    file = {"name": "table.csv", "mimeType": "", "buffer": text.encode("utf-16")}
    player.scope.locator("input[type=file]").set_input_files(file)


def test_fourteen_cards_in_reading_order(player):
    player.start("jackmot")
    player.type("/hand S:kiwi O:kiwi/ONS:poire E:kiwi N")
    hand = player.view("jackmot")["hand"]
    player.menu("Set the table")
    copy_cards(player, RUNS)
    player.sees("RAISONS has no owner", ".doubts")
    player.reload()
    choose(player, "Whose is RAISONS?", "Black")
    choose(player, "Whose is TABLE?", "White")
    choose(player, "Whose is SOLE?", "Black")
    expect(player.page.locator(".doubts")).to_have_count(0)
    player.tap("That is the table")
    view = player.view("jackmot")
    assert markers(view) == {
        "RAISONS": ("black", "jackmot"),
        "TABLE": ("white", "suite"),
        "SOLE": ("black", "suite"),
    }
    assert (len(view["table"]["cells"]), view["table"]["score"]) == (14, {"white": 1, "black": 2})
    assert (view["hand"], view["turn"], view["moves"]) == (hand, "white", 2)
    player.sees("Markers left: 5 suite, 4 JackMot")
    player.tap("Undo")
    assert player.view("jackmot")["table"]["cells"] == []


def test_a_table_file_opens_in_the_editor(player):
    player.visit("jackmot/new")
    open_file(player, "colour: black\nT;A;B;LE\nwhite: TABLE\n")
    player.sees("White 1")
    player.tap("More")
    open_file(player, "MA IS ON S\nblack jackmot: MAISONS\n")
    player.sees("Black (me) 1")
    player.tap("That is the table")
    assert markers(player.view("jackmot")) == {"MAISONS": ("black", "jackmot")}


def test_four_players_join_a_game_and_mend_their_slips(player):
    player.visit("jackmot/new")
    player.tap("4", "It has already begun")
    copy_cards(player, [((0, 0), "MA:kiwi IS:kiwi ON:kiwi")])
    player.tap("More", "My partner", "Close", "That is the table")
    player.spell("S")
    player.tap("Done")
    player.spell("S")
    player.tap("Done", "A fruit for each face", "kiwi", "poire", "Later")
    player.sees("Your partner to play", "#dock")
    lay(player, 1, 4, "S")
    player.tap(re.compile("^Row 1, column 4, S"), "Take this card off")
    lay(player, 1, 4, "S")
    view = player.view("jackmot")
    assert markers(view) == {"MAISONS": ("white", "jackmot")}
    assert [held["text"] for held in view["hand"]] == ["S:kiwi/S:poire"]
    player.tap(re.compile("^Row 1, column 2, I, S"), "Correct this card")
    card(player, "IS", fruit="No fruit")
    assert markers(player.view("jackmot")) == {"MAISONS": ("white", "suite")}
