"""The words that a game's sentences may name, and whose verdict the page offers."""

from collections.abc import Iterator

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.report.advice import Advice, words_of_reasons
from solver.jarnac.report.open_jarnac import OpenJarnac
from solver.jarnac.report.review import Review
from solver.jarnac.search.passes import worst_of
from solver.jarnac.search.plays import Play, words_told


def _suggested(
    jarnac: OpenJarnac | None, advice: Advice | None, review: Review | None
) -> Iterator[Play]:
    if jarnac and jarnac.coup:
        yield from jarnac.coup.plays
    if advice:
        yield from advice.plan
        yield from advice.instead or ()
        yield from advice.left_open.plays if advice.left_open else ()
    if review:
        for moment in (*review.moments, *review.risks, *review.rare_moments):
            yield from moment.better
        for turn in map(worst_of, review.jarnacs):
            yield from turn.coup.plays if turn.coup else ()


def mentioned(
    record: GameRecord, jarnac: OpenJarnac | None, advice: Advice | None, review: Review | None
) -> set[str]:
    """Every word that has been on a board or is suggested, unless it can still be challenged."""
    laid = {word for game in record.states for side in game.sides for word in side.board}
    suggested = words_told(_suggested(jarnac, advice, review))
    if advice:
        suggested.update(words_of_reasons(advice))
    return (laid | suggested) - {lay.word for lay in record.state.disputable}
