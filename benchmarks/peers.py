"""What Lettrier is compared with: other programs, and the usual ways to write the same search."""

import shutil
import sys
from collections import Counter, defaultdict
from functools import cache
from importlib.util import find_spec
from itertools import combinations

import numba
import numpy as np


class SortedLetters:
    """The usual plain-Python solver: each sub-rack is looked up in a dict of sorted letters."""

    def __init__(self, words):
        self.index = defaultdict(list)
        for word in words:
            self.index["".join(sorted(word))].append(word)
        self.index = dict(self.index)

    @staticmethod
    def sub_racks(rack, most):
        rack = sorted(rack)
        sizes = range(1, min(most, len(rack)) + 1)
        return {"".join(letters) for size in sizes for letters in combinations(rack, size)}

    def words(self, rack):
        return [word for key in self.sub_racks(rack, 32) for word in self.index.get(key, ())]

    def best_swing(self, board, reserve):
        parts = self.sub_racks(reserve, 9)
        slots = []
        for line in [*board, ""]:
            fitting = (p for p in parts if "".join(sorted(line + p)) in self.index)
            slots.append([(p, len(line + p) ** 2 + len(line) ** 2) for p in fitting])
        slots = slots[:-1] + slots[-1:] * (8 - len(board))

        @cache
        def best(slot, left):
            if slot == len(slots) or not left:
                return 0
            most = best(slot + 1, left)
            for part, swing in slots[slot]:
                rest = left
                for letter in part:
                    if letter not in rest:
                        break
                    rest = rest.replace(letter, "", 1)
                else:
                    most = max(most, swing + best(slot + 1, rest))
            return most

        return best(0, "".join(sorted(reserve)))


def word_trie(words):
    """A trie of spellings, siblings side by side: letter, last sibling, word id, first child."""
    root = {}
    for index, word in enumerate(words):
        node = root
        for letter in word:
            node = node.setdefault(ord(letter) - 65, {})
        node[-1] = index
    arcs, ids, waiting = [], [], [(root, None)]
    while waiting:
        node, parent = waiting.pop()
        letters = sorted(letter for letter in node if letter >= 0)
        if letters and parent is not None:
            arcs[parent] |= len(arcs) << 7
        for letter in letters:
            waiting.append((node[letter], len(arcs)))
            arcs.append(letter | (letter == letters[-1]) << 5 | (-1 in node[letter]) << 6)
            ids.append(node[letter].get(-1, -1))
    return np.array(arcs, np.uint32), np.array(ids, np.int32)


@numba.njit(nogil=True)
def walk_word_trie(arcs, ids, rack, found):
    """Depth first, taking a tile for each arc. Returns how many ids are in `found`."""
    tiles = np.zeros(26, np.int64)
    for letter in rack:
        tiles[letter - 65] += 1
    path = np.empty(33, np.int64)
    depth = count = arc = 0
    while True:
        value = arcs[arc]
        if tiles[value & 31]:
            if value & 64:
                found[count] = ids[arc]
                count += 1
            if value >> 7:
                tiles[value & 31] -= 1
                path[depth] = arc
                depth += 1
                arc = np.int64(value >> 7)
                continue
        while arcs[arc] & 32:
            if not depth:
                return count
            depth -= 1
            arc = path[depth]
            tiles[arcs[arc] & 31] += 1
        arc += 1


def grep_command(rack, word_list):
    if not shutil.which("grep"):
        return None
    too_many = "".join(f"(?!(?:.*{c}){{{n + 1}}})" for c, n in Counter(rack.lower()).items())
    return ["grep", "-P", f"^(?=[{rack.lower()}]+$){too_many}", str(word_list)]


def an_command(rack, word_list):
    program = shutil.which("an") or shutil.which("an", path="/usr/games")
    return program and [program, "--words", "--dict", str(word_list), rack.lower()]


def kjxqz_command(rack, dawg):
    return find_spec("kjxqz") and [sys.executable, "-m", "kjxqz", "--dawg", str(dawg), rack.lower()]
