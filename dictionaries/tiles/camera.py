"""A photograph of a drawn table: perspective, a lamp, shadow, glare, blur, noise and JPEG."""

from cmath import phase
from dataclasses import dataclass
from io import BytesIO
from math import cos, sin
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from dictionaries.tiles.surfaces import log_uniform, noise
from dictionaries.tiles.table import Mark, turned


@dataclass(frozen=True)
class View:
    """Where the camera stands. `distance` is in pixels of the table, and angles in radians."""

    target: complex
    zoom: float
    bearing: float
    tilt: float
    roll: float
    distance: float
    size: tuple[int, int]

    def matrix(self) -> np.ndarray:
        """The homography from the table to the picture."""

        def moving(turn: complex, shift: complex) -> np.ndarray:
            return np.array(
                [[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]]
            )

        facing = moving(turned(self.bearing), -self.target * turned(self.bearing))
        leaning = np.array(
            [[1, 0, 0], [0, cos(self.tilt), 0], [0, -sin(self.tilt) / self.distance, 1]]
        )
        framing = moving(self.zoom * turned(self.roll), complex(*self.size) / 2)
        return np.asarray(framing @ leaning @ facing)

    def seen(self, marks: list[Mark]) -> list[Mark]:
        """The marks as they are in the picture, or beyond its edges."""
        if not marks:
            return []
        at = np.array([mark.at for mark in marks])
        way = np.array([turned(mark.angle) for mark in marks])
        points = np.stack([at, at + way, at + 1j * way])
        x, y, depth = np.tensordot(
            self.matrix(), np.stack([points.real, points.imag, np.ones(points.shape)]), 1
        )
        centres, rights, belows = (x + 1j * y) / depth
        across, down = rights - centres, belows - centres
        scales = np.sqrt(np.abs((across.conj() * down).imag))
        return [
            Mark(mark.letter, complex(centre), phase(heading), float(mark.height * scale))
            for mark, centre, heading, scale in zip(
                marks, centres, across - 1j * down, scales, strict=True
            )
        ]


def photograph(
    random: Random, table: Image.Image, view: View, harshness: float, height: float
) -> Image.Image:
    """`harshness` runs from 0 to 1. Blur and shadows scale with the capitals' `height`."""
    back = np.linalg.inv(view.matrix())
    terms = (back / back[2, 2]).flatten()[:8].tolist()
    beyond = random.randrange(200)
    image = table.transform(
        view.size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR, fillcolor=beyond
    )
    blur = height * 0.075 * harshness * random.random()
    shake = random.uniform(0.6, 1.4)
    image = image.filter(ImageFilter.GaussianBlur((blur * shake, blur / shake)))
    if random.random() < 0.25:  # as phones do
        image = image.filter(ImageFilter.UnsharpMask(height / 10, 90, 0))
    greys = np.asarray(image, np.float32) / 255

    field = noise(random, view.size, 12 * height, 12 * height)
    greys *= 1 + 0.15 * harshness * field
    if random.random() < 0.4:
        shade = 0.5 + 0.5 * np.tanh(field * log_uniform(random, 2, 30))
        greys *= 1 - 0.6 * harshness * random.random() * shade
    if random.random() < 0.25:
        glare = np.clip(noise(random, view.size, 5 * height, 5 * height) - 0.3, 0, 1)
        greys += (1 - greys) * glare * 0.65 * harshness
    exposure = 1.1 - 0.75 * harshness * random.random()
    greys = np.clip(greys * exposure, 0, 1) ** random.uniform(0.8, 1.3)
    greys += noise(random, view.size, 1.3, 1.3) * 0.035 * harshness * random.random() * exposure

    file = BytesIO()
    quality = int(92 - 60 * harshness * random.random())
    Image.fromarray(np.clip(greys * 255, 0, 255).astype(np.uint8)).save(
        file, "JPEG", quality=quality
    )
    return Image.open(file)
