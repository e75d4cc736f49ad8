"""The best coup de Jarnac: plays on different lines, and new words, that share one reserve.

Each line is a group of candidates, one for each set of added letters; new words are a last group,
which can be picked from several times. Branch and bound finds the best picks.
"""

from solver.kernels.buffers import Ints, scratch, zeros
from solver.kernels.racks import anagram_groups
from solver.letters import CODE_BY_ASCII

SHORTEST_LINE = 3
LONGEST_LINE = 9
LINES = 8
LINE_END = 255

# A play's value is its swing, less what its word lacks in familiarity. Eight plays lack less than
# a point between them, so familiarity only ever breaks ties; a rare word lacks more than any eight
# that are not.
POINT = 1 << 15
RARE_COST = 1 << 11

_PACKED_BITS = 58  # room to add up the nine letters of a word within 63 bits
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
            guards |= 1 << width - 1
    return packed | guards, guards


def searchable(reserve: str) -> str:
    """As much of a reserve as can be packed: all of it, up to 29 tiles at the least."""
    while 2 * len(reserve) > _PACKED_BITS:
        if sum(reserve.count(letter).bit_length() + 1 for letter in set(reserve)) <= _PACKED_BITS:
            break
        reserve = reserve.replace(max(sorted(reserve), key=reserve.count), "", 1)
    return reserve


def _bounds(sizes: Ints, values: Ints, starts: Ints, letters: int, new_words: int) -> Ints:
    """For each group, tiles left and words left: the most to gain if any tiles would do."""
    groups = len(starts) - 1
    bounds = zeros((groups + 1) * (letters + 1) * (LINES + 1))
    for group in range(groups - 1, -1, -1):
        is_new = group == groups - 1
        here = group * (letters + 1) * (LINES + 1)
        skipped = here + (letters + 1) * (LINES + 1)
        after = here if is_new else skipped
        best = zeros(LONGEST_LINE + 1)
        for pick in range(starts[group], starts[group + 1]):
            best[sizes[pick]] = max(best[sizes[pick]], values[pick])
        for tiles in range(1, letters + 1):
            for words in range(1, min(LINES, tiles) + 1):
                most = bounds[skipped + tiles * (LINES + 1) + words]
                then = (min(words, new_words) if is_new else words) - 1
                for size in range(1, min(tiles, LONGEST_LINE) + 1):
                    if best[size]:
                        rest = bounds[after + (tiles - size) * (LINES + 1) + then]
                        most = max(most, best[size] + rest)
                for more in range(words, LINES + 1):
                    bounds[here + tiles * (LINES + 1) + more] = most
    return bounds


