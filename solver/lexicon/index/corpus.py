"""A compiled lexicon with the house words laid over it: what the games search."""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property
from typing import TYPE_CHECKING

from solver.kernels import racks
from solver.kernels.buffers import to_list
from solver.kernels.engine import Engine
from solver.kernels.trie import HOUSE_ROOT, ROOT
from solver.letters import ANY_RUN, BLANK, MOST_LETTERS, SHORTEST_WORD, encode
from solver.lexicon import flags
from solver.lexicon.flags import Labels, Rarity, Standing
from solver.lexicon.index.image import TRIES, Image
from solver.lexicon.index.sources import SHIPPED, load_shipped

if TYPE_CHECKING:
    from solver.lexicon.index.compiler import Words
    from solver.lexicon.index.grammar import Grammar

# A model of the time that an interpreted walk takes: see `rack_work`.
_MICROSECONDS_FOR_NO_TILE = 20
_GROWTH_PER_TILE = 1.5
_TILES_PER_BLANK = 2.5  # a blank costs as much as so many more tiles
_MOST_COSTLY_TILES = 18  # beyond these, tiles mostly repeat letters
_MOST_GROWTH_STEPS = 27  # by then the walk covers the whole trie


def _section(name: str) -> "cached_property[memoryview]":
    """A property that reads a section on first use, since a phone may not have fetched it yet."""
    return cached_property(lambda corpus: corpus._with_house_words(name))


def _once_allowed(word: str, marks: int) -> int:
    """A word's flags once the house allows it. It is then sure, and known unless it offends."""
    known = flags.KNOWN if marks & flags.DECENT else 0
    return marks | flags.by_length(len(word)) | flags.SURE | known


