"""Upper bounds on what is left to gain, for the search in `picks`."""

from solver.kernels.buffers import Ints, checkpoint, scratch, zeros

LINES = 8
LONGEST_LINE = 9
_PRICING_ROUNDS = 80
_FEW_LETTERS = 8  # up to here, counting the words too would cost more than the search that it saves


def place(group: int, tiles: int, words: int, letters: int) -> int:
    """Where a bound is, in the table of a reserve of so many letters."""
    if letters <= _FEW_LETTERS:
        return group * (letters + 1) + tiles
    return (group * (letters + 1) + tiles) * (LINES + 1) + words


def knapsack(sizes: Ints, values: Ints, starts: Ints, letters: int, new_words: int) -> Ints:
    """A table, read through `place`, of the most that the groups from each one on can gain.

    It counts the tiles that are left and, with a long reserve, the words. It ignores which letters
    the tiles have.
    """
    groups = len(starts) - 1
    bounds = zeros(place(groups + 1, 0, 0, letters))
    most_words = LINES if letters > _FEW_LETTERS else 1  # with few, one cell stands for any number
    best = scratch(LONGEST_LINE + 1)  # a group's best value for each number of tiles
    for group in range(groups - 1, -1, -1):
        is_new = group == groups - 1
        following = group if is_new else group + 1
        for size in range(LONGEST_LINE + 1):
            best[size] = 0
        for pick in range(starts[group], starts[group + 1]):
            best[sizes[pick]] = max(best[sizes[pick]], values[pick])
        for tiles in range(1, letters + 1):
            most = 0
            for words in range(1, most_words + 1):
                if words <= tiles:  # past that, one more word is of no use
                    most = bounds[place(group + 1, tiles, words, letters)]
                    allowed = min(words, new_words) if is_new else words
                    for size in range(1, min(tiles, LONGEST_LINE) + 1):
                        if best[size]:
                            rest = bounds[place(following, tiles - size, allowed - 1, letters)]
                            most = max(most, best[size] + rest)
                bounds[place(group, tiles, words, letters)] = most
    return bounds


def _tile_list(packed: int, units: Ints) -> int:
    """Packed counts as a list of up to 12 tiles: 5 bits each, the letter's code plus one."""
    tiles = 0
    for letter in range(25, -1, -1):
        while units[letter] and packed >= units[letter]:
            packed -= units[letter]
            tiles = tiles << 5 | letter + 1
    return tiles


def _cost(tiles: int, prices: Ints) -> int:
    """The total price of a list that `_tile_list` made."""
    cost = 0
    while tiles:
        cost += prices[(tiles & 31) - 1]
        tiles >>= 5
    return cost


def tile_costs(
    uses: Ints, values: Ints, starts: Ints, units: Ints, reserve: bytes, words: int, new_words: int
) -> tuple[Ints, int]:
    """Puts a price on each letter. Returns each candidate's cost, and the whole reserve's worth.

    No coup gains more than that worth plus what its plays gain beyond their cost, whatever the
    prices (a Lagrangian relaxation). Good ones are found by raising the price of the letters that
    the lines would overspend if each chose alone, and lowering the others.
    """
    groups = len(starts) - 1
    tiles = scratch(len(uses))
    step = 0
    for pick in range(len(uses)):
        tiles[pick] = _tile_list(uses[pick], units)
        step = max(step, values[pick] // 24)
    prices, choices, profits = zeros(26), zeros(groups), zeros(groups)
    for _round in range(_PRICING_ROUNDS):
        checkpoint()
        for group in range(groups):
            profits[group] = 0
            for pick in range(starts[group], starts[group + 1]):
                profit = values[pick] - _cost(tiles[pick], prices)
                if profit > profits[group]:
                    profits[group], choices[group] = profit, pick
        overspent = zeros(26)
        for letter in reserve:
            overspent[letter] -= 1
        new_left = new_words
        for _word in range(words):
            chosen = 0
            for group in range(groups):
                if profits[group] > profits[chosen]:
                    chosen = group
            taken = tiles[choices[chosen]] if profits[chosen] else 0
            while taken:
                overspent[(taken & 31) - 1] += 1
                taken >>= 5
            is_new = chosen == groups - 1
            if is_new:
                new_left -= 1
            if not is_new or new_left <= 0:
                profits[chosen] = 0
        for letter in range(26):
            prices[letter] = max(0, prices[letter] + step * overspent[letter])
        step -= step // 20
    worth = 0
    for letter in reserve:
        worth += prices[letter]
    costs = scratch(len(uses))
    for pick in range(len(uses)):
        costs[pick] = _cost(tiles[pick], prices)
    return costs, worth
