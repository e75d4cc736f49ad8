"""A game as a row of integers, and the odds that the learnt table gives to it.

The table weighs a side that has laid all that it means to, and is owed some letters: those that
its plays earned, one to start a turn, three after an exchange, or none when it passes.

A line has a key, the product of a prime for each of its letters, which its anagrams share. Beside
the key is its summary: `its place in the table << 30 | size << 26 | the letters that extend it`.
So `summary >> 26 & 15` is the size of a line.
"""

from solver.kernels.buffers import Ints

PRIMES = (101, 97, 89, 83, 79, 73, 71, 67, 61, 59, 53, 47, 43, 41, 37, 31, 29, 23, 19, 17, 13, 11,
          7, 5, 3, 2)  # fmt: skip
"""The prime of each letter, by its code. Common letters have small ones, to keep keys small."""
VOWELS = 1 << 3 | 1 << 17 | 1 << 18 | 1 << 22 | 1 << 24 | 1 << 25
ROWS = 8
MOST_HELD = 8
"""A side that holds so many letters exchanges. The table knows nothing of longer reserves."""
MOST_OWED = 6

# A side's cells. The second side's follow the first's.
KEYS = 0  # 1 for an empty line
LINES = 8  # the summaries; 0 for an empty line
HELD = 16  # how many tiles are in the reserve
TILES = 17  # the reserve, sorted
COUNT = 27  # the lines that are filled; this cell and the next three are set by `sum_up`
SCORE = 28
GROWTH = 29  # what the lines are worth beyond their points
FITTING = 30  # the share of the bag that extends some line, out of 256
HAND = 31  # from `hand_worth`
OPENED = 32  # 1 once the side has made its first draw
SIDE = 33  # how many cells a side has
# The game's cells.
LUCK = 66  # the next random number
BAG = 67  # a count for each letter
PLANES = 93  # the same counts: for each of their five bits, the letters that have it
IN_BAG = 98
MOVER = 99  # where the cells of the side to move start
OWED = 100
HOLDING = 101  # it keeps back a word, so as not to fill its eighth line
GIVEN = 102  # the key of the letters that an exchange is about to put back, or 0
ODDS = 103  # the mover's
STEPS = 104  # the work done so far
STATE = 105

# The table's sections. Worths are in POINTs.
BY_SIZE = 0  # [size] what a line is likely to gain
FITS = 10  # [size] and how much more, if every tile in the bag extends it
ANY_FITS = 20  # [lines][owed] for a board that every tile extends
HOLDS = ANY_FITS + 9 * 7  # [their lines]
SHAPES = HOLDS + 9  # [lines][owed][tiles][vowels] of a reserve
PAIRS = SHAPES + 9 * 7 * 100  # [lines past 5][letter][letter, or 26 for itself alone]
RACE = PAIRS + 4 * 26 * 27  # [lines][their lines][term] weights in `odds`
TERMS = 7
CLASSES = RACE + 81 * TERMS  # key << 16 | ZERO + what sets this line apart; sorted, from key 0
ZERO = 1 << 15

POINT = 16
EVEN = 1 << 10
"""Odds are kept as their natural logarithm, multiplied by this."""
WON = 16 * EVEN
RACE_UNIT = 1 << 12
CERTAIN = 1 << 16


def summary(table: memoryview, key: int, size: int, fitting: int) -> int:
    """A line's summary. A key that the table lacks gets the place of key 0, which adds nothing."""
    low, high = CLASSES, len(table)
    while high - low > 1:
        middle = (low + high) >> 1
        if table[middle] >> 16 <= key:
            low = middle
        else:
            high = middle
    place = low if table[low] >> 16 == key else CLASSES
    return place << 30 | size << 26 | fitting


def count_in_bag(state: Ints, letter: int, count: int) -> None:
    """Sets how many tiles of a letter are in the bag, and keeps IN_BAG and PLANES in step."""
    state[IN_BAG] += count - state[BAG + letter]
    state[BAG + letter] = count
    for bit in range(5):
        others = state[PLANES + bit] & ~(1 << letter)
        state[PLANES + bit] = others | (count >> bit & 1) << letter


