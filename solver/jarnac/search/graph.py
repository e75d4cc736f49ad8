"""A lexicon's anagram classes, as the playouts take them. Built on first use, in about 0.1 s."""

from array import array
from itertools import compress
from math import gcd, prod
from threading import Lock
from typing import NamedTuple
from weakref import WeakKeyDictionary

from solver.jarnac.rules.box import LONGEST_LINE, SHORTEST_LINE
from solver.jarnac.search.values import PRIME_BY_ASCII
from solver.kernels.jarnac.plans import SIEVE, cell_of
from solver.kernels.jarnac.worth import PRIMES
from solver.lexicon.index.corpus import Corpus


class Graph(NamedTuple):
    """Laid out as `kernels.jarnac.plans` says.

    The kernels note in it where each class lies in the learnt table, so a graph cannot be used
    with a second table.
    """

    sieve: memoryview
    classes: memoryview


def class_keys(corpus: Corpus, wanted: int) -> set[int]:
    """A key for each set of anagrams: the product of a prime for each letter."""
    is_wanted = bytes(marks & wanted == wanted for marks in range(256))
    allowed = bytes(corpus.flags).translate(is_wanted)
    words = compress(bytes(corpus.text).translate(PRIME_BY_ASCII).split(b"\n"), allowed)
    return {prod(word) for word in words if SHORTEST_LINE <= len(word) <= LONGEST_LINE}


def built(keys: set[int]) -> Graph:
    """A hash table that is half full, whose size shares no factor with any key."""
    slots = 2 * len(keys) + 1
    while gcd(slots, prod(PRIMES)) > 1:
        slots += 2
    sieve = bytearray(SIEVE)
    classes = memoryview(array("q", [0]) * (2 * slots))  # two cells for each slot
    for key in keys:
        sieve[key % SIEVE] = 1
        classes[cell_of(classes, key)] = key
    return Graph(memoryview(sieve), classes)


_known: WeakKeyDictionary[Corpus, dict[int, Graph]] = WeakKeyDictionary()
_building = Lock()


def graph_of(corpus: Corpus, wanted: int) -> Graph:
    with _building:
        by_flags = _known.setdefault(corpus, {})
        if wanted not in by_flags:
            by_flags[wanted] = built(class_keys(corpus, wanted))
        return by_flags[wanted]
