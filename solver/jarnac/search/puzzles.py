"""Positions to train on: the passes of seeded games between two hasty players, and their grades."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import inf
from random import Random

from solver.jarnac.rules.bag import Bag
from solver.jarnac.rules.box import EXCHANGED, LINES, LONGEST_LINE, open_lines, shortest_on
from solver.jarnac.rules.game import Game, Terms
from solver.jarnac.rules.moves import Draw, Exchange, Lay, Move, Pass, step_size
from solver.jarnac.rules.progress import GRADES, LONGEST_RESERVE, Puzzle
from solver.jarnac.rules.turns import after
from solver.jarnac.search.lawful import volunteered
from solver.letters import BY_CODE
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

_WITHOUT_JARNAC = 0.3  # the share of puzzles that have none
_MOST_POSITIONS = 200  # looked at for one puzzle: about three games
_CROWDED = 5  # letters in a reserve, from which a player exchanges
_SIGHT = 0.9  # a player's chance of seeing a play, divided by that play's difficulty
_GOOD_RESERVES = range(2, _CROWDED + 2)  # the sizes of reserve that make a good puzzle
_SIZES_PER_GRADE = 3  # a board has at least as many lines as the grade, or one more, or two
_DULL = 1.5  # a small board or an odd reserve is as bad as being this many grades off


def _lays(corpus: Corpus, board: Sequence[str], reserve: str, wanted: int) -> Iterator[Lay]:
    for line in open_lines(board, len(board) < LINES):
        shortest = shortest_on(line)
        if shortest <= min(len(line) + len(reserve), LONGEST_LINE):
            words = corpus.spelled_within(reserve, wanted, line, shortest, LONGEST_LINE)
            yield from (Lay(word, line or None) for word in words)


def _difficulty(corpus: Corpus, lay: Lay) -> int:
    """A play's grade. More letters to add, a line to rearrange and a rarer word all raise it."""
    line = lay.before or ""
    more_letters = len(lay.word) - shortest_on(line)
    shuffle = 0 if line and line in lay.word else max(len(line) // 2, 1)
    less_common = 0 if corpus.accepts(lay.word, flags.EVERYDAY) else 1
    return min(1 + more_letters + shuffle + less_common, GRADES[-1])


def graded(corpus: Corpus, terms: Terms, puzzle: Puzzle) -> Puzzle | None:
    """The puzzle at the grade of its easiest Jarnac; None if it has none to volunteer."""
    if len(puzzle.reserve) > LONGEST_RESERVE:
        return None
    lays = _lays(corpus, puzzle.board, puzzle.reserve, volunteered(terms))
    grade = min((_difficulty(corpus, lay) for lay in lays), default=0)
    return replace(puzzle, grade=grade) if grade else None


def may_be_shown(corpus: Corpus, terms: Terms, puzzle: Puzzle) -> bool:
    """Whether no line is a word that is never volunteered."""
    polite = volunteered(terms) & (flags.DECENT | flags.FAMILY)
    return all(corpus.accepts(line, polite) or corpus.id_of(line) < 0 for line in puzzle.board)


def _positions(corpus: Corpus, terms: Terms, chance: Random) -> Iterator[Puzzle]:
    """Plays games without end, and yields each position at which a side may pass.

    A position that has no play is of grade 0.
    """
    while True:
        game = Game()
        bag = Bag(int(chance.random() * 1e15))
        while game.expects not in ("last_call", "over"):
            mover = game.mover
            move: Move = Draw()
            if game.expects == "play":
                lays = list(_lays(corpus, mover.board, mover.reserve, volunteered(terms)))
                hardness = {lay: _difficulty(corpus, lay) for lay in lays}
                yield Puzzle(mover.board, mover.reserve, min(hardness.values(), default=0))
                seen = [lay for lay in lays if chance.random() * hardness[lay] < _SIGHT]
                move = min(seen, key=step_size, default=Pass())
            elif game.may_exchange and len(mover.reserve) >= _CROWDED:
                move = Exchange("".join(sorted(mover.reserve, key=BY_CODE.index)[:EXCHANGED]))
            move = bag.dealt(game, move)
            game = after(game, move)
            bag.follow(move, game)


def new_puzzle(corpus: Corpus, terms: Terms, grade: int, number: int) -> Puzzle:
    """The same for the same seed and number. One without a Jarnac has none in any word at all.

    The grade sets the size of the board in both cases, so that it gives nothing away.
    """
    chance = Random(f"{terms.seed} {number}")
    sought = 0 if chance.random() < _WITHOUT_JARNAC else grade
    fewest_lines = grade + int(chance.random() * _SIZES_PER_GRADE)
    lawful = flags.wanted(terms.rules, "all")

    def distance(puzzle: Puzzle) -> float:
        """How far a position is from the one sought."""
        apart: float = abs(puzzle.grade - sought)
        if len(puzzle.board) < fewest_lines or len(puzzle.reserve) not in _GOOD_RESERVES:
            apart += _DULL
        if bool(puzzle.grade) != bool(sought):  # only one of the two has a Jarnac
            apart += len(GRADES)
        return apart

    best = Puzzle(board=(), reserve="")
    least = inf
    for puzzle in islice(_positions(corpus, terms, chance), _MOST_POSITIONS):
        miss = distance(puzzle)
        if miss >= least or len(puzzle.reserve) > LONGEST_RESERVE:
            continue
        if puzzle.grade or not any(_lays(corpus, puzzle.board, puzzle.reserve, lawful)):
            best, least = puzzle, miss
        if not least:
            break
    return replace(best, grade=best.grade or grade)
