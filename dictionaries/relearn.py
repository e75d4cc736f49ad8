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
from solver.jarnac.rules.box import BAG
from solver.jarnac.search import graph, values
from solver.kernels.buffers import Ints, scratch, zeros
from solver.kernels.jarnac import worth as w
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
LAMBDA = 0.6
SLOPE = w.RACE_UNIT * w.EVEN / w.POINT / 60  # at first, 60 points multiply the odds by e
SIZES = range(3, 9)  # a line of nine has nothing to gain


def _blame_side(state: Ints, side: int, owed: int, lines: float, hand: float, slope: Array) -> None:
    """Shares out the slopes of a side's GROWTH and HAND among the weights that made them."""
    count = state[side + w.COUNT]
    for row in range(count):
        line = state[side + w.LINES + row]
        slope[line >> 30] += lines
        slope[w.BY_SIZE + (line >> 26 & 15)] += lines
        slope[w.FITS + (line >> 26 & 15)] += lines * share(state, line) / max(state[w.IN_BAG], 1)
    stage, vowels = count * 7 + min(owed, w.MOST_OWED), 0
    slope[w.ANY_FITS + stage] += hand * state[side + w.FITTING] / 256
    for place in range(state[side + w.HELD]):
        letter = state[side + w.TILES + place]
        pairs = w.PAIRS + (max(count - 5, 0) * 26 + letter) * 27
        vowels += w.VOWELS >> letter & 1
        slope[pairs + 26] += hand
        for earlier in range(place):
            slope[pairs + state[side + w.TILES + earlier]] += hand
    slope[w.SHAPES + stage * 100 + state[side + w.HELD] * 10 + vowels] += hand


def blame(table: memoryview, state: Ints, error: float, slope: Array) -> None:
    """Adds the error times the slope of the mover's odds, for each weight of the table."""
    side = state[w.MOVER]
    other, owed = w.SIDE - side, state[w.OWED]
    size_up(table, state, other)
    sum_up(table, state, side)
    kept = (1 << state[side + w.HELD]) - 1
    if abs(odds(table, state, side, kept, owed, state[w.HOLDING])) == w.WON:
        return
    error /= w.RACE_UNIT
    race = w.RACE + (state[side + w.COUNT] * 9 + state[other + w.COUNT]) * w.TERMS
    lead = (state[side + w.SCORE] - state[other + w.SCORE]) * w.POINT
    slope[race] += error * 100 * w.POINT
    slope[race + 1] += error * lead
    slope[race + 2] += error * abs(lead)
    slope[race + 3] += error * state[side + w.GROWTH]
    slope[race + 4] -= error * state[other + w.GROWTH]
    slope[race + 5] += error * state[side + w.HAND]
    slope[race + 6] -= error * state[other + w.HAND]
    slope[w.HOLDS + state[other + w.COUNT]] += error * table[race + 5] * state[w.HOLDING]
    _blame_side(state, side, owed, error * table[race + 3], error * table[race + 5], slope)
    _blame_side(state, other, 0, -error * table[race + 4], -error * table[race + 6], slope)


def batch(
    table: memoryview, sieve: memoryview, classes: memoryview, start: memoryview, slope: Array
) -> float:
    """Plays BATCH games, adds up their slopes, and gives their Brier score."""
    state, work, journal = scratch(w.STATE), scratch(WORK), zeros(1)
    history = scratch(MOST_MOVES * w.STATE)
    squares, states = 0.0, 0
    for game in range(BATCH):
        for cell in range(w.STATE):
            if not game or cell != w.LUCK:
                state[cell] = start[cell]
        size_up(table, state, w.SIDE)
        state[w.ODDS] = odds(table, state, 0, 0, state[w.OWED], 0)
        moves, going = 0, True
        while going and moves < MOST_MOVES:
            for cell in range(w.STATE):
                history[moves * w.STATE + cell] = state[cell]
            moves += 1
            going = advance(table, sieve, classes, state, work, journal)
        last = chance(state[w.ODDS]) / w.CERTAIN
        result = target = 1 - last if state[w.MOVER] else last  # for the first side
        for move in range(moves - 1, -1, -1):
            past = history[move * w.STATE : (move + 1) * w.STATE]
            sign = -1 if past[w.MOVER] else 1
            expected = chance(sign * past[w.ODDS]) / w.CERTAIN
            blame(table, past, sign * (target - expected), slope)
            target = LAMBDA * target + (1 - LAMBDA) * expected
            squares += (result - expected) ** 2
            states += 1
    return squares / states


