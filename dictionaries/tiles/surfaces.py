"""What tiles lie on: plain tables, wood, carpet and cloth. Greys run from 0 to 1."""

from math import cos, pi, sin
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Greys = NDArray[np.floating[Any]]


def log_uniform(random: Random, low: float, high: float) -> float:
    return float(low * (high / low) ** random.random())


def noise(random: Random, size: tuple[int, int], across: float = 1, down: float = 1) -> Greys:
    """Noise of deviation near 1, whose spots measure `across` by `down` pixels."""
    shape = (int(size[1] / down) + 2, int(size[0] / across) + 2)
    spots = np.random.default_rng(random.getrandbits(32)).standard_normal(shape, np.float32)
    return np.asarray(Image.fromarray(spots).resize(size, Image.Resampling.BICUBIC))


def wood(random: Random, size: tuple[int, int]) -> Greys:
    fibre = random.uniform(1.2, 5)
    grain = noise(random, size, random.uniform(20, 120), fibre)
    rings = np.sin(noise(random, size, 300, random.uniform(30, 90)) * random.uniform(2, 12))
    return np.asarray(grain + rings * random.random())


def _carpet(random: Random, size: tuple[int, int]) -> Greys:
    tuft = log_uniform(random, 1.5, 12)
    return noise(random, size, tuft, tuft) + noise(random, size, 3 * tuft, 3 * tuft) / 2


def _cloth(random: Random, size: tuple[int, int]) -> Greys:
    """Stripes, checks, dots or a weave."""
    y, x = np.indices(size[::-1], np.float32)
    x += noise(random, size, 90, 90) * random.uniform(0, 4)
    angle, pace = random.uniform(0, pi), 2 * pi / log_uniform(random, 5, 90)
    warp = np.sin((x * cos(angle) + y * sin(angle)) * pace)
    weft = np.sin((y * cos(angle) - x * sin(angle)) * pace)
    edge = random.uniform(0, 0.9)
    match random.randrange(4):
        case 0:
            pattern = np.tanh(6 * (warp - edge))
        case 1:
            pattern = np.tanh(6 * (warp - edge)) + np.tanh(6 * (weft - edge))
        case 2:
            pattern = np.tanh(6 * (warp + weft - 1 - edge))
        case _:
            pattern = np.tanh(3 * warp * weft)
    return np.asarray(pattern - pattern.mean() + noise(random, size, 2, 2) / 5, np.float32)


def _print(random: Random, size: tuple[int, int]) -> Greys:
    """Blots or winding lines, as on a flowered tablecloth or on marble."""
    spot = log_uniform(random, 6, 40)
    field = noise(random, size, spot, spot)
    if random.random() < 0.6:
        field = np.abs(field)
    return np.tanh(8 * (field - random.uniform(0.1, 0.9)))


def surface(random: Random, size: tuple[int, int]) -> Greys:
    texture, strongest = random.choice(
        [(_carpet, 0.03), (wood, 0.12), (wood, 0.2), (_carpet, 0.35), (_cloth, 0.4), (_print, 0.4)]
    )
    contrast = strongest * random.uniform(0.15, 1) * random.choice((-1, 1))
    greys = random.uniform(0.12, 0.9) * (1 + contrast * texture(random, size))
    return np.asarray(np.clip(greys, 0, 1), np.float32)
