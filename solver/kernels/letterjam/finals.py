"""Letter Jam's final words: which cards, sure, unsure or shared, spell each word best."""

from solver.kernels.buffers import NOW_AND_THEN, Ints, checkpoint, scratch, sort, zeros
from solver.kernels.racks import ids_within
from solver.letters import CODE_BY_ASCII

CERTAIN = 1 << 16
"""The odds of a card that is surely that letter."""
SURE = 1_000_000
"""The chance of a word that rests on no doubt."""
ROW = 4

_DEPTHS = 33  # one more than the letters of the longest word
_STEPS_A_WORD = 16  # to find it, and to count its letters
_FINE = 1 << 20  # chances are multiplied this much finer than they are reported


def _twins(odds: memoryview, unsure: int, sharing: bool) -> Ints:
    """For each card, the bit of an earlier one that is just like it, and so is tried first.

    When bonus letters are being shared out, two alike may go to two players, so both are tried.
    """
    twins = zeros(len(odds) // 26)
    for card in range(unsure if sharing else len(twins)):
        for earlier in range(0 if card < unsure else unsure, card):
            alike = True
            for letter in range(26):
                alike = alike and odds[26 * card + letter] == odds[26 * earlier + letter]
            if alike:
                twins[card] = 1 << earlier
    return twins


def _left_over(
    text: memoryview, start: int, end: int, sure: Ints, order: Ints, counts: Ints, left: Ints
) -> int:
    """Counts the letters that the sure cards do not give, and sorts them into `left` by `order`.

    A sure card is never worse than another, so these letters are all that there is to search.
    """
    size = 0
    for place in range(start, end):
        counts[CODE_BY_ASCII[text[place]]] = 0
    for place in range(start, end):
        letter = CODE_BY_ASCII[text[place]]
        counts[letter] += 1
        if counts[letter] > sure[letter]:
            at = size
            while at and order[left[at - 1]] > order[letter]:
                left[at] = left[at - 1]
                at -= 1
            left[at] = letter
            size += 1
    return size


def _raise_floors(floors: Ints, shared: int, gain: int) -> None:
    """Raises to `gain` the floor of every set of shared cards that includes the set `shared`."""
    superset = shared
    while superset < len(floors):
        floors[superset] = max(floors[superset], gain)
        superset = (superset + 1) | shared


def search_finals(
    trie: memoryview,
    flags: memoryview,
    familiarity: memoryview,
    offsets: memoryview,
    text: memoryview,
    wanted: int,
    sure: bytes,
    rack: bytes,
    odds: memoryview,
    unsure: int,
    bonuses: int,
    sharing: bool,
    budget: int,
) -> Ints:
    """Returns what is left of the budget, or 0 if the search was cut short, and then rows.

    A row is a word id, its chance, a bit for each shared card that it takes, and five bits for each
    unsure card: 0 if it is set aside, else 1 more than the letter that it is taken for. There is a
    row for each word, at its safest; or with `sharing`, for each set of shared cards, with the word
    that gains most from them.

    `odds` has 26 cells for each card that is not `sure`: the unsure ones, the bonus letters, and
    then the joker if there is one. `rack` must spell at least all the words that the cards can.
    """
    cards, hand = len(odds) // 26, len(sure) + unsure
    ids = ids_within(trie, flags, wanted, rack[:0], rack, hand, len(sure) + cards)
    budget -= _STEPS_A_WORD * len(ids)
    if budget <= 0:
        return zeros(1)
    sort(ids)
    twins = _twins(odds, unsure, sharing)
    counts = zeros(26)
    able = zeros(26)  # for each letter, a bit for each card that may be it
    for cell in range(len(odds)):
        if odds[cell] > 0:
            able[cell % 26] |= 1 << (cell // 26)
    bonus_cards = ((1 << bonuses) - 1) << unsure
    spare, order = zeros(26), zeros(26)
    for letter in sure:
        spare[letter] += 1
    for letter in range(26):  # those with fewest cards first, so that dead ends show early
        order[letter] = able[letter].bit_count() * 26 + letter
    shared_sets = 1 << (cards - unsure)
    floors = zeros(shared_sets)  # with `sharing`: what each set must gain to be of use
    slots = shared_sets if sharing else len(ids)
    rows, values = zeros(1 + ROW * slots), zeros(slots)
    # The search gives a card to one letter at each depth.
    left = scratch(_DEPTHS)  # the letter
    untried = scratch(_DEPTHS)  # the cards still to try for it, or -1 before they are listed
    picked = scratch(_DEPTHS)  # the card being tried
    chances = scratch(_DEPTHS)  # the chance that the earlier cards are all right
    used = scratch(_DEPTHS)  # those cards

    for rank in range(len(ids)):
        index = ids[rank]
        size = _left_over(text, offsets[index], offsets[index + 1] - 1, spare, order, counts, left)
        # What a right word gains over a wrong one, which scores the sure cards.
        gain = 2 * hand + offsets[index + 1] - offsets[index] - 1 - len(sure)
        depth = 0 if size <= cards else -1
        chances[0], used[0], untried[0] = SURE * _FINE, 0, -1
        while depth >= 0:
            budget -= 1
            if not budget & NOW_AND_THEN:
                checkpoint()
            if budget <= 0:
                return rows[:1]
            chance, shared = (chances[depth] + _FINE // 2) // _FINE, used[depth] >> unsure
            if chance * gain < floors[shared]:
                depth -= 1
                continue
            if depth == size:
                if sharing:
                    slot = shared
                    value = (chance * gain) << 8 | familiarity[index]
                else:
                    slot = rank
                    value = chance << 8
                # Ties go to the fewest shared cards, and then to sparing the joker.
                value = value << 5 | (31 - shared.bit_count())
                value = value << 1 | (0 if shared >> bonuses else 1)
                if value > values[slot]:
                    values[slot] = value
                    if sharing and chance * gain > floors[shared]:
                        _raise_floors(floors, shared, chance * gain)
                    taken_for = 0
                    for step in range(size):
                        if picked[step] < unsure:
                            taken_for |= (left[step] + 1) << (5 * picked[step])
                    row = 1 + ROW * slot
                    rows[row], rows[row + 1] = index, chance
                    rows[row + 2], rows[row + 3] = shared, taken_for
                depth -= 1
                continue
            if untried[depth] < 0:
                untried[depth] = able[left[depth]] & ~used[depth]
                if not sharing and untried[depth] & bonus_cards:
                    untried[depth] &= bonus_cards  # alone, a player has no reason to spare them
                elif depth and left[depth] == left[depth - 1]:
                    # Two like letters take their cards in one order only, unless one was forced.
                    forced = not sharing and bonus_cards >> picked[depth - 1] & 1 == 1
                    if not forced:
                        untried[depth] &= -1 << picked[depth - 1]  # drops the earlier cards
            if not untried[depth]:
                depth -= 1
                continue
            card = (untried[depth] & -untried[depth]).bit_length() - 1
            untried[depth] ^= 1 << card
            if not twins[card] & ~used[depth]:
                picked[depth] = card
                chances[depth + 1] = chances[depth] * odds[26 * card + left[depth]] // CERTAIN
                used[depth + 1], untried[depth + 1] = used[depth] | 1 << card, -1
                depth += 1

    end = 1
    for slot in range(slots):
        if values[slot]:
            for cell in range(ROW):
                rows[end + cell] = rows[1 + ROW * slot + cell]
            end += ROW
    rows[0] = budget
    return rows[:end]
