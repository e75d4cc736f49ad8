"""Which lemmas are offensive, and which are for adults: by label, tag, gloss, or derivation."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import translate

from dictionaries.recipes.grammalecte import Tags
from solver.letters import fold
from solver.lexicon.verdicts import variants
from solver.lexicon.verdicts.inflection import NOUN, regular_forms
from solver.lexicon.verdicts.propriety import SLUR

_OPENING = 100  # characters of the first gloss, which is the usual sense
_SHORTEST_RESPELLED = 5  # another spelling of a shorter word is too often another word
_GENERATIONS = 2  # a level passes to derived words and to theirs, as far as families go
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


def _respelled(lemma: str, labelled: set[str]) -> set[str]:
    if len(lemma) < _SHORTEST_RESPELLED:
        return set()
    return labelled.intersection(variants.respellings(lemma))


def levels(
    lemmas: Iterable[str],
    labels: dict[str, list[str]],
    tags: Tags,
    glosses: dict[str, str],
    bases: dict[str, set[str]],
) -> dict[str, str]:
    """The level of each lemma that has one: "offensive", "adult", or only "equivocal"."""
    found = {word: level for level in ("adult", "offensive") for word in labels[level]}
    is_innocent = re.compile("|".join(map(translate, labels["innocent"]))).match
    labelled = {word.partition(":")[0] for word in found if not word.endswith(":form")}
    openings = {
        lemma: glosses.get(lemma, "").partition(" | ")[0][:_OPENING]
        for lemma in lemmas
        if lemma not in labelled and not is_innocent(lemma)
    }
    for lemma, opening in openings.items():
        is_tagged = lemma in tags and all(entry & _ADULT_TAGS for entry in tags[lemma])
        if SLUR.search(opening):
            found[lemma] = "offensive"
        elif is_tagged or _ADULT.search(opening):
            found[lemma] = "adult"
    for _generation in range(_GENERATIONS):
        for lemma, opening in openings.items():
            parents = {*bases.get(lemma, ()), *_VARIANT.findall(opening)}
            if not opening:  # "chleu" has no entry: it is a way to write "schleu"
                parents.update(_respelled(lemma, labelled))
            if inherited := {found[parent] for parent in parents if parent in found}:
                # A root may have an innocent sense too: the gloss must bear the link out.
                gloss_words = set(re.findall(r"\w+", opening.lower()))
                if not opening or not gloss_words.isdisjoint(found):
                    is_offensive = "offensive" in inherited or found.get(lemma) == "offensive"
                    found[lemma] = "offensive" if is_offensive else "adult"
    return dict.fromkeys(labels["equivocal"], "equivocal") | found


def _forms(lemma: str, attested: dict[str, str]) -> set[str]:
    word = fold(lemma.partition(":")[0])
    return set().union(*(regular_forms(word, part) for part in attested.get(lemma, NOUN)))


def lines(
    levels: dict[str, str],
    attested: dict[str, str],
    playable: set[str],
    glosses: dict[str, str],
    heard: dict[str, int],
) -> Iterator[str]:
    """Each lemma, its level, and its forms that only a user's list could hold.

    A form is left to an innocent word that is heard as often: KALE is a cabbage, not "kalé".
    """
    innocent = defaultdict(list)
    for lemma in attested.keys() - levels.keys():
        if not _VARIANT.match(glosses[lemma]):
            innocent[fold(lemma)].append(lemma)
    for lemma, level in sorted(levels.items()):
        forms = set() if level == "equivocal" else _forms(lemma, attested) - playable
        for other in innocent.get(fold(lemma), ()):
            if lemma in attested and heard.get(other, 0) >= heard.get(lemma, 0):
                forms -= _forms(other, attested)
        yield f"{lemma}\t{level}\t{' '.join(sorted(forms))}"
