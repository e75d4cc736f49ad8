"""Makes sentences of the Wiktionnaire's raw glosses, which have lost their templates."""

import re

from solver.letters import SHORTEST_WORD

_PICTURE = (
    r"(?:vignette|thumb|miniature|redresse|upright|alt|gauche|droite|left|right|\d+(?:x\d+)?px)"
)
_CAPTION = re.compile(rf"(?:\[\[(?:Fichier|File|Image):|{_PICTURE}(?:=[^|]*)?\|)")
_SENTENCE_START = re.compile(r"(?<=[.)\]])\s*(?=[A-ZÀ-Ý][a-zà-ÿ’' ])")
_REPAIRS = [
    (r"^\{\{[^{}]*\}\}|^Catégorie:.*? en français|^[\s#*:;,.–—-]+|^\(\W*\)", ""),
    (r"\{\{unité\|([^|{}]*)\|?([^|{}]*)\}\}", r"\1 \2"),
    (r"\[\[(?:[^|\]]*\|)?([^|\]]*)\]\]", r"\1"),
    (r"(?:\{\{|\[?https?://|<!--|</?[a-z]+|\[\[|&thinsp;|→ voir).*", ""),  # notes come last
    (r"\s*\([\s,;.:?]*(?:(?:ou|et|de|du|en|sens|voir)\b[\s,;.]*)*\)|\}\}|\]\]", ""),
    (r"\(Utilisé uniquement dans ?\) ?", ""),
    (r"^(?:(?:ou|et)\b[\s,]*)+(?:[a-zà-ÿ].*)?", ""),  # what is left of a list of labels
    (r",? de formule(?: chimique| brute| générale)*[ :]*(?=[,.;])", ""),
    (r"[ ,;]*[,;]$| ?: ?\.$", "."),
    (r"(?:,\s*)+(?=[,.;])", ""),
    (r"\s+", " "),
]
# What is left when a template that held a word is gone: "Celui qui pratique la ."
_HOLE = re.compile(
    # French has a space before a semicolon: "être capable de ;" and "à quelqu’un ;" are whole.
    r"(?!(?:de|à|en|(?<=[’'])une?) ;)"
    r"(?:\b(?:de|du|des|le|la|les|un|une|ou|et|à|au|aux|en|est|par|pour|voir|dit|aussi|genre|"
    r"formule|brute|chimique|symbole) |\b[dl][’'] ?)[,.;](?= |$)|\b(?:de|du|des|le|la|une?|ou|et)$"
    r"|\b(?:au|du) (?:le|la|au|du|de) |\b[dl][’'] (?:au|en|du|de|et|ou|à) ",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"[{}|]|\[\[|\]\]|&#?\w+;")
_SENTENCE_END = re.compile(r"(?<=[^\s,])\.(?=\s|[A-ZÀ-Ý])")


def _without_picture(gloss: str) -> str:
    """A caption runs into the sense: keep what is before it, or else the last sentence."""
    picture = _CAPTION.search(gloss)
    if not picture:
        return gloss
    if picture.start():
        return gloss[: picture.start()]
    _caption, *sentences = _SENTENCE_START.split(gloss.rpartition("|")[2])
    return sentences[-1] if sentences else ""


def _without_holes(gloss: str) -> str:
    """Up to the last whole sentence, or failing that clause, before the first hole."""
    hole = _HOLE.search(gloss)
    if not hole:
        return gloss
    before = gloss[: hole.start()]
    sentence_ends = [end.start() for end in _SENTENCE_END.finditer(before)]
    clause_end = max(before.rfind(", "), before.rfind(" ; "), 0)
    kept = before[: max(sentence_ends, default=clause_end)]
    ends_in_hole = _HOLE.search(f"{kept.rstrip(' ,')} .")
    return f"{kept}." if kept and not ends_in_hole else ""


def cleaned(gloss: str) -> str:
    """The gloss without markup or stumps. Empty if nothing that can be read is left."""
    if "|" in gloss or "[[" in gloss:
        gloss = _without_picture(gloss)
    for pattern, instead in _REPAIRS:
        gloss = re.sub(pattern, instead, gloss).strip()
    if "&" in gloss:
        from html import unescape

        gloss = unescape(gloss)
    gloss = re.sub(r" +(?=[,.](?: |$))|(?<=[^.]\.) ?\.$", "", _without_holes(gloss))
    letters = [sign for sign in gloss if sign.isalpha()]
    if _MARKUP.search(gloss) or gloss.endswith(":") or len(letters) < SHORTEST_WORD:
        return ""
    return gloss[0].upper() + gloss[1:]
