"""The words that each lemma derives from."""

from collections import defaultdict
from collections.abc import Container, Iterator

from dictionaries.recipes.frequencies import Row


def bases(morphynet: list[str], lexique: list[Row]) -> dict[str, set[str]]:
    """For each word, those that it directly derives from."""
    found = defaultdict(set)
    for line in morphynet:
        base, derived, *_rest = line.split("\t")
        found[derived].add(base)
    for row in lexique:  # "re-jouer-able": the longest piece is the root
        found[row["3_lemme"]].add(max(row["34_morphoder"].split("-"), key=len))
    return {derived: parents - {derived} for derived, parents in found.items()}


def lines(bases: dict[str, set[str]], lemmas: Container[str]) -> Iterator[str]:
    """Each lemma with its parents and grandparents: further up, wrong links outweigh right ones."""
    for lemma, parents in sorted(bases.items()):
        roots = parents.union(*(bases.get(parent, ()) for parent in parents)) - {lemma}
        ours = sorted(root for root in roots if root in lemmas)
        if lemma in lemmas and ours:
            yield f"{lemma}\t{' '.join(ours)}"
