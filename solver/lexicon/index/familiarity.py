"""How well a word is known, on the Zipf scale: 3 is once in a million words, 4 ten times that.

A form is judged by itself as well as by its lemma: everybody knows "manger", and nobody says
"mangeassent". The stored byte is 32 times the Zipf value.
"""

from math import log10

from solver.lexicon.flags import EVERYDAY, KNOWN

STEPS_PER_ZIPF = 32
EVERYDAY_FROM = 120
KNOWN_FROM = 74
UNATTESTED = 16
HOUSE_WORD = 96

# How far below its lemma a form is taken to be when no corpus shows it any higher.
_BELOW_LEMMA = {"infinitive": 1.2, "participle": 1.2, "conjugated": 2.0}
_BELOW_NOMINAL_LEMMA = 0.8
_RARE_AT_MOST = (KNOWN_FROM - 1) / STEPS_PER_ZIPF


def zipf(per_million: str) -> float:
    return log10(float(per_million)) + 3 if per_million else 0.0


def of_lemma(frequency: float, percent_who_know: str) -> float:
    """A poll corrects the corpora: some words are seldom written, yet everybody knows them."""
    if percent_who_know and int(percent_who_know) >= 90:
        return max(frequency, 2.95)
    if percent_who_know and int(percent_who_know) < 50 and frequency < 3.7:
        return min(frequency, 1.9)
    return frequency


def of_form(lemma: float, form: float, kind: str) -> int:
    """The byte for a form of this kind, from its lemma's Zipf value and its own."""
    if not lemma:
        # Lexique files some words under another lemma than Grammalecte does.
        lemma = form if kind not in ("conjugated", "literary", "participle") else 0.0
    if not lemma:
        return UNATTESTED if kind == "literary" else UNATTESTED + 8
    form = min(form, lemma + 0.3)  # what is above that belongs to a homograph
    if kind == "conjugated":
        form = max(form, min(lemma - _BELOW_LEMMA[kind], 2.0))
    elif kind != "literary":
        form = max(form, lemma - _BELOW_LEMMA.get(kind, _BELOW_NOMINAL_LEMMA))
    value = (min(lemma, form + 2) + form) / 2
    if kind == "literary" and form < 3:
        value = min(value, _RARE_AT_MOST)
    return max(UNATTESTED + 9, min(255, int(value * STEPS_PER_ZIPF)))


def rarity_flags(familiarity: int) -> int:
    if familiarity >= EVERYDAY_FROM:
        return EVERYDAY | KNOWN
    return KNOWN if familiarity >= KNOWN_FROM else 0
