"""Tells comments, titles and headings from the entries of a list."""

import re
from collections import Counter
from typing import NamedTuple

from solver.letters import fold
from solver.lexicon.importer.cells import (
    BULLET,
    SAMPLE,
    TOP,
    case_of,
    is_list,
    is_ordered,
    is_prose,
    share,
)
from solver.lexicon.importer.report import Fault, Request

# The earlier name wins, as in a table that has both "forme" and "lemme". All have lost a final S.
WORD_HEADINGS = (
    *("MOT", "WORD", "ORTHO", "ORTHOGRAPHE", "GRAPHIE", "FLEXION", "FORME", "FORM", "SPELLING"),
    *("ENTREE", "ENTRY", "ENTRIE", "TERME", "TERM", "FRANCAI", "FRENCH", "FR", "SOLUTION"),
)
is_other_heading = re.compile(
    "ID|RAN[GK]|LEMM[EA]|DEFINITION|SEN|MEANING|NATURE|TYPE|CATEGOR(IE|Y)|PO|CGRAM|GENRE|THEME"
    "|FREQ(UENC[EY])?|COUNT|POINT|SCORE|LONGUEUR|LENGTH|NOTE|COMMENT(AIRE)?|REMARQUE|EXEMPLE"
    "|SYNONYME?|CONTRAIRE|TRADUCTION|ANGLAI|ENGLISH|TIRAGE|JOUEUR|AUTEUR|PRENOM|ELEVE|DATE"
).fullmatch
_LABELS = ("LISTE", "LEXIQUE", "VOCABULAIRE", "TITRE", "SOURCE", "CLUB", "CLASSE", "NOM", "TOTAL")
_ANNOUNCED = re.compile(  # a comment; a rule; a title, by its rules, its colon or its words
    r"(?im)\n(?:[ \t]*+(?P<comment>#(?![,;\t\d])|//|%|-- |/\*|;+ [^;\n]*$|sep=.$|```).*"
    r"|(?<=\n\n)(?!.*\S(?:[\t;,|]|  )).+(?=\n[-=_*~]{3,}\n)"
    r"|[-=_*~+|: ]{3,}+| *[-=*_~]{2,} .* [-=*_~]{2,}|[^:\n]*+:[ \t,;]*+|[^\w\n]*+(?:\d+ lettres|"
    r"(?:\w{2,5}+ )?(?:liste|lexique|dictionnaire|mots) (?:d[eu]s?|en|à|pour|avec|sans)\b)"
    r"[^:=;,|\t\n]*+[;,\t]*+|[,;\t \xa0]++)$"
)
_has_cells = re.compile(r"[^\s;,|](?:\s?[\t;,|]++\s*+|\s\s++)[^\s;,|]").search


class _Look(NamedTuple):
    is_marked: bool  # indented, numbered or under a bullet
    case: str
    words: int  # 1, 2, 3 for a run of them, 4 with a note, and 0 for a sentence


def heading_of(cell: str) -> str:
    """ORTHO for "1_ortho", MOT for "Mots :"."""
    return re.sub(r"^[^A-Z]+|\(S\)$|S?[^A-Z]*$", "", fold(cell[:80]))


def is_heading(cell: str) -> bool:
    return heading_of(cell) in WORD_HEADINGS + _LABELS or bool(is_other_heading(heading_of(cell)))


def _look(line: str) -> _Look:
    sizes = [*map(len, re.findall(r"[^\W_][\w'’-]*", text := line[:200]))]
    words = 3 if sizes[1:] and len(set(sizes)) == 1 else min(3, len(sizes))
    words = 4 if sizes and re.search(r"[:=(\[→>/]| [-–] |[A-ZÀ-Þ]{2} .*[a-z]", text) else words
    is_marked = bool(re.match(rf"\s|\d|{BULLET}", text))
    return _Look(is_marked, case_of(text), 0 if words == 3 and is_prose(text) else words)


