"""The Wiktionnaire's other common words, with the part of speech guessed from their glosses."""

import re
from collections.abc import Container, Iterator

from solver.letters import MOST_LETTERS, SHORTEST_WORD, fold, is_word
from solver.lexicon.verdicts.inflection import ADJECTIVE, INVARIABLE, NOUN, VERB, regular_forms

_SKIPPED = re.compile(
    r"(abréviation|symbole|sigle|acronyme|ancienne (orthographe|graphie)|mauvaise orthographe"
    r"|(orthographe|graphie) ancienne|code (iso|aita))"
    r"|(habitante?|relatif (à|aux?)|qui concerne)\b.*\b(commune|municipalité)\b",
    re.IGNORECASE,
)
_ADJECTIVE = re.compile(
    r"(qui|relati(f|ve)|qualifie|se dit|dont|que|qu’|propre (à|au)|en (lien|rapport|forme)"
    r"|originaire|partisan|celui|personne|habitant|ouvrier)\b",
    re.IGNORECASE,
)
_ADVERB = re.compile(r"(d.une|de) (manière|façon)|^(avec|en|du point de vue)\b", re.IGNORECASE)
_HEAD = re.compile(
    r"(?:\(.*?\) ?)*(?:(?:variante|synonyme|autre orthographe)[\w ]*? d[e’'] ?)?"
    r"(?:ne (?:pas|plus) )?(?:se |s[’'])?(\w+)"
)


def _part(headword: str, gloss: str, verbs: Container[str]) -> str:
    """The part of speech that a gloss suggests. A verb is defined by another verb."""
    head = _HEAD.match(gloss.lower())
    if headword.endswith(("er", "ir", "re")) and head and head[1] in verbs:
        return VERB
    if headword.endswith("ment") and _ADVERB.search(gloss):
        return INVARIABLE
    return ADJECTIVE if _ADJECTIVE.match(gloss) else NOUN


def headwords(
    glosses: dict[str, str],
    verbs: Container[str],
    lemmas: Container[tuple[str, bool]],
    playable: set[str],
) -> Iterator[tuple[str, str]]:
    """Each headword that adds a form to ours, with a letter for each of its parts of speech."""
    for headword, senses in glosses.items():
        word = fold(headword)
        if headword.islower() and is_word(word) and SHORTEST_WORD <= len(word) <= MOST_LETTERS:
            kept = [gloss for gloss in senses.split(" | ") if not _SKIPPED.match(gloss)]
            parts = {_part(headword, gloss, verbs) for gloss in kept}
            if VERB in parts:  # its other glosses are more often a verb's than a noun's
                parts = {VERB}
            elif headword in verbs:
                continue
            parts = {part for part in parts if (word, part == VERB) not in lemmas}
            if any(regular_forms(word, part) - playable for part in parts):
                yield headword, "".join(sorted(parts))


def lines(headwords: dict[str, str]) -> Iterator[str]:
    """The folded word, its parts of speech, and its spelling if it has accents."""
    for headword, parts in headwords.items():
        yield "\t".join((fold(headword), parts, "" if headword.isascii() else headword))
