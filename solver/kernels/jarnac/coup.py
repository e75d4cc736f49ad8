"""The best coup de Jarnac: plays on different lines, and new words, that share one reserve.

Each line is a group of candidates, one for each set of added letters; new words are a last group,
which can be picked from several times. `picks` finds the best among them.
"""

from solver.kernels.buffers import (
    Ints,
    borrowing,
    byte_scratch,
    checkpoint,
    resized,
    scratch,
    zeros,
)
from solver.kernels.jarnac.bounds import LINES, LONGEST_LINE, tile_costs
from solver.kernels.jarnac.picks import COUNT, ENDED, improve
from solver.kernels.sweep import (
    COSTS,
    ENTRIES,
    ENTRY,
    FIRST_ROOM,
    NO_ROOM,
    SIZE_BITS,
    SIZE_MASK,
    SPENT,
    WORDS,
    sweep,
)
from solver.kernels.trie import HAS_WORDS
from solver.letters import CODE_BY_ASCII

SHORTEST_LINE = 3
LINE_END = ord(" ")  # no letter's code

# A play's value is its swing, less what its word lacks in familiarity. Eight plays lack less than
# a point between them, so familiarity only ever breaks ties; a rare word lacks more than any eight
# that are not.
POINT = 1 << 15
RARE_COST = 1 << 11

NEXT_PIECE = 0  # no group, flags or letter of an answer
EXACT = 2
LONGEST_ANSWER = 1 + LINES * (4 + 2 * LONGEST_LINE)

_A = ord("A")
_PACKED_BITS = 58  # room to add up the nine letters of a word within 63 bits
_STEPS_BEFORE_PRICING = 300_000  # most searches end sooner than the tiles could be priced
_ABOVE_ANY_VALUE = 1 << 23
_FIRST_CANDIDATES = 128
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


@borrowing
def _sort_together(keys: Ints, others: Ints, first: int, end: int) -> None:
    """Sorts a stretch of keys, each taking its other value along. It is Shell's sort."""
    gap = 1
    while gap < (end - first) // 3:
        gap = 3 * gap + 1
    while gap:
        for place in range(first + gap, end):
            key, other, at = keys[place], others[place], place
            while at - gap >= first and keys[at - gap] > key:
                keys[at], others[at] = keys[at - gap], others[at - gap]
                at -= gap
            keys[at], others[at] = key, other
        gap //= 3


def _field(unit: int, guards: int) -> int:
    """The bits in which a letter is counted: from its unit up to the next guard bit."""
    above = guards & -unit
    return (above & -above) - unit


@borrowing
def _useful_tiles(uses: Ints, reserve: bytes, units: Ints, guards: int) -> int:
    """How many tiles have a letter that some candidate takes. Others would loosen the bounds."""
    taken = 0
    for used in uses:
        taken |= used
    count = 0
    for letter in reserve:
        count += taken & _field(units[letter], guards) != 0
    return count


