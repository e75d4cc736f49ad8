"""What the sources say of each lemma, and what follows: its standing, and how well it is known."""

import gzip
import os
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from solver.letters import fold
from solver.lexicon.index import familiarity
from solver.lexicon.index.lemma_lines import SOURCES, VERB_KINDS, Kinds

_CODES: dict[str, str] = {name: code for code, name in SOURCES.items()}
_HEARD_ENOUGH = 50  # times in the subtitles, for them to vouch for a word
_VERB_FORMS_HEARD = 3  # or, for a verb, this many of its own forms
_DICTIONARIES = 2  # DELA and Lefff
_VOTES_TO_BE_SURE = 2  # beside Grammalecte's
_VOTES_TO_ADD = 3  # what a lemma that Grammalecte lacks was added on
_SHORTEST_HEARD = 3  # letters
_VOWELS = frozenset("AEIOUY")


def rows(folder: str, name: str) -> list[list[str]]:
    with gzip.open(os.path.join(folder, name)) as file:
        lines = file.read().decode().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _as_in_lexique(text: str) -> str:
    return text.replace("œ", "oe").replace("æ", "ae")


class Finding(NamedTuple):
    """What the sources say of a lemma: either as a verb, or as all its other parts of speech."""

    sources: str  # keys of SOURCES
    is_sure: bool
    zipf: float
    doubted: list[str]  # forms that do not share its standing


class Evidence:
    def __init__(self, folder: str, forms: Iterable[str], side: dict[str, set[str]]) -> None:
        """`forms` has each lemma's playable spellings; `side`, the other entries by kind."""
        self._sharing = Counter(map(_as_in_lexique, forms))
        self._side = side
        self._heard: dict[str, int] = {}
        self._read: dict[str, float] = {}  # Lexique's Zipf value for each form
        self._lemmas: dict[tuple[str, bool], float] = {}
        for spelling, heard, as_form, *as_lemma in rows(folder, "frequencies.tsv.gz"):
            self._heard[spelling] = int(heard or 0)
            self._read[spelling] = familiarity.zipf(as_form)
            for is_verb, (uses, who_know) in ((False, as_lemma[:2]), (True, as_lemma[2:])):
                if uses:
                    self._lemmas[spelling, is_verb] = familiarity.of_lemma(uses, who_know)
        self._in_lexique = {(fold(lemma), is_verb) for lemma, is_verb in self._lemmas}
        self._votes = {
            (lemma, bool(verb)): ("".join(_CODES[name] for name in names.split()), lacking.split())
            for lemma, verb, names, lacking in rows(folder, "votes.tsv.gz")
        }

    def _unshared(self, spellings: list[str]) -> list[str]:
        """The spellings that belong to no other lemma."""
        return [spelling for spelling in spellings if self._sharing[spelling] == 1]

    def _is_heard(self, word: str, is_verb: bool, spellings: list[str], kinds: Kinds) -> bool:
        """Whether the subtitles vouch for it."""
        if is_verb:
            heard = [form for form in self._unshared(spellings) if self._heard.get(form)]
            return len(heard) >= _VERB_FORMS_HEARD
        counts = [self._heard.get(form, 0) for form in spellings]
        is_noise = _VOWELS.isdisjoint(word) or word in self._side["abbreviation"]
        return sum(counts) >= _HEARD_ENOUGH and not is_noise and kinds.keys() != {"phrase"}

    def _filed_apart(self, spelling: str, lemma: str) -> float:
        """The Zipf value of a form that Lexique makes a lemma: "césarienne", beside "césarien"."""
        others = {spelling, spelling.removesuffix("s")} - {lemma}
        return max((self._lemmas.get((other, False), 0.0) for other in others), default=0.0)

    def familiarity_of(self, form: str, kind: str, lemma_zipf: float) -> int:
        spelling = _as_in_lexique(form)
        if kind not in VERB_KINDS:
            lemma_zipf = max(lemma_zipf, self._filed_apart(spelling, ""))
        read, heard = self._read.get(spelling, 0.0), self._heard.get(spelling, 0)
        return familiarity.of_form(lemma_zipf, read, heard, kind)

    def _zipf(self, lemma: str, word: str, is_verb: bool, spellings: list[str]) -> float:
        zipf = self._lemmas.get((lemma, is_verb), 0.0)
        is_noise = _VOWELS.isdisjoint(word) or len(word) < _SHORTEST_HEARD
        if is_noise or word in self._side["proper_noun"]:
            return zipf  # in subtitles, a name or a noise
        forms = [form for form in self._unshared(spellings) if not self._filed_apart(form, lemma)]
        own = sorted(self._heard.get(form, 0) for form in forms)
        # Among a verb's many forms, one is often a name or a foreign word.
        return familiarity.updated(zipf, sum(own[:-1] if is_verb else own))

    def on(self, lemma: str, is_verb: bool, kinds: Kinds, is_added: bool) -> Finding:
        """The finding on a lemma. `kinds` has the playable forms of the verb, or of the rest."""
        word = fold(lemma)
        forms = set().union(*kinds.values())
        spellings = _as_in_lexique(" ".join(forms)).split()
        votes, lacking = self._votes.get((lemma, is_verb), ("", []))
        zipf = self._zipf(_as_in_lexique(lemma), word, is_verb, spellings)
        # Both dictionaries conjugate and decline so common a word: what they lack is a slip.
        is_common = len(votes) == _DICTIONARIES and zipf >= familiarity.EVERYDAY_ZIPF
        doubted = []
        if is_common:
            doubted = [form for form in lacking if self._heard.get(form, 0) < _HEARD_ENOUGH]
        if (word, is_verb) in self._in_lexique:
            votes += _CODES["Lexique"]
        if is_added:
            if len(votes) < _VOTES_TO_ADD:  # so the missing vote was the Wiktionnaire's
                votes += _CODES["Wiktionnaire"]
            return Finding(sources=votes, is_sure=False, zipf=zipf, doubted=[])
        if len(votes) >= _VOTES_TO_BE_SURE:
            is_sure = True
        elif self._is_heard(word, is_verb, spellings, kinds):
            is_sure = True
            votes += _CODES["subtitles"]
        else:
            is_sure = "grammatical" in kinds or "numeral" in kinds
        sources = _CODES["Grammalecte"] + votes
        return Finding(sources=sources, is_sure=is_sure, zipf=zipf, doubted=doubted)
