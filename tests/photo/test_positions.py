"""From sightings to a position. The sightings are made up, so no network runs."""

import subprocess
import sys
from cmath import phase
from math import pi
from random import Random

import pytest

from dictionaries.tiles.camera import View
from dictionaries.tiles.table import Mark, turned
from solver.jarnac.report.photo import doubts_of, what_to_try
from solver.jarnac.search.photo import position_in
from solver.letters import ALPHABET
from solver.photo.homography import fitted
from tests.conftest import ROOT

SIDE = 1600
HEIGHT = 0.5  # of a capital, in squares
WORDS = ["CARIES", "SORBETS", "FUME", "CHANTEURS", "MAI", "BOITE", "NEZ", "WAGON", "JOUER", "RIZ"]
LOOSE = [1 + 10j, 3.3 + 10.8j, 5.1 + 9.7j, 7.4 + 10.5j, 2.2 + 12.2j]


def laid(lines, first=0j, angle=0.0):
    """A space leaves a square empty."""
    return [
        Mark(letter, first + complex(column, row) * turned(angle), angle, HEIGHT)
        for row, line in enumerate(lines)
        for column, letter in enumerate(line)
        if letter != " "
    ]


def loose(letters):
    places = zip(letters, LOOSE, strict=False)
    return [Mark(letter, at, phase(at) * 9, HEIGHT) for letter, at in places]


def sighting(mark, looks=None, heat=0.9, no_tile=0.001):
    """`looks` gives chances to letters, each with the quarter turns from the true one."""
    turns = round(mark.angle / (pi / 2))
    chances = [1e-7] * 104
    for (letter, more_turns), chance in (looks or {(mark.letter, 0): 1}).items():
        chances[4 * ALPHABET.index(letter) + (turns + more_turns) % 4] = chance
    angle = mark.angle - turns * pi / 2
    return [mark.at.real, mark.at.imag, mark.height, angle, heat, *chances, no_tile]


def read(corpus, marks, looks=None, bearing=0.0, tilt=0.0, more=()):
    """`looks` is by the rank of a mark."""
    view = View(4 + 5j, 85, bearing, tilt, 0, 28, (SIDE, SIDE))
    rows = [
        sighting(mark, (looks or {}).get(rank))
        for rank, mark in enumerate(view.seen(marks))
        if 20 < mark.at.real < SIDE - 20 and 20 < mark.at.imag < SIDE - 20
    ]
    return position_in(corpus, [value for row in (*rows, *more) for value in row], SIDE, SIDE)


def doubtful(photo):
    return "".join(tile.letter for tile in photo.tiles if tile.doubtful)


@pytest.mark.parametrize("seed", range(30))
def test_any_position_is_read_from_any_side(corpus, seed):
    random = Random(seed)
    board = random.sample(WORDS, random.randint(1, 8))
    reserve = "".join(random.sample("BCDGKLPQTV", random.randint(0, 5)))
    in_a_row = laid([reserve], complex(random.uniform(0, 3), random.uniform(9.3, 11)))
    marks = [
        Mark(
            mark.letter, mark.at + complex(random.gauss(0, 0.03), random.gauss(0, 0.03)), 0, HEIGHT
        )
        for mark in laid(board)
    ]
    marks += random.choice([loose(reserve), in_a_row])
    random.shuffle(marks)
    photo = read(corpus, marks, bearing=random.uniform(0, 2 * pi), tilt=random.uniform(0, 0.8))
    assert (photo.board, photo.reserve) == (tuple(board), "".join(sorted(reserve)))
    assert not doubtful(photo)


def test_a_homography_is_recovered():
    view = View(4 + 4j, 80, 1, 0.7, 0.2, 25, (SIDE, SIDE))
    marks = laid(["A" * 9] * 8)
    points = [mark.at for mark in view.seen(marks)]
    to_squares = fitted(points, [mark.at for mark in marks])
    assert all(abs(to_squares(at) - mark.at) < 0.05 for at, mark in zip(points, marks, strict=True))


@pytest.mark.parametrize("rows", [["CARIES", "", "FUME"], ["NEZ", "", "", "", "MAI", "CARIES"]])
def test_lines_close_up_over_those_that_were_stolen(corpus, rows):
    assert read(corpus, laid(rows), bearing=3, tilt=0.5).board == tuple(filter(None, rows))


@pytest.mark.parametrize("tenths", range(10))
def test_a_long_reserve_does_not_split_the_board(corpus, tenths):
    board = ("FUME", "MAI", "NEZ", "CARIES", "RIZ", "BOITE", "JOUER", "WAGON")
    reserve = laid(["BCDGKLPT"], complex(0.3 - tenths / 15, 10 + tenths / 10))
    photo = read(corpus, reserve + laid(board), bearing=1.3, tilt=0.7)
    assert (photo.board, photo.reserve) == (board, "BCDGKLPT")


