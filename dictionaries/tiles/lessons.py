"""What the reader learns from: small photographs of tables with any letters, laid in any way."""

from math import cos, pi, sqrt
from random import Random

from PIL import Image

from dictionaries.tiles.camera import View, photograph
from dictionaries.tiles.fonts import Font
from dictionaries.tiles.surfaces import log_uniform
from dictionaries.tiles.table import Mark, Table, TileSet, turned
from solver.letters import ALPHABET

SIDE = 192  # of a photograph. The finder sees it smaller, and the speller's crops are cut from it
FINER = 1.5
# The heights of the capitals that the finder must find, and those beyond which it must not.
FOUND = (9.0, 20.0)
TOLERATED = (7.0, 26.0)

_TABLE = 416
_HEIGHT = 24
_LETTERS = [*ALPHABET, *"IIMWNZOQ", "", ""]

Scene = tuple[Image.Image, list[Mark]]


def scene(random: Random, fonts: list[Font]) -> Scene:
    table = Table(random, (_TABLE, _TABLE), random.sample(fonts, min(6, len(fonts))))
    tiles = TileSet.any(random, _HEIGHT)
    kind = random.choices(("board", "rows", "loose", "bare"), (36, 12, 40, 12))[0]
    places: list[tuple[complex, float]] = []
    if kind in ("board", "rows"):
        gap = random.uniform(1.0, 1.2 if kind == "board" else 1.06)
        pitch = tiles.side * complex(gap, gap * random.choice((1, 1, random.uniform(1, 1.3))))
        first = tiles.side * complex(random.uniform(0.5, 2), random.uniform(1, 4))
        columns = int((_TABLE - first.real) / pitch.real)
        rows = int((_TABLE - first.imag) / pitch.imag) - random.randrange(2)
        if kind == "board":
            table.board(first, 0, pitch, columns, rows, premiums=random.random() < 0.6)
        filled = random.uniform(0.3, 0.85)
        for row in range(rows):
            for column in range(columns):
                if random.random() < filled:
                    at = first + complex(column * pitch.real, row * pitch.imag)
                    slip = complex(random.gauss(0, 0.7), random.gauss(0, 0.7))
                    places.append((at + slip, random.gauss(0, 0.025)))
    table.clutter(random.randint(0, {"board": 5, "bare": 50}.get(kind, 24)), _HEIGHT)
    for _ in range(random.randint(15, 200) if kind == "loose" else 0):
        at = table.anywhere()
        if all(abs(at - other) > 1.13 * tiles.side for other, _ in places):
            places.append((at, random.uniform(0, 2 * pi)))
    table.lay(tiles, [(random.choice(_LETTERS), at, angle) for at, angle in places])
    return table.image(), table.marks


def lesson(random: Random, drawn: Scene) -> Scene:
    """A new photograph of the scene. A few are from too near or too far, and teach refusal."""
    image, marks = drawn
    heights = random.choices((FOUND, (26, 60), (5.5, 7)), (90, 7, 3))[0]
    height = FINER * log_uniform(random, *heights)
    tilt = random.uniform(0, 0.95)
    view = View(
        target=_TABLE * (0.5 + 0.5j + 0.27 * random.random() * turned(random.uniform(0, 2 * pi))),
        zoom=height / _HEIGHT / sqrt(cos(tilt)),
        bearing=random.uniform(0, 2 * pi),
        tilt=tilt,
        roll=random.uniform(0, 2 * pi),
        distance=random.uniform(700, 1800),
        size=(SIDE, SIDE),
    )
    return photograph(random, image, view, random.random(), min(height, 26)), view.seen(marks)
