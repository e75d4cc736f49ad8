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
from solver.lexicon.index.traits import familiarity_in, flags_in, traits_of
from solver.lexicon.index.tries import build_trie
from solver.progress import Advance, task

# Shares of the time that compiling takes, for the progress bar.
_TIME_BEFORE_TRIES = 0.1
_TIME_PER_TRIE = 0.25
_FAMILIARITIES = 256  # the values of a byte


def _trie_key(name: str, word: str) -> bytes:
    """What a word is filed under in one of TRIES."""
    letters = encode(word)
    if name == "anagrams":
        return bytes(sorted(letters))
    if name == "letter_sets":
        return bytes(sorted(set(letters)))
    return letters


class Words:
    """Words, each with its `traits_of`, with ids that count from `first_id`.

    Ids follow the order in which words are shown: longest, then commonest, then alphabetical.
    """

    def __init__(self, traits: dict[str, int], first_id: int = 0) -> None:
        self.traits = traits
        self.first_id = first_id
        self.in_order = sorted(traits)
        self.in_order.sort(key=self._prominence, reverse=True)

    def _prominence(self, word: str) -> int:
        """Length, then familiarity, as one integer: a pair for each word takes far more memory."""
        return len(word) * _FAMILIARITIES + familiarity_in(self.traits[word])

    def section(self, name: str, origin: int = 0) -> memoryview:
        """One of WORD_SECTIONS, for these words.

        If they extend a lexicon, `origin` is where its trie ends or, for the offsets, its text.
        """
        words = self.in_order
        if name in TRIES:
            keys = [_trie_key(name, word) for word in words]
            return memoryview(build_trie(keys, self.first_id, origin))
        if name == "offsets":
            ends = accumulate((len(word) + 1 for word in words), initial=origin)
            offsets = memoryview(array("i", ends))
            return offsets[1:] if origin else offsets  # the lexicon has the first already
        if name == "text":
            return memoryview(bytearray("\n".join([*words, ""]), "ascii"))
        byte_in = familiarity_in if name == "familiarity" else flags_in
        return memoryview(bytearray(byte_in(self.traits[word]) for word in words))


def compile_words(traits: dict[str, int], advance: Advance) -> tuple[Sections, list[str]]:
    """The sections of any lexicon, and its words in the order of the table of `spellings`."""
    words = Words(traits)
    sections: Sections = {}
    for name in WORD_SECTIONS:
        sections[name] = words.section(name)
        tries_built = len(sections.keys() & TRIES)
        advance(_TIME_BEFORE_TRIES + _TIME_PER_TRIE * tries_built)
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
    """The sections of a plain word list, with grammar and frequencies from the shipped lexicon."""
    with task(_("Preparing the lexicon, this time only")) as advance:
        own = traits_of(UNATTESTED, flags.TRUSTED)
        unchecked = [own | flags.by_length(size) for size in range(MOST_LETTERS + 1)]
        traits = {word: unchecked[len(word)] for word in words}
        for word in shipped.unfit.keys() & traits.keys():
            traits[word] &= ~shipped.unfit[word]
        marks, familiarity = shipped["flags"], shipped["familiarity"]
        for index, word in enumerate(str(shipped["text"], "ascii").split()):
            if word in traits:
                traits[word] = traits_of(familiarity[index], marks[index] | flags.SURE)
        sections, _ranked = compile_words(traits, advance)
        return sections
