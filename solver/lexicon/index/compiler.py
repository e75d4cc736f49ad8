"""Compiles words into the flat sections that kernels read, and the marisa trie that finds them."""

from array import array
from collections.abc import Iterable
from itertools import accumulate

from solver.i18n import _
from solver.kernels.trie import ROOT
from solver.letters import ALPHABET, MOST_LETTERS, encode
from solver.lexicon import flags
from solver.lexicon.index.familiarity import UNATTESTED
from solver.lexicon.index.image import TRIES, WORD_SECTIONS, Image, Sections
from solver.lexicon.index.traits import familiarity_in, flags_in, traits_of
from solver.lexicon.index.tries import build_trie
from solver.progress import Advance, task

# Shares of the time that compiling takes, for the progress bar.
_TIME_BEFORE_TRIES = 0.1
_TIME_PER_TRIE = 0.25
_ALL_CODES = bytes(range(len(ALPHABET)))


def _letter_set(codes: bytes) -> bytes:
    """The codes in order, without repeats. Deleting from the alphabet is quicker than a sort."""
    absent = _ALL_CODES.translate(None, codes)
    return _ALL_CODES.translate(None, absent)


def _trie_keys(name: str, words: list[str]) -> list[bytes]:
    """What each word is filed under in one of TRIES."""
    spelled = map(encode, words)
    if name == "anagrams":
        return list(map(bytes, map(sorted, spelled)))
    if name == "letter_sets":
        return list(map(_letter_set, spelled))
    return list(spelled)


class Words:
    """Words, each with its `traits_of`, with ids that count from `first_id`.

    Ids follow the order in which words are shown: longest, then commonest, then alphabetical.
    """

    def __init__(self, traits: dict[str, int], first_id: int = 0) -> None:
        self.first_id = first_id
        # Three stable sorts, since a tuple for each word would take far more memory.
        self.in_order = sorted(traits)
        self.in_order.sort(key=lambda word: familiarity_in(traits[word]), reverse=True)
        self.in_order.sort(key=len, reverse=True)
        self._traits = array("H", map(traits.__getitem__, self.in_order))

    def section(self, name: str, origin: int = 0) -> memoryview:
        """One of WORD_SECTIONS, for these words.

        If they extend a lexicon, `origin` is where its trie ends or, for the offsets, its text.
        """
        words = self.in_order
        if name in TRIES:
            return memoryview(build_trie(_trie_keys(name, words), self.first_id, origin))
        if name == "offsets":
            ends = accumulate((len(word) + 1 for word in words), initial=origin)
            offsets = memoryview(array("i", ends))
            return offsets[1:] if origin else offsets  # the lexicon has the first already
        if name == "text":
            return memoryview(bytearray("\n".join([*words, ""]), "ascii"))
        byte_in = familiarity_in if name == "familiarity" else flags_in
        return memoryview(bytearray(map(byte_in, self._traits)))


def compile_words(traits: dict[str, int], advance: Advance) -> tuple[Sections, list[str]]:
    """The sections of any lexicon, and its words in the order of the table of `spellings`."""
    words = Words(traits)
    del traits  # a phone needs the room for the tries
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


def _borrowed_traits(words: Iterable[str], shipped: Image) -> dict[str, int]:
    own = traits_of(UNATTESTED, flags.TRUSTED)
    unchecked = [own | flags.by_length(size) for size in range(MOST_LETTERS + 1)]
    traits = {word: unchecked[len(word)] for word in words}
    for word in shipped.unfit.keys() & traits.keys():
        traits[word] &= ~shipped.unfit[word]
    marks, familiarity = shipped["flags"], shipped["familiarity"]
    for index, word in enumerate(str(shipped["text"], "ascii").split()):
        if word in traits:
            traits[word] = traits_of(familiarity[index], marks[index] | flags.SURE)
    return traits


def compile_list(words: Iterable[str], shipped: Image) -> Sections:
    """The sections of a plain word list, with grammar and frequencies from the shipped lexicon."""
    with task(_("Preparing the lexicon, this time only")) as advance:
        sections, _ranked = compile_words(_borrowed_traits(words, shipped), advance)
        return sections
