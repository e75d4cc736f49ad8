"""Everything that settles a dispute over one word: verdicts, definitions, and words to study."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, cast

from solver.letters import BLANK, MOST_LETTERS, without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.verdicts import definitions
from solver.lexicon.verdicts.definitions import Definition, DefinitionJson
from solver.lexicon.verdicts.verdict import Verdict, VerdictJson

Hook = Literal["front", "back"] | None


class Neighbour(NamedTuple):
    """An anagram, or a word one letter longer. `hook` is "front" or "back" if the order is kept."""

    word: str
    rarity: flags.Rarity
    standing: flags.Standing
    offensive: bool
    added: str
    hook: Hook


def define(verdict: Verdict) -> tuple[Definition, ...]:
    """The senses of each reading's lemma, after any word that only the Wiktionnaire has."""
    lemmas = list(dict.fromkeys(reading.lemma for reading in verdict.readings))
    is_listed = verdict.rarity is not None
    if verdict.compound and not lemmas:
        return tuple(
            found for found in definitions.of_lemmas([verdict.compound.lower()]) if found.senses
        )
    if (lemmas and is_listed) or verdict.reason == "compound" or len(verdict.word) == 1:
        return definitions.of_lemmas(lemmas)
    others = definitions.headwords(verdict.word) or filter(None, [verdict.headword])
    if lemmas := list(dict.fromkeys([*others, *lemmas])):
        return definitions.of_lemmas(lemmas)
    can_link = is_listed or (definitions.reader() is None and not verdict.lesson)
    return (Definition(verdict.word.lower(), ()),) if can_link else ()


def neighbours(corpus: Corpus, word: str, rules: str, blanks: int, family: bool) -> list[Neighbour]:
    """With no blank, its anagrams; with one, its extensions, by the letter that they add."""
    length, wanted = len(word) + blanks, flags.wanted(rules, "all", family)
    ids = (
        corpus.within(BLANK * blanks, wanted, needed=word, shortest=length)
        if length <= MOST_LETTERS
        else []
    )
    found = []
    for index in corpus.commonest_first(ids):
        other = corpus.word(index)
        hook: Hook = "back" if other[:-1] == word else "front" if other[1:] == word else None
        if other != word:
            found.append(Neighbour(other, *corpus.labels(other), without(other, word), hook))
    return sorted(found, key=lambda neighbour: neighbour.added)


class RulingJson(VerdictJson, total=False):
    other_lexicons: list[VerdictJson]
    definitions: list[DefinitionJson]
    credit: str | None
    anagrams: list[dict[str, str | bool]]
    extensions: list[dict[str, str | bool | None]]


class Ruling(NamedTuple):
    """One word before one or more lexicons. What was not asked for is None."""

    verdicts: Sequence[Verdict]
    definitions: Sequence[Definition] | None = None
    anagrams: Sequence[Neighbour] | None = None
    extensions: Sequence[Neighbour] | None = None

    @property
    def has_senses(self) -> bool:
        return any(definition.senses for definition in self.definitions or ())

    def as_json(self) -> RulingJson:
        first, *others = self.verdicts
        result = cast(RulingJson, first.as_json())
        if others:
            result["other_lexicons"] = [verdict.as_json() for verdict in others]
        if self.definitions is not None:
            result["definitions"] = [definition.as_json() for definition in self.definitions]
            result["credit"] = definitions.CREDIT if self.has_senses else None
        if self.anagrams is not None:
            result["anagrams"] = [
                {
                    "word": n.word,
                    "rarity": n.rarity,
                    "standing": n.standing,
                    "offensive": n.offensive,
                }
                for n in self.anagrams
            ]
        if self.extensions is not None:
            result["extensions"] = [neighbour._asdict() for neighbour in self.extensions]
        return result
