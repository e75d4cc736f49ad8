"""Many rows of cards at once: the commonest word that each can spell, or be a part of.

The rows are patterns, put in a small trie of their own and walked against the lexicon, so rows
that start alike share their work. A DOT is any letter. So is a TIED dot, but a pattern gets one
answer for each way to fill those, since a crossing row must agree with it.

Both kernels return the steps left, or a negative status; then a key and a value for each answer:
`pattern << TIED_BITS | tied letters, 5 bits each`, and `rank << ID_BITS | LAST_ID - word id`.
"""

from solver.kernels.buffers import NOW_AND_THEN, Ints, checkpoint, scratch, zeros
from solver.kernels.trie import ALL_LETTERS, HAS_WORDS, HOUSE_ROOT, ROOT
from solver.letters import CODE_BY_ASCII, MOST_LETTERS

END, DOT, TIED = 26, 27, 28
"""The codes that follow the letters'. END closes each pattern, and its bit is HAS_WORDS."""
NO_ROOM, OUT_OF_STEPS = -1, -2
TIED_BITS = 15
ID_BITS = 32
LAST_ID = (1 << ID_BITS) - 1

# A pattern node is a child for each code (for END, the pattern's number), then two masks: the
# codes that go on, and the letters that those allow.
_CODES, _ALLOWED, _NODE = 29, 30, 31
_TIED_MASK = (1 << TIED_BITS) - 1
_STACK = 3 * 3 * 26 * (MOST_LETTERS + 1)
_WHOLE_RANK, KNOWN_RANK = 1 << 8, 1 << 9


def _pattern_trie(patterns: bytes) -> Ints:
    """The trie of the patterns, each of which ends in END. Its root is at 0."""
    nodes = zeros(_NODE * (len(patterns) + 1))
    node = number = 0
    free = _NODE
    for code in patterns:
        if not nodes[node + code]:
            nodes[node + _CODES] |= 1 << code
            nodes[node + _ALLOWED] |= ALL_LETTERS if code > END else 1 << code
            if code == END:
                nodes[node + code] = number
            else:
                nodes[node + code] = free
                free += _NODE
        if code == END:
            number += 1
            node = 0
        else:
            node = nodes[node + code]
    return nodes


def _keep(answers: Ints, places: Ints, count: int, key: int, value: int) -> int:
    """Keeps a key's greatest value, and returns how much of `answers` is in use.

    `places` is a hash table of where each key is in `answers`.
    """
    slot = key * 40_503 % len(places)
    while places[slot] and answers[places[slot]] != key:
        slot = (slot + 1) % len(places)
    if not places[slot]:
        places[slot] = count
        answers[count], answers[count + 1] = key, value
        return count + 2
    answers[places[slot] + 1] = max(answers[places[slot] + 1], value)
    return count


