"""Relearns Jarnac's table of values by self-play: `python -m dictionaries.relearn`.

The same seed and words give the same table. Each state is moved toward the chances of the states
that follow it (temporal differences), by Adam, after each batch of games. Most cells are seldom
met, so each is a learnt blend of facts about it, plus a correction of its own.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from random import Random
from typing import Any

import numpy as np

import solver
from solver.jarnac.rules.box import BAG, LONGEST_LINE, SHORTEST_LINE
from solver.jarnac.search import graph, values
from solver.kernels.buffers import Ints, scratch, zeros
from solver.kernels.jarnac import worth
from solver.kernels.jarnac.plans import WORK
from solver.kernels.jarnac.playouts import MOST_MOVES, RANDOM, advance
from solver.kernels.jarnac.worth import chance, odds, share, size_up, sum_up
from solver.kernels.jit import compiled
from solver.letters import BY_CODE
from solver.lexicon import flags
from solver.lexicon.api import corpus_of

Array = Any
GAMES = 150_000
BATCH = 100  # each step plays two, side by side
LAMBDA = 0.6  # the share of a state's target that comes from beyond the next state
# At first, 60 points multiply the odds by e.
SLOPE = worth.RACE_UNIT * worth.EVEN / worth.POINT / 60
SIZES = range(SHORTEST_LINE, LONGEST_LINE)  # a line of nine has nothing to gain
SHAPES_GRID = (9, 7, 10, 10)  # the table's SHAPES: lines, letters owed, tiles, vowels
WEAKEST_BLEND = 0.02  # beside the strongest, a weaker blend of facts is only noise
STEPS_PER_REPORT = 250


def _blame_side(state: Ints, side: int, owed: int, lines: float, hand: float, slope: Array) -> None:
    """Shares out the slopes of a side's GROWTH and HAND among the weights that made them."""
    count = state[side + worth.COUNT]
    for row in range(count):
        line = state[side + worth.LINES + row]
        cell, size = line >> 30, line >> 26 & 15  # as `worth.summary` packs them
        slope[cell] += lines
        slope[worth.BY_SIZE + size] += lines
        slope[worth.FITS + size] += lines * share(state, line) / max(state[worth.IN_BAG], 1)
    stage = count * (worth.MOST_OWED + 1) + min(owed, worth.MOST_OWED)
    vowels = 0
    slope[worth.ANY_FITS + stage] += hand * state[side + worth.FITTING] / 256
    for place in range(state[side + worth.HELD]):
        letter = state[side + worth.TILES + place]
        pairs = worth.PAIRS + (max(count - 5, 0) * 26 + letter) * 27
        vowels += worth.VOWELS >> letter & 1
        slope[pairs + 26] += hand
        for earlier in range(place):
            slope[pairs + state[side + worth.TILES + earlier]] += hand
    slope[worth.SHAPES + stage * 100 + state[side + worth.HELD] * 10 + vowels] += hand


def blame(table: memoryview, state: Ints, error: float, slope: Array) -> None:
    """Adds the error times the slope of the mover's odds, for each weight of the table."""
    side = state[worth.MOVER]
    other = worth.SIDE - side
    owed = state[worth.OWED]
    size_up(table, state, other)
    sum_up(table, state, side)
    kept = (1 << state[side + worth.HELD]) - 1
    if abs(odds(table, state, side, kept, owed, state[worth.HOLDING])) == worth.WON:
        return
    error /= worth.RACE_UNIT
    race = worth.RACE + (state[side + worth.COUNT] * 9 + state[other + worth.COUNT]) * worth.TERMS
    lead = (state[side + worth.SCORE] - state[other + worth.SCORE]) * worth.POINT
    slope[race] += error * 100 * worth.POINT
    slope[race + 1] += error * lead
    slope[race + 2] += error * abs(lead)
    slope[race + 3] += error * state[side + worth.GROWTH]
    slope[race + 4] -= error * state[other + worth.GROWTH]
    slope[race + 5] += error * state[side + worth.HAND]
    slope[race + 6] -= error * state[other + worth.HAND]
    slope[worth.HOLDS + state[other + worth.COUNT]] += (
        error * table[race + 5] * state[worth.HOLDING]
    )
    _blame_side(state, side, owed, error * table[race + 3], error * table[race + 5], slope)
    _blame_side(state, other, 0, -error * table[race + 4], -error * table[race + 6], slope)


