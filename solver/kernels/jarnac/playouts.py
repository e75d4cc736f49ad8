"""Self-play by the learnt table: whole games, and the short rollouts that weigh a move.

It plays the usual rules. A letter is picked from the bag's counts as it is drawn, so there is no
order to see.
"""

from solver.kernels.buffers import Ints, resized, scratch, zeros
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
"""The modulus of Lehmer's generator, whose state is the cell LUCK."""
_MULTIPLIER = 48271  # of that generator
_GOLDEN = 1_327_217_884  # RANDOM over the golden ratio: its multiples are evenly spread
MOST_MOVES = 400
"""A game is given up after this many moves. Only a tiny lexicon makes one last so long."""
_FIRST_DRAW = 6
_EXCHANGED_TILES = 3

# A journal has its length, then for each move: its kind, or the row of a play; a letter or a key.
DREW, PASSED, EXCHANGED, STOLE = 8, 9, 10, 11

# Rollouts keep a tree of the plans that they have found, with a node for each series of draws.
# These are a node's cells. A link is the place of a node, or 0 for none.
_FIRST_CHILD = 0
_NEXT_SIBLING = 1
_RESERVE = 2  # its key, once the letters are drawn
_FOUND_ODDS = 3
_FOUND_HOLDING = 4
_FOUND_STEPS = 5
_FOUND_PLAN = 6  # as in `work`
_NODE = 16


def _note(journal: Ints, kind: int, what: int) -> None:
    """Adds a move to the journal, if it has room."""
    at = journal[0] + 1
    if at + 1 < len(journal):
        journal[0], journal[at], journal[at + 1] = at + 1, kind, what


def _draw(state: Ints, side: int, journal: Ints) -> None:
    """Draws the letters owed into the sorted reserve, then puts back those of an exchange.

    A side's first draw must have a vowel: until it does, its last letter is drawn again.
    """
    owed = state[OWED]
    has_vowel = state[side + OPENED]  # later draws need none
    while owed:
        pick, letter = state[LUCK] * state[IN_BAG] // RANDOM, 25
        state[LUCK] = state[LUCK] * _MULTIPLIER % RANDOM
        while pick >= state[BAG + letter]:
            pick -= state[BAG + letter]
            letter -= 1
        has_vowel |= VOWELS >> letter & 1
        if has_vowel or owed > 1:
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
    while state[GIVEN] > 1:  # the key's prime factors are the letters given back
        if state[GIVEN] % PRIMES[letter]:
            letter += 1
        else:
            state[GIVEN] //= PRIMES[letter]
            count_in_bag(state, letter, state[BAG + letter] + 1)
    state[side + OPENED] = 1


def _remove(state: Ints, side: int, tiles: int) -> None:
    """Takes out of a side's reserve the tiles whose bits are in `tiles`."""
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
    would_lead = state[side + SCORE] + size * size > state[other + SCORE]
    usable_rows = ROWS if would_lead else ROWS - 1
    if taken and state[side + COUNT] < usable_rows:
        key = work[PRODUCTS + taken]
        put_line(table, classes, state, side + state[side + COUNT], cell_of(classes, key), size)
        _remove(state, other, taken)
        _note(journal, STOLE, key)


def _start(table: memoryview, state: Ints, journal: Ints) -> None:
    """Starts the mover's turn with a draw, or with an exchange if one has better odds."""
    side = state[MOVER]
    size_up(table, state, SIDE - side)
    sum_up(table, state, side)
    held = state[side + HELD]
    every, given = (1 << held) - 1, 0
    state[OWED] = 1 if state[side + OPENED] else _FIRST_DRAW
    state[HOLDING] = 0
    must_exchange = held >= MOST_HELD
    best = -WON - 1 if must_exchange else odds(table, state, side, every, state[OWED], 0)
    if must_exchange or state[side + COUNT] < ROWS:
        for tiles in range(every + 1):
            if tiles.bit_count() == _EXCHANGED_TILES:
                state[STEPS] += 16
                found = odds(table, state, side, every - tiles, _EXCHANGED_TILES, 0)
                if found > best:
                    best, given = found, tiles
    state[ODDS] = best
    if given and state[side + COUNT] < ROWS:
        state[OWED], state[GIVEN] = _EXCHANGED_TILES, 1
        for place in range(held):
            if given >> place & 1:
                state[GIVEN] *= PRIMES[state[side + TILES + place]]
        _remove(state, side, given)
        _note(journal, EXCHANGED, state[GIVEN])


def _lay_plan(
    table: memoryview, classes: memoryview, state: Ints, work: Ints, journal: Ints
) -> None:
    """Makes the plays that `best_plan` has left in `work`. Each earns a draw."""
    side = state[MOVER]
    state[OWED], used = work[PLAN], 0
    for step in range(work[PLAN]):
        play = work[PLAN + 1 + step]
        row, tiles = play >> 9 & 15, play & 511
        size = (state[side + LINES + row] >> 26 & 15) + tiles.bit_count()
        put_line(table, classes, state, side + row, play >> 17, size)
        _note(journal, row, state[side + KEYS + row])
        used |= tiles
    _remove(state, side, used)


