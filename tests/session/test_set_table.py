"""The one way to say what lies on the table, on the toy game."""

import io
import sys

import pytest

from solver import InputError
from solver.audience import audience
from solver.session.facts import Event, Fact
from solver.session.record import unreadable
from solver.session.table_parts import TableParts
from solver.set_table import SetTable
from tests.session import toy
from tests.session.toy import Heap


class NimParts(TableParts):
    example = "matches 4"

    def read(self, state, text):
        name, _space, number = text.partition(" ")
        if name not in Heap._fields or not number.isdecimal():
            raise unreadable(text)
        return name, int(number)

    def write(self, state, part):
        return "{} {}".format(*part)

    def place(self, part):
        return part[0]

    def guide(self):
        return [("matches 4", "how many are left")]


class NimNotation(toy.NimNotation):
    table_parts = NimParts()

    def after(self, state, move):
        if isinstance(move, SetTable):
            return state._replace(**dict(move.parts))
        return super().after(state, move)


class Nim(toy.Nim):
    notation = NimNotation()

    def doubts(self):
        return [Event(Fact("matches"), "So many?")] if self.state.matches > 50 else []


@pytest.fixture
def game():
    return Nim(None, Nim.notation.new()).send("2")


def test_it_is_one_move_in_which_the_later_part_counts(game):
    after = game.send("Recopie-table matches 9 ; player 1; matches 4 # joined")
    assert after.state == Heap(4, 1)
    assert after.record.endswith("2\nset-table matches 4; player 1\n# joined\n")
    assert Nim.notation.read(after.record).state == after.state
    assert after.send("undo").state == game.state


def test_a_doubt_is_told_and_stops_nothing(game):
    assert game.send("set-table matches 99").messages[-1] == "So many?"
    with audience(is_page=True):
        reply = game.send("set-table matches 99").as_json()
    assert "So many?" not in reply["messages"]
    assert [doubt["about"]["kind"] for doubt in reply["doubts"]] == ["matches"]


def test_alone_it_lists_the_parts(game):
    answer = game.send("set-table")
    assert (answer.record, answer.messages[1:]) == (
        game.record,
        ("- “matches 4”: how many are left",),
    )


def test_its_line_may_be_longer_than_others_but_not_endless(game):
    assert game.send("set-table " + "matches 3; " * 100).state.matches == 3
    with pytest.raises(InputError, match="at most 6000"):
        game.send("set-table " + "matches 3; " * 1000)
    with pytest.raises(InputError, match="“colour 3”"):
        game.send("set-table matches 3; colour 3")


def test_a_long_line_comes_whole_through_a_pipe(lettrier, tmp_path, monkeypatch):
    line = "set-table " + "board 1 rat; " * 100 + "board 1 plume\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(line.encode())))
    file = tmp_path / "game.txt"
    assert lettrier("jarnac", "follow", file).status == 0
    record = file.read_text("utf-8").lower()
    assert ("rat" in record.split(), "plume" in record.split()) == (False, True)
