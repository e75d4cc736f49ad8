"""Builds the tries that `kernels/trie.py` describes."""

from array import array
from bisect import bisect_left, bisect_right

from solver.kernels.trie import HAS_WORDS, HOUSE_ROOT, ROOT
from solver.letters import ALPHABET

_NEXT_LETTER = [bytes([letter + 1]) for letter in range(len(ALPHABET))]


class _Nodes:
    """The nodes of sorted keys. Each is written once, after those that it leads to."""

    def __init__(self, keys: list[bytes], origin: int) -> None:
        self.cells = array("i", [0, 0, 0, 0])
        self._keys = keys
        self._origin = origin
        self._written: dict[tuple[int, ...], int] = {}
        self._tails: dict[tuple[bytes, int], int] = {}

    def written(self, node: tuple[int, ...]) -> int:
        """The place of a node, which is written unless an equal one was.

        `node` is the number of words that end at it, then its cells. The number is stored just
        before that place, and only if it is not 0.
        """
        place = self._written.get(node)
        if place is None:
            self.cells.extend(node if node[0] else node[1:])
            place = self._written[node] = self._origin + len(self.cells) - len(node) + 1
        return place

    def _tail(self, letters: bytes, count: int) -> int:
        """The place of a chain of nodes that spells these letters, and ends `count` words."""
        place = self._tails.get((letters, count))
        if place is None:
            node: tuple[int, ...] = count, HAS_WORDS
            if letters:
                node = 0, 1 << letters[0], self._tail(letters[1:], count), 0
            place = self._tails[letters, count] = self.written(node)
        return place

    def shared(self, first: int, end: int, depth: int) -> int:
        """The node of these keys, which are alike in their first `depth` letters."""
        keys = self._keys
        if keys[first] == keys[end - 1]:
            return self._tail(keys[first][depth:], end - first)
        start = first
        if len(keys[first]) == depth:
            start = bisect_right(keys, keys[first], first, end)
        node = [start - first, HAS_WORDS if start > first else 0]
        while start < end:
            key = keys[start]
            letter = key[depth]
            stop = end
            if keys[end - 1][depth] != letter:
                stop = bisect_left(keys, key[:depth] + _NEXT_LETTER[letter], start, end)
            node[1] |= 1 << letter
            if keys[stop - 1] == key:  # most branches are such, and a call costs a phone dearly
                node += self._tail(key[depth + 1 :], stop - start), start - first
            else:
                node += self.shared(start, stop, depth + 1), start - first
            start = stop
        return self.written(tuple(node))


def build_trie(keys: list[bytes], first_id: int, origin: int) -> "array[int]":
    """The trie of these keys of letter codes, to be laid at `origin`. Ids count from `first_id`."""
    order = sorted(range(len(keys)), key=keys.__getitem__)
    nodes = _Nodes([keys[index] for index in order], origin)
    ids = array("i", [index + first_id for index in order])
    del order, keys
    cells = nodes.cells
    cells[HOUSE_ROOT] = nodes.written((0, 0))
    cells[ROOT] = nodes.shared(0, len(ids), 0) if ids else cells[HOUSE_ROOT]
    cells[ROOT + 1] = origin + len(cells)
    del nodes
    return cells + ids
