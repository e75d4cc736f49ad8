"""Finds the words that a rack can spell, with its blanks, and that contain some needed letters.

A rack without blanks is swept. A blank may be any letter at any place, so it takes a walk.
"""

from solver.kernels.buffers import (
    NOW_AND_THEN,
    Ints,
    byte_scratch,
    checkpoint,
    resized,
    scratch,
    sort,
    zeros,
)
from solver.kernels.sweep import (
    COSTS,
    ENTRIES,
    ENTRY,
    FIRST_ROOM,
    NO_ROOM,
    SPENT,
    WORDS,
    sweep,
)
from solver.kernels.trie import ALL_LETTERS, COUNT_BITS, HAS_WORDS, HOUSE_ROOT, ROOT

BLANK_CODE = 26
_COUNT_MASK = (1 << COUNT_BITS) - 1
_NEXT_WORD = (1 << COUNT_BITS) - 1  # adding it moves a group's place on, and lowers its count
_DEEPEST_STACK = 2 * 26 * 34


def _walk(
    trie: memoryview, needed: bytes, rack: bytes, shortest: int, longest: int, found: Ints
) -> int:
    """Counts the anagram groups, and stores as many as `found` has room for.

    Keys are sorted, so the walk moves one way along the sorted tiles, and a place among them is
    all that it needs to know. It may skip a tile of the rack, but never a needed one.
    """
    tiles = len(needed) + len(rack)
    # Five small tables share one buffer, which saves allocations. These are where they start.
    needs = 0  # for each letter: how many needed tiles have it
    spares = 27  # for each letter: how many tiles of the rack have it
    first = 54  # for each letter: the place of its first tile, once the tiles are sorted
    ahead = 81  # for each place: the letters of the tiles from there on
    reach = ahead + tiles + 1  # for each place: the letters that skip no needed tile
    table = zeros(reach + tiles + 1)
    for letter in needed:
        table[needs + letter] += 1
    for letter in rack:
        table[spares + letter] += 1
    blanks = table[spares + BLANK_CODE]
    place = tiles - blanks
    table[reach + place] = ALL_LETTERS | HAS_WORDS  # a word counts once no needed tile is left
    for letter in range(25, -1, -1):
        for copy in range(table[needs + letter] + table[spares + letter]):
            place -= 1
            table[ahead + place] = table[ahead + place + 1] | 1 << letter
            is_spare = copy < table[spares + letter]
            table[reach + place] = table[reach + place + 1] if is_spare else (2 << letter) - 1
        table[first + letter] = place

    # The nodes still to visit, in pairs: the place of their words, then
    # node << 24 | length << 16 | blanks left << 8 | place among the tiles.
    stack = scratch(_DEEPEST_STACK)
    stack[0], stack[1] = trie[HOUSE_ROOT + 1], trie[HOUSE_ROOT] << 24 | blanks << 8
    node, words, height = trie[ROOT], trie[ROOT + 1], 2
    count = steps = length = place = 0
    while True:
        mask = trie[node]
        ways = mask & table[reach + place]
        if ways & HAS_WORDS and length >= shortest:
            if count < len(found):
                found[count] = words << COUNT_BITS | trie[node - 1]
            count += 1
        held = table[ahead + place]
        if length >= longest:
            ways = 0
        else:
            ways &= ALL_LETTERS if blanks else held
        length += 1
        while ways:
            below = (ways & -ways) - 1
            ways &= ways - 1
            letter = below.bit_count()
            is_held = held >> letter & 1
            edge = node + 1 + 2 * (mask & below).bit_count()
            onward = table[first + letter]
            onward = (onward if onward > place else place) + is_held
            left = blanks - 1 + is_held
            if not ways:  # the last way, and most often the only one, is taken at once
                node, words, blanks, place = trie[edge], words + trie[edge + 1], left, onward
                break
            stack[height] = words + trie[edge + 1]
            stack[height + 1] = trie[edge] << 24 | length << 16 | left << 8 | onward
            height += 2
        else:  # a dead end: go back to a node on the stack
            if not height:
                return count
            steps += 1
            if not steps & NOW_AND_THEN:
                checkpoint()
            height -= 2
            words, state = stack[height], stack[height + 1]
            node, length = state >> 24, state >> 16 & 255
            blanks, place = state >> 8 & 255, state & 255


def _swept_groups(
    trie: memoryview, needed: bytes, rack: bytes, shortest: int, longest: int
) -> Ints:
    reached = scratch(FIRST_ROOM)
    for letter in rack:
        reached[COSTS + letter] = 1
    end = sweep(trie, needed, rack, longest - len(needed), reached)
    while end == NO_ROOM:
        reached = resized(reached, 8 * len(reached))
        end = sweep(trie, needed, rack, longest - len(needed), reached)
    least_added = shortest - len(needed)
    count = 0
    for at in range(ENTRIES, end, ENTRY):  # the groups overwrite the entries that have been read
        node, words = reached[at], reached[at + WORDS]
        is_found = (trie[node] >= HAS_WORDS) & (reached[at + SPENT] >= least_added)
        reached[count] = words << COUNT_BITS | trie[node - 1]
        count += is_found
    return reached[:count]


def anagram_groups(
    trie: memoryview, needed: bytes, rack: bytes, shortest: int, longest: int
) -> Ints:
    """In a trie of sorted letters, the groups that have all of `needed` and some of `rack`."""
    has_blank = False
    for letter in rack:
        has_blank |= letter == BLANK_CODE
    if len(needed) > longest:
        return scratch(0)
    if not has_blank:
        return _swept_groups(trie, needed, rack, shortest, longest)
    room = 4096
    while True:
        found = scratch(room)
        count = _walk(trie, needed, rack, shortest, longest, found)
        if count <= room:
            return found[:count]
        room = count


def ids_within(
    trie: memoryview,
    flags: memoryview,
    wanted: int,
    needed: bytes,
    rack: bytes,
    shortest: int,
    longest: int,
) -> Ints:
    """The ids of the words of `anagram_groups` that have every `wanted` flag, in no order."""
    groups = anagram_groups(trie, needed, rack, shortest, longest)
    room = 0
    for group in groups:
        room += group & _COUNT_MASK
    ids = scratch(room)
    count = 0
    # In rounds: the first word of each group, then the second of those that have one. What is not
    # kept is written all the same, and then overwritten, so there is no branch to predict.
    left = len(groups)
    while left:
        unfinished = 0
        for at in range(left):
            group = groups[at]
            word = trie[group >> COUNT_BITS]
            ids[count] = word
            count += flags[word] & wanted == wanted
            groups[unfinished] = group + _NEXT_WORD
            unfinished += group & _COUNT_MASK > 1
        left = unfinished
    return ids[:count]


def spell_within(
    trie: memoryview,
    flags: memoryview,
    offsets: memoryview,
    text: memoryview,
    wanted: int,
    needed: bytes,
    rack: bytes,
    shortest: int,
    longest: int,
) -> bytearray:
    """The words of `ids_within` as one text, a line each, in the order of their ids."""
    ids = ids_within(trie, flags, wanted, needed, rack, shortest, longest)
    sort(ids)
    size = 0
    for word in ids:
        size += offsets[word + 1] - offsets[word]
    spelled = byte_scratch(size)
    size = 0
    for word in ids:
        for place in range(offsets[word], offsets[word + 1]):
            spelled[size] = text[place]
            size += 1
    return spelled
