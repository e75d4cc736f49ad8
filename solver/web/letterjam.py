"""Letter Jam's routes."""

from typing import NamedTuple

from solver.letterjam import api
from solver.letterjam.notation import options
from solver.letterjam.referee import Referee
from solver.letterjam.report.table import Facts
from solver.session.reply import Reply
from solver.shapes import Json, as_json
from solver.web.asking import Question
from solver.web.follow import follow_route


class ClueSentences(NamedTuple):
    announcements: list[str]  # one for each clue
    cards: dict[str, str]  # the name of each card that a clue uses
    notes: list[str]


class GuessSentences(NamedTuple):
    verdict: str
    notes: tuple[str, ...]


def clue(asked: Question) -> Json:
    advice = api.clues(
        asked.lexicon, **asked.values(options.CLUE), limit=asked.limit(options.LISTED)
    )
    sentences = ClueSentences(
        announcements=[found.announcement() for found in advice.clues],
        cards={card: advice.card_name(card) for found in advice.clues for card in found.tokens},
        notes=[*advice.warnings, *advice.notes()],
    )
    return asked.answer(advice.as_json(), as_json(sentences))


def guess(asked: Question) -> Json:
    found = api.guess(asked.lexicon, asked.text("clues"), **asked.values(options.GUESS))
    sentences = GuessSentences(verdict=found.verdict(), notes=found.warnings)
    return asked.answer(found.as_json(), as_json(sentences))


def word(asked: Question) -> Json:
    cards, values = asked.text("cards"), asked.values(options.WORD)
    found = api.final_words(asked.lexicon, cards, **values, limit=asked.limit())
    return asked.answer(found.as_json(), {})


follow = follow_route(Referee)

ANSWERS = {"letterjam/follow": (Reply, Facts)}
