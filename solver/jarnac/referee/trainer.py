"""Training on the shared session: “is there a Jarnac here?”. The record is the progress file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

from solver.errors import IllegalMoveError, worded
from solver.i18n import _
from solver.jarnac.notation import words
from solver.jarnac.notation.progress import (
    KEYWORDS,
    PROGRESS,
    ProgressRecord,
    folded,
    read_grade,
    read_puzzle,
)
from solver.jarnac.notation.refusals import refusal
from solver.jarnac.notation.tokens import check_digits, first_word_and_rest, tokens_of
from solver.jarnac.referee.misses import with_misses
from solver.jarnac.referee.rulings import verdict_on
from solver.jarnac.report import training as report
from solver.jarnac.report.guide import training_guide
from solver.jarnac.report.labels import action
from solver.jarnac.report.training import MarkingReport, TrainingFacts
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.progress import Answer, Progress, Puzzle, Step
from solver.jarnac.search import answers
from solver.jarnac.search.lawful import is_valid
from solver.jarnac.search.puzzles import graded, may_be_shown
from solver.lexicon.api import corpus_of
from solver.lexicon.index.corpus import Corpus
from solver.session.commands import Command
from solver.session.facts import Action, Event
from solver.session.session import Session


def _answer_with_words(corpus: Corpus, game: Game, tokens: Sequence[str]) -> Answer:
    """Any lawful Jarnac is right. What is not lawful is refused, and can be tried again."""
    if not tokens:
        raise words.no_stolen_word()
    theft = words.best_theft(game, tokens)
    for lay in theft.words:
        if not is_valid(corpus, game, lay):
            raise IllegalMoveError(verdict_on(corpus, game, lay).removesuffix("."))
    return Answer(right=True, words=theft.words)


class Training(Session[Progress, Step]):
    """A training position, with its `result` once it is answered.

    `send` plays a typed line, and an empty line asks for the next position.
    """

    notation = PROGRESS
    keywords = (KEYWORDS,)

    @cached_property
    def result(self) -> MarkingReport | None:
        marking = answers.marking_of(corpus_of(self.lexicon), self.state)
        return MarkingReport(**vars(marking)) if marking else None

    @property
    def prompt(self) -> str:
        return report.prompt(self.state)

    def offers(self) -> Iterator[Action]:
        if self.state.is_asking:
            yield action("steal", "!", "words")
            yield action("none", "/none")
            yield action("reveal", "/reveal")
        else:
            yield action("next", "/next")
        yield action("grade", "/grade ", "grade")

    def guide(self) -> list[tuple[str, str]]:
        return training_guide()

    def told(self, record: ProgressRecord, first: int) -> list[str]:
        return [event.sentence for event in self.events(record, first)]

    def events(self, record: ProgressRecord, first: int) -> list[Event]:
        return report.answers_given(record, first)

    def mentioned(self) -> set[str]:
        return report.mentioned(self.state, self.result)

    def corrected(self, before: ProgressRecord) -> str:
        return report.rewritten(before.state, self.state)

    def facts(self) -> TrainingFacts:
        return report.training_facts(self.state, self.result)

    def send_after(self, games: Sequence[str], line: str = "") -> Self:
        """`send`, once the learner's misses in these records are taken. Each is read only once."""
        record, messages = with_misses(corpus_of(self.lexicon), self.replayed, games)
        training = self if record is self.replayed else self.at(record)
        answer = training.send(line)
        return replace(answer, messages=(*messages, *answer.messages))

    def is_command(self, command: Command) -> bool:
        return not self._is_a_steal(command.word)

    def _is_a_steal(self, word: str) -> bool:
        """Whether a word is a right answer here. If so, it is not read as a command."""
        progress = self.state
        if not progress.puzzle or progress.answer or not word.isalpha():
            return False
        game = progress.puzzle.game(progress.terms)
        return answers.can_be_stolen(corpus_of(self.lexicon), game, word)

    @worded(refusal)
    def play(self, line: str) -> Self:
        check_digits(line)
        tokens = tokens_of(line)
        if not tokens:
            return self._next()
        first, *rest = tokens
        meaning = None if self._is_a_steal(first) else KEYWORDS.meaning(first.removeprefix("/"))
        if meaning == "next":
            return self._next()
        if meaning == "position":
            return self._asking_for(read_puzzle(first_word_and_rest(line)[1]))
        if meaning == "grade":
            return self._asking(PROGRESS.resumed(self.replayed, {"grade": read_grade(rest)}))
        return self._answered(meaning, rest if meaning else tokens)

    def _answered(self, meaning: str | None, stolen: Sequence[str]) -> Self:
        progress, corpus = self.state, corpus_of(self.lexicon)
        if not progress.puzzle or progress.answer:
            raise IllegalMoveError(_("no position is waiting for an answer"))
        game = progress.puzzle.game(progress.terms)
        if meaning in ("none", "reveal"):
            answer = answers.answer_without_word(corpus, game, gave_up=meaning == "reveal")
        else:
            answer = _answer_with_words(corpus, game, stolen)
        answered = self.at(self.replayed.plus(answer))
        return replace(answered, messages=(answered.result.sentence(),) if answered.result else ())

    def _next(self) -> Self:
        """A position that waits for its answer stays, unless the settings now rule it out."""
        progress = self.state
        waiting = progress.puzzle if progress.is_asking else None
        if waiting and may_be_shown(corpus_of(self.lexicon), progress.terms, waiting):
            return self.at(self.replayed)
        return self._asking(self.replayed)

    def _asking_for(self, puzzle: Puzzle) -> Self:
        """A position of the learner's choice, such as a moment of a review."""
        asked = graded(corpus_of(self.lexicon), self.state.terms, puzzle) or puzzle
        return self.at(folded(self.replayed.plus(asked)))

    def _asking(self, record: ProgressRecord) -> Self:
        puzzle = answers.next_puzzle(corpus_of(self.lexicon), record.state)
        return self.at(folded(record.plus(puzzle)))