def batch(
    table: memoryview, sieve: memoryview, classes: memoryview, start: memoryview, slope: Array
) -> float:
    """Plays BATCH games, adds up their slopes, and gives their Brier score."""
    state, work, journal = scratch(worth.STATE), scratch(WORK), zeros(1)
    history = scratch(MOST_MOVES * worth.STATE)
    squares, states = 0.0, 0
    for game in range(BATCH):
        for cell in range(worth.STATE):
            if game == 0 or cell != worth.LUCK:  # the random numbers run on from game to game
                state[cell] = start[cell]
        size_up(table, state, worth.SIDE)
        state[worth.ODDS] = odds(table, state, 0, 0, state[worth.OWED], 0)
        moves, going = 0, True
        while going and moves < MOST_MOVES:
            for cell in range(worth.STATE):
                history[moves * worth.STATE + cell] = state[cell]
            moves += 1
            going = advance(table, sieve, classes, state, work, journal)
        last = chance(state[worth.ODDS]) / worth.CERTAIN
        result = 1 - last if state[worth.MOVER] else last  # for the first side
        target = result
        for move in range(moves - 1, -1, -1):
            past = history[move * worth.STATE : (move + 1) * worth.STATE]
            sign = -1 if past[worth.MOVER] else 1
            expected = chance(sign * past[worth.ODDS]) / worth.CERTAIN
            blame(table, past, sign * (target - expected), slope)
            target = LAMBDA * target + (1 - LAMBDA) * expected
            squares += (result - expected) ** 2
            states += 1
    return squares / states


def _letters(keys: Array) -> Array:
    """A row for each key: the codes of its letters, sorted, and -1 in the squares left over."""
    codes = np.full((len(keys), LONGEST_LINE), -1)
    sizes = np.zeros(len(keys), int)
    rest = keys.copy()
    for code, prime in enumerate(worth.PRIMES):
        rows = np.flatnonzero(rest % prime == 0)
        while len(rows):
            codes[rows, sizes[rows]] = code
            sizes[rows] += 1
            rest[rows] //= prime
            rows = np.flatnonzero(rest % prime == 0)
    return codes


def facts(keys: Array) -> tuple[Array, Array]:
    """Each class's size; and how likely one, two or three tiles extend it, and how well."""
    codes = _letters(keys)
    sizes, primes = (codes >= 0).sum(1), np.array(worth.PRIMES)
    tiles = np.array([BAG[letter] for letter in BY_CODE]) / sum(BAG.values())
    # For each class and each number of tiles added: the chance, its root, and the expected gain.
    sums = np.zeros((len(keys), 3, 3))
    prospect = np.zeros(len(keys))
    discounts = (1, 0.5, 0.2)  # an extension counts for less when it needs two tiles, or three
    for size in range(LONGEST_LINE, SHORTEST_LINE - 1, -1):
        rows = np.flatnonzero(sizes == size)
        prospect[rows] = sums[rows, :, 2] @ discounts / (0.2 + sums[rows, :, 0] @ discounts)
        for count in range(1, min(3, size - SHORTEST_LINE) + 1):
            for places in combinations(range(size), count):
                once = np.ones(len(rows), bool)  # of equal letters, take the first
                for place in places:
                    if place and place - 1 not in places:
                        once &= codes[rows, place] != codes[rows, place - 1]
                added = codes[rows[once]][:, places]
                shorter = keys[rows[once]] // primes[added].prod(1)
                at = np.searchsorted(keys, shorter)
                found = keys[at] == shorter
                likely = tiles[added[found]].prod(1)
                gain = prospect[rows[once][found]] + size**2 - (size - count) ** 2
                terms = np.stack([likely, np.sqrt(likely), likely * gain], 1)
                np.add.at(sums[:, count - 1], at[found], terms)
    flat = sums.reshape(len(keys), 9)
    return sizes, np.column_stack([flat, np.sqrt(flat), prospect])


def _whitened(columns: Array) -> Array:
    """Uncorrelated blends of the columns, which Adam can learn apart."""
    columns = columns[:, columns.std(0) > 0]
    standard = (columns - columns.mean(0)) / columns.std(0)
    left, strengths, _right = np.linalg.svd(standard, full_matrices=False)
    kept = left[:, strengths > WEAKEST_BLEND * strengths[0]]
    return kept * np.sign(kept[0]) * len(columns) ** 0.5


def _crossed(first: list[Array], second: list[Array]) -> Array:
    """Every product of a column of each list, scaled to at most 1."""
    columns = np.column_stack([1.0 * one * other for one in first for other in second])
    return columns / np.abs(columns).max(0)


def blends(keys: Array) -> Iterator[tuple[Array, Array, float]]:
    """Cells of the table, columns of facts about them, and how fast the facts' weights move."""
    sizes, columns = facts(keys)
    for size in SIZES:
        cells = worth.CLASSES + 1 + np.flatnonzero(sizes[sizes < LONGEST_LINE] == size)
        yield cells, _whitened(columns[sizes == size]), 0.05 * worth.POINT
    lines, owed, tiles, vowels = np.indices(SHAPES_GRID).reshape(4, -1)
    stage = [lines >= 0, lines - 4, lines >= 6, lines >= 7, lines == 8]
    excess, letters = np.clip(vowels - 0.45 * tiles, -2, 2), np.minimum(owed + tiles, 8)
    shape = [owed >= 0, owed > 0, owed, tiles, np.minimum(tiles, 3), np.minimum(letters, 4)]
    shape += [letters, excess, np.abs(excess)]
    yield np.arange(worth.SHAPES, worth.PAIRS), _crossed(stage, shape), 0.5 * worth.POINT
    ours, theirs, term = np.indices((9, 9, worth.TERMS)).reshape(3, -1)
    race = [ours >= 0, ours - 4, theirs - 4, np.maximum(ours, theirs) ** 3]
    terms = [term == each for each in range(worth.TERMS)]
    yield np.arange(worth.RACE, worth.CLASSES), _crossed(race, terms), 0.004 * SLOPE


