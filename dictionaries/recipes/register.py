"""Which lemmas are offensive, and which are for adults: by label, tag, gloss, or derivation."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import translate

from solver.letters import fold
from solver.lexicon.verdicts.inflection import NOUN, regular_forms

_OPENING = 100  # characters of the first gloss, which is the usual sense
_GENERATIONS = 2  # a level passes to derived words and to theirs, as far as families go
# The glosses have lost their register tags, so that a slur's is often the bare name of its target.
_SLUR = re.compile(
    r"\b(terme|nom|surnom|appellation|mot|désignation|sobriquet|qualificatif)\b[^.]{0,30}"
    r"(injurieu|insultant|raciste|de mépris|d.injure|offensant)|^(insulte|injure)\b"
    r"|^((homme|femme|personne|individu) )?(de race |de couleur |d.origine )?"
    r"(juif|juive|arabe|noire?|maghrébine?|nord-africaine?|homosexuel(le)?|lesbienne|allemande?"
    r"|italien(ne)?|chinoise?|asiatique|portugais|espagnol|tsigane|gitan|travesti|trisomique|nègre)"
    r"( passif| efféminé)?[.,;]",
    re.IGNORECASE,
)
_ADULT = re.compile(
    r"\b(sexuel(le)?s?|sexuellement|pénis|vagin|vulve|clitoris|testicules?|coït|sodom\w+"
    r"|masturb\w+|éjacul\w+|orgasme|prostitu\w+|porno\w*|érotiq\w+|fellation|anus|sperme"
    r"|faire l.amour|proxénète|débauchée?|copuler|lubrique|phallus|tortur\w+|supplices?|cadavres?"
    r"|égorg\w+|décapit\w+|éventr\w+|massacr\w+|meurtres?|suicid\w+|mutil\w+|assassiner)\b",
    re.IGNORECASE,
)
_ADULT_TAGS = {"se:sexe", "lx:péj"}
_VARIANT = re.compile(r"(?:Variante|Autre orthographe|Orthographe)[\w ]*? d[e’] ?(\w+)\.")


def read_labels(text: str) -> dict[str, list[str]]:
    """The words under each [label]."""
    labels: dict[str, list[str]] = defaultdict(list)
    for label, words in re.findall(r"^\[(\w+)\].*\n([^[]*)", text, re.MULTILINE):
        labels[label] += words.split()
    return labels


def levels(
    lemmas: Iterable[str],
    labels: dict[str, list[str]],
    tags: dict[str, list[set[str]]],
    glosses: dict[str, str],
    bases: dict[str, set[str]],
) -> dict[str, str]:
    """The level, "offensive" or "adult", of each lemma that is either."""
    found = {word: level for level in ("adult", "offensive") for word in labels[level]}
    is_innocent = re.compile("|".join(map(translate, labels["innocent"]))).match
    labelled = {word.partition(":")[0] for word in found}
    openings = {
        lemma: glosses.get(lemma, "").partition(" | ")[0][:_OPENING]
        for lemma in lemmas
        if lemma not in labelled and not is_innocent(lemma)
    }
    for lemma, opening in openings.items():
        is_tagged = lemma in tags and all(entry & _ADULT_TAGS for entry in tags[lemma])
        if _SLUR.search(opening):
            found[lemma] = "offensive"
        elif is_tagged or _ADULT.search(opening):
            found[lemma] = "adult"
    for _generation in range(_GENERATIONS):
        for lemma, opening in openings.items():
            parents = {*bases.get(lemma, ()), *_VARIANT.findall(opening)}
            if inherited := {found[parent] for parent in parents if parent in found}:
                # A root may have an innocent sense too: the gloss must bear the link out.
                gloss_words = set(re.findall(r"\w+", opening.lower()))
                if not opening or not gloss_words.isdisjoint(found):
                    is_offensive = "offensive" in inherited or found.get(lemma) == "offensive"
                    found[lemma] = "offensive" if is_offensive else "adult"
    return found


def lines(levels: dict[str, str], attested: dict[str, str], playable: set[str]) -> Iterator[str]:
    """Each lemma, its level, and its forms that only a user's list could hold."""
    for lemma, level in sorted(levels.items()):
        word = fold(lemma.partition(":")[0])
        forms = set().union(*(regular_forms(word, part) for part in attested.get(lemma, NOUN)))
        yield f"{lemma}\t{level}\t{' '.join(sorted(forms - playable))}"
