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
_SUBTITLES_DISCOUNT = 0.2
_ZIPF_OF_ONE_PER_MILLION = 3
_ZIPF_OF_EVERY_WORD = 9

# The poll. A lemma that nearly all know is at least known; one that most do not is rare, unless
# the corpora find it very common.
_NEARLY_ALL_KNOW = 90  # percent
_WIDELY_KNOWN_AT_LEAST = 2.95
_HALF_KNOW = 50
_LITTLE_KNOWN_AT_MOST = 1.9
_BEYOND_THE_POLL = 3.7

_FORM_ABOVE_LEMMA = 0.3  # at most: what is above that belongs to a homograph
_LEMMA_ABOVE_FORM = 2  # at most, when the two are averaged
# A lemma lifts a form only so far above what the corpora show, and a conjugated one up to a value.
_LIFT = 0.6
_CONJUGATED_LIFTED_TO = 2.0
_LITERARY_IN_USE = 3  # a literary form that is seen less than this stays rare

# Bytes below any that a corpus gives. UNATTESTED itself is for a literary form.
_UNATTESTED_PLAIN_FORM = UNATTESTED + 8
_LEAST_ATTESTED = UNATTESTED + 9
_GREATEST_BYTE = 255


def zipf(per_million: str) -> float:
    return log10(float(per_million)) + _ZIPF_OF_ONE_PER_MILLION if per_million else 0.0


def _of_count(heard: int) -> float:
    return log10(max(heard, _LEAST_COUNT / 2) / _SUBTITLE_WORDS) + _ZIPF_OF_EVERY_WORD


def of_lemma(per_million: str, percent_who_know: str) -> float:
    """A poll corrects the corpora: some words are seldom written, yet everybody knows them."""
    frequency = zipf(per_million)
    if not percent_who_know:
        return frequency
    if int(percent_who_know) >= _NEARLY_ALL_KNOW:
        return max(frequency, _WIDELY_KNOWN_AT_LEAST)
    if int(percent_who_know) < _HALF_KNOW and frequency < _BEYOND_THE_POLL:
        return min(frequency, _LITTLE_KNOWN_AT_MOST)
    return frequency


def updated(lemma: float, heard: int) -> float:
    """Lexique ends in 2005. Subtitles speak for what it lacks, or has ten times less often."""
    today = _of_count(heard)
    if heard and today > lemma + 1:
        return max(lemma, min(today - _SUBTITLES_DISCOUNT, _SUBTITLES_AT_MOST))
    return lemma


def of_sense(lemma: float, kind: str) -> float:
    """How readily a string is taken for this kind of form, of a lemma with this Zipf value."""
    return lemma - _BELOW_LEMMA.get(kind, 0.0)


def of_form(lemma: float, read: float, heard: int, kind: str) -> int:
    """The byte for a form, from its lemma's Zipf value, its own in Lexique, and its subtitles."""
    if kind not in _BELOW_LEMMA and not lemma:
        lemma = read  # Lexique files some words under another lemma than Grammalecte does
    if not lemma:
        return UNATTESTED if kind == "literary" else _UNATTESTED_PLAIN_FORM
    today = _of_count(heard)
    form = read if read or kind == "literary" else today
    form = min(form, lemma + _FORM_ABOVE_LEMMA)
    if kind != "literary":
        expected = lemma - _BELOW_LEMMA.get(kind, _BELOW_NOMINAL_LEMMA)
        ceiling = _CONJUGATED_LIFTED_TO if kind == "conjugated" else max(read, today) + _LIFT
        form = max(form, min(expected, ceiling))
    value = (min(lemma, form + _LEMMA_ABOVE_FORM) + form) / 2
    if kind == "literary" and form < _LITERARY_IN_USE:
        value = min(value, _RARE_AT_MOST)
    return max(_LEAST_ATTESTED, min(_GREATEST_BYTE, int(value * STEPS_PER_ZIPF)))


def rarity_flags(familiarity: int) -> int:
    if familiarity >= EVERYDAY_FROM:
        return EVERYDAY | KNOWN
    return KNOWN if familiarity >= KNOWN_FROM else 0
