"""A word's definitions: senses if the `definitions` extra is installed, and otherwise links."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.i18n import N_
from solver.letters import fold
from solver.lexicon.index.grammar import Grammar
from solver.lexicon.verdicts import variants
from solver.lexicon.verdicts.glosses import cleaned
from solver.lexicon.verdicts.senses import Sought, arranged
from solver.lexicon.verdicts.wiktionnaire import joined_letters, raw_glosses
from solver.shapes import Json, in_json, json_of

CREDIT = N_("Definitions: the Wiktionnaire's contributors, CC BY-SA 4.0")
_SHORTEST_RESPELLED = 4  # another spelling of a shorter word is too often another word
_REFERENCE = (
    r"(?:Variante|Autre (?:orthographe|nom|graphie|forme)|Orthographe|Graphie|Ancienne gra"
    r"|Ancienne ortho|Synonyme|Pluriel|Féminin|Abréviation|Apocope|Diminutif)[^.:;]*?"
    r" (?:de |d[’']|du mot )([\w’'-]+)(?: \(.*\))?\.?|Voir ([\w’'-]+)\.?"
)


class Definition(NamedTuple):
    """A headword and its senses. Without the `definitions` extra, it has only its `url`."""

    lemma: str
    senses: tuple[str, ...]
    withheld: int = 0  # how many more there are, which family mode keeps to itself

    @property
    @in_json
    def url(self) -> str:
        return "https://fr.wiktionary.org/wiki/" + "".join(_in_url(sign) for sign in self.lemma)

    def as_json(self) -> Json:
        return json_of(self)


def _in_url(sign: str) -> str:
    """Importing `urllib.parse` for this would make every verdict some milliseconds slower."""
    if sign.isascii() and (sign.isalpha() or sign == "-"):
        return sign
    return "%" + sign.encode().hex("%").upper()


def _own_senses(headword: str) -> list[str]:
    glosses = raw_glosses(joined_letters(headword)).get(headword, "").split(" | ")
    senses = (cleaned(gloss) for gloss in glosses)
    return list(dict.fromkeys(sense for sense in senses if sense))


def _followed(grammar: Grammar, sense: str, hops: int = 2) -> str:
    """A cross-reference, with the first sense of the word that it points to."""
    if hops and (reference := re.fullmatch(_REFERENCE, sense)):
        headword, senses = _nearest_entry(reference[1] or reference[2])
        if senses:
            first = arranged(grammar, Sought(headword), senses)[0]
            return f"{sense.removesuffix('.')} : {_followed(grammar, first, hops - 1)}"
    return sense


def _alike(spelling: str) -> list[str]:
    """Headwords that differ only by hyphens, or accents before the last letter. Never a name."""
    ending = spelling.rstrip("s")[-1:]
    common = []
    for headword in raw_glosses(joined_letters(spelling)):
        is_name = spelling.islower() and headword.isalpha() and not headword.islower()
        if headword.rstrip("s")[-1:] == ending and not is_name:
            common.append(headword)
    return sorted(common, key=lambda headword: not headword.islower())


def _possible_headwords(lemma: str) -> Iterator[str]:
    """The lemma itself, then its other spellings, and the words that it may be a form of."""
    yield lemma
    yield from _alike(lemma)
    if lemma.islower() and len(lemma) >= _SHORTEST_RESPELLED:
        yield from variants.uninflected(lemma)
        yield from variants.respellings(lemma)


def _nearest_entry(lemma: str) -> tuple[str, list[str]]:
    """The first headword for this lemma that has senses, and those senses."""
    for headword in _possible_headwords(lemma):
        if senses := _own_senses(headword):
            return headword, senses
    return lemma, []


def _fit_for_a_family(lemma: str, senses: list[str]) -> list[str]:
    from solver.lexicon.verdicts.propriety import is_fit, is_withheld

    return [sense for sense in senses if not is_withheld(sense)] if is_fit(fold(lemma)) else []


def definition(grammar: Grammar, sought: Sought, family: bool = False) -> Definition:
    lemma = sought.headword
    headword, senses = _nearest_entry(lemma)
    senses = arranged(grammar, sought._replace(headword=headword), senses)
    senses = [_followed(grammar, sense) for sense in senses]
    shown = _fit_for_a_family(lemma, senses) if family else senses
    if shown and headword != lemma:
        shown[0] = f"({headword}) {shown[0]}"
    return Definition(lemma, tuple(shown), withheld=len(senses) - len(shown))


def has_entry(headword: str) -> bool:
    return bool(_own_senses(headword))


def headwords(word: str) -> list[str]:
    """The common words that are spelled so."""
    return [headword for headword in raw_glosses(word) if headword.islower() and headword.isalpha()]
