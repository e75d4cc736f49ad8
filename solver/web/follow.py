"""The one route shape for following a game: a record and a line in, the session out."""

from collections.abc import Callable
from typing import Any

from solver.session.session import Session
from solver.web.asking import Json, Question


def followed(asked: Question, session: type[Session[Any, Any]], **more: Any) -> Json:
    """Without a record, a game begins, whose options are the request's fields and `more`."""
    notation = session.notation
    if text := asked.document("record"):
        record = notation.resumed(notation.read(text), {})
    else:
        record = session.new_record(asked.lexicon, asked.values(notation.options) | more)
    game = session(asked.lexicon, record, undone=asked.lines("undone")).send(asked.text("line"))
    settings = {**record.habits, "lexicon": asked.lexicon.name} if session.uses_lexicon else {}
    return {**settings, **game.as_json()}


def follow_route(session: type[Session[Any, Any]]) -> Callable[[Question], Json]:
    return lambda asked: followed(asked, session)
