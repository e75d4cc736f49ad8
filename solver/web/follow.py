"""The one route shape for following a game: a record and a line in, the session out."""

from collections.abc import Callable
from typing import Any, TypeVar

from solver.options import FAMILY
from solver.session.session import Session
from solver.web.asking import LONGEST_DOCUMENT, Json, Question

Game = TypeVar("Game", bound=Session[Any, Any])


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
    game = session(asked.lexicon, record, undone=asked.lines("undone")).send(line)
    settings = {**record.habits, "lexicon": asked.lexicon.name} if session.uses_lexicon else {}
    explained = {"said": {"sentences": game.messages}} if asked.flag("explain") else {}
    return {**settings, **game.as_json(), **explained}


def follow_route(session: type[Game]) -> Callable[[Question], Json]:
    return lambda asked: followed(asked, session)
