"""A position, from the tiles that were sighted in a photograph."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from solver.jarnac.search.layout import layout_of
from solver.jarnac.search.spelling import Weights, from_the_bag, likeliest
from solver.lexicon.index.corpus import Corpus
from solver.photo.tiles import SURE, Tile, tiles_of
from solver.shapes import Result, Rounded

_LETTERS_OFFERED = 4
_LEAST_CHANCE_OFFERED = 0.001


@dataclass(frozen=True)
class PhotoTile:
    """`x` and `size` are shares of the upright picture's width, and `y` of its height."""

    letter: str
    line: int | None  # from 1; None off the board
    in_reserve: bool  # off the board, a tile that is not in the reserve is another board's
    doubtful: bool
    changed: bool  # by the lexicon, from the letter that was `seen`
    seen: str | None  # None for a tile that only a gap in its line betrays
    likely: tuple[str, ...]  # its letter, then up to three others that it may be
    x: Annotated[float, Rounded(3)]
    y: Annotated[float, Rounded(3)]
    size: Annotated[float, Rounded(3)]  # the height of its letter


@dataclass(frozen=True)
class Photo(Result):
    """The board and the reserve that were read from a photograph.

    `tiles` has every tile that was seen: first those of the lines, in order, then those of the
    reserve, and then any others.
    """

    board: tuple[str, ...]
    reserve: str
    tiles: tuple[PhotoTile, ...]


def _likely(letter: str, seen: str | None, chances: Weights) -> tuple[str, ...]:
    others = [other for other, chance in chances.items() if chance > _LEAST_CHANCE_OFFERED]
    others.sort(key=chances.__getitem__, reverse=True)
    return tuple(dict.fromkeys([letter, seen or letter, *others]))[:_LETTERS_OFFERED]


def position_in(corpus: Corpus, sightings: Sequence[float], width: int, height: int) -> Photo:
    """`sightings` is what the reader gave for a picture of this size: see `photo.tiles`."""
    layout = layout_of(corpus, tiles_of(sightings), complex(width, height))
    board = tuple(line.spelling.word for line in layout.lines)

    def read(
        tile: Tile, letter: str, seen: str | None, chances: Weights, line: int | None, odd: bool
    ) -> PhotoTile:
        return PhotoTile(
            letter=letter,
            line=line,
            in_reserve=tile in layout.reserve,
            doubtful=odd or letter != seen or min(tile.sureness, chances[letter]) < SURE,
            changed=letter != seen,
            seen=seen,
            likely=_likely(letter, seen, chances),
            x=tile.at.real / width,
            y=tile.at.imag / height,
            size=tile.height / width,
        )

    def read_loose(tiles: Sequence[Tile]) -> list[PhotoTile]:
        found = []
        for tile in tiles:
            chances = from_the_bag(layout.seen[tile], "".join(board))
            letter = likeliest(chances)
            found.append(read(tile, letter, letter, chances, None, tile in layout.misplaced))
        return sorted(found, key=lambda tile: (tile.letter, tile.x))

    laid = []
    for number, line in enumerate(layout.lines, 1):
        word, is_word, chances = line.spelling
        for rank, tile in enumerate(line.tiles):
            seen = likeliest(line.seen[rank]) if tile.sureness else None
            laid.append(read(tile, word[rank], seen, chances[rank], number, not is_word))
    reserve = read_loose(layout.reserve)
    letters = "".join(tile.letter for tile in reserve)
    return Photo(board, letters, (*laid, *reserve, *read_loose(layout.elsewhere)))
