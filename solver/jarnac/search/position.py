"""What the side to move knows, and what the learnt table makes of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from weakref import ref

from solver.jarnac.rules.box import BAG, LONGEST_LINE, left_in_bag, open_lines, shortest_on
from solver.jarnac.rules.game import Side, Terms
from solver.jarnac.rules.moves import Lay
from solver.jarnac.search import values
from solver.jarnac.search.lawful import may_follow, volunteered
from solver.jarnac.search.plays import GAME_BUDGET, Coup, find_coup_to_tell
from solver.kernels.buffers import Ints
from solver.kernels.jarnac import worth
from solver.letters import BLANK, encode, without
from solver.lexicon.index.corpus import Corpus


@lru_cache(maxsize=1 << 12)
def _above(corpus: ref[Corpus], wanted: int, line: str, letters: str) -> list[str]:
    """The reference is weak, so that the cache does not keep a lexicon alive."""
    alive = corpus()
    shortest = shortest_on(line)
    if len(line) + len(letters) < shortest or shortest > LONGEST_LINE or not alive:
        return []
    return alive.spelled_within(letters, wanted, line, shortest, LONGEST_LINE)


@lru_cache(maxsize=1 << 14)
def _summary(corpus: ref[Corpus], wanted: int, line: str) -> int:
    """What the kernels know of a line, packed in one integer."""
    fitting = {without(word, line) for word in _above.__wrapped__(corpus, wanted, line, BLANK)}
    bits = sum(1 << code for code in encode("".join(fitting)))
    return worth.summary(values.table(), values.key_of(line), len(line), bits)


def laid(side: Side, lay: Lay) -> Side:
    """The side after this play, before its draw."""
    at = side.board.index(lay.before) if lay.before else len(side.board)
    board = (*side.board[:at], lay.word, *side.board[at + 1 :])
    return Side(board, without(side.reserve, lay.added), opened=True)


def handful(reserve: str, size: int, hand: str = "") -> str:
    """The hand, filled up to this size with letters of the reserve: varied, and common."""
    if len(reserve) <= size:
        return reserve
    while len(hand) < size:
        hand += max(without(reserve, hand), key=lambda tile: BAG[tile] / (1 + 2 * hand.count(tile)))
    return hand


@dataclass(frozen=True)
class Position:
    """Without the other board, the side to move does not know the score, and takes it as even."""

    corpus: Corpus
    setup: Terms
    mine: Side
    theirs: Side
    knows_score: bool = True

    @cached_property
    def wanted(self) -> int:
        """The flags of the words that it looks among."""
        return volunteered(self.setup)

    @cached_property
    def bag(self) -> dict[str, int]:
        return left_in_bag(self.mine.tiles + self.theirs.tiles)

    def chance_of(self, letters: Iterable[str]) -> float:
        """The chance that the next letter drawn is one of these."""
        return sum(self.bag[letter] for letter in letters) / (sum(self.bag.values()) or 1)

    def above(self, line: str, letters: str) -> list[str]:
        """The words with a line's letters and some of these, longest first, then commonest."""
        return _above(ref(self.corpus), self.wanted, line, letters)

    def may_follow(self, line: str, word: str) -> bool:
        return may_follow(self.corpus, self.setup, line, word)

    def longer(self, line: str, letters: str) -> list[str]:
        """The words that one lawful play can make of a line, with some of these letters."""
        return [word for word in self.above(line, letters) if self.may_follow(line, word)]

    def lays(self, board: Sequence[str], letters: str, new_words: bool) -> list[Lay]:
        lines = dict.fromkeys(open_lines(board, new_words))
        return [Lay(word, line or None) for line in lines for word in self.longer(line, letters)]

    def fitting(self, line: str) -> str:
        """The letters still in the bag that extend a line by themselves."""
        added = {without(word, line) for word in self.longer(line, BLANK)}
        return "".join(sorted(letter for letter in added if self.bag[letter]))

    def jarnac_on(self, side: Side, vocabulary: str | None = None) -> Coup | None:
        """The best coup, were we to pass with this board and reserve. It may be withheld."""
        setup = self.setup
        return find_coup_to_tell(
            self.corpus,
            side.board,
            (self.theirs if setup.own_letters else side).reserve,
            volunteered(setup, vocabulary),
            free_lines=self.theirs.free_lines,
            different_root=setup.different_root,
            new_words=0 if setup.own_letters else side.free_lines,
            budget=GAME_BUDGET,
        )

    def _place(self, state: Ints, at: int, side: Side) -> None:
        """Writes a side into the kernels' state, from cell `at` on."""
        keys = [values.key_of(line) for line in side.board]
        lines = [_summary(ref(self.corpus), self.wanted, line) for line in side.board]
        state[at + worth.KEYS : at + worth.KEYS + worth.ROWS] = keys + [1] * side.free_lines
        state[at + worth.LINES : at + worth.LINES + worth.ROWS] = lines + [0] * side.free_lines
        tiles = sorted(encode(handful(side.reserve, worth.MOST_HELD)))
        state[at + worth.TILES : at + worth.TILES + len(tiles)] = tiles
        state[at + worth.HELD] = len(tiles)
        state[at + worth.OPENED] = int(side.opened)

    @cached_property
    def _setting(self) -> Ints:
        """The part of the kernels' state that our plays do not change: the bag, the other side."""
        state = values.blank_state(self.bag)
        self._place(state, worth.SIDE, self.theirs if self.knows_score else self.mine)
        worth.size_up(values.table(), state, worth.SIDE)
        return state

    def state(self, side: Side, owed: int, holding: bool = False) -> Ints:
        """The kernels' state, with our side as given. See `kernels.jarnac.worth`."""
        state, table = self._setting.copy(), values.table()
        self._place(state, 0, side)
        worth.sum_up(table, state, 0)
        state[worth.OWED], state[worth.HOLDING] = owed, int(holding)
        kept = (1 << state[worth.HELD]) - 1
        state[worth.ODDS] = worth.odds(table, state, 0, kept, owed, holding)
        return state

    def odds(self, side: Side, owed: int, holding: bool = False) -> int:
        """Our odds with this side, once its plays are made and `owed` letters are due."""
        return self.state(side, owed, holding)[worth.ODDS]

    def line_worth(self, line: str) -> float:
        """A line's points, plus those that it is likely to gain."""
        summary = _summary(ref(self.corpus), self.wanted, line)
        return len(line) ** 2 + worth.growth(values.table(), self._setting, summary) / worth.POINT
