"""Words as sequences, in the trie of spellings: patterns with holes, and near misses."""

from solver.kernels.buffers import NOW_AND_THEN, Ints, checkpoint, resized, scratch, zeros
from solver.kernels.trie import ALL_LETTERS, HAS_WORDS, HOUSE_ROOT, ROOT, edge_of

HOLE = 26
"""In a pattern, any letter. Each higher code is any letter too, but the same one throughout."""


def ids_fitting(trie: memoryview, flags: memoryview, wanted: int, pattern: bytes) -> Ints:
    """The ids of the words that fit the pattern and have every `wanted` flag, in no order."""
    size = len(pattern)
    repeats = scratch(size + 1)  # the earlier place that each place must equal, or itself
    for place in range(size):
        repeats[place] = place
        for earlier in range(place):
            if pattern[earlier] == pattern[place] and pattern[place] > HOLE:
                repeats[place] = earlier
    found = scratch(256)
    count = 0
    path = scratch(size + 1)  # from 1, the letters that led here
    words = zeros(size + 2)  # from 1, the place of the words of each node on the way
    stack = scratch(26 * size + 2)  # each state is edge << 16 | length << 8 | last letter
    stack[0], stack[1] = ROOT << 16, HOUSE_ROOT << 16
    height, steps = 2, 0
    while height:
        steps += 1
        if not steps & NOW_AND_THEN:
            checkpoint()
        height -= 1
        state = stack[height]
        edge, length = state >> 16, state >> 8 & 255
        path[length] = state & 255
        node, here = trie[edge], words[length] + trie[edge + 1]
        mask = trie[node]
        if length == size:
            if mask & HAS_WORDS and flags[trie[here]] & wanted == wanted:
                if count == len(found):
                    found = resized(found, 4 * count)
                found[count] = trie[here]
                count += 1
            continue
        words[length + 1] = here
        ways = mask & ALL_LETTERS
        if pattern[length] < HOLE:
            ways &= 1 << pattern[length]
        elif repeats[length] < length:
            ways &= 1 << path[repeats[length] + 1]
        while ways:
            below = (ways & -ways) - 1
            ways &= ways - 1
            edge = node + 1 + 2 * (mask & below).bit_count()
            stack[height] = edge << 16 | (length + 1) << 8 | below.bit_count()
            height += 1
    return found[:count]


def ids_nearby(trie: memoryview, word: bytes, edits: int, most: int) -> Ints:
    """Ids of words within so many edits: a letter added, dropped or changed, or two swapped.

    A word comes once for each way to reach it, and the search stops at `most`.
    """
    size = len(word)
    found = scratch(most)
    count = 0
    # In pairs: the words' place before an edge, then edge << 16 | letters read << 8 | edits left.
    stack = zeros(2 * 56 * (size + edits + 2))
    stack[1], stack[3] = ROOT << 16 | edits, HOUSE_ROOT << 16 | edits
    height = 4
    while height and count < most:
        height -= 2
        before, state = stack[height], stack[height + 1]
        edge, read, left = state >> 16, state >> 8 & 255, state & 255
        node, words = trie[edge], before + trie[edge + 1]
        if read == size and trie[node] & HAS_WORDS:
            found[count] = trie[words]
            count += 1
        same = edge_of(trie, node, word[read]) if read < size else -1
        if same >= 0:
            stack[height], stack[height + 1] = words, same << 16 | (read + 1) << 8 | left
            height += 2
        if not left:
            continue
        left -= 1
        if read < size:  # a letter is dropped
            stack[height], stack[height + 1] = before, edge << 16 | (read + 1) << 8 | left
            height += 2
        swapped = edge_of(trie, node, word[read + 1]) if read + 1 < size else -1
        back = edge_of(trie, trie[swapped], word[read]) if swapped >= 0 else -1
        if back >= 0:  # two letters are swapped
            stack[height] = words + trie[swapped + 1]
            stack[height + 1] = back << 16 | (read + 2) << 8 | left
            height += 2
        # A letter is added or changed. With no edit left, most ways then end at once, so a node
        # is stacked only if it has the bit that the rest of the word needs.
        if left:
            after_added = after_changed = -1  # any bit will do
        else:
            after_added = 1 << word[read] if read < size else HAS_WORDS
            after_changed = 1 << word[read + 1] if read + 1 < size else HAS_WORDS
        for other in range(node + 1, node + 1 + 2 * (trie[node] & ALL_LETTERS).bit_count(), 2):
            mask = trie[trie[other]]
            if mask & after_added:
                stack[height], stack[height + 1] = words, other << 16 | read << 8 | left
                height += 2
            if mask & after_changed and read < size and other != same:
                stack[height], stack[height + 1] = words, other << 16 | (read + 1) << 8 | left
                height += 2
    return found[:count]