def _best_picks(
    uses: Ints,
    sizes: Ints,
    values: Ints,
    starts: Ints,
    packed: int,
    guards: int,
    letters: int,
    free_lines: int,
    new_words: int,
    budget: int,
    best_picks: Ints,
) -> tuple[int, bool]:
    """How many picks are in `best_picks`, and whether the search ended within its budget."""
    groups = len(starts) - 1
    total = starts[groups]
    bounds = _bounds(sizes, values, starts, letters, new_words)
    group_of = scratch(total)
    run_end = scratch(total)  # where the group's candidates of this size end
    for group in range(groups):
        for pick in range(starts[group + 1] - 1, starts[group] - 1, -1):
            group_of[pick] = group
            last = pick + 1 == starts[group + 1] or sizes[pick + 1] != sizes[pick]
            run_end[pick] = pick + 1 if last else run_end[pick + 1]
    # States already searched. Reaching one again with no more gained can lead to nothing better.
    slots = (1 << min(letters, 18)) + 3
    seen_tiles, seen_gains = zeros(slots), zeros(slots)

    picks, gains, lefts = zeros(LINES + 2), zeros(LINES + 2), zeros(LINES + 2)
    tiles_left, words_left = zeros(LINES + 2), zeros(LINES + 2)
    lefts[0], tiles_left[0], words_left[0] = packed, letters, free_lines
    best = best_count = depth = pick = 0
    while budget > 0:
        if pick >= total or not words_left[depth]:
            if not depth:
                return best_count, True
            depth -= 1
            pick = picks[depth] + 1
            continue
        budget -= 1
        group, end, left = group_of[pick], run_end[pick], lefts[depth]
        is_new = group == groups - 1
        following = group if is_new else group + 1
        tiles = tiles_left[depth] - sizes[pick]
        words = (min(words_left[depth], new_words) if is_new else words_left[depth]) - 1
        if tiles < 0:
            pick = end
            continue
        enough = (
            best - gains[depth] - bounds[(following * (letters + 1) + tiles) * (LINES + 1) + words]
        )
        budget += pick
        while pick < end and values[pick] > enough and (left - uses[pick]) & guards != guards:
            pick += 1
        budget -= pick
        if pick == end or values[pick] <= enough:
            pick = end
            continue
        gain = gains[depth] + values[pick]
        left -= uses[pick]
        picks[depth] = pick
        if gain > best:
            best, best_count = gain, depth + 1
            for index in range(best_count):
                best_picks[index] = picks[index]
        if not is_new:
            stage = following << 4 | words
            slot = (left + stage * 40_503) % slots
            known = seen_tiles[slot] == left and seen_gains[slot] & 255 == stage
            if known and seen_gains[slot] >> 8 >= gain:
                pick += 1
                continue
            seen_tiles[slot], seen_gains[slot] = left, gain << 8 | stage
            pick = starts[following]
        depth += 1
        gains[depth], lefts[depth], tiles_left[depth], words_left[depth] = gain, left, tiles, words
    return best_count, False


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
    """1 if the coup is surely the best or else 0, then a group and a word id for each play.

    `board` has LINE_END after each line, and one more for the group of new words. `refused` lists
    the plays that are not allowed, each as `group << 32 | id`. `not_rare` is a flag. The reserve
    must be `searchable`.
    """
    units = zeros(26)
    packed, guards = _pack_reserve(reserve, units)
    groups = 0
    for code in board:
        groups += code == LINE_END
    starts = zeros(groups + 1)
    keys = scratch(0)  # for each candidate, minus its value and then its id: sorted, best first
    line_uses, line_sizes = zeros(groups), zeros(groups)
    line_start = 0
    for group in range(groups):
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
            for cell in range(anagrams + 1, anagrams + 1 + trie[anagrams]):
                word = trie[cell]
                allowed = flags[word] & wanted == wanted
                for play in refused:
                    allowed = allowed and play != group << _ID_BITS | word
                if allowed:
                    length = offsets[word + 1] - offsets[word] - 1
                    cost = 255 - familiarity[word] + (0 if flags[word] & not_rare else RARE_COST)
                    found[count] = (cost - (length**2 + size**2) * POINT) * (1 << _ID_BITS) + word
                    count += 1
                    break
        ranked = found[:count]
        ranked.sort()
        starts[group + 1] = starts[group] + count
        larger = scratch(starts[group + 1])
        larger[: starts[group]] = keys
        larger[starts[group] :] = ranked
        keys = larger

    uses, sizes, values = scratch(len(keys)), scratch(len(keys)), scratch(len(keys))
    for group in range(groups):
        for pick in range(starts[group], starts[group + 1]):
            word = keys[pick] & _ID_MASK
            uses[pick] = -line_uses[group]
            for place in range(offsets[word], offsets[word + 1] - 1):
                uses[pick] += units[CODE_BY_ASCII[text[place]]]
            sizes[pick] = offsets[word + 1] - offsets[word] - 1 - line_sizes[group]
            values[pick] = -(keys[pick] >> _ID_BITS)

    picks = zeros(LINES)
    letters = min(len(reserve), LINES * LONGEST_LINE)
    count, ended = _best_picks(
        uses, sizes, values, starts, packed, guards, letters, free_lines, new_words, budget, picks
    )
    coup = zeros(1 + 2 * count)
    coup[0] = int(ended)
    for index in range(count):
        while starts[coup[1 + 2 * index] + 1] <= picks[index]:
            coup[1 + 2 * index] += 1
        coup[2 + 2 * index] = keys[picks[index]] & _ID_MASK
    return coup
