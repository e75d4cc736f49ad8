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

_ZIPF_OF_ONE_PER_MILLION = 3
_ZIPF_OF_EVERY_WORD = 9  # the scale counts uses in a thousand million words

# How far below its lemma a form is taken to be when no corpus shows it any higher.
_BELOW_LEMMA = {"infinitive": 1.2, "participle": 1.2, "conjugated": 2.0, "literary": 3.0}
_BELOW_NOMINAL_LEMMA = 0.8
_ABOVE_LEMMA_AT_MOST = 0.3  # what is above that belongs to a homograph
_LIFT_AT_MOST = 0.6  # a lemma lifts a form only so far above what the corpora show
_CONJUGATED_LIFTED_TO = 2.0  # the corpora lack many sound conjugated forms, so these have a level
_LEMMA_LEAD_AT_MOST = 2  # in their mean, a very common lemma must not make a rare form common
_LITERARY_RARE_BELOW = 3  # a literary form is rare unless it is itself read this often
_RARE_AT_MOST = (KNOWN_FROM - 1) / STEPS_PER_ZIPF

# Bytes that keep the rarest words in order: literary forms come last, then other unattested ones.
_UNATTESTED_PLAIN = UNATTESTED + 8
_LEAST_ATTESTED = _UNATTESTED_PLAIN + 1
_LARGEST_BYTE = 255

_KNOWN_TO_ALL = 90  # the percentage, in Lexique's poll, from which a word cannot be rare
_KNOWN_TO_ALL_AT_LEAST = 2.95  # well within "known", and short of "everyday"
_KNOWN_TO_FEW = 50  # below this percentage a word is rare
_KNOWN_TO_FEW_AT_MOST = 1.9
_TOO_COMMON_FOR_POLL = 3.7  # from here on, the corpora outweigh a poor poll

_SUBTITLE_WORDS = 316_798_861
_LEAST_COUNT = 10  # the subtitles' list stops here
_SUBTITLES_AT_MOST = 3.4  # they are full of names and English, so they make nothing everyday
_SUBTITLES_DISCOUNT = 0.2  # for the same reason, their count is taken a little lower
_TEN_TIMES = 1  # on the Zipf scale


def zipf(per_million: str) -> float:
    """The Zipf value of a cell of uses per million, or 0 if it is empty."""
    return log10(float(per_million)) + _ZIPF_OF_ONE_PER_MILLION if per_million else 0.0


def _of_count(heard: int) -> float:
    """The Zipf value of a count in the subtitles. What they lack gets half their least count."""
    return log10(max(heard, _LEAST_COUNT / 2) / _SUBTITLE_WORDS) + _ZIPF_OF_EVERY_WORD


def of_lemma(per_million: str, percent_who_know: str) -> float:
    """A lemma's Zipf value, corrected by a poll: everybody knows some seldom written words."""
    frequency = zipf(per_million)
    if not percent_who_know:
        return frequency
    if int(percent_who_know) >= _KNOWN_TO_ALL:
        return max(frequency, _KNOWN_TO_ALL_AT_LEAST)
    if int(percent_who_know) < _KNOWN_TO_FEW and frequency < _TOO_COMMON_FOR_POLL:
        return min(frequency, _KNOWN_TO_FEW_AT_MOST)
    return frequency


def updated(lemma: float, heard: int) -> float:
    """Raises a Zipf value of Lexique, which ends in 2005, if subtitles have ten times more uses."""
    today = _of_count(heard)
    if heard and today > lemma + _TEN_TIMES:
        return max(lemma, min(today - _SUBTITLES_DISCOUNT, _SUBTITLES_AT_MOST))
    return lemma


def of_sense(lemma: float, kind: str) -> float:
    """How readily a string is taken for this kind of form, of a lemma with this Zipf value."""
    return lemma - _BELOW_LEMMA.get(kind, 0.0)


def of_form(lemma: float, read: float, heard: int, kind: str) -> int:
    """The byte for a form, from its lemma's Zipf value, its own in Lexique, and its subtitles."""
    is_literary = kind == "literary"
    if kind not in _BELOW_LEMMA and not lemma:
        lemma = read  # Lexique files some words under another lemma than Grammalecte does
    if not lemma:
        return UNATTESTED if is_literary else _UNATTESTED_PLAIN
    today = _of_count(heard)
    form = read if read or is_literary else today
    form = min(form, lemma + _ABOVE_LEMMA_AT_MOST)
    if not is_literary:
        expected = lemma - _BELOW_LEMMA.get(kind, _BELOW_NOMINAL_LEMMA)
        shown = max(read, today)
        ceiling = _CONJUGATED_LIFTED_TO if kind == "conjugated" else shown + _LIFT_AT_MOST
        form = max(form, min(expected, ceiling))
    value = (min(lemma, form + _LEMMA_LEAD_AT_MOST) + form) / 2
    if is_literary and form < _LITERARY_RARE_BELOW:
        value = min(value, _RARE_AT_MOST)
    return max(_LEAST_ATTESTED, min(_LARGEST_BYTE, int(value * STEPS_PER_ZIPF)))


def rarity_flags(familiarity: int) -> int:
    if familiarity >= EVERYDAY_FROM:
        return EVERYDAY | KNOWN
    return KNOWN if familiarity >= KNOWN_FROM else 0
