"""Boards and advice as lines of text."""

from collections.abc import Iterator, Sequence

from solver.i18n import _, ngettext, percent
from solver.jarnac.rules.box import LINES, LONGEST_LINE, VOWELS
from solver.jarnac.rules.game import Game
from solver.jarnac.text.advice import Advice
from solver.jarnac.text.setup import name_of
from solver.terminal import show
from solver.terminal.jarnac.rows import legends, step_rows

_COLUMN = 32
_RESERVE_ROW = 12


def line_row(number: int, line: str, is_new: bool = False) -> str:
    letters = show.paint(" ".join(line), "good") if is_new else " ".join(line)
    squares = show.paint(" ".join("·" * (LONGEST_LINE - len(line))), "dim")
    return f"  {number}  {' '.join(filter(None, (letters, squares)))} {len(line) ** 2 or '':>2}"


def reserve_rows(reserve: str) -> Iterator[str]:
    for start in range(0, len(reserve) or 1, _RESERVE_ROW):
        yield f"  [ {' '.join(reserve[start : start + _RESERVE_ROW])} ]"


def side_rows(board: Sequence[str], reserve: str) -> list[str]:
    """A board without its empty lines, and a reserve."""
    return [*(line_row(n, line) for n, line in enumerate(board, 1)), *reserve_rows(reserve)]


def _board(game: Game, index: int, before: Game | None) -> list[str]:
    side = game.sides[index]
    old = before.sides[index].board if before else side.board
    to_move = game.turn == index and game.expects != "over"
    title = f"{'>' if to_move else ' '} {name_of(game.setup, index):<20}{side.score:>3}"
    rows = [show.paint(title, "strong") if to_move else title]
    for number, line in enumerate([*side.board, *[""] * (LINES - len(side.board))], 1):
        rows.append(line_row(number, line, is_new=line not in old))
    return [*rows, *reserve_rows(side.reserve)]


def _bag_rows(game: Game) -> Iterator[str]:
    """How many tiles are left; then the vowels, and the consonants."""
    yield show.paint("  " + _("{count} in the bag").format(count=game.bag_size), "dim")
    for vowels in (True, False):
        left = [f"{tile}{n}" for tile, n in game.bag.items() if n and (tile in VOWELS) == vowels]
        yield from show.wrapped(" ".join(left), "  ", style="dim") if left else ()


def boards(game: Game, before: Game | None = None) -> list[str]:
    """Side by side if there is room, reserves in brackets; lines that are new are painted."""
    left, right = _board(game, 0, before), _board(game, 1, before)
    bag = list(_bag_rows(game))
    if show.width() < 2 * _COLUMN:
        return [*left, *right, *bag]
    height = max(len(left), len(right))
    left, right = (rows + [""] * (height - len(rows)) for rows in (left, right))
    gaps = (" " * (_COLUMN - show.visible_width(row)) for row in left)
    return [*((a + gap + b).rstrip() for a, gap, b in zip(left, gaps, right, strict=True)), *bag]


def advice_lines(advice: Advice) -> Iterator[str]:
    if advice.plan:
        title = ngettext(
            "Plan: points +{gain}, draws {draws}",
            "Plan: points +{gain}, draws {draws}",
            advice.draws,
        )
        yield show.paint(title.format(gain=advice.gain, draws=advice.draws), "strong")
        yield from step_rows(advice.plan)
    for reason in advice.reasons:
        yield from show.wrapped(reason, "- ")
    if growing := [prospect for prospect in advice.prospects if prospect.letters]:
        yield _("Letters in the bag that would then extend a line:")
        yield from show.table(
            [[p.word, percent(p.chance), " ".join(p.letters)] for p in growing], "<>"
        )
    yield from legends(advice.plan)
