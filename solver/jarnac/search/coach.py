"""The coach: a plan for the turn, and the reasons for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from solver.jarnac.rules.box import EXCHANGED
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Lay
from solver.jarnac.rules.turns import after
from solver.jarnac.search import decisions
from solver.jarnac.search.lawful import play_of, theft_of
from solver.jarnac.search.planner import Plan
from solver.jarnac.search.plays import Coup, Play, is_withheld
from solver.jarnac.search.position import Position

EighthLine = Literal["wins", "ties", "loses", "ends"]
Call = Literal["call", "needless", "fills_board"]
"""What to do about an open Jarnac: call it, or leave it for one of two reasons."""
StartGround = Literal["exchange", "short_reserve", "can_lay", "extra_letter"]
StartTime = Literal["now", "next_turn", "next_turn_unless_draws"]


@dataclass(frozen=True)
class Prospect:
    """The letters still in the bag that extend a line, and the chance that a draw is one."""

    line: int
    word: str
    letters: str
    chance: float


@dataclass(frozen=True)
class Course:
    """What the coach would do. The public `Advice` describes each field."""

    plan: tuple[Play, ...]
    draws: int
    reserve: str
    prospects: tuple[Prospect, ...]
    exchange: str | None
    eighth_line: EighthLine | None
    instead: tuple[Play, ...] | None
    left_open: Coup | None
    exact: bool


@dataclass(frozen=True)
class Staircase:
    """A word is reached in several steps, and each step draws a letter."""

    word: str
    steps: int


@dataclass(frozen=True)
class BetterEnding:
    """Another plan draws as many letters, but ends on lines that are worth less."""

    kept: tuple[str, ...]
    dropped: tuple[str, ...]


@dataclass(frozen=True)
class StrongerPlan:
    """Another plan draws fewer letters, and should win more often."""

    lays: tuple[Lay, ...]


@dataclass(frozen=True)
class Safety:
    """What a pass leaves open once the plan is played."""

    left_open: Coup | None
    lays_something: bool


@dataclass(frozen=True)
class FullBoard:
    """How the game ends if the eighth line is filled, and whether the plan stops short of it."""

    outcome: EighthLine
    our_score: int
    their_score: int
    is_avoided: bool


@dataclass(frozen=True)
class LuckyDraws:
    """The letters that would turn a full board into a win, and the chance of drawing one."""

    letters: str
    chance: float


@dataclass(frozen=True)
class BetterRisk:
    """Stopping after these words gives up a Jarnac, but is less of a risk than a full board."""

    words: tuple[str, ...]
    given_up: Coup


@dataclass(frozen=True)
class Start:
    """How to start a turn: by a draw, unless letters are `given` back."""

    given: str | None
    ground: StartGround
    when: StartTime
    chance_to_extend: float  # that a draw extends a line; 0 if there is no choice to make


@dataclass(frozen=True)
class UndecidedStart:
    """The letters drawn in this turn decide how the next one should start."""


@dataclass(frozen=True)
class CutShort:
    """The reserve is too long for every plan to be tried."""


Reason = (
    Staircase
    | BetterEnding
    | StrongerPlan
    | Safety
    | FullBoard
    | LuckyDraws
    | BetterRisk
    | Start
    | UndecidedStart
    | CutShort
)


def _plays(position: Position, plan: Plan) -> tuple[Play, ...]:
    return tuple(play_of(position.corpus, position.setup, row, lay) for row, lay in plan.steps)


def _prospects(position: Position) -> Iterator[Prospect]:
    for number, word in enumerate(position.mine.board, 1):
        letters = position.fitting(word)
        chance = round(position.chance_of(letters), 3)
        yield Prospect(line=number, word=word, letters=letters, chance=chance)


def _why_these_steps(decision: decisions.Decision) -> Iterator[Reason]:
    plan, rival = decision.plan, decision.rival
    words_by_row: dict[int, list[str]] = {}
    for row, lay in plan.steps:
        words_by_row.setdefault(row, []).append(lay.word)
    for words in words_by_row.values():
        if len(words) > 1:
            yield Staircase(words[-1], steps=len(words))
    if rival and plan.exact and plan.side.free_lines:
        kept = tuple(word for word in plan.side.board if word not in rival.side.board)
        dropped = tuple(word for word in rival.side.board if word not in plan.side.board)
        if kept and dropped:
            yield BetterEnding(kept, dropped)


def _the_other_way(position: Position, plan: Plan) -> Iterator[Reason]:
    """The plan draws all that it can, but giving up a draw may keep a line alive."""
    if len(plan.steps) < 2 or not plan.exact or not plan.side.free_lines:
        return
    other = decisions.decide(position).plan
    is_stronger = decisions.odds_of(position, other) > decisions.odds_of(position, plan)
    if is_stronger and 0 < len(other.steps) < len(plan.steps) and other.side.free_lines:
        yield StrongerPlan(tuple(lay for _row, lay in other.steps))


def _eighth_line(position: Position, filling: Plan) -> EighthLine:
    if not position.knows_score:
        return "ends"
    if filling.side.score == position.theirs.score:
        return "ties"
    return "wins" if filling.side.score > position.theirs.score else "loses"


def _why_the_eighth(position: Position, decision: decisions.Decision) -> Iterator[Reason]:
    if not decision.filling:
        return
    yield FullBoard(
        outcome=_eighth_line(position, decision.filling),
        our_score=decision.filling.side.score,
        their_score=position.theirs.score,
        is_avoided=decision.plan.side.free_lines > 0,
    )
    if decision.lucky and decision.plan.steps:
        yield LuckyDraws(decision.lucky, position.chance_of(decision.lucky))
    if decision.holding:
        given_up = position.jarnac_on(decision.holding.side)
        if given_up:
            yield BetterRisk(tuple(lay.word for _row, lay in decision.holding.steps), given_up)


def _start_ground(position: Position, given: str | None) -> StartGround:
    if given:
        return "exchange"
    if len(position.mine.reserve) < EXCHANGED:
        return "short_reserve"
    return "can_lay" if decisions.can_lay(position) else "extra_letter"


def _why_the_start(position: Position, given: str | None, now: bool, draws: int) -> Reason:
    """If the turn does not start `now`, `draws` unknown letters will join the reserve first."""
    held = len(position.mine.reserve)
    may_exchange = held >= EXCHANGED
    if not now and not may_exchange and held + draws >= EXCHANGED:
        return UndecidedStart()
    when: StartTime
    if now:
        when = "now"
    elif draws and may_exchange:
        when = "next_turn_unless_draws"
    else:
        when = "next_turn"
    fitting = {letter for line in position.mine.board for letter in position.fitting(line)}
    return Start(
        given=given,
        ground=_start_ground(position, given),
        when=when,
        chance_to_extend=position.chance_of(fitting) if may_exchange else 0,
    )


def coach(position: Position, before_draw: bool = False) -> tuple[Course, list[Reason]]:
    """With `before_draw`, the turn has yet to start by a draw or an exchange."""
    decision = decisions.decide(position, draws_first=True)
    plan = decision.plan
    after_plan = replace(position, mine=plan.side)
    at_next_start = position if before_draw else after_plan
    given = decisions.to_exchange(at_next_start)
    left_open = position.jarnac_on(plan.side, "all")
    in_bag = sum(position.bag.values())
    draws = min(len(plan.steps), in_bag)

    reasons: list[Reason] = []
    if in_bag and before_draw:
        reasons.append(_why_the_start(at_next_start, given, now=True, draws=draws))
    if in_bag >= len(plan.steps):
        reasons += _why_these_steps(decision)
    reasons += _the_other_way(position, plan)
    if plan.steps or not before_draw:
        reasons.append(Safety(left_open, lays_something=bool(plan.steps)))
    reasons += _why_the_eighth(position, decision)
    if in_bag and not before_draw and plan.side.free_lines:
        reasons.append(_why_the_start(at_next_start, given, now=False, draws=draws))
    if not plan.exact:
        reasons.append(CutShort())

    course = Course(
        plan=_plays(position, plan),
        draws=draws,
        reserve=plan.side.reserve,
        prospects=tuple(_prospects(after_plan)),
        exchange=given,
        eighth_line=_eighth_line(position, decision.filling) if decision.filling else None,
        instead=_plays(position, decision.holding) if decision.holding else None,
        left_open=left_open,
        exact=plan.exact,
    )
    return course, reasons


def whether_to_call(game: Game, coup: Coup | None) -> tuple[Call | None, Game]:
    """What to do about the open Jarnac, if it can be told; and the game once that is done."""
    if not coup or is_withheld(coup):
        return None, game
    if game.expects == "last_call" and game.mover.score > game.other.score:
        return "needless", game
    robbed = after(game, theft_of(coup))
    is_losing_end = not robbed.mover.free_lines and robbed.mover.score <= robbed.other.score
    if is_losing_end and game.expects != "last_call":
        return "fills_board", game
    return "call", robbed
