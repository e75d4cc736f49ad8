"""What is wrong with a word that was inflected by a rule that does not apply to it."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.letters import fold
from solver.lexicon.index.grammar import Grammar, Lemma
from solver.lexicon.verdicts import tables
from solver.lexicon.verdicts.findings import Lesson, LessonCode

_PERSONS = ("1s", "2s", "3s", "1p", "2p", "3p")
SLOTS = (
    *(f"{tense}:{person}" for tense in ("Ip", "Iq", "If", "K", "Sp") for person in _PERSONS),
    *("P", "Q:m:s", "Q:f:s", "Q:m:p", "Q:f:p", "Is:3s", "Is:3p"),
)
"""The columns of the conjugations, in Grammalecte's tags."""

_AFTER_R = {"If": "AI AS A ONS EZ ONT", "K": "AIS AIS AIT IONS IEZ AIENT"}
# What an ending is meant for. The first that fits wins.
_ANY_VERB = [
    *(
        (f"{vowel}R{ending}", f"{tense}:{person}")
        for vowel in ("E", "I", "OI", "")
        for tense, endings in _AFTER_R.items()
        for ending, person in zip(endings.split(), _PERSONS, strict=True)
    ),
    ("AIENT", "Iq:3p"),
    ("AIS", "Iq:1s"),
    ("AIT", "Iq:3s"),
    ("IONS", "Iq:1p"),
    ("IEZ", "Iq:2p"),
    ("ONS", "Ip:1p"),
    ("EZ", "Ip:2p"),
    ("ENT", "Ip:3p"),
    ("ANT", "P"),
    ("A", "Is:3s"),
    ("ENT", "Sp:3p"),
]
_IN_ER = [*_ANY_VERB, ("E", "Ip:3s"), ("ES", "Ip:2s")]
_OTHERS = [
    *(
        (vowel + ending, f"Q:{agreement}")
        for vowel in "UI"
        for ending, agreement in (("", "m:s"), ("E", "f:s"), ("S", "m:p"), ("ES", "f:p"))
    ),
    *_ANY_VERB,
    ("E", "Sp:3s"),
    ("ES", "Sp:2s"),
    ("T", "Ip:3s"),
    ("S", "Ip:1s"),
]
# A wrong form is built on the stem of the infinitive (None), or on that of the present.
_AFTER_A_STEM = {
    **dict.fromkeys(("ER", "IR", "RE", "OIR")),
    "ONS": "Ip:1p",
    "ISSONS": "Ip:1p",
    "ENT": "Ip:3p",
}
_OF_SUBJUNCTIVE = "SOY"  # the stem of "soyons", which sounds like that of a present
_AGREEMENTS = ("E", "S", "ES")
_SINGULARS = (("S", ""), ("X", ""), ("AUX", "AL"), ("AUX", "AIL"))
_SHORTEST_STEM = 3
_NOMINAL = ("noun", "adjective")


class _Candidate(NamedTuple):
    """A lemma that may have been meant, and what the word should then have been."""

    lemma: Lemma
    lesson: Lesson


def _plurals(grammar: Grammar, word: str) -> Iterator[_Candidate]:
    for ending, instead in _SINGULARS:
        singular = word.removesuffix(ending) + instead
        if not word.endswith(ending) or singular.endswith(("S", "X", "Z")):
            continue
        if ending == "X" and not singular.endswith("U"):
            continue
        stem = singular.removesuffix("L").removesuffix("I")
        for lemma in grammar.senses(singular):
            nominal = {
                folded: spelling for kind, spelling, folded in lemma.forms if kind in _NOMINAL
            }
            for plural in (f"{singular}S", f"{singular}X", f"{stem}UX"):
                if singular in nominal and plural in nominal:
                    yield _Candidate(lemma, Lesson("plural", nominal[singular], "plural", plural))


def _in_slot(infinitive: str, slot: str) -> str | None:
    for spelling, stem, endings in tables.rows("conjugations", fold(infinitive)):
        ending = endings.split(" ")[SLOTS.index(slot)]
        if spelling == infinitive and ending != "-":
            return fold(infinitive[: int(stem)] + ending)
    return None


def _invariable_participles(grammar: Grammar, word: str) -> Iterator[_Candidate]:
    for participle in {word.removesuffix(ending) for ending in _AGREEMENTS} - {word}:
        for lemma in grammar.senses(participle):
            forms = {_in_slot(lemma.spelling, slot) for slot in ("Q:m:s", "Q:f:s")}
            if forms - {None} == {participle}:
                yield _Candidate(
                    lemma, Lesson("invariable_participle", lemma.spelling, "Q", participle)
                )


def _verbs_with_stem(grammar: Grammar, stem: str) -> Iterator[Lemma]:
    for ending, slot in _AFTER_A_STEM.items():
        for lemma in grammar.senses(stem + ending):
            form = _in_slot(lemma.spelling, slot) if slot else fold(lemma.spelling)
            if (form == stem + ending or stem == _OF_SUBJUNCTIVE) and lemma.sources[True]:
                yield lemma


def _conjugations(grammar: Grammar, word: str) -> Iterator[_Candidate]:
    for is_in_er, endings in ((True, _IN_ER), (False, _OTHERS)):
        for ending, slot in endings:
            stem = word.removesuffix(ending)
            if stem == word or len(stem) < _SHORTEST_STEM:
                continue
            for lemma in _verbs_with_stem(grammar, stem):
                if lemma.spelling.endswith("er") == is_in_er:
                    right = _in_slot(lemma.spelling, slot)
                    code: LessonCode = "conjugation" if right else "defective_verb"
                    yield _Candidate(
                        lemma, Lesson(code, lemma.spelling, slot.partition(":")[0], right)
                    )


def lesson_for(grammar: Grammar, word: str) -> Lesson | None:
    """The lesson for a string that is no word, from the commonest lemma that may be meant."""
    as_heard = word.replace("Y", "I")  # SOYENT is for SOIENT, not SONT

    def likelihood(candidate: _Candidate) -> tuple[float, bool]:
        return candidate.lemma.zipf, candidate.lesson.right == as_heard

    for find in (_invariable_participles, _plurals, _conjugations):
        if candidates := [found for found in find(grammar, word) if found.lesson.right != word]:
            return max(candidates, key=likelihood).lesson
    return None
