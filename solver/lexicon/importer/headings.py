"""Tells comments, titles and headings from the entries of a list."""

import re
from collections import Counter
from typing import Literal, NamedTuple

from solver.i18n import _
from solver.letters import fold
from solver.lexicon.importer.cells import (
    BULLET,
    HALF,
    SAMPLE,
    TOP,
    Case,
    case_of,
    filled,
    is_list,
    is_ordered,
    is_prose,
    share,
)
from solver.lexicon.importer.report import Request

_LONGEST_HEADING = 80  # in characters; the rest of a longer cell is not worth folding
_LINE_OPENING = 200  # the characters that show what a line looks like
_TEXT_OPENING = 9999  # the characters that show whether a text is a glossary
_TABLE_SAMPLE = 99  # the lines that show whether it is a table
_CUT_LINES_IN_TABLE = 0.4  # under half, since rows that have only their word show no separator
_LONE_HEADING_SAMPLE = 50  # the lines that a lone "mot", on top, is compared with
_FEWEST_SORTED_BELOW = 3  # two words are in order half the time

# Headings are written as `heading_of` gives them: folded, and without a final S.
SURE_WORD_HEADINGS = ("MOT", "WORD", "ORTHO")  # one of these is enough to make a row a header
# The earlier name wins, as in a table that has both "forme" and "entrée".
WORD_HEADINGS = (
    *SURE_WORD_HEADINGS,
    "ORTHOGRAPHE",
    "GRAPHIE",
    "FLEXION",
    "FORME",
    "FORM",
    "SPELLING",
    "ENTREE",
    "ENTRY",
    "ENTRIE",
    "TERME",
    "TERM",
    "FRANCAI",
    "FRENCH",
    "FR",
    "SOLUTION",
)
is_other_heading = re.compile(
    "ID|RAN[GK]|LEMM[EA]|DEFINITION|SEN|MEANING|NATURE|TYPE|CATEGOR(IE|Y)|PO|CGRAM|GENRE|THEME"
    "|FREQ(UENC[EY])?|COUNT|POINT|SCORE|LONGUEUR|LENGTH|NOTE|COMMENT(AIRE)?|REMARQUE|EXEMPLE"
    "|SYNONYME?|CONTRAIRE|TRADUCTION|ANGLAI|ENGLISH|TIRAGE|JOUEUR|AUTEUR|PRENOM|ELEVE|DATE"
).fullmatch
_LIST_NAMES = ("LISTE", "LEXIQUE", "VOCABULAIRE")
_LABELS = (*_LIST_NAMES, "TITRE", "SOURCE", "CLUB", "CLASSE", "NOM", "TOTAL")

# A row of a table may start with a #: as a heading, before a rank, or as a spreadsheet's error.
_SPREADSHEET_ERROR = r"N/A|DIV/0!|REF!|NOM\?|NAME\?|(?:VALEUR|VALUE|NOMBRE|NUM|NULL?)!"
_COMMENT_SIGN = rf"#(?!\d|(?:{_SPREADSHEET_ERROR})?[,;\t])"

# The kinds of whole line that are plainly no entry.
_COMMENT = rf"[ \t]*+(?P<comment>{_COMMENT_SIGN}|//|%|-- |/\*|;+ [^;\n]*$|sep=.$|```).*"
_UNDERLINED_TITLE = r"(?<=\n\n)(?!.*\S(?:[\t;,|]|  )).+(?=\n[-=_*~]{3,}\n)"
_RULE = r"[-=_*~+|: ]{3,}+"
_FRAMED_TITLE = r" *[-=*_~]{2,} .* [-=*_~]{2,}"
_TITLE_WITH_COLON = r"[^:\n]*+:[ \t,;]*+"
_WORDED_TITLE = (  # "5 lettres", "Ma liste de mots"
    r"[^\w\n]*+(?:\d+ lettres|"
    r"(?:\w{2,5}+ )?(?:liste|lexique|dictionnaire|mots) (?:d[eu]s?|en|à|pour|avec|sans)\b)"
    r"[^:=;,|\t\n]*+[;,\t]*+"
)
_EMPTY_ROW = r"[,;\t \xa0]++"
_NO_ENTRY = re.compile(
    rf"(?im)\n(?:{_COMMENT}|{_UNDERLINED_TITLE}|{_RULE}|{_FRAMED_TITLE}|{_TITLE_WITH_COLON}"
    rf"|{_WORDED_TITLE}|{_EMPTY_ROW})$"
)
# What a program writes above the words: it says so itself, so nothing is guessed.
_PREAMBLE = re.compile(
    r"(?:(?P<libreoffice>OOoUserDict1)|---)\s*\n(?:\w+:.*\n)++---[ \t]*(?:\n|\Z)"  # or Markdown's
    r"|personal_ws-\d.*\n?"  # Aspell's
)
_END_OF_LINE_COMMENT = re.compile(" (?:#|//).*")
_UNDEFINED_WORD = re.compile(r"(?<=\S\n)(\w+) ?: *(?=\n|\Z)")
_is_defined_word = re.compile(r"\w+\s?:\s*\S").match
_has_cells = re.compile(r"[^\s;,|](?:\s?[\t;,|]++\s*+|\s\s++)[^\s;,|]").search
_has_separator = re.compile(r"[\t;,|]|\S  ").search
_has_note = re.compile(r"[:=(\[→>/]| [-–] |[A-ZÀ-Þ]{2} .*[a-z]").search
_is_marked = re.compile(rf"\s|\d|{BULLET}").match

