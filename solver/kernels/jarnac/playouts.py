"""The table plays on by itself: whole games, and the short rollouts that weigh a move.

It plays the usual rules. A letter is picked from the bag's counts as it is drawn, so there is no
order to see.
"""

from solver.kernels.buffers import Ints, scratch, zeros
from solver.kernels.jarnac.coup import SHORTEST_LINE
from solver.kernels.jarnac.plans import (
    PLAN,
    PRODUCTS,
    WORK,
    best_plan,
    cell_of,
    multiply,
    put_line,
)
from solver.kernels.jarnac.worth import (
    BAG,
    COUNT,
    GIVEN,
    HELD,
    HOLDING,
    IN_BAG,
    KEYS,
    LINES,
    LUCK,
    MOST_HELD,
    MOVER,
    ODDS,
    OPENED,
    OWED,
    PRIMES,
    ROWS,
    SCORE,
    SIDE,
    STATE,
    STEPS,
    TILES,
    VOWELS,
    WON,
    chance,
    count_in_bag,
    odds,
    size_up,
    sum_up,
)

RANDOM = (1 << 31) - 1
_GOLDEN = 1_327_217_884  # RANDOM over the golden ratio: its multiples are evenly spread
MOST_MOVES = 400
"""A game is given up after so many, as it is when the bag runs out. Only a tiny lexicon does it."""

# A journal has its length, then for each move: its kind, or the row of a play; a letter or a key.
DREW, PASSED, EXCHANGED, STOLE = 8, 9, 10, 11


def _note(journal: Ints, kind: int, what: int) -> None:
    at = journal[0] + 1
    if at + 1 < len(journal):
        journal[0], journal[at], journal[at + 1] = at + 1, kind, what


def _draw(state: Ints, side: int, journal: Ints) -> None:
    owed, vowels = state[OWED], state[side + OPENED]
    while owed:
        pick, letter = state[LUCK] * state[IN_BAG] // RANDOM, 25
        state[LUCK] = state[LUCK] * 48271 % RANDOM
        while pick >= state[BAG + letter]:
            pick -= state[BAG + letter]
            letter -= 1
        vowels |= VOWELS >> letter & 1
        if vowels or owed > 1:
            owed -= 1
            count_in_bag(state, letter, state[BAG + letter] - 1)
            at = side + TILES + state[side + HELD]
            while at > side + TILES and state[at - 1] > letter:
                state[at] = state[at - 1]
                at -= 1
            state[at] = letter
            state[side + HELD] += 1
            _note(journal, DREW, letter)
    letter = 0
    while state[GIVEN] > 1:
        if state[GIVEN] % PRIMES[letter]:
            letter += 1
        else:
            state[GIVEN] //= PRIMES[letter]
            count_in_bag(state, letter, state[BAG + letter] + 1)
    state[side + OPENED] = 1


def _remove(state: Ints, side: int, tiles: int) -> None:
    held = 0
    for place in range(state[side + HELD]):
        if not tiles >> place & 1:
            state[side + TILES + held] = state[side + TILES + place]
            held += 1
    state[side + HELD] = held


def _steal(table: memoryview, classes: memoryview, state: Ints, work: Ints, journal: Ints) -> None:
    """Takes the longest word that was kept back, unless it fills a board that is still behind."""
    side = state[MOVER]
    other = SIDE - side
    multiply(state, other, work)
    taken, size = 0, SHORTEST_LINE - 1
    for tiles in range(1 << state[other + HELD]):
        if tiles.bit_count() > size and classes[cell_of(classes, work[PRODUCTS + tiles])]:
            taken, size = tiles, tiles.bit_count()
    ahead = state[side + SCORE] + size * size > state[other + SCORE]
    if taken and state[side + COUNT] < ROWS - 1 + ahead:
        key = work[PRODUCTS + taken]
        put_line(table, classes, state, side + state[side + COUNT], cell_of(classes, key), size)
        _remove(state, other, taken)
        _note(journal, STOLE, key)


