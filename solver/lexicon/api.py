"""The public face of a lexicon."""

from time import monotonic
from typing import TYPE_CHECKING

from solver.errors import InputError
from solver.files import StrPath
from solver.i18n import _
from solver.kernels.engine import Engine
from solver.letters import BLANK, MOST_LETTERS, SHORTEST_WORD, fold, read_classes, read_rack
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.index.sources import SHIPPED
from solver.lexicon.user import house
from solver.lexicon.user.source import Source
from solver.settings import ENGINES, EngineMode, one_of

if TYPE_CHECKING:
    from solver.lexicon.verdicts.definitions import Definition
    from solver.lexicon.verdicts.verdict import Verdict

_HOUSE_LOOK_SECONDS = 0.2
_KEPT_OVERLAYS = 4


class Lexicon:
    """A word list that is ready to search, with the house words applied. `open_lexicon` gives one.

    Three arguments choose which words count, here and in the games. `rules` is "any", "jarnac" or
    "competition". `vocabulary` is "all", "sure", "known" or "everyday". `family` leaves out
    offensive and adult words.

    `word in lexicon` says whether a word is playable under "any". Threads may share a lexicon.
    """

    def __init__(self, source: StrPath = SHIPPED, engine: str = "auto") -> None:
        self._source = Source(source)
        self._engine = Engine(one_of(engine, ENGINES, "engine"))
        self._corpus: Corpus | None = None
        self._house_stamp: object = None
        self._house_edits = -1
        self._next_look = 0.0
        self._own_house: dict[str, bool] = {}
        self._overlays: dict[frozenset[tuple[str, bool]], Lexicon] = {}

    def __getstate__(self) -> dict[str, object]:
        """A lexicon is pickled without its data: another process maps the same file."""
        return {**self.__dict__, "_corpus": None, "_overlays": {}}

    @property
    def name(self) -> str:
        """The name or path by which it was opened."""
        return self._source.name

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}>"

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and corpus_of(self).accepts(fold(word).strip(), flags.ANY)

    def rarity(self, word: str) -> flags.Rarity | None:
        """Says whether the word is "everyday", "known" or "rare". An unlisted word gives None."""
        corpus = corpus_of(self)
        index = corpus.id_of(fold(word).strip())
        return corpus.rarity(index) if index >= 0 else None

    def check(
        self,
        word: str,
        *,
        rules: str = "any",
        after: str | None = None,
        different_root: bool = False,
        family: bool = False,
    ) -> "Verdict":
        """Says whether the word is valid, and why.

        With `after`, the word is judged as an extension of that Jarnac line.
        """
        from solver.lexicon.verdicts.verdict import judge, read_entry, read_line

        entry = read_entry(word)
        line = None if after is None else read_line(after)
        return judge(corpus_of(self), entry, rules, line, different_root, family)

    def define(self, word: str, *, family: bool = False) -> tuple["Definition", ...]:
        """Gives the word's meanings, from the Wiktionnaire.

        There is one entry for each headword that it may be a form of, with the likeliest first.
        """
        from solver.lexicon.verdicts.ruling import define

        return define(corpus_of(self), self.check(word, family=family), family)

    def forms(self, word: str, *, rules: str = "any", family: bool = False) -> list[str]:
        """Lists the word's other playable forms, such as its plural, with the shortest first."""
        from solver.lexicon.verdicts.ruling import forms

        verdict = self.check(word, rules=rules, family=family)
        return forms(corpus_of(self), verdict, flags.wanted(rules, "all", family))

    def words(
        self,
        rack: str,
        *,
        plus: str = "",
        exact: bool = False,
        min_length: int = SHORTEST_WORD,
        max_length: int | None = MOST_LETTERS,
        rules: str = "any",
        vocabulary: str = "all",
        family: bool = False,
    ) -> list[str]:
        """Lists the words that the rack can spell, longest first, and then commonest.

        In the rack, `?` is any letter. Every word also uses all the letters of `plus`. With
        `exact`, it uses the whole rack too.
        """
        rack = read_rack(rack)
        needed = read_rack(plus) if plus else ""
        if not rack and not needed:
            raise InputError(_("the rack is empty"))
        shortest, longest = _lengths(min_length, max_length)
        wanted = flags.wanted(rules, vocabulary, family)
        if needed or exact:
            shortest = max(shortest, len(needed) + (len(rack) if exact else 0))
            rack += BLANK * needed.count(BLANK)
            needed = needed.replace(BLANK, "")
        return corpus_of(self).spelled_within(rack, wanted, needed, shortest, longest)

    def match(
        self,
        pattern: str,
        *,
        min_length: int = SHORTEST_WORD,
        max_length: int | None = None,
        rules: str = "any",
        vocabulary: str = "all",
        family: bool = False,
    ) -> list[str]:
        """Lists the words that fit a pattern, commonest first.

        In the pattern, `?` is any letter and `*` is any run of letters. `[KWZ]` is one of those
        letters, and `[^KWZ]` is any other.
        """
        pattern = read_classes(pattern)
        if not pattern:
            raise InputError(_("the pattern is empty"))
        shortest, longest = _lengths(min_length, max_length)
        wanted = flags.wanted(rules, vocabulary, family)
        corpus = corpus_of(self)
        found = corpus.matching(pattern, wanted, shortest, longest) if shortest <= longest else []
        return list(map(corpus.word, corpus.commonest_first(found)))

    def export(
        self, *, rules: str = "any", vocabulary: str = "all", family: bool = False
    ) -> list[str]:
        """Lists every playable word, in alphabetical order."""
        wanted = flags.wanted(rules, vocabulary, family)
        corpus = corpus_of(self)
        words = zip(str(corpus.text, "ascii").split(), corpus.flags, strict=True)
        return sorted(word for word, marks in words if marks & wanted == wanted)


