"""One Letter Jam clue: which card takes each token, and what the clue is then worth.

A clue's value is one integer, whose fields are the criteria of the ranking, in their order.
"""

from typing import NamedTuple

from solver.kernels.buffers import Ints, borrowing, zeros
from solver.kernels.letterjam.views import ODDS_ROW, Reader, recalled, weigh_view

STANDS = 5
# What a card on the table is. Those who need help come first.
NEEDY, PLAYER, INFORMED, NEUTRAL, BONUS = range(5)

LAST_ID = (1 << 24) - 1
FAMILIAR = 1 << 24
CLEAR = 1 << 32  # counts down from 7 as tokens go on the joker
SPARED = 1 << 35  # counts down from 15 as bonus letters are used
_NEUTRAL_USED = 1 << 39
EXPECTED = 1 << 42  # a chance of one in a hundred, at a stake of 1
COVERED = 1 << 54
NEEDY_COVERED = 1 << 57

FULL_STAKE = 4  # that of a player who has no idea of his letter
NEEDY_STAKE = 2 * FULL_STAKE

ROW = 2 + STANDS
_IMPOSSIBLE = -(1 << 60)
_MOST_SPLIT = 7  # copies of one letter that are placed one by one; any more go with the last
_WIDTH = STANDS + 1


class Memory(NamedTuple):
    """What the players have heard about the cards that they hold."""

    rows: bytes  # for each player, his row of `Reader.odds`: 0 if he has heard nothing
    sure: bytes  # for each player, the chance that he already has his letter, below 100
    words: memoryview  # for each word that somebody has heard: its id, and a bit for each hearer


class Tally(NamedTuple):
    """The cards on the table, letter by letter. The last three have a row of _WIDTH for each."""

    cards: Ints  # how many cards show the letter
    holders: Ints  # how many of those belong to players to help
    informed: Ints  # to players who already know their letter
    neutrals: Ints  # to neutral stands
    bonuses: Ints  # how many are bonus letters
    readable: int  # the chance from which a player is covered
    remembered: int  # a bit for each letter of which a holder has heard a clue
    seats: Ints  # the holders' places among the cards, highest stake first
    worth: Ints  # for 0 to 5 copies of the letter in a word: the value that they bring at most,
    stakes: Ints  # and how many times a chance counts in it


def summed_up(
    cards: bytes, roles: bytes, at_stake: bytes, memory: Memory, covered: int, readable: int
) -> Tally:
    """Counts the cards on the table. `covered` is the value of covering one player."""
    shown = zeros(26)
    holders = zeros(26)
    informed = zeros(26)
    neutrals = zeros(26)
    bonuses = zeros(26)
    seats, worth, stakes = zeros(26 * _WIDTH), zeros(26 * _WIDTH), zeros(26 * _WIDTH)
    remembered = 0
    for stake in range(NEEDY_STAKE, 0, -1):
        for card in range(len(at_stake)):
            if at_stake[card] != stake or roles[card] > PLAYER:
                continue
            letter, row = cards[card], cards[card] * _WIDTH
            seats[row + holders[letter]] = card
            holders[letter] += 1
            if memory.rows[card]:
                remembered |= 1 << letter
            for copies in range(holders[letter], _WIDTH):
                worth[row + copies] += covered
                stakes[row + copies] += stake
                if roles[card] == NEEDY:
                    worth[row + copies] += NEEDY_COVERED
    for card in range(len(cards)):
        letter, role = cards[card], roles[card]
        shown[letter] += 1
        if role == INFORMED:
            informed[letter] += 1
        elif role == BONUS:
            bonuses[letter] += 1
        elif role == NEUTRAL:
            neutrals[letter] += 1
            for copies in range(neutrals[letter], _WIDTH):
                worth[letter * _WIDTH + copies] += _NEUTRAL_USED
    return Tally(
        shown, holders, informed, neutrals, bonuses, readable, remembered, seats, worth, stakes
    )


