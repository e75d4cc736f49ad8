"""Jarnac's records and progress open in both versions. The samples are never edited."""

import pytest

from solver.jarnac.notation.progress import PROGRESS
from solver.jarnac.notation.record import NOTATION
from tests.released.test_stored import sample


def test_a_record_with_quoted_names():
    record = NOTATION.read(sample("jarnac-names.txt"))
    assert record.state.setup.players == ("Anne, n#1", '"J.P."')
    assert record.state.sides[0].board == ("ARE",)
    assert record.text() == sample("jarnac-names.txt")


def test_progress_with_a_quoted_name():
    record = PROGRESS.read(sample("jarnac-training-name.txt"))
    assert record.state.terms.players[0] == "Anne, n#1"
    assert record.text() == sample("jarnac-training-name.txt")


@pytest.mark.parametrize(
    ("notation", "name"),
    [(NOTATION, "gentle"), (NOTATION, "ended"), (PROGRESS, "training")],
    ids=["gentle", "ended", "training"],
)
def test_version_1_changes_only_its_title(notation, name):
    old = sample(f"jarnac-{name}.txt")
    title, *lines = notation.read(old).text().splitlines()
    assert (title, lines) == (notation.format.title, old.splitlines()[1:])


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ('players "Léa", Paul', ('"Léa"', "Paul")),
        ('Players: "a, b" # two', ('"a', 'b"')),
        ('players , "a # b"', ("", '"a')),
    ],
)
def test_in_version_1_a_quote_is_part_of_a_name(line, players):
    record = NOTATION.read(f"# lettrier jarnac 1\n{line}\n")
    assert record.state.setup.players == players
    assert NOTATION.read(record.text()).state.setup.players == players


def test_in_version_1_a_quote_is_part_of_the_learners_name():
    record = PROGRESS.read('# lettrier jarnac training 1\nname "Léa"\n')
    assert record.state.terms.players[0] == '"Léa"'
