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
_HEARD_ENOUGH = 50
_VERB_FORMS_HEARD = 3
_VOWELS = frozenset("AEIOUY")


def rows(folder: str, name: str) -> list[list[str]]:
    with gzip.open(os.path.join(folder, name)) as file:
        lines = file.read().decode().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _as_in_lexique(text: str) -> str:
    return text.replace("œ", "oe").replace("æ", "ae")


class Finding(NamedTuple):
    """About the verb, or about the other readings, of a lemma."""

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

    def _is_heard(self, word: str, is_verb: bool, spellings: list[str], kinds: Kinds) -> bool:
        """Whether the subtitles vouch for it."""
        counts = [self._heard.get(s, 0) for s in spellings if not is_verb or self._sharing[s] == 1]
        if is_verb:
            return sum(map(bool, counts)) >= _VERB_FORMS_HEARD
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
        if word in self._side["proper_noun"] or _VOWELS.isdisjoint(word) or len(word) < 3:
            return zipf  # in subtitles, a name or a noise
        alone = (s for s in spellings if self._sharing[s] == 1)
        own = sorted(self._heard.get(s, 0) for s in alone if not self._filed_apart(s, lemma))
        # Among a verb's many forms, one is often a name or a foreign word.
        return familiarity.updated(zipf, sum(own[:-1] if is_verb else own))

    def on(self, lemma: str, is_verb: bool, kinds: Kinds, is_added: bool) -> Finding:
        """`kinds` has only its playable forms, those of the verb or the others."""
        word, forms = fold(lemma), set().union(*kinds.values())
        spellings = _as_in_lexique(" ".join(forms)).split()
        votes, lacking = self._votes.get((lemma, is_verb), ("", []))
        zipf = self._zipf(_as_in_lexique(lemma), word, is_verb, spellings)
        # Both dictionaries conjugate and decline so common a word: what they lack is a slip.
        is_common = len(votes) == 2 and zipf >= familiarity.EVERYDAY_ZIPF
        doubted = [f for f in lacking if is_common and self._heard.get(f, 0) < _HEARD_ENOUGH]
        votes += _CODES["Lexique"] * ((word, is_verb) in self._in_lexique)
        if is_added:
            return Finding(votes + _CODES["Wiktionnaire"] * (len(votes) < 3), False, zipf, [])
        is_sure = len(votes) >= 2 or not kinds.keys().isdisjoint(("grammatical", "numeral"))
        if len(votes) < 2 and self._is_heard(word, is_verb, spellings, kinds):
            is_sure, votes = True, votes + _CODES["subtitles"]
        return Finding(_CODES["Grammalecte"] + votes, is_sure, zipf, doubted)
