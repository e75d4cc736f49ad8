"""What the learnt table chooses, under any rules: a plan, and how to start a turn."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from solver.jarnac.rules.box import BAG, EXCHANGED, LINES, SHORTEST_LINE, open_lines
from solver.jarnac.rules.game import Side
from solver.jarnac.search import planner
from solver.jarnac.search.lawful import exchanges
from solver.jarnac.search.planner import Plan
from solver.jarnac.search.plays import Coup, is_withheld
from solver.jarnac.search.position import Position
from solver.kernels.jarnac.worth import CERTAIN, MOST_HELD, chance
from solver.letters import without

_SHORTLIST = 24  # of the planner's best plans, so many are weighed by the learnt table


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


class Start(NamedTuple):
    """A way to start a turn."""

    given: str | None  # the letters given back, or None for a plain draw
    side: Side  # without them
    owed: int  # how many letters it then draws


def _tries(position: Position) -> int:
    """How many plans may be put through the coup search, which is slow on a long reserve."""
    loot = (position.theirs if position.setup.own_letters else position.mine).reserve
    return _SHORTLIST if len(loot) <= planner.MOST_AT_ONCE else 1


def odds_of(position: Position, plan: Plan, holding: bool = False) -> int:
    return position.odds(plan.side, len(plan.steps), holding)


def _shortlist(position: Position, draws_first: bool, most_lines: int) -> list[Plan]:
    """The plans worth a search for Jarnacs, best first."""
    value = planner.for_growth(position, planner.DRAWS_FIRST if draws_first else planner.DRAW)
    plans = list(islice(planner.plans(position, value, most_lines), _tries(position)))
    if draws_first:
        return sorted(plans, key=lambda plan: (-len(plan.steps), -odds_of(position, plan)))
    return sorted(plans, key=lambda plan: -odds_of(position, plan))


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
    if not filling:
        return None
    plan, left_open = _safest(position, filling)
    return None if left_open else plan


def _lucky_draws(position: Position, side: Side, target: int) -> str:
    """The letters that, drawn onto a full board, take its score past the target at once."""
    lucky = ""
    for letter, count in position.bag.items():
        if not count:
            continue
        reserve = side.reserve[-planner.MOST_AT_ONCE + 1 :] + letter
        drawn = replace(position, mine=Side(side.board, reserve, opened=True))
        best = next(planner.plans(drawn, planner.for_points(drawn)))
        if best.side.score > target:
            lucky += letter
    return lucky


def decide(position: Position, draws_first: bool = False) -> Decision:
    """With `draws_first`, the table chooses only among the plans that draw the most."""
    mine, theirs = position.mine, position.theirs
    plans = _shortlist(position, draws_first, LINES)
    plan, left_open = _safest(position, plans)
    if left_open and not draws_first and not position.setup.own_letters:
        return decide(position, draws_first=True)  # which lays all that can be laid
    could_fill_board = len(mine.reserve) >= SHORTEST_LINE * mine.free_lines
    if not position.knows_score or not could_fill_board:
        later = plans[plans.index(plan) + 1 :]
        rival = next((other for other in later if len(other.steps) == len(plan.steps)), None)
        return Decision(plan, filling=None if plan.side.free_lines else plan, rival=rival)
    if not plan.side.free_lines and not left_open and plan.side.score > theirs.score:
        return Decision(plan, filling=plan)
    filling = _most_points(position)
    if filling and filling.side.score > theirs.score:
        return Decision(filling, filling=filling)
    if plan.side.free_lines:
        return Decision(plan, filling=filling)
    # The plan fills the board, and so ends a game that is not won. Can it stop at seven lines?
    holding, open_if_holding = None, None
    if mine.free_lines:
        shorter_plans = _shortlist(position, draws_first, LINES - 1)
        holding, open_if_holding = _safest(position, shorter_plans)
    if holding and not open_if_holding:
        return Decision(holding, filling=filling or plan)
    lucky = _lucky_draws(position, plan.side, theirs.score)
    if holding and not left_open:
        hope = chance(odds_of(position, holding, holding=True)) / CERTAIN
        if hope > position.chance_of(lucky):
            return Decision(plan, filling=plan, lucky=lucky, holding=holding)
    return Decision(plan, filling=plan, lucky=lucky)


def can_lay(position: Position) -> bool:
    mine = position.mine
    lines = open_lines(mine.board, mine.free_lines > 0)
    return any(position.longer(line, mine.reserve) for line in lines)


def starts(position: Position) -> list[Start]:
    """The ways to start a turn, best first."""
    mine = position.mine
    draw = Start(given=None, side=mine, owed=1)
    if min(len(mine.reserve), sum(position.bag.values())) < EXCHANGED or can_lay(position):
        return [draw]
    rarest = sorted(mine.reserve, key=lambda letter: BAG[letter])[:MOST_HELD]
    pool = mine.reserve if position.setup.whole_exchange else "".join(sorted(rarest))
    ways = [
        Start(given, replace(mine, reserve=without(mine.reserve, given)), owed=EXCHANGED)
        for given in exchanges(position.setup, pool)
    ]
    if len(mine.reserve) < MOST_HELD or position.setup.whole_exchange:
        ways.insert(0, draw)
    return sorted(ways, key=lambda way: -position.odds(way.side, way.owed))


def to_exchange(position: Position) -> str | None:
    """The letters to give back at the start of a turn, or None to draw."""
    return starts(position)[0].given
