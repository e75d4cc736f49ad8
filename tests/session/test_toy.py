"""A new game gets the prompt, the route, undo and saving, with no change to shared code."""

import inspect
import io
import sys

import pytest

from solver import InputError
from solver.errors import ChangedError
from solver.session.saved import GameFile
from solver.terminal import show
from solver.terminal.root import root
from solver.web.asking import Question
from tests.session import toy

HEAD = "# lettrier nim 1\nmatches 10\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "nim.txt"


@pytest.fixture
def nim(lettrier, monkeypatch):
    monkeypatch.setattr(root, "get_command", lambda context, name: toy.command)
    return lambda *arguments: lettrier("nim", *arguments)


@pytest.fixture
def at_prompt(nim, monkeypatch):
    """Types lines. A function among them is called while the prompt waits."""

    def type_(lines, *arguments):
        def ask():
            while callable(lines[0]):
                lines.pop(0)()
            return lines.pop(0)

        monkeypatch.setattr(show, "ask", ask)
        monkeypatch.setattr(sys.stdin, "isatty", lambda: True, raising=False)
        return nim(*arguments)

    return type_


def test_it_is_small():
    assert len(inspect.getsource(toy).splitlines()) <= 60


def test_the_prompt(at_prompt, nim):
    typed = ["3", "9", "2", "1", "annule 2", "refais", "historique", "aide", "quitter"]
    left = at_prompt(typed, "--matches", 7)
    assert "Refused: “9” is not a move" in left.out
    assert "2 moves undone: 2 1" in left.out
    assert "1 move redone: 2" in left.out
    assert "Take 2" in left.out
    assert "To resume: lettrier nim --resume" in left.err
    assert nim("--resume", "--do", "2", "--json").json["prompt"] == "Player 2 has lost"


def test_a_later_command_can_redo_unless_the_file_has_changed(nim, file):
    nim(file, "--do", "1", "--do", "2", "--do", "3")
    nim(file, "--do", "<<")
    assert file.read_text() == HEAD + "1\n"
    assert nim(file, "--do", "redo", "--json").json["undone"] == ["3"]
    file.write_text(HEAD + "3\n")
    assert nim(file, "--do", "redo").refuses("nothing to redo")


def test_a_move_ends_what_could_be_redone(nim, file):
    assert nim(file, "--do", "1", "--do", "undo", "--do", "2", "--do", "redo").refuses("nothing to")


def test_comments_outlast_an_undo_and_go_back_with_redo(nim, file):
    file.write_text(text := HEAD + "# a\n1\n# b\n2\n# b\n3\n# c\n")
    nim(file, "--do", "undo 9")
    assert file.read_text() == HEAD + "# a\n# b\n# b\n# c\n"
    nim(file, "--do", "redo", "--do", "redo 9")
    assert file.read_text() == text


def test_what_was_agreed_cannot_change(nim, file):
    nim(file, "--matches", 5, "--do", "1")
    assert nim(file, "--matches", 6, "--do", "1").refuses("--matches cannot change")
    assert nim(file, "--matches", 5, "--do", "1", "--json").json["matches"] == 3


def test_the_route(compiled):
    def ask(**fields):
        return toy.route(Question(compiled, {}, fields))

    played = ask(matches=4, line="3")
    assert [action["line"] for action in played["actions"]] == ["1", "/undo"]
    undone = ask(record=played["record"], line="undo")
    assert (undone["matches"], undone["undone"]) == (4, ["3"])
    assert ask(record=undone["record"], undone=["3"], line="redo")["record"] == played["record"]
    for lines, cause in (([3], "wrong kind"), (["3", "3"], "does not follow this record")):
        with pytest.raises(InputError, match=cause):
            ask(record=undone["record"], undone=lines, line="redo")


def test_a_prompt_takes_up_what_another_wrote(at_prompt, file):
    left = at_prompt(["1", lambda: file.write_text(HEAD + "1\n2\n"), "3", "3", "quit"], file)
    assert "changed elsewhere" in left.err
    assert file.read_text() == HEAD + "1\n2\n3\n"


def test_a_pipe_stops_when_another_has_written(nim, file, monkeypatch):
    class Pipe(io.StringIO):
        def readline(self, size):
            if self.tell():
                file.write_text(HEAD + "1\n2\n")
            return super().readline(size)

    monkeypatch.setattr(sys, "stdin", Pipe("1\n3\n"))
    assert nim(file).refuses("input line 2", "nothing was written")
    assert file.read_text() == HEAD + "1\n2\n"


def test_of_two_that_make_one_file_the_second_is_refused(file):
    first, second = (GameFile(str(file), toy.Nim.notation) for _ in "12")
    first.save(HEAD + "1\n")
    with pytest.raises(ChangedError):
        second.save(HEAD + "2\n")
    assert file.read_text() == HEAD + "1\n"


def test_a_record_never_outgrows_what_can_be_opened(nim, file):
    file.write_text(text := HEAD + "#" * (200_000 - len(HEAD) - 1) + "\n")
    assert nim(file, "--do", "1").refuses("at most 200,000")
    assert file.read_text() == text
