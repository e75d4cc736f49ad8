"""Compiles words into the flat sections that kernels read, and the marisa trie that finds them."""

from array import array
from collections.abc import Collection, Iterator
from itertools import accumulate
from typing import Any

from solver.i18n import _
from solver.kernels.trie import build_trie
from solver.letters import MOST_LETTERS, encode
from solver.lexicon import flags
from solver.lexicon.index.familiarity import UNATTESTED
from solver.lexicon.index.store import Sections
from solver.progress import Advance, task

TRIES = ("spellings", "anagrams", "letter_sets")


def word_sections(
    traits: dict[str, int], after: Sections | None = None
) -> Iterator[tuple[str, memoryview]]:
    """What the kernels read of these words, each given as `familiarity << 8 | flags`.

    Ids follow the order in which words are shown: longest, then commonest, then alphabetical.
    With `after`, ids and places go on from those of another lexicon's sections.
    """
    words = sorted(traits)
    words.sort(key=lambda word: len(word) << 8 | traits[word] >> 8, reverse=True)
    first_id = len(after["flags"]) if after else 0
    ends = accumulate((len(word) + 1 for word in words), initial=len(after["text"]) if after else 0)
    yield "offsets", memoryview(array("i", ends))[1 if after else 0 :]
    yield "text", memoryview(bytearray("\n".join([*words, ""]), "ascii"))
    yield "flags", memoryview(bytearray(traits[word] & 255 for word in words))
    yield "familiarity", memoryview(bytearray(traits[word] >> 8 for word in words))
    keys = list(map(encode, words))
    del words
    for name in TRIES:
        if name == "anagrams":
            keys = [bytes(sorted(key)) for key in keys]
        elif name == "letter_sets":
            keys = [bytes(dict.fromkeys(key)) for key in keys]
        yield name, memoryview(build_trie(keys, first_id, len(after[name]) if after else 0))


def compile_words(
    traits: dict[str, int], entries: Collection[str], advance: Advance
) -> tuple[Sections, Any]:
    """All the sections, and the marisa trie of the entries, of which `traits` has the playable."""
    import marisa_trie

    sections = {}
    for name, section in word_sections(traits):
        sections[name] = section
        advance(0.1 + 0.25 * sum(trie in sections for trie in TRIES))
    keys = marisa_trie.Trie(entries)
    ids = array("i", [-1]) * len(keys)
    for index, word in enumerate(str(sections["text"], "ascii").split()):
        ids[keys[word]] = index
    sections["keys"] = memoryview(keys.tobytes())
    sections["ids"] = memoryview(ids)
    return sections, keys


def compile_list(words: Collection[str], shipped: Sections) -> Sections:
    """A plain word list borrows grammar and frequencies from the shipped lexicon."""
    with task(_("Preparing the lexicon, this time only")) as advance:
        own = UNATTESTED << 8 | flags.TRUSTED
        unchecked = [own | flags.by_length(size) for size in range(MOST_LETTERS + 1)]
        traits = {word: unchecked[len(word)] for word in words}
        for index, word in enumerate(str(shipped["text"], "ascii").split()):
            if word in traits:
                marks = shipped["flags"][index] | flags.SURE
                traits[word] = shipped["familiarity"][index] << 8 | marks
        return compile_words(traits, traits, advance)[0]
