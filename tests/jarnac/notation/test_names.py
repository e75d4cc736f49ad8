"""Any text is a side's name."""

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from solver import InputError
from solver.jarnac import Setup, follow
from solver.jarnac.notation.progress import PROGRESS
from solver.jarnac.notation.record import NOTATION
from solver.names import quoted, read_name

SIGNS = st.sampled_from('12aé ,#;="\\.()') | st.characters(categories=["L", "N", "P", "S"])
NAMES = st.text(SIGNS, min_size=1, max_size=8).filter(str.strip).map(read_name)


@given(NAMES, NAMES)
@example("2", "1")
@example("Anne (maman)", "L'ours")
@example("a#b;c,d=e", '"x"')
@example("Léa", "Lea")
@example("Jean", "Jean Paul")
def test_any_names_are_played_written_and_read_back(compiled, first, second):
    assume(first.casefold() != second.casefold())
    both = f"{quoted(first)},{quoted(second)}"
    game = follow(compiled, Setup(both))
    assert follow(compiled, "", f"/names {both}").record == game.record
    for kind, rest in [
        ("draw", "aceert"),
        ("lay", "are"),
        ("board", f"{quoted(second)} plume"),
        ("reserve", f"{quoted(first)} sn"),
        ("reserve", "2 ko"),
    ]:
        (line,) = (action.line for action in game.actions if action.id == kind)
        game = follow(compiled, game.record, line + rest)
    read = NOTATION.read(game.record).state
    assert read.setup.players == (first, second)
    assert [(side.board, side.reserve) for side in read.sides] == [
        (("ARE",), "NS"),
        (("PLUME",), "KO"),
    ]


@given(NAMES)
def test_any_learners_name_is_read_back(name):
    assert PROGRESS.read(PROGRESS.new(name=name).text()).state.terms.players[0] == name


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("names Léa Paul", ("Léa", "Paul")),
        ("noms Jean Paul, Léa", ("Jean Paul", "Léa")),
        ('names "Jean Paul" "a,b"', ("Jean Paul", "a,b")),
        ("names ,Paul", ("", "Paul")),
        ("names", ("", "")),
    ],
)
def test_the_ways_to_name_the_sides(compiled, line, players):
    assert follow(compiled, "players a, b", line).game.setup.players == players


def test_a_quoted_name_must_be_a_sides(compiled):
    with pytest.raises(InputError, match="which side"):
        follow(compiled, "players Léa, Paul", 'board "2" rat')