def whole_words(
    trie: memoryview,
    flags: memoryview,
    familiarity: memoryview,
    wanted: int,
    known: int,
    patterns: bytes,
    room: int,
    steps: int,
) -> Ints:
    """Up to `room` answers, among words with every `wanted` flag. `known` words rank first."""
    nodes = _pattern_trie(patterns)
    answers, places = scratch(2 * room + 1), zeros(2 * room + 1)
    # In threes: the lexicon's node; its words; the patterns' node and tied letters.
    stack = scratch(_STACK)
    stack[0], stack[1], stack[2] = trie[ROOT], trie[ROOT + 1], 0
    stack[3], stack[4], stack[5] = trie[HOUSE_ROOT], trie[HOUSE_ROOT + 1], 0
    height, count = 6, 1
    while height and steps > 0 and count < len(answers):
        steps -= 1
        if not steps & NOW_AND_THEN:
            checkpoint()
        height -= 3
        here, words, state = stack[height], stack[height + 1], stack[height + 2]
        mask, node, tied = trie[here], state >> TIED_BITS, state & _TIED_MASK
        codes = nodes[node + _CODES]
        if mask & codes & HAS_WORDS:
            word = trie[words]
            if flags[word] & wanted == wanted:
                rank = familiarity[word] + (KNOWN_RANK if flags[word] & known else 0)
                key = nodes[node + END] << TIED_BITS | tied
                count = _keep(answers, places, count, key, rank << ID_BITS | LAST_ID - word)
        ways = mask & codes & ALL_LETTERS
        while ways:
            below = (ways & -ways) - 1
            ways &= ways - 1
            edge = here + 1 + 2 * (mask & below).bit_count()
            onward, deeper = trie[edge], nodes[node + below.bit_count()]
            if trie[onward] & nodes[deeper + _ALLOWED]:
                stack[height], stack[height + 1] = onward, words + trie[edge + 1]
                stack[height + 2] = deeper << TIED_BITS | tied
                height += 3
        if codes >> DOT & 1:
            deeper = nodes[node + DOT]
            allowed = nodes[deeper + _ALLOWED]
            for edge in range(here + 1, here + 1 + 2 * (mask & ALL_LETTERS).bit_count(), 2):
                if trie[trie[edge]] & allowed:
                    stack[height], stack[height + 1] = trie[edge], words + trie[edge + 1]
                    stack[height + 2] = deeper << TIED_BITS | tied
                    height += 3
        if codes >> TIED:
            deeper, edge, ways = nodes[node + TIED], here + 1, mask & ALL_LETTERS
            allowed = nodes[deeper + _ALLOWED]
            while ways:
                if trie[trie[edge]] & allowed:
                    letter = ((ways & -ways) - 1).bit_count()
                    stack[height], stack[height + 1] = trie[edge], words + trie[edge + 1]
                    stack[height + 2] = deeper << TIED_BITS | tied << 5 | letter
                    height += 3
                ways &= ways - 1
                edge += 2
    if count == len(answers):
        answers[0] = NO_ROOM
    elif height:
        answers[0] = OUT_OF_STEPS
    else:
        answers[0] = steps
    return answers[:count]


def parts_of_words(
    text: memoryview,
    offsets: memoryview,
    flags: memoryview,
    familiarity: memoryview,
    wanted: int,
    known: int,
    patterns: bytes,
    room: int,
    steps: int,
) -> Ints:
    """Like `whole_words`, but a pattern may be anywhere in a word. It reads every word once.

    Among `known` words, and then among the others, those that the pattern fills rank first.
    """
    nodes = _pattern_trie(patterns)
    answers, places = scratch(2 * room + 1), zeros(2 * room + 1)
    stack = scratch(_STACK)  # in pairs: a place in the text; the patterns' node and tied letters
    count = 1
    for word in range(len(flags)):
        if not word & NOW_AND_THEN:
            checkpoint()
        if flags[word] & wanted != wanted:
            continue
        rank = familiarity[word] + (KNOWN_RANK if flags[word] & known else 0)
        first, end = offsets[word], offsets[word + 1] - 1
        for start in range(first, end - 1):
            stack[0], stack[1] = start, 0
            height = 2
            while height:
                steps -= 1
                height -= 2
                place = stack[height]
                node, tied = stack[height + 1] >> TIED_BITS, stack[height + 1] & _TIED_MASK
                if nodes[node + _CODES] & HAS_WORDS:
                    whole = _WHOLE_RANK if start == first and place == end else 0
                    key = nodes[node + END] << TIED_BITS | tied
                    value = (rank + whole) << ID_BITS | LAST_ID - word
                    count = _keep(answers, places, count, key, value)
                if count == len(answers) or steps <= 0:
                    answers[0] = NO_ROOM if steps > 0 else OUT_OF_STEPS
                    return answers[:1]
                if place == end:
                    continue
                letter = CODE_BY_ASCII[text[place]]
                if nodes[node + letter]:
                    stack[height] = place + 1
                    stack[height + 1] = nodes[node + letter] << TIED_BITS | tied
                    height += 2
                if nodes[node + DOT]:
                    stack[height] = place + 1
                    stack[height + 1] = nodes[node + DOT] << TIED_BITS | tied
                    height += 2
                if nodes[node + TIED]:
                    stack[height] = place + 1
                    stack[height + 1] = nodes[node + TIED] << TIED_BITS | tied << 5 | letter
                    height += 2
    answers[0] = steps
    return answers[:count]
