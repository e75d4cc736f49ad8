"""The best way to lay a reserve: a staircase on each line, and new words, sharing its letters."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from solver.jarnac.rules.box import LINES, SHORTEST_LINE, open_lines
from solver.jarnac.rules.game import Side
from solver.jarnac.rules.moves import Lay
from solver.jarnac.search.position import Position, handful
from solver.letters import ALPHABET, without
from solver.lexicon import flags

MOST_AT_ONCE = 10
"""Up to this many letters every plan is weighed. A longer reserve is laid in several goes."""

DRAWS_FIRST = 10_000
"""A worth for a draw that no line can outweigh."""

# In points, rounded from the learnt table. They shortlist plans, which the table then weighs whole.
DRAW = 12
_KEPT_TILE = 6
_EMPTY_LINE = 20
_EXPOSED = 1e6
_FEW = 48  # with more options than this, it is quicker to look up each part of the letters left

_KNOWN_WORD = 256  # more than any familiarity, so that a known word outranks a rare one
_DRAW_AS_TIEBREAK = 100  # it takes this many draws to be worth one point

# A set of letters is packed in one integer, with five bits for each letter's count. The top bit of
# the five is a guard: set every guard and subtract another set, and the guards all remain if and
# only if that set was contained in the first.
_BITS = 5
_UNITS = {letter: 1 << (_BITS * place) for place, letter in enumerate(ALPHABET)}
_GUARDS = sum(_UNITS.values()) << (_BITS - 1)

Stairs = tuple[str, ...]
"""A line's word ("" for an empty line), then each word that replaces it."""


def _packed(letters: str) -> int:
    return sum(map(_UNITS.__getitem__, letters))


@dataclass(frozen=True)
class Plan:
    """Plays in order, each with the index of its line, and the side as they leave it."""

    steps: tuple[tuple[int, Lay], ...]
    side: Side
    exact: bool = True

    def then(self, staircases: tuple[tuple[int, Stairs], ...]) -> "Plan":
        """This plan, followed by these staircases, each with the index of its line.

        Lines grow first: what they draw may give the other letters a better use.
        """
        steps = list(self.steps)
        board = list(self.side.board)
        reserve = self.side.reserve
        for row, stairs in staircases:
            if not stairs[0]:
                row = len(board)
                board.append("")
            for word in stairs[1:]:
                lay = Lay(word, board[row] or None)
                steps.append((row, lay))
                reserve = without(reserve, lay.added)
                board[row] = word
        return Plan(tuple(steps), Side(tuple(board), reserve, opened=True), self.exact)


Value = Callable[[Stairs], float]
"""What a staircase is worth."""

_Choice = tuple[float, tuple[tuple[int, Stairs], ...]]
"""A total worth, and the staircases that give it, each with the index of its line."""


class _Climb(NamedTuple):
    used: int  # the packed letters that it takes from the reserve
    rank: tuple[int, int]  # steps, then how well known its words are
    stairs: Stairs


def _climbs(position: Position, line: str, letters: str) -> list[_Climb]:
    """The staircase with the most steps up to each word that the line can reach."""
    corpus, different_root = position.corpus, position.setup.different_root
    base = _packed(line)
    words = position.above(line, letters)
    if not different_root:  # anagrams are then all alike, and the commonest stands for the others
        words = list({_packed(word): word for word in reversed(words)}.values())
    climbs = [_Climb(used=0, rank=(0, 0), stairs=(line,))]
    for word in sorted(words, key=len):
        used = _packed(word) - base
        best = None
        for climb in climbs:
            if (
                ((used | _GUARDS) - climb.used) & _GUARDS == _GUARDS
                and (best is None or climb.rank > best.rank)
                and climb.used != used
                and (not different_root or position.may_follow(climb.stairs[-1], word))
            ):
                best = climb
        if best:
            index = corpus.id_of(word)
            steps, familiarity = best.rank
            familiarity += corpus.familiarity[index]
            if corpus.flags[index] & flags.KNOWN:
                familiarity += _KNOWN_WORD
            climbs.append(_Climb(used, (steps + 1, familiarity), (*best.stairs, word)))
    return climbs[1:]


