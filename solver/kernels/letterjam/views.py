"""A Letter Jam clue as one player sees it: a word with two holes, his letter and the joker."""

from typing import NamedTuple

from solver.kernels.buffers import Ints, borrowing
from solver.kernels.trie import ALL_LETTERS, HAS_WORDS, HOUSE_ROOT, ROOT
from solver.letters import BY_CODE

_FIRST_HOLE = 26  # the code after the last letter; the second hole has the next
HARDEST = 200  # no view is this hard
ODDS_ROW = 2 * 26
# Some of a word's flags, as the lexicon has them.
_PLAYABLE, _AT_JARNAC, _NOT_CONJUGATED, _DECENT = 1, 2, 4, 64
_E, _S = BY_CODE.index("E"), BY_CODE.index("S")


class Handicaps(NamedTuple):
    """What makes a view harder to read. A handicap of 10 is like hiding 10% more of the word."""

    first_letter: int  # the first letter is hidden
    conjugated: int
    plural: int  # the word ends in S
    feminine: int  # the word ends in EE or EES


class Reader(NamedTuple):
    """The words that a player may read, and how he weighs them."""

    spellings: memoryview
    flags: memoryview  # of each word
    familiarity: memoryview
    weights: memoryview  # of each familiarity, for decent words and then for the others
    odds: memoryview  # in rows: of each letter as a card that he does not hold, then as his own
    recall: memoryview  # in hundredths, by how hard a view is
    handicaps: Handicaps


@borrowing
def oddness(reader: Reader, index: int, word: Ints, size: int) -> int:
    """The handicap of a form that is not the one in which people think of a word."""
    if reader.flags[index] & (_AT_JARNAC | _NOT_CONJUGATED) == _AT_JARNAC:
        return reader.handicaps.conjugated
    handicap, end = 0, size
    if word[end - 1] == _S:
        handicap += reader.handicaps.plural
        end -= 1
    if end > 2 and word[end - 1] == _E and word[end - 2] == _E:
        handicap += reader.handicaps.feminine
    return handicap


@borrowing
def recalled(reader: Reader, known: int, odd: int, size: int, hidden: int) -> int:
    """Of the `known` readers in a hundred, those who think of the word with these places hidden."""
    hardness = 100 * hidden.bit_count() // size + odd
    if hidden & 1:
        hardness += reader.handicaps.first_letter
    return max(1, known * reader.recall[hardness] // 100)


@borrowing
def _follow(
    trie: memoryview, edge: int, words: int, view: Ints, start: int, end: int, a: int, b: int
) -> tuple[int, int]:
    """Takes an edge, then the view's letters from `start` to `end`, with `a` and `b` in its holes.

    Returns the node that is reached and the place of its words. The node is -1 at a dead end.
    """
    node, words = trie[edge], words + trie[edge + 1]
    while start < end:  # interpreted, a range would cost as much as the usual walk
        letter = view[start]
        start += 1
        if letter >= _FIRST_HOLE:
            letter = a if letter == _FIRST_HOLE else b
        mask = trie[node]
        if not mask >> letter & 1:
            return -1, 0
        edge = node + 1 + 2 * (mask & ((1 << letter) - 1)).bit_count()
        node, words = trie[edge], words + trie[edge + 1]
    return node, words


@borrowing
def _needed_at(view: Ints, size: int, place: int) -> int:
    """The bits of which a node at this place must have one. Most fillings of a hole fail here."""
    if place == size:
        return HAS_WORDS
    return 1 << view[place] if view[place] < _FIRST_HOLE else ALL_LETTERS


@borrowing
def _weight_at(trie: memoryview, node: int, words: int, reader: Reader) -> int:
    """The weight of the word that ends at this node, or 0 if no playable word does."""
    if not trie[node] & HAS_WORDS or not reader.flags[trie[words]] & _PLAYABLE:
        return 0
    word = trie[words]
    section = 0 if reader.flags[word] & _DECENT else 256
    return reader.weights[section + reader.familiarity[word]]


@borrowing
def weigh_view(
    reader: Reader, row: int, word: Ints, size: int, mine: int, joker: int, view: Ints
) -> tuple[int, int]:
    """The weight of the readings that give the player his true letter, and that of all readings.

    His odds start at `row`. `mine` and `joker` have a bit for each place that they hide.
    """
    trie, odds = reader.spellings, reader.odds
    hidden = mine | joker
    first = (hidden & -hidden).bit_length() - 1
    mine_first = mine >> first & 1
    later = joker if mine_first else mine
    second = (later & -later).bit_length() - 1 if later else size
    for place in range(size):
        view[place] = _FIRST_HOLE + (later >> place & 1) if hidden >> place & 1 else word[place]
    truth = word[first if mine_first else second]
    after_first = _needed_at(view, size, first + 1)
    after_second = _needed_at(view, size, min(second + 1, size))

    # Each letter `a` is tried in the first hole, and then each letter `b` in the second, if any.
    right = wrong = 0
    for root in (ROOT, HOUSE_ROOT):
        node, start = _follow(trie, root, 0, view, 0, first, 0, 0)
        if node < 0:
            continue
        ways, branch = trie[node] & ALL_LETTERS, node - 1
        while ways:
            way = ways & -ways
            ways ^= way
            branch += 2
            if not trie[trie[branch]] & after_first:
                continue
            a = way.bit_length() - 1
            node, middle = _follow(trie, branch, start, view, first + 1, second, a, 0)
            if node < 0:
                continue
            if not later:
                weight = _weight_at(trie, node, middle, reader)
                if a == truth:
                    right += weight
                else:
                    wrong += weight * odds[row + a]
                continue
            turns, twig = trie[node] & ALL_LETTERS, node - 1
            while turns:
                turn = turns & -turns
                turns ^= turn
                twig += 2
                if not trie[trie[twig]] & after_second:
                    continue
                b = turn.bit_length() - 1
                node, words = _follow(trie, twig, middle, view, second + 1, size, a, b)
                if node >= 0:
                    letter = a if mine_first else b
                    weight = _weight_at(trie, node, words, reader)
                    if letter == truth:
                        right += weight
                    else:
                        wrong += weight * odds[row + letter]
    right *= odds[row + 26 + truth]
    return right, right + wrong
