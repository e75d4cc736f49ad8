"""How each lemma is used: where, in what tone, in which spelling, and in which sense above all."""

from collections.abc import Iterator
from os.path import commonprefix

from dictionaries.recipes.grammalecte import Tags
from solver.letters import fold
from solver.lexicon.index.lemma_lines import Entries, playable_parts
from solver.lexicon.verdicts.glosses import cleaned

_LABELS = {
    "lx:belg": "belgium",
    "lx:québ": "quebec",
    "lx:helv": "switzerland",
    "lx:afr": "africa",
    "lx:rég": "regional",
    "lx:fam": "informal",
    "lx:arg": "slang",
    "lx:argot": "slang",
    "lx:vx": "dated",
    "lx:vieux": "dated",
    "lx:désuet": "dated",
}
# In a verb's tag, such as "po:v1____p_e_": it is neither intransitive nor transitive.
_USES = slice(6, 9)
_MOST_FORMS_NAMED = 4


def _verb_tag(entry: set[str]) -> str | None:
    return next((tag for tag in sorted(entry) if tag.startswith("po:v")), None)


def _traits(entries: list[set[str]], is_verb: bool) -> list[str]:
    """The labels that all these entries share, then what a verdict must know of their grammar."""
    entries = [entry for entry in entries if bool(_verb_tag(entry)) == is_verb]
    if not entries:
        return []
    labels = [{_LABELS[tag] for tag in entry if tag in _LABELS} for entry in entries]
    traits = sorted(set.intersection(*labels))
    if is_verb and all((_verb_tag(entry) or "")[_USES] == "___" for entry in entries):
        traits.append("pronominal")
    if any({"po:nom", "po:adj"} <= entry for entry in entries):
        traits.append("adjective")
    return traits


def _of_1990(forms: set[str], reformed: set[str]) -> str:
    """The reformed forms, where a final * stands for any ending: "amoncèl*"."""
    if forms <= reformed:
        return "*"
    classic = forms - reformed
    with_other_letters = set(map(fold, classic))
    new = sorted(form for form in forms & reformed if fold(form) not in with_other_letters)
    if len(new) <= _MOST_FORMS_NAMED:
        return " ".join(new)
    start = commonprefix(new)  # noqa: RUF071 (these are not paths)
    return "" if any(form.startswith(start) for form in classic) else f"{start}*"


def lines(words: Entries, tags: Tags, reformed: dict[str, set[str]]) -> Iterator[str]:
    """A lemma; its traits as a word that is no verb, and as a verb; its spellings of 1990."""
    for lemma, kinds in sorted(words.items()):
        if parts := playable_parts(kinds):
            cells = [" ".join(_traits(tags.get(lemma, []), is_verb)) for is_verb in (False, True)]
            cells.append(_of_1990(set().union(*parts.values()), reformed.get(lemma, set())))
            if any(cells):
                yield "\t".join([lemma, *cells])


def sense_lines(text: str, glosses: dict[str, str]) -> Iterator[str]:
    """The lines of senses.txt, each under its folded headword."""
    for line in text.splitlines():
        if not line.startswith("#"):
            headword, _space, opening = line.partition(" ")
            senses = map(cleaned, glosses.get(headword, "").split(" | "))
            if not any(sense.startswith(opening) for sense in senses):
                raise ValueError(f"senses.txt: {headword} has no sense “{opening}”")
            yield f"{fold(headword)}\t{headword}\t{opening}"
