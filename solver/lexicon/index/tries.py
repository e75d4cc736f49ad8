"""Builds the tries that `kernels/trie.py` describes."""

from array import array
from bisect import bisect_left

from solver.kernels.trie import HAS_WORDS, HOUSE_ROOT, ROOT

_AFTER = [bytes([letter + 1]) for letter in range(26)]


def _table(keys: list[bytes], ids: list[int]) -> tuple["array[int]", list[bytes], "array[int]"]:
    """Each key's count and ids; then the keys without repeats, and the place of each."""
    table, distinct, places = array("i"), [], array("i")
    last = None
    for key, index in zip(keys, ids, strict=True):
        if key != last:
            distinct.append(last := key)
            places.append(len(table))
            table.append(0)
        table[places[-1]] += 1
        table.append(index)
    return table, distinct, places


class _Nodes:
    """The nodes of sorted, distinct keys. Each is written once, after those that it leads to."""

    def __init__(self, keys: list[bytes], places: "array[int] | range", origin: int) -> None:
        self.cells = array("i", [0, 0, 0, 0])
        self._keys, self._places, self._origin = keys, places, origin
        self._written: dict[tuple[int, ...], int] = {}
        self._tails = {b"": self.written((HAS_WORDS,))}

    def written(self, node: tuple[int, ...]) -> int:
        place = self._written.get(node)
        if place is None:
            place = self._written[node] = self._origin + len(self.cells)
            self.cells.extend(node)
        return place

    def _tail(self, letters: bytes) -> int:
        place = self._tails.get(letters)
        if place is None:
            node = 1 << letters[0], self._tail(letters[1:]), 0
            place = self._tails[letters] = self.written(node)
        return place

    def shared(self, first: int, end: int, depth: int) -> int:
        """The node of these keys, which are alike in their first `depth` letters."""
        keys, places = self._keys, self._places
        if end - first == 1:
            return self._tail(keys[first][depth:])
        start = first + (len(keys[first]) == depth)
        node = [HAS_WORDS if start > first else 0]
        while start < end:
            key = keys[start]
            letter = key[depth]
            stop = end
            if keys[end - 1][depth] != letter:
                stop = bisect_left(keys, key[:depth] + _AFTER[letter], start, end)
            node[0] |= 1 << letter
            node += self.shared(start, stop, depth + 1), places[start] - places[first]
            start = stop
        return self.written(tuple(node))


def build_trie(keys: list[bytes], first_id: int, origin: int, *, counted: bool) -> "array[int]":
    """The trie of these keys of letter codes, to be laid at `origin`. Ids count from `first_id`.

    Unless they are `counted`, no two words have the same key.
    """
    order = sorted(range(len(keys)), key=keys.__getitem__)
    keys, ids = [keys[index] for index in order], [index + first_id for index in order]
    table, keys, places = _table(keys, ids) if counted else (array("i", ids), keys, range(len(ids)))
    del order, ids
    nodes = _Nodes(keys, places, origin)
    cells = nodes.cells
    cells[HOUSE_ROOT] = nodes.written((0,))
    cells[ROOT] = nodes.shared(0, len(keys), 0) if keys else cells[HOUSE_ROOT]
    cells[ROOT + 1] = origin + len(cells)
    return cells + table
