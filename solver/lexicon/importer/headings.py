"""Tells comments, titles and headings from the entries of a list."""

import re
from collections import Counter
from typing import NamedTuple

from solver.letters import fold
from solver.lexicon.importer import cells
from solver.lexicon.importer.cells import SAMPLE, TOP, case_of, is_list, is_ordered, is_prose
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
_ANNOUNCED = re.compile(  # a comment; a rule; a title between two, before a colon, or by its words
    r"(?im)\n(?:[ \t]*+(?P<comment>#(?![,;\t\d])|//|%|-- |/\*|;+ [^;\n]*$|sep=.$|```).*"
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
    return heading_of(cell) in WORD_HEADINGS or bool(is_other_heading(heading_of(cell)))


def _look(line: str) -> _Look:
    sizes = [*map(len, re.findall(r"[^\W_][\w'’-]*", text := line[:200]))]
    words = 3 if sizes[1:] and len(set(sizes)) == 1 else min(3, len(sizes))
    words = 4 if sizes[1:] and re.search(r"[:=(\[→>/]| [-–] |[A-ZÀ-Þ]{2} .*[a-z]", text) else words
    is_marked = bool(re.match(rf"\s|\d|{cells.BULLET}", text))
    return _Look(is_marked, case_of(text), 0 if words == 3 and is_prose(text) else words)


def _is_title(look: _Look, usual: _Look, looks: list[_Look | None]) -> bool:
    """Whether a look is unlike the list's, and only ever comes above the list or a part of it."""
    places, top = [at for at, other in enumerate(looks) if other == look], looks.index(usual)
    opens = all(at < min(top, TOP) or not looks[at - 1] for at in places)
    leads = all(looks[at + 1] not in (None, look) for at in places)
    if look == usual or not look.case or (look.words == 1 and not usual.words and places[1:]):
        return False  # the last are words above their definitions
    # One word may only be typed in another case, and capitals are judged later.
    in_other_case = look.case != usual.case and (look.words != 1 or "lower" not in (*look, *usual))
    if in_other_case or usual.is_marked > look.is_marked:
        return opens or (leads and places[0] < top)
    is_sentence = places[0] < top and (not look.words or (look.words == 2 and not leads))
    heads_runs = leads and len(places) > 1 and usual.words == 3
    return opens and (heads_runs or (is_sentence and usual.words > 2))


def without_headings(text: str, request: Request, in_sheet: bool) -> list[str]:
    """The lines that hold entries, and a table's header."""

    def skip(line: re.Match[str]) -> str:
        reason: Fault = "comment" if line["comment"] else "header"
        return "\n" + (line[0].strip(",; \t\n\xa0") and request.skip(reason, line[0]))

    if (title := re.match(r"\n*(.+)\n[-=_*~]{3,}\n", text)) and not _has_cells(title[1]):
        text = request.skip("header", title[1]) + text[title.end(1) :]
    lines = re.sub(" (?:#|//).*", "", _ANNOUNCED.sub(skip, f"\n{text}")).splitlines()[1:]
    looks = [*(_look(line) if line else None for line in lines[:SAMPLE]), None]
    counts = Counter(filter(None, reversed(looks)))
    usual = max(counts, key=counts.__getitem__, default=_look(""))
    titles = {look for look in counts if _is_title(look, usual, looks)}
    is_table = cells.share(re.compile(r"[\t;,|]|\S  ").search, [*filter(None, lines[:99])]) > 0.4
    for at, line in enumerate(lines[: None if titles & {*looks[TOP:]} else TOP]):
        if line and not (is_table and _has_cells(line)) and _look(line) in titles:
            words, after = fold(line).split(), line.partition(":")[2].strip()
            is_header = len(words) > 1 and all(map(is_heading, words))
            is_label = is_list(after) and case_of(after) == usual.case
            if not (is_header or is_label or fold(request.column or "") in words):
                lines[at] = request.skip("header", line)
    first, *rest = (lines := list(filter(None, lines)))[:50] or [""]
    if rest and heading_of(first) in WORD_HEADINGS and not request.column and not _has_cells(first):
        # "mot" is a heading in a spreadsheet, above words in order, or unlike them; else a word.
        is_apart = len(rest) > 2 and is_ordered(rest) and not is_ordered([first, *rest])
        is_apart |= in_sheet or _look(first)[1:] != usual[1:] or heading_of(first) == "WORD"
        if is_apart if first.isalpha() else _look(first).is_marked > usual.is_marked:
            request.skip("header", lines.pop(0))
    return lines