@borrowing
def _spell_tiles(used: int, units: Ints, guards: int, out: bytearray, size: int) -> int:
    """Writes packed tiles in alphabetical order at `size`. Returns where they end."""
    for letter in range(_A, _A + 26):
        unit = units[CODE_BY_ASCII[letter]]
        copies = used & _field(unit, guards)
        while copies:
            out[size] = letter
            size += 1
            copies -= unit
    return size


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
) -> bytearray:
    """Finds the best coup within a `budget` of steps.

    The result is in pieces, apart by NEXT_PIECE, so that Python has little left to work out. The
    first is EXACT if the search ended, and no coup is better. Then each play has two: its group
    from 1, its flags and its word; and the letters that it adds.

    `board` has LINE_END after each line, and one more for the group of new words. `refused` lists
    the plays that are not allowed, each as `group << 32 | id`. `not_rare` is a flag. The reserve
    must be `searchable`.
    """
    units = zeros(26)
    packed, guards = _pack_reserve(reserve, units)
    reached = scratch(FIRST_ROOM)
    for letter in reserve:  # so that the sweep adds up the tiles used, above their number
        reached[COSTS + letter] = units[letter] << SIZE_BITS | 1
    groups = 0
    for code in board:
        if code == LINE_END:
            groups += 1
    starts = zeros(groups + 1)
    keys = scratch(_FIRST_CANDIDATES)  # each one's value, reversed so that the best sorts first; id
    spent = scratch(_FIRST_CANDIDATES)
    total = line_start = 0
    for group in range(groups):
        checkpoint()
        line_end = line_start
        while board[line_end] != LINE_END:
            line_end += 1
        size = line_end - line_start
        most_added = LONGEST_LINE - size if size or new_words else 0
        line = board[line_start:line_end]
        end = sweep(trie, line, reserve, most_added, reached)
        while end == NO_ROOM:
            reached = resized(reached, 8 * len(reached))
            end = sweep(trie, line, reserve, most_added, reached)
        line_start = line_end + 1
        if total + end // ENTRY > len(keys):
            keys, spent = resized(keys, total + end), resized(spent, total + end)
        for at in range(ENTRIES, end, ENTRY):
            node, words = reached[at], reached[at + WORDS]
            length = size + (reached[at + SPENT] & SIZE_MASK)
            if not trie[node] & HAS_WORDS or length == size or length < SHORTEST_LINE:
                continue
            for cell in range(words, words + trie[node - 1]):
                word = trie[cell]
                allowed = flags[word] & wanted == wanted
                for play in refused:
                    allowed = allowed and play != group << _ID_BITS | word
                if allowed:
                    cost = 255 - familiarity[word] + (0 if flags[word] & not_rare else RARE_COST)
                    value = (length * length + size * size) * POINT - cost
                    keys[total] = (_ABOVE_ANY_VALUE - value) << _ID_BITS | word
                    spent[total] = reached[at + SPENT]
                    total += 1
                    break
        starts[group + 1] = total
        _sort_together(keys, spent, starts[group], total)

    uses, sizes, values = scratch(total), scratch(total), scratch(total)
    for pick in range(total):
        uses[pick], sizes[pick] = spent[pick] >> SIZE_BITS, spent[pick] & SIZE_MASK
        values[pick] = _ABOVE_ANY_VALUE - (keys[pick] >> _ID_BITS)

    best = zeros(ENDED + 1)
    letters = min(_useful_tiles(uses, reserve, units, guards), LINES * LONGEST_LINE)
    limits = packed, guards, letters, free_lines, new_words
    steps = min(budget, _STEPS_BEFORE_PRICING)
    improve(best, uses, sizes, values, zeros(total), 0, starts, *limits, steps)
    if not best[ENDED] and budget > steps:
        costs, worth = tile_costs(uses, values, starts, units, reserve, free_lines, new_words)
        improve(best, uses, sizes, values, costs, worth, starts, *limits, budget - steps)
    coup = byte_scratch(LONGEST_ANSWER)
    coup[0] = EXACT if best[ENDED] else 1
    size = 1
    for index in range(best[COUNT]):
        pick, group = best[index], 0
        while starts[group + 1] <= pick:
            group += 1
        word = keys[pick] & _ID_MASK
        coup[size], coup[size + 1], coup[size + 2] = NEXT_PIECE, group + 1, flags[word]
        size += 3
        for place in range(offsets[word], offsets[word + 1] - 1):
            coup[size] = text[place]
            size += 1
        coup[size] = NEXT_PIECE
        size = _spell_tiles(uses[pick], units, guards, coup, size + 1)
    return coup[:size]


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
) -> bytearray:
    """Runs `search_coup` on many positions in one call, so that the GIL is released only once.

    The result has, for each position, the length of its answer and then that answer.

    `ends` has four integers a position: where its board and then its reserve end in `letters`,
    where its plays end in `refused`, and how many new words it allows.
    """
    answers = byte_scratch(len(ends) // 4 * (1 + LONGEST_ANSWER))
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
