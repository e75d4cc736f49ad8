"""Words as sequences, in the trie of spellings: patterns with holes, and near misses."""

from solver.kernels.buffers import Ints, resized, scratch, zeros
from solver.kernels.trie import ALL_LETTERS, HOUSE_ROOT, ROOT, child, words_at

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
    stack = scratch(26 * size + 2)  # node, length and last letter
    stack[0], stack[1] = ROOT << 16, HOUSE_ROOT << 16
    height = 2
    while height:
        height -= 1
        node, length = stack[height] >> 16, stack[height] >> 8 & 255
        path[length] = stack[height] & 255
        if length == size:
            words = words_at(trie, node)
            if words >= 0 and flags[trie[words + 1]] & wanted == wanted:
                if count == len(found):
                    found = resized(found, 4 * count)
                found[count] = trie[words + 1]
                count += 1
            continue
        ways = trie[node] & ALL_LETTERS
        if pattern[length] < HOLE:
            ways &= 1 << pattern[length]
        elif repeats[length] < length:
            ways &= 1 << path[repeats[length] + 1]
        while ways:
            letter = (ways & -ways).bit_length() - 1
            ways &= ways - 1
            stack[height] = child(trie, node, letter) << 16 | (length + 1) << 8 | letter
            height += 1
    return found[:count]


def ids_nearby(trie: memoryview, word: bytes, edits: int, most: int) -> Ints:
    """Ids of words within so many edits: a letter added, dropped or changed, or two swapped.

    A word comes once for each way to reach it, and the search stops at `most`.
    """
    size = len(word)
    found = scratch(most)
    count = 0
    stack = zeros(56 * (size + edits + 2))  # node, letters read and edits left
    stack[0], stack[1] = ROOT << 16 | edits, HOUSE_ROOT << 16 | edits
    height = 2
    while height and count < most:
        height -= 1
        node, read, left = stack[height] >> 16, stack[height] >> 8 & 255, stack[height] & 255
        if read == size and words_at(trie, node) >= 0:
            found[count] = trie[words_at(trie, node) + 1]
            count += 1
        same = child(trie, node, word[read]) if read < size else -1
        if same >= 0:
            stack[height] = same << 16 | (read + 1) << 8 | left
            height += 1
        if not left:
            continue
        if read < size:
            stack[height] = node << 16 | (read + 1) << 8 | left - 1
            height += 1
        swapped = child(trie, node, word[read + 1]) if read + 1 < size else -1
        if swapped >= 0 and child(trie, swapped, word[read]) >= 0:
            stack[height] = child(trie, swapped, word[read]) << 16 | (read + 2) << 8 | left - 1
            height += 1
        for rank in range((trie[node] & ALL_LETTERS).bit_count()):
            other = trie[node + 1] + 2 * rank
            stack[height] = other << 16 | read << 8 | left - 1
            height += 1
            if read < size and other != same:
                stack[height] = other << 16 | (read + 1) << 8 | left - 1
                height += 1
    return found[:count]
