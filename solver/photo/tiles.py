"""From the reader's sightings to tiles. It sees a tile once or twice, and sometimes a phantom.

Points and directions are complex numbers, in pixels, with y downwards.
"""

from cmath import phase, rect
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, pi
from statistics import median

from solver.letters import ALPHABET

# A sighting is a row of numbers: x, y, the capital's height, an angle in radians, the finder's
# heat, then a chance for each letter in each of four quarter turns, then that of no tile at all.
_CHANCES = 4 * len(ALPHABET)
SIGHTING = 5 + _CHANCES + 1

_CAUTION = 4.0  # in log-odds: a whole picture has far more that is no tile than a lesson has
_LEAST_SURENESS = 0.02
_FAINT = 0.5
SURE = 0.9  # under this, a tile or its letter is doubtful
# Distances, in heights of a capital.
_SAME_TILE = 0.35
_OVERLAP = 0.8
# The tiles of one box differ in size only by perspective.
_SIZES = (0.55, 1.8)


@dataclass(frozen=True, eq=False)
class Tile:
    at: complex
    height: float
    angle: float  # of its edges, whichever way up its letter is
    sureness: float  # that it is a tile at all
    chances: Sequence[float]  # at 4 * letter + the quarter turns from `angle`. They add up to 1

    @property
    def is_faint(self) -> bool:
        """Whether it is more likely a phantom, unless its place says otherwise."""
        return self.sureness < _FAINT

    def turns_to(self, way: complex) -> int:
        """The quarter turns that bring its angle nearest to a direction."""
        return round((phase(way) - self.angle) / (pi / 2)) % 4

    def skew_to(self, way: complex) -> float:
        """The angle from its nearest edge to a direction."""
        return (phase(way) - self.angle + pi / 4) % (pi / 2) - pi / 4

    def reads_along(self, way: complex) -> float:
        """The chance that its letter is upright on a line that runs this way."""
        return sum(self.chances[self.turns_to(way) :: 4])

    def ways(self) -> list[complex]:
        return [rect(1, self.angle + turns * pi / 2) for turns in range(4)]

    def letters(self, way: complex | None = None, askew: float = 1) -> dict[str, float]:
        """A weight for each letter. One that is not upright along `way` counts for `askew`."""
        upright = self.turns_to(way) if way else 0
        return {
            letter: askew * sum(self.chances[4 * rank : 4 * rank + 4])
            + (1 - askew) * self.chances[4 * rank + upright]
            for rank, letter in enumerate(ALPHABET)
        }


def _log_odds(chance: float) -> float:
    return log((chance + 1e-4) / (1 - chance + 1e-4))


def _sighted(row: Sequence[float]) -> Tile:
    x, y, height, angle, heat, *chances, no_tile = row
    evidence = _log_odds(heat) + _log_odds(1 - no_tile) - _CAUTION
    total = sum(chances)
    shares = [chance / total for chance in chances]
    return Tile(complex(x, y), height, angle, 1 / (1 + exp(-evidence)), shares)


def _merged(best: Tile, others: Sequence[Tile]) -> Tile:
    """The best sighting of a tile, with the letters of them all."""
    chances = [chance * best.sureness for chance in best.chances]
    for other in others:
        turns = other.turns_to(rect(1, best.angle))
        for index in range(_CHANCES):
            same = index - index % 4 + (index + turns) % 4
            chances[index] += other.chances[same] * other.sureness
    total = sum(chances)
    shares = [chance / total for chance in chances]
    return Tile(best.at, best.height, best.angle, best.sureness, shares)


def tiles_of(sightings: Sequence[float]) -> list[Tile]:
    """The tiles, surest first and faint ones too, from the rows of sightings laid end to end."""
    rows = (sightings[start : start + SIGHTING] for start in range(0, len(sightings), SIGHTING))
    seen = [tile for tile in map(_sighted, rows) if tile.sureness >= _LEAST_SURENESS]
    seen.sort(key=lambda tile: -tile.sureness)
    heights = [tile.height for tile in seen if not tile.is_faint]
    if not heights:
        return []
    usual = median(heights[: (len(heights) + 1) // 2])
    again: dict[Tile, list[Tile]] = {}
    for tile in seen:
        if not _SIZES[0] < tile.height / usual < _SIZES[1]:
            continue
        under = next(
            (kept for kept in again if abs(kept.at - tile.at) < _OVERLAP * kept.height), None
        )
        if under is None:
            again[tile] = []
        elif abs(under.at - tile.at) < _SAME_TILE * under.height:
            again[under].append(tile)
    return [_merged(best, others) for best, others in again.items()]