def first_guess() -> tuple[Array, Array]:
    """The weights before the classes', and the size of Adam's first steps for each."""
    weights, rates = np.zeros(worth.CLASSES), np.full(worth.CLASSES, 0.6 * worth.POINT)
    points_by_size = np.array([24, 22, 21, 19, 15, 10])
    weights[worth.BY_SIZE + 3 : worth.BY_SIZE + 9] = points_by_size * worth.POINT
    weights[worth.FITS : worth.ANY_FITS] = 45 * worth.POINT
    weights[worth.HOLDS : worth.SHAPES] = -70 * worth.POINT
    lines, owed, tiles, _vowels = np.indices(SHAPES_GRID).reshape(4, -1)
    weights[worth.SHAPES : worth.PAIRS] = (25 * (8 - lines) + 22 * owed + 14 * tiles) * worth.POINT
    weights[worth.RACE :].reshape(81, worth.TERMS)[:] = SLOPE * np.array([0, 1, 0, 1, 1, 1, 1])
    rates[worth.SHAPES : worth.RACE] = 0.12 * worth.POINT
    rates[worth.RACE :] = 0.008 * SLOPE
    return weights, rates


class Adam:
    def __init__(self, weights: Array, rates: Array) -> None:
        self.weights = weights
        self.rates = rates
        self.mean = np.zeros_like(weights)
        self.spread = np.zeros_like(weights)
        self.steps = 0

    def climb(self, slope: Array, pace: float) -> None:
        self.steps += 1
        self.mean += 0.2 * (slope - self.mean)
        self.spread += max(0.01, 1 / self.steps) * (slope**2 - self.spread)
        self.weights += pace * self.rates * self.mean / (np.sqrt(self.spread) + 0.01)


def learnt(keys: set[int], games: int, seed: int) -> Array:
    every = np.array(sorted(keys))
    can_grow = _letters(every)[:, -1] < 0
    listed = np.concatenate([[0], every[can_grow]])  # key 0 stands for any class not listed
    plain = Adam(*first_guess())
    own = np.zeros(len(listed))  # each class's own correction
    own_spread = np.zeros(len(listed))
    blended = [
        (cells, columns, Adam(np.zeros(columns.shape[1]), rate))
        for cells, columns, rate in blends(every)
    ]

    def table() -> Array:
        weights = np.concatenate([plain.weights, [0], own[1:]])
        for cells, columns, blend in blended:
            weights[cells] += columns @ blend.weights
        whole = np.rint(weights).astype(np.int64)
        half = worth.POINT // 2
        in_half_points = (whole[worth.CLASSES :] + half // 2) // half * half
        whole[worth.CLASSES :] = (listed << 16) | (worth.ZERO + in_half_points)
        return whole

    def played(weights: Array, luck: int) -> tuple[float, Array]:
        slope = np.zeros(len(weights))
        arguments = memoryview(weights), *classes, values.opening(BAG, luck), slope
        return compiled(batch, arguments)(*arguments), slope

    classes = graph.built(keys)
    random = Random(seed).random
    steps = games // (2 * BATCH)
    scores: list[float] = []
    for step in range(steps):
        lucks = [1 + int(random() * (RANDOM - 1)) for _batch in range(2)]
        with ThreadPoolExecutor(2) as pool:
            (score, slope), (_score, other) = pool.map(played, [table()] * 2, lucks)
        scores.append(score)
        slope += other
        pace = (1 - step / steps) ** 2
        plain.climb(slope[: worth.CLASSES], pace)
        for cells, columns, blend in blended:
            blend.climb(slope[cells] @ columns, pace)
        own_spread += slope[worth.CLASSES :] ** 2
        own += 0.5 * worth.POINT * slope[worth.CLASSES :] / np.sqrt(own_spread + 4)
        if len(scores) % STEPS_PER_REPORT == 0:
            brier = np.mean(scores[-STEPS_PER_REPORT:])
            print(f"{2 * BATCH * len(scores):,} games: Brier score {brier:.4f}")
    return table()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", default=values.TABLE_PATH)
    asked = parser.parse_args()
    corpus = corpus_of(solver.open_lexicon("fr"))
    keys = graph.class_keys(corpus, flags.volunteered("jarnac", "all", family=False))
    learnt(keys, asked.games, asked.seed).astype("<i8").tofile(asked.output)


if __name__ == "__main__":
    main()
