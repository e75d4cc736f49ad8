"""The best Letter Jam clues, by branch and bound.

A clue's value is one integer, whose fields are the criteria in their order. Each word has a ceiling
that costs little: its value if everybody who knew it read his letter right. Words are weighed from
the highest ceiling down, until no ceiling left can beat the clues that are kept.
"""

from solver.kernels.buffers import Ints, scratch, zeros
from solver.kernels.racks import BLANK_CODE, anagram_groups
from solver.kernels.views import weigh_view
from solver.letters import CODE_BY_ASCII

STANDS = 5
# What a card on the table is. Those who need help come first.
NEEDY, PLAYER, INFORMED, NEUTRAL, BONUS = range(5)

LAST_ID = (1 << 24) - 1
_FAMILIAR = 1 << 24
_SPARED = 1 << 32  # counts down from 15 as bonus letters are used
_NEUTRAL_USED = 1 << 36
EXPECTED = 1 << 39  # a hundredth of a letter
COVERED = 1 << 49
NEEDY_COVERED = 1 << 52

ROW = 2 + STANDS
_IMPOSSIBLE = -(1 << 60)
_MOST_SPLIT = 7  # copies of one letter that are placed one by one; any more go with the last

# The table is summed up in one buffer, a row for each letter.
_WIDTH = 24
_HOLDERS, _FREE, _NEUTRALS, _BONUSES = range(4)  # its cards of each role, from PLAYER on
_SEATS = 4  # the holders' places among the cards, neediest first
_WORTH = 10  # for 0 to 5 copies of the letter in a word: the value that they bring at most,
_STAKES = 16  # and how many times a chance counts in it


def _summed_up(cards: bytes, roles: bytes, covered: int) -> Ints:
    table = zeros(26 * _WIDTH)
    for role in range(BONUS + 1):
        for card in range(len(cards)):
            row = cards[card] * _WIDTH
            if roles[card] != role:
                continue
            if role > PLAYER:
                table[row + role - PLAYER] += 1
            else:
                table[row + _SEATS + table[row + _HOLDERS]] = card
                table[row + _HOLDERS] += 1
                for copies in range(table[row + _HOLDERS], STANDS + 1):
                    table[row + _WORTH + copies] += covered + (role == NEEDY) * NEEDY_COVERED
                    table[row + _STAKES + copies] += 1 + (role == NEEDY)
            if role == NEUTRAL:
                for copies in range(table[row + _NEUTRALS], STANDS + 1):
                    table[row + _WORTH + copies] += _NEUTRAL_USED
    return table


def _spell(offsets: memoryview, text: memoryview, index: int, word: Ints) -> int:
    """Fills `word` with a word's codes, and returns a bit for each of its letters."""
    letters = 0
    start = offsets[index]
    for place in range(offsets[index + 1] - start - 1):
        word[place] = CODE_BY_ASCII[text[start + place]]
        letters |= 1 << word[place]
    return letters


def _places(word: Ints, size: int, letter: int) -> int:
    places = 0
    for place in range(size):
        if word[place] == letter:
            places |= 1 << place
    return places


def _at_most(table: Ints, word: Ints, size: int, letters: int, crowded: int) -> tuple[int, int]:
    """The worth and the stakes of these letters. Only `crowded` ones gain from being repeated."""
    worth = stakes = 0
    while letters:
        letter = (letters & -letters).bit_length() - 1
        letters &= letters - 1
        copies = (
            min(_places(word, size, letter).bit_count(), STANDS) if crowded >> letter & 1 else 1
        )
        worth += table[letter * _WIDTH + _WORTH + copies]
        stakes += table[letter * _WIDTH + _STAKES + copies]
    return worth, stakes


