import os

import pytest

from solver.terminal.jackmot import jackmot
from solver.terminal.jarnac import jarnac
from solver.terminal.letterjam import letterjam
from solver.terminal.loveletter import loveletter
from tests.jarnac.support import SEVEN, position

pexpect = pytest.importorskip("pexpect")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


@pytest.fixture
def terminal(command_line):
    """Starts a command in a pseudo-terminal of 80 columns. `say` returns what a line brings."""
    started = []

    def start(*arguments):
        program, *before = command_line
        child = pexpect.spawn(
            program,
            [*before, "jarnac", *map(str, arguments)],
            env={**os.environ, "NO_COLOR": "1", "TERM": "dumb"},
            dimensions=(24, 80),
            encoding="utf-8",
            timeout=120,
        )
        started.append(child)

        def say(line=None):
            if line is not None:
                child.sendline(line)
            child.expect("\n> (?=$)")
            assert max(map(len, child.before.splitlines())) <= 80 or line is None
            return " ".join(child.before.split())

        child.say, child.opening = say, say()
        return child

    yield start
    for child in started:
        child.close(force=True)


def status_of(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def test_a_table_game_survives_ctrl_c_and_resumes(terminal):
    child = terminal("table", "--players", "Léa,Paul", "--jarnacs", "tell")
    assert "Léa: the 6 letters drawn" in child.opening
    assert "1 R A T" in child.say("aartte rat r")
    assert "lacks Z" in child.say("ratez")
    assert "2 RATE, a new word" in child.say("rate")
    assert child.say("ratez").endswith("Léa: a word · pass (.)")
    child.say("rate")
    assert "lays RAT → RATE" in child.say("1")
    assert "Jarnac for Paul" in child.say("s .")
    assert "1 move undone" in child.say("<")
    assert "exchange K, W and V" in child.say("help")
    child.sendintr()
    assert status_of(child) == 130
    assert "To resume: lettrier jarnac table --resume" in child.before
    child = terminal("table", "--resume", "--lang", "fr")
    assert "1 R A T E" in child.opening
    assert "Léa pioche A A R T T E" in child.say("historique")
    child.sendeof()
    assert status_of(child) == 0


def test_a_killed_game_loses_nothing_and_an_edit_is_not_overwritten(terminal, file):
    child = terminal("table", file)
    child.say("aceert")
    file.write_text(file.read_text() + "1 lay RACE\n")
    assert "changed elsewhere" in child.say("are")
    child.say("s")
    child.kill(9)
    assert file.read_text().endswith("1 lay RACE\n1 draw S\n")


def test_playing_to_the_end(terminal, file):
    file.write_text(position(SEVEN + " RAT", "", turn="1 turn play", head="computer 2 beginner"))
    child = terminal("play", file)
    ending = child.say("je passe")
    assert "Player 1 wins, 107 to 0." in ending
    assert "Jarnacs left open" in ending
    child.sendline("quit")
    assert status_of(child) == 0


def test_enter_draws_against_the_computer(terminal):
    child = terminal("play", "--level", "beginner", "--seed", "3", "--second", "--name", "Zoé")
    assert "Lettrier draws" in child.opening
    assert "Zoé draws" in child.say("")


def test_a_pipe_stops_at_the_first_refusal_and_keeps_what_came_before(process, file):
    done = process("jarnac", "table", file, stdin=b"aceert\r\nras\r\nare\r\n")
    assert done.refuses("input line 2", "lacks S")
    assert file.read_text().endswith("1 draw ACEERT\n")


def test_json_is_the_same_for_the_same_seed(lettrier):
    first, second = (lettrier("jarnac", "play", "--seed", 0, "--do", ".", "--json") for _ in "12")
    assert first == second
    assert first.json["computer"] == {"level": "casual", "number": 4, "side": 2, "seed": 0}


def test_a_file_that_is_not_a_record_is_left_alone(lettrier, file):
    file.write_text("Dear Paul,\n")
    assert lettrier("jarnac", "table", file, "--do", "aceert").refuses("game.txt", "line 1")
    assert file.read_text() == "Dear Paul,\n"


def test_a_saved_game_keeps_its_rules(lettrier, file, monkeypatch):
    lettrier("jarnac", "table", file, "--rules", "competition", "--do", "aceert")
    assert lettrier("jarnac", "table", file, "--own-letters", "--do", ".").refuses("--own-letters")
    assert lettrier("jarnac", "play", file, "--do", ".").refuses("between people")
    monkeypatch.setenv("LETTRIER_RULES", "any")
    assert lettrier("jarnac", "table", file, "--do", ".", "--json").json["rules"] == "competition"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["review"], "no game has been saved"),
        (["review", "missing.txt"], "no such file"),
        (["table", "--players", "Léa,léa"], "different names"),
        (["table", "--do", "zutaei zut"], "interjection"),
        (["advise", "--reserve", "A" * 21], "limit is 20"),
        (["advise", "--reserve", "AE", "--their-board", "RAT,ET"], "3 to 9"),
    ],
)
def test_bad_input(lettrier, arguments, cause):
    assert lettrier("jarnac", *arguments).refuses(cause)


def test_advise_statuses(lettrier):
    assert lettrier("jarnac", "advise", "--reserve", "aceert", "--json").json["draws"] == 4
    assert lettrier("jarnac", "advise", "--reserve", "kw").status == 1


def test_steal_does_not_load_the_game(process):
    done = process("jarnac", "steal", "-r", "SN", "CARIES", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "solver.jarnac.search" in done.err
    assert "solver.jarnac.rules.game" not in done.err


def test_a_game_without_a_move_does_not_hide_the_last_one(lettrier, home):
    lettrier("jarnac", "table", "--do", "aceert")
    lettrier("jarnac", "table", "--do", "help")
    assert len(list((home / "games").iterdir())) == 1
    assert lettrier("jarnac", "table", "--resume", "--do", "are", "--json").json["moves"] == 2


@pytest.mark.parametrize(
    ("reserve", "title"), [("aceert", "36 points, 4 pioches"), ("coq", "9 points, 1 pioche")]
)
def test_the_plan_in_french(lettrier, reserve, title):
    shown = lettrier("jarnac", "advise", "--reserve", reserve, "--lang", "fr").out
    assert shown.startswith(f"Plan\xa0: +{title}\n")


@pytest.mark.parametrize("game", [jarnac, letterjam, jackmot, loveletter], ids=lambda g: g.name)
def test_every_example_fits_80_columns(game):
    commands = [game, *(game.get_command(None, name) for name in game.list_commands(None))]
    lines = [line for command in commands for line in command.example.splitlines()]
    assert [line for line in lines if len(f"  {line}") > 80] == []