class Corpus:
    """Words by id. Ids run longest first, then commonest; words added by the house come last.

    Methods take folded letters, and a `wanted` mask from `flags.wanted`. Ids are never stored.
    """

    flags = _section("flags")
    familiarity = _section("familiarity")  # see the module of that name
    text = _section("text")  # ASCII, a line feed after each word
    offsets = _section("offsets")  # where each word starts, and the last one ends
    spellings = _section("spellings")  # tries, keyed by a word's letters in order,
    anagrams = _section("anagrams")  # sorted,
    letter_sets = _section("letter_sets")  # and sorted without repeats

    def __init__(self, name: str, image: Image, engine: Engine, house: dict[str, bool]) -> None:
        self.name = name
        self.image = image  # the lexicon without the house words, which others may share
        self.engine = engine
        self.house = house
        self.listed = len(image["flags"])  # the ids from here on are the house's
        self._lacking = self._lacking_words()
        added = self._lacking.in_order if self._lacking else []
        self._added = {word: self.listed + rank for rank, word in enumerate(added)}

    def _lacking_words(self) -> "Words | None":
        """The words that the house allows and the lexicon lacks, if there are any."""
        allowed = (word for word, is_allowed in self.house.items() if is_allowed)
        lacking = [word for word in allowed if self.image.id_of(word) < 0]
        if not lacking:
            return None
        from solver.lexicon.index.compiler import Words
        from solver.lexicon.index.familiarity import HOUSE_WORD
        from solver.lexicon.index.traits import traits_of

        traits = {}
        for word in lacking:
            marks = load_shipped().flags_of(word) & flags.TRUSTED
            traits[word] = traits_of(HOUSE_WORD, _once_allowed(word, marks))
        return Words(traits, self.listed)

    def _with_house_words(self, name: str) -> memoryview:
        section = self.image[name]
        if self._lacking:
            size = len(section)
            origin = section[-1] if name == "offsets" else size
            more = self._lacking.section(name, origin)
            section = self.image.private(name, len(more))
            section[size:] = more
            if name in TRIES:
                section[HOUSE_ROOT : HOUSE_ROOT + 2] = more[ROOT : ROOT + 2]
        if name == "flags" and self.house:
            if not self._lacking:  # else it is a copy already
                section = self.image.private(name, 0)
            self._mark_house_words(section)
        return section

    def _mark_house_words(self, marks: memoryview) -> None:
        for word, allowed in self.house.items():
            index = self.image.id_of(word)
            if index < 0:
                continue
            if allowed:
                # The familiarity stays, since the order of ids rests on it.
                marks[index] = _once_allowed(word, marks[index])
            else:
                marks[index] &= ~flags.EVERYWHERE

    @cached_property
    def grammar(self) -> "Grammar":
        """Readings and families, which every lexicon takes from the shipped one."""
        from solver.lexicon.index.grammar import Grammar

        return Grammar(load_shipped())

    def id_of(self, word: str) -> int:
        """A word's id, or -1. A banned word keeps its id."""
        index = self.image.id_of(word)
        return index if index >= 0 else self._added.get(word, -1)

    def accepts(self, word: str, wanted: int) -> bool:
        index = self.id_of(word)
        return index >= 0 and self.flags[index] & wanted == wanted

    def word(self, index: int) -> str:
        return str(self.text[self.offsets[index] : self.offsets[index + 1] - 1], "ascii")

    def rarity(self, index: int) -> Rarity:
        return flags.RARITIES[self.flags[index]]

    def standing(self, index: int) -> Standing:
        return flags.LABELS[self.flags[index]].standing

    def labels(self, word: str) -> Labels:
        """Rarity, standing, and whether it is offensive. What is not listed is never sure."""
        index = self.id_of(word)
        marks = self.flags[index] if index >= 0 else flags.FAMILY | flags.DECENT
        return flags.LABELS[marks]

    def within(
        self,
        rack: str,
        wanted: int,
        *,
        needed: str = "",
        shortest: int = SHORTEST_WORD,
        longest: int = MOST_LETTERS,
    ) -> list[int]:
        """The ids of words made of all the `needed` letters and any of the rack, in no order."""
        kernel = self.engine.pick(racks.ids_within, rack_work(rack))
        letters = encode(needed), encode(rack)
        return to_list(kernel(self.anagrams, self.flags, wanted, *letters, shortest, longest))

    def spelled_within(
        self, rack: str, wanted: int, needed: str, shortest: int, longest: int
    ) -> list[str]:
        """The words that `within` finds, as strings: longest first, then commonest."""
        spelled = self.engine.pick(racks.spell_within, rack_work(rack))(
            self.anagrams,
            self.flags,
            self.offsets,
            self.text,
            wanted,
            encode(needed),
            encode(rack),
            shortest,
            longest,
        )
        words = str(spelled, "ascii").split()
        if self._added:
            words.sort(key=len, reverse=True)
        return words

    def fitting(self, pattern: bytes, wanted: int) -> list[int]:
        """The ids of words that fit encoded letters and holes (see `patterns`), in no order."""
        from solver.kernels import patterns

        kernel = self.engine.pick(patterns.ids_fitting)
        return to_list(kernel(self.spellings, self.flags, wanted, pattern))

    def matching(self, pattern: str, wanted: int, shortest: int, longest: int) -> list[int]:
        """The ids of the words of such a length that fit a folded pattern, in no order."""
        if ANY_RUN not in pattern and "[" not in pattern:
            fits = shortest <= len(pattern) <= longest
            return self.fitting(encode(pattern), wanted) if fits else []
        first, *later = pattern.replace(BLANK, ".").split(ANY_RUN)
        # The earliest place is always the best for a middle piece, so none is ever tried again: a
        # pattern of many runs takes no longer than one.
        pieces = "".join(f"(?>.*?{piece})" for piece in later[:-1] if piece)
        last = f".*{later[-1]}" if later else ""
        whole = f"^(?={first}{pieces}{last}$).{{{shortest},{longest}}}$"
        expression = re.compile(whole.encode(), re.MULTILINE)
        found = (bisect_left(self.offsets, hit.start()) for hit in expression.finditer(self.text))
        return [index for index in found if self.flags[index] & wanted == wanted]

    def of_length(self, length: int) -> range:
        """The ids of the listed words of this length, which are consecutive."""

        def negated_length(index: int) -> int:
            return self.offsets[index] + 1 - self.offsets[index + 1]

        ids = range(self.listed)
        first = bisect_left(ids, -length, key=negated_length)
        end = bisect_right(ids, -length, key=negated_length)
        return range(first, end)

    def commonest_first(self, ids: list[int]) -> list[int]:
        return sorted(ids, key=lambda index: (-self.familiarity[index], index))


def shipped_corpus() -> Corpus:
    return Corpus(SHIPPED, load_shipped(), Engine("interpreted"), {})


def rack_work(rack: str) -> float:
    """About how many microseconds an interpreted walk over this rack takes."""
    tiles = min(len(rack), _MOST_COSTLY_TILES) + int(_TILES_PER_BLANK * rack.count(BLANK))
    return _MICROSECONDS_FOR_NO_TILE * _GROWTH_PER_TILE ** min(tiles, _MOST_GROWTH_STEPS)