def share(state: Ints, letters: int) -> int:
    """How many tiles in the bag have one of these letters."""
    return (
        (letters & state[PLANES]).bit_count()
        + 2 * (letters & state[PLANES + 1]).bit_count()
        + 4 * (letters & state[PLANES + 2]).bit_count()
        + 8 * (letters & state[PLANES + 3]).bit_count()
        + 16 * (letters & state[PLANES + 4]).bit_count()
    )


def growth(table: memoryview, state: Ints, line: int) -> int:
    """What a line is worth beyond its points."""
    size = line >> 26 & 15
    fits = table[FITS + size] * share(state, line) // max(state[IN_BAG], 1)
    return (table[line >> 30] & 0xFFFF) - ZERO + table[BY_SIZE + size] + fits


def sum_up(table: memoryview, state: Ints, side: int) -> None:
    """Sets a side's COUNT, SCORE, GROWTH and FITTING from its lines."""
    count = score = total = fitting = 0
    while count < ROWS and state[side + LINES + count]:
        line = state[side + LINES + count]
        count += 1
        score += (line >> 26 & 15) ** 2
        total += growth(table, state, line)
        fitting |= line
    state[side + COUNT], state[side + SCORE], state[side + GROWTH] = count, score, total
    state[side + FITTING] = 256 * share(state, fitting) // max(state[IN_BAG], 1)


def hand_worth(table: memoryview, state: Ints, side: int, kept: int, owed: int) -> int:
    """The worth of the tiles whose bits are in `kept`, and of `owed` draws. Call `sum_up` first."""
    stage = state[side + COUNT] * 7 + min(owed, MOST_OWED)
    total = table[ANY_FITS + stage] * state[side + FITTING] >> 8
    vowels = 0
    for place in range(state[side + HELD]):
        if kept >> place & 1:
            letter = state[side + TILES + place]
            pairs = PAIRS + (max(state[side + COUNT] - 5, 0) * 26 + letter) * 27
            vowels += VOWELS >> letter & 1
            total += table[pairs + 26]
            for earlier in range(place):
                if kept >> earlier & 1:
                    total += table[pairs + state[side + TILES + earlier]]
    return total + table[SHAPES + stage * 100 + kept.bit_count() * 10 + vowels]


def size_up(table: memoryview, state: Ints, side: int) -> None:
    """Readies the side that is not to move, for `odds`."""
    sum_up(table, state, side)
    state[side + HAND] = hand_worth(table, state, side, (1 << state[side + HELD]) - 1, 0)


def odds(table: memoryview, state: Ints, side: int, kept: int, owed: int, holding: int) -> int:
    """The odds that the side to move wins, if it keeps these tiles and is owed these draws.

    Call `sum_up` on this side first, and `size_up` on the other.
    """
    other = SIDE - side
    lead = (state[side + SCORE] - state[other + SCORE]) * POINT
    if state[side + COUNT] == ROWS and (lead > 0 or not owed):
        if lead == 0:
            return 0
        return WON if lead > 0 else -WON
    hand = hand_worth(table, state, side, kept, owed)
    state[side + HAND] = hand + holding * table[HOLDS + state[other + COUNT]]
    race = RACE + (state[side + COUNT] * 9 + state[other + COUNT]) * TERMS
    total = (
        table[race] * 100 * POINT
        + table[race + 1] * lead
        + table[race + 2] * abs(lead)
        + table[race + 3] * state[side + GROWTH]
        - table[race + 4] * state[other + GROWTH]
        + table[race + 5] * state[side + HAND]
        - table[race + 6] * state[other + HAND]
    )
    return max(1 - WON, min(WON - 1, total // RACE_UNIT))


def chance(log_odds: int) -> int:
    """The chance of winning that these odds stand for, out of CERTAIN.

    The exponential is a polynomial in integers, so that every machine gives the same result.
    """
    x = abs(log_odds)
    ratio = EVEN
    for power in range(8, 0, -1):
        ratio = EVEN + ratio * x // (power * EVEN)
    losing = CERTAIN * EVEN // (EVEN + ratio)
    return CERTAIN - losing if log_odds > 0 else losing
