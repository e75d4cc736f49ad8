"""Letter Jam's routes."""

from solver.letterjam import api
from solver.letterjam.referee import Referee
from solver.letterjam.text import options
from solver.web.asking import Json, Question
from solver.web.follow import follow_route


def clue(asked: Question) -> Json:
    advice = api.clues(
        asked.lexicon, **asked.values(options.CLUE), limit=asked.limit(options.LISTED)
    )
    said: Json = {
        "announcements": [found.announcement() for found in advice.clues],
        "cards": {t: advice.card_name(t) for found in advice.clues for t in found.tokens},
        "notes": [*advice.warnings, *advice.notes()],
    }
    return asked.answer(advice.as_json(), said)


def guess(asked: Question) -> Json:
    found = api.guess(asked.lexicon, asked.text("clues"), **asked.values(options.GUESS))
    return asked.answer(found.as_json(), {"verdict": found.verdict(), "notes": found.warnings})


def word(asked: Question) -> Json:
    cards, values = asked.text("cards"), asked.values(options.WORD)
    found = api.final_words(asked.lexicon, cards, **values, limit=asked.limit())
    return asked.answer(found.as_json(), {})


follow = follow_route(Referee)
