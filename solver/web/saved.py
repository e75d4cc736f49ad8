"""The page's own route, which tells what game a file holds."""

from dataclasses import dataclass

from solver.shapes import Json, Result
from solver.stored import title_of
from solver.web.asking import Question

_ROUTES = {
    "jarnac": "jarnac/follow",
    "jarnac training": "jarnac/train",
    "letterjam": "letterjam/follow",
    "jackmot": "jackmot/follow",
    "jackmot game": "jackmot/follow",
    "loveletter": "loveletter/follow",
}
"""By the kind that a record's title names."""


@dataclass(frozen=True)
class Opener(Result):
    route: str | None  # None if the file has no title of a game


def route(asked: Question) -> Json:
    titles = filter(None, map(title_of, asked.document("record").splitlines()))
    kind, _version = next(titles, ("", ""))
    return Opener(_ROUTES.get(kind)).as_json()


ANSWERS = {"saved/route": (Opener,)}
