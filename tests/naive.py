"""Slow references that are plainly right."""

from collections import Counter
from functools import cache


def fits(word, rack, needed=""):
    """Whether the word uses all the needed letters, and otherwise only the rack and its blanks."""
    if Counter(needed) - Counter(word):
        return False
    return (Counter(word) - Counter(needed + rack)).total() <= rack.count("?")


def within(words, rack, needed=""):
    letters = frozenset(rack + needed)
    near = words if "?" in rack else [word for word in words if letters.issuperset(word)]
    return {word for word in near if len(word) <= len(rack + needed) and fits(word, rack, needed)}


def plays(words, board, reserve):
    """Each (line number or None, word)."""
    playable = [word for word in words if 3 <= len(word) <= 9]
    found = {(None, word) for word in within(playable, reserve)} if len(board) < 8 else set()
    for number, line in enumerate(board, 1):
        found |= {(number, w) for w in within(playable, reserve, line) if len(w) > len(line)}
    return found


def best_coup(all_plays, board, reserve, free_lines=8, cost=lambda word: 0):
    """The greatest (swing, minus the words' cost) over every lawful set of plays."""
    slots = [*range(1, len(board) + 1), *[None] * (8 - len(board))]
    options = {slot: [] for slot in slots}
    for slot, word in all_plays:
        line = board[slot - 1] if slot else ""
        options[slot].append((Counter(word) - Counter(line), len(word) ** 2 + len(line) ** 2, word))

    @cache
    def best(index, letters, free):
        if index == len(slots) or not free:
            return 0, 0
        left = Counter(letters)
        results = [best(index + 1, letters, free)]
        for added, swing, word in options[slots[index]]:
            if added <= left:
                rest = best(index + 1, "".join(sorted((left - added).elements())), free - 1)
                results.append((rest[0] + swing, rest[1] - cost(word)))
        return max(results)

    return best(0, reserve, free_lines)


def edits(word):
    """Every string one slip away."""
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    splits = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    return (
        {a + c + b[skip:] for a, b in splits for c in alphabet for skip in (0, 1)}
        | {a + b[1:] for a, b in splits}
        | {a + b[1] + b[0] + b[2:] for a, b in splits if len(b) > 1}
    )