def _chance(known: int, weighed: tuple[int, int]) -> int:
    """In hundredths, rounded, and never nothing."""
    right, whole = weighed
    return max(1, (2 * known * right + whole) // (2 * whole))


def _subset(places: int, picks: int) -> int:
    """The places that the bits of `picks` choose among `places`."""
    chosen = 0
    for rank in range(_MOST_SPLIT):
        place = places & -places if rank < _MOST_SPLIT - 1 else places
        places ^= place
        chosen |= place if picks >> rank & 1 else 0
    return chosen


def _share_out(table: Ints, row: int, places: int, chances: Ints, found: Ints) -> int:
    """The best value of one letter's places, shared among all the cards that show it.

    `chances` has a holder's chance for each subset of the places. `found` gets each holder's.
    """
    holders, subsets = table[row + _HOLDERS], len(chances)
    best, taken = zeros((holders + 1) * subsets), zeros(holders * subsets)
    for left in range(1, subsets):
        used = min(_subset(places, left).bit_count(), table[row + _NEUTRALS])
        plain = 0 if table[row + _FREE] else -_SPARED if table[row + _BONUSES] else _IMPOSSIBLE
        best[holders * subsets + left] = used * _NEUTRAL_USED if used else plain
    for holder in range(holders - 1, -1, -1):
        worth = (table[row + _WORTH + holder + 1] - table[row + _WORTH + holder]) & -EXPECTED
        stake = table[row + _STAKES + holder + 1] - table[row + _STAKES + holder]
        here, rest = holder * subsets, (holder + 1) * subsets
        for left in range(1, subsets):
            best[here + left] = best[rest + left] - 1  # on a tie, this holder is served
            picks = left
            while picks:
                value = worth + stake * chances[picks] * EXPECTED + best[rest + (left ^ picks)]
                if value > best[here + left]:
                    best[here + left], taken[here + left] = value, picks
                picks = (picks - 1) & left
            best[here + left] += not taken[here + left]
    left = subsets - 1
    for holder in range(holders):
        picks = taken[holder * subsets + left]
        found[2 + table[row + _SEATS + holder]] = _subset(places, picks) << 8 | chances[picks]
        left ^= picks
    return best[subsets - 1]


def _lay_tokens(
    trie: memoryview,
    lexis: tuple[memoryview, memoryview, memoryview],
    odds: memoryview,
    table: Ints,
    word: Ints,
    size: int,
    held: int,
    known: int,
    value: int,
    to_beat: int,
    view: Ints,
    found: Ints,
) -> int:
    """Lowers a ceiling to the word's value, a held letter at a time, or gives up at `to_beat`.

    A player's view rests on his own tokens and the joker's alone, so letters are independent.
    `found` comes with the joker's places, and gets the players'.
    """
    joker = found[1]
    while held and value > to_beat:
        letter = (held & -held).bit_length() - 1
        held &= held - 1
        row, places = letter * _WIDTH, _places(word, size, letter)
        copies = places.bit_count()
        value -= table[row + _WORTH + min(copies, STANDS)]
        value -= table[row + _STAKES + min(copies, STANDS)] * known * EXPECTED
        cards = (
            table[row + _HOLDERS]
            + table[row + _NEUTRALS]
            + table[row + _FREE]
            + table[row + _BONUSES]
        )
        if copies == 1 or cards == 1:
            chance = _chance(known, weigh_view(trie, lexis, odds, word, size, places, joker, view))
            found[2 + table[row + _SEATS]] = places << 8 | chance
            value += table[row + _WORTH + 1] & -EXPECTED
            value += table[row + _STAKES + 1] * chance * EXPECTED
            continue
        chances = zeros(1 << min(copies, _MOST_SPLIT))
        for picks in range(1, len(chances)):
            mine = _subset(places, picks)
            weighed = weigh_view(trie, lexis, odds, word, size, mine, joker, view)
            chances[picks] = _chance(known, weighed)
        value += _share_out(table, row, places, chances, found)
    return value


def _replace_least(heap: Ints, value: int) -> None:
    at = 0
    while 2 * at + 1 < len(heap):
        child = 2 * at + 1
        child += child + 1 < len(heap) and heap[child + 1] < heap[child]
        if heap[child] >= value:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = value


def _grown(rows: Ints) -> Ints:
    larger = scratch(4 * len(rows))
    larger[: len(rows)] = rows
    return larger


def search_clues(
    letter_sets: memoryview,
    spellings: memoryview,
    flags: memoryview,
    familiarity: memoryview,
    offsets: memoryview,
    text: memoryview,
    weights: memoryview,
    knowledge: memoryview,
    odds: memoryview,
    wanted: int,
    unwanted: int,
    cards: bytes,
    roles: bytes,
    rack: bytes,
    longest: int,
    covered: int,
    floor: int,
    limit: int,
) -> Ints:
    """How many words have a ceiling above `floor`, then rows among which are the `limit` best.

    A row is a value, the joker's places, and `places << 8 | chance` for each player. `cards` start
    with the players'; `rack` is their distinct letters, and a blank for the joker. `covered` is
    what covering a player is worth: COVERED, or 0 to rank by expected letters alone.
    """
    table = _summed_up(cards, roles, covered)
    held = on_stands = shown = crowded = 0
    for letter in cards:
        row = letter * _WIDTH
        shown |= 1 << letter
        held |= (table[row + _HOLDERS] > 0) << letter
        on_stands |= (
            table[row + _HOLDERS] + table[row + _NEUTRALS] + table[row + _FREE] > 0
        ) << letter
        crowded |= (max(table[row + _HOLDERS], table[row + _NEUTRALS]) > 1) << letter
    word, view = zeros(32), zeros(32)

    ceilings = scratch(1024)
    count = 0
    for group in anagram_groups(letter_sets, rack[:0], rack, 1, longest):
        letters = worth = stakes = 0
        for cell in range(group + 1, group + 1 + letter_sets[group]):
            index = letter_sets[cell]
            if flags[index] & (wanted | unwanted) != wanted:
                continue
            size = offsets[index + 1] - offsets[index] - 1
            if size > longest:
                continue
            if not letters or letters & crowded:
                letters = _spell(offsets, text, index, word)
                worth, stakes = _at_most(table, word, size, letters & on_stands, crowded)
                if not stakes or (not crowded and worth + (100 * stakes + 1) * EXPECTED < floor):
                    break
            familiar = familiarity[index]
            ceiling = worth + stakes * knowledge[familiar] * EXPECTED + 15 * _SPARED
            ceiling += familiar * _FAMILIAR + LAST_ID - index
            if ceiling > floor:
                if count == len(ceilings):
                    ceilings = _grown(ceilings)
                ceilings[count] = ceiling
                count += 1
    ceilings = ceilings[:count]
    ceilings.sort()

    kept = scratch(max(1, min(limit, count)))  # a heap of the best values, the least first
    for at in range(len(kept)):
        kept[at] = floor
    rows, found = zeros(1 + 64 * ROW), zeros(ROW)
    rows[0], end = count, 1
    lexis = (flags, familiarity, weights)
    while count and ceilings[count - 1] > kept[0]:
        count -= 1
        index = LAST_ID - (ceilings[count] & LAST_ID)
        letters, size = _spell(offsets, text, index, word), offsets[index + 1] - offsets[index] - 1
        if end + ROW > len(rows):
            rows = _grown(rows)
        # The joker stands for the letter that is missing; if none is, it may spare a bonus letter.
        bonuses = letters & shown & ~on_stands
        jokers = letters & ~shown or 1 << BLANK_CODE | (bonuses if rack[-1] == BLANK_CODE else 0)
        best = kept[0]
        while jokers:
            letter = jokers.bit_length() - 1
            jokers ^= 1 << letter
            for at in range(ROW):
                found[at] = 0
            found[1] = _places(word, size, letter)
            ceiling = ceilings[count] - (bonuses & ~(1 << letter)).bit_count() * _SPARED
            known, mine = knowledge[familiarity[index]], letters & held
            found[0] = _lay_tokens(
                spellings, lexis, odds, table, word, size, mine, known, ceiling, best, view, found
            )
            if found[0] > best:
                best = found[0]
                rows[end : end + ROW] = found
        if best > kept[0]:
            _replace_least(kept, best)
            end += ROW
    return rows[:end]