def valued(readable: int, worth: int, stakes: int, chance: int) -> int:
    """What some cards bring when each of their players has this chance."""
    if chance < readable:
        worth &= EXPECTED - 1  # nobody is covered, and only the neutral stands are left
    return worth + stakes * chance * EXPECTED


def kinds_of_letters(tally: Tally) -> tuple[int, int, int, int]:
    """Four sets of letters: held by a player to help, on a stand, on any card, and crowded.

    A crowded letter has several cards that it pays to use, so a word gains from repeating it.
    """
    held = on_stands = shown = crowded = 0
    for letter in range(26):
        bit = 1 << letter
        if tally.holders[letter]:
            held |= bit
        if tally.cards[letter] > tally.bonuses[letter]:
            on_stands |= bit
        if tally.cards[letter]:
            shown |= bit
        if tally.holders[letter] > 1 or tally.neutrals[letter] > 1:
            crowded |= bit
    return held, on_stands, shown, crowded


@borrowing
def places_of(word: Ints, size: int, letter: int) -> int:
    """A bit for each place of the word that has this letter."""
    places = 0
    for place in range(size):
        if word[place] == letter:
            places |= 1 << place
    return places


@borrowing
def at_most(tally: Tally, word: Ints, size: int, letters: int, crowded: int) -> tuple[int, int]:
    """The worth and the stakes of these letters of a word, at best."""
    worth = stakes = 0
    while letters:
        letter = (letters & -letters).bit_length() - 1
        letters &= letters - 1
        copies = 1
        if crowded >> letter & 1:
            copies = min(places_of(word, size, letter).bit_count(), STANDS)
        worth += tally.worth[letter * _WIDTH + copies]
        stakes += tally.stakes[letter * _WIDTH + copies]
    return worth, stakes


def _subset(places: int, picks: int) -> int:
    """The places that the bits of `picks` choose among `places`."""
    chosen = 0
    for rank in range(_MOST_SPLIT):
        place = places & -places if rank < _MOST_SPLIT - 1 else places
        places ^= place
        if picks >> rank & 1:
            chosen |= place
    return chosen


def _share_out(tally: Tally, letter: int, places: int, chances: Ints, found: Ints) -> int:
    """The best value of one letter's places, shared among all the cards that show it.

    `chances` has a row for each holder: his chance for each subset of the places. `found` gets
    each holder's places.
    """
    row, holders = letter * _WIDTH, tally.holders[letter]
    subsets = len(chances) // holders
    best, taken = zeros((holders + 1) * subsets), zeros(holders * subsets)
    # The places that no holder takes go to neutral stands, or else to a card that gains nothing.
    if tally.informed[letter]:
        plain = 0
    elif tally.bonuses[letter]:
        plain = -SPARED
    else:
        plain = _IMPOSSIBLE
    for left in range(1, subsets):
        used = min(_subset(places, left).bit_count(), tally.neutrals[letter])
        best[holders * subsets + left] = used * _NEUTRAL_USED if used else plain
    for holder in range(holders - 1, -1, -1):
        # `& -EXPECTED` clears the lower fields, where the neutral stands were counted.
        worth = (tally.worth[row + holder + 1] - tally.worth[row + holder]) & -EXPECTED
        stake = tally.stakes[row + holder + 1] - tally.stakes[row + holder]
        here, rest = holder * subsets, (holder + 1) * subsets
        for left in range(1, subsets):
            best[here + left] = best[rest + left] - 1  # on a tie, this holder is served
            picks = left
            while picks:
                value = valued(tally.readable, worth, stake, chances[here + picks])
                value += best[rest + (left ^ picks)]
                if value > best[here + left]:
                    best[here + left], taken[here + left] = value, picks
                picks = (picks - 1) & left  # the next smaller subset
            if not taken[here + left]:
                best[here + left] += 1  # gives back what was taken off for the tie
    left = subsets - 1
    for holder in range(holders):
        picks = taken[holder * subsets + left]
        chance = chances[holder * subsets + picks]
        found[2 + tally.seats[row + holder]] = _subset(places, picks) << 8 | chance
        left ^= picks
    return best[subsets - 1]