def test_a_reserve_in_line_with_the_board_is_no_line(corpus):
    photo = read(corpus, laid(["CARIES", "FUME", "", "", "KQTV"]))
    assert (photo.board, photo.reserve) == (("CARIES", "FUME"), "KQTV")


@pytest.mark.parametrize(
    "other",
    [
        laid(["CHANTEURS", "SORBETS", "JOUER", "BOITE"], 8 - 3j, pi),
        laid(["CHANTEURS", "SORBETS", "JOUER", "BOITE"], 11.4 + 0.5j),
    ],
    ids=["facing", "beside"],
)
def test_the_board_that_fills_the_picture_is_read(corpus, other):
    photo = read(corpus, laid(["MAI", "FUME"]) + loose("KT") + other)
    assert (photo.board, photo.reserve) == (("MAI", "FUME"), "KT")
    assert "of another board are left out" in list(doubts_of(photo))[-1]


def test_the_lexicon_settles_a_doubtful_letter_and_says_so(corpus):
    photo = read(corpus, laid(["CARIES"]), {3: {("J", 0): 0.7, ("I", 0): 0.3}})
    tile = photo.tiles[3]
    assert photo.board == ("CARIES",)
    assert (tile.seen, tile.likely, tile.changed, doubtful(photo)) == ("J", ("I", "J"), True, "I")
    assert list(doubts_of(photo)) == ["Line 1, letter 4: it looks like J, but I makes a word."]


def test_the_lexicon_leaves_what_was_plainly_seen(corpus):
    photo = read(corpus, laid(["FUME", "CARJES"]))
    assert (photo.board, doubtful(photo)) == (("FUME", "CARJES"), "CARJES")
    assert list(doubts_of(photo)) == ["Line 2: check all of CARJES."]


@pytest.mark.parametrize("hidden", ["CHAN EURS", " HANTEURS"])
def test_a_hidden_tile_does_not_shorten_its_line(corpus, hidden):
    photo = read(corpus, laid(["FUME", hidden, "MAI"]))
    assert [len(line) for line in photo.board] == [4, 9, 3]
    (unseen,) = (tile for tile in photo.tiles if tile.seen is None)
    assert (unseen.letter, unseen.doubtful) == ("CHANTEURS"[hidden.index(" ")], True)


@pytest.mark.parametrize(("faint", "line"), [("S", "FUMES"), ("K", "FUME")])
def test_a_faint_tile_is_only_believed_in_a_word(corpus, faint, line):
    last = read(corpus, laid(["FUMES"])).tiles[-1]
    mark = Mark(faint, SIDE * complex(last.x, last.y), 0, SIDE * last.size)
    photo = read(corpus, laid(["FUME"]), more=[sighting(mark, heat=0.4, no_tile=0.2)])
    assert (photo.board, photo.reserve, doubtful(photo)) == ((line,), "", line[4:])


def test_a_line_tells_which_way_up_its_letters_are(corpus):
    photo = read(corpus, laid(["FUME", "RIZ"]), {6: {("Z", 0): 0.4, ("N", 1): 0.6}})
    assert (photo.board, doubtful(photo)) == (("FUME", "RIZ"), "")


@pytest.mark.parametrize(("board", "letter"), [(["FUME"], "M"), (["MAMMOUTH", "MIME"], "W")])
def test_the_bag_settles_a_loose_tile(corpus, board, letter):
    looks = {0: {("M", 0): 0.45, ("W", 2): 0.55}}
    photo = read(corpus, loose("M") + laid(board), looks)
    assert (photo.reserve, photo.tiles[-1].doubtful) == (letter, True)
    assert set(photo.tiles[-1].likely) == {"M", "W"}


def test_phantoms_and_second_sightings_add_no_tile(corpus):
    first = read(corpus, laid(["FUME"])).tiles[0]
    again = Mark("F", SIDE * complex(first.x, first.y) + 3, 0, 44)
    more = [
        sighting(again),
        sighting(Mark("I", 200 + 200j, 0, 42), heat=0.3, no_tile=0.8),
        sighting(Mark("O", 300 + 1200j, 0, 12), heat=0.7),
    ]
    assert [tile.letter for tile in read(corpus, laid(["FUME"]), more=more).tiles] == list("FUME")


def test_with_no_board_the_tiles_are_still_given(corpus):
    photo = read(corpus, loose("TAK"))
    assert (photo.board, photo.reserve) == ((), "AKT")
    assert what_to_try(photo).startswith("No line of a board was found. Try")


def test_a_phone_can_import_it():
    script = "import sys, solver.jarnac.report.photo; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not {"numpy", "PIL", "onnxruntime"} & set(loaded)
