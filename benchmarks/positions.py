"""Seeded racks and positions, as games give them."""

import random

from solver.jarnac.rules.box import BAG

TILES = [letter for letter, count in BAG.items() for _ in range(count)]


def racks(size, count, seed=1):
    rng = random.Random(seed)
    return ["".join(rng.sample(TILES, size)) for _ in range(count)]


def boards(lexicon, count, lines, reserve, seed=1, longest=8):
    """Boards of known words, short ones the likeliest, and reserves from what the bag has left."""
    rng = random.Random(seed)
    known = lexicon.export(rules="jarnac", vocabulary="known")
    by_length = [[word for word in known if len(word) == size] for size in range(3, longest + 1)]
    weights = [4, 5, 5, 4, 2, 1][: len(by_length)]  # for words of 3 letters, of 4, and so on
    for _ in range(count):
        pools = rng.choices(by_length, weights, k=rng.choice(lines))
        board = [rng.choice(words) for words in pools]
        bag = list(TILES)
        for letter in "".join(board):
            if letter in bag:
                bag.remove(letter)
        yield board, "".join(rng.sample(bag, rng.choice(reserve)))
