"""The dictionary's route."""

from solver.i18n import _
from solver.lexicon.options import CHECK
from solver.lexicon.verdicts import definitions
from solver.lexicon.verdicts import ruling as referee
from solver.web.asking import Json, Question


def check(asked: Question) -> Json:
    verdict = asked.lexicon.check(asked.text("word"), **asked.values(CHECK))
    ruling = referee.Ruling([verdict], referee.define(verdict))
    said: Json = {
        "why": verdict.explain(),
        "note": referee.wiktionnaire_note(verdict, ruling.definitions or ()),
        "credit": _(definitions.CREDIT) if ruling.has_senses else None,
    }
    return asked.answer({"words": [ruling.as_json()]}, said)
