"""Everything that settles a dispute over one word: verdicts, definitions, and words to study."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, NamedTuple

from solver.letters import BLANK, MOST_LETTERS, fold, without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.index.grammar import Grammar
from solver.lexicon.index.lemma_lines import VERB_KINDS
from solver.lexicon.verdicts import definitions, wiktionnaire
from solver.lexicon.verdicts.definitions import Definition
from solver.lexicon.verdicts.findings import Reading
from solver.lexicon.verdicts.senses import Sought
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
    forms: Annotated[Sequence[str] | None, OPTIONAL] = None

    @property
    def has_senses(self) -> bool:
        return any(definition.senses for definition in self.definitions or ())

    @in_json
    def _credit(self) -> Annotated[Credit | None, INLINE]:
        if self.definitions is None:
            return None
        return Credit(definitions.CREDIT if self.has_senses else None)


def _feminine(reading: Reading) -> str | None:
    """A noun's feminine singular, if that is what it reads and it has senses of its own."""
    singular = reading.spelling.removesuffix("s")
    is_feminine = singular.endswith("e") and singular != reading.lemma.removesuffix("s")
    if reading.part_of_speech == "noun" and is_feminine and definitions.has_entry(singular):
        return singular
    return None


def _to_define(grammar: Grammar, verdict: Verdict) -> list[Sought]:
    """The headwords of the readings. A feminine has its own: CHEFFE is not a saint's skull."""
    lemmas = grammar.lemmas(verdict.word)
    adjectives = {lemma.spelling for lemma in lemmas if "adjective" in lemma.traits[False]}
    as_verb: dict[str, list[bool]] = defaultdict(list)
    feminines = set()
    for reading in verdict.main_readings:
        feminine = _feminine(reading)
        if feminine is None or reading.lemma in adjectives:  # VERTE is green before it is absinthe
            as_verb[reading.lemma].append(reading.form is not None)
        if feminine:
            as_verb[feminine].append(False)
            feminines.add(feminine)
    return [Sought(word, tuple(parts), word in feminines) for word, parts in as_verb.items()]


def define(corpus: Corpus, verdict: Verdict, family: bool = False) -> tuple[Definition, ...]:
    """The senses of each reading, after any word that only the Wiktionnaire has."""

    def defined(sought: Iterable[Sought]) -> tuple[Definition, ...]:
        return tuple(definitions.definition(corpus.grammar, one, family) for one in sought)

    read = _to_define(corpus.grammar, verdict)
    is_listed = verdict.rarity is not None
    if verdict.compound and not read:
        found = defined([Sought(verdict.compound.lower())])
        return tuple(one for one in found if one.senses or one.withheld)
    if (read and is_listed) or verdict.reason == "compound" or len(verdict.word) == 1:
        return defined(read)
    others = definitions.headwords(verdict.word)
    if not others and verdict.headword and not verdict.is_fragment:
        others = [verdict.headword]
    sought = {word: Sought(word) for word in others} | {one.headword: one for one in read}
    if sought:
        return defined(sought.values())
    can_link = is_listed or (wiktionnaire.reader() is None and not verdict.lesson)
    return (Definition(verdict.word.lower(), ()),) if can_link else ()


def forms(corpus: Corpus, verdict: Verdict, wanted: int) -> list[str]:
    """The other playable forms of its lemmas, or of the lemma that was meant; shortest first."""
    word = verdict.word
    parts = {(reading.lemma, reading.form is not None) for reading in verdict.readings}
    if lesson := verdict.lesson:
        word, parts = fold(lesson.lemma), {(lesson.lemma, lesson.code != "plural")}
    elif verdict.headword and not parts:
        word = fold(verdict.headword)
        parts = {(verdict.headword, is_verb) for is_verb in (False, True)}
    found = {
        form
        for lemma in corpus.grammar.senses(word)
        for kind, _spelling, form in lemma.forms
        if (lemma.spelling, kind in VERB_KINDS) in parts and corpus.accepts(form, wanted)
    }
    return sorted(found - {verdict.word}, key=lambda form: (len(form), form))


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