def _start(table: memoryview, state: Ints, journal: Ints) -> None:
    """Chooses between the draw and each exchange."""
    side = state[MOVER]
    size_up(table, state, SIDE - side)
    sum_up(table, state, side)
    held = state[side + HELD]
    every, given = (1 << held) - 1, 0
    state[OWED], state[HOLDING] = 1 if state[side + OPENED] else 6, 0
    best = odds(table, state, side, every, state[OWED], 0) if held < MOST_HELD else -WON - 1
    for tiles in range(every + 1 if state[side + COUNT] < ROWS or held >= MOST_HELD else 0):
        if tiles.bit_count() == 3:
            state[STEPS] += 16
            found = odds(table, state, side, every - tiles, 3, 0)
            if found > best:
                best, given = found, tiles
    state[ODDS] = best
    if given and state[side + COUNT] < ROWS:
        state[OWED], state[GIVEN] = 3, 1
        for place in range(held):
            if given >> place & 1:
                state[GIVEN] *= PRIMES[state[side + TILES + place]]
        _remove(state, side, given)
        _note(journal, EXCHANGED, state[GIVEN])


def advance(
    table: memoryview,
    sieve: memoryview,
    classes: memoryview,
    state: Ints,
    work: Ints,
    journal: Ints,
) -> bool:
    """Draws what is owed and lays a whole plan; or passes, and starts the other side's turn.

    The mover's ODDS are then those of the new state. False if the game cannot go on.
    """
    side = state[MOVER]
    if state[OWED] > state[IN_BAG]:
        return False
    if not state[OWED]:
        _note(journal, PASSED, 0)
        if state[side + LINES + ROWS - 1]:
            return False
        state[MOVER] = SIDE - side
        if state[HOLDING]:
            sum_up(table, state, side)
            _steal(table, classes, state, work, journal)
        _start(table, state, journal)
        return True
    _draw(state, side, journal)
    state[ODDS] = best_plan(table, sieve, classes, state, work, 0)
    state[OWED], used = work[PLAN], 0
    for step in range(work[PLAN]):
        play = work[PLAN + 1 + step]
        row, tiles = play >> 9 & 15, play & 511
        size = (state[side + LINES + row] >> 26 & 15) + tiles.bit_count()
        put_line(table, classes, state, side + row, play >> 17, size)
        _note(journal, row, state[side + KEYS + row])
        used |= tiles
    _remove(state, side, used)
    return True


def self_play(
    table: memoryview, sieve: memoryview, classes: memoryview, start: memoryview, games: int
) -> Ints:
    """The first side's lead in each of so many games from `start`, then the last one's journal."""
    state, work, journal = scratch(STATE), scratch(WORK), zeros(8 * MOST_MOVES)
    leads = zeros(games + len(journal))
    for game in range(games):
        for cell in range(STATE):
            if not game or cell != LUCK:
                state[cell] = start[cell]
        moves = journal[0] = 0
        while moves < MOST_MOVES and advance(table, sieve, classes, state, work, journal):
            moves += 1
        for side in (0, SIDE):
            sum_up(table, state, side)
        leads[game] = state[SCORE] - state[SIDE + SCORE]
    for cell in range(journal[0]):
        leads[games + cell] = journal[cell + 1]
    return leads[: games + journal[0]]


def rollouts(
    table: memoryview,
    sieve: memoryview,
    classes: memoryview,
    states: memoryview,
    seed: int,
    budget: int,
) -> Ints:
    """For each of these states, the mover's chance at the end of its turn, summed over rollouts.

    Each round gives them all the same luck. At each quarter of the budget, in steps, the worst
    drops out, until two are left: its sum is then 0.
    """
    count = len(states) // STATE
    state, work, journal = scratch(STATE), scratch(WORK), zeros(1)
    sums, dropped = zeros(count), zeros(count)
    spent, running, luck = 0, count, seed
    while spent < budget:
        luck = (luck + _GOLDEN) % (RANDOM - 1)
        worst = -1
        for choice in range(count):
            if dropped[choice]:
                continue
            for cell in range(STATE):
                state[cell] = states[choice * STATE + cell]
            state[LUCK] = luck + 1
            while state[OWED] and advance(table, sieve, classes, state, work, journal):
                pass
            sums[choice] += 1 + chance(state[ODDS])
            spent += state[STEPS] + 32
            if worst < 0 or sums[choice] <= sums[worst]:
                worst = choice
        if running > 2 and 4 * spent >= (count - running + 1) * budget:
            dropped[worst], sums[worst] = 1, 0
            running -= 1
    return sums
