"""The coach in a followed game: when it may be asked, and the plan that it gives."""

from dataclasses import replace

from solver.errors import IllegalMoveError
from solver.i18n import _
from solver.jarnac.referee.actions import can_plan, may_be_told
from solver.jarnac.report.advice import Advice, advice_of
from solver.jarnac.report.steps import PlanSteps, steps_of
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.turns import out_of_order
from solver.jarnac.search.coach import coach
from solver.jarnac.search.lawful import without_rare_words
from solver.jarnac.search.position import Position
from solver.lexicon.index.corpus import Corpus


def check_timely(game: Game) -> None:
    """Refuses, if there is neither a Jarnac to speak of nor a turn to plan."""
    if may_be_told(game) or can_plan(game):
        return
    if game.expects in ("start", "draw"):
        raise out_of_order(game)
    raise IllegalMoveError(_("advice is for a side that can play, draw or exchange"))


def planned(corpus: Corpus, game: Game, with_rare_words: bool) -> tuple[Advice, PlanSteps]:
    """The plan for the side to move, as advice and as steps that the page can lay."""
    agreed = game.setup.vocabulary
    words = agreed if with_rare_words else without_rare_words(agreed)
    position = Position(corpus, replace(game.setup, vocabulary=words), game.mover, game.other)
    course, reasons = coach(position, before_draw=game.expects == "start")
    line_for_more = None if words == agreed else "/advise all"
    steps = steps_of(game.mover, course, reasons, with_rare_words=line_for_more)
    return advice_of(course, reasons), steps
