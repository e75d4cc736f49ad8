"""Which tiles of a photograph are the lines of the board, its reserve, or another board's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import exp

from solver.jarnac.rules.box import LINES, LONGEST_LINE, SHORTEST_LINE
from solver.jarnac.search.spelling import Spelling, Weights, spelled
from solver.letters import ALPHABET
from solver.lexicon.index.corpus import Corpus
from solver.photo.grids import Grid, grids_of
from solver.photo.tiles import Tile

_LENGTHS = range(SHORTEST_LINE, LONGEST_LINE + 1)
_ASKEW = 0.02  # how often a tile in a row is not upright
_ANY_LETTER = [1 / (4 * len(ALPHABET))] * (4 * len(ALPHABET))
_EDGE = 0.6  # nearer than this to the picture's edge, in heights of a capital, a tile is cut


@dataclass(frozen=True)
class Line:
    row: int
    column: int  # of its first tile
    tiles: list[Tile]
    seen: list[Weights]  # before the lexicon had its say
    spelling: Spelling


@dataclass(frozen=True)
class Layout:
    lines: list[Line]
    reserve: list[Tile]
    elsewhere: list[Tile]  # on another board
    seen: dict[Tile, Weights]  # for the tiles in no line
    misplaced: set[Tile]  # those that may belong somewhere else


@dataclass(frozen=True)
class _Board:
    grid: Grid
    lines: list[Line]

    def squares(self) -> list[complex]:
        """Where its squares are in the picture, if its first line is at its top left."""
        top, left = self.lines[0].row, min(line.column for line in self.lines)
        return [
            self.grid.to_picture(complex(left + column, top + row))
            for row in range(LINES)
            for column in range(LONGEST_LINE)
        ]

    def words(self) -> int:
        return sum(line.spelling.is_word for line in self.lines)


def _is_inside(point: complex, size: complex, margin: float = 0) -> bool:
    return margin < point.real < size.real - margin and margin < point.imag < size.imag - margin


def _stretches(columns: Sequence[int], widest_step: int) -> Iterator[range]:
    """The columns of a row, cut wherever two tiles are further apart than that."""
    start = columns[0]
    for column, following in zip(columns, [*columns[1:], None], strict=True):
        if following is None or following - column > widest_step:
            yield range(start, column + 1)
            start = following or 0


def _line(corpus: Corpus, grid: Grid, row: int, columns: range) -> Line:
    """An empty square becomes a tile of which nothing is known: a glare hides one easily."""
    height = next(tile.height for (_, y), tile in grid.tiles.items() if y == row)
    tiles = [
        grid.tiles.get((column, row))
        or Tile(grid.to_picture(complex(column, row)), height, 0, 0, _ANY_LETTER)
        for column in columns
    ]
    way = grid.way_at((columns[len(columns) // 2], row))
    seen: list[Weights] = [tile.letters(way, _ASKEW) for tile in tiles]
    return Line(row, columns.start, tiles, seen, spelled(corpus, seen))


def _mended(columns: Sequence[int], plain: Sequence[int], margin: int) -> Iterator[range]:
    """What a row may really hold: from the margin on, with faint tiles, and one that is hidden."""
    for seen in (columns, plain):
        mended = range(margin, max(_stretches(seen, 2), key=len).stop)
        hidden = sum(column not in columns for column in mended)
        if hidden <= 1 and 2 * sum(column in plain for column in mended) > len(mended):
            yield mended


def _row_line(corpus: Corpus, grid: Grid, row: int, margin: int | None) -> Line | None:
    """The longest line in a row. Tiles that were not plainly seen are only believed in a word."""
    columns = sorted(x for x, y in grid.tiles if y == row)
    plain = [column for column in columns if not grid.tiles[column, row].is_faint]
    whole = max(_stretches(plain, 1), key=len)
    if margin is not None:
        for mended in _mended(columns, plain, margin):
            if len(mended) > len(whole) and len(mended) in _LENGTHS:
                line = _line(corpus, grid, row, mended)
                if line.spelling.is_word:
                    return line
    return _line(corpus, grid, row, whole) if len(whole) in _LENGTHS else None


def _board_on(corpus: Corpus, grid: Grid, faint: Sequence[Tile]) -> _Board:
    """Its lines are the rows that are words, and rows side by side that start at the margin."""
    rows = sorted({row for _, row in grid.tiles})
    glimpsed = {cell: tile for tile, cell in grid.free_cells_under(faint).items()}
    fuller = replace(grid, tiles=grid.tiles | glimpsed)
    starts = Counter(min(x for x, y in fuller.tiles if y == row) for row in rows)
    margin = min(starts, key=lambda column: (-starts[column], column))
    has_margin = 2 * starts[margin] > len(rows)  # a crossword has none
    found = [_row_line(corpus, fuller, row, margin if has_margin else None) for row in rows]
    lines = [line for line in found if line]
    at_margin = {line.row for line in lines if line.column == margin}
    lines = [
        line
        for line in lines
        if line.spelling.is_word
        or (line.row in at_margin and not at_margin.isdisjoint((line.row - 1, line.row + 1)))
    ]
    windows = ([line for line in lines if 0 <= line.row - top < LINES] for top in rows)
    boards = [_Board(grid, window) for window in windows]
    return max(boards, key=lambda board: (board.words(), len(board.lines)))


def _prominence(board: _Board, size: complex) -> float:
    """How well it fills the picture. Its tiles count for little: it may be nearly empty."""
    filled = sum(
        exp(-((3 * abs(square - size / 2) / abs(size)) ** 2))
        for square in board.squares()
        if _is_inside(square, size)
    )
    return float(filled * sum(len(line.tiles) for line in board.lines) ** 0.4)


def _is_another_board(other: _Board, board: _Board, size: complex) -> bool:
    """Rather than a reserve that is laid in rows."""
    grid = other.grid
    if other.words() > 1:
        return True
    is_cut = any(
        not _is_inside(grid.to_picture(complex(*cell) + step), size, _EDGE * tile.height)
        for cell, tile in grid.tiles.items()
        for step in (1, -1, 1j, -1j)
    )
    has_rows = len({row for _, row in grid.tiles}) > 1 and len(grid.tiles) > SHORTEST_LINE
    faces_away = (grid.way_at((0, 0)) / board.grid.way_at((0, 0))).real < 0
    is_long = len(grid.tiles) >= SHORTEST_LINE
    return (is_cut and (has_rows or (faces_away and is_long))) or (faces_away and other.words() > 0)


def _is_on(tile: Tile, grid: Grid) -> bool:
    """Whether it is on the grid or just beside it, where a cut tile is easily misplaced."""
    square = grid.to_squares(tile.at)
    return any(abs(square - complex(*cell)) < 1.5 for cell in grid.tiles)


def layout_of(corpus: Corpus, tiles: Sequence[Tile], size: complex) -> Layout:
    """`size` is the picture's bottom right corner."""
    faint = [tile for tile in tiles if tile.is_faint]
    tiles = [tile for tile in tiles if not tile.is_faint]
    boards = [_board_on(corpus, grid, faint) for grid in grids_of(tiles)]
    seen: dict[Tile, Weights] = {tile: tile.letters() for tile in tiles}
    for grid in (board.grid for board in boards if len(board.grid.tiles) >= SHORTEST_LINE):
        seen |= {tile: tile.letters(grid.way_at(cell), _ASKEW) for cell, tile in grid.tiles.items()}
    with_lines = [board for board in boards if board.lines]
    if not with_lines:
        return Layout([], list(tiles), [], seen, set())

    board = max(with_lines, key=lambda board: _prominence(board, size))
    rest = [other for other in boards if other is not board]
    others = [other.grid for other in rest if _is_another_board(other, board, size)]
    in_lines = {tile for line in board.lines for tile in line.tiles}
    loose = [tile for tile in tiles if tile not in in_lines]
    elsewhere = [tile for tile in loose if any(_is_on(tile, grid) for grid in others)]
    reserve = [tile for tile in loose if tile not in elsewhere]

    # A word in the reserve may be a line that has slipped, and so may a tile that touches a line.
    misplaced = {tile for other in rest for line in other.lines for tile in line.tiles}
    for tile in reserve:
        square = board.grid.to_squares(tile.at)
        is_in_a_row = any(
            abs(square.imag - line.row) < 0.5
            and -1.5 < square.real - line.column < len(line.tiles) + 1.5
            for line in board.lines
        )
        if is_in_a_row or not _is_inside(tile.at, size, 2 * _EDGE * tile.height):
            misplaced.add(tile)
    return Layout(board.lines, reserve, elsewhere, seen, misplaced.intersection(reserve))
