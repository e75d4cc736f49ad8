"""A review as lines of text: the totals, the chart, the moments, and every Jarnac."""

from collections.abc import Iterator

from solver.i18n import N_, _
from solver.jarnac.notation.setup import name_of
from solver.jarnac.report.moments import GoodMoment, MomentReport
from solver.jarnac.report.passes import stayed_open
from solver.jarnac.report.review import Review
from solver.jarnac.search.passes import worst_of
from solver.terminal import show
from solver.terminal.jarnac.chart import chart
from solver.terminal.jarnac.drawing import side_rows

_FEWEST_TURNS_CHARTED = 3
_RISKS_TOLD = 3
_TOTALS = {
    "score": N_("Points on the board"),
    "jarnacs_taken": N_("Jarnacs taken"),
    "jarnacs_missed": N_("Jarnacs missed"),
    "jarnacs_left_open": N_("Jarnacs left open"),
}


def _totals(review: Review, names: list[str]) -> Iterator[str]:
    totals = review.summary(1), review.summary(2)
    rows = [[_(label), *(str(side[key]) for side in totals)] for key, label in _TOTALS.items()]
    yield from show.table([["", *names], *rows], "<>>")
    if review.game.expects != "over":
        yield from show.aside(_("A Jarnac that could still be called is left out."))


def _moment(moment: MomentReport | GoodMoment) -> Iterator[str]:
    yield from show.wrapped(moment.title(), style="strong")
    yield from side_rows(moment.game.sides[moment.board_of].board, moment.reserve)
    yield from show.wrapped(moment.sentence(), "  ")
    if moment.position:
        command = f'lettrier jarnac train --position "{moment.position}"'
        for line in show.with_command(_("To try it again: {command}"), command, "  "):
            yield show.paint(line, "dim")


def _turn(moment: MomentReport) -> int:
    return moment.game.number


def _risks(review: Review) -> Iterator[str]:
    if review.risks:
        yield show.paint(_("These cost nothing"), "strong")
    for risk in sorted(review.risks[:_RISKS_TOLD], key=_turn):
        yield from show.wrapped(risk.sentence(), f"{_turn(risk):>3}. ")


def _jarnacs(review: Review) -> Iterator[str]:
    """Each is told once, by the turn that could have begun with it."""
    if review.jarnacs:
        yield show.paint(_("Every Jarnac"), "strong")
    for jarnac in sorted(review.jarnacs, key=lambda jarnac: worst_of(jarnac).number):
        turn = worst_of(jarnac)
        sentence = f"{turn.sentence()} {stayed_open(len(jarnac))}".rstrip()
        yield from show.wrapped(sentence, f"{turn.passed.number:>3}. ")


def _notes(review: Review) -> Iterator[str]:
    moments = sorted(review.rare_moments, key=_turn)
    rare = [f"{moment.better_words()} ({_turn(moment)})" for moment in moments]
    if rare:
        template = _("With rare words only, by turn: {jarnacs}.")
        yield from show.wrapped(template.format(jarnacs=_("; ").join(rare)), indent="  ")
    if review.jarnacs:
        yield from show.aside(
            _("A Jarnac is worth its swing: what the thief gains, plus what the victim loses.")
        )
    if not all(turn.coup.exact for turn in review.turns if turn.coup):
        yield _("Some reserves were too long to search in full.")


def _paragraphs(review: Review) -> Iterator[Iterator[str]]:
    names = [name_of(review.game.setup, side) for side in (0, 1)]
    yield _totals(review, names)
    if len(review.scores) >= _FEWEST_TURNS_CHARTED:
        yield chart(review.scores, names)
    yield from map(_moment, review.moments)
    if review.good_moment:
        yield _moment(review.good_moment)
    yield from (_risks(review), _jarnacs(review), _notes(review))


def review_lines(review: Review) -> list[str]:
    paragraphs = [list(paragraph) for paragraph in _paragraphs(review)]
    lines = [line for paragraph in paragraphs if paragraph for line in ("", *paragraph)]
    return [*lines[1:], *show.legend(lines)]
