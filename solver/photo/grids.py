"""Tiles that lie in rows and columns, seen from any side and at a slant.

A run of tiles that read one after another starts a grid. The nearest run beside it shows where
the next row is. Then the grid takes in the tiles on its squares, and is fitted again as it grows.
"""

from cmath import phase, rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log
from statistics import fmean

from solver.photo.homography import Map, fitted
from solver.photo.tiles import Tile

Cell = tuple[int, int]  # a column, then a row
Run = list[Tile]

_STEPS = (1.0, 3.3)  # from a tile to the next, in heights of a capital
_MOST_SKEW = 0.4  # radians between a tile's edge and its row. A slant alone gives half of that
_OFF_STEP = 0.25  # how far a tile may be from where its run leads, in steps
_OFF_SQUARE = 0.3  # and from the middle of its square
_NEXT_ROW = (0.5, 1.75)  # in steps
_MOST_EMPTY_ROWS = 6
_MOST_OVERHANG = 1.5  # in steps: how far past a row's last tile the next row may start
_OFF_MARGIN = 0.6  # in steps: a distant row must start this near the first column
_LEAST_UPRIGHT = 0.05  # a tile starts no run in a direction that is less likely than this


@dataclass(frozen=True)
class Grid:
    tiles: dict[Cell, Tile]
    to_picture: Map
    to_squares: Map

    def way_at(self, cell: Cell) -> complex:
        """The step from this square to the next, in the direction of reading."""
        return self.to_picture(complex(*cell) + 0.5) - self.to_picture(complex(*cell) - 0.5)

    def free_cells_under(self, tiles: Sequence[Tile]) -> dict[Tile, Cell]:
        """The square of each of these tiles that lies straight on an empty one."""
        cells = {}
        for tile in tiles:
            square = self.to_squares(tile.at)
            cell = round(square.real), round(square.imag)
            is_centred = abs(square - complex(*cell)) < _OFF_SQUARE
            if is_centred and cell not in self.tiles:
                way = self.way_at(cell)
                if way and abs(tile.skew_to(way)) < _MOST_SKEW:
                    cells[tile] = cell
        return cells


def _step(run: Run) -> complex:
    return (run[-1].at - run[0].at) / (len(run) - 1)


def _run_from(first: Tile, way: complex, tiles: Sequence[Tile]) -> Run:
    ahead = [
        tile
        for tile in tiles
        if _STEPS[0] < abs(tile.at - first.at) / first.height < _STEPS[1]
        and abs(phase((tile.at - first.at) / way)) < _MOST_SKEW
    ]
    run = [first]
    following = min(ahead, key=lambda tile: abs(tile.at - first.at), default=None)
    while following and abs(following.skew_to(following.at - run[-1].at)) < _MOST_SKEW:
        run.append(following)
        step = _step(run[-3:])
        due, reach = following.at + step, _OFF_STEP * abs(step)
        following = next((tile for tile in tiles if abs(tile.at - due) < reach), None)
        if following in run:
            break
    return run


def _legibility(run: Run) -> float:
    """Above 0 if its letters are upright more than chance would have it."""
    return sum(log(0.1 + 3.6 * tile.reads_along(_step(run))) for tile in run)


def _runs(tiles: Sequence[Tile]) -> list[Run]:
    """The runs of tiles, with the most legible first. No two share a tile."""
    found = [
        _run_from(tile, way, tiles)
        for tile in tiles
        for way in tile.ways()
        if tile.reads_along(way) > _LEAST_UPRIGHT
    ]
    runs: list[Run] = []
    taken: set[Tile] = set()
    for run in sorted((run for run in found if len(run) > 1), key=_legibility, reverse=True):
        if _legibility(run) > 0 and taken.isdisjoint(run):
            runs.append(run)
            taken.update(run)
    return runs


