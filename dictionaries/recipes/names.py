"""Places and first names, and how well each is known. Letter Jam reads clues with them."""

import math
from collections.abc import Container, Iterator

from dictionaries.recipes.frequencies import counts
from dictionaries.recipes.grammalecte import bare
from solver.letters import fold
from solver.lexicon.index.familiarity import STEPS_PER_ZIPF

COUNTRY = "se:pays"
TAGS = {"po:prn", COUNTRY, "se:cité", "se:rég", "se:île", "se:riv", "se:mont"}
SHORTEST = 3
# The figures below are on the Zipf scale.
BELOW_ITS_CLASS = 3.3  # Grammalecte's classes of frequency, "fq:0" to "fq:9", are tenfold too
HEARD_ABOVE_WRITTEN = 1.5  # at most, since dubbed films are full of Jacks and Mikes
SHARED_ABOVE_WRITTEN = 0.3  # at most, when a common word has the same spelling (Sens, Tours)
BETTER_KNOWN = 0.55  # people know more names than they use
COUNTRY_AT_LEAST = 3.25
UNHEARD = 5  # the count given to a name that the subtitles lack: half their least


def _written(tags: list[str]) -> float:
    classes = (int(tag.removeprefix("fq:")) for tag in tags if tag.startswith("fq:"))
    return max(classes, default=0) - BELOW_ITS_CLASS


def lines(dic: list[str], subtitles: list[str], words: Container[str]) -> Iterator[str]:
    """Each folded name and its familiarity: the mean of its frequencies in print and in films.

    The subtitles are in lower case, so they cannot tell a name from one of the folded `words`.
    """
    said = counts(subtitles)
    total = sum(said.values())
    known: dict[str, float] = {}
    for line in dic:
        head, *tags = line.split("\t")
        spelling = head.partition("/")[0]
        plain = bare(spelling)
        is_one_word = plain.isascii() and plain.isalpha() and plain.istitle()
        if not (is_one_word and len(plain) >= SHORTEST and TAGS.intersection(tags)):
            continue
        name = fold(plain)
        written = _written(tags)
        heard = math.log10(said.get(spelling.lower(), UNHEARD) / total * 1e9)
        lead = SHARED_ABOVE_WRITTEN if name in words else HEARD_ABOVE_WRITTEN
        zipf = (written + min(heard, written + lead)) / 2 + BETTER_KNOWN
        least = COUNTRY_AT_LEAST if COUNTRY in tags else 0
        known[name] = max(zipf, least, known.get(name, 0))
    for name in sorted(known):
        yield f"{name}\t{int(known[name] * STEPS_PER_ZIPF)}"
