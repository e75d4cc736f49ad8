"""How often each spelling is met, in Lexique and in subtitles."""

import csv
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from solver.letters import fold

Row = dict[str, str]
ENOUGH_ANSWERS = 10  # below this, Lexique's "% who know it" is noise
MORE_ENGLISH = 20  # a spelling this much commoner in English subtitles was left untranslated


def lexique_rows(lines: list[str]) -> list[Row]:
    """A spreadsheet once took "vrai" and "faux" for truth values, and put them in capitals."""
    rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    for row in rows:
        for column in ("1_ortho", "3_lemme"):
            if row[column] in ("VRAI", "FAUX"):
                row[column] = row[column].lower()
    return [row for row in rows if row["1_ortho"].islower()]


def is_verb(row: Row) -> bool:
    return row["4_cgram"] in ("VER", "AUX")


def _counts(lines: list[str]) -> dict[str, int]:
    counts: dict[str, int] = defaultdict(int)
    for line in lines:
        spelling, _space, count = line.rpartition(" ")
        counts[spelling.replace("œ", "oe").replace("æ", "ae")] += int(count)
    return counts


def subtitle_counts(french: list[str], english: list[str]) -> dict[str, int]:
    counts, others = _counts(french), _counts(english)
    most = MORE_ENGLISH * sum(others.values()) / sum(counts.values())
    return {word: count for word, count in counts.items() if others.get(word, 0) < most * count}


def number(text: str) -> float:
    return float(text.replace(",", ".") or 0)


def per_million(rows: list[Row], films: str, books: str) -> str:
    """The geometric mean of both corpora, which damps the quirks of each ("are" in subtitles)."""
    if not rows:
        return ""
    in_films, in_books = (sum(number(row[c]) for row in rows) + 0.05 for c in (films, books))
    return f"{max(math.sqrt(in_films * in_books) - 0.05, 0.01):.2f}"


def lines(rows: list[Row], subtitles: dict[str, int], playable: Iterable[str]) -> Iterator[str]:
    as_form: dict[str, list[Row]] = defaultdict(list)
    as_lemma: dict[str, dict[str, Row]] = defaultdict(dict)
    for row in rows:
        as_form[row["1_ortho"]].append(row)
        as_lemma[row["3_lemme"]].setdefault(row["4_cgram"], row)
    ours = set(playable)
    heard = (spelling for spelling in subtitles if fold(spelling) in ours)
    for spelling in sorted(s for s in {*as_form, *as_lemma, *heard} if s.isalpha() and s.islower()):
        cells = [spelling, str(subtitles.get(spelling, ""))]
        cells.append(per_million(as_form[spelling], "9_freqfilms2", "10_freqlivres"))
        for verb in (False, True):
            senses = [row for row in as_lemma[spelling].values() if is_verb(row) == verb]
            polled = [r for r in senses if number(r["31_defobs"]) >= ENOUGH_ANSWERS]
            cells.append(per_million(senses, "7_freqlemfilms2", "8_freqlemlivres"))
            cells.append(str(max((round(number(r["30_deflem"])) for r in polled), default="")))
        yield "\t".join(cells)
