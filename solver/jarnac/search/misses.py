"""The Jarnacs that a learner missed in a game, as positions to train on."""

from collections.abc import Iterator

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.rules.game import Terms
from solver.jarnac.rules.progress import Puzzle
from solver.jarnac.search.passes import Turn, counted_once, turns_of, worst_of
from solver.jarnac.search.puzzles import graded, may_be_shown
from solver.letters import fold
from solver.lexicon.index.corpus import Corpus

_MOST_A_GAME = 10


def _is_learner(setup: Terms, side: int, name: str) -> bool:
    """In a game between people, a learner who gives no name is both sides."""
    if setup.level:
        return not setup.is_computer(side)
    return not name or fold(setup.player(side)) == fold(name)


def _is_own(turn: Turn, name: str) -> bool:
    """Whether the learner left this Jarnac open, or let it go by."""
    if turn.outcome == "open":  # training on it would spoil a game under way
        return False
    setup, thief = turn.passed.setup, turn.passed.turn
    left_it_open = _is_learner(setup, 1 - thief, name)
    let_it_go = _is_learner(setup, thief, name) and not turn.taken
    return left_it_open or let_it_go


def missed_puzzles(corpus: Corpus, terms: Terms, game: GameRecord) -> Iterator[Puzzle]:
    """The costliest first. `terms` are those of the training, and name the learner."""
    jarnacs = counted_once(turns_of(corpus, game, terms.vocabulary))
    turns = [worst_of(jarnac) for jarnac in jarnacs]
    own = [turn for turn in turns if _is_own(turn, terms.players[0])]
    own.sort(key=lambda turn: turn.conceded + turn.missed, reverse=True)
    for turn in own[:_MOST_A_GAME]:
        puzzle = graded(corpus, terms, Puzzle(turn.passed.other.board, turn.passed.loot))
        if puzzle and may_be_shown(corpus, terms, puzzle):
            yield puzzle
