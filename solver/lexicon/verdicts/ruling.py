"""Everything that settles a dispute over one word: verdicts, definitions, and words to study."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from solver.letters import BLANK, MOST_LETTERS, without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.verdicts import definitions
from solver.lexicon.verdicts.definitions import Definition
from solver.lexicon.verdicts.verdict import Verdict
from solver.shapes import INLINE, OPTIONAL, in_json

Hook = Literal["front", "back"] | None


class Anagram(NamedTuple):
    word: str
    rarity: flags.Rarity
    standing: flags.Standing
    offensive: bool


class Extension(NamedTuple):
    """A word with one more letter. It has a `hook` if the other letters keep their order."""

    word: str
    rarity: flags.Rarity
    standing: flags.Standing
    offensive: bool
    added: str
    hook: Hook


class Credit(NamedTuple):
    credit: str | None  # None if the definitions are only links


class Ruling(NamedTuple):
    """One word before one or more lexicons. What was not asked for is None."""

    verdict: Annotated[Verdict, INLINE]
    other_lexicons: Annotated[Sequence[Verdict] | None, OPTIONAL] = None
    definitions: Annotated[Sequence[Definition] | None, OPTIONAL] = None
    anagrams: Annotated[Sequence[Anagram] | None, OPTIONAL] = None
    extensions: Annotated[Sequence[Extension] | None, OPTIONAL] = None

    @property
    def has_senses(self) -> bool:
        return any(definition.senses for definition in self.definitions or ())

    @in_json
    def _credit(self) -> Annotated[Credit | None, INLINE]:
        if self.definitions is None:
            return None
        return Credit(definitions.CREDIT if self.has_senses else None)


def define(verdict: Verdict) -> tuple[Definition, ...]:
    """The senses of each reading's lemma, after any word that only the Wiktionnaire has."""
    lemmas = list(dict.fromkeys(reading.lemma for reading in verdict.readings))
    is_listed = verdict.rarity is not None
    if verdict.compound and not lemmas:
        found = definitions.of_lemmas([verdict.compound.lower()])
        return tuple(definition for definition in found if definition.senses)
    if (lemmas and is_listed) or verdict.reason == "compound" or len(verdict.word) == 1:
        return definitions.of_lemmas(lemmas)
    others = definitions.headwords(verdict.word)
    if not others and verdict.headword:
        others = [verdict.headword]
    lemmas = list(dict.fromkeys([*others, *lemmas]))
    if lemmas:
        return definitions.of_lemmas(lemmas)
    can_link = is_listed or (definitions.reader() is None and not verdict.lesson)
    return (Definition(verdict.word.lower(), ()),) if can_link else ()


def _with_letters_of(corpus: Corpus, word: str, more: int, wanted: int) -> list[str]:
    """The other words that have all its letters and so many more, commonest first."""
    length = len(word) + more
    if length > MOST_LETTERS:
        return []
    ids = corpus.within(BLANK * more, wanted, needed=word, shortest=length)
    found = (corpus.word(index) for index in corpus.commonest_first(ids))
    return [other for other in found if other != word]


def anagrams(corpus: Corpus, word: str, wanted: int) -> list[Anagram]:
    """Commonest first. `wanted` is a mask from `flags.wanted`."""
    found = _with_letters_of(corpus, word, 0, wanted)
    return [Anagram(other, *corpus.labels(other)) for other in found]


def extensions(corpus: Corpus, word: str, wanted: int) -> list[Extension]:
    """In the order of the letter that they add, then commonest first."""
    found = [
        Extension(other, *corpus.labels(other), added=without(other, word), hook=_hook(word, other))
        for other in _with_letters_of(corpus, word, 1, wanted)
    ]
    return sorted(found, key=lambda extension: extension.added)


def _hook(word: str, longer: str) -> Hook:
    if longer.startswith(word):
        return "back"
    if longer.endswith(word):
        return "front"
    return None
