"""Branch and bound: the most valuable candidates that one reserve can pay for.

Candidates come in groups, best first. A line's group gives one pick at most; the last group, that
of new words, gives several.
"""

from solver.kernels.buffers import NOW_AND_THEN, Ints, checkpoint, scratch, zeros
from solver.kernels.jarnac.bounds import LINES, knapsack, place

COUNT, VALUE, ENDED = LINES, LINES + 1, LINES + 2
"""In `best`, after the picks: how many they are, their value, and 1 if none can be better."""


def improve(
    best: Ints,
    uses: Ints,
    sizes: Ints,
    values: Ints,
    costs: Ints,
    worth: int,
    starts: Ints,
    packed: int,
    guards: int,
    letters: int,
    free_lines: int,
    new_words: int,
    budget: int,
) -> None:
    """Looks for better picks than `best`. `costs` and `worth` are from `tile_costs`, or zeros."""
    groups = len(starts) - 1
    total = starts[groups]
    group_of, profits = scratch(total), scratch(total)
    run_end = scratch(total)  # where the group's candidates of this size end
    for group in range(groups):
        for pick in range(starts[group + 1] - 1, starts[group] - 1, -1):
            group_of[pick], profits[pick] = group, values[pick] - costs[pick]
            last = pick + 1 == starts[group + 1] or sizes[pick + 1] != sizes[pick]
            run_end[pick] = pick + 1 if last else run_end[pick + 1]
    bounds = knapsack(sizes, values, starts, letters, new_words)
    priced = knapsack(sizes, profits, starts, letters, new_words) if worth else bounds
    # States already searched. Reaching one again with no more gained can lead to nothing better.
    slot_bits = 17 if worth else 12  # only a long search is priced, and needs a large table
    slots = (1 << min(letters, slot_bits)) + 3
    seen_tiles, seen_gains = zeros(slots), zeros(slots)

    # For each depth: its pick; and before it, the value gained and the packed reserve that is left.
    picks, gains, lefts = zeros(LINES + 1), zeros(LINES + 1), zeros(LINES + 1)
    tiles_left, words_left, worth_left = zeros(LINES + 1), zeros(LINES + 1), zeros(LINES + 1)
    lefts[0], tiles_left[0], words_left[0], worth_left[0] = packed, letters, free_lines, worth
    depth = pick = turns = 0
    while budget > 0:
        turns += 1
        if not turns & NOW_AND_THEN:
            checkpoint()
        at_most = 0  # what the groups from this pick's on could still add
        if pick < total and words_left[depth]:
            at_most = bounds[place(group_of[pick], tiles_left[depth], words_left[depth], letters)]
        if gains[depth] + at_most <= best[VALUE]:
            if not depth:
                best[ENDED] = 1
                return
            depth -= 1
            pick = picks[depth] + 1
            continue
        group, end, left = group_of[pick], run_end[pick], lefts[depth]
        is_new = group == groups - 1
        following = group if is_new else group + 1
        tiles = tiles_left[depth] - sizes[pick]
        words = words_left[depth] - 1
        if is_new:
            words = min(words, new_words - 1)
        if tiles < 0:
            pick = end
            continue
        rest = place(following, tiles, words, letters)
        least_value = best[VALUE] - gains[depth] - bounds[rest]
        least_profit = best[VALUE] - gains[depth] - worth_left[depth] - priced[rest]
        first = pick
        while pick < end and values[pick] > least_value:
            # Every guard bit survives the subtraction only if the reserve has all these tiles.
            if (left - uses[pick]) & guards == guards and profits[pick] > least_profit:
                break
            pick += 1
        budget -= pick - first + 1
        if pick == end or values[pick] <= least_value:
            pick = end
            continue
        gain = gains[depth] + values[pick]
        left -= uses[pick]
        picks[depth] = pick
        worth_left[depth + 1] = worth_left[depth] - costs[pick]
        if gain > best[VALUE]:
            best[VALUE], best[COUNT] = gain, depth + 1
            for index in range(depth + 1):
                best[index] = picks[index]
        if not is_new:
            stage = following << 4 | words  # one byte, which `seen_gains` keeps under the gain
            slot = (left + stage * 40_503) % slots
            known = seen_tiles[slot] == left and seen_gains[slot] & 255 == stage
            if known and seen_gains[slot] >> 8 >= gain:
                pick += 1
                continue
            seen_tiles[slot], seen_gains[slot] = left, gain << 8 | stage
            pick = starts[following]
        depth += 1
        gains[depth], lefts[depth], tiles_left[depth], words_left[depth] = gain, left, tiles, words
