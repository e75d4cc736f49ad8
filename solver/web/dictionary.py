"""The dictionary's route."""

from solver.i18n import _
from solver.lexicon.verdicts import definitions
from solver.lexicon.verdicts import ruling as referee
from solver.web.asking import Json, Question


def check(asked: Question) -> Json:
    verdict = asked.lexicon.check(
        asked.text("word"),
        rules=asked.setting("rules", "any"),
        after=asked.text("after") or None,
        different_root=asked.flag("different_root"),
    )
    ruling = referee.Ruling([verdict], referee.define(verdict))
    said: Json = {
        "why": verdict.explain(),
        "note": referee.wiktionnaire_note(verdict, ruling.definitions or ()),
        "credit": _(definitions.CREDIT) if ruling.has_senses else None,
    }
    return asked.answer({"words": [ruling.as_json()]}, said)
