"""What a dictionary has and we do not play: scraps of words, and forms that Grammalecte lacks."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator

from dictionaries.recipes.grammalecte import Tags
from dictionaries.recipes.votes import Voter
from solver.letters import fold
from solver.lexicon import flags
from solver.lexicon.index.lemma_lines import Entries, forms_in, playable_parts

_VOWEL = re.compile("[AEIOUY]")
_FOREIGN = {"et:angl", "et:lat"}
# Both voters make every participle agree, whatever the verb.
_AGREED_PARTICIPLE = re.compile(r"(és|us|[éiu]es?)$")


def _is_piece_of_phrase(entry: set[str]) -> bool:
    """Whether it is a foreign word that never stands alone: "big" (bang), "ipso" (facto)."""
    is_in_phrase = any(tag.startswith("po:loc") for tag in entry)
    is_bare_adjective = {"po:adj", "is:inv"} <= entry and "po:nom" not in entry
    return bool(entry & _FOREIGN) and (is_in_phrase or is_bare_adjective)


def _by_rule(lemma: str, entries: list[set[str]], is_defined: bool) -> str | None:
    if not _VOWEL.search(fold(lemma)) and any("lx:abr" in entry for entry in entries):
        return "abbreviation"
    if entries and not is_defined and all(map(_is_piece_of_phrase, entries)):
        return "fragment"
    return None


def scraps(
    ours: list[Entries], tags: Tags, defined: Container[str], labels: dict[str, list[str]]
) -> dict[str, str]:
    """The lemmas to set aside, each as an "abbreviation" or a "fragment"."""
    labelled = {lemma: kind for kind in ("abbreviation", "fragment") for lemma in labels[kind]}
    found = {}
    kept: dict[str, int] = defaultdict(int)  # the rule sets that the other lemmas give each word
    spelled = {}
    for entries in ours:
        for lemma, kinds in entries.items():
            kind = labelled.get(lemma) or _by_rule(lemma, tags.get(lemma, []), lemma in defined)
            if kind and playable_parts(kinds) and lemma not in labels["word"]:
                found[lemma] = kind
                spelled[lemma] = forms_in(kinds)
                continue
            for kind, forms in kinds.items():
                for word in fold(" ".join(forms)).split():
                    kept[word] |= flags.BY_KIND[kind]
    # A word that stays keeps its rule sets, on which imported lists rest: CAUSA is also a verb.
    unchanged = (0, flags.BY_KIND["noun"])
    return {
        lemma: kind
        for lemma, kind in found.items()
        if all(kept[fold(form)] in unchanged for form in spelled[lemma])
    }


def without(entries: Entries, lemmas: Container[str]) -> Entries:
    """The entries, less the playable forms of these lemmas."""
    left = {}
    for lemma, kinds in entries.items():
        if lemma in lemmas:
            left[lemma] = {kind: forms for kind, forms in kinds.items() if not flags.BY_KIND[kind]}
        else:
            left[lemma] = kinds
    return {lemma: kinds for lemma, kinds in left.items() if kinds}


def scrap_lines(entries: Entries, found: dict[str, str], sources: str) -> Iterator[str]:
    for lemma in entries.keys() & found.keys():
        for form in playable_parts(entries[lemma]).get(False, ()):
            yield f"{fold(form)}\t{lemma}\t{found[lemma]}\t{sources}"


def form_lines(
    lemmas: Container[tuple[str, bool]], playable: Container[str], voters: dict[str, Voter]
) -> Iterator[str]:
    """The forms that our lemmas lack: a noun's if DELA has it, and a verb's if Lefff does too."""
    lines = set()
    for (_word, is_verb), entries in voters["DELA"].lemmas.items():
        for entry in entries:
            word = fold(entry.form)
            if word in playable or (entry.lemma, is_verb) not in lemmas:
                continue
            names = [name for name, voter in voters.items() if word in voter.forms]
            if is_verb and (len(names) < len(voters) or _AGREED_PARTICIPLE.search(entry.form)):
                continue
            lines.add(f"{word}\t{entry.lemma}\tform\t{' '.join(names)}")
    yield from lines
