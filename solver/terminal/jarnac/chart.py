"""The two scores of a game, turn by turn, drawn in characters."""

from collections.abc import Iterator, Sequence
from math import ceil

from solver.i18n import _
from solver.jarnac.search.scores import Scores
from solver.terminal import show

_MARKS = "x", "o"
_BOTH = "*"
_JARNAC = "J"
_ROWS = 8  # above the row of zero
_ROUND_SCORE = 5  # a row is worth a multiple of it
_AXIS = 7  # columns, left of the first turn
_NARROWEST = 10  # columns
_WIDEST_TURN = 3  # columns
_TURNS_PER_LABEL = 5


def _groups(scores: Sequence[Scores], room: int) -> list[Sequence[Scores]]:
    """A column stands for one turn; in a very long game, for a few."""
    size = ceil(len(scores) / room)
    return [scores[start : start + size] for start in range(0, len(scores), size)]


def _mark(heights: Sequence[int], row: int) -> str:
    marks = [mark for mark, height in zip(_MARKS, heights, strict=True) if height == row]
    return _BOTH if len(marks) > 1 else "".join(marks)


def chart(scores: Sequence[Scores], names: Sequence[str]) -> Iterator[str]:
    room = max(show.width() - _AXIS, _NARROWEST)
    groups = _groups(scores, room)
    width = min(room // len(groups), _WIDEST_TURN)
    highest = max(max(point.scores) for point in scores)
    step = max(ceil(highest / _ROWS / _ROUND_SCORE), 1) * _ROUND_SCORE
    heights = [[round(score / step) for score in group[-1].scores] for group in groups]

    def line(margin: str, cells: Sequence[str], each: int = width) -> str:
        return (f"{margin:>{_AXIS}}" + "".join(cell.ljust(each) for cell in cells)).rstrip()

    yield show.paint(_("The scores, turn by turn"), "strong")
    for row in reversed(range(_ROWS + 1)):
        margin = "│" if row % 2 else f"{row * step} ┤"
        yield line(margin, [_mark(both, row) for both in heights])
    has_jarnac = [any(point.jarnac_by for point in group) for group in groups]
    yield line("└", [(_JARNAC if has else "─").ljust(width, "─") for has in has_jarnac])
    labels = [str(group[-1].turn) for group in groups[::_TURNS_PER_LABEL]]
    yield show.paint(line("", labels, _TURNS_PER_LABEL * width), "dim")
    keys = [f"{mark} {name}" for mark, name in zip(_MARKS, names, strict=True)]
    keys.append(f"{_BOTH} " + _("both"))
    if any(has_jarnac):
        keys.append(f"{_JARNAC} " + _("a Jarnac taken"))
    yield from show.aside("  ·  ".join(keys))
