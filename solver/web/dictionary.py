"""The dictionary's routes."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from solver.i18n import _
from solver.lexicon.lists import WordList, extended_rack, word_list
from solver.lexicon.options import CHECK, MATCH, WORDS
from solver.lexicon.verdicts import definitions
from solver.lexicon.verdicts import ruling as referee
from solver.lexicon.verdicts.named import named_words
from solver.shapes import PAGE_ONLY, json_of
from solver.web.asking import Json, Question


class CheckSentences(NamedTuple):
    """What the page says of a verdict."""

    why: str
    note: str | None
    credit: str | None
    words: list[str]  # that those sentences may name


class Checked(NamedTuple):
    words: tuple[referee.Ruling, ...]
    said: Annotated[CheckSentences, PAGE_ONLY]


ANSWERS = {"check": (Checked,), "words": (WordList,), "match": (WordList,)}


def check(asked: Question) -> Json:
    verdict = asked.lexicon.check(asked.text("word"), **asked.values(CHECK))
    ruling = referee.Ruling(verdict, definitions=referee.define(verdict))
    # A valid word's reason is no refusal: other rules have their own verdict, a tap away.
    explained = replace(verdict, refused_by=()) if verdict.valid else verdict
    sentences = CheckSentences(
        why=explained.explain(),
        note=verdict.authority(),
        credit=_(definitions.CREDIT) if ruling.has_senses else None,
        words=named_words(verdict),
    )
    return asked.answer(json_of(Checked((ruling,), sentences)), json_of(sentences))


def words(asked: Question) -> Json:
    rack = asked.text("rack")
    options = asked.values(WORDS)
    found = asked.lexicon.words(rack, **options)
    base = extended_rack(rack, options)
    return asked.answer(json_of(word_list(asked.lexicon, found, asked.limit(), base)), {})


def match(asked: Question) -> Json:
    found = asked.lexicon.match(asked.text("pattern"), **asked.values(MATCH))
    return asked.answer(json_of(word_list(asked.lexicon, found, asked.limit(), None)), {})
