"""Table files as people save them, and as we write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import AmbiguousError, InputError, jackmot
from solver.jackmot.notation.reader import read_table

CLEAN = "- - B -\nMA:peche IS ON S\n- - T -\nblack: MAISONS\n"
SAVED = {
    "short rows": "- - B\nMA:peche IS ON S\n- - T\nblack: MAISONS",
    "tabs": "\t\tB\t\nMA:peche\tIS\tON\tS\n\t\tT\t\nblack: MAISONS\t\t\t\n",
    "tabs that align": "-\t\t-\tB\nMA:peche\tIS\tON\tS\n-\t\t-\tT\t-\nblack:\tMAISONS",
    "indented": "\t- - B\n\tMA:peche IS ON S\n\t- - T\n\tblack: MAISONS",
    "commas": ",,B,\nMA:peche,IS,ON,S\n,,T,\nblack: MAISONS,,,\n",
    "commas and spaces": "-, -, B\nMA:peche, IS, ON, S\n-, -, T\nblack:, MAISONS",
    "semicolons": "sep=;\n;;B;\nMA:peche;IS;ON;S\n;;T;\n;;;\nblack:;MAISONS;;\n",
    "colour in its own cell": ";;B;\nMA:peche;IS;ON;S\n;;T;\nblack;MAISONS;;\n",
    "quotes": '"","","B"\n"MA:peche","IS","ON","S"\n"","","T"\n"black: MAISONS"',
    "blank lines": "\n\n- - B\n\n \nMA:peche IS ON S\n\n- - T\n\nblack: MAISONS\n\n",
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "french": "– — b\nma\xa0: Pêche îs on s\n-- - t\nNoir : maisons",
    "owner first": "# lettrier jackmot 1\nblack: 2,3 across # mine\n- - B\nMA:peche IS ON S\n- - T",
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_saved_files_read_as_the_clean_one(text):
    table, warnings = read_table(text)
    assert (table.as_json(), warnings) == (read_table(CLEAN)[0].as_json(), [])
    assert read_table(table.text)[0].as_json() == table.as_json()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(lettrier, tmp_path, encoding):
    (path := tmp_path / "t.txt").write_text(SAVED["french"], encoding)
    table = lettrier("jackmot", "show", "--table", path, "--json").json["table"]
    assert table == read_table(CLEAN)[0].as_json()


def test_a_spreadsheet_cell_may_have_a_fruit_of_two_words():
    table, _warnings = read_table("MA:Citron vert;IS:citron-vert")
    assert {face.fruit for face in table.cells.values()} == {"citron-vert"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("MA IS\n\n- O2", "row 2, column 2 .*“2”"),
        ("MA;;ISON", "row 1, column 3 .*1 to 3 letters"),
        ("-\t\t-\tB\nMA\tIS\tON\tS", "put - in every empty cell"),
        ("# nothing\n- -", "no card"),
        ("A " * 105, "105 cards, and the limit is 104"),
        ("- " * 1000 + "A", "limit is 999"),
        ("#" * 1_000_001, "too large"),
        ("# lettrier jackmot 2\nMA", "format 2, which needs a newer"),
        ("MA IS ON S\nblack: MAISON", "line 2 .*whose suites are MAISONS"),
        ("MA IS ON S\nblack: MAISONS\nwhite: 1,1", "line 3 .*two different markers"),
        ("mode: dur\nMA", "line 1 .*facile, normal, difficile"),
        ("MA IS ON S\n" + "black: MAISONS\n" * 209, "more owners"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_tables(text, cause):
    with pytest.raises(InputError, match=cause):
        read_table(text)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("MA IZ", "MAIZ (across from 1,1) is not a word"),
        ("MA IS ON S", "the suite MAISONS has no owner"),
        ("MA:a IS:a ON:a S:a", "the JackMot MAISONS has no owner"),
        ("MA IS ON\nwhite: MAISON", "fewer than 4 cards"),
        ("MA - ON", "1,3 is cut off"),
    ],
)
def test_doubts_are_warnings(compiled, text, doubt):
    [warning] = jackmot.place(compiled, text, "S").warnings
    assert doubt in warning


def test_a_word_that_is_there_twice_needs_its_cell():
    grid = "R A T E\nA\nT\nE\n"
    with pytest.raises(AmbiguousError, match="RATE 1,1 down"):
        read_table(grid + "black: RATE")
    table, _warnings = read_table(grid + "black: RATE down\nwhite: RATE 1,4 jackmot")
    assert table.text.endswith("white jackmot: RATE 1,1 across\nblack: RATE 1,1 down\n")
    assert table.score == (1, 1, 1, 1)


def test_an_owner_line_may_fill_the_dots_or_keep_them():
    assert read_table("MA .S ON S\nblack: maisons") == read_table("MA .S ON S\nblack: MA.SONS")


def test_the_first_format_stays_readable_and_comments_stay_in_place(compiled):
    text = "# Noël\ncouleur: noir\nMA:Pêche IS ON S  # Léa\n# to do\n- - T\nblanc: MAISONS # ouf\n"
    written = jackmot.apply(compiled, text, "S", colour="white", word="sont")
    assert written.table.text == (
        "# lettrier jackmot 1\n"
        "# Noël\n"
        "colour: black\n"
        "-         -   S   -\n"
        "MA:pêche  IS  ON  S  # Léa\n"
        "# to do\n"
        "-         -   T   -\n"
        "# ouf\n"
        "white: MAISONS\n"
    )
    assert read_table(written.table.text)[0].text == written.table.text


def test_a_spreadsheet_keeps_its_separator(compiled):
    assert jackmot.apply(compiled, "MA;IS", "ON", colour="white", at=(1, 3)).table.text.endswith(
        "\nMA;IS;ON\n"
    )


def test_an_owner_line_that_is_set_aside_is_not_lost():
    assert "# black: MAISON\n" in read_table("MA IS ON\nblack: MAISON")[0].text


pieces = st.sampled_from(
    [
        *'AESé.-:;,\t \n\n#"/1?\0\u0301\u2028',
        "black: ",
        "nobody suite:",
        "mode:",
        ":kiwi",
        "A E S T",
    ]
)


@settings(max_examples=400)
@given(st.lists(pieces, max_size=20).map("".join) | st.text(max_size=20))
def test_any_text_is_refused_in_one_line_or_survives_being_written(text):
    try:
        table, _warnings = read_table(text)
    except InputError as error:
        refusal = str(error)
    else:
        refusal = ""
        assert read_table(table.text)[0].as_json() == table.as_json()
    assert refusal.replace("\xa0", " ").isprintable()
