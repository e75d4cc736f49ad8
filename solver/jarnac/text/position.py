"""A board and a reserve, as they are typed."""

from collections.abc import Iterable

from solver.errors import InputError, RuleError
from solver.i18n import _
from solver.jarnac.rules.box import BAG, LINES, check_board
from solver.jarnac.text.refusals import refusal
from solver.letters import is_word, read_letters, read_word
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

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
    return read_board(board), letters if own_letters is None else read_reserve(own_letters)


def doubts(corpus: Corpus, board: Iterable[str], reserve: str) -> list[str]:
    """What looks like a slip in a position. It is searched anyway: the table has accepted it."""
    lines = list(board)
    found = [
        _("{word} is not in this lexicon; searching anyway").format(word=line)
        for line in dict.fromkeys(lines)
        if not corpus.accepts(line, flags.ANY)
    ]
    tiles = "".join(lines) + reserve
    return found + [
        _("{count} × {letter}, but the bag holds {most}; searching anyway").format(
            count=tiles.count(letter), letter=letter, most=most
        )
        for letter, most in BAG.items()
        if tiles.count(letter) > most
    ]
