"""A learner's training: which miss comes back, whether an answer is right, and what was better."""

from dataclasses import dataclass

from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import swing_of, words_of
from solver.jarnac.rules.progress import Answer, Origin, Progress, Puzzle
from solver.jarnac.search.lawful import lawful_moves, open_coup
from solver.jarnac.search.plays import Coup, is_withheld
from solver.jarnac.search.puzzles import graded, may_be_shown, new_puzzle
from solver.lexicon.index.corpus import Corpus

# A miss always has a Jarnac. So that one is never certain, a new position breaks a run of misses
# whenever the number of answers is a multiple of this.
_NEW_POSITION_EVERY = 3


@dataclass(frozen=True)
class Marking:
    """`better` is the best Jarnac, if the answer is short of it."""

    answer: Answer
    better: Coup | None
    origin: Origin


def _due_miss(corpus: Corpus, progress: Progress) -> Puzzle | None:
    answered = progress.score.answered
    if progress.card and answered % _NEW_POSITION_EVERY == 0:
        return None
    due = [card for card in progress.cards if card.due <= answered]
    for card in sorted(due, key=lambda card: (card.box, card.due)):
        puzzle = graded(corpus, progress.terms, card.puzzle)
        if puzzle and may_be_shown(corpus, progress.terms, puzzle):
            return puzzle
    return None


def next_puzzle(corpus: Corpus, progress: Progress) -> Puzzle:
    """A miss whose time has come, or else a new position."""
    miss = _due_miss(corpus, progress)
    if miss:
        return miss
    grade = progress.grade or progress.score.grade
    return new_puzzle(corpus, progress.terms, grade, progress.score.answered)


def can_be_stolen(corpus: Corpus, game: Game, word: str) -> bool:
    return any(lay.word == word for move in lawful_moves(corpus, game) for lay in words_of(move))


def answer_without_word(corpus: Corpus, game: Game, gave_up: bool) -> Answer:
    """Nobody is wrong for not seeing a word that is withheld, or outside the vocabulary."""
    coup = open_coup(corpus, game)
    missed = coup is not None and not is_withheld(coup)
    return Answer(right=not missed and not gave_up, gave_up=gave_up, to_repeat=missed)


def marking_of(corpus: Corpus, progress: Progress) -> Marking | None:
    """None until the position has been answered."""
    answer = progress.answer
    if not progress.puzzle or not answer:
        return None
    game = progress.puzzle.game(progress.terms)
    best = open_coup(corpus, game)
    if not answer.words:
        best = best or open_coup(corpus, game, "all")
    elif best and (is_withheld(best) or best.swing <= swing_of(answer.words)):
        best = None
    return Marking(answer, better=best, origin=progress.origin)
