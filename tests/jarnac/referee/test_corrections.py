"""Slips at the table: an earlier move put right, a pass that was not typed, a coup as printed."""

from random import Random

import pytest

from solver import InputError
from solver.jarnac import Setup, follow, play
from solver.jarnac.notation.record import NOTATION
from solver.jarnac.rules.moves import Draw
from tests.jarnac.support import SEVEN, position, random_game

TWO_TURNS = "aceert are s race n . bouilk boui! x ."
PASSED = position("CARIES SORBETS", "SN", "RAT", "EKW", "2 turn jarnac")


@pytest.fixture
def game(compiled):
    return follow(compiled, Setup(("Léa", "Paul")), TWO_TURNS)


@pytest.mark.parametrize(
    ("line", "edits"),
    [
        ("fix s z", {"draw S": "draw Z"}),
        ("corrige s → z", {"draw S": "draw Z"}),
        ("/fix 3 z", {"draw S": "draw Z"}),
        ("fix k w", {"BOUILK": "BOUILW"}),
        ("fix tecare a c e e r d", {"ACEERT": "ACEERD"}),
        ("fix are car", {"lay ARE": "lay CAR", "from ARE": "from CAR"}),
        ("fix race trace", {"lay RACE": "lay TRACE"}),
        ("fix boui oubli", {"BOUI overruled": "OUBLI"}),
    ],
)
def test_a_fix_changes_one_move_and_keeps_the_rest(game, line, edits):
    expected = game.record
    for old, new in edits.items():
        expected = expected.replace(old, new)
    assert game.send(line).record == expected != game.record


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fix c d", r"later move .*turn 1, Léa lays ARE → RACE.*lacks C"),
        ("fix s zz", "draws 1 letter here"),
        ("fix race zinc", "lacks"),
        ("fix q e", "no draw or word"),
        ("fix 6 e", "no draw or word"),
        ("fix", "the right one"),
        ("fix race ?", "means nothing"),
        ("fix race car tee", "one word"),
    ],
)
def test_a_fix_that_cannot_be_is_refused(game, line, cause):
    with pytest.raises(InputError, match=cause):
        game.send(line)


def test_a_fix_asks_which_and_whether_the_table_allows_it(compiled, game):
    twice = follow(compiled, "", "aceirt are s race s").send("fix s z")
    assert [choice.line for choice in twice.choices] == ["/FIX 5 Z", "/FIX 3 Z"]
    doubted = game.send("fix race raec")
    assert "lay RAEC from ARE overruled" in game.send(doubted.choices[0].line).record


def test_a_word_is_not_taken_for_the_draw_that_spells_it(compiled):
    fixed = follow(compiled, "", "aceert tracee s").send("fix tracee ecarte")
    assert fixed.game.mover.board == ("ECARTE",)


def test_exchanges_steals_and_comments(compiled):
    record = follow(compiled, PASSED, "casiers brossent ekw=aio").record + "# bravo\n"
    assert "EKW for AIU\n# bravo" in follow(compiled, record, "fix aio aiu").record
    assert "steal CASIERS from CARIES, BROSSENT" in record
    assert "steal CRASSIE from CARIES overruled, BROSSENT" in (
        follow(compiled, record, "fix casiers crassie!").record
    )


def test_fixing_a_draw_is_editing_the_record(compiled, corpus):
    record, chance, outcomes = random_game(corpus, 1, {})[0], Random(1), set()
    table, lines = follow(compiled, record.text()), list(filter(None, record.lines()))
    for move in table.as_json()["correctable"]:
        at = move["number"] - 1
        if move["kind"] != "draw" or len(move["letters"]) > 1:
            continue
        assert record.moves[at] == Draw(move["letters"])
        letter = chance.choice("EASRT")
        edited = "\n".join([*lines[:at], lines[at][:-1] + letter, *lines[at + 1 :]])
        try:
            expected = NOTATION.read(edited).moves
        except InputError:
            with pytest.raises(InputError):
                table.send(f"/fix {at + 1} {letter}")
            outcomes.add("refused")
        else:
            assert table.send(f"/fix {at + 1} {letter}").replayed.moves == expected
            outcomes.add("kept")
    assert outcomes == {"refused", "kept"}


def test_corrige_is_still_a_word_and_the_computer_allows_no_fix(compiled):
    assert follow(compiled, position("", "CORRIGE"), "corrige").game.mover.board == ("CORRIGE",)
    against = play(compiled, Setup(seed=1))
    assert against.as_json()["correctable"] == []
    with pytest.raises(InputError, match="no corrections"):
        against.send("fix 1 aeiost")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("z", ". z"),
        ("??", ". ??"),
        ("ekw=aio", ". ekw=aio"),
        ("!casiers", ". !casiers"),
        ("casiers t z", "casiers t . z"),
    ],
)
def test_a_pass_that_was_not_typed_is_offered(compiled, line, meant):
    table = follow(compiled, position("CARIES", "SN", "RAT", "EKW"))
    asked = table.send(line)
    assert asked.record == table.record
    assert table.send(asked.choices[0].line).record == table.send(meant).record


def test_a_hint_can_end_a_line(compiled):
    assert follow(compiled, position("CARIES", "SN"), ". ??").jarnac["lines"] == [1]


def test_no_pass_is_offered_for_a_line_that_it_would_not_save(compiled):
    with pytest.raises(InputError, match="lacks"):
        follow(compiled, position("CARIES", "SN", "RAT", "EKW"), "maison")


@pytest.mark.parametrize(
    "line",
    [
        "casiers + brossent",
        "Jarnac: CASIERS (49) + BROSSENT (64) = 113 points, a swing of 198",
        "CARIES → CASIERS, SORBETS → BROSSENT†",
    ],
)
def test_a_coup_is_read_as_it_is_printed(compiled, line):
    assert follow(compiled, PASSED, line).game.mover.board == ("RAT", "CASIERS", "BROSSENT")


def test_advice_starts_with_the_open_jarnac(compiled):
    advised = follow(compiled, PASSED, "advise")
    assert "CASIERS (49) + BROSSENT (64)" in advised.messages[0]
    assert advised.advice == follow(compiled, PASSED, "take").send("advise").advice
    assert not follow(compiled, "jarnacs silent" + PASSED, "advise").messages
    last = position(SEVEN + " RAT", "E", "CERTAINES MAISONS", "", "2 turn jarnac")
    assert "need not" in follow(compiled, last, "advise").messages[1]
    behind = position("CERTAINES DESIRABLE", "PUB", SEVEN, "E", "2 turn jarnac")
    assert "leaves it" in follow(compiled, behind, "advise").messages[1]


def test_the_tiles_left(game, lettrier, tmp_path):
    left = game.as_json()["tiles_left"]
    assert (left["E"], left["K"], left["Z"], sum(left.values())) == (17, 0, 2, 129)
    (tmp_path / "game.txt").write_text(game.record, "utf-8")
    assert "H2 J1 L5" in lettrier("jarnac", "follow", tmp_path / "game.txt", "--do", "show").out
