"""The coach's plan as steps that the page keeps in sight, and lays one tap at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver.jarnac.report.advice import reason_sentences
from solver.jarnac.report.answer import as_typed
from solver.jarnac.rules.game import Side
from solver.jarnac.rules.moves import Lay
from solver.jarnac.search import coach
from solver.jarnac.search.plays import Play
from solver.jarnac.search.position import laid


class PlanStep(NamedTuple):
    play: Play
    typed: str  # what follows the line of the action `lay`


@dataclass(frozen=True)
class PlanSteps:
    """`boards` has the board before each step, then after the last: the plan holds on these."""

    steps: tuple[PlanStep, ...]
    boards: tuple[tuple[str, ...], ...]
    cautions: tuple[str, ...]  # to be read before following it
    grounds: tuple[str, ...]  # the other reasons
    with_rare_words: str | None  # the line that asks for them, if they were left out


def _is_caution(reason: coach.Reason) -> bool:
    match reason:
        case coach.Safety():
            return reason.left_open is not None or not reason.lays_something
        case coach.Start():
            return reason.when == "now"
    return isinstance(reason, coach.FullBoard | coach.BetterRisk)


def steps_of(
    side: Side, course: coach.Course, reasons: Sequence[coach.Reason], with_rare_words: str | None
) -> PlanSteps:
    """Where a plan would fill the board and lose, the steps are those of the better risk."""
    plays = course.plan if course.instead is None else course.instead
    boards = [side.board]
    for play in plays:
        side = laid(side, Lay(play.word, play.before))
        boards.append(side.board)
    return PlanSteps(
        steps=tuple(PlanStep(play, as_typed(play)) for play in plays),
        boards=tuple(boards),
        cautions=reason_sentences(reason for reason in reasons if _is_caution(reason)),
        grounds=reason_sentences(reason for reason in reasons if not _is_caution(reason)),
        with_rare_words=with_rare_words,
    )
