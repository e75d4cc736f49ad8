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
EVERYDAY_ZIPF = EVERYDAY_FROM / STEPS_PER_ZIPF

# How far below its lemma a form is taken to be when no corpus shows it any higher.
_BELOW_LEMMA = {"infinitive": 1.2, "participle": 1.2, "conjugated": 2.0, "literary": 3.0}
_BELOW_NOMINAL_LEMMA = 0.8
_RARE_AT_MOST = (KNOWN_FROM - 1) / STEPS_PER_ZIPF
_SUBTITLE_WORDS = 316_798_861
_LEAST_COUNT = 10  # the subtitles' list stops here
_SUBTITLES_AT_MOST = 3.4  # they are full of names and English, so they make nothing everyday


def zipf(per_million: str) -> float:
    return log10(float(per_million)) + 3 if per_million else 0.0


def _of_count(heard: int) -> float:
    return log10(max(heard, _LEAST_COUNT / 2) / _SUBTITLE_WORDS) + 9


def of_lemma(per_million: str, percent_who_know: str) -> float:
    """A poll corrects the corpora: some words are seldom written, yet everybody knows them."""
    frequency = zipf(per_million)
    if percent_who_know and int(percent_who_know) >= 90:
        return max(frequency, 2.95)
    if percent_who_know and int(percent_who_know) < 50 and frequency < 3.7:
        return min(frequency, 1.9)
    return frequency


def updated(lemma: float, heard: int) -> float:
    """Lexique ends in 2005. Subtitles speak for what it lacks, or has ten times less often."""
    today = _of_count(heard)
    return (
        max(lemma, min(today - 0.2, _SUBTITLES_AT_MOST)) if heard and today > lemma + 1 else lemma
    )


def of_sense(lemma: float, kind: str) -> float:
    """How readily a string is taken for this kind of form, of a lemma with this Zipf value."""
    return lemma - _BELOW_LEMMA.get(kind, 0.0)


def of_form(lemma: float, read: float, heard: int, kind: str) -> int:
    """The byte for a form, from its lemma's Zipf value, its own in Lexique, and its subtitles."""
    if kind not in _BELOW_LEMMA and not lemma:
        lemma = read  # Lexique files some words under another lemma than Grammalecte does
    if not lemma:
        return UNATTESTED if kind == "literary" else UNATTESTED + 8
    today = _of_count(heard)
    form = read if read or kind == "literary" else today
    form = min(form, lemma + 0.3)  # what is above that belongs to a homograph
    if kind != "literary":
        expected = lemma - _BELOW_LEMMA.get(kind, _BELOW_NOMINAL_LEMMA)
        # A lemma lifts a form only so far above what the corpora show.
        form = max(form, min(expected, 2.0 if kind == "conjugated" else max(read, today) + 0.6))
    value = (min(lemma, form + 2) + form) / 2
    if kind == "literary" and form < 3:
        value = min(value, _RARE_AT_MOST)
    return max(UNATTESTED + 9, min(255, int(value * STEPS_PER_ZIPF)))


def rarity_flags(familiarity: int) -> int:
    if familiarity >= EVERYDAY_FROM:
        return EVERYDAY | KNOWN
    return KNOWN if familiarity >= KNOWN_FROM else 0