def _options(
    position: Position, line: str, letters: str, value: Value
) -> dict[int, tuple[float, Stairs]]:
    """For each set of letters that the line can take, its best staircase and what that is worth."""
    best: dict[int, tuple[float, Stairs]] = {}
    for used, _rank, stairs in _climbs(position, line, letters):
        gain = value(stairs)
        if used not in best or gain >= best[used][0]:
            best[used] = gain, stairs
    return best


def _parts(packed: int, known: dict[int, list[int]]) -> list[int]:
    """Every set of letters within these."""
    if packed not in known:
        shift = (packed.bit_length() - 1) // _BITS * _BITS
        others = _parts(packed & ((1 << shift) - 1), known)
        counts = range((packed >> shift) + 1)
        known[packed] = [(count << shift) + part for count in counts for part in others]
    return known[packed]


def _ranked(
    position: Position, start: Plan, letters: str, value: Value, most_lines: int
) -> Iterator[Plan]:
    """The best plan for each set of letters left and number of lines opened, best first."""
    board = start.side.board
    openings = min(most_lines - len(board), len(letters) // SHORTEST_LINE)
    best: dict[tuple[int, int], _Choice] = {(_packed(letters) | _GUARDS, 0): (0.0, ())}
    valued: dict[str, dict[int, tuple[float, Stairs]]] = {}
    parts = {0: [0]}
    for row, line in enumerate(board + ("",) * openings):
        if line not in valued:
            valued[line] = _options(position, line, letters, value)
        options = valued[line]
        if not options:
            continue
        for (left, opened), (total, chosen) in list(best.items()):
            if not line and opened != row - len(board):
                continue  # empty lines are opened in order
            now_opened = opened if line else opened + 1
            candidates = options if len(options) < _FEW else _parts(left - _GUARDS, parts)
            for used in candidates:
                if used in options and (left - used) & _GUARDS == _GUARDS:
                    gain, stairs = options[used]
                    state = left - used, now_opened
                    if state not in best or total + gain > best[state][0]:
                        best[state] = total + gain, (*chosen, (row, stairs))
    for _total, chosen in sorted(best.values(), key=lambda found: -found[0]):
        yield start.then(chosen)


def _handful(position: Position, side: Side, most_lines: int) -> str:
    """Letters of a long reserve that make at least one play, if any do; varied, and common."""
    for line in open_lines(side.board, len(side.board) < most_lines):
        words = position.longer(line, side.reserve)
        if words:
            shortest = words[-1]
            return handful(side.reserve, MOST_AT_ONCE, without(shortest, line))
    return handful(side.reserve, MOST_AT_ONCE)


def plans(position: Position, value: Value, most_lines: int = LINES) -> Iterator[Plan]:
    """Plans by falling value, on a board of at most so many lines."""
    plan = Plan((), position.mine)
    while len(plan.side.reserve) > MOST_AT_ONCE:
        hand = _handful(position, plan.side, most_lines)
        further = next(_ranked(position, plan, hand, value, most_lines))
        if len(further.steps) == len(plan.steps):
            yield plan
            return
        plan = replace(further, exact=False)
    yield from _ranked(position, plan, plan.side.reserve, value, most_lines)


def _exposure(position: Position, stairs: Stairs) -> float:
    """Under "own letters", how much more of this line the other side could steal."""
    theirs = position.theirs
    if not position.setup.own_letters or not theirs.free_lines:
        return 0

    def at_risk(line: str) -> int:
        return len(line) ** 2 if line and position.longer(line, theirs.reserve) else 0

    return _EXPOSED * (at_risk(stairs[-1]) - at_risk(stairs[0]))


def for_growth(position: Position, draw: int) -> Value:
    """The draws, at so many points each, and what the lines gain in worth."""
    worth = position.line_worth

    def value(stairs: Stairs) -> float:
        gain = worth(stairs[-1]) - (worth(stairs[0]) if stairs[0] else _EMPTY_LINE)
        gain -= _KEPT_TILE * (len(stairs[-1]) - len(stairs[0]))
        return draw * (len(stairs) - 1) + gain - _exposure(position, stairs)

    return value


def for_points(position: Position) -> Value:
    """The most points now, and among equals the most draws."""

    def value(stairs: Stairs) -> float:
        points = len(stairs[-1]) ** 2 - len(stairs[0]) ** 2
        return points + (len(stairs) - 1) / _DRAW_AS_TIEBREAK - _exposure(position, stairs)

    return value
