"""The decisions of the coach and of the expert: the plan, the eighth line, the exchange."""

from dataclasses import dataclass, replace
from itertools import islice
from math import exp

from solver.jarnac.rules.box import BAG, EXCHANGED, LINES, VOWELS
from solver.jarnac.rules.game import Side
from solver.jarnac.search import planner, prospects
from solver.jarnac.search.lawful import exchanges
from solver.jarnac.search.planner import Plan, Position
from solver.jarnac.search.plays import Coup
from solver.letters import without

_PLANS_TRIED = 40
_SPREAD = 45  # a deficit of so many points divides the odds of winning by e

# In points, tuned on seeded games.
_TILE = 25  # one more letter in the reserve
_IMBALANCE = 2


@dataclass(frozen=True)
class Decision:
    """`plan` leaves no Jarnac if any plan does. `filling` is the best that fills the board.

    When the plan fills it and loses, `lucky` has the draws that would win, and `holding` is the
    plan that stops at seven lines, if giving up a Jarnac is the better risk.
    """

    plan: Plan
    filling: Plan | None = None
    lucky: str = ""
    holding: Plan | None = None


def _tries(position: Position) -> int:
    """How many plans may be put through the coup search, which is slow on a long reserve."""
    loot = (position.theirs if position.setup.own_letters else position.mine).reserve
    return _PLANS_TRIED if len(loot) <= planner.MOST_AT_ONCE else 1


def _safest(position: Position, value: planner.Value, most_lines: int) -> tuple[Plan, Coup | None]:
    """The best plan that leaves no Jarnac; failing that, the one that leaves the least."""
    exposed = []
    for plan in islice(planner.plans(position, value, most_lines), _tries(position)):
        coup = position.jarnac_on(plan.side)
        if coup is None:
            return plan, None
        exposed.append((plan, coup))
    return min(exposed, key=lambda found: found[1].swing)


def _most_points(position: Position) -> Plan | None:
    """The plan with the most points among those that fill the board."""
    ranked = planner.plans(position, planner.for_points(position))
    filling = (plan for plan in ranked if not plan.side.free_lines)
    return next(
        (p for p in islice(filling, _tries(position)) if not position.jarnac_on(p.side)), None
    )


def _lucky_draws(position: Position, side: Side, target: int) -> str:
    """The letters that, drawn onto a full board, take its score past the target at once."""
    lucky = ""
    for letter in (letter for letter, count in position.bag.items() if count):
        reserve = side.reserve[-planner.MOST_AT_ONCE + 1 :] + letter
        drawn = replace(position, mine=Side(side.board, reserve, True))
        if next(planner.plans(drawn, planner.for_points(drawn))).side.score > target:
            lucky += letter
    return lucky


def chance_of(position: Position, letters: str) -> float:
    return sum(position.outlook.chances[letter] for letter in letters)


def decide(position: Position, draw: int = prospects.DRAW) -> Decision:
    """`draw` is the points that a draw is worth, against the prospects of the lines."""
    mine, theirs = position.mine, position.theirs
    for_growth = planner.for_growth(position, draw)
    plan, left_open = _safest(position, for_growth, LINES)
    if left_open and draw != planner.DRAWS_FIRST and not position.setup.own_letters:
        return decide(position, planner.DRAWS_FIRST)  # which lays all that can be laid
    in_reach = len(mine.reserve) >= 3 * mine.free_lines
    if not position.knows_score or not in_reach:
        return Decision(plan, None if plan.side.free_lines else plan)
    if not plan.side.free_lines and not left_open and plan.side.score > theirs.score:
        return Decision(plan, plan)
    filling = _most_points(position)
    if filling and filling.side.score > theirs.score:
        return Decision(filling, filling)
    if plan.side.free_lines:
        return Decision(plan, filling)
    holding, given = _safest(position, for_growth, LINES - 1) if mine.free_lines else (None, None)
    if holding and not given:
        return Decision(holding, filling or plan)
    lucky = _lucky_draws(position, plan.side, theirs.score)
    if holding and given and not left_open:
        behind = theirs.score + given.swing - holding.side.score
        ends_anyway = len(given.plays) >= theirs.free_lines and behind > 0
        hope = 0.02 if ends_anyway else 1 / (1 + exp(min(behind / _SPREAD, 50)))
        if hope > chance_of(position, lucky):
            return Decision(plan, plan, lucky, holding)
    return Decision(plan, plan, lucky)


def _fits(position: Position) -> dict[str, float]:
    """For each letter that extends a line by itself, the most that it adds, with its draw."""
    outlook = position.outlook
    fits: dict[str, float] = {}
    for line in position.mine.board:
        worth = outlook.worth(line)
        for letter, prospect in outlook.steps(line).items():
            if not position.setup.different_root or position.longer(line, letter):
                fits[letter] = max(fits.get(letter, 0), prospect + prospects.DRAW - worth)
    return fits


def fitting_letters(position: Position) -> str:
    return "".join(sorted(letter for letter in _fits(position) if position.bag[letter]))


def _burden(letters: str) -> float:
    """How hard letters are to lay together: scarce ones, repeats, too many or too few vowels."""
    vowels = sum(letter in VOWELS for letter in letters)
    scarce = sum(_scarcity(letter) for letter in letters)
    repeats = len(letters) - len(set(letters))
    return scarce + _IMBALANCE * (repeats + abs(vowels - 0.45 * len(letters)))


def _scarcity(letter: str) -> float:
    return 10 / (BAG[letter] + 0.5)


def can_lay(position: Position) -> bool:
    mine = position.mine
    lines = [*mine.board, *[""] * bool(mine.free_lines)]
    return any(position.longer(line, mine.reserve) for line in lines)


def to_exchange(position: Position) -> str | None:
    """The letters to give back at the start of a turn, or None to draw."""
    reserve, chances = position.mine.reserve, position.outlook.chances
    if len(reserve) < EXCHANGED or sum(position.bag.values()) < EXCHANGED:
        return None
    if can_lay(position):
        return None
    fit = sum(chances[letter] * gain for letter, gain in _fits(position).items())
    fresh = fit - sum(chance * _scarcity(letter) for letter, chance in chances.items())
    options = exchanges(position.setup, reserve)
    given = min(options, key=lambda letters: _burden(without(reserve, letters)))
    kept = without(reserve, given)
    drawing = fresh + _TILE * (len(reserve) + 1) - _burden(reserve)
    exchanging = EXCHANGED * fresh + _TILE * (len(kept) + EXCHANGED) - _burden(kept)
    return given if exchanging > drawing else None
