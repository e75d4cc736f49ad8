"""Photographs of drawn Jarnac positions, for the tests and the benchmark. None is trained on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import pi
from random import Random

import numpy as np
from PIL import Image

from dictionaries.tiles.camera import View, photograph
from dictionaries.tiles.fonts import Font
from dictionaries.tiles.table import Table, TileSet, turned
from solver.jarnac.rules.box import LINES, LONGEST_LINE

_HEIGHT = 26
_TABLE = 22  # its side, in squares of a board

Piece = tuple[str, complex, float]


@dataclass(frozen=True)
class Conditions:
    tilt: float  # at most, in radians
    harshness: float
    clutter: int


MILD = Conditions(tilt=0.45, harshness=0.4, clutter=2)
HARD = Conditions(tilt=0.8, harshness=0.85, clutter=8)


def _laid_board(
    table: Table, lines: Sequence[str], first: complex, angle: float, pitch: float
) -> list[Piece]:
    """Draws a board, and gives the tiles that go on it."""
    random = table.random
    table.board(first, angle, complex(pitch, pitch), LONGEST_LINE, LINES, premiums=False)
    pieces = []
    for row, line in enumerate(lines):
        for column, letter in enumerate(line):
            square = complex(column + random.gauss(0, 0.02), row + random.gauss(0, 0.02))
            pieces.append(
                (letter, first + square * pitch * turned(angle), angle + random.gauss(0, 0.02))
            )
    return pieces


def _laid_reserve(random: Random, letters: str, corner: complex, side: float) -> list[Piece]:
    """In a row or loose, in the space under the board whose top left corner is given."""
    if random.random() < 0.4:
        angle = random.gauss(0, 0.06)
        start = corner + side * complex(random.uniform(0, 2), random.uniform(0.5, 1.5))
        step = side * random.uniform(1.02, 1.2) * turned(angle)
        return [
            (letter, start + rank * step, angle + random.gauss(0, 0.04))
            for rank, letter in enumerate(letters)
        ]
    pieces: list[Piece] = []
    while len(pieces) < len(letters):
        at = corner + side * complex(random.uniform(0, 9), random.uniform(0, 3))
        if all(abs(at - other) > 1.3 * side for _, other, _ in pieces):
            pieces.append((letters[len(pieces)], at, random.uniform(0, 2 * pi)))
    return pieces


def _framed(view: View, corners: Sequence[complex], filled: float) -> View:
    """The view, zoomed so that these points are in the picture."""
    x, y, depth = view.matrix() @ np.array([[at.real, at.imag, 1] for at in corners]).T
    width, height = view.size
    reach = max(np.abs(x / depth / width - 0.5).max(), np.abs(y / depth / height - 0.5).max())
    return replace(view, zoom=float(view.zoom * filled * 0.5 / reach))


def photographed(
    random: Random,
    font: Font,
    board: Sequence[str],
    reserve: str,
    conditions: Conditions = MILD,
    facing: Sequence[str] = (),
    size: tuple[int, int] = (1200, 900),
) -> Image.Image:
    """A position seen from any side. `facing` is the other player's board, if it is to show."""
    tiles = TileSet.any(random, _HEIGHT)
    tiles = replace(tiles, accents=False)
    pitch = tiles.side * random.uniform(1.04, 1.18)
    table = Table(random, (int(_TABLE * pitch), int(_TABLE * pitch)), [font])
    table.clutter(conditions.clutter, _HEIGHT)
    first = pitch * (7 + 6.5j)
    pieces = _laid_board(table, board, first, 0, pitch)
    if facing:
        opposite = first + pitch * complex(random.uniform(7, 9), -random.uniform(4.1, 5))
        pieces += _laid_board(table, facing, opposite, pi + random.gauss(0, 0.05), pitch)
    pieces += _laid_reserve(random, reserve, first + pitch * 9.8j, tiles.side)
    table.lay(tiles, pieces)

    corners = [first + pitch * complex(x, y) for x in (-1, 9) for y in (-1.5, 13.5)]
    corners += [
        at + pitch * way for _, at, _ in pieces[len(pieces) - len(reserve) :] for way in (1, 1j)
    ]
    bearing = random.randrange(4) * pi / 2 + random.gauss(0, 0.25)
    view = View(
        target=first + pitch * (4 + 6j),
        zoom=1,
        bearing=bearing,
        tilt=conditions.tilt * random.uniform(0.3, 1),
        roll=random.gauss(0, 0.08),
        distance=pitch * random.uniform(20, 35),
        size=size if abs(turned(bearing).imag) > 0.7 else (size[1], size[0]),
    )
    view = _framed(view, corners, random.uniform(0.8, 1))
    return photograph(random, table.image(), view, conditions.harshness, _HEIGHT * view.zoom)
