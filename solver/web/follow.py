"""The one route shape for following a game: a record and a line in, the session out."""

from collections.abc import Callable
from typing import Any, TypeVar

from solver.audience import for_page
from solver.errors import InputError
from solver.options import FAMILY
from solver.session.session import Session
from solver.session.slips import slip_in
from solver.shapes import Json
from solver.web.asking import LONGEST_DOCUMENT, Question

Game = TypeVar("Game", bound=Session[Any, Any])


def _sent(game: Game, line: str) -> Game:
    """On the page, a refused line that is a misspelt command is told so."""
    try:
        return game.send(line)
    except InputError as error:
        slip = slip_in(game, line.strip()) if for_page() else None
        if slip and slip.is_likely:
            raise InputError(f"{error}. {slip.suggestion}") from None
        raise


def followed(asked: Question, session: type[Game], **more: Any) -> Json:
    """Without a record, a game begins, whose options are the request's fields and `more`.

    With one, only `family` can change.
    """
    notation = session.notation
    if text := asked.document("record"):
        amends_family = FAMILY in notation.options and asked.has(FAMILY.name)
        record = notation.read(text)
        record = notation.resumed(record, asked.values([FAMILY]) if amends_family else {})
    else:
        record = session.new_record(asked.lexicon, asked.values(notation.options) | more)
    line = asked.text("line", most=LONGEST_DOCUMENT)  # the session has its own limits
    game = _sent(session(asked.lexicon, record, undone=asked.lines("undone")), line)
    settings = {**record.habits, "lexicon": asked.lexicon.name} if session.uses_lexicon else {}
    explained = {"said": {"sentences": game.messages}} if asked.flag("explain") else {}
    return {**settings, **game.as_json(), **explained}


def follow_route(session: type[Game]) -> Callable[[Question], Json]:
    return lambda asked: followed(asked, session)
