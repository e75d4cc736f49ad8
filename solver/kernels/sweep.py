"""Follows every way to spell with some tiles, in a trie of sorted letters, a tile at a time.

Each tile extends all the nodes reached so far. A depth-first walk visits the same nodes, but the
processor cannot foresee its turns: here the inner loop has no branch. Racks and coups both use it.
"""

from solver.kernels.buffers import NOW_AND_THEN, Ints, borrowing, checkpoint
from solver.kernels.trie import HOUSE_ROOT, ROOT

WORDS, SPENT, ENTRY = 1, 2, 3
"""An entry has three cells: a node, the place of its words, and what its tiles cost."""
SIZE_BITS = 6
SIZE_MASK = (1 << SIZE_BITS) - 1
"""The lowest bits of a cost count the tiles. A caller may count what it likes above them."""
COSTS, _COPIES, ENTRIES = 0, 26, 52
"""One buffer, which saves allocations, holds two tables by letter and then the entries."""
FIRST_ROOM = ENTRIES + 1536 * ENTRY
NO_ROOM = -1

_NEEDED_SHIFT = 16  # a letter's needed copies are counted above those of the rack


@borrowing
def sweep(trie: memoryview, needed: bytes, rack: bytes, most_added: int, reached: Ints) -> int:
    """Finds the nodes that take all of `needed`, and at most `most_added` tiles of the rack.

    The caller puts in `reached[COSTS + letter]` what a tile of the rack costs, with 1 in its lowest
    bits. Returns where the entries end, or NO_ROOM to be called again with a larger buffer: growing
    it here would make numba count its references at every tile.
    """
    for letter in range(26):
        reached[_COPIES + letter] = 0
    letters = 0
    for letter in needed:
        reached[_COPIES + letter] += 1 << _NEEDED_SHIFT
        letters |= 1 << letter
    for letter in rack:
        reached[_COPIES + letter] += 1
        letters |= 1 << letter
    end = ENTRIES
    for root in (ROOT, HOUSE_ROOT):
        reached[end], reached[end + WORDS] = trie[root], trie[root + 1]
        reached[end + SPENT] = 0
        if trie[trie[root]]:
            end += ENTRY

    while letters and end > ENTRIES:
        below = (letters & -letters) - 1
        letters &= letters - 1
        letter = below.bit_count()
        copies = reached[_COPIES + letter]
        needs, spares = copies >> _NEEDED_SHIFT, copies & (1 << _NEEDED_SHIFT) - 1
        for _copy in range(needs):  # the nodes that cannot take it are dropped
            end = _extend(trie, reached, ENTRIES, end, ENTRIES, letter, 0, most_added)
        first, cost = ENTRIES, reached[COSTS + letter]
        for _copy in range(spares):  # a second copy only follows the first
            if end > NOW_AND_THEN:
                checkpoint()
            if end + (end - first) + ENTRY > len(reached):
                return NO_ROOM
            more = _extend(trie, reached, first, end, end, letter, cost, most_added)
            first, end = end, more
    return end


@borrowing
def _extend(
    trie: memoryview,
    reached: Ints,
    first: int,
    end: int,
    out: int,
    letter: int,
    cost: int,
    most_added: int,
) -> int:
    """Writes at `out` where the letter leads from each entry. Returns where the new entries end.

    An entry is always written, but kept only if the letter goes on: there is no branch to predict.
    """
    below = (1 << letter) - 1
    for at in range(first, end, ENTRY):
        node = reached[at]
        mask = trie[node]
        spent = reached[at + SPENT] + cost
        goes_on = mask >> letter & (spent & SIZE_MASK <= most_added)
        edge = (node + 1 + 2 * (mask & below).bit_count()) * goes_on
        reached[out] = trie[edge]
        reached[out + WORDS] = reached[at + WORDS] + trie[edge + 1]
        reached[out + SPENT] = spent
        out += ENTRY * goes_on
    return out