def _letters(keys: Array) -> Array:
    """The codes of each key's letters, sorted, then -1s."""
    codes, sizes, rest = np.full((len(keys), 9), -1), np.zeros(len(keys), int), keys.copy()
    for code, prime in enumerate(w.PRIMES):
        while len(rows := np.flatnonzero(rest % prime == 0)):
            codes[rows, sizes[rows]] = code
            sizes[rows] += 1
            rest[rows] //= prime
    return codes


def facts(keys: Array) -> tuple[Array, Array]:
    """Each class's size; and how likely one, two or three tiles extend it, and how well."""
    codes = _letters(keys)
    sizes, primes = (codes >= 0).sum(1), np.array(w.PRIMES)
    tiles = np.array([BAG[letter] for letter in BY_CODE]) / sum(BAG.values())
    sums, prospect = np.zeros((len(keys), 3, 3)), np.zeros(len(keys))
    for size in range(9, 2, -1):
        rows = np.flatnonzero(sizes == size)
        prospect[rows] = sums[rows, :, 2] @ (1, 0.5, 0.2) / (0.2 + sums[rows, :, 0] @ (1, 0.5, 0.2))
        for count in range(1, min(3, size - 3) + 1):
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
    left, strengths, _right = np.linalg.svd((columns - columns.mean(0)) / columns.std(0), False)
    kept = left[:, strengths > 0.02 * strengths[0]]
    return kept * np.sign(kept[0]) * len(columns) ** 0.5


def _crossed(first: list[Array], second: list[Array]) -> Array:
    """Every product of a column of each list, scaled to at most 1."""
    columns = np.column_stack([1.0 * one * other for one in first for other in second])
    return columns / np.abs(columns).max(0)


def blends(keys: Array) -> Iterator[tuple[Array, Array, float]]:
    """Cells of the table, columns of facts about them, and how fast the facts' weights move."""
    sizes, columns = facts(keys)
    for size in SIZES:
        cells = w.CLASSES + 1 + np.flatnonzero(sizes[sizes < 9] == size)
        yield cells, _whitened(columns[sizes == size]), 0.05 * w.POINT
    lines, owed, tiles, vowels = np.indices((9, 7, 10, 10)).reshape(4, -1)
    stage = [lines >= 0, lines - 4, lines >= 6, lines >= 7, lines == 8]
    excess, letters = np.clip(vowels - 0.45 * tiles, -2, 2), np.minimum(owed + tiles, 8)
    shape = [owed >= 0, owed > 0, owed, tiles, np.minimum(tiles, 3), np.minimum(letters, 4)]
    shape += [letters, excess, np.abs(excess)]
    yield np.arange(w.SHAPES, w.PAIRS), _crossed(stage, shape), 0.5 * w.POINT
    ours, theirs, term = np.indices((9, 9, w.TERMS)).reshape(3, -1)
    race = [ours >= 0, ours - 4, theirs - 4, np.maximum(ours, theirs) ** 3]
    terms = [term == each for each in range(w.TERMS)]
    yield np.arange(w.RACE, w.CLASSES), _crossed(race, terms), 0.004 * SLOPE


