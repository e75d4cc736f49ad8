"""A compiled lexicon as named sections, wherever they come from, and how a word is found there."""

from collections.abc import Callable
from functools import cached_property

from solver.kernels.trie import COUNT_BITS, ROOT, cells_of, group_of
from solver.letters import encode, is_word
from solver.lexicon import flags

Sections = dict[str, memoryview]

TRIES = ("spellings", "anagrams", "letter_sets")
WORD_SECTIONS = ("offsets", "text", "flags", "familiarity", *TRIES)
"""What kernels read, and house words lengthen."""


def typed(content: memoryview, kind: str) -> memoryview:
    """A view of bytes as items of a `struct` format, such as "i"."""
    return content.cast(kind)  # type: ignore[call-overload, no-any-return]


class Image:
    """Sections that any number of corpora may share, since none writes to them.

    All are writable views nonetheless: to numba, a read-only one is of another type.
    """

    def __init__(self, sections: Sections) -> None:
        self.sections = sections
        self.files: dict[str, str] = {}  # the paths of sections that are read only if they are used

    def __getitem__(self, name: str) -> memoryview:
        if name in self.files and name not in self.sections:
            with open(self.files[name], "rb") as file:
                self.sections[name] = memoryview(file.read())
        return self.sections[name]

    def private(self, name: str, more: int) -> memoryview:
        """A copy of a section, with room for so many more items."""
        section = self[name]
        content = bytearray().join([section, bytes(more * section.itemsize)])
        return typed(memoryview(content), section.format)

    @cached_property
    def unfit(self) -> dict[str, int]:
        """Offensive and adult words that the shipped lexicon lacks, with the flags to deny them."""
        cells = str(self["unfit"], "ascii").split()
        return {word: int(bits) for word, bits in zip(cells[::2], cells[1::2], strict=True)}

    def flags_of(self, word: str) -> int:
        """Any word's flags in the shipped lexicon. One that it lacks is playable nowhere."""
        index = self.id_of(word)
        if index >= 0:
            return self["flags"][index]
        return (flags.DECENT | flags.FAMILY) & ~self.unfit.get(word, 0)

    @cached_property
    def _marisa_key(self) -> Callable[[str], int | None] | None:
        """The function that gives a word's key in the marisa trie, if that trie can be used."""
        if "keys" not in self.sections:
            return None
        try:
            import marisa_trie
        except ImportError:
            return None
        find: Callable[[str], int | None] = marisa_trie.Trie().map(self["keys"]).get
        return find

    def rank_of(self, word: str) -> int:
        """A word's rank in the table of `spellings`, or -1."""
        if find := self._marisa_key:
            key = find(word)
            return -1 if key is None else self.sections["ranks"][key]
        trie = self["spellings"]
        group = group_of(trie, ROOT, encode(word)) if is_word(word) else 0
        return (group >> COUNT_BITS) - trie[ROOT + 1] if group else -1

    @cached_property
    def id_of(self) -> Callable[[str], int]:
        """The function that gives a word's id, or -1."""
        find = self._marisa_key
        if not find:
            return self._id_among_anagrams
        ranks, spellings = self["ranks"], self["spellings"]
        ids = spellings[spellings[ROOT + 1] :]

        def id_of(word: str) -> int:
            key = find(word)
            return -1 if key is None else ids[ranks[key]]

        return id_of

    def _id_among_anagrams(self, word: str) -> int:
        """Finds an id in the trie of anagrams, so that a game of Jarnac needs no other trie."""
        trie, text, offsets = self["anagrams"], self["text"], self["offsets"]
        group = group_of(trie, ROOT, bytes(sorted(encode(word)))) if is_word(word) else 0
        for cell in cells_of(group):
            index = trie[cell]
            if text[offsets[index] : offsets[index + 1] - 1] == word.encode():
                return index
        return -1
