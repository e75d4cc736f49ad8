"""One Letter Jam clue: which card takes each token, and what the clue is then worth.

A clue's value is one integer, whose fields are the criteria of the ranking, in their order.
"""

from solver.kernels.buffers import Ints, zeros
from solver.kernels.letterjam.views import Reader, weigh_view

STANDS = 5
# What a card on the table is. Those who need help come first.
NEEDY, PLAYER, INFORMED, NEUTRAL, BONUS = range(5)

LAST_ID = (1 << 24) - 1
FAMILIAR = 1 << 24
CLEAR = 1 << 32  # counts down from 7 as tokens go on the joker
SPARED = 1 << 35  # counts down from 15 as bonus letters are used
_NEUTRAL_USED = 1 << 39
EXPECTED = 1 << 42  # a hundredth of a letter
COVERED = 1 << 52
NEEDY_COVERED = 1 << 55

ROW = 2 + STANDS
_IMPOSSIBLE = -(1 << 60)
_MOST_SPLIT = 7  # copies of one letter that are placed one by one; any more go with the last

# The table is summed up in one buffer, a row for each letter.
_WIDTH = 24
_HOLDERS, _FREE, _NEUTRALS, _BONUSES = range(4)  # its cards of each role, from PLAYER on
_CARDS = 4  # all of them
_SEATS = 5  # the holders' places among the cards, neediest first
_WORTH = 10  # for 0 to 5 copies of the letter in a word: the value that they bring at most,
_STAKES = 16  # and how many times a chance counts in it


def summed_up(cards: bytes, roles: bytes, covered: int) -> Ints:
    table = zeros(26 * _WIDTH)
    for role in range(BONUS + 1):
        for card in range(len(cards)):
            row = cards[card] * _WIDTH
            if roles[card] != role:
                continue
            table[row + _CARDS] += 1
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


def kinds_of_letters(table: Ints) -> tuple[int, int, int, int]:
    """A bit for each letter that is held by a player to help; on a stand; on any card; crowded.

    A crowded letter has several cards that it pays to use, so a word gains from repeating it.
    """
    held = on_stands = shown = crowded = 0
    for letter in range(26):
        row = letter * _WIDTH
        held |= (table[row + _HOLDERS] > 0) << letter
        on_stands |= (table[row + _CARDS] > table[row + _BONUSES]) << letter
        shown |= (table[row + _CARDS] > 0) << letter
        crowded |= (max(table[row + _HOLDERS], table[row + _NEUTRALS]) > 1) << letter
    return held, on_stands, shown, crowded


def places_of(word: Ints, size: int, letter: int) -> int:
    places = 0
    for place in range(size):
        if word[place] == letter:
            places |= 1 << place
    return places


def at_most(table: Ints, word: Ints, size: int, letters: int, crowded: int) -> tuple[int, int]:
    """The worth and the stakes of these letters of a word, at best."""
    worth = stakes = 0
    while letters:
        letter = (letters & -letters).bit_length() - 1
        letters &= letters - 1
        copies = (
            min(places_of(word, size, letter).bit_count(), STANDS) if crowded >> letter & 1 else 1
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
        plain = 0 if table[row + _FREE] else -SPARED if table[row + _BONUSES] else _IMPOSSIBLE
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


def lay_tokens(
    reader: Reader,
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
        row, places = letter * _WIDTH, places_of(word, size, letter)
        copies = places.bit_count()
        value -= table[row + _WORTH + min(copies, STANDS)]
        value -= table[row + _STAKES + min(copies, STANDS)] * known * EXPECTED
        if copies == 1 or table[row + _CARDS] == 1:
            chance = _chance(known, weigh_view(reader, word, size, places, joker, view))
            found[2 + table[row + _SEATS]] = places << 8 | chance
            value += table[row + _WORTH + 1] & -EXPECTED
            value += table[row + _STAKES + 1] * chance * EXPECTED
            continue
        chances = zeros(1 << min(copies, _MOST_SPLIT))
        for picks in range(1, len(chances)):
            mine = _subset(places, picks)
            weighed = weigh_view(reader, word, size, mine, joker, view)
            chances[picks] = _chance(known, weighed)
        value += _share_out(table, row, places, chances, found)
    return value
