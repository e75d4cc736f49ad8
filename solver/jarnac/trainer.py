"""Training on the shared session: “is there a Jarnac here?”. The record is the progress file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self, TypedDict

from solver.errors import IllegalMoveError, worded
from solver.i18n import N_, _
from solver.jarnac.rules.moves import words_of
from solver.jarnac.rules.progress import GRADES, Progress, Puzzle, Step
from solver.jarnac.search.lawful import lawful_moves
from solver.jarnac.search.puzzles import graded, may_be_shown, new_puzzle
from solver.jarnac.text import answers, typed
from solver.jarnac.text.answers import Result, ResultJson
from solver.jarnac.text.misses import with_misses
from solver.jarnac.text.progress import PROGRESS, ProgressRecord, folded
from solver.jarnac.text.refusals import refusal
from solver.lexicon.api import corpus_of
from solver.session.commands import Command
from solver.session.session import Action, Session

_KEYWORDS = {
    "none": ". NO NONE NON AUCUN RIEN PASS PASSE",
    "reveal": "? ?? ??? REVEAL SOLUTION",
    "next": "NEXT SUIVANT SUIVANTE",
    "grade": "GRADE DIFFICULTE NIVEAU",
    "steal": "! JARNAC YES OUI",
}
_MEANINGS = {word: meaning for meaning, words in _KEYWORDS.items() for word in words.split()}
_GUIDE = (
    ("casiers brossent", N_("the word that you steal, or several")),
    (N_(". or none"), N_("there is no Jarnac")),
    ("?", N_("give up, and see the answer")),
    (N_("Enter, or next"), N_("the next position")),
    (N_("grade 3"), N_("keep to a grade from 1 to 5; with 0, it follows your answers")),
)


class PositionJson(TypedDict):
    board: list[str]
    reserve: str


class ProgressJson(TypedDict):
    answered: int
    right: int
    streak: int
    grade: int
    fixed: bool
    misses: int


class TrainingJson(TypedDict):
    position: PositionJson | None
    grade: int | None
    result: ResultJson | None
    progress: ProgressJson


class Training(Session[Progress, Step]):
    """A position, and once it is answered its `result`. An empty line asks the next."""

    notation = PROGRESS

    @cached_property
    def result(self) -> Result | None:
        return answers.result_of(corpus_of(self.lexicon), self.state)

    @property
    def prompt(self) -> str:
        if self.state.is_asking:
            return _("Is there a Jarnac? Its word · none (.) · show me (?)")
        return _("Next position (Enter)")

    def offers(self) -> Iterator[Action]:
        if self.state.is_asking:
            yield Action("steal", _("Jarnac!"), "!", "words")
            yield Action("none", _("There is none"), "/none")
            yield Action("reveal", _("Show me"), "/reveal")
        else:
            yield Action("next", _("Next position"), "/next")
        yield Action("grade", _("Choose the grade"), "/grade ", "grade")

    def guide(self) -> list[tuple[str, str]]:
        return [(_(line), _(meaning)) for line, meaning in _GUIDE]

    def told(self, record: ProgressRecord, first: int) -> list[str]:
        return [
            (_("{position}: right.") if then.answer.right else _("{position}: wrong.")).format(
                position=" ".join([*then.puzzle.board, "+", then.puzzle.reserve])
            )
            for before, _step, then in record.steps(first)
            if then.puzzle and then.answer and not before.answer
        ]

    def send_after(self, games: Sequence[str], line: str = "") -> Self:
        """`send`, once the learner's misses in these records are taken. Each is read only once."""
        record, said = with_misses(corpus_of(self.lexicon), self.replayed, games)
        answer = (self if record is self.replayed else self.at(record)).send(line)
        return replace(answer, messages=(*said, *answer.messages))

    def _is_a_steal(self, word: str) -> bool:
        """Whether a word that is also a command is a right answer here, which it then means."""
        if not self.state.puzzle or self.state.answer or not word.isalpha():
            return False
        moves = lawful_moves(corpus_of(self.lexicon), self.state.puzzle.game(self.state.terms))
        return any(lay.word == word for move in moves for lay in words_of(move))

    def is_command(self, command: Command) -> bool:
        return not self._is_a_steal(command.word)

    @worded(refusal)
    def play(self, line: str) -> Self:
        progress, corpus = self.state, corpus_of(self.lexicon)
        typed.check_digits(line)
        first, *rest = typed.tokens_of(line) or [""]
        meaning = None if self._is_a_steal(first) else _MEANINGS.get(first.removeprefix("/"))
        if meaning == "grade":
            return self._at_grade(rest)
        if not first or meaning == "next":
            puzzle = progress.puzzle if progress.is_asking else None
            stays = puzzle and may_be_shown(corpus, progress.terms, puzzle)
            return self.at(self.replayed) if stays else self._asking(self.replayed)
        if not progress.puzzle or progress.answer:
            raise IllegalMoveError(_("no position is waiting for an answer"))
        game = progress.puzzle.game(progress.terms)
        if meaning in ("none", "reveal"):
            answer = answers.passing(corpus, game, gave_up=meaning == "reveal")
        else:
            answer = answers.stealing(corpus, game, rest if meaning else [first, *rest])
        answered = self.at(self.replayed.plus(answer))
        return replace(answered, messages=(answered.result.sentence(),) if answered.result else ())

    def _at_grade(self, tokens: Sequence[str]) -> Self:
        grades = {str(grade): grade for grade in (0, *GRADES)} | {"AUTO": 0}
        grade = grades.get(" ".join(tokens), -1)
        return self._asking(PROGRESS.resumed(self.replayed, {"grade": grade}))

    def _due(self, progress: Progress) -> Puzzle | None:
        """A miss whose time has come. A run of them is broken, or a Jarnac would be certain."""
        corpus, terms = corpus_of(self.lexicon), progress.terms
        if progress.card and progress.score.answered % 3 == 0:
            return None
        due = [card for card in progress.cards if card.due <= progress.score.answered]
        for card in sorted(due, key=lambda card: (card.box, card.due)):
            puzzle = graded(corpus, terms, card.puzzle)
            if puzzle and may_be_shown(corpus, terms, puzzle):
                return puzzle
        return None

    def _asking(self, record: ProgressRecord) -> Self:
        progress = record.state
        grade, number = progress.grade or progress.score.grade, progress.score.answered
        puzzle = self._due(progress)
        puzzle = puzzle or new_puzzle(corpus_of(self.lexicon), progress.terms, grade, number)
        return self.at(folded(record.plus(puzzle)))

    def facts(self) -> TrainingJson:
        progress, puzzle, score = self.state, self.state.puzzle, self.state.score
        return {
            "position": {"board": [*puzzle.board], "reserve": puzzle.reserve} if puzzle else None,
            "grade": puzzle.grade if puzzle else None,
            "result": self.result.as_json() if self.result else None,
            "progress": {
                "answered": score.answered,
                "right": score.right,
                "streak": score.streak,
                "grade": progress.grade or score.grade,
                "fixed": bool(progress.grade),
                "misses": len(progress.cards),
            },
        }
