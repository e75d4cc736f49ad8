"""The route that takes a picture: its answer, and its own limits."""

import json
import sys
from base64 import b64encode
from io import BytesIO
from random import Random

import pytest

from dictionaries.tiles.positions import photographed
from solver.jarnac import read_photo
from solver.photo import LONGEST_SIDE, network
from solver.web.routes import reply


def fields(greys, width, height):
    return {"greys": b64encode(greys).decode(), "width": width, "height": height}


def test_it_reads_what_the_function_reads(server, compiled):
    image = photographed(Random(0), None, ["CARIES", "SORBETS"], "SN").convert("L")
    image.save(file := BytesIO(), "PNG")
    expected = json.loads(json.dumps(read_photo(compiled, file.getvalue()).as_json()))
    found = server.ask("photo/read", **fields(image.tobytes(), *image.size)).json
    assert found == expected | {"advice": None}
    assert found["board"] == ["CARIES", "SORBETS"]


def test_it_alone_takes_the_largest_picture_and_no_more(server):
    largest = fields(bytes(LONGEST_SIDE**2), LONGEST_SIDE, LONGEST_SIDE)
    assert "Try from above" in server.ask("photo/read", **largest).json["advice"]
    assert server.ask("photo/read", **largest, more="x" * 130_000).status == 413
    assert server.ask("check", word="mot", more="x" * 130_000).status == 413


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        ({}, "width and height"),
        (fields(bytes(4), -2, -2), "width and height"),
        (fields(bytes(LONGEST_SIDE + 1), LONGEST_SIDE + 1, 1), "width and height"),
        (fields(bytes(5), 2, 2), "damaged"),
        ({"greys": "é", "width": 1, "height": 1}, "wrong kind"),
        ({"sightings": [1.0] * 110, "width": 1, "height": 1}, "damaged"),
    ],
)
def test_what_is_no_picture_is_refused(compiled, sent, why):
    found, status = reply("photo/read", compiled, {}, sent)
    assert status == 400
    assert why in found["error"]


def test_a_missing_extra_is_named(compiled, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    network._session.cache_clear()
    found, status = reply("photo/read", compiled, {}, fields(bytes(4), 2, 2))
    assert status == 400
    assert "[photo]" in found["error"]
