"""A table seen from straight above, on which boards, tiles and clutter are drawn."""

from dataclasses import dataclass
from math import cos, pi, sin
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from dictionaries.tiles.fonts import CAPITAL, Font, glyph, printed
from dictionaries.tiles.surfaces import Greys, log_uniform, noise, surface, wood
from solver.letters import ALPHABET

# Points are complex numbers, with y downwards. So an angle runs clockwise.
_ACCENTED = {"A": "Ä", "E": "É", "O": "Ö", "U": "Ü"}


def turned(angle: float) -> complex:
    return complex(cos(angle), sin(angle))


@dataclass(frozen=True)
class Mark:
    """The truth about a tile. `height` is that of its capital."""

    letter: str
    at: complex
    angle: float
    height: float


@dataclass(frozen=True)
class TileSet:
    """The look of the tiles of one box, under one light."""

    height: float
    side: float
    corner: float
    face: float
    ink: float
    grain: float
    rim: float
    flank: complex  # where the tile's foot is seen, from its face
    flank_shade: float
    shadow: complex
    shadow_depth: float
    digits: bool
    accents: bool
    underlined: bool
    stretch: float
    bolder: int

    @staticmethod
    def any(random: Random, height: float) -> "TileSet":
        digits = random.random() < 0.4
        side = height * random.uniform(1.65 if digits else 1.45, 2.45)
        if random.random() < 0.8:
            face = random.uniform(0.45, 0.97)
            ink = face * random.uniform(0.03, 0.5)
        else:
            face = random.uniform(0.05, 0.4)
            ink = random.uniform(face + 0.35, 1)
        return TileSet(
            height=height,
            side=side,
            corner=side * random.uniform(0.02, 0.2),
            face=face,
            ink=ink,
            grain=random.choice((0, random.uniform(0.01, 0.07))),
            rim=random.uniform(-0.3, 0.15),
            flank=side * random.uniform(0, 0.2) * turned(random.uniform(0, 2 * pi)),
            flank_shade=random.uniform(0.45, 0.95),
            shadow=side * random.uniform(0, 0.14) * turned(random.uniform(0, 2 * pi)),
            shadow_depth=random.uniform(0.1, 0.75),
            digits=digits,
            accents=random.random() < 0.2,
            underlined=random.random() < 0.08,
            stretch=random.uniform(0.92, 1.12),
            bolder=int(random.random() < 0.15),
        )


