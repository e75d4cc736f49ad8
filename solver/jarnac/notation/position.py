"""A board and a reserve, as they are typed."""

from collections.abc import Iterable

from solver.errors import InputError, RuleError
from solver.i18n import _
from solver.jarnac.notation.refusals import refusal
from solver.jarnac.rules.box import LINES, check_board
from solver.letters import is_word, read_letters, read_word

MOST_TYPED_RESERVE = 20


def read_board(lines: Iterable[str]) -> tuple[str, ...]:
    """A board's lines, folded. One string is read as lines apart by commas or spaces."""
    if isinstance(lines, str):
        lines = lines.replace(",", " ").split()
    board = tuple([line.upper() if is_word(line) else read_word(line) for line in lines])
    try:
        check_board(board)
    except RuleError as error:
        raise InputError(str(refusal(error))) from None
    return board


def read_reserve(letters: str) -> str:
    return read_letters(letters, most=MOST_TYPED_RESERVE)


def read_theft(
    board: Iterable[str], reserve: str, own_letters: str | None, free_lines: int
) -> tuple[tuple[str, ...], str]:
    """The victim's board, and the letters that the thief may use."""
    if not 0 <= free_lines <= LINES:
        raise InputError(_("a thief has 0 to 8 free lines, not {count}").format(count=free_lines))
    letters = read_reserve(reserve)
    lines = read_board(board)
    if own_letters is not None:
        letters = read_reserve(own_letters)
    return lines, letters
