"""Whole readings of pictures that are drawn here, in the font that Pillow carries."""

import json
import os
import struct
import sys
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image

from benchmarks.photos import as_jpeg, measure_real
from dictionaries.tiles.lessons import SIDE, lesson, scene
from dictionaries.tiles.positions import photographed
from dictionaries.tiles.table import Table
from solver.jarnac import read_photo
from solver.photo import LONGEST_SIDE, MODEL, network
from solver.photo.picture import open_picture
from tests.photo.support import BOARD, photograph


@pytest.fixture
def table(tmp_path):
    (tmp_path / "table.jpg").write_bytes(photograph())
    return tmp_path / "table.jpg"


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def png_of_size(width, height):
    """Its header claims that size, and it holds almost nothing."""
    content = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


def test_read_gives_the_position_and_every_tile(lettrier, table):
    outcome = lettrier("jarnac", "read", table, "--json")
    assert (outcome.status, outcome.json["board"], outcome.json["reserve"]) == (0, [*BOARD], "NS")
    tiles = outcome.json["tiles"]
    assert "".join(tile["letter"] for tile in tiles) == "CARIESSORBETSNS"
    assert [tile["line"] for tile in tiles] == [1] * 6 + [2] * 7 + [None] * 2
    assert all(0 < tile["x"] < 1 and 0 < tile["y"] < 1 for tile in tiles)


def test_steal_shows_what_it_read_before_its_answer(lettrier, table):
    reading, _, answer = lettrier("jarnac", "steal", "--photo", table).out.partition("\n\n")
    assert reading.replace("?", "").startswith("  1  C A R I E S\n  2  S O R B E T S\nReserve: N S")
    assert answer == lettrier("jarnac", "steal", "-r", "NS", *BOARD).out


def test_a_typed_reserve_replaces_the_one_that_is_read(lettrier, table):
    found = lettrier("jarnac", "steal", "--photo", table, "-r", "N", "--json").json
    assert found.pop("photo")["reserve"] == "NS"
    assert found == lettrier("jarnac", "steal", "-r", "N", *BOARD, "--json").json


def test_lines_and_a_photograph_are_not_both_taken(lettrier, table):
    assert lettrier("jarnac", "steal", "--photo", table, "MAI").refuses("not both")


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_full_board_is_read_beside_part_of_another(compiled, seed):
    board = ("CHANTEURS", "FUME", "WAGON", "MAI", "BOITE", "NEZ", "JOUER", "PIQUE")
    drawn = photographed(Random(seed), None, board, "AKT", facing=("SORBETS", "RIZ", "CARIES"))
    photo = read_photo(compiled, as_jpeg(drawn))
    assert (photo.board, photo.reserve) == (board, "AKT")


@pytest.mark.parametrize("seed", range(3))
def test_a_bare_table_has_no_tile(compiled, seed):
    assert not read_photo(compiled, as_jpeg(Table(Random(seed), (800, 400), [None]).image())).tiles


@pytest.mark.parametrize("size", [(1, 1), (3000, 2)])
def test_a_picture_with_no_tile_says_what_to_try(lettrier, tmp_path, size):
    Image.new("RGB", size, "white").save(path := tmp_path / "wall.png")
    outcome = lettrier("jarnac", "read", path)
    assert (outcome.status, outcome.out[:22]) == (1, "No tile was found. Try")
    assert lettrier("jarnac", "steal", "--photo", path).refuses("No tile was found")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_is_turned_as_its_exif_says(kind):
    stored = Image.new("RGB", (40, 20), "black")
    stored.paste("white", (0, 0, 20, 20))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # what is stored on the left is at the top
    greys, width, height = open_picture(saved(stored, kind, exif=exif))
    assert (width, height, greys[0] > 200, greys[-1] < 50) == (20, 40, True, True)


@pytest.mark.parametrize(
    ("mode", "kind"), [("P", "PNG"), ("LA", "PNG"), ("RGBA", "WEBP"), ("CMYK", "JPEG")]
)
def test_any_colours_become_greys(mode, kind):
    content = saved(Image.new("L", (8, 8), 102).convert(mode), kind)
    assert open_picture(content).greys[0] == pytest.approx(102, abs=3)


def test_greys_of_sixteen_bits_are_scaled():
    assert open_picture(saved(Image.new("I;16", (8, 8), 257 * 102), "PNG")).greys[0] == 102


def test_a_large_picture_is_reduced():
    picture = open_picture(saved(Image.new("L", (4000, 3000)), "JPEG"))
    assert (picture.width, picture.height) == (LONGEST_SIDE, LONGEST_SIDE * 3 // 4)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a JPEG, PNG or WebP"),
        (b"CARIES SORBETS", "not a JPEG, PNG or WebP"),
        (saved(Image.new("L", (8, 8)), "GIF"), "not a JPEG, PNG or WebP"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "not a JPEG, PNG or WebP"),
        *(
            (saved(Image.linear_gradient("L"), kind)[:kept], "damaged")
            for kind in ("JPEG", "PNG", "WEBP")
            for kept in (20, -100)
        ),
        (png_of_size(8001, 8000), "over 64 megapixels"),
        (png_of_size(10_000, 10_000), "over 64 megapixels"),
        (png_of_size(60_000, 60_000), "over 64 megapixels"),
    ],
)
def test_a_bad_file_gets_one_line(lettrier, tmp_path, content, cause):
    (path := tmp_path / "table.jpg").write_bytes(content)
    assert lettrier("jarnac", "read", path).refuses("table.jpg", cause)


def test_a_missing_file_gets_one_line(lettrier, tmp_path):
    assert lettrier("jarnac", "read", tmp_path / "none.jpg").refuses("no such file")
    assert lettrier("jarnac", "read", tmp_path).refuses("cannot read")


@pytest.mark.parametrize(("module", "name"), [("PIL", "Pillow"), ("onnxruntime", "onnxruntime")])
def test_a_missing_extra_says_how_to_install_it(lettrier, table, monkeypatch, module, name):
    network._session.cache_clear()
    monkeypatch.setitem(sys.modules, module, None)
    assert lettrier("jarnac", "read", table).refuses(name, ".[photo]")


def test_the_reader_is_small():
    assert os.path.getsize(MODEL) < 1_500_000


def test_lessons_are_seeded():
    first, second = (lesson(Random(1), scene(Random(2), [None])) for _ in range(2))
    assert first[0].size == (SIDE, SIDE)
    assert (first[0].tobytes(), first[1]) == (second[0].tobytes(), second[1])


def test_the_benchmark_counts_wrong_letters(compiled, table, capsys):
    truth = {"file": table.name, "letters": "CARIESSORBETSNXY"}
    (table.parent / "truth.jsonl").write_text(json.dumps(truth))
    measure_real(compiled, table.parent)
    assert capsys.readouterr().out.splitlines() == [
        "table.jpg: missed XY, extra S",
        "precision 14/15 = 93.3%, recall 14/16 = 87.5%",
        "at most one wrong letter: 0/1 = 0.0%",
    ]
