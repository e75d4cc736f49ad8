"""The best Letter Jam clues, by branch and bound.

Each word has a ceiling that costs little: its value (see `tokens`) if it had the fewest holes, and
no other word fitted them. Words are weighed from the highest ceiling down, until no ceiling left
can beat the clues that are kept.
"""

from typing import NamedTuple

from solver.kernels.buffers import (
    NOW_AND_THEN,
    Ints,
    borrowing,
    checkpoint,
    resized,
    scratch,
    sort,
    zeros,
)
from solver.kernels.letterjam.tokens import (
    CLEAR,
    EXPECTED,
    FAMILIAR,
    LAST_ID,
    ROW,
    SPARED,
    Memory,
    Spelled,
    at_most,
    hearers_of,
    kinds_of_letters,
    lay_tokens,
    places_of,
    summed_up,
    valued,
)
from solver.kernels.letterjam.views import Reader, oddness
from solver.kernels.racks import BLANK_CODE, anagram_groups
from solver.kernels.trie import cells_of
from solver.letters import CODE_BY_ASCII


class Query(NamedTuple):
    wanted: int  # the flags that a word must have
    cards: bytes  # the letter of each card, those of the players first
    roles: bytes  # the role of each card: see `tokens`
    stakes: bytes  # how many times each player's chance counts
    rack: bytes  # the cards' distinct letters, and a blank for the joker
    longest: int
    covered: int  # what covering a player is worth: COVERED, or 0 to rank by letters alone
    readable: int  # the chance from which a player is covered
    floor: int  # a clue must be worth more than this
    limit: int  # how many clues are wanted


@borrowing
def _spell(offsets: memoryview, text: memoryview, index: int, word: Ints) -> int:
    """Fills `word` with a word's codes, and returns a bit for each of its letters."""
    letters = 0
    start = offsets[index]
    for place in range(offsets[index + 1] - start - 1):
        word[place] = CODE_BY_ASCII[text[start + place]]
        letters |= 1 << word[place]
    return letters


@borrowing
def _top(reader: Reader, known: int, size: int, lacks: int) -> int:
    """The best chance that a player can have of reading a word of this size.

    His own letter hides one place. `lacks` is 1 if the joker must hide another, and else 0.
    """
    return max(1, known * reader.recall[100 * (1 + lacks) // size] // 100)


@borrowing
def _replace_least(heap: Ints, value: int) -> None:
    """Puts a value in a min-heap, in place of its least."""
    at = 0
    while 2 * at + 1 < len(heap):
        child = 2 * at + 1
        if child + 1 < len(heap) and heap[child + 1] < heap[child]:
            child += 1
        if heap[child] >= value:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = value


def search_clues(
    letter_sets: memoryview,
    offsets: memoryview,
    text: memoryview,
    knowledge: memoryview,
    reader: Reader,
    memory: Memory,
    query: Query,
) -> Ints:
    """How many words have a ceiling above `floor`, then rows among which are the `limit` best.

    A row is a value, the joker's places, and `places << 8 | chance` for each player.
    """
    wanted, cards, roles, at_stake, rack, longest, covered, readable, floor, limit = query
    flags, familiarity = reader.flags, reader.familiarity
    tally = summed_up(cards, roles, at_stake, memory, covered, readable)
    held, on_stands, shown, crowded = kinds_of_letters(tally)
    word, view = zeros(32), zeros(32)

    # First, every word's ceiling. The words of a group have the same set of letters, so they
    # share `worth` and `stakes`, unless a crowded letter makes its number of copies matter.
    ceilings = scratch(1024)
    count = 0
    for group in anagram_groups(letter_sets, rack[:0], rack, 1, longest):
        letters = worth = stakes = 0
        for cell in cells_of(group):
            index = letter_sets[cell]
            if flags[index] & wanted != wanted:
                continue
            size = offsets[index + 1] - offsets[index] - 1
            if size > longest:
                continue
            if not letters or letters & crowded:
                letters = _spell(offsets, text, index, word)
                worth, stakes = at_most(tally, word, size, letters & on_stands, crowded)
                if not stakes or (not crowded and worth + (100 * stakes + 1) * EXPECTED < floor):
                    break
            familiar, lacks = familiarity[index], int(letters & ~shown != 0)
            top = _top(reader, knowledge[familiar], size, lacks)
            ceiling = valued(readable, worth, stakes, top)
            ceiling += 15 * SPARED + (7 - lacks) * CLEAR
            ceiling += familiar * FAMILIAR + LAST_ID - index
            if ceiling > floor:
                if count == len(ceilings):
                    ceilings = resized(ceilings, 4 * count)
                ceilings[count] = ceiling
                count += 1
                if not count & NOW_AND_THEN:
                    checkpoint()
    ceilings = ceilings[:count]
    sort(ceilings)

    # Then the true values, from the highest ceiling down.
    kept = scratch(max(1, min(limit, count)))  # a heap of the best values, the least first
    for at in range(len(kept)):
        kept[at] = floor
    rows, found = zeros(1 + 64 * ROW), zeros(ROW)
    rows[0], end = count, 1
    while count and ceilings[count - 1] > kept[0]:
        count -= 1
        if not count & 15:
            checkpoint()
        index = LAST_ID - (ceilings[count] & LAST_ID)
        letters = _spell(offsets, text, index, word)
        size = offsets[index + 1] - offsets[index] - 1
        if end + ROW > len(rows):
            rows = resized(rows, 4 * len(rows))
        # The joker stands for the letter that is missing; if none is, it may spare a bonus letter.
        bonuses = letters & shown & ~on_stands
        jokers = letters & ~shown
        lacks = 1 if jokers else 0
        if not lacks:
            jokers = 1 << BLANK_CODE  # no word has this letter, so it stands for an unused joker
            if rack[len(rack) - 1] == BLANK_CODE:
                jokers |= bonuses
        best = kept[0]
        known = knowledge[familiarity[index]]
        odd = oddness(reader, index, word, size)
        top = _top(reader, known, size, lacks)
        spelled = Spelled(word, size, known, odd, top, hearers_of(memory, index))
        while jokers:
            letter = jokers.bit_length() - 1
            jokers ^= 1 << letter
            for at in range(ROW):
                found[at] = 0
            found[1] = places_of(word, size, letter)
            ceiling = ceilings[count] - (bonuses & ~(1 << letter)).bit_count() * SPARED
            ceiling -= (min(found[1].bit_count(), 7) - lacks) * CLEAR
            found[0] = lay_tokens(
                reader, tally, memory, spelled, letters & held, ceiling, best, view, found
            )
            if found[0] > best:
                best = found[0]
                rows[end : end + ROW] = found
        if best > kept[0]:
            _replace_least(kept, best)
            end += ROW
    return rows[:end]
