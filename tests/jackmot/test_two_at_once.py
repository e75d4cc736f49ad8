"""Two commands on one table file: both changes, or a clear refusal of one, and a true undo."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from solver.files import changing

BEFORE = "apply", "T", "--word", "table", "--colour", "white"
AFTER = "apply", "S", "--at", "1,4", "--colour", "black"
PLACE = "place", "--hand", "S", "--apply", 1
UNDO = ("undo",)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.txt"


@pytest.fixture
def at_once(process, path):
    """Both read the file while it is locked, unless the machine is too slow: either is lawful."""

    def run(*commands):
        with ThreadPoolExecutor() as pool, changing(path):
            running = [pool.submit(process, "jackmot", *c, "--table", path) for c in commands]
            time.sleep(0.8)
        return [command.result() for command in running]

    return run


def test_one_of_two_starts_is_refused(at_once, path):
    outcomes = at_once(("start", "MA"), ("start", "LE"))
    assert sorted(outcome.status for outcome in outcomes) == [0, 2]
    assert path.read_text().split()[-1] == ("LE" if outcomes[0].status else "MA")


@pytest.mark.parametrize("pair", [(BEFORE, AFTER), (BEFORE, PLACE), (UNDO, AFTER), (UNDO, UNDO)])
def test_no_card_is_lost_and_each_can_be_undone(at_once, lettrier, path, pair):
    path.write_text(first := "A B\n")
    lettrier("jackmot", "apply", "LE", "--at", "1,3", "--colour", "white", "--table", path)
    outcomes = at_once(*pair)
    done = [command for command, outcome in zip(pair, outcomes, strict=True) if not outcome.status]
    assert done
    causes = "changed by something else", "nothing to undo", "touch no other", "already at"
    assert all(not outcome.status or any(map(outcome.refuses, causes)) for outcome in outcomes)
    cards = 3 + sum(-1 if command == UNDO else 1 for command in done)
    assert len(lettrier("jackmot", "show", path, "--json").json["table"]["cells"]) == cards
    for left in reversed(range(2, cards)):
        assert len(lettrier("jackmot", "undo", path, "--json").json["table"]["cells"]) == left
    assert path.read_text() == first
    assert lettrier("jackmot", "undo", path).refuses("nothing to undo")
