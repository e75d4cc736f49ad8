"""A board and a reserve, as they are typed."""

import re
from collections.abc import Iterable

from solver.errors import InputError, RuleError
from solver.i18n import _
from solver.jarnac.notation.refusals import refusal
from solver.jarnac.rules.box import LINES, check_board
from solver.letters import fold, is_word, read_letters, read_word

MOST_TYPED_RESERVE = 20
BEFORE_RESERVE = "+"
_SPOKEN_SIGNS = ("PLUS", "RESERVE")  # what dictation writes in its place
_PUNCTUATION = "[,;:.!]"  # which dictation adds by itself


def read_board(lines: Iterable[str]) -> tuple[str, ...]:
    """A board's lines, folded. One string is read as lines apart by commas or spaces."""
    if isinstance(lines, str):
        lines = lines.replace(",", " ").split()
    typed = tuple(lines)
    is_plain = all(typed) and is_word("".join(typed))
    board = tuple(map(str.upper if is_plain else read_word, typed))
    try:
        check_board(board)
    except RuleError as error:
        raise InputError(str(refusal(error))) from None
    return board


def read_reserve(letters: str) -> str:
    return read_letters(letters, most=MOST_TYPED_RESERVE)


def read_position(text: str) -> tuple[tuple[str, ...], str | None]:
    """A board and its reserve, if it is given: `chanteur boite fume + akou`.

    With no `+`, the last “plus” or “réserve” that has letters after it stands for one.
    """
    plain = re.sub(_PUNCTUATION, " ", text)
    if plain.count(BEFORE_RESERVE) > 1:
        raise InputError(_("a position has one “+”, between its words and its reserve"))
    if BEFORE_RESERVE in plain:
        board, reserve = plain.split(BEFORE_RESERVE)
        return read_board(board), read_reserve(reserve)
    words = plain.split()
    for at in reversed(range(len(words) - 1)):
        if fold(words[at]) in _SPOKEN_SIGNS:
            return read_board(words[:at]), read_reserve(" ".join(words[at + 1 :]))
    return read_board(words), None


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