_Content = Literal["word", "phrase", "run", "annotated", "other"]
"""One word; two; several that are no sentence; words and a note; a sentence, or no word at all."""


class _Look(NamedTuple):
    """What a line looks like. A list's lines look alike, and its titles look different."""

    is_marked: bool  # indented, numbered or under a bullet
    case: Case
    content: _Content


def heading_of(cell: str) -> str:
    """A cell as a heading is compared: ORTHO for "1_ortho", MOT for "Mots :"."""
    return re.sub(r"^[^A-Z]+|\(S\)$|S?[^A-Z]*$", "", fold(cell[:_LONGEST_HEADING]))


def is_heading(cell: str) -> bool:
    """Whether a cell is one of the usual names for a column or a list."""
    heading = heading_of(cell)
    return heading in WORD_HEADINGS or heading in _LABELS or bool(is_other_heading(heading))


def _content_of(text: str) -> _Content:
    words = re.findall(r"[^\W_][\w'’-]*", text)
    if not words:
        return "other"
    if _has_note(text):
        return "annotated"
    if len(words) == 1:
        return "word"
    if len(words) == 2 and len(words[0]) != len(words[1]):
        return "phrase"
    return "other" if is_prose(text) else "run"


def _look(line: str) -> _Look:
    text = line[:_LINE_OPENING]
    return _Look(is_marked=bool(_is_marked(text)), case=case_of(text), content=_content_of(text))


def _is_title(look: _Look, usual: _Look, looks: list[_Look | None]) -> bool:
    """Whether a look is unlike the list's, and only ever comes above the list or a part of it.

    `looks` has the look of each line, with None for a blank line and for the end.
    """
    if look == usual or not look.case:
        return False
    places = [at for at, other in enumerate(looks) if other == look]
    recurs = len(places) > 1
    if look.content == "word" and usual.content == "other" and recurs:
        return False  # these are words above their definitions
    list_start = looks.index(usual)
    comes_first = places[0] < list_start
    opens_blocks = all(at < min(list_start, TOP) or looks[at - 1] is None for at in places)
    leads_other_lines = all(looks[at + 1] not in (None, look) for at in places)

    # One word may only be typed in another case, and capitals are judged later.
    stands_alone_on_top = places == [0] and looks[1] is None
    is_word_in_other_case = look.content == "word" and "lower" in (look.case, usual.case)
    is_slip = is_word_in_other_case and not stands_alone_on_top
    lacks_usual_mark = usual.is_marked and not look.is_marked
    if (look.case != usual.case and not is_slip) or lacks_usual_mark:
        return opens_blocks or (leads_other_lines and comes_first)

    is_sentence = look.content == "other" or (look.content == "phrase" and not leads_other_lines)
    introduces_list = comes_first and is_sentence and usual.content in ("run", "annotated")
    heads_runs = leads_other_lines and recurs and usual.content == "run"
    return opens_blocks and (heads_runs or introduces_list)


