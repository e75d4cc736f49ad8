"""A learner's progress: the position asked, the grade reached, and the misses that come back."""

from dataclasses import dataclass, field, replace
from typing import Literal

from solver.errors import RuleError
from solver.jarnac.rules.game import Game, Side, Terms
from solver.jarnac.rules.moves import Lay

GRADES = range(1, 6)
INTERVALS = (3, 10, 30, 100, 300)
"""How many positions pass before a miss comes back: at first, then after each right answer."""
TO_RISE = 3  # right answers in a row
LONGEST_RESERVE = 10  # of a position to train on
MOST_CARDS = 200
MOST_GAMES = 100

Origin = Literal["new", "training", "game"]


@dataclass(frozen=True)
class Puzzle:
    """The board and reserve of a side that has passed. The learner has an empty board."""

    board: tuple[str, ...]
    reserve: str
    grade: int = field(default=1, compare=False)

    def game(self, terms: Terms) -> Game:
        victim = Side(self.board, self.reserve, opened=True)
        return Game(terms, sides=(Side(), victim), may_steal=True, new_words=victim.free_lines)


@dataclass(frozen=True)
class Card:
    """A missed position, which will be asked again."""

    puzzle: Puzzle
    box: int  # how many times it has been answered right since the miss
    due: int  # it comes back once the learner has answered this many positions in all
    from_game: bool


@dataclass(frozen=True)
class Answer:
    """With no word it is "no Jarnac", unless the learner `gave_up`."""

    right: bool
    words: tuple[Lay, ...] = ()
    gave_up: bool = False
    to_repeat: bool = False


@dataclass(frozen=True)
class Score:
    answered: int = 0
    right: int = 0
    streak: int = 0
    grade: int = 1  # it rises and falls with the answers to new positions
    run: int = 0  # new positions answered right in a row, at this grade


@dataclass(frozen=True)
class Read:
    """Digests of saved games whose misses have been taken."""

    games: tuple[str, ...]


Step = Puzzle | Answer | Card | Score | Read


@dataclass(frozen=True)
class Progress:
    terms: Terms
    grade: int = 0  # if the learner has chosen one
    score: Score = Score()
    cards: tuple[Card, ...] = ()
    games: tuple[str, ...] = ()
    puzzle: Puzzle | None = None
    card: Card | None = None  # that the puzzle came from
    answer: Answer | None = None

    @property
    def is_asking(self) -> bool:
        return self.puzzle is not None and self.answer is None

    @property
    def origin(self) -> Origin:
        """Where the learner missed the position that is asked, if he has."""
        if self.card is None:
            return "new"
        return "game" if self.card.from_game else "training"

    def card_of(self, puzzle: Puzzle) -> Card | None:
        return next((card for card in self.cards if card.puzzle == puzzle), None)

    def summary(self) -> list[Step]:
        """The fewest steps that rebuild this progress. An answered position is left out."""
        steps: list[Step] = [self.score, *self.cards]
        if self.games:
            steps.append(Read(self.games))
        if self.puzzle and not self.answer:
            steps.append(self.puzzle)
        return steps


def _with_card(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """Adds or replaces a card. One past the last box is learnt, and is dropped.

    When there are too many cards, the best known one makes room.
    """
    others = [other for other in cards if other.puzzle != card.puzzle]
    if len(others) >= MOST_CARDS:
        others.remove(max(others, key=lambda other: other.box))
    return (*others, card) if card.box < len(INTERVALS) else tuple(others)


def _regraded(score: Score, right: bool) -> Score:
    """A wrong answer lowers the grade, and a run of right ones raises it."""
    if not right:
        return replace(score, grade=max(score.grade - 1, GRADES[0]), run=0)
    if score.run + 1 >= TO_RISE:
        return replace(score, grade=min(score.grade + 1, GRADES[-1]), run=0)
    return replace(score, run=score.run + 1)


def _scored(progress: Progress, right: bool) -> Score:
    score = progress.score
    if not progress.card and not progress.grade:  # a new position, at a grade that was not chosen
        score = _regraded(score, right)
    score = replace(score, answered=score.answered + 1)
    if right:
        return replace(score, right=score.right + 1, streak=score.streak + 1)
    return replace(score, streak=0)


def _answered(progress: Progress, answer: Answer) -> Progress:
    if not progress.puzzle or progress.answer:
        raise RuleError("no_puzzle")
    score = _scored(progress, answer.right)
    cards, card = progress.cards, progress.card
    if card or answer.to_repeat:
        box = card.box + 1 if card and answer.right else 0
        due = score.answered + INTERVALS[min(box, len(INTERVALS) - 1)]
        from_game = card is not None and card.from_game
        cards = _with_card(cards, Card(progress.puzzle, box=box, due=due, from_game=from_game))
    return replace(progress, score=score, cards=cards, answer=answer)


def after(progress: Progress, step: Step) -> Progress:
    match step:
        case Puzzle():
            return replace(progress, puzzle=step, card=progress.card_of(step), answer=None)
        case Answer():
            return _answered(progress, step)
        case Card():
            return replace(progress, cards=_with_card(progress.cards, step))
        case Score():
            return replace(progress, score=step)
        case Read(games):
            return replace(progress, games=(*progress.games, *games)[-MOST_GAMES:])
