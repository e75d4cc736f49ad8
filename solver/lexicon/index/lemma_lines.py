"""The vocabulary of the word data: a lemma's forms by kind, and the sources that have it."""

from typing import Literal

from solver.lexicon import flags

Kinds = dict[str, set[str]]
Entries = dict[str, Kinds]
VerbForm = Literal["infinitive", "participle", "conjugated"]
Source = Literal["Grammalecte", "DELA", "Lefff", "Lexique", "Wiktionnaire", "subtitles"]

VERB_KINDS: dict[str, VerbForm] = {
    "infinitive": "infinitive",
    "participle": "participle",
    "conjugated": "conjugated",
    "literary": "conjugated",
}
"""A verb's kinds of forms, and what a verdict calls each."""
SOURCES: dict[str, Source] = {
    "G": "Grammalecte",
    "D": "DELA",
    "L": "Lefff",
    "X": "Lexique",
    "W": "Wiktionnaire",
    "S": "subtitles",
}
SURE_SIGN = "+"  # after the sources, in a lemma's line
VOTES_TO_ADD = 3  # so many of the other sources must have a lemma that Grammalecte lacks


def forms_in(kinds: Kinds) -> set[str]:
    """The forms of all these kinds together."""
    return set().union(*kinds.values())


def parts(kinds: Kinds) -> dict[bool, Kinds]:
    """A lemma's playable kinds, by whether they are a verb's: "dîner" is two words."""
    found: dict[bool, Kinds] = {}
    for kind in sorted(kinds):
        if flags.BY_KIND[kind]:
            found.setdefault(kind in VERB_KINDS, {})[kind] = kinds[kind]
    return found


def playable_parts(kinds: Kinds) -> dict[bool, set[str]]:
    """A lemma's playable forms, by whether they are a verb's."""
    return {is_verb: forms_in(part) for is_verb, part in parts(kinds).items()}