def _starts_with_lone_heading(lines: list[str], usual: _Look, in_sheet: bool) -> bool:
    """Whether "mot" or "liste", on top, is set apart from the list. If not, it is a word."""
    written = filled(lines)
    if not written:
        return False
    first, *rest = written
    if heading_of(first) not in (*WORD_HEADINGS, *_LIST_NAMES) or _has_cells(first):
        return False
    if not rest:
        return in_sheet
    look = _look(first)
    if not first.isalpha():
        is_count = bool(re.fullmatch(r"\d\d+ mots", first))
        return is_count or (look.is_marked and not usual.is_marked)
    looks_different = look.case != usual.case or look.content != usual.content
    is_above_gap = lines[:4] == [first, "", *rest[:2]]  # in a list that is not double-spaced
    if in_sheet or looks_different or is_above_gap or share(str.isalpha, rest) < HALF:
        return True
    is_in_order = is_ordered(rest) or rest == sorted(rest, key=fold)
    is_above_sorted = len(rest) >= _FEWEST_SORTED_BELOW and is_in_order
    is_suspect = is_above_sorted or first.lower() in ("mots", "word", "words")
    return is_suspect and not is_ordered(written)


def _with_missing_definitions(text: str) -> str:
    """In a glossary, "lune :" only lacks its definition. It gets a "?", so as to be no title."""
    opening = text[:_TEXT_OPENING].strip().split("\n")
    if _is_defined_word(opening[0]) and share(_is_defined_word, opening) > HALF:
        return _UNDEFINED_WORD.sub(r"\1 : ?", text)
    return text


def _uncommented_lines(text: str, request: Request) -> list[str]:
    """The lines of a text, with a blank for each comment, rule and obvious title."""

    def blanked(line: re.Match[str]) -> str:
        if line[0].strip(",; \t\n\xa0"):
            request.skip("comment" if line["comment"] else "header", line[0])
        return "\n"

    margin = "\n\n"  # so that the first line, too, comes after a blank one
    text = _NO_ENTRY.sub(blanked, margin + text)
    return _END_OF_LINE_COMMENT.sub("", text).splitlines()[len(margin) :]


def _is_labelled(line: str) -> bool:
    """Whether a line is like "Club : Niort"."""
    label, _colon, value = line.partition(":")
    return bool(value.strip()) and label.strip().isalpha() and is_heading(label.strip())


def _is_needed(title: str, usual: _Look, request: Request) -> bool:
    """Whether what looks like a title names the columns, or has entries after its colon."""
    words = fold(title).split()
    is_header = len(words) > 1 and all(is_heading(word) for word in words)
    names_asked_column = fold(request.column or "") in words
    after_colon = title.partition(":")[2].strip()
    has_entries = is_list(after_colon) and case_of(after_colon) == usual.case
    return is_header or names_asked_column or has_entries


def without_preamble(text: str, request: Request) -> str:
    """A personal dictionary, or a note in Markdown, without the settings on top of it."""
    preamble = _PREAMBLE.match(text)
    if not preamble:
        return text
    settings, words = preamble[0], text[preamble.end() :]
    request.skip("header", *settings.split())
    if not preamble["libreoffice"]:
        return words
    if "\ntype: negative" in settings:
        raise request.refusal(_("{file} lists the spellings to avoid, and not words to play"))
    return words.replace("=", "")  # it marks where a word may be hyphenated


def without_headings(text: str, request: Request, *, in_sheet: bool) -> list[str]:
    """The lines that hold entries, and a table's header. `in_sheet` is true of a CSV file."""
    lines = _uncommented_lines(_with_missing_definitions(text), request)
    looks = [_look(line) if line else None for line in lines[:SAMPLE]]
    looks.append(None)
    counts = Counter(look for look in reversed(looks) if look)  # the later look wins a tie
    usual = max(counts, key=lambda look: counts[look], default=_look(""))
    titles = {look for look in counts if _is_title(look, usual, looks)}
    is_table = share(_has_separator, filled(lines[:_TABLE_SAMPLE])) > _CUT_LINES_IN_TABLE
    has_sections = not titles.isdisjoint(looks[TOP:])
    for at, line in enumerate(lines if has_sections else lines[:TOP]):
        if not line:
            continue
        is_about_list = _is_labelled(line) and usual not in looks[: at + 1]
        is_row = is_table and _has_cells(line)
        is_title = is_about_list or (not is_row and _look(line) in titles)
        if is_title and not _is_needed(line, usual, request):
            request.skip("header", line)
            lines[at] = ""
    first = next((at for at, line in enumerate(lines) if line), 0)
    opening = lines[first : first + _LONE_HEADING_SAMPLE]
    if not request.column and _starts_with_lone_heading(opening, usual, in_sheet):
        request.skip("header", lines.pop(first))
    return filled(lines)
