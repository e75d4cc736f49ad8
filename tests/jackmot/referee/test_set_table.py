"""Saying what lies on a JackMot table, and playing on from there."""

import random

import pytest

from benchmarks.jackmot_games import any_card, cut_deck, play_game
from solver import InputError, jackmot, open_lexicon
from solver.audience import audience
from solver.jackmot.notation.record import NOTATION
from solver.jackmot.rules.box import Agreement
from solver.lexicon import flags

KIWIS = "MA:kiwi IS:kiwi ON:kiwi S:kiwi"


@pytest.fixture
def game(compiled):
    return jackmot.follow(compiled, hand="S E R T")


def markers(game):
    return [(row.letters, row.owner, row.marker) for row in game.table.suites]


def test_nothing_is_played_and_it_is_one_move(game):
    after = game.send(f"set-table noir maisons; 1,1 {KIWIS}; 0,4 vertical E S:kiwi T; tour noir")
    assert markers(after) == [("MAISONS", "black", "jackmot")]
    assert (after.state.hand, after.state.turn) == (game.state.hand, "black")
    assert after.record.splitlines()[-1] == (
        "set-table 1,1 MA:kiwi; 1,2 IS:kiwi; 1,3 ON:kiwi; 1,4 S:kiwi; 0,4 E; 2,4 T; turn black; "
        "black 1,1 across"
    )
    assert NOTATION.read(after.record).state == after.state
    assert after.send("undo").state == game.state


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ("1,0 FU", [("FUMAISONS", "black", "jackmot")]),
        ("1,2 IS:poire", [("MAISONS", "black", "suite")]),
        ("1,4 -", []),
        ("-2,-3 A", [("MAISONS", "black", "jackmot")]),
        ("white maisons", [("MAISONS", "white", "jackmot")]),
        ("white 1,3 across suite", [("MAISONS", "white", "suite")]),
        ("1,-1 F U; white 1,-1 across", [("FUMAISONS", "white", "jackmot")]),
        ("clear; 1,1 T A B LE", [("TABLE", None, None)]),
        ("1,1 T A B LE; white table jackmot", [("TABLE", "white", "jackmot")]),
    ],
)
def test_what_no_part_names_stays(game, parts, expected):
    laid = game.send(f"set-table 1,1 {KIWIS}; black maisons")
    assert markers(laid.send(f"set-table {parts}")) == expected


@pytest.mark.parametrize(
    ("parts", "doubt"),
    [
        ("1,1 MA IZ", "MAIZ (across from 1,1) is not a word"),
        ("1,1 T A B LE", "TABLE has no owner: if it should, correct that."),
        ("1,1 A; 3,3 O.", "O• is cut off from the rest of the table."),
        ("1,1 MA:kiwi IS:kiwis", "“kiwis” counts as a new fruit: did you mean “kiwi”?"),
        ("1,1 MA IS; black 1,1 across", "No marker goes at 1,1, where no row has 4 cards."),
    ],
)
def test_what_looks_wrong_gets_a_warning(game, parts, doubt):
    assert doubt in " ".join(game.send(f"set-table {parts}").messages)


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ("1,1 " + "A " * 105, "at most 104 cards"),
        ("1,1 A; 1,9999 A", "too large"),
        ("1,1 ABCD", "1 to 3 letters"),
        ("1,1 MA IS; black table", "not a row of the table"),
        ("turn partner", "four players"),
        ("pile empty 7", "says nothing"),
        ("hand A B C D E", "limit is 4"),
    ],
)
def test_what_no_table_can_hold_is_refused(game, parts, cause):
    with pytest.raises(InputError, match=cause):
        game.send(f"set-table {parts}")


def test_a_setter_numbers_its_cell_as_the_line_does(compiled):
    game, line = jackmot.follow(compiled, table="B LE"), "set-table 1,-1 T A"
    with audience(is_page=True):
        setters = game.send(line).setters()
    [black] = (s for s in setters if s.about.kind == "owner" and s.about.player == "black")
    assert black.about.cell == (1, 1)
    assert markers(game.send(f"{line}; {black.line}")) == [("TABLE", "black", "suite")]


def what_lies_there(state, chance):
    """As a player would say it: in any order, and from a corner of his own."""
    down, right = chance.randint(-3, 0), chance.randint(-3, 0)

    def named(cell):
        return f"{cell[0] + down},{cell[1] + right}"

    parts = [f"{named(cell)} {face}" for cell, face in state.table.cells.items()]
    for row in state.table.suites:
        kind = "jackmot" if row.jackmot else "suite"
        parts.append(f"{row.owner or 'nobody'} {named(row.cells[-1])} {row.direction} {kind}")
    parts.append(f"turn {state.turn}")
    if not state.has_pile:
        parts.append(f"pile empty {state.passes}")
    chance.shuffle(parts)
    return "set-table " + "; ".join(parts)


def lawful(game):
    """The actions, and every placement of a hand that fits nearly anywhere."""
    game = game.send("/hand E/S A/.")
    placements = game.advice.placements if game.advice else ()
    actions = [action.line for action in game.offers()]
    return actions, list(game.table.open_slots), [found.as_json() for found in placements]


@pytest.fixture(scope="module")
def lexicon(few_words, tmp_path_factory):
    path = tmp_path_factory.mktemp("jackmot") / "few.txt"
    path.write_text("\n".join(few_words))
    return open_lexicon(path, engine="compiled")


@pytest.mark.parametrize("crossing", ["both", "one"])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_that_is_joined_goes_on_as_if_it_had_been_followed(
    lexicon, few_words, seed, crossing
):
    chance = random.Random(f"{crossing} {seed}")
    deck = cut_deck(chance, [word for word in few_words if len(word) > 2], fruits=2)[:36]
    terms, wanted = Agreement(crossing=crossing), flags.wanted("any", "all")
    steps = play_game(lexicon, deck, any_card, any_card, terms, seed, wanted)
    blank = jackmot.follow(lexicon, crossing=crossing)
    whole = blank.replayed
    for move, _hands, real in steps:
        whole = whole.plus(move)
        if whole.state.has_pile and not real.has_pile:
            whole = whole.with_line("draw -")
    assert whole.state.winner
    assert whole.state.table.score.white + whole.state.table.score.black

    stops = range(1, len(whole.moves))
    compared_at = chance.sample(stops, 3)
    for stop in stops:
        joined = blank.replayed.with_line(what_lies_there(whole.states[stop], chance))
        if stop in compared_at:
            assert lawful(blank.at(joined)) == lawful(blank.at(whole.until(stop)))
        for _before, move, followed in whole.steps(stop):
            joined = joined.plus(move)
            assert joined.state.table.rows == followed.table.rows
            assert (joined.state.turn, joined.state.winner) == (followed.turn, followed.winner)
        assert joined.state.table.score == whole.state.table.score
