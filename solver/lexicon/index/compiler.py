"""Compiles words into the flat sections that kernels read, and the marisa trie that finds them."""

from array import array
from collections.abc import Collection
from itertools import accumulate

from solver.i18n import _
from solver.kernels.trie import ROOT
from solver.letters import MOST_LETTERS, encode
from solver.lexicon import flags
from solver.lexicon.index.familiarity import UNATTESTED
from solver.lexicon.index.image import TRIES, WORD_SECTIONS, Image, Sections
from solver.lexicon.index.tries import build_trie
from solver.progress import Advance, task


class Words:
    """Words, each given as `familiarity << 8 | flags`, with ids that count from `first_id`.

    Ids follow the order in which words are shown: longest, then commonest, then alphabetical.
    """

    def __init__(self, traits: dict[str, int], first_id: int = 0) -> None:
        self.traits = traits
        self.first_id = first_id
        self.in_order = sorted(traits)
        # The length and the familiarity as one integer, which sorts faster than a pair.
        self.in_order.sort(key=lambda word: len(word) << 8 | traits[word] >> 8, reverse=True)

    def section(self, name: str, origin: int = 0) -> memoryview:
        """One of WORD_SECTIONS, to be laid after `origin` cells of trie, or bytes of text."""
        words = self.in_order
        if name in TRIES:
            keys = [encode(word) for word in words]
            if name == "anagrams":
                keys = [bytes(sorted(key)) for key in keys]
            elif name == "letter_sets":
                keys = [bytes(sorted(set(key))) for key in keys]
            return memoryview(build_trie(keys, self.first_id, origin))
        if name == "offsets":
            ends = accumulate((len(word) + 1 for word in words), initial=origin)
            offsets = memoryview(array("i", ends))
            return offsets[1:] if origin else offsets  # the section before ends with `origin`
        if name == "text":
            return memoryview(bytearray("\n".join([*words, ""]), "ascii"))
        if name == "familiarity":
            return memoryview(bytearray(self.traits[word] >> 8 for word in words))
        return memoryview(bytearray(self.traits[word] & 0xFF for word in words))


def compile_words(traits: dict[str, int], advance: Advance) -> tuple[Sections, list[str]]:
    """The sections of any lexicon, and its words in the order of the table of `spellings`."""
    words = Words(traits)
    sections = {}
    for name in WORD_SECTIONS:
        sections[name] = words.section(name)
        advance(0.1 + 0.25 * len(sections.keys() & TRIES))
    table = sections["spellings"][ROOT + 1]
    ranked = [words.in_order[index] for index in sections["spellings"][table:]]
    return sections | _marisa_sections(ranked), ranked


def _marisa_sections(ranked: list[str]) -> Sections:
    try:
        import marisa_trie
    except ImportError:
        return {}
    keys = marisa_trie.Trie(ranked)
    ranks = array("i", [0]) * len(keys)
    for rank, word in enumerate(ranked):
        ranks[keys[word]] = rank
    return {"keys": memoryview(keys.tobytes()), "ranks": memoryview(ranks)}


def compile_list(words: Collection[str], shipped: Image) -> Sections:
    """A plain word list borrows grammar and frequencies from the shipped lexicon."""
    with task(_("Preparing the lexicon, this time only")) as advance:
        own = UNATTESTED << 8 | flags.TRUSTED
        unchecked = [own | flags.by_length(size) for size in range(MOST_LETTERS + 1)]
        traits = {word: unchecked[len(word)] for word in words}
        for word in shipped.unfit.keys() & traits.keys():
            traits[word] &= ~shipped.unfit[word]
        marks, familiarity = shipped["flags"], shipped["familiarity"]
        for index, word in enumerate(str(shipped["text"], "ascii").split()):
            if word in traits:
                traits[word] = familiarity[index] << 8 | marks[index] | flags.SURE
        return compile_words(traits, advance)[0]
