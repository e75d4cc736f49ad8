"""How often each spelling is met, in Lexique and in subtitles."""

import csv
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from solver.letters import fold

Row = dict[str, str]
ENOUGH_ANSWERS = 10  # below this, Lexique's "% who know it" is noise
MORE_ENGLISH = 20  # a spelling this much commoner in English subtitles was left untranslated
SMOOTHING = 0.05  # added to each corpus, so that a word missing from one keeps a mean above 0
LEAST_PER_MILLION = 0.01  # the least that two decimals can show


def lexique_rows(lines: list[str]) -> list[Row]:
    """Lexique's rows for words in lower case."""
    rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    for row in rows:
        for column in ("1_ortho", "3_lemme"):
            if row[column] in ("VRAI", "FAUX"):  # a spreadsheet took them for truth values
                row[column] = row[column].lower()
    return [row for row in rows if row["1_ortho"].islower()]


def is_verb(row: Row) -> bool:
    return row["4_cgram"] in ("VER", "AUX")


def counts(lines: list[str]) -> dict[str, int]:
    found: dict[str, int] = defaultdict(int)
    for line in lines:
        spelling, _space, count = line.rpartition(" ")
        found[spelling.replace("œ", "oe").replace("æ", "ae")] += int(count)
    return found


def subtitle_counts(french: list[str], english: list[str]) -> dict[str, int]:
    """How often each spelling is in French subtitles, apart from those that are English."""
    in_french, in_english = counts(french), counts(english)
    most = MORE_ENGLISH * sum(in_english.values()) / sum(in_french.values())
    return {
        word: count for word, count in in_french.items() if in_english.get(word, 0) < most * count
    }


def number(text: str) -> float:
    return float(text.replace(",", ".") or 0)


def per_million(rows: list[Row], films: str, books: str) -> str:
    """The geometric mean of both corpora, which damps the quirks of each ("are" in subtitles)."""
    if not rows:
        return ""
    in_films = sum(number(row[films]) for row in rows) + SMOOTHING
    in_books = sum(number(row[books]) for row in rows) + SMOOTHING
    mean = math.sqrt(in_films * in_books) - SMOOTHING
    return f"{max(mean, LEAST_PER_MILLION):.2f}"


def percent_who_know(senses: list[Row]) -> str:
    """For the best known of these senses, or "" if too few people were asked."""
    polled = [row for row in senses if number(row["31_defobs"]) >= ENOUGH_ANSWERS]
    if not polled:
        return ""
    return str(max(round(number(row["30_deflem"])) for row in polled))


def lines(rows: list[Row], subtitles: dict[str, int], playable: Iterable[str]) -> Iterator[str]:
    as_form: dict[str, list[Row]] = defaultdict(list)
    as_lemma: dict[str, dict[str, Row]] = defaultdict(dict)
    for row in rows:
        as_form[row["1_ortho"]].append(row)
        as_lemma[row["3_lemme"]].setdefault(row["4_cgram"], row)
    ours = set(playable)
    heard = (spelling for spelling in subtitles if fold(spelling) in ours)
    for spelling in sorted({*as_form, *as_lemma, *heard}):
        if not (spelling.isalpha() and spelling.islower()):
            continue
        cells = [spelling, str(subtitles.get(spelling, ""))]
        cells.append(per_million(as_form[spelling], "9_freqfilms2", "10_freqlivres"))
        for verb in (False, True):
            senses = [row for row in as_lemma[spelling].values() if is_verb(row) == verb]
            cells.append(per_million(senses, "7_freqlemfilms2", "8_freqlemlivres"))
            cells.append(percent_who_know(senses))
        yield "\t".join(cells)
