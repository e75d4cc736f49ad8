from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError
from solver.letterjam.notation.cards import read_deck
from solver.letterjam.rules.deck import NAMED

ENGLISH = "A4 B2 C3 D3 E6 F2 G2 H3 I4 K2 L3 M2 N3 O4 P2 R4 S4 T4 U3 W2 Y2"


def test_the_named_decks():
    assert read_deck(ENGLISH).counts == read_deck(" English ").counts
    assert read_deck(NAMED["english"].cards).counts == NAMED["english"].counts
    assert [len(deck.cards) for deck in NAMED.values()] == [64, 64]
    assert all(NAMED["default"].odds(letter, 50) > 0 for letter in "EJKW")


@pytest.mark.parametrize(
    "text",
    [
        "A4 E10 X1",
        "a 4, é 10, x 1",
        "A=4;E=10;X=1",
        "4A 10E 1X",
        "4 x A\n10xE\n1 × X",
        "A x4\nEx10\nX x 1",
        "- A: 4\n- E: 10\n- X - 1",
        '{"A": 4, "E": 10, "X": 1}',
        "AAAA EEEEEEEEEE X",
        "A,4,voyelle\nE,10,très courante\nX,1,",
        "A,E,X\n4,10,1",
        'sep=;\nMa boîte, édition 2019\n\nLettre;Nombre\n"A";4,0\nE;10.0\n;\nX;1\nZ;0\nTotal;15',
        "# lettrier deck 1\nA 4 # voyelle\nE\t10\nX 1\njoker 1\n\nCounted last Sunday",
    ],
)
def test_a_deck_as_people_write_it(text):
    assert read_deck(text).cards == "AAAA" + "E" * 10 + "X"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("englsh", "“englsh” is no deck"),
        ("A0", "is no deck"),
        ("lettre,nombre\nA,\nB,", "at “A,”"),
        ("A4 B", "at “A4 B”"),
        ("A4\nB -2", "at “B -2”"),
        ("A4\nB 2.5", "at “B 2.5”"),
        ("A4\nB deux\nC3", "at “B deux”"),
        ("A4\nQU 2\nR3", "at “QU 2”"),
        ("A4\nQU 2", "at “QU 2”"),
        ("A4 E2 É1", "lists E twice"),
        ("A100", "too many A"),
        ("A" + "9" * 5000, "too many A"),
        ("A1 " * 9000, "too long"),
        ("# lettrier deck 2\nA4", "format 2"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_deck_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_deck(text)


@settings(max_examples=300)
@given(st.text(" \n,;:-.#*x×AEÉß0149²٣") | st.text())
def test_any_text_is_a_deck_or_is_refused(text):
    with suppress(InputError):
        assert read_deck(text).cards


def test_a_deck_from_a_file_or_the_environment(jam, tmp_path, monkeypatch):
    (path := tmp_path / "boîte.csv").write_text("Lettre;Quantité\r\nT;0\r\nS;2\r\n", "utf-16")
    found = jam("guess ?ABLE --json --deck", path).json
    assert (found["deck"], [letter["letter"] for letter in found["letters"]]) == ("custom", ["S"])
    path.write_text("S 2\nT two")
    assert jam("guess ?ABLE --deck", path).refuses("boîte.csv", "T two")
    monkeypatch.setenv("LETTRIER_DECK", "english")
    assert "(deck: the English edition's)" in jam("guess ?ABLE").out
