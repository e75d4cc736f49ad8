"""At a prompt, undo takes back the last thing that the player did."""

from random import Random

import pytest

from solver import InputError
from solver.session.questions import Choice, QuestionError
from solver.session.trail import Trail
from tests.session.toy import Nim, NimNotation


class Seated(NimNotation):
    """Its first move stands for naming the players."""

    def has_players(self, state):
        return state.matches < 100


class Corrigible(Nim):
    """`fix 2` rewrites the second move, and `some` is a question."""

    notation = Seated()

    def play(self, line):
        if line == "some":
            raise QuestionError("How many?", [Choice("One", "1"), Choice("Two", "2")])
        if not line.startswith("fix"):
            return super().play(line)
        lines = list(self.replayed.lines())
        lines[1] = line.split()[1]
        return self.at(self.replayed.until(0).with_lines(lines), f"It was {lines[1]}.")


class Prompt:
    def __init__(self, *lines):
        self.trail = Trail()
        self.game = Corrigible(None, Corrigible.notation.new(matches=100))
        self.type("1", *lines)

    def type(self, *lines):
        """Returns the moves after the first."""
        for line in lines:
            self.game = self.trail.send(self.game, line)
        return self.game.replayed.moves[1:]


def test_a_correction_goes_before_the_last_move():
    prompt = Prompt("1", "2", "fix 3")
    assert prompt.type("undo") == (1, 2)
    assert prompt.game.messages == ("Correction undone. It was 3.",)
    assert prompt.type("undo") == (1,)
    assert prompt.type("redo", "redo") == (3, 2)
    assert prompt.game.messages == ("Correction made again. It was 3.",)


def test_a_question_goes_alone():
    prompt = Prompt("1", "2", "undo", "some")
    assert prompt.type("undo") == (1,)
    assert (prompt.game.question, prompt.game.undone) == (None, ("2",))
    assert "no move was undone" in prompt.game.messages[0]


def test_the_players_are_never_erased():
    prompt = Prompt("2", "3")
    assert prompt.type("undo 9") == ()
    with pytest.raises(InputError, match="nothing to undo"):
        prompt.type("undo")
    assert prompt.game.replayed.moves == (1,)


def test_a_line_past_the_limit_is_refused():
    with pytest.raises(InputError, match="at most 400"):
        Prompt("2").type("undo " + "9" * 5000)


def test_a_script_keeps_the_released_undo(lettrier, tmp_path):
    lines = [
        word for line in ("aceert are", "s", "fix 1 aceers", "undo") for word in ("--do", line)
    ]
    played = lettrier("jarnac", "follow", tmp_path / "game.txt", *lines, "--json").json
    assert (played["moves"], played["sides"][0]["reserve"]) == (2, "CES")


@pytest.mark.parametrize("seed", range(40))
def test_it_agrees_with_a_list_of_every_position(seed):
    chance, prompt = Random(seed), Prompt()
    positions, at = [()], 0
    for _step in range(30):
        times = chance.randint(1, 3)
        kind = chance.choice(["move", "move", "fix", "undo", "undo", "redo"])
        if kind == "undo" and at > 0:
            at = max(0, at - times)
            prompt.type(f"undo {times}")
        elif kind == "redo" and at < len(positions) - 1:
            at = min(len(positions) - 1, at + times)
            prompt.type(f"redo {times}")
        elif kind == "move":
            positions[at + 1 :] = [(*positions[at], times)]
            at += 1
            prompt.type(str(times))
        elif kind == "fix" and positions[at] and positions[at][0] != times:
            positions[at + 1 :] = [(times, *positions[at][1:])]
            at += 1
            prompt.type(f"fix {times}")
        assert prompt.type() == positions[at]
