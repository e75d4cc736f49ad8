"""The best coup de Jarnac: plays on different lines, and new words, that share one reserve.

Each line is a group of candidates, one for each set of added letters; new words are a last group,
which can be picked from several times. `picks` finds the best among them.
"""

from solver.kernels.buffers import Ints, checkpoint, resized, scratch, sort, zeros
from solver.kernels.jarnac.bounds import LINES, LONGEST_LINE, tile_costs
from solver.kernels.jarnac.picks import COUNT, ENDED, improve
from solver.kernels.racks import anagram_groups
from solver.kernels.trie import cells_of
from solver.letters import CODE_BY_ASCII

SHORTEST_LINE = 3
LINE_END = ord(" ")  # no letter's code

# A play's value is its swing, less what its word lacks in familiarity. Eight plays lack less than
# a point between them, so familiarity only ever breaks ties; a rare word lacks more than any eight
# that are not.
POINT = 1 << 15
RARE_COST = 1 << 11

_PACKED_BITS = 58  # room to add up the nine letters of a word within 63 bits
_STEPS_BEFORE_PRICING = 300_000  # most searches end sooner than the tiles could be priced
_ABOVE_ANY_VALUE = 1 << 23
_ID_BITS = 32
_ID_MASK = (1 << _ID_BITS) - 1


def _pack_reserve(reserve: bytes, units: Ints) -> tuple[int, int]:
    """The reserve's counts in one integer, and its guard bits.

    Each letter's field is as wide as its count needs, under a guard bit that a subtraction clears
    if it takes too many. `units` gets what one tile of each letter adds.
    """
    counts = zeros(26)
    for letter in reserve:
        counts[letter] += 1
    packed = guards = width = 0
    for letter in range(26):
        if counts[letter]:
            units[letter] = 1 << width
            packed |= counts[letter] << width
            width += counts[letter].bit_length() + 1
            guards |= 1 << (width - 1)
    return packed | guards, guards


def searchable(reserve: str) -> str:
    """The reserve, less copies of its most repeated letters until it can be packed in an integer.

    A reserve of up to 29 tiles is always kept whole.
    """
    while 2 * len(reserve) > _PACKED_BITS:
        width = sum(reserve.count(letter).bit_length() + 1 for letter in set(reserve))
        if width <= _PACKED_BITS:
            break
        most_repeated = max(sorted(reserve), key=reserve.count)
        reserve = reserve.replace(most_repeated, "", 1)
    return reserve


def search_coup(
    trie: memoryview,
    flags: memoryview,
    familiarity: memoryview,
    offsets: memoryview,
    text: memoryview,
    wanted: int,
    not_rare: int,
    board: bytes,
    reserve: bytes,
    refused: memoryview,
    free_lines: int,
    new_words: int,
    budget: int,
) -> Ints:
    """Finds the best coup within a `budget` of steps.

    The result starts with 1 if the search ended, so that no coup is better, and else with 0. Then
    come a group and a word id for each play.

    `board` has LINE_END after each line, and one more for the group of new words. `refused` lists
    the plays that are not allowed, each as `group << 32 | id`. `not_rare` is a flag. The reserve
    must be `searchable`.
    """
    units = zeros(26)
    packed, guards = _pack_reserve(reserve, units)
    groups = 0
    for code in board:
        if code == LINE_END:
            groups += 1
    starts = zeros(groups + 1)
    keys = scratch(0)  # each candidate's value, reversed so that the best sorts first, then its id
    line_uses, line_sizes = zeros(groups), zeros(groups)
    line_start = 0
    for group in range(groups):
        checkpoint()
        line_end = line_start
        while board[line_end] != LINE_END:
            line_uses[group] += units[board[line_end]]
            line_end += 1
        size = line_sizes[group] = line_end - line_start
        line = board[line_start:line_end]
        line_start = line_end + 1
        longest = LONGEST_LINE if size or new_words else 0
        found = anagram_groups(trie, line, reserve, max(size + 1, SHORTEST_LINE), longest)
        count = 0
        for anagrams in found:
            for cell in cells_of(anagrams):
                word = trie[cell]
                allowed = flags[word] & wanted == wanted
                for play in refused:
                    allowed = allowed and play != group << _ID_BITS | word
                if allowed:
                    length = offsets[word + 1] - offsets[word] - 1
                    cost = 255 - familiarity[word] + (0 if flags[word] & not_rare else RARE_COST)
                    value = (length * length + size * size) * POINT - cost
                    # The keys overwrite the groups that have already been read.
                    found[count] = (_ABOVE_ANY_VALUE - value) << _ID_BITS | word
                    count += 1
                    break
        ranked = found[:count]
        sort(ranked)
        starts[group + 1] = starts[group] + count
        keys = resized(keys, starts[group + 1])
        for rank in range(count):
            keys[starts[group] + rank] = ranked[rank]

    uses, sizes, values = scratch(len(keys)), scratch(len(keys)), scratch(len(keys))
    for group in range(groups):
        for pick in range(starts[group], starts[group + 1]):
            word = keys[pick] & _ID_MASK
            uses[pick] = -line_uses[group]
            for place in range(offsets[word], offsets[word + 1] - 1):
                uses[pick] += units[CODE_BY_ASCII[text[place]]]
            sizes[pick] = offsets[word + 1] - offsets[word] - 1 - line_sizes[group]
            values[pick] = _ABOVE_ANY_VALUE - (keys[pick] >> _ID_BITS)

    best = zeros(ENDED + 1)
    letters = min(len(reserve), LINES * LONGEST_LINE)
    limits = packed, guards, letters, free_lines, new_words
    steps = min(budget, _STEPS_BEFORE_PRICING)
    improve(best, uses, sizes, values, zeros(len(keys)), 0, starts, *limits, steps)
    if not best[ENDED] and budget > steps:
        costs, worth = tile_costs(uses, values, starts, units, reserve, free_lines, new_words)
        improve(best, uses, sizes, values, costs, worth, starts, *limits, budget - steps)
    coup = zeros(1 + 2 * best[COUNT])
    coup[0] = best[ENDED]
    for index in range(best[COUNT]):
        pick, group = best[index], 0
        while starts[group + 1] <= pick:
            group += 1
        coup[1 + 2 * index] = group
        coup[2 + 2 * index] = keys[pick] & _ID_MASK
    return coup


def search_coups(
    trie: memoryview,
    flags: memoryview,
    familiarity: memoryview,
    offsets: memoryview,
    text: memoryview,
    wanted: int,
    not_rare: int,
    letters: bytes,
    refused: memoryview,
    ends: memoryview,
    free_lines: int,
    budget: int,
) -> Ints:
    """Runs `search_coup` on many positions in one call, so that the GIL is released only once.

    The result has, for each position, the length of its answer and then that answer.

    `ends` has four integers a position: where its board and then its reserve end in `letters`,
    where its plays end in `refused`, and how many new words it allows.
    """
    answers = scratch(len(ends) // 4 * (2 + 2 * LINES))
    size = start = first_refused = 0
    for at in range(0, len(ends), 4):
        coup = search_coup(
            trie,
            flags,
            familiarity,
            offsets,
            text,
            wanted,
            not_rare,
            letters[start : ends[at]],
            letters[ends[at] : ends[at + 1]],
            refused[first_refused : ends[at + 2]],
            free_lines,
            ends[at + 3],
            budget,
        )
        start, first_refused = ends[at + 1], ends[at + 2]
        answers[size] = len(coup)
        for index in range(len(coup)):
            answers[size + 1 + index] = coup[index]
        size += 1 + len(coup)
    return answers[:size]
