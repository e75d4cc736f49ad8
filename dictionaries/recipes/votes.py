"""What DELA and Lefff say of our lemmas, and the lemmas that they add."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from dictionaries.recipes.frequencies import Row, is_verb
from solver.letters import SHORTEST_WORD, fold, is_word
from solver.lexicon import flags
from solver.lexicon.index.lemma_lines import VOTES_TO_ADD, Entries, Kinds, playable_parts

_ADDED_KINDS = {
    **dict.fromkeys(("N", "nc", "NOM"), "noun"),
    **dict.fromkeys(("A", "adj", "ADJ"), "adjective"),
    **dict.fromkeys(("ADV", "adv"), "adverb"),
}
_NOT_WORDS = ("PFX", "X", "XI", "np", "adjPref", "advPref", "suffAdj", "etr")
_DELA_LINE = re.compile(r"(?P<form>\w+),(?P<lemma>\w*)\.(?P<code>[A-Z]+)")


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


def _dela_entries(lines: list[str]) -> Iterator[Entry]:
    for line in lines:
        if found := _DELA_LINE.match(line):
            form, lemma, code = found.groups()
            yield Entry(form, lemma or form, code, is_verb=code == "V")


def dela(lines: list[str]) -> Voter:
    return Voter(_dela_entries(lines))


def _lefff_entry(line: str) -> Entry:
    form, code, lemma, tag = line.split("\t")
    # Lefff files a participle that is used as an adjective under its verb.
    is_participle = tag.startswith(("K", "G"))
    return Entry(form, lemma, code, is_verb=is_participle or code in ("v", "auxAvoir", "auxEtre"))


def lefff(lines: list[str]) -> Voter:
    return Voter(_lefff_entry(line) for line in lines)


def lexique(rows: list[Row]) -> Voter:
    return Voter(
        Entry(row["1_ortho"], row["3_lemme"], row["4_cgram"], is_verb(row)) for row in rows
    )


def _has_non_verb(kinds: Kinds) -> bool:
    return any(not verb for verb in playable_parts(kinds))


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
    candidates = {word for voter in voters for word, verb in voter.lemmas if not verb}
    for word in sorted(candidates - shortened):
        key = word, False
        having = [voter.lemmas[key] for voter in voters if key in voter.lemmas]
        votes = len(having)
        if word in headwords:
            votes += 1
        if votes < VOTES_TO_ADD or len(word) < SHORTEST_WORD:
            continue
        entries = [entry for entry in having[0] if entry.code in _ADDED_KINDS]
        before = {rules.get(fold(entry.form), 0) for entry in entries}
        brings_new_form = 0 in before
        # A word that we have keeps its rule sets: imported lists rest on them.
        keeps_rule_sets = before <= {0, flags.BY_KIND["noun"]}
        if brings_new_form and keeps_rule_sets:
            for entry in entries:
                kinds = found.setdefault(entry.lemma, defaultdict(set))
                kinds[_ADDED_KINDS[entry.code]].add(entry.form)
    known = {fold(lemma) for lemma, kinds in ours.items() if _has_non_verb(kinds)}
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
                    cells = (
                        lemma,
                        "verb" if verb else "",
                        " ".join(names),
                        " ".join(sorted(lacking)),
                    )
                    yield "\t".join(cells)
