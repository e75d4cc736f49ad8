"""The table's choices, under any rules: among the planner's plans, and at the start of a turn."""

from dataclasses import dataclass, replace
from itertools import islice

from solver.jarnac.rules.box import BAG, EXCHANGED, LINES
from solver.jarnac.rules.game import Side
from solver.jarnac.search import planner
from solver.jarnac.search.lawful import exchanges, is_withheld
from solver.jarnac.search.planner import Plan
from solver.jarnac.search.plays import Coup
from solver.jarnac.search.position import Position
from solver.kernels.jarnac.worth import CERTAIN, MOST_HELD, chance
from solver.letters import without

_SHORTLIST = 24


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
    rival: Plan | None = None  # the next best plan, if it draws as much


def _tries(position: Position) -> int:
    """How many plans may be put through the coup search, which is slow on a long reserve."""
    loot = (position.theirs if position.setup.own_letters else position.mine).reserve
    return _SHORTLIST if len(loot) <= planner.MOST_AT_ONCE else 1


def odds_of(position: Position, plan: Plan, holding: bool = False) -> int:
    return position.odds(plan.side, len(plan.steps), holding)


def _shortlist(position: Position, draws_first: bool, most_lines: int) -> list[Plan]:
    """Best first."""
    value = planner.for_growth(position, planner.DRAWS_FIRST if draws_first else planner.DRAW)
    plans = list(islice(planner.plans(position, value, most_lines), _tries(position)))
    return sorted(plans, key=lambda p: (-len(p.steps) * draws_first, -odds_of(position, p)))


def _safest(position: Position, plans: list[Plan]) -> tuple[Plan, Coup | None]:
    """The first plan that leaves no Jarnac; failing that, the one that leaves the least."""
    exposed = []
    for plan in plans:
        coup = position.jarnac_on(plan.side)
        if coup is None or is_withheld(coup):  # no plan would lay that
            return plan, None
        exposed.append((plan, coup))
    return min(exposed, key=lambda found: found[1].swing)


def _most_points(position: Position) -> Plan | None:
    """The plan with the most points among those that fill the board."""
    ranked = planner.plans(position, planner.for_points(position))
    filling = list(islice((plan for plan in ranked if not plan.side.free_lines), _tries(position)))
    plan, left_open = _safest(position, filling) if filling else (None, None)
    return None if left_open else plan


def _lucky_draws(position: Position, side: Side, target: int) -> str:
    """The letters that, drawn onto a full board, take its score past the target at once."""
    lucky = ""
    for letter in (letter for letter, count in position.bag.items() if count):
        reserve = side.reserve[-planner.MOST_AT_ONCE + 1 :] + letter
        drawn = replace(position, mine=Side(side.board, reserve, True))
        if next(planner.plans(drawn, planner.for_points(drawn))).side.score > target:
            lucky += letter
    return lucky


def decide(position: Position, draws_first: bool = False) -> Decision:
    """With `draws_first`, the table chooses only among the plans that draw the most."""
    mine, theirs = position.mine, position.theirs
    plans = _shortlist(position, draws_first, LINES)
    plan, left_open = _safest(position, plans)
    if left_open and not draws_first and not position.setup.own_letters:
        return decide(position, draws_first=True)  # which lays all that can be laid
    if not position.knows_score or len(mine.reserve) < 3 * mine.free_lines:
        later = plans[plans.index(plan) + 1 :]
        rival = next((other for other in later if len(other.steps) == len(plan.steps)), None)
        return Decision(plan, None if plan.side.free_lines else plan, rival=rival)
    if not plan.side.free_lines and not left_open and plan.side.score > theirs.score:
        return Decision(plan, plan)
    filling = _most_points(position)
    if filling and filling.side.score > theirs.score:
        return Decision(filling, filling)
    if plan.side.free_lines:
        return Decision(plan, filling)
    holding, given = None, None
    if mine.free_lines:
        holding, given = _safest(position, _shortlist(position, draws_first, LINES - 1))
    if holding and not given:
        return Decision(holding, filling or plan)
    lucky = _lucky_draws(position, plan.side, theirs.score)
    if holding and not left_open:
        hope = chance(odds_of(position, holding, holding=True)) / CERTAIN
        if hope > position.chance_of(lucky):
            return Decision(plan, plan, lucky, holding)
    return Decision(plan, plan, lucky)


def can_lay(position: Position) -> bool:
    mine = position.mine
    return any(position.longer(line, mine.reserve) for line in [*mine.board, ""][:LINES])


def starts(position: Position) -> list[tuple[str | None, Side, int]]:
    """Ways to start a turn, best first: the letters given back, the side then, the letters owed."""
    mine = position.mine
    draw = None, mine, 1
    if min(len(mine.reserve), sum(position.bag.values())) < EXCHANGED or can_lay(position):
        return [draw]
    awkward = "".join(sorted(mine.reserve, key=BAG.__getitem__)[:MOST_HELD])
    pool = mine.reserve if position.setup.whole_exchange else "".join(sorted(awkward))
    ways: list[tuple[str | None, Side, int]] = [
        (given, replace(mine, reserve=without(mine.reserve, given)), EXCHANGED)
        for given in exchanges(position.setup, pool)
    ]
    if len(mine.reserve) < MOST_HELD or position.setup.whole_exchange:
        ways.insert(0, draw)
    return sorted(ways, key=lambda way: -position.odds(*way[1:]))


def to_exchange(position: Position) -> str | None:
    """The letters to give back at the start of a turn, or None to draw."""
    return starts(position)[0][0]
