"""A compiled lexicon with the house words laid over it: what the games search."""

import re
from bisect import bisect_left
from functools import cached_property
from typing import TYPE_CHECKING, Any

from solver.kernels import racks
from solver.kernels.buffers import to_list
from solver.kernels.engine import Engine
from solver.kernels.trie import HOUSE_ROOT, ROOT
from solver.letters import ANY_RUN, BLANK, MOST_LETTERS, SHORTEST_WORD, encode
from solver.lexicon import flags
from solver.lexicon.index.sources import SHIPPED, load_shipped
from solver.lexicon.index.store import Image

if TYPE_CHECKING:
    from solver.lexicon.index.grammar import Grammar


class Corpus:
    """Words by id. Ids run longest first, then commonest; words added by the house come last.

    Methods take folded letters, and a `wanted` mask from `flags.wanted`. Ids are never stored.
    """

    def __init__(self, name: str, image: Image, engine: Engine, house: dict[str, bool]) -> None:
        self.name = name
        self.engine = engine
        self.house = house
        self.sections = image.sections
        self.listed = len(self.sections["flags"])  # the ids from here on are the house's
        self._added: dict[str, int] = {}
        if house:
            self._lay_house_words(image)
        self.flags = self.sections["flags"]
        self.familiarity = self.sections["familiarity"]  # see the module of that name
        self.text = self.sections["text"]  # ASCII, a line feed after each word
        self.offsets = self.sections["offsets"]  # where each word starts, and the last one ends
        self.spellings = self.sections["spellings"]  # tries, keyed by a word's letters in order,
        self.anagrams = self.sections["anagrams"]  # sorted,
        self.letter_sets = self.sections["letter_sets"]  # and sorted without repeats

    def _lay_house_words(self, image: Image) -> None:
        from solver.lexicon.index.compiler import TRIES, word_sections
        from solver.lexicon.index.familiarity import HOUSE_WORD

        marks = self.sections["flags"]
        lacking = {}
        for word, allowed in self.house.items():
            index = self.id_of(word)
            playable = flags.by_length(len(word))
            if index < 0:
                if allowed:
                    lacking[word] = HOUSE_WORD << 8 | playable | flags.KNOWN | flags.TRUSTED
            elif not allowed:
                marks[index] &= ~(flags.ANY | flags.JARNAC | flags.COMPETITION)
            else:
                # The familiarity stays, since the order of ids rests on it.
                known = flags.KNOWN if marks[index] & flags.DECENT else 0
                marks[index] |= playable | flags.SURE | known
        if not lacking:
            return
        for name, more in list(word_sections(lacking, after=self.sections)):
            image.extend(name, more)
            if name in TRIES:
                self.sections[name][HOUSE_ROOT : HOUSE_ROOT + 2] = more[ROOT : ROOT + 2]
            elif name == "text":
                added = str(more, "ascii").split()
                self._added = {word: self.listed + rank for rank, word in enumerate(added)}

    @cached_property
    def keys(self) -> Any:
        """The marisa trie: the words, and in the shipped lexicon the names and prefixes too."""
        import marisa_trie

        return marisa_trie.Trie().map(self.sections["keys"])

    @cached_property
    def grammar(self) -> "Grammar":
        """Readings and families, which every lexicon takes from the shipped one."""
        from solver.lexicon.index.grammar import Grammar

        shipped = self if "lemmas" in self.sections else shipped_corpus()
        return Grammar(shipped.sections, shipped.keys)

    def id_of(self, word: str) -> int:
        """A word's id, or -1. A banned word keeps its id."""
        key = self.keys.get(word)
        index: int = -1 if key is None else self.sections["ids"][key]
        return index if index >= 0 else self._added.get(word, -1)

    def accepts(self, word: str, wanted: int) -> bool:
        index = self.id_of(word)
        return index >= 0 and self.flags[index] & wanted == wanted

    def word(self, index: int) -> str:
        return str(self.text[self.offsets[index] : self.offsets[index + 1] - 1], "ascii")

    def rarity(self, index: int) -> flags.Rarity:
        return flags.RARITIES[self.flags[index]]

    def standing(self, index: int) -> flags.Standing:
        return flags.LABELS[self.flags[index]].standing

    def labels(self, word: str) -> flags.Labels:
        """Rarity, standing, and whether it is offensive. What is not listed is never sure."""
        index = self.id_of(word)
        return flags.LABELS[self.flags[index] if index >= 0 else flags.FAMILY | flags.DECENT]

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
        """The same words as strings, longest first, then commonest."""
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

        holes = len(pattern) - len(pattern.lstrip(bytes(range(patterns.HOLE, 256))))
        others = sum(code >= patterns.HOLE for code in pattern) - holes
        work = min(1_200_000, 20 * 7.0 ** min(holes + others / 3, 9))
        kernel = self.engine.pick(patterns.ids_fitting, work)
        return to_list(kernel(self.spellings, self.flags, wanted, pattern))

    def matching(self, pattern: str, wanted: int) -> list[int]:
        """The ids of the words that fit a folded pattern, in no order."""
        if ANY_RUN not in pattern:
            return self.fitting(encode(pattern), wanted)
        first, *middle, last = pattern.replace(BLANK, ".").split(ANY_RUN)
        # The earliest place is always the best for a middle piece, so none is ever tried again: a
        # pattern of many runs takes no longer than one.
        pieces = "".join(f"(?>.*?{piece})" for piece in middle if piece)
        expression = re.compile(f"^(?=.){first}{pieces}.*{last}$".encode(), re.MULTILINE)
        found = (bisect_left(self.offsets, hit.start()) for hit in expression.finditer(self.text))
        return [index for index in found if self.flags[index] & wanted == wanted]

    def commonest_first(self, ids: list[int]) -> list[int]:
        return sorted(ids, key=lambda index: (-self.familiarity[index], index))


def shipped_corpus() -> Corpus:
    return Corpus(SHIPPED, load_shipped(), Engine("interpreted"), {})


def rack_work(rack: str) -> float:
    """About how many microseconds an interpreted walk over this rack takes."""
    return 20 * 1.6 ** min(len(rack) + 3 * rack.count(BLANK), 25)
