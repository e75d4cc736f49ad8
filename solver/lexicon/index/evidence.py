"""What the sources say of each lemma, and what follows: its standing, and how well it is known."""

import gzip
import os
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from solver.letters import fold
from solver.lexicon.index import familiarity
from solver.lexicon.index.lemma_lines import SOURCES, VERB_KINDS, VOTES_TO_ADD, Kinds, forms_in

_CODES: dict[str, str] = {name: code for code, name in SOURCES.items()}
_HEARD_ENOUGH = 50  # times in the subtitles; a slip of the keyboard is there less often
_VERB_FORMS_HEARD = 3  # one or two of a verb's many forms may be there by accident
_SHORTEST_HEARD = 3  # in letters; in subtitles, a shorter string is mostly a noise
_SHORT = 3  # in letters; so short a string is often somebody's name
_TIMES_IF_SHORT = 200  # a short string is taken for a known word only if it is heard this often
_VOTERS = 2  # DELA and Lefff
_VOTES_TO_BE_SURE = 2  # besides Grammalecte's, among DELA, Lefff and Lexique
_VOWELS = frozenset("AEIOUY")


def rows(folder: str, name: str) -> list[list[str]]:
    """The cells of each line of a data file, without its comments."""
    with gzip.open(os.path.join(folder, name)) as file:
        lines = file.read().decode().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _as_in_lexique(text: str) -> str:
    return text.replace("œ", "oe").replace("æ", "ae")


class Finding(NamedTuple):
    """What is concluded about a lemma as a verb, or else about its other readings."""

    sources: str  # keys of SOURCES
    is_sure: bool
    zipf: float
    doubted: list[str]  # forms that do not share its standing


class Evidence:
    """The frequencies and the votes in a folder of word data."""

    def __init__(self, folder: str, forms: Iterable[str], side: dict[str, set[str]]) -> None:
        """`forms` has each lemma's playable spellings. `side` has abbreviations and names."""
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
        self._votes: dict[tuple[str, bool], tuple[str, list[str]]] = {}
        for lemma, verb, names, unlisted in rows(folder, "votes.tsv.gz"):
            codes = "".join(_CODES[name] for name in names.split())
            self._votes[lemma, bool(verb)] = codes, unlisted.split()

    def _times_heard(self, spelling: str) -> int:
        return self._heard.get(spelling, 0)

    def _unshared(self, spellings: list[str]) -> list[str]:
        """The spellings that belong to a single lemma."""
        return [spelling for spelling in spellings if self._sharing[spelling] == 1]

    def _is_heard(self, word: str, is_verb: bool, spellings: list[str], kinds: Kinds) -> bool:
        """Whether the subtitles vouch for a lemma."""
        if is_verb:
            heard = [form for form in self._unshared(spellings) if self._times_heard(form)]
            return len(heard) >= _VERB_FORMS_HEARD
        times = sum(self._times_heard(spelling) for spelling in spellings)
        is_noise = _VOWELS.isdisjoint(word) or word in self._side["abbreviation"]
        return times >= _HEARD_ENOUGH and not is_noise and kinds.keys() != {"phrase"}

    def _filed_apart(self, spelling: str, lemma: str) -> float:
        """The Zipf value of a form that Lexique makes a lemma: "césarienne", beside "césarien"."""
        others = {spelling, spelling.removesuffix("s")} - {lemma}
        return max((self._lemmas.get((other, False), 0.0) for other in others), default=0.0)

    def familiarity_of(self, form: str, kind: str, lemma_zipf: float) -> int:
        """The stored byte for one form of a lemma."""
        spelling = _as_in_lexique(form)
        if kind not in VERB_KINDS:
            lemma_zipf = max(lemma_zipf, self._filed_apart(spelling, ""))
        read, heard = self._read.get(spelling, 0.0), self._times_heard(spelling)
        return familiarity.of_form(lemma_zipf, read, heard, kind)

    def _zipf(self, lemma: str, word: str, is_verb: bool, spellings: list[str]) -> float:
        """A lemma's Zipf value in Lexique, brought up to date by the subtitles."""
        zipf = self._lemmas.get((lemma, is_verb), 0.0)
        is_noise = _VOWELS.isdisjoint(word) or len(word) < _SHORTEST_HEARD
        if is_noise or word in self._side["proper_noun"]:
            return zipf
        own = [form for form in self._unshared(spellings) if not self._filed_apart(form, lemma)]
        counts = sorted(self._times_heard(form) for form in own)
        if is_verb:  # among its many forms, the commonest is often a name or a foreign word
            counts = counts[:-1]
        if len(word) <= _SHORT and sum(counts) < _TIMES_IF_SHORT:
            return zipf
        return familiarity.updated(zipf, sum(counts))

    def on(self, lemma: str, is_verb: bool, kinds: Kinds, is_added: bool) -> Finding:
        """Judges a lemma. `kinds` has its playable forms: either the verb's, or all the others."""
        word = fold(lemma)
        spellings = _as_in_lexique(" ".join(forms_in(kinds))).split()
        votes, unlisted = self._votes.get((lemma, is_verb), ("", []))
        zipf = self._zipf(_as_in_lexique(lemma), word, is_verb, spellings)
        doubted = []
        if len(votes) == _VOTERS and zipf >= familiarity.EVERYDAY_ZIPF:
            # Both dictionaries conjugate and decline so common a word: what they lack is a slip.
            doubted = [form for form in unlisted if self._times_heard(form) < _HEARD_ENOUGH]
        if (word, is_verb) in self._in_lexique:
            votes += _CODES["Lexique"]
        if is_added:
            if len(votes) < VOTES_TO_ADD:  # then the vote that it needed was the Wiktionnaire's
                votes += _CODES["Wiktionnaire"]
            return Finding(sources=votes, is_sure=False, zipf=zipf, doubted=[])
        has_votes = len(votes) >= _VOTES_TO_BE_SURE
        is_sure = has_votes or "grammatical" in kinds or "numeral" in kinds
        if not has_votes and self._is_heard(word, is_verb, spellings, kinds):
            is_sure = True
            votes += _CODES["subtitles"]
        sources = _CODES["Grammalecte"] + votes
        return Finding(sources=sources, is_sure=is_sure, zipf=zipf, doubted=doubted)
