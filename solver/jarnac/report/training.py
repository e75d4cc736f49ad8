"""Training, for the learner and for programs: the position, the answer's marking, the progress."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from solver.audience import for_page
from solver.i18n import _
from solver.jarnac.notation.progress import ProgressRecord, position_text
from solver.jarnac.report.sentences import lays_words, plays_words
from solver.jarnac.report.sides import SIZES, LayReport, Sizes, lays_of
from solver.jarnac.rules.moves import swing_of
from solver.jarnac.rules.progress import GRADES, Progress
from solver.jarnac.search.answers import Marking
from solver.jarnac.search.plays import words_told
from solver.session.facts import Event, Fact
from solver.shapes import PAGE_ONLY, Named, Result, in_json


@dataclass(frozen=True)
class MarkingReport(Marking, Result):
    """The marking of an answer, with its sentence."""

    @property
    @in_json
    def right(self) -> bool:
        return self.answer.right

    @property
    @in_json
    def swing(self) -> int:
        return swing_of(self.answer.words)

    def _template(self) -> str:
        answer = self.answer
        if answer.words and self.better:
            return _("Right: {words}, a swing of {swing}. Better: {better}, a swing of {most}.")
        if answer.words:
            return _("Right: {words}, a swing of {swing}.")
        if not self.better:
            return _("Right: there is no Jarnac.") if answer.right else _("There is no Jarnac.")
        if answer.to_repeat:
            return _("There is a Jarnac: {better}, a swing of {most}. It will come up again.")
        return _("There is none that you should know, only {better}.")

    @in_json
    def sentence(self) -> Annotated[str, Named("text")]:
        sentence = self._template().format(
            words=lays_words(self.answer.words),
            swing=self.swing,
            better=plays_words(self.better.plays) if self.better else "",
            most=self.better.swing if self.better else 0,
        )
        if self.origin == "game":
            sentence += " " + _("This position is from one of your games.")
        return sentence

    @in_json
    def _stolen(self) -> Annotated[tuple[LayReport, ...], Named("answer")]:
        return lays_of(self.answer.words)

    @in_json
    def _has_jarnac(self) -> Annotated[bool, Named("jarnac")]:
        return bool(self.answer.words or self.better)


class AskedPosition(NamedTuple):
    board: tuple[str, ...]
    reserve: str


class ProgressReport(NamedTuple):
    answered: int
    right: int
    streak: int
    grade: int
    fixed: bool  # the learner chose the grade
    misses: int


@dataclass(frozen=True)
class TrainingFacts(Result):
    position: AskedPosition | None
    grade: int | None
    result: MarkingReport | None
    progress: ProgressReport
    note: Annotated[str, PAGE_ONLY]
    sizes: Annotated[Sizes, PAGE_ONLY] = SIZES
    grades: Annotated[tuple[int, ...], PAGE_ONLY] = tuple(GRADES)


def origin_sentence(progress: Progress) -> str:
    """While a position is asked, whether it is one of the learner's own misses."""
    if not progress.is_asking or progress.origin == "new":
        return ""
    if progress.origin == "game":
        return _("You missed this one in one of your games.")
    return _("You have missed this one before.")


def training_facts(progress: Progress, result: MarkingReport | None) -> TrainingFacts:
    puzzle, score = progress.puzzle, progress.score
    return TrainingFacts(
        position=AskedPosition(puzzle.board, puzzle.reserve) if puzzle else None,
        grade=puzzle.grade if puzzle else None,
        result=result,
        progress=ProgressReport(
            answered=score.answered,
            right=score.right,
            streak=score.streak,
            grade=progress.grade or score.grade,
            fixed=bool(progress.grade),
            misses=len(progress.cards),
        ),
        note=origin_sentence(progress),
    )


def answers_given(record: ProgressRecord, first: int) -> list[Event]:
    """An event for each position answered, from this step on."""
    events = []
    for before, _step, progress in record.steps(first):
        puzzle, answer = progress.puzzle, progress.answer
        if puzzle and answer and not before.answer:
            template = _("{position}: right.") if answer.right else _("{position}: wrong.")
            word = answer.words[0].word if answer.words else None
            about = Fact("right" if answer.right else "wrong", word=word)
            events.append(Event(about, template.format(position=position_text(puzzle))))
    return events


def mentioned(progress: Progress, result: MarkingReport | None) -> set[str]:
    words = set(progress.puzzle.board if progress.puzzle else ())
    if result:
        words |= {lay.word for lay in result.answer.words}
        words |= words_told(result.better.plays if result.better else ())
    return words


def rewritten(before: Progress, progress: Progress) -> str:
    """Why the record was rewritten: a grade was chosen, or it was folded for a new position."""
    if before.grade != progress.grade:
        return _("The grade was changed.")
    return _("A new position was asked.")


def prompt(progress: Progress) -> str:
    if for_page():
        return _("Is there a Jarnac?") if progress.is_asking else _("Next position")
    if progress.is_asking:
        return _("Is there a Jarnac? Its word · none (.) · show me (?)")
    return _("Next position (Enter)")
