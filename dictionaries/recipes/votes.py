"""What DELA and Lefff say of our lemmas, and the lemmas that they add."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from dictionaries.recipes.frequencies import Row, is_verb
from solver.letters import fold, is_word
from solver.lexicon import flags
from solver.lexicon.index.lemma_lines import Entries, playable_parts

_ADDED_KINDS = {
    **dict.fromkeys(("N", "nc", "NOM"), "noun"),
    **dict.fromkeys(("A", "adj", "ADJ"), "adjective"),
    **dict.fromkeys(("ADV", "adv"), "adverb"),
}
_NOT_WORDS = ("PFX", "X", "XI", "np", "adjPref", "advPref", "suffAdj", "etr")
_VOTES_TO_ADD = 3


class Entry(NamedTuple):
    form: str
    lemma: str
    code: str  # the source's own, for the part of speech
    is_verb: bool


class Voter:
    """A dictionary's entries by folded lemma and whether that is a verb; and its folded forms."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.lemmas: dict[tuple[str, bool], list[Entry]] = defaultdict(list)
        self.forms: set[str] = set()
        for entry in entries:
            if entry.code not in _NOT_WORDS and (entry.form + entry.lemma).islower():
                form, lemma = fold(entry.form), fold(entry.lemma)
                if is_word(form + lemma):
                    self.lemmas[lemma, entry.is_verb].append(entry)
                    self.forms.add(form)


def dela(lines: list[str]) -> Voter:
    """A line is `form,lemma.CODE`, where a lemma that is the form itself is left out."""
    entries = []
    for line in lines:
        if found := re.match(r"(\w+),(\w*)\.([A-Z]+)", line):
            form, lemma, code = found.groups()
            entries.append(Entry(form, lemma or form, code, is_verb=code == "V"))
    return Voter(entries)


def lefff(lines: list[str]) -> Voter:
    """Lefff files a participle used as an adjective under its verb."""
    rows = (line.split("\t") for line in lines)
    return Voter(
        Entry(form, lemma, code, code in ("v", "auxAvoir", "auxEtre") or tag[:1] in ("K", "G"))
        for form, code, lemma, tag in rows
    )


def lexique(rows: list[Row]) -> Voter:
    return Voter(
        Entry(row["1_ortho"], row["3_lemme"], row["4_cgram"], is_verb(row)) for row in rows
    )


def added(ours: Entries, voters: list[Voter], headwords: Container[str]) -> Entries:
    """The non-verbs that we lack, and that three of the voters and the Wiktionnaire have."""
    rules: dict[str, int] = defaultdict(int)
    shortened = set()
    for kinds in ours.values():
        for kind, forms in kinds.items():
            for word in map(fold, forms):
                rules[word] |= flags.BY_KIND[kind]
                if kind in ("abbreviation", "prefix"):
                    shortened.add(word)
    found: Entries = {}
    for key in sorted({key for voter in voters for key in voter.lemmas if not key[1]}):
        word, _is_verb = key
        having = [voter.lemmas[key] for voter in voters if key in voter.lemmas]
        votes = len(having) + 1 if word in headwords else len(having)
        if votes < _VOTES_TO_ADD or word in shortened:
            continue
        entries = [entry for entry in having[0] if entry.code in _ADDED_KINDS]
        # A word that we have keeps its rule sets: imported lists rest on them.
        before = {rules.get(fold(entry.form), 0) for entry in entries}
        if 0 in before and before <= {0, flags.BY_KIND["noun"]} and len(word) > 1:
            for entry in entries:
                kinds = found.setdefault(entry.lemma, defaultdict(set))
                kinds[_ADDED_KINDS[entry.code]].add(entry.form)
    known = {fold(lemma) for lemma, kinds in ours.items() if False in playable_parts(kinds)}
    return {lemma: kinds for lemma, kinds in found.items() if fold(lemma) not in known}


def lines(
    lexicons: Iterable[Entries], voters: dict[str, Voter], headwords: set[str]
) -> Iterator[str]:
    """For each lemma that a voter has: who they are, and the forms that nobody lists."""
    listed = headwords.union(*(voter.forms for voter in voters.values()))
    for entries in lexicons:
        for lemma, kinds in sorted(entries.items()):
            for verb, forms in playable_parts(kinds).items():
                key = fold(lemma), verb
                names = [name for name, voter in voters.items() if key in voter.lemmas]
                lacking = (form for form in forms if fold(form) not in listed)
                if names:
                    part = "verb" if verb else ""
                    cells = lemma, part, " ".join(names), " ".join(sorted(lacking))
                    yield "\t".join(cells)
