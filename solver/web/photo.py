"""The page's own route, which reads a Jarnac position from a photograph. Nothing of it is kept."""

import sys
from dataclasses import dataclass
from threading import Lock

from solver.errors import InputError
from solver.i18n import _
from solver.jarnac.report.photo import what_to_try
from solver.jarnac.search.photo import Photo, position_in
from solver.lexicon.api import corpus_of
from solver.photo import LONGEST_SIDE
from solver.shapes import Json, Result
from solver.web.asking import Question

_reading = Lock()  # each picture takes much memory while it is read


@dataclass(frozen=True)
class Advice(Result):
    advice: str | None  # if no board was found


def _sighted_here(asked: Question, width: int, height: int) -> list[float]:
    from solver.photo.network import sightings_in
    from solver.photo.picture import Picture

    greys = asked.content("greys", LONGEST_SIDE**2)
    if len(greys) != width * height:
        raise InputError(_("the picture is damaged: take it or copy it again"))
    with _reading:
        return sightings_in(Picture(greys, width, height))


def read(asked: Question) -> Json:
    """A server is sent `greys`, a byte for each pixel. A phone has run the reader by itself."""
    width, height = asked.number("width", 0), asked.number("height", 0)
    if min(width, height) < 1 or max(width, height) > LONGEST_SIDE:
        said = _("a picture's width and height go from 1 to {most} pixels")
        raise InputError(said.format(most=LONGEST_SIDE))
    is_phone = sys.platform == "emscripten"
    sightings = asked.floats("sightings") if is_phone else _sighted_here(asked, width, height)
    photo = position_in(corpus_of(asked.lexicon), sightings, width, height)
    return photo.as_json() | Advice(what_to_try(photo)).as_json()


ANSWERS = {"photo/read": (Photo, Advice)}
