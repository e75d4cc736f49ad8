"""A review as lines of text: the moments, the chart, the Jarnacs and the totals."""

from collections.abc import Iterator
from math import ceil

from solver.i18n import N_, _, percent
from solver.jarnac.notation.setup import name_of
from solver.jarnac.report.moments import MomentReport
from solver.jarnac.report.passes import stayed_open
from solver.jarnac.report.review import Review
from solver.jarnac.search.passes import worst_of
from solver.terminal import show
from solver.terminal.jarnac.drawing import side_rows

_BLOCKS = " ▁▂▃▄▅▆▇█"
_CHART_ROWS = 4
_AXIS = 8  # columns, left of the bars
_NARROWEST_CHART = 10  # columns
_WIDEST_BAR = 3  # columns
_BARS_PER_LABEL = 5
_FEWEST_BARS = 3  # a shorter game has no chart
_TOTALS = {
    "score": N_("Points on the board"),
    "jarnacs_left_open": N_("Jarnacs left open"),
    "jarnacs_taken": N_("Jarnacs taken"),
    "jarnacs_missed": N_("Jarnacs missed"),
    "conceded": N_("Swing conceded"),
    "missed": N_("Swing left untaken"),
    "let_go": N_("Points let go"),
}


def _moment(moment: MomentReport) -> Iterator[str]:
    game = moment.game
    title = _("Turn {turn}, {name}: chance of winning {before} → {after}").format(
        turn=game.number,
        name=name_of(game.setup, game.turn),
        before=percent(moment.before),
        after=percent(moment.after),
    )
    yield from show.wrapped(title, style="strong")
    yield from side_rows(game.sides[moment.board_of].board, moment.reserve)
    yield from show.wrapped(moment.sentence(), "  ")
    yield ""


def _chart(review: Review) -> Iterator[str]:
    """A bar for each turn; in a very long game, for every few."""
    room = max(show.width() - _AXIS, _NARROWEST_CHART)
    turns_per_bar = ceil(len(review.chances) / room)
    points = list(review.chances[::turns_per_bar])
    points[-1] = review.chances[-1]  # the last bar is always the last turn's
    bar_width = min(room // len(points), _WIDEST_BAR)
    steps = len(_BLOCKS) - 1  # in one row
    heights = [round(chance * _CHART_ROWS * steps) for _turn, chance in points]
    title = _("Chance of winning for {name}, turn by turn")
    yield show.paint(title.format(name=name_of(review.game.setup, 0)), "strong")
    for row in reversed(range(_CHART_ROWS)):
        filled = [min(max(height - row * steps, 0), steps) for height in heights]
        bars = "".join(_BLOCKS[level] * bar_width for level in filled)
        label = percent((row + 1) / _CHART_ROWS) if row % 2 else ""
        yield f"{label:>{_AXIS - 2}} │{bars}".rstrip()
    label_width = _BARS_PER_LABEL * bar_width
    turns = "".join(f"{turn:<{label_width}}" for turn, _chance in points[::_BARS_PER_LABEL])
    yield show.paint((" " * _AXIS + turns).rstrip(), "dim")
    yield from show.aside(
        _("Chances are for two experts, to whom a line that can grow may be worth a long lead.")
    )
    yield ""


def _turns(review: Review, every_turn: bool) -> Iterator[str]:
    """Each Jarnac is told once, at the turn where it mattered most."""
    jarnacs = {id(worst_of(jarnac).passed): jarnac for jarnac in review.jarnacs}
    for turn in review.turns:
        jarnac = jarnacs.get(id(turn.passed))
        if jarnac or every_turn:
            words = " ".join(lay.word for lay in turn.words) or _("no word")
            name = name_of(review.game.setup, turn.side - 1)
            laid = _("{name}: {options}").format(name=name, options=words)
            yield from show.wrapped(
                f"{laid} ({turn.scores[0]}–{turn.scores[1]})", f"{turn.number:>3}. "
            )
        if jarnac:
            sentence = f"{worst_of(jarnac).sentence()} {stayed_open(len(jarnac))}".rstrip()
            yield from show.wrapped(sentence, "     ! ", style="warning")


def _lines(review: Review, every_turn: bool) -> Iterator[str]:
    for moment in review.moments:
        yield from _moment(moment)
    if len(review.chances) >= _FEWEST_BARS:
        yield from _chart(review)
    turns = list(_turns(review, every_turn))
    if turns:
        yield from turns
        yield ""
    rare = [f"{moment.better_words()} ({moment.game.number})" for moment in review.rare_moments]
    if rare:
        template = _("With rare words only, by turn: {jarnacs}.")
        yield from show.wrapped(template.format(jarnacs=_("; ").join(rare)), indent="  ")
        yield ""
    totals = review.summary(1), review.summary(2)
    rows = [[_(label), *(str(side[key]) for side in totals)] for key, label in _TOTALS.items()]
    names = [name_of(review.game.setup, side) for side in (0, 1)]
    yield from show.table([["", *names], *rows], "<>>")
    yield from show.aside(
        _(
            "A swing is what the thief gains plus what the victim loses. Points let go add up the "
            "two rows above: the swing stolen from a side, and the swing that it could have stolen."
        )
    )
    if not all(turn.coup.exact for turn in review.turns if turn.coup):
        yield _("Some reserves were too long to search in full.")


def review_lines(review: Review, every_turn: bool = True) -> list[str]:
    lines = list(_lines(review, every_turn))
    return [*lines, *show.legend(lines)]
