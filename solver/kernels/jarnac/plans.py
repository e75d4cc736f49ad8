"""Finds the plays from a reserve that the learnt table likes best.

Adding letters to a line multiplies its key, so the graph is only the set of the words' keys: a
hash table in `classes`, each key followed by its summary once that has been needed. Most products
are no word, and `sieve`, a byte for each remainder, says so at once.
"""

from solver.kernels.buffers import Ints
from solver.kernels.jarnac.bounds import LONGEST_LINE
from solver.kernels.jarnac.coup import SHORTEST_LINE
from solver.kernels.jarnac.worth import (
    HELD,
    HOLDING,
    KEYS,
    LINES,
    MOVER,
    PRIMES,
    ROWS,
    SIDE,
    STEPS,
    TILES,
    WON,
    odds,
    size_up,
    sum_up,
    summary,
)

SIEVE = 1_048_573
_MOST_NODES = 100

# The cells of `work`. A play is cell << 17 | depth << 13 | row << 9 | a bit for each of its tiles.
PLAN = 0  # how many plays, then each
_PATH = 10  # four cells a depth: the play, the key and summary it replaced, the rows with plays
PRODUCTS = 50  # the key of each set of tiles
_WAITING = PRODUCTS + 512  # a stack of the plays still to try
WORK = _WAITING + 4096


def cell_of(classes: memoryview, key: int) -> int:
    """The cell of the hash table that holds this key, or else the empty one where it would go."""
    cell = 2 * (key % (len(classes) >> 1))
    while classes[cell] and classes[cell] != key:
        cell = cell + 2 if cell + 2 < len(classes) else 0
    return cell


def put_line(
    table: memoryview, classes: memoryview, state: Ints, row: int, cell: int, size: int
) -> None:
    """Puts the word of this cell of `classes` on a line, and works out its summary if need be.

    `row` counts from the start of the state, not of a side. Two threads may store a summary at
    once, which is harmless: they store the same value.
    """
    key = classes[cell]
    if not classes[cell + 1]:
        fitting = 0
        if size < LONGEST_LINE:
            for letter in range(26):
                if classes[cell_of(classes, key * PRIMES[letter])]:
                    fitting |= 1 << letter
        classes[cell + 1] = summary(table, key, size, fitting)
    state[row + KEYS], state[row + LINES] = key, classes[cell + 1]


def multiply(state: Ints, side: int, work: Ints) -> int:
    """Fills PRODUCTS for a side's reserve. Returns a bit for each tile like the one before it."""
    work[PRODUCTS] = 1
    twins = 0
    for place in range(state[side + HELD]):
        letter = state[side + TILES + place]
        prime, half = PRIMES[letter], PRODUCTS + (1 << place)
        for tiles in range(1 << place):
            work[half + tiles] = work[PRODUCTS + tiles] * prime
        if place and letter == state[side + TILES + place - 1]:
            twins |= 1 << place
    return twins


def best_plan(
    table: memoryview, sieve: memoryview, classes: memoryview, state: Ints, work: Ints, owed: int
) -> int:
    """Finds the best series of plays that leaves nothing to lay, and returns its odds.

    The plays are left in `work`, at PLAN.

    The search is depth first, and takes the lines in order. With seven lines, a new word may be
    kept back. `owed` counts the draws that the mover has already earned.
    """
    side = state[MOVER]
    size_up(table, state, SIDE - side)
    twins = multiply(state, side, work)
    left = (1 << state[side + HELD]) - 1
    best = -WON - 1
    top = _WAITING
    depth = nodes = 0
    first_row = 0  # that of the last play: earlier rows are not played on again
    live = -1  # a bit for each row that had a play before the last one was made
    while True:
        # Stack the plays of this position. The loop stops after the first empty line.
        playable = row = 0
        size = 1
        while size and row < ROWS:
            key, size = state[side + KEYS + row], state[side + LINES + row] >> 26 & 15
            if size < LONGEST_LINE and (live >> row & 1 or not size):
                state[STEPS] += 1 << left.bit_count()
                fewest = 1 if size else SHORTEST_LINE
                most = LONGEST_LINE - size
                start = top
                tiles = -left & left
                while tiles:  # each subset of the tiles left, in rising order
                    # The last test skips a set that takes a tile and leaves its earlier twin.
                    if (
                        fewest <= tiles.bit_count() <= most
                        and sieve[key * work[PRODUCTS + tiles] % SIEVE]
                        and not (tiles & twins) >> 1 & left & ~tiles
                    ):
                        cell = cell_of(classes, key * work[PRODUCTS + tiles])
                        # A play that holds a smaller one draws more when laid after it.
                        smaller = start
                        while smaller < top and work[smaller] & 511 & ~tiles:
                            smaller += 1
                        if classes[cell] and smaller == top:
                            playable |= 1 << row
                            if row < first_row:
                                break
                            work[top] = cell << 17 | depth << 13 | row << 9 | tiles
                            top += 1
                    tiles = (tiles - left) & left
            row += 1

        # Weigh the position if nothing can be laid, or only a new word on the eighth line.
        holding = int(playable == 1 << (ROWS - 1) and not size)
        if holding or not playable:
            sum_up(table, state, side)
            found = odds(table, state, side, left, owed + depth, holding)
            if found > best:
                best, state[HOLDING], work[PLAN] = found, holding, depth
                for step in range(depth):
                    work[PLAN + 1 + step] = work[_PATH + 4 * step]
        work[_PATH + 4 * depth + 3] = playable
        nodes += 1
        state[STEPS] += 64

        # Take the next play off the stack, and undo those that were made since it was stacked.
        done = top == _WAITING or (nodes >= _MOST_NODES and best >= -WON)
        top -= 1
        play = 0 if done else work[top]
        while depth > play >> 13 & 15:
            depth -= 1
            at = _PATH + 4 * depth
            row = side + (work[at] >> 9 & 15)
            state[row + KEYS], state[row + LINES] = work[at + 1], work[at + 2]
            left |= work[at] & 511
        if done:
            return best

        # Make that play.
        at, first_row = _PATH + 4 * depth, play >> 9 & 15
        row, live = side + first_row, work[at + 3]
        work[at], work[at + 1], work[at + 2] = play, state[row + KEYS], state[row + LINES]
        size = (state[row + LINES] >> 26 & 15) + (play & 511).bit_count()
        put_line(table, classes, state, row, play >> 17, size)
        left &= ~(play & 511)
        depth += 1
