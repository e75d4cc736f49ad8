"""JackMot's records open in both versions. The samples are never edited."""

import pytest

from solver.jackmot.notation.record import NOTATION
from tests.released.test_stored import sample


def test_a_record_with_a_table_that_was_set():
    record = NOTATION.read(sample("jackmot-set.txt"))
    game = record.state
    assert [(row.letters, row.owner) for row in game.table.suites] == [("TABLER", "black")]
    assert (game.is_partners_turn, game.has_pile, len(game.hand)) == (True, False, 2)
    assert record.text() == sample("jackmot-set.txt")


@pytest.mark.parametrize("name", ["game", "first", "corrected"])
def test_version_1_changes_only_its_title(name):
    old = sample(f"jackmot-{name}.txt")
    title, *lines = NOTATION.read(old).text().splitlines()
    assert (title, lines) == ("# lettrier jackmot game 2", old.splitlines()[1:])
