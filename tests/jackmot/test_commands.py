"""The commands, as a player runs them."""

import os

import click
import pytest

from solver.terminal.jackmot import jackmot


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.txt"


@pytest.fixture
def on_file(lettrier, path):
    return lambda command, *arguments: lettrier("jackmot", command, "--table", path, *arguments)


def test_the_json_of_a_placement(lettrier):
    arguments = "--hand", "ON:kiwi/ONS:poire E:kiwi", "--row", "MA:kiwi IS:kiwi", "--json"
    outcome = lettrier("jackmot", "place", *arguments)
    [placement] = (p for p in outcome.json["placements"] if p["letters"] == "ON")
    expected = {"card": 1, "face": "green", "letters": "ON", "row": 1, "column": 3}
    assert placement.items() >= expected.items()
    made = {"word": "MAISON", "direction": "across", "outcome": "word", "rarity": "everyday"}
    assert placement["rows"][0].items() >= made.items()
    for more in (("--lang", "fr"), ("--engine", "compiled")):
        assert lettrier("jackmot", "place", *arguments, *more).out == outcome.out
    limited = lettrier("jackmot", "place", *arguments, "--limit", 1).json
    assert (limited["total"], len(limited["placements"])) == (2, 1)


def test_the_proposed_card_is_drawn_in_brackets(lettrier):
    arguments = "jackmot", "place", "--hand", "ON/ONS", "--row", "MA IS"
    assert "  1  -  MA  IS  [ONS]  -" in lettrier(*arguments).out
    assert "[ON]" in lettrier(*arguments, "--draw", 2).out


def test_a_wide_table_is_drawn_in_bands(lettrier):
    drawn = lettrier("jackmot", "place", "--hand", "S", "--row", "A:pamplemousse " * 40).out
    assert max(map(len, drawn.splitlines())) <= 80
    assert drawn.count("pample") == 40


def test_no_placement_is_status_1(lettrier):
    outcome = lettrier("jackmot", "place", "--hand", "WZ", "--row", "MA IS")
    assert outcome.status == 1
    assert "No placement. Discard card 1 (WZ)" in outcome.out


def test_a_single_row_can_have_an_owner(lettrier):
    arguments = "--hand", "S", "--row", "T A B LE", "--owner", "noir", "--json"
    assert lettrier("jackmot", "place", *arguments).json["placements"][0]["outcome"] == "takeover"


def test_a_game_from_its_first_card(on_file, path):
    assert on_file("start", "OR:kiwi", "--colour", "black", "--spelling", "part").status == 0
    assert "White makes ORT" in on_file("apply", "T.:kiwi", "--at=1,2", "--colour=white").out
    assert "Black makes PORTE." in on_file("apply", "P", "--word=porte", "--colour=black").out
    assert "White makes a suite" in on_file("apply", "R:kiwi", "--at=1,4", "--colour=white").out
    assert "Black takes over" in on_file("place", "--hand", "A:poire", "--apply", 1).out
    assert path.read_text().endswith("black: PORT.RA\n")
    assert "Black wins the game, 1 to 0." in on_file("show", "--final").out
    assert os.listdir(path.parent) == ["game.txt"]


def test_the_fifth_jackmot_ends_the_game(on_file, path):
    locked = "".join(f"Z Z Z {c}\n-\nblack jackmot: ZZZ{c}\n" for c in "ABCD")
    path.write_text(locked + "M A:kiwi IS:kiwi ON:kiwi\nblack: MAISON")
    turn = on_file("apply", "S:kiwi", "--word", "maisons", "--colour", "white", "--json").json
    assert (turn["winner"], turn["table"]["score"]) == ("black", {"white": 1, "black": 4})
    assert turn["table"]["markers_left"] == {"suite": 7, "jackmot": 0}
    assert turn["text"] == path.read_text()
    assert "Black wins the game, 4 to 1." in on_file("show").out
    again = "apply", "E", "--at", "10,1", "--colour", "black"
    assert on_file(*again).refuses("game is over")
    assert on_file(*again, "--play-on").status == 0