def _is_title(look: _Look, usual: _Look, looks: list[_Look | None]) -> bool:
    """Whether a look is unlike the list's, and only ever comes above the list or a part of it."""
    places, top = [at for at, other in enumerate(looks) if other == look], looks.index(usual)
    opens = all(at < min(top, TOP) or not looks[at - 1] for at in places)
    leads = all(looks[at + 1] not in (None, look) for at in places)
    if look == usual or not look.case or (look.words == 1 and not usual.words and places[1:]):
        return False  # the last are words above their definitions
    # One word may only be typed in another case, and capitals are judged later.
    is_slip = look.words == 1 and "lower" in (*look, *usual) and (places != [0] or looks[1])
    if (look.case != usual.case and not is_slip) or usual.is_marked > look.is_marked:
        return opens or (leads and places[0] < top)
    is_sentence = places[0] < top and (not look.words or (look.words == 2 and not leads))
    heads_runs = leads and len(places) > 1 and usual.words == 3
    return opens and (heads_runs or (is_sentence and usual.words > 2))


def _is_lone_heading(lines: list[str], usual: _Look, in_sheet: bool) -> bool:
    """Whether "mot" or "liste", on top, is set apart from the list. If not, it is a word."""
    first, *rest = [*filter(None, lines)] or [""]
    if not rest or heading_of(first) not in (*WORD_HEADINGS, *_LABELS[:3]) or _has_cells(first):
        return False
    if not first.isalpha():  # "120 mots", or a bullet that the list lacks
        return bool(re.fullmatch(r"\d\d+ mots", first)) or _look(first).is_marked > usual.is_marked
    is_unlike = _look(first)[1:] != usual[1:] or share(str.isalpha, rest) < 0.5
    is_apart = in_sheet or is_unlike or lines[:4] == [first, "", *rest[:2]]
    is_sorted = len(rest) > 2 and (is_ordered(rest) or rest == sorted(rest, key=fold))
    is_suspect = is_sorted or first.lower() in ("mots", "word", "words")
    return is_apart or (is_suspect and not is_ordered([first, *rest]))


def without_headings(text: str, request: Request, in_sheet: bool) -> list[str]:
    """The lines that hold entries, and a table's header."""

    def skip(line: re.Match[str]) -> str:
        reason: Fault = "comment" if line["comment"] else "header"
        return "\n" + (line[0].strip(",; \t\n\xa0") and request.skip(reason, line[0]))

    defined = [re.match(r"\w+\s?:\s*\S", line) for line in text[:9999].strip().split("\n")]
    if defined[0] and share(bool, defined) > 0.5:  # then "lune :" only lacks its definition
        text = re.sub(r"(?<=\S\n)(\w+) ?: *(?=\n|\Z)", r"\1 : ?", text)
    lines = re.sub(" (?:#|//).*", "", _ANNOUNCED.sub(skip, f"\n\n{text}")).splitlines()[2:]
    looks = [*(_look(line) if line else None for line in lines[:SAMPLE]), None]
    counts = Counter(filter(None, reversed(looks)))
    usual = max(counts, key=counts.__getitem__, default=_look(""))
    titles = {look for look in counts if _is_title(look, usual, looks)}
    is_table = share(re.compile(r"[\t;,|]|\S  ").search, [*filter(None, lines[:99])]) > 0.4
    for at, line in enumerate(lines[: None if titles & {*looks[TOP:]} else TOP]):
        label, _colon, after = map(str.strip, line.partition(":"))  # as in "Club : Niort"
        is_about = after and label.isalpha() and is_heading(label) and usual not in looks[: at + 1]
        if is_about or (line and not (is_table and _has_cells(line)) and _look(line) in titles):
            words = fold(line).split()
            is_header = len(words) > 1 and all(map(is_heading, words))
            has_entries = is_list(after) and case_of(after) == usual.case
            if not (is_header or has_entries or fold(request.column or "") in words):
                lines[at] = request.skip("header", line)
    top = next((at for at, line in enumerate(lines) if line), 0)
    if not request.column and _is_lone_heading(lines[top : top + 50], usual, in_sheet):
        request.skip("header", lines.pop(top))
    return list(filter(None, lines))
