"""The dictionary's routes."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, NamedTuple

from solver.audience import for_page
from solver.i18n import _
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
from solver.lexicon.lists import WordList, extended_rack, word_list
from solver.lexicon.options import CHECK, MATCH, WORDS
from solver.lexicon.verdicts import definitions
from solver.lexicon.verdicts.named import named_words
from solver.lexicon.verdicts.ruling import Ruling, define, forms
from solver.lexicon.verdicts.sentences import explanation
from solver.shapes import INLINE, PAGE_ONLY, Json, json_of
from solver.web.asking import Question

_FEW = 20  # words; a longer list is not searched again for what the rules leave out


class CheckSentences(NamedTuple):
    """What the page says of a verdict."""

    spelling: str  # what was judged: WEEK-END, whose `word` is the valid WEEKEND
    why: str
    note: str | None
    is_disputed: bool  # the note says that the player's list and ours disagree
    credit: str | None
    words: list[str]  # that those sentences may name


class Checked(NamedTuple):
    words: tuple[Ruling, ...]
    said: Annotated[CheckSentences, PAGE_ONLY]


class Found(NamedTuple):
    listed: Annotated[WordList, INLINE]
    left_out: Annotated[int, PAGE_ONLY]  # by the rules, when few words are found


ANSWERS = {"check": (Checked,), "words": (Found,), "match": (Found,)}


def check(asked: Question) -> Json:
    options = asked.values(CHECK)
    verdict = asked.lexicon.check(asked.text("word"), **options)
    corpus, family = corpus_of(asked.lexicon), options["family"]
    ruling = Ruling(verdict, definitions=define(corpus, verdict, family))
    if asked.flag("forms"):
        wanted = flags.wanted(verdict.rules, "all", family)
        ruling = ruling._replace(forms=forms(corpus, verdict, wanted))
    sentences = CheckSentences(
        spelling=verdict.compound or verdict.word,
        why=explanation(verdict),  # other rules have their own verdict, a tap away
        note=verdict.authority(),
        is_disputed=verdict.is_disputed,
        credit=_(definitions.CREDIT) if ruling.has_senses else None,
        words=named_words(verdict),
    )
    return asked.answer(json_of(Checked((ruling,), sentences)), json_of(sentences))


def _found(
    asked: Question, search: Callable[..., list[str]], options: dict[str, Any], base: str | None
) -> Json:
    found = search(**options)
    left_out = 0
    if for_page() and options["rules"] != "any" and len(found) <= _FEW:
        left_out = len(search(**options | {"rules": "any"})) - len(found)
    listed = word_list(asked.lexicon, found, asked.limit(), base)
    return asked.answer(json_of(Found(listed, left_out)), {})


def words(asked: Question) -> Json:
    rack = asked.text("rack")
    options = asked.values(WORDS)
    return _found(asked, partial(asked.lexicon.words, rack), options, extended_rack(rack, options))


def match(asked: Question) -> Json:
    search = partial(asked.lexicon.match, asked.text("pattern"))
    return _found(asked, search, asked.values(MATCH), None)
