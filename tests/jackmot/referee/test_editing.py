"""Setting a table up cell by cell, as the page does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import InputError
from solver.jackmot.notation.cards import read_face
from solver.jackmot.notation.reader import read_table
from solver.jackmot.referee.editing import edited

STARTS = [
    "",
    "MA IS ON",
    "# Sunday\nMA:kiwi IS:kiwi ON:kiwi S:kiwi  # locked\nblack: MAISONS",
    "A;A;A;A\n-;;;\nA;A;A;A\nwhite: 1,1 across\nblack: 3,1 across",
    "A,A,A,A\nA\nA\nA\nwhite: 1 2\nblack jackmot: 2 1",
    "mode: facile\nT\tA\tB\tLE\n\tS\nnobody: TABLE",
]
FACES = ["", "", "A", "A", ".", "A:kiwi", "ONS:fruit de la passion", "/E:🥝", "-", "A:#", "ABCD"]
EDITS = st.tuples(
    st.tuples(st.integers(-1, 4), st.integers(-1, 5)),
    st.sampled_from(FACES) | st.text(max_size=3).map("E:{}".format),
    st.sampled_from(["white", "noir", "red"]),
)


def cells_of(text):
    return read_table(text)[0].cells if text else {}


@settings(max_examples=300)
@given(st.sampled_from(STARTS), st.lists(EDITS, min_size=4, max_size=20))
def test_any_edits_read_back_or_are_refused(text, edits):
    for (row, column), face, colour in edits:
        expected = cells_of(text)
        try:
            changed = edited(text, (row, column), face, colour)
        except InputError:
            continue
        expected.pop((row, column), None)
        if face:
            expected[(row, column) if text else (1, 1)] = read_face(face.strip().strip("/"))
        if face and text:
            expected = {(r + (row < 1), c + (column < 1)): f for (r, c), f in expected.items()}
        text = changed
        assert cells_of(text) == expected


def test_a_suite_goes_to_who_lengthens_it_and_stays_when_it_is_mended():
    text = edited("MA IS ON", (1, 4), "S", "black")
    assert text.endswith("black: MAISONS\n")
    assert edited(text, (1, 1), "RA", "white").endswith("black: RAISONS\n")
    assert edited(text, (1, 0), "FU", "white").endswith("white: FUMAISONS\n")
    assert "black" not in edited(text, (1, 4), "", "white")


def test_an_edit_cannot_pass_the_limit_of_cards():
    with pytest.raises(InputError, match="limit is 104"):
        edited("A " * 104, (2, 1), "A", "white")
