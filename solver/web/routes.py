"""Every route, as a function from a request's fields to JSON. None of them knows HTTP."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from solver.audience import audience
from solver.errors import LettrierError
from solver.i18n import _
from solver.lexicon.api import Lexicon
from solver.lexicon.index.parts import MissingSectionError
from solver.shapes import Json, json_of
from solver.web.asking import Question

ROUTES = (
    "check",
    "words",
    "match",
    *(f"jarnac/{name}" for name in ("steal", "take", "follow", "play", "table", "review", "train")),
    *(f"letterjam/{name}" for name in ("follow", "clue", "guess", "word", "deal")),
    *(f"jackmot/{name}" for name in ("follow", "show", "place", "apply", "edit")),
    "loveletter/follow",
    "photo/read",
    "saved/route",
)
"""Each names a module of this package and its function. Those of no game are in `dictionary`."""


def function_of(route: str) -> Callable[[Question], Json]:
    """A game is imported when it is first asked for: that way, a phone starts sooner."""
    game, _slash, name = route.rpartition("/")
    function: Callable[[Question], Json] = getattr(
        import_module(f"solver.web.{game or 'dictionary'}"), name
    )
    return function


def reply(
    route: str, lexicon: Lexicon, habits: Mapping[str, object], fields: Mapping[str, Any]
) -> tuple[Json, int]:
    """An answer or a refusal, with its HTTP status."""
    if route not in ROUTES:
        return {"error": _("there is no such route")}, 404
    is_page = fields.get("page") is True
    try:
        with audience(is_page=is_page):
            return function_of(route)(Question(lexicon, habits, fields)), 200
    except MissingSectionError:
        raise  # a phone fetches it, and asks again
    except LettrierError as error:
        refusal: Json = {"error": str(error)}
        if is_page and (about := getattr(error, "about", None)):  # a `Fact`, to show where
            refusal["about"] = json_of(about)
        return refusal, 400
    except Exception as error:
        print(f"{route}: {error!r}", file=sys.stderr)
        return {"error": _("Lettrier could not answer this")}, 500