def advance(
    table: memoryview,
    sieve: memoryview,
    classes: memoryview,
    state: Ints,
    work: Ints,
    journal: Ints,
) -> bool:
    """Draws what is owed and lays a whole plan; or passes, and starts the other side's turn.

    The mover's ODDS are then those of the new state. Returns False if the game cannot go on: a
    side has passed with a full board, or the bag has run out.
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
    _lay_plan(table, classes, state, work, journal)
    return True


def self_play(
    table: memoryview, sieve: memoryview, classes: memoryview, start: memoryview, games: int
) -> Ints:
    """The first side's lead in each of so many games from `start`, then the last one's journal."""
    state, work, journal = scratch(STATE), scratch(WORK), zeros(8 * MOST_MOVES)
    leads = zeros(games + len(journal))
    for game in range(games):
        for cell in range(STATE):
            if game == 0 or cell != LUCK:  # the random numbers run on from game to game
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


def _child(tree: Ints, parent: int, state: Ints, free: int) -> int:
    """The node below `parent` for the mover's reserve. If there is none, it is made at `free`."""
    side, reserve = state[MOVER], 1
    for place in range(state[side + HELD]):
        reserve *= PRIMES[state[side + TILES + place]]
    node = tree[parent + _FIRST_CHILD]
    while node and tree[node + _RESERVE] != reserve:
        node = tree[node + _NEXT_SIBLING]
    if node:
        return node
    tree[free + _FIRST_CHILD], tree[free + _NEXT_SIBLING] = 0, tree[parent + _FIRST_CHILD]
    tree[free + _RESERVE], tree[parent + _FIRST_CHILD] = reserve, free
    return free


def _remember(tree: Ints, node: int, state: Ints, work: Ints) -> None:
    tree[node + _FOUND_ODDS], tree[node + _FOUND_HOLDING] = state[ODDS], state[HOLDING]
    tree[node + _FOUND_STEPS] = state[STEPS]
    for cell in range(work[PLAN] + 1):
        tree[node + _FOUND_PLAN + cell] = work[PLAN + cell]


def _recall(tree: Ints, node: int, state: Ints, work: Ints) -> None:
    """Leaves what `best_plan` would. Its steps count against the budget as if it had run."""
    state[ODDS], state[HOLDING] = tree[node + _FOUND_ODDS], tree[node + _FOUND_HOLDING]
    state[STEPS] = tree[node + _FOUND_STEPS]
    for cell in range(tree[node + _FOUND_PLAN] + 1):
        work[PLAN + cell] = tree[node + _FOUND_PLAN + cell]


def rollouts(
    table: memoryview,
    sieve: memoryview,
    classes: memoryview,
    states: memoryview,
    seed: int,
    budget: int,
) -> Ints:
    """For each of these states, the mover's chance at the end of its turn, summed over rollouts.

    In each round, all the states get the same random numbers. The budget is in steps. After each
    quarter of it, the worst state is dropped and its sum set to 0, until only two are left.
    Many rollouts draw the same letters, so each plan is searched for only once.
    """
    count = len(states) // STATE
    state, work, journal = scratch(STATE), scratch(WORK), zeros(1)
    sums, dropped = zeros(count), zeros(count)
    spent, running, luck = 0, count, seed
    free = count * _NODE  # each state has a root, and the next node goes here
    tree = zeros(free)
    while spent < budget:
        luck = (luck + _GOLDEN) % (RANDOM - 1)
        worst = -1
        for choice in range(count):
            if dropped[choice]:
                continue
            for cell in range(STATE):
                state[cell] = states[choice * STATE + cell]
            state[LUCK] = luck + 1
            node = choice * _NODE
            while 0 < state[OWED] <= state[IN_BAG]:
                _draw(state, state[MOVER], journal)
                if free == len(tree):
                    tree = resized(tree, 2 * free)
                node = _child(tree, node, state, free)
                if node == free:
                    free += _NODE
                    state[ODDS] = best_plan(table, sieve, classes, state, work, 0)
                    _remember(tree, node, state, work)
                else:
                    _recall(tree, node, state, work)
                _lay_plan(table, classes, state, work, journal)
            sums[choice] += 1 + chance(state[ODDS])  # so that only a dropped state has 0
            spent += state[STEPS] + 32
            if worst < 0 or sums[choice] <= sums[worst]:
                worst = choice
        quarters_due = count - running + 1
        if running > 2 and 4 * spent >= quarters_due * budget:
            dropped[worst], sums[worst] = 1, 0
            running -= 1
    return sums