class Table:
    def __init__(self, random: Random, size: tuple[int, int], fonts: list[Font]) -> None:
        self.random = random
        self.size = size
        self.fonts = fonts
        self.greys = surface(random, size)
        self.marks: list[Mark] = []
        self._grain = wood(random, (256, 256))

    def image(self) -> Image.Image:
        return Image.fromarray((np.clip(self.greys, 0, 1) * 255).astype(np.uint8))

    def anywhere(self) -> complex:
        return complex(*(self.random.uniform(0, length) for length in self.size))

    def _around(self, at: complex, reach: float) -> tuple[Greys, complex]:
        """The part of the table within reach of a point, and its top left corner."""
        left, top = max(0, int(at.real - reach)), max(0, int(at.imag - reach))
        right, bottom = max(0, int(at.real + reach) + 1), max(0, int(at.imag + reach) + 1)
        return self.greys[top:bottom, left:right], complex(left, top)

    def stamp(
        self, mask: Image.Image, at: complex, angle: float, scale: complex, grey: float | Greys
    ) -> None:
        """Paints through a mask centred on a point. `scale` has a factor for x and one for y."""
        reach = abs(complex(mask.width * scale.real, mask.height * scale.imag)) / 2
        patch, corner = self._around(at, reach)
        if not patch.size:
            return
        if scale.imag < 0.5:
            mask, scale = mask.reduce(2), scale * 2
        back = turned(-angle)
        start = (corner - at) * back
        across = (back.real, -back.imag, start.real + scale.real * mask.width / 2)
        down = (back.imag, back.real, start.imag + scale.imag * mask.height / 2)
        matrix = [term / scale.real for term in across] + [term / scale.imag for term in down]
        placed = mask.transform(
            patch.shape[::-1], Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR
        )
        patch += (grey - patch) * (np.asarray(placed, np.float32) / 255)

    def write(self, text: str, at: complex, angle: float, height: float, grey: float) -> None:
        mask = (glyph if len(text) < 3 else printed)(text, self.random.choice(self.fonts))
        self.stamp(mask, at, angle, (1 + 1j) * height / CAPITAL, grey)

    def _outline(self, tiles: TileSet, at: complex, angle: float) -> tuple[Greys, Greys]:
        """The patch around a tile, and the distance from each pixel to it: negative inside."""
        patch, corner = self._around(at, tiles.side * 0.75 + 4)
        y = np.arange(patch.shape[0], dtype=np.float32)[:, None] + (corner - at).imag + 0.5
        x = np.arange(patch.shape[1], dtype=np.float32)[None, :] + (corner - at).real + 0.5
        flat = tiles.side / 2 - tiles.corner
        across = np.abs(x * cos(angle) + y * sin(angle)) - flat
        down = np.abs(y * cos(angle) - x * sin(angle)) - flat
        outside = np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2)
        return patch, outside + np.minimum(np.maximum(across, down), 0) - tiles.corner

    def lay(self, tiles: TileSet, pieces: list[tuple[str, complex, float]]) -> None:
        """Lays tiles, each a letter, a point and an angle. A tile of "" lies face down."""
        for _, at, angle in pieces:
            patch, distance = self._outline(tiles, at + tiles.flank + tiles.shadow, angle)
            patch *= 1 - tiles.shadow_depth * np.clip(0.6 - distance / 5, 0, 1)
        for _, at, angle in pieces:
            patch, distance = self._outline(tiles, at + tiles.flank, angle)
            patch += (tiles.face * tiles.flank_shade - patch) * np.clip(0.5 - distance, 0, 1)
        for letter, at, angle in pieces:
            self._face(tiles, at, angle)
            if letter:
                self._letter(tiles, letter, at, angle)

    def _face(self, tiles: TileSet, at: complex, angle: float) -> None:
        patch, distance = self._outline(tiles, at, angle)
        top, left = self.random.randrange(100), self.random.randrange(100)
        grain = self.random.choice((self._grain, self._grain.T))[top:, left:]
        relief = tiles.grain * grain[: patch.shape[0], : patch.shape[1]]
        relief += tiles.rim * np.clip(1 + distance / 2.5, 0, 1)
        face = tiles.face * (1 + relief + self.random.gauss(0, 0.01 + tiles.grain))
        patch += (face - patch) * np.clip(0.5 - distance, 0, 1)

    def _letter(self, tiles: TileSet, letter: str, centre: complex, angle: float) -> None:
        random, way = self.random, turned(angle)
        shift = complex(random.gauss(0, 0.012), random.gauss(0, 0.012))
        at = centre + way * tiles.side * (shift - tiles.digits * (0.05 + 0.03j))
        accented = tiles.accents and random.random() < 0.5
        shown = _ACCENTED.get(letter, letter) if accented else letter
        mask = glyph(shown, random.choice(self.fonts), tiles.bolder)
        scale = tiles.height / CAPITAL
        width = min(scale * tiles.stretch, 0.85 * tiles.side / (mask.width - 8))
        self.stamp(mask, at, angle, complex(width, scale), tiles.ink)
        if tiles.digits:
            points = random.choice(("1", "1", "1", "2", "3", "4", "5", "8", "10"))
            corner = centre + way * tiles.side * (0.33 + 0.3j)
            self.write(points, corner, angle, tiles.side * 0.18, tiles.ink)
        if tiles.underlined and letter in "MNWZ":
            self.write("–", at + way * 0.58j * tiles.height, angle, tiles.height, tiles.ink)
        self.marks.append(Mark(letter, at, angle, tiles.height))

    def board(
        self, first: complex, angle: float, pitch: complex, columns: int, rows: int, premiums: bool
    ) -> None:
        """A board whose first square is centred on `first`, under a strip of scores and a name."""
        random, way = self.random, turned(angle)

        def square(column: float, row: float) -> complex:
            return first + way * complex(column * pitch.real, row * pitch.imag)

        middle = square((columns - 1) / 2, (rows - 1) / 2)
        ground = random.uniform(0.1, 0.9)
        ink = random.uniform(0, ground - 0.2) if ground > 0.45 else random.uniform(0.6, 1)
        slab = Image.new("L", (int((columns + 1) * pitch.real), int((rows + 3) * pitch.imag)), 255)
        self.stamp(slab, middle, angle, 1 + 1j, ground)
        lines = Image.new("L", slab.size)
        pen, stroke = ImageDraw.Draw(lines), random.randint(1, 6)
        cells = [(column, row) for row in range(rows) for column in range(columns)]
        marked = [cell for cell in cells if premiums and random.random() < 0.5]
        for column, row in cells:
            left, top = (column + 0.5) * pitch.real, (row + 1.5) * pitch.imag
            box = (left, top, left + pitch.real, top + pitch.imag)
            fill = random.randrange(160) if (column, row) in marked else 0
            pen.rectangle(box, fill, 255, (stroke + 1) // 2)
        self.stamp(lines, middle, angle, 1 + 1j, random.choice((ink, (ink + ground) / 2)))
        for column in range(2, columns):
            self.write(str((column + 1) ** 2), square(column, -1), angle, pitch.real * 0.4, ink)
        self.write("JARNAC", square(columns / 2, rows), angle, pitch.real * 0.45, ink)
        for column, row in marked:
            self._legend(square(column, row), angle, pitch.real, ink)
        self.greys *= 1 + random.uniform(0, 0.03) * noise(random, self.size, 60, 2)

    def _legend(self, at: complex, angle: float, side: float, ink: float) -> None:
        """What a board prints in a square: a figure, a sign, or a few lines of small print."""
        random = self.random
        if random.random() < 0.5:
            figure = random.choice((str(random.randint(3, 9) ** 2), str(random.randint(2, 99))))
            text = random.choices((figure, random.choice("*+×#")), (5, 1))[0]
            self.write(text, at, angle, side * random.uniform(0.25, 0.5), ink)
            return
        height, lines = side * random.uniform(0.1, 0.17), random.randint(2, 3)
        for line in range(lines):
            down = 1.6j * height * (line - (lines - 1) / 2) * turned(angle)
            self.write(self._word(random.randint(4, 6)), at + down, angle, height, ink)

    def _word(self, length: int) -> str:
        return "".join(self.random.choices(ALPHABET, k=length))

    def clutter(self, count: int, height: float) -> None:
        """Things that are not tiles: print, figures, pencils, cables, coins and scraps."""
        random = self.random
        for _ in range(count):
            at, angle = self.anywhere(), random.uniform(0, 2 * pi)
            grey = random.choice((random.uniform(0, 0.25), random.random()))
            size = height * log_uniform(random, 0.5, 2)
            word = self._word(random.randint(3, 9))
            match random.randrange(6):
                case 0 | 1:
                    self.write(
                        random.choice((word, word, word, word.title())), at, angle, size, grey
                    )
                case 2:
                    self.write(str(random.randrange(100)), at, angle, size, grey)
                case _:
                    scale = complex(log_uniform(random, 0.3, 2), log_uniform(random, 0.3, 2))
                    self.stamp(self._scrap(), at, angle, scale, grey)

    def _scrap(self) -> Image.Image:
        random, mask = self.random, Image.new("L", (96, 96))
        pen, stroke = ImageDraw.Draw(mask), random.randint(2, 9)
        points = [(random.uniform(4, 92), random.uniform(4, 92)) for _ in range(5)]
        match random.randrange(5):
            case 0:
                pen.polygon(points, 255)
            case 1:
                pen.line(points[: random.randint(2, 5)], 255, stroke)
            case 2:
                pen.arc((4, 4, 92, 92), 0, random.uniform(90, 500), 255, stroke)
            case 3:
                pen.ellipse((24, 24, 72, 72), 255)
            case _:
                pen.rectangle((8, 8, 88, 88), random.choice((0, 255)), 255, stroke)
        return mask
