"""What is said of a photograph, beside its letters."""

from collections.abc import Iterator

from solver.i18n import _, ngettext
from solver.jarnac.search.photo import Photo, PhotoTile


def what_to_try(photo: Photo) -> str | None:
    """Advice for a picture in which no board was found."""
    if photo.board:
        return None
    found = _("No line of a board was found.") if photo.tiles else _("No tile was found.")
    advice = _("Try from above and nearer, with the whole board in the picture and no glare.")
    return f"{found} {advice}"


def _doubt(tile: PhotoTile) -> str:
    if tile.seen is None:
        return _("no tile was seen, and {letter} makes a word").format(letter=tile.letter)
    if tile.changed:
        said = _("it looks like {seen}, but {letter} makes a word")
        return said.format(seen=tile.seen, letter=tile.letter)
    if len(tile.likely) == 1:
        return _("check that this {letter} is there").format(letter=tile.letter)
    return _("{letter}, or perhaps {other}").format(letter=tile.letter, other=tile.likely[1])


def _line_doubts(number: int, word: str, tiles: list[PhotoTile]) -> Iterator[str]:
    is_all_doubtful = all(tile.doubtful for tile in tiles)
    if is_all_doubtful:
        yield _("Line {line}: check all of {word}.").format(line=number, word=word)
    for rank, tile in enumerate(tiles, 1):
        if tile.changed or (tile.doubtful and not is_all_doubtful):
            said = _("Line {line}, letter {rank}: {doubt}.")
            yield said.format(line=number, rank=rank, doubt=_doubt(tile))


def doubts_of(photo: Photo) -> Iterator[str]:
    """A sentence for each thing to check, in the order of the tiles."""
    for number, word in enumerate(photo.board, 1):
        yield from _line_doubts(number, word, [tile for tile in photo.tiles if tile.line == number])
    for tile in photo.tiles:
        if tile.in_reserve and tile.doubtful:
            yield _("Reserve: {doubt}.").format(doubt=_doubt(tile))
    if count := sum(tile.line is None and not tile.in_reserve for tile in photo.tiles):
        yield ngettext(
            "{count} tile of another board is left out.",
            "{count} tiles of another board are left out.",
            count,
        ).format(count=count)
