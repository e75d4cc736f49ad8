"""Tells the title and headings on top of a word list from its first words."""

import re

from solver.letters import fold
from solver.lexicon.importer.columns import SAMPLE, TOP, WORD_HEADINGS, heading_of

_TITLE_START = re.compile(
    r"((LES?|LA|MA|MES|MON|NOS|NOTRE|THE|MY|OUR) )?"
    r"(LISTES?|LEXIQUE|DICTIONNAIRE|VOCABULAIRE|MOTS|OFFICIEL|ODS\d*|WORD ?LIST|WORDS|FRENCH)\b"
)
_JOINS_A_TITLE = re.compile(r" (DU|DE|DES|POUR|OF|FOR|\d{4})\b| D['’]")
_UNDERLINE = re.compile(r"[-=_*~]{3,}")


def _case(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text.islower() else "mixed"


def _styles(lines: list[str]) -> set[str]:
    """How the entries of the list's lower half begin."""
    return {_case(line.split()[0]) for line in lines[len(lines) // 2 :][:SAMPLE] if line.strip()}


def announced_title(raw: list[str]) -> int:
    """How many lines, blank ones included, are a title by their look or by what they say."""
    filled = [at for at, line in enumerate(raw[:SAMPLE]) if line.strip()]
    if len(filled) < 2:
        return 0
    first, below = raw[filled[0]].strip(), raw[filled[0] + 1].strip()
    if _UNDERLINE.fullmatch(below):
        return filled[0] + 2
    words = fold(first)
    if _TITLE_START.match(words) and not re.search(r"[,;\t]", first):
        stands_apart = not below and (len(filled) == 2 or filled[2] == filled[1] + 1)
        if stands_apart or _JOINS_A_TITLE.search(words) or words.startswith("ODS"):
            return filled[0] + 1
    styles = _styles([raw[at] for at in filled[1:]])
    return filled[0] + 1 if not below and first[0].isupper() and _is_apart(first, styles) else 0


def _is_apart(line: str, styles: set[str]) -> bool:
    return _case(line.split()[0]) not in styles and "mixed" not in styles


def odd_lines(lines: list[str], several_words: bool) -> int:
    """How many lines on top are prose, or a heading, above a list in another style."""
    styles = _styles(lines)
    in_capitals = all(map(str.isupper, lines[len(lines) // 2 :][:SAMPLE]))
    for index, line in enumerate(lines[: min(TOP, len(lines) - 1)]):
        first, *others = line.split()
        is_apart = _is_apart(line, styles)
        is_title = is_apart and (bool(others) or heading_of(first) in WORD_HEADINGS)
        if several_words:
            is_title |= in_capitals and not line.isupper() and not first.isupper()
        else:
            is_title |= bool(others)
        if not is_title:
            return index
    return min(TOP, len(lines) - 1)
