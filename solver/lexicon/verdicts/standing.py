"""How far a verdict can be trusted, and on whose authority."""

from functools import lru_cache
from typing import NamedTuple

from solver.letters import fold
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.index.grammar import Grammar
from solver.lexicon.index.lemma_lines import SOURCES, SURE_SIGN, VERB_KINDS, Source
from solver.lexicon.index.sources import SHIPPED, load_shipped
from solver.lexicon.verdicts import inflection, tables
from solver.lexicon.verdicts.findings import Lesson, Reason, VerdictStanding
from solver.lexicon.verdicts.lessons import lesson_for


def _sources_of(grammar: Grammar, word: str, is_sure: bool) -> tuple[Source, ...]:
    """The sources that have a word of the shipped lexicon, under its best attested reading."""
    readings = [
        lemma.sources[kind in VERB_KINDS]
        for lemma, kind, _spelling in grammar.forms(word)
        if flags.BY_KIND[kind]
    ]
    return _best_sources(is_sure, *readings)


@lru_cache(maxsize=1024)
def _best_sources(is_sure: bool, *readings: str) -> tuple[Source, ...]:
    best = max(readings, key=lambda codes: (SURE_SIGN in codes, len(codes)))
    if SURE_SIGN in best and not is_sure:  # the others have the lemma, but not this form
        best = best[0]
    return tuple(SOURCES[code] for code in best.rstrip(SURE_SIGN))


class Aside(NamedTuple):
    """A word that some of our dictionaries have, and that we do not play."""

    lemma: str
    why: str  # "abbreviation", "fragment", or a "form" that Grammalecte lacks
    sources: tuple[Source, ...]


def _set_aside(word: str) -> Aside | None:
    for lemma, why, names in tables.rows("aside", word):
        return Aside(lemma, why, tuple(name for name in SOURCES.values() if name in names.split()))
    return None


def attested_headword(word: str) -> str | None:
    """The Wiktionnaire's common word, absent from our lexicon, of which this is a regular form."""
    for headword in inflection.possible_headwords(word):
        for parts, accented in tables.rows("attested", headword):
            if any(word in inflection.regular_forms(headword, part) for part in parts):
                return accented or headword.lower()
    return None


class Trust(NamedTuple):
    """How far a word can be trusted, and who vouches for it."""

    standing: VerdictStanding | None = None
    sources: tuple[Source, ...] = ()
    headword: str | None = None
    lesson: Lesson | None = None
    aside: str | None = None  # why it is set aside
    is_disputed: bool = False


def trust_in_listed(corpus: Corpus, word: str, marks: int) -> Trust:
    """For a word that the lexicon in use has, with these flags."""
    standing = flags.LABELS[marks].standing
    if word in corpus.house:
        return Trust(standing)
    if corpus.name != SHIPPED:
        return Trust(standing, is_disputed=not load_shipped().flags_of(word) & flags.ANY)
    return Trust(standing, _sources_of(corpus.grammar, word, standing == "sure"))


def _likely_lesson(corpus: Corpus, word: str, family: bool) -> Lesson | None:
    """A lesson, unless it would name a word that is not to be offered, or is far-fetched."""
    lesson = lesson_for(corpus.grammar, word)
    if lesson is None:
        return None
    # Nobody slips on the tenses of a verb that they do not know: that is a mistyped word.
    is_of_a_tense = lesson.code in ("conjugation", "defective_verb")
    offered = flags.volunteered("any", "all", family)
    is_known = not is_of_a_tense or corpus.accepts(fold(lesson.lemma), flags.KNOWN)
    named = lesson.right or fold(lesson.lemma)
    return lesson if is_known and corpus.accepts(named, offered) else None


def trust_in_unlisted(corpus: Corpus, word: str, marks: int, reason: Reason, family: bool) -> Trust:
    """For a word that the lexicon in use lacks. `marks` are its flags in the shipped one."""
    if marks & flags.ANY:
        sources = _sources_of(corpus.grammar, word, bool(marks & flags.SURE))
        return Trust("attested", sources, is_disputed=True)
    if aside := _set_aside(word):
        return Trust("attested", aside.sources, aside.lemma, aside=aside.why)
    headword = attested_headword(word)
    is_headword = headword is not None and fold(headword) == word
    lesson = _likely_lesson(corpus, word, family) if reason == "unknown" else None
    if lesson and is_headword and lesson.code != "invariable_participle":
        lesson = None
    if headword is None:
        return Trust(lesson=lesson)
    if lesson and not lesson.is_certain:
        return Trust("attested", ("Wiktionnaire",), headword, lesson)
    if lesson and corpus.accepts(lesson.right or "", flags.EVERYDAY):
        return Trust(lesson=lesson)  # FAISEZ is a slip, whatever "faiser" may mean somewhere
    return Trust("attested", ("Wiktionnaire",), headword)
