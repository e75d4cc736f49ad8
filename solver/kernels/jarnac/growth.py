"""What each set of letters can be expected to grow into, on a line of a Jarnac board.

Tiles come at random, and the first that makes a longer word is laid, unless the game stops first.
A line's prospect is the score that it then ends with, on average. It follows from the prospects
of the words one letter longer, so the lexicon is swept from nine letters down to three.
"""

from solver.kernels.buffers import Ints, scratch, zeros
from solver.kernels.jarnac.bounds import LONGEST_LINE
from solver.kernels.jarnac.coup import SHORTEST_LINE

UNIT = 256  # prospects are in these fractions of a point
_CELLS = 3  # of a slot: the key, the weighted sum of outcomes, and the sum of their weights


def _with_letter(key: int, letter: int) -> int:
    """A key is a word's letters, 1 to 26, five bits each and the greatest lowest."""
    shift = 0
    while key >> shift & 31 > letter:
        shift += 5
    return ((key >> shift << 5 | letter) << shift) | (key & ((1 << shift) - 1))


def _slot(table: Ints | memoryview, key: int) -> int:
    """Where the key is, or would go."""
    slots = len(table) // _CELLS
    at = key % slots
    while table[at * _CELLS] and table[at * _CELLS] != key:
        at = at + 1 if at + 1 < slots else 0
    return at * _CELLS


def prospects(
    flags: memoryview,
    offsets: memoryview,
    text: memoryview,
    wanted: int,
    tiles: bytes,
    stop: int,
    draw: int,
) -> Ints:
    """A hash table, for `steps_up`.

    `tiles` counts each of A to Z in the bag, `stop` is the end of the game as a number of such
    tiles, and `draw` the points that the draw earned by each step is worth.
    """
    keys, sizes = scratch(len(flags)), scratch(len(flags))
    count = 0
    for word in range(len(flags)):
        size = offsets[word + 1] - offsets[word] - 1
        if SHORTEST_LINE <= size <= LONGEST_LINE and flags[word] & wanted == wanted:
            key = 0
            for place in range(offsets[word], offsets[word] + size):
                key = _with_letter(key, text[place] - 64)
            keys[count], sizes[count] = key, size
            count += 1
    slots = 2 * count + 1
    while slots % 3 == 0 or slots % 11 == 0 or slots % 31 == 0:  # the factors of 32² - 1
        slots += 2
    table = zeros(_CELLS * slots)
    for word in range(count):
        at = _slot(table, keys[word])
        if table[at]:
            sizes[word] = 0  # an anagram of an earlier word
        else:
            table[at], table[at + 1], table[at + 2] = (
                keys[word],
                sizes[word] ** 2 * UNIT * stop,
                stop,
            )
    for size in range(LONGEST_LINE, SHORTEST_LINE, -1):
        for word in range(count):
            if sizes[word] != size:
                continue
            key = keys[word]
            at = _slot(table, key)
            outcome = table[at + 1] // table[at + 2] + draw * UNIT
            last = 0
            for shift in range(0, 5 * size, 5):
                letter = key >> shift & 31
                shorter = _slot(table, (key >> shift + 5 << shift) | (key & ((1 << shift) - 1)))
                if letter != last and table[shorter]:
                    table[shorter + 1] += tiles[letter - 1] * outcome
                    table[shorter + 2] += tiles[letter - 1]
                last = letter
    return table


def steps_up(table: memoryview, line: bytes) -> list[int]:
    """For each of A to Z, the prospect of the line (in ASCII) with that letter; 0 for no word."""
    key = 0
    for letter in line:
        key = _with_letter(key, letter - 64)
    found = zeros(26)
    for letter in range(26):
        at = _slot(table, _with_letter(key, letter + 1))
        if table[at]:
            found[letter] = table[at + 1] // table[at + 2]
    return found