def _downwards(run: Run) -> complex:
    """A guess at the step to the next row. A slant turns rows and columns in opposite senses."""
    step = _step(run)
    return step * 1j * rect(1, -2 * fmean(tile.skew_to(step) for tile in run))


def _second_row(seed: Run, runs: Sequence[Run]) -> dict[Cell, Tile]:
    """The nearest run that may be a row of the seed's grid, on its squares; or nothing."""
    step, down = _step(seed), _downwards(seed)
    found = []
    for run in runs:
        if run is seed or abs(_step(run) / step - 1) > _OFF_STEP:
            continue
        column, beside = min(enumerate(seed), key=lambda pair: abs(pair[1].at - run[0].at))
        offset = (run[0].at - beside.at) / step
        rows = offset.imag / (down / step).imag
        shift = offset.real - rows * (down / step).real
        is_next = _NEXT_ROW[0] < abs(rows) < _NEXT_ROW[1]
        is_distant = _NEXT_ROW[1] <= abs(rows) < _MOST_EMPTY_ROWS + 2
        if is_next and -len(run) < shift < _MOST_OVERHANG:
            first = column + round(shift)
            row = 1 if rows > 0 else -1
        elif is_distant and abs(column + shift) < _OFF_MARGIN:
            first, row = 0, round(rows)
        else:
            continue
        found.append((abs(rows), {(first + rank, row): tile for rank, tile in enumerate(run)}))
    return min(found, key=lambda pair: pair[0])[1] if found else {}


def _first_rows(runs: Sequence[Run]) -> dict[Cell, Tile]:
    """Two rows to start a grid, side by side if possible: rows far apart may be strangers."""
    seeds = ((seed, _second_row(seed, runs)) for seed in runs)
    side_by_side = (pair for pair in seeds if any(abs(row) == 1 for _, row in pair[1]))
    seed, second = next(side_by_side, (runs[0], _second_row(runs[0], runs)))
    return {(column, 0): tile for column, tile in enumerate(seed)} | second


def _grid_of(placed: dict[Cell, Tile]) -> Grid:
    squares = [complex(*cell) for cell in placed]
    points = [tile.at for tile in placed.values()]
    if len({row for _, row in placed}) == 1:
        down = _downwards([placed[cell] for cell in sorted(placed)])
        squares += [square + 1j for square in squares]
        points += [point + down for point in points]
    return Grid(placed, fitted(squares, points), fitted(points, squares))


def _newcomers(grid: Grid, tiles: Sequence[Tile], runs: Sequence[Run]) -> dict[Cell, Tile]:
    """Tiles on squares near those of the grid. Failing these, the nearest run on its squares."""
    cells = grid.free_cells_under(tiles)
    near = {
        (column, row): tile
        for tile, (column, row) in cells.items()
        if any((column + x, row + y) in grid.tiles for x in range(-2, 3) for y in (-1, 0, 1))
    }
    if near:
        return near

    def rows_away(run: Run) -> int:
        return min(abs(cells[run[0]][1] - row) for _, row in grid.tiles)

    apart = [
        run
        for run in runs
        if all(tile in cells for tile in run)
        and cells[run[1]][0] == cells[run[0]][0] + 1
        and 0 < rows_away(run) <= _MOST_EMPTY_ROWS + 1
    ]
    return {cells[tile]: tile for tile in min(apart, key=rows_away, default=[])}


def grids_of(tiles: Sequence[Tile]) -> Iterator[Grid]:
    """The grids that these tiles make. No two share a tile, and a lone row is a grid too."""
    runs, free = _runs(tiles), list(tiles)
    while runs:
        placed: dict[Cell, Tile] = {}
        more = _first_rows(runs)
        while more:
            placed = placed | more
            grid = _grid_of(placed)
            taken = set(placed.values())
            free = [tile for tile in free if tile not in taken]
            runs = [run for run in runs if taken.isdisjoint(run)]
            more = _newcomers(grid, free, runs)
        yield grid
