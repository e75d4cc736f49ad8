"""Boards and advice as lines of text."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from solver.i18n import _, ngettext, percent
from solver.jarnac.notation.setup import name_of
from solver.jarnac.report.advice import Advice
from solver.jarnac.rules.box import LONGEST_LINE, VOWELS
from solver.jarnac.rules.game import Game
from solver.terminal import show
from solver.terminal.jarnac.rows import legends, step_rows

_COLUMN = 32  # the width that a board takes when two stand side by side
_RESERVE_ROW = 12  # letters of a reserve on one row


def line_row(number: int, line: str, is_new: bool = False) -> str:
    letters = show.paint(" ".join(line), "good") if is_new else " ".join(line)
    squares = show.paint(" ".join("·" * (LONGEST_LINE - len(line))), "dim")
    cells = " ".join(part for part in (letters, squares) if part)
    points = str(len(line) ** 2) if line else ""
    return f"  {number}  {cells} {points:>2}"


def reserve_rows(reserve: str) -> Iterator[str]:
    """An empty reserve still has its row."""
    for start in range(0, max(len(reserve), 1), _RESERVE_ROW):
        yield f"  [ {' '.join(reserve[start : start + _RESERVE_ROW])} ]"


def side_rows(board: Sequence[str], reserve: str) -> list[str]:
    """A board without its empty lines, and a reserve."""
    rows = [line_row(number, line) for number, line in enumerate(board, 1)]
    return [*rows, *reserve_rows(reserve)]


def _board(game: Game, index: int, before: Game | None) -> list[str]:
    side = game.sides[index]
    old = before.sides[index].board if before else side.board
    to_move = game.turn == index and game.expects != "over"
    pointer = ">" if to_move else " "
    title = f"{pointer} {name_of(game.setup, index):<20}{side.score:>3}"
    rows = [show.paint(title, "strong") if to_move else title]
    empty_lines = ("",) * side.free_lines
    for number, line in enumerate(side.board + empty_lines, 1):
        rows.append(line_row(number, line, is_new=line not in old))
    return [*rows, *reserve_rows(side.reserve)]


def _bag_rows(game: Game) -> Iterator[str]:
    """How many tiles are left; then the vowels, and the consonants."""
    size = ngettext("{count} letter in the bag", "{count} letters in the bag", game.bag_size)
    yield show.paint("  " + size.format(count=game.bag_size), "dim")
    left = {letter: count for letter, count in game.bag.items() if count}
    vowels = [letter for letter in left if letter in VOWELS]
    consonants = [letter for letter in left if letter not in VOWELS]
    for letters in (vowels, consonants):
        if letters:
            counts = " ".join(f"{letter}{left[letter]}" for letter in letters)
            yield from show.wrapped(counts, "  ", style="dim")


def boards(game: Game, before: Game | None = None) -> list[str]:
    """Side by side if there is room, reserves in brackets; lines that are new are painted."""
    left, right = _board(game, 0, before), _board(game, 1, before)
    bag = list(_bag_rows(game))
    if show.width() < 2 * _COLUMN:
        return [*left, *right, *bag]
    rows = []
    for left_row, right_row in zip_longest(left, right, fillvalue=""):
        gap = " " * (_COLUMN - show.visible_width(left_row))
        rows.append((left_row + gap + right_row).rstrip())
    return rows + bag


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
    growing = [
        [prospect.word, percent(prospect.chance), " ".join(prospect.letters)]
        for prospect in advice.prospects
        if prospect.letters
    ]
    if growing:
        yield _("Letters in the bag that would then extend a line:")
        yield from show.table(growing, "<>")
    yield from legends(advice.plan)
