"""The flat trie that kernels walk, and how it is built.

A trie is one array of 32-bit integers. A node is two of them: a mask, with a bit for each letter
that goes on and HAS_WORDS if keys end here, and the place of its block. A block holds the child
nodes in the order of their letters, then a count and that many word ids, in rising order.

There are two roots: the lexicon's, and that of the house words, whose nodes follow the others.
"""

from array import array
from bisect import bisect_left, bisect_right

ROOT = 0
HOUSE_ROOT = 2
ALL_LETTERS = (1 << 26) - 1
HAS_WORDS = 1 << 26


def child(trie: memoryview, node: int, letter: int) -> int:
    """The node that a letter leads to, or -1."""
    mask = trie[node]
    if not mask >> letter & 1:
        return -1
    return trie[node + 1] + 2 * (mask & ((1 << letter) - 1)).bit_count()


def words_at(trie: memoryview, node: int) -> int:
    """Where the count of a node's words is, their ids following it; -1 if it has none."""
    mask = trie[node]
    if not mask & HAS_WORDS:
        return -1
    return trie[node + 1] + 2 * (mask & ALL_LETTERS).bit_count()


def build_trie(keys: list[bytes], first_id: int = 0, origin: int = 0) -> "array[int]":
    """The trie of these keys of letter codes, to be laid at `origin`. Ids count from `first_id`."""
    order = sorted(range(len(keys)), key=keys.__getitem__)
    keys = [keys[index] for index in order]
    ids = array("i", [index + first_id for index in order])
    del order
    after = [bytes([letter + 1]) for letter in range(26)]
    cells = array("i", [0, 0, 0, 0])
    new_node = array("i", [0, 0])
    waiting = [(ROOT, 0, len(keys), 0)] if keys else []
    while waiting:
        node, first, end, depth = waiting.pop()
        if end - first == 1:  # most nodes lie on the tail of a single key
            for letter in keys[first][depth:]:
                cells[node] = 1 << letter
                cells[node + 1] = origin + len(cells)
                node = len(cells)
                cells += new_node
            cells[node], cells[node + 1] = HAS_WORDS, origin + len(cells)
            cells.extend((1, ids[first]))
            continue
        cells[node + 1] = origin + len(cells)
        mask = 0
        start = first
        if len(keys[first]) == depth:
            start = bisect_right(keys, keys[first], first, end)
            mask = HAS_WORDS
        longer = start
        while start < end:
            key = keys[start]
            letter = key[depth]
            stop = end
            if keys[end - 1][depth] != letter:
                stop = bisect_left(keys, key[:depth] + after[letter], start, end)
            waiting.append((len(cells), start, stop, depth + 1))
            cells += new_node
            mask |= 1 << letter
            start = stop
        cells[node] = mask
        if longer > first:
            cells.append(longer - first)
            cells += ids[first:longer]
    return cells
