"""The bonus letters and the joker at the end of a game, when each can serve one player only."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from solver.letterjam.rules.box import JOKER
from solver.letters import without


class Want(NamedTuple):
    """What a final word asks of the shared cards."""

    letters: str  # those that are not among the cards which I saw its player hold
    cards: int  # how many it takes at least: his other cards may be any letter


def want_of(word: str, seen: str, length: int) -> Want:
    """`seen` has the letters that I saw, among the `length` cards of its player."""
    lacking = without(word, seen)
    unseen = length - len(seen)
    return Want(lacking, max(0, len(lacking) - unseen))


def _in_both(letters: str, others: str) -> str:
    return "".join((Counter(letters) & Counter(others)).elements())


def left_by(wants: Iterable[Want], bonus: str, taken: str) -> str:
    """The shared cards that are neither `taken` nor wanted. A word takes the joker last."""
    left = bonus + JOKER
    for want in wants:
        left = without(left, (_in_both(want.letters, left) + JOKER)[: want.cards])
    return _in_both(left, without(bonus + JOKER, taken))


def unspellable(wants: Mapping[str, Want], bonus: str) -> list[str]:
    """The players whose word needs more than their own cards and all the shared ones."""
    return [
        who
        for who, want in wants.items()
        if want.cards > len(_in_both(want.letters, bonus) + JOKER)
    ]


def rivals(wants: Mapping[str, Want], bonus: str) -> list[str]:
    """The players whose words need more shared cards than there are, though each alone would do."""
    beyond_help = unspellable(wants, bonus)
    counts = {who: want.cards for who, want in wants.items() if who not in beyond_help}
    if sum(counts.values()) <= len(bonus + JOKER):
        return []
    return [who for who, count in counts.items() if count]