def first_guess() -> tuple[Array, Array]:
    """The weights before the classes', and the size of Adam's first steps for each."""
    weights, rates = np.zeros(w.CLASSES), np.full(w.CLASSES, 0.6 * w.POINT)
    weights[w.BY_SIZE + 3 : w.BY_SIZE + 9] = np.array([24, 22, 21, 19, 15, 10]) * w.POINT
    weights[w.FITS : w.ANY_FITS] = 45 * w.POINT
    weights[w.HOLDS : w.SHAPES] = -70 * w.POINT
    lines, owed, tiles, _vowels = np.indices((9, 7, 10, 10)).reshape(4, -1)
    weights[w.SHAPES : w.PAIRS] = (25 * (8 - lines) + 22 * owed + 14 * tiles) * w.POINT
    weights[w.RACE :].reshape(81, w.TERMS)[:] = SLOPE * np.array([0, 1, 0, 1, 1, 1, 1])
    rates[w.SHAPES : w.RACE] = 0.12 * w.POINT
    rates[w.RACE :] = 0.008 * SLOPE
    return weights, rates


class Adam:
    def __init__(self, weights: Array, rates: Array) -> None:
        self.weights, self.rates = weights, rates
        self.mean, self.spread, self.steps = 0 * weights, 0 * weights, 0

    def climb(self, slope: Array, pace: float) -> None:
        self.steps += 1
        self.mean += 0.2 * (slope - self.mean)
        self.spread += max(0.01, 1 / self.steps) * (slope**2 - self.spread)
        self.weights += pace * self.rates * self.mean / (np.sqrt(self.spread) + 0.01)


def learnt(keys: set[int], games: int, seed: int) -> Array:
    every = np.array(sorted(keys))
    listed = np.concatenate([[0], every[(_letters(every)[:, 8] < 0)]])
    plain, own, own_spread = Adam(*first_guess()), np.zeros(len(listed)), np.zeros(len(listed))
    blended = [
        (cells, columns, Adam(np.zeros(columns.shape[1]), rate))
        for cells, columns, rate in blends(every)
    ]

    def table() -> Array:
        weights = np.concatenate([plain.weights, [0], own[1:]])
        for cells, columns, blend in blended:
            weights[cells] += columns @ blend.weights
        whole = np.rint(weights).astype(np.int64)
        whole[w.CLASSES :] = listed << 16 | w.ZERO + (whole[w.CLASSES :] + 4 & -8)  # half points
        return whole

    def played(weights: Array, luck: int) -> tuple[float, Array]:
        slope = np.zeros(len(weights))
        arguments = memoryview(weights), *classes, values.opening(BAG, luck), slope
        return compiled(batch, arguments)(*arguments), slope

    classes, random, steps = graph.built(keys), Random(seed).random, games // (2 * BATCH)
    scores: list[float] = []
    for step in range(steps):
        lucks = [1 + int(random() * (RANDOM - 1)) for _batch in range(2)]
        with ThreadPoolExecutor(2) as pool:
            (score, slope), (_score, other) = pool.map(played, [table()] * 2, lucks)
        scores.append(score)
        slope += other
        pace = (1 - step / steps) ** 2
        plain.climb(slope[: w.CLASSES], pace)
        for cells, columns, blend in blended:
            blend.climb(slope[cells] @ columns, pace)
        own_spread += slope[w.CLASSES :] ** 2
        own += 0.5 * w.POINT * slope[w.CLASSES :] / np.sqrt(own_spread + 4)
        if len(scores) % 250 == 0:
            print(f"{2 * BATCH * len(scores):,} games: Brier score {np.mean(scores[-250:]):.4f}")
    return table()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", default=values.TABLE_PATH)
    asked = parser.parse_args()
    corpus = corpus_of(solver.open_lexicon("fr"))
    keys = graph.class_keys(corpus, flags.volunteered("jarnac", "all", False))
    learnt(keys, asked.games, asked.seed).astype("<i8").tofile(asked.output)


if __name__ == "__main__":
    main()
