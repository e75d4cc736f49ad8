"""How far a verdict can be trusted, and on whose authority."""

from functools import lru_cache
from typing import NamedTuple

from solver.lexicon import flags
from solver.lexicon.index.grammar import Grammar
from solver.lexicon.index.lemma_lines import SOURCES, SURE_SIGN, VERB_KINDS, Source
from solver.lexicon.verdicts import inflection, tables


def sources_of(grammar: Grammar, word: str, is_sure: bool) -> tuple[Source, ...]:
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


def set_aside(word: str) -> Aside | None:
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
