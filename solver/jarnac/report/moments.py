"""The moments that mattered in a game, in words."""

from dataclasses import dataclass
from typing import Annotated

from solver.i18n import _
from solver.jarnac.notation.setup import name_of
from solver.jarnac.report.passes import stayed_open
from solver.jarnac.report.sentences import lays_words, plays_words
from solver.jarnac.report.sides import LayReport, SideReport, lays_of, sides_of
from solver.jarnac.search.moments import Moment
from solver.shapes import Named, Result, in_json


@dataclass(frozen=True)
class MomentReport(Moment, Result):
    """A moment, with its sentence. In its JSON, sides are 1 and 2."""

    def _template(self) -> str:
        if self.kind == "shortcut":
            return _("{name} laid {played} at once. Step by step draws {count} letters: {better}.")
        if self.kind == "missed" and self.played:
            return _("{name} stole {played}, and could have stolen {better}.")
        if self.kind == "missed":
            return _("{name} could have stolen {better}.")
        if self.stolen:
            return _("{name} passed, and could have laid {better}. {other} stole {stolen}.")
        return _("{name} passed, and could have laid {better}. {other} could have stolen it.")

    @in_json
    def sentence(self) -> Annotated[str, Named("text")]:
        sentence = self._template().format(
            name=name_of(self.game.setup, self.game.turn),
            other=name_of(self.game.setup, 1 - self.game.turn),
            played=lays_words(self.played),
            stolen=lays_words(self.stolen),
            better=self.better_words(),
            count=len(self.better),
        )
        return f"{sentence} {stayed_open(self.turns_open)}".rstrip()

    def better_words(self) -> str:
        """The better plays: as a list, or for a staircase as ARE → RACE → TRACE."""
        if self.kind != "shortcut":
            return plays_words(self.better)
        first, *later = (plays_words([play]) for play in self.better)
        later_words = [step.split()[-1] for step in later]
        return " → ".join([first, *later_words])

    @in_json
    def _turn(self) -> Annotated[int, Named("turn")]:
        return self.game.number

    @in_json
    def _side(self) -> Annotated[int, Named("side")]:
        return self.game.turn + 1

    @in_json
    def _sides(self) -> Annotated[tuple[SideReport, ...], Named("sides")]:
        return sides_of(self.game)

    @in_json
    def _board_of(self) -> Annotated[int, Named("board_of")]:
        return self.board_of + 1

    @in_json
    def _played(self) -> Annotated[tuple[LayReport, ...], Named("played")]:
        return lays_of(self.played)

    @in_json
    def _stolen(self) -> Annotated[tuple[LayReport, ...], Named("stolen")]:
        return lays_of(self.stolen)
