"""A learner's answer: how it is read, whether it is right, and what would have been better."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from solver.errors import IllegalMoveError, InputError
from solver.i18n import _, listed
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.progress import Answer, Progress
from solver.jarnac.search.lawful import is_valid, is_withheld, open_coup
from solver.jarnac.search.plays import Coup, CoupJson
from solver.jarnac.text import typed
from solver.jarnac.text.passes import LayJson, lays_json
from solver.jarnac.text.rulings import verdict_on
from solver.jarnac.text.sentences import lay_words, plays_words
from solver.lexicon.index.corpus import Corpus

Origin = Literal["new", "training", "game"]


class ResultJson(TypedDict):
    right: bool
    answer: list[LayJson]
    swing: int
    jarnac: bool
    better: CoupJson | None
    origin: Origin
    text: str


def stealing(corpus: Corpus, game: Game, tokens: Sequence[str]) -> Answer:
    """Any lawful Jarnac is right. What is not lawful is refused, and can be tried again."""
    if not tokens:
        raise InputError(_("name the words that are stolen, as in “!casiers brossent”"))
    theft = typed.best_theft(game, tokens)
    for lay in theft.words:
        if not is_valid(corpus, game, lay):
            raise IllegalMoveError(verdict_on(corpus, game, lay).removesuffix("."))
    return Answer(True, theft.words)


def passing(corpus: Corpus, game: Game, gave_up: bool) -> Answer:
    """Nobody is wrong for not seeing a word that is withheld, or outside the vocabulary."""
    coup = open_coup(corpus, game)
    missed = coup is not None and not is_withheld(coup)
    return Answer(not missed and not gave_up, (), gave_up, to_repeat=missed)


@dataclass(frozen=True)
class Result:
    """`better` is the best Jarnac, if the answer is short of it."""

    answer: Answer
    better: Coup | None
    origin: Origin

    @property
    def right(self) -> bool:
        return self.answer.right

    @property
    def swing(self) -> int:
        return sum(lay.swing for lay in self.answer.words)

    def sentence(self) -> str:
        answer, better = self.answer, self.better
        if answer.words and better:
            said = _("Right: {words}, a swing of {swing}. Better: {better}, a swing of {most}.")
        elif answer.words:
            said = _("Right: {words}, a swing of {swing}.")
        elif not better:
            said = _("Right: there is no Jarnac.") if answer.right else _("There is no Jarnac.")
        elif answer.to_repeat:
            said = _("There is a Jarnac: {better}, a swing of {most}. It will come up again.")
        else:
            said = _("There is none that you should know, only {better}.")
        if self.origin == "game":
            said += " " + _("This position is from one of your games.")
        return said.format(
            words=listed([lay_words(lay) for lay in answer.words]),
            swing=self.swing,
            better=plays_words(better.plays) if better else "",
            most=better.swing if better else 0,
        )

    def as_json(self) -> ResultJson:
        return {
            "right": self.right,
            "answer": lays_json(self.answer.words),
            "swing": self.swing,
            "jarnac": bool(self.answer.words or self.better),
            "better": self.better.as_json() if self.better else None,
            "origin": self.origin,
            "text": self.sentence(),
        }


def result_of(corpus: Corpus, progress: Progress) -> Result | None:
    answer, card = progress.answer, progress.card
    if not progress.puzzle or not answer:
        return None
    game = progress.puzzle.game(progress.terms)
    best = open_coup(corpus, game)
    if not answer.words:
        best = best or open_coup(corpus, game, "all")
    elif best and (is_withheld(best) or best.swing <= sum(lay.swing for lay in answer.words)):
        best = None
    return Result(answer, best, "new" if not card else "game" if card.from_game else "training")
