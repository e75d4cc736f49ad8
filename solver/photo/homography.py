"""The map from one plane to another that a camera makes, fitted by least squares."""

from collections.abc import Callable, Sequence

Map = Callable[[complex], complex]

# Holds the perspective back, so that a few points give a nearly affine map.
_STIFFNESS = 0.3


def _solved(rows: list[list[float]]) -> list[float]:
    """Gauss's elimination, on a positive definite system whose last column is its right side."""
    for index, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot:
                factor = row[index] / pivot[index]
                row[:] = [term - factor * above for term, above in zip(row, pivot, strict=True)]
    return [row[-1] / row[index] for index, row in enumerate(rows)]


def _centre_and_spread(points: Sequence[complex]) -> tuple[complex, float]:
    centre = sum(points) / len(points)
    return centre, sum(abs(point - centre) for point in points) / len(points)


def fitted(sources: Sequence[complex], targets: Sequence[complex]) -> Map:
    """The map that takes each source nearest to its target. They must not all be in one line."""
    source_centre, source_spread = _centre_and_spread(sources)
    target_centre, target_spread = _centre_and_spread(targets)
    equations = []
    for source, target in zip(sources, targets, strict=True):
        start = (source - source_centre) / source_spread
        end = (target - target_centre) / target_spread
        x, y, u, v = start.real, start.imag, end.real, end.imag
        equations += [(x, y, 1, 0, 0, 0, -u * x, -u * y, u), (0, 0, 0, x, y, 1, -v * x, -v * y, v)]
    # The unknowns are a to h, below. The last two of them make the perspective.
    columns = list(zip(*equations, strict=True))
    normal = [
        [sum(p * q for p, q in zip(one, other, strict=True)) for other in columns]
        for one in columns[:8]
    ]
    for index, row in enumerate(normal):
        row[index] += _STIFFNESS if index >= 6 else 1e-9
    a, b, c, d, e, f, g, h = _solved(normal)

    def mapped(point: complex) -> complex:
        start = (point - source_centre) / source_spread
        x, y = start.real, start.imag
        depth = max(g * x + h * y + 1, 0.05)  # what is past the horizon is merely very far
        return target_centre + target_spread * complex(a * x + b * y + c, d * x + e * y + f) / depth

    return mapped
