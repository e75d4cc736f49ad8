"""The box's contents, and a board and reserve as they are typed."""

from collections.abc import Iterable

from solver.errors import InputError, excerpt
from solver.i18n import _
from solver.kernels.jarnac.bounds import LINES, LONGEST_LINE
from solver.kernels.jarnac.coup import SHORTEST_LINE
from solver.letters import ALPHABET, is_word, read_letters, read_word
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

__all__ = ["BAG", "LINES", "LONGEST_LINE", "MOST_TYPED_RESERVE", "SHORTEST_LINE"]

_TILES = (14, 4, 7, 5, 19, 2, 4, 2, 11, 1, 1, 6, 5, 9, 8, 4, 1, 10, 7, 9, 8, 2, 1, 1, 1, 2)
BAG = dict(zip(ALPHABET, _TILES, strict=True))
MOST_TYPED_RESERVE = 20


def read_board(lines: Iterable[str]) -> tuple[str, ...]:
    """A board's lines, folded. One string is read as lines apart by commas or spaces."""
    if isinstance(lines, str):
        lines = lines.replace(",", " ").split()
    board = tuple([line.upper() if is_word(line) else read_word(line) for line in lines])
    if len(board) > LINES:
        raise InputError(_("a board has at most 8 lines, not {count}").format(count=len(board)))
    for line in board:
        if not SHORTEST_LINE <= len(line) <= LONGEST_LINE:
            raise InputError(
                _("a line has 3 to 9 letters, and {word} has {count}").format(
                    word=excerpt(line), count=len(line)
                )
            )
    return board


def read_reserve(letters: str) -> str:
    return read_letters(letters, most=MOST_TYPED_RESERVE)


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
