"""Letter Jam's routes."""

from solver import letterjam
from solver.web.asking import Json, Question


def clue(asked: Question) -> Json:
    advice = letterjam.clues(
        asked.lexicon,
        asked.text("players"),
        neutral=asked.text("neutral"),
        bonus=asked.text("bonus"),
        joker=asked.flag("joker", True),
        max_length=asked.number("max_length", 8),
        rank=asked.text("rank", "players"),
        needs=asked.text("needs"),
        knows=asked.text("knows"),
        deck=asked.text("deck", "default"),
        vocabulary=asked.setting("vocabulary", "known"),
        limit=asked.limit(20),
    )
    said: Json = {
        "announcements": [found.announcement() for found in advice.clues],
        "cards": {t: advice.card_name(t) for found in advice.clues for t in found.tokens},
        "notes": [*advice.warnings, *advice.notes()],
    }
    return asked.answer(advice.as_json(), said)


def guess(asked: Question) -> Json:
    found = letterjam.guess(
        asked.lexicon,
        asked.text("clues"),
        seen=asked.text("seen"),
        deck=asked.text("deck", "default"),
        vocabulary=asked.setting("vocabulary", "all"),
    )
    return asked.answer(found.as_json(), {"verdict": found.verdict(), "notes": found.warnings})


def word(asked: Question) -> Json:
    found = letterjam.final_words(
        asked.lexicon,
        asked.text("cards"),
        bonus=asked.text("bonus"),
        joker=asked.flag("joker"),
        deck=asked.text("deck", "default"),
        vocabulary=asked.setting("vocabulary", "known"),
        limit=asked.limit(),
    )
    return asked.answer(found.as_json(), {})
