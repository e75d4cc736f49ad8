"""The plays that a board and a reserve allow, and the best coup among them."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from solver.jarnac.rules.box import LINES, LONGEST_LINE, open_lines, shortest_on
from solver.kernels.jarnac.coup import EXACT, LINE_END, NEXT_PIECE, search_coup, searchable
from solver.letters import BLANK, encode, without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.shapes import Named, Result, in_json

UNBOUNDED = 1 << 62
GAME_BUDGET = 100_000_000
"""Steps for a reserve that has grown past what may be typed: well under a second, compiled."""

_NOTHING_REFUSED = memoryview(array("q"))
_END = chr(LINE_END)
_NEXT_PIECE = chr(NEXT_PIECE)


@dataclass(frozen=True)
class Play(Result):
    """A new word, or the extension of a line. `line` counts from 1, and is None for a new word."""

    line: int | None
    before: Annotated[str | None, Named("from")]  # the line's word until then
    word: str
    added: str
    rarity: str
    same_family: bool = False  # under "different root": lawful, but open to dispute
    standing: flags.Standing = "sure"
    offensive: bool = False

    @property
    @in_json
    def withheld(self) -> bool:
        """Whether the word is not told: `word` and `added` then have a ? for each letter."""
        return BLANK in self.word

    @property
    @in_json
    def points(self) -> int:
        """What the word is worth."""
        return len(self.word) ** 2

    @property
    @in_json
    def gain(self) -> int:
        """What its board gains."""
        return self.points - len(self.before or "") ** 2


@dataclass(frozen=True, slots=True)
class Coup(Result):
    """A coup de Jarnac: the plays that are stolen together.

    The thief gains `points`, the victim has `lost` his lines, and `swing` is the sum of the two.
    `exact` is false only if a huge reserve cut the search short.
    """

    plays: tuple[Play, ...]
    exact: bool = True

    @property
    @in_json
    def points(self) -> int:
        """What the thief gains."""
        return sum(play.points for play in self.plays)

    @property
    @in_json
    def lost(self) -> int:
        """What the victim loses."""
        return sum(play.points - play.gain for play in self.plays)

    @property
    @in_json
    def swing(self) -> int:
        return self.points + self.lost


def is_withheld(coup: Coup) -> bool:
    return any(play.withheld for play in coup.plays)


def words_told(plays: Iterable[Play]) -> set[str]:
    return {play.word for play in plays if not play.withheld}


def _play(
    corpus: Corpus,
    board: Sequence[str],
    row: int,
    word: str,
    added: str,
    marks: int,
    different_root: bool,
) -> Play:
    """A word with these flags, laid on this row. The row after the last line is a new word."""
    rarity, standing, offensive = flags.LABELS[marks]
    line, before, same_family = None, None, False
    if row < len(board):
        line, before = row + 1, board[row]
        same_family = different_root and corpus.grammar.probably_related(before, word)
    # A frozen class sets its fields one call at a time, which would be a quarter of a whole search.
    fields = {
        "line": line,
        "before": before,
        "word": word,
        "added": added,
        "rarity": rarity,
        "same_family": same_family,
        "standing": standing,
        "offensive": offensive,
    }
    play = object.__new__(Play)
    object.__setattr__(play, "__dict__", fields)
    return play


def kin_ids(corpus: Corpus, line: str) -> set[int]:
    """The words that may not extend this line under "different root"."""
    fitting = (word for word in corpus.grammar.kin(line) if len(word) <= LONGEST_LINE)
    return set(map(corpus.id_of, fitting)) - {-1}


def find_plays(
    corpus: Corpus,
    board: Sequence[str],
    reserve: str,
    wanted: int,
    *,
    different_root: bool = False,
    new_words: bool = True,
) -> list[Play]:
    """Every single play: most points first, then longest line, then commonest word."""
    found = []
    lines = open_lines(board, new_words and len(board) < LINES)
    for row, line in enumerate(lines):
        shortest = shortest_on(line)
        ids = corpus.within(reserve, wanted, needed=line, shortest=shortest, longest=LONGEST_LINE)
        if different_root and line:
            kin = kin_ids(corpus, line)
            ids = [index for index in ids if index not in kin]
        for index in ids:
            word = corpus.word(index)
            added = "".join(sorted(without(word, line)))
            play = _play(corpus, board, row, word, added, corpus.flags[index], different_root)
            rank = (-len(play.word), -len(line), -corpus.familiarity[index], row, play.word)
            found.append((rank, play))
    return [play for _rank, play in sorted(found, key=lambda ranked: ranked[0])]


def refused_plays(corpus: Corpus, board: Sequence[str]) -> list[int]:
    """What "different root" rules out, as the kernel takes it."""
    return [row << 32 | kin for row, line in enumerate(board) for kin in kin_ids(corpus, line)]


def encoded_board(board: Sequence[str]) -> bytes:
    return encode(_END.join([*board, _END]))


def coup_work(board: Sequence[str], reserve: str) -> float:
    """About how many microseconds an interpreted search takes."""
    return 60 * (len(board) + 1) * 1.42 ** min(len(reserve), 30)


def coup_tables(
    corpus: Corpus,
) -> tuple[memoryview, memoryview, memoryview, memoryview, memoryview]:
    return corpus.anagrams, corpus.flags, corpus.familiarity, corpus.offsets, corpus.text


def coup_of(
    corpus: Corpus, board: Sequence[str], answer: str, different_root: bool, is_whole: bool = True
) -> Coup | None:
    """The coup in an answer of `search_coup`. `is_whole` says that it had all of the reserve."""
    pieces = answer.split(_NEXT_PIECE)
    stolen = []
    for at in range(1, len(pieces), 2):
        piece, added = pieces[at], pieces[at + 1]
        row, marks, word = ord(piece[0]) - 1, ord(piece[1]), piece[2:]
        stolen.append(_play(corpus, board, row, word, added, marks, different_root))
    return Coup(tuple(stolen), is_whole and ord(pieces[0]) == EXACT) if stolen else None


def find_coup(
    corpus: Corpus,
    board: Sequence[str],
    reserve: str,
    wanted: int,
    *,
    free_lines: int = LINES,
    different_root: bool = False,
    new_words: int = LINES,
    budget: int = UNBOUNDED,
) -> Coup | None:
    """The plays with the greatest swing, with a reserve of any size.

    `new_words` is how many of the stolen words may be new, at most.
    """
    tiles = searchable(reserve)
    refused = _NOTHING_REFUSED
    if different_root:
        refused = memoryview(array("q", refused_plays(corpus, board)))
    engine = corpus.engine
    kernel = engine.pick(
        search_coup, coup_work(board, tiles) if engine.is_weighing(search_coup) else 0
    )
    answer = kernel(
        *coup_tables(corpus),
        wanted,
        flags.KNOWN,
        encoded_board(board),
        encode(tiles),
        refused,
        free_lines,
        min(new_words, LINES - len(board)),
        min(budget, engine.most_steps),
    )
    return coup_of(corpus, board, str(answer, "latin-1"), different_root, tiles == reserve)


def withheld(corpus: Corpus, coup: Coup, told: int) -> Coup:
    """The same coup and points, with blanks for each word that lacks a bit of `told`."""
    plays = (
        play
        if corpus.accepts(play.word, told)
        else replace(play, word=BLANK * len(play.word), added=BLANK * len(play.added))
        for play in coup.plays
    )
    return Coup(tuple(plays), coup.exact)


def find_coup_to_tell(
    corpus: Corpus, board: Sequence[str], reserve: str, told: int, **options: Any
) -> Coup | None:
    """`find_coup` for a mask that may ask for decent or family words.

    Whether a Jarnac exists stays exact: if only other words make one, it comes `withheld`.
    """
    coup = find_coup(corpus, board, reserve, told, **options)
    lawful = told & ~(flags.DECENT | flags.FAMILY)
    if coup or lawful == told:
        return coup
    coup = find_coup(corpus, board, reserve, lawful, **options)
    return withheld(corpus, coup, told) if coup else None
