"""Letter Jam's routes."""

from typing import NamedTuple

from solver.letterjam import api
from solver.letterjam.notation import options
from solver.letterjam.referee import Referee
from solver.letterjam.report.deal import Deal
from solver.letterjam.report.table import Facts
from solver.session.reply import Reply
from solver.shapes import Json, as_json
from solver.web.asking import MOST_ITEMS, Question
from solver.web.follow import follow_route


class ClueSentences(NamedTuple):
    announcements: list[str]  # one for each clue
    cards: dict[str, str]  # the name of each card that a clue uses
    notes: list[str]


class GuessSentences(NamedTuple):
    verdict: str
    notes: tuple[str, ...]


class DealSentences(NamedTuple):
    setup: list[str]
    notes: list[str]


class ExplainedDeal(NamedTuple):
    said: DealSentences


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


def deal(asked: Question) -> Json:
    """To change one word, the page asks again with `keep` and `avoid`, as Python does."""
    keep, avoid = (asked.lines(name)[:MOST_ITEMS] for name in ("keep", "avoid"))
    dealt = api.deal(asked.lexicon, **asked.values(options.DEAL), keep=keep, avoid=avoid)
    sentences = DealSentences(setup=dealt.setup.instructions(), notes=dealt.notes())
    return asked.answer(dealt.as_json(), as_json(sentences))


follow = follow_route(Referee)

ANSWERS = {"letterjam/follow": (Reply, Facts), "letterjam/deal": (Deal, ExplainedDeal)}