@pytest.mark.parametrize(
    ("table", "arguments", "cause"),
    [
        ("MA IS", ("ON", "--at", "1,2"), "IS is already at 1,2"),
        ("MA IS", ("ON", "--at", "2,3"), "touch no other"),
        ("MA IS", ("ZZ", "--at", "1,3"), "MAISZZ is not a word"),
        ("MA IS", ("ZZ",), "nowhere"),
        ("MA IS", ("ON", "--word", "raison"), "at no open end"),
        ("MA IS", ("ON", "--word", "raison", "--at", "1,3"), "in that cell"),
        ("MA IS", ("O.", "--word", "maisoz"), "MAISOZ is not a word"),
        ("MA IS", (".",), "several cells"),
        ("MA IS", ("ON/ONS",), "one face"),
        ("MA IS", ("ON", "--at", "here"), "such as 2,3"),
        ("mode: facile\nMA IS", ("ONS",), "facile mode"),
        ("- GAZ\nQUA", (".", "--at", "2,2"), "same letter in both rows"),
        ("MA:a IS:a O:a N:a", ("S", "--at", "1,5"), "locked"),
        ("MA:a IS:a O:a N:a", ("S", "--word", "maisons"), "locked"),
        ("A " * 104, ("S",), "all 104 cards"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_unlawful_card_is_refused_with_its_reason(on_file, path, table, arguments, cause):
    path.write_text(table)
    assert on_file("apply", *arguments, "--colour", "white").refuses(cause)
    assert path.read_text() == table


@pytest.mark.parametrize("where", [(), ("--word", "mais")])
def test_the_second_card_goes_across_unless_told(on_file, path, where):
    on_file("start", "MA")
    assert on_file("apply", "IS", *where, "--colour", "noir").status == 0
    assert path.read_text().endswith("\nMA  IS\n")
    path.write_text("MA")
    on_file("apply", "IS", "--at", "2,1", "--colour", "noir")
    assert path.read_text().endswith("\nMA\nIS\n")


def test_an_ambiguous_card_names_the_option(on_file, path):
    path.write_text("MA - -\n- - -\n- - MA")
    outcome = on_file("apply", "IS", "--word", "mais", "--colour", "white")
    assert outcome.refuses("--at 1,2 (→), --at 2,1 (↓), --at 3,4 (→) or --at 4,3 (↓)")


def test_undo_restores_each_earlier_file(lettrier, on_file, path):
    path.write_text("# Sunday\nA B LE")
    texts = []
    for face, word, colour in (("T", "table", "white"), ("S", "tables", "black")):
        texts.append(path.read_text())
        assert on_file("apply", face, "--word", word, "--colour", colour).status == 0
    assert "Taken back: S." in lettrier("jackmot", "undo", path).out
    assert path.read_text() == texts[1]
    assert on_file("undo", "--json").json["text"] == path.read_text() == texts[0]
    assert on_file("undo").refuses("nothing to undo")


def test_undo_never_loses_an_edit(on_file, path):
    path.write_text("MA IS")
    on_file("place", "--hand", "ON", "--apply", 1)
    path.write_text(edited := path.read_text() + "# Léa's turn\n")
    assert on_file("undo").refuses("edited")
    assert path.read_text() == edited


@pytest.mark.parametrize(
    ("fruit", "warned"),
    [
        *((slip, True) for slip in ("Kiwis", "kwi", "kiwo", "kiiw", "ikwi", "kkiwi")),
        *((other, False) for other in ("KIWI", "kaki", "poire", "k")),
    ],
)
def test_a_fruit_one_slip_away_gets_a_warning(on_file, path, fruit, warned):
    path.write_text("PA:kiwi R:kiwi T:kiwi")
    placed = on_file("place", "--hand", f"I:{fruit}")
    laid = on_file("apply", f"I:{fruit}", "--word", "parti", "--colour", "white")
    assert [done.err.count("did you mean “kiwi”") for done in (placed, laid)] == [warned] * 2


def test_show_takes_its_file_either_way(lettrier, on_file, path):
    path.write_text("colour: black\nMA IS ON")
    assert lettrier("jackmot", "show", path) == on_file("show")
    assert on_file("show", "--lang", "fr").out.endswith("(couleur\xa0: noir)\n")
    assert lettrier("jackmot", "show").refuses("one table file")
    assert on_file("show", "other.txt").refuses("one table file")


def test_bad_command_lines(lettrier, on_file, path):
    place = "jackmot", "place", "--hand", "ON"
    assert lettrier(*place).refuses("--row or --table")
    assert lettrier(*place, "--row", "MA IS", "--apply", 1).refuses("--table")
    assert lettrier(*place, "--row", "MA IS", "--draw", 9).refuses("no placement 9")
    assert lettrier(*place, "--row", "MA IS", "--colour", "red").refuses("white, black")
    assert on_file("show").refuses("no such file")
    path.write_text("MA")
    assert on_file("start", "IS").refuses("already exists")
    assert on_file("place", "--hand", "S", "--owner", "black").refuses("--owner")
    assert lettrier("jackmot", "opening", "--first", "A", "--hand", "A B C D E").refuses("is 4")


def test_openings(lettrier):
    opening = "jackmot", "opening", "--first", "IS", "--hand"
    assert "MA [IS] ON S" in lettrier(*opening, "MA ON S W").out.splitlines()[0]
    assert lettrier(*opening, "MA ON", "--json").json["words"][0]["length"] == 6
    assert lettrier(*opening, "WZ").status == 1


def test_a_usual_question_does_not_load_numba(process):
    arguments = "jackmot", "place", "--hand", "O./ONS E/.NT .", "--row", "MA .S"
    outcome = process(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert (outcome.status, "solver.jackmot.search.judge" in outcome.err) == (0, True)
    assert "numpy" not in outcome.err


def test_settings_are_read_in_french_and_completed(lettrier):
    place = "jackmot", "place", "--hand", "ON", "--row", "MA IS", "--json"
    found = lettrier(*place, "--color", "Noirs", "--mode", "easy").json
    assert (found["colour"], found["mode"]) == ("black", "facile")
    command = jackmot.get_command(None, "place")
    [mode] = [option for option in command.params if option.name == "mode"]
    offered = mode.shell_complete(click.Context(command), "d")
    assert [item.value for item in offered] == ["difficile"]
