"""The dictionary's routes."""

from dataclasses import replace

from solver.i18n import _
from solver.lexicon.lists import extended_rack, list_json
from solver.lexicon.options import CHECK, MATCH, WORDS
from solver.lexicon.verdicts import definitions
from solver.lexicon.verdicts import ruling as referee
from solver.web.asking import Json, Question


def check(asked: Question) -> Json:
    verdict = asked.lexicon.check(asked.text("word"), **asked.values(CHECK))
    ruling = referee.Ruling([verdict], referee.define(verdict))
    said: Json = {
        # A valid word's reason is no refusal: other rules have their own verdict, a tap away.
        "why": (replace(verdict, refused_by=()) if verdict else verdict).explain(),
        "note": verdict.authority(),
        "credit": _(definitions.CREDIT) if ruling.has_senses else None,
    }
    return asked.answer({"words": [ruling.as_json()]}, said)


def words(asked: Question) -> Json:
    rack, options = asked.text("rack"), asked.values(WORDS)
    found, base = asked.lexicon.words(rack, **options), extended_rack(rack, options)
    return asked.answer(list_json(asked.lexicon, found, asked.limit(), base), {})


def match(asked: Question) -> Json:
    found = asked.lexicon.match(asked.text("pattern"), **asked.values(MATCH))
    return asked.answer(list_json(asked.lexicon, found, asked.limit(), None), {})