def _lengths(least: int, most: int | None) -> tuple[int, int]:
    """The lengths asked for, brought within what a search takes."""
    if most is not None and least > most:
        raise InputError(_("the shortest length asked for is above the longest"))
    longest = MOST_LETTERS if most is None else max(min(most, MOST_LETTERS), 0)
    return min(max(least, 1), MOST_LETTERS + 1), longest


def corpus_of(lexicon: Lexicon) -> Corpus:
    """A lexicon's data, loaded on first use, and again when the house words have changed."""
    corpus = lexicon._corpus
    if corpus and lexicon._house_edits == house.edits and monotonic() < lexicon._next_look:
        return corpus
    edits = house.edits
    stamp = house.house_stamp()
    if corpus is None or stamp != lexicon._house_stamp:
        words = house.house_words() | lexicon._own_house
        image = corpus.image if corpus else lexicon._source.load()
        corpus = lexicon._corpus = Corpus(lexicon.name, image, lexicon._engine, words)
    lexicon._house_stamp = stamp
    lexicon._house_edits = edits
    lexicon._next_look = monotonic() + _HOUSE_LOOK_SECONDS
    return corpus


def _variant(lexicon: Lexicon, engine: Engine, own: dict[str, bool]) -> Lexicon:
    """A copy with another engine or more house words. It shares the lexicon's data."""
    from copy import copy

    base = corpus_of(lexicon)
    variant = copy(lexicon)
    variant._engine = engine
    variant._own_house = lexicon._own_house | own
    variant._corpus = Corpus(base.name, base.image, engine, base.house | own)
    return variant


def with_engine(lexicon: Lexicon, mode: EngineMode) -> Lexicon:
    return _variant(lexicon, Engine(mode), {})


def with_house(lexicon: Lexicon, words: dict[str, bool]) -> Lexicon:
    """The lexicon with more house words, True if allowed, which outrank the stored ones."""
    if not words:
        return lexicon
    key = frozenset(words.items())
    kept = dict(lexicon._overlays)  # threads each change a copy
    overlay = kept.pop(key, None)
    if overlay is None:
        own = {house.read_house_word(word): allowed for word, allowed in words.items()}
        overlay = _variant(lexicon, lexicon._engine, own)
    kept[key] = overlay  # the latest used comes last
    lexicon._overlays = dict(list(kept.items())[-_KEPT_OVERLAYS:])
    return overlay


def open_lexicon(source: StrPath = SHIPPED, *, engine: str = "auto") -> Lexicon:
    """Opens the shipped lexicon, an imported one by its name, or a word-list file by its path.

    `engine` says how searches run: "auto", "compiled" or "interpreted". The answers are the same.
    """
    lexicon = Lexicon(source, engine)
    corpus_of(lexicon)
    return lexicon
