"""The flat tries that kernels walk. Keys that end alike share their nodes.

A trie is one array of 32-bit integers: nodes, then a table of word ids in the order of their keys.
A node is a mask, with a bit for each letter that goes on and HAS_WORDS if a key ends here, then an
edge for each of those letters, in order. An edge is two cells: the node that it leads to, and how
much of the table it skips. A shared node cannot say which words end at it, so a walk adds up the
skips on its way, and the sum is their place:

    node, words = trie[edge], words + trie[edge + 1]

The cell before a node with HAS_WORDS says how many they are, which in `spellings` is always one.
Their ids are in rising order.

A walk starts with `words` at 0, on each of two edges: the lexicon's, and that of the house words.
"""

ROOT = 0
HOUSE_ROOT = 2
ALL_LETTERS = (1 << 26) - 1
HAS_WORDS = 1 << 26
COUNT_BITS = 24
"""A group, the words of one key, is `place << COUNT_BITS | count`."""


def cells_of(group: int) -> range:
    """Where the ids of a group are."""
    place = group >> COUNT_BITS
    return range(place, place + group - (place << COUNT_BITS))


def edge_of(trie: memoryview, node: int, letter: int) -> int:
    """The edge that a letter takes from a node, or -1."""
    mask = trie[node]
    if not mask >> letter & 1:
        return -1
    return node + 1 + 2 * (mask & ((1 << letter) - 1)).bit_count()


def group_of(trie: memoryview, root: int, key: bytes) -> int:
    """The words of this key; 0, an empty group, if it has none."""
    node, words = trie[root], trie[root + 1]
    for letter in key:
        mask = trie[node]
        if not mask >> letter & 1:
            return 0
        edge = node + 1 + 2 * (mask & ((1 << letter) - 1)).bit_count()
        node, words = trie[edge], words + trie[edge + 1]
    if not trie[node] & HAS_WORDS:
        return 0
    return words << COUNT_BITS | trie[node - 1]
