"""`jarnac read`, and the reading that `jarnac steal --photo` prints before its answer."""

from collections.abc import Iterator

import click

from solver.errors import InputError
from solver.i18n import N_, _
from solver.jarnac import api
from solver.jarnac.report.photo import doubts_of, what_to_try
from solver.jarnac.search.photo import Photo, PhotoTile
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command


def _letters(tiles: list[PhotoTile]) -> str:
    return " ".join(
        show.paint(f"{tile.letter}?", "warning") if tile.doubtful else tile.letter for tile in tiles
    )


def _reading(photo: Photo) -> Iterator[str]:
    for number in range(1, len(photo.board) + 1):
        yield f"  {number}  {_letters([tile for tile in photo.tiles if tile.line == number])}"
    if photo.tiles:
        reserve = _letters([tile for tile in photo.tiles if tile.in_reserve])
        said = _("Reserve: {letters}").format(letters=reserve)
        yield from show.wrapped(said if reserve else _("No reserve was seen."), indent="  ")
    for doubt in doubts_of(photo):
        yield from show.wrapped(doubt, indent="  ")
    if advice := what_to_try(photo):
        yield from show.wrapped(advice)


def read_for_steal(call: Call, path: str) -> Photo:
    """Reads the position and shows it, so that it is checked before the answer is believed."""
    if call.asked["board"]:
        raise InputError(_("give the board as lines or as a photograph, not both"))
    photo = api.read_photo(call.lexicon, path)
    if not photo.tiles:
        raise InputError(what_to_try(photo))
    if not call.json:
        show.lines([*_reading(photo), ""])
    return photo


@command(
    "read",
    help=N_(
        "Read a board and its reserve from a photograph.\n\nPHOTO is a JPEG, PNG or WebP file."
    ),
    example="lettrier jarnac read table.jpg",
    reads_files=False,
)
@click.argument("photo", type=click.Path(readable=False))
def read(call: Call, photo: str) -> int:
    found = api.read_photo(call.lexicon, photo)
    if call.json:
        call.print_json(found.as_json())
        if advice := what_to_try(found):
            show.note(advice)
    else:
        call.print(_reading(found))
    return 0 if found.tiles else 1
