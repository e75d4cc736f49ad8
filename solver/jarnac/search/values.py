"""The learnt table, and what it makes of a position."""

import os
import sys
from array import array
from collections.abc import Mapping
from functools import cache
from math import prod

from solver.jarnac.rules.box import FIRST_DRAW
from solver.kernels.buffers import Ints
from solver.kernels.jarnac import worth
from solver.letters import BY_CODE

TABLE_PATH = os.path.join(os.path.dirname(__file__), "values.bin")
PRIME_BY_ASCII = bytes.maketrans(BY_CODE.encode(), bytes(worth.PRIMES))


@cache
def table() -> memoryview:
    """Integers of 64 bits, laid out as `worth` says. `dictionaries/relearn.py` writes them."""
    with open(TABLE_PATH, "rb") as file:
        cells = array("q", file.read())
    if sys.byteorder == "big":
        cells.byteswap()
    return memoryview(cells)


def key_of(letters: str) -> int:
    return prod(letters.encode().translate(PRIME_BY_ASCII))


def blank_state(bag: Mapping[str, int]) -> Ints:
    """Two empty sides, and these tiles in the bag."""
    state = [0] * worth.STATE
    for side in (0, worth.SIDE):
        state[side + worth.KEYS : side + worth.KEYS + worth.ROWS] = [1] * worth.ROWS
    for code, letter in enumerate(BY_CODE):
        worth.count_in_bag(state, code, bag[letter])
    return state


def opening(bag: Mapping[str, int], luck: int) -> memoryview:
    """The start of a game of self-play, with its first random number."""
    state = blank_state(bag)
    state[worth.OWED], state[worth.LUCK] = FIRST_DRAW, luck
    return memoryview(array("q", state))