class Spelled(NamedTuple):
    """A word that is being weighed."""

    letters: Ints
    size: int
    known: int  # how many readers in a hundred know it
    odd: int  # its form's handicap
    top: int  # the chance that its ceiling gave each player
    hearers: int  # a bit for each player who has already heard it


@borrowing
def hearers_of(memory: Memory, index: int) -> int:
    for at in range(0, len(memory.words), 2):
        if memory.words[at] == index:
            return memory.words[at + 1]
    return 0


@borrowing
def _chance(
    reader: Reader, memory: Memory, word: Spelled, seat: int, mine: int, joker: int, view: Ints
) -> int:
    """The chance that a player who does not have his letter yet gets it from this clue.

    It is in hundredths, and at least 1.
    """
    if word.hearers >> seat & 1:
        return 1
    known = recalled(reader, word.known, word.odd, word.size, mine | joker)
    odds = memory.rows[seat] * ODDS_ROW
    right, whole = weigh_view(reader, odds, word.letters, word.size, mine, joker, view)
    sure = memory.sure[seat]
    if sure:  # only the part of his doubt that the clue lifts counts
        right, whole = max(0, 100 * right - sure * whole), (100 - sure) * whole
    return max(1, (2 * known * right + whole) // (2 * whole))


@borrowing
def _at_best(
    reader: Reader, tally: Tally, word: Spelled, letter: int, places: int, joker: int
) -> int:
    """The chance of a holder of this letter, if no other word fitted his view."""
    if tally.cards[letter] > 1:
        places = 1 << (places.bit_length() - 1)  # he may get the last token alone
    return recalled(reader, word.known, word.odd, word.size, places | joker)


def lay_tokens(
    reader: Reader,
    tally: Tally,
    memory: Memory,
    word: Spelled,
    held: int,
    value: int,
    to_beat: int,
    view: Ints,
    found: Ints,
) -> int:
    """Lowers a ceiling to the word's value, a held letter at a time, or gives up at `to_beat`.

    A player's view rests on his own tokens and the joker's alone, so letters are independent. The
    holes are counted first, which costs far less than finding the words that fit them.
    `found` comes with the joker's places, and gets the players'.
    """
    letters, size, readable = word.letters, word.size, tally.readable
    joker = found[1]
    left = held
    while left and value > to_beat:
        letter = (left & -left).bit_length() - 1
        left &= left - 1
        places = places_of(letters, size, letter)
        cell = letter * _WIDTH + min(places.bit_count(), STANDS)
        at_best = _at_best(reader, tally, word, letter, places, joker)
        if at_best < word.top:
            value -= valued(readable, tally.worth[cell], tally.stakes[cell], word.top)
            value += valued(readable, tally.worth[cell], tally.stakes[cell], at_best)
    while held and value > to_beat:
        letter = (held & -held).bit_length() - 1
        held &= held - 1
        row, places = letter * _WIDTH, places_of(letters, size, letter)
        copies = places.bit_count()
        cell = row + min(copies, STANDS)
        at_best = _at_best(reader, tally, word, letter, places, joker)
        value -= valued(readable, tally.worth[cell], tally.stakes[cell], at_best)
        are_alike = not tally.remembered >> letter & 1  # its holders would read the same way
        if tally.cards[letter] == 1 or (copies == 1 and are_alike):
            seat = tally.seats[row]
            chance = _chance(reader, memory, word, seat, places, joker, view)
            found[2 + seat] = places << 8 | chance
            worth = tally.worth[row + 1] & -EXPECTED
            value += valued(readable, worth, tally.stakes[row + 1], chance)
            continue
        subsets = 1 << min(copies, _MOST_SPLIT)
        chances = zeros(tally.holders[letter] * subsets)
        for holder in range(tally.holders[letter]):
            seat = tally.seats[row + holder]
            for picks in range(1, subsets):
                if holder and are_alike:
                    chance = chances[picks]
                else:
                    mine = _subset(places, picks)
                    chance = _chance(reader, memory, word, seat, mine, joker, view)
                chances[holder * subsets + picks] = chance
        value += _share_out(tally, letter, places, chances, found)
    return value
