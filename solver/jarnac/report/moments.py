"""The moments that mattered in a game, in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from solver.i18n import N_, _, ngettext
from solver.jarnac.notation.progress import position_text
from solver.jarnac.report.passes import stayed_open
from solver.jarnac.report.sentences import lays_words, plays_words, staircase_words, told_of
from solver.jarnac.report.sides import LayReport, SideReport, lays_of, sides_of
from solver.jarnac.rules.progress import LONGEST_RESERVE, Puzzle
from solver.jarnac.search.moments import Moment, Scene
from solver.shapes import PAGE_ONLY, Named, Result, in_json

# Each as it is told of a side, and as it is told of me.
_SAW = N_("{name} saw the Jarnac, and stole {words}."), N_("I saw the Jarnac, and stole {words}.")
_LAID = N_("{name} laid {words}."), N_("I laid {words}.")
_LEAPT = (
    N_("{name} laid {played} at once. Step by step draws {count} letters: {better}."),
    N_("I laid {played} at once. Step by step draws {count} letters: {better}."),
)
_STOLE_LESS = (
    N_("{name} stole {played}, and could have stolen {better}."),
    N_("I stole {played}, and could have stolen {better}."),
)
_MISSED = N_("{name} could have stolen {better}."), N_("I could have stolen {better}.")
_PASSED = (
    N_("{name} passed, and could have laid {better}."),
    N_("I passed, and could have laid {better}."),
)
_STOLE = N_("{name} stole {words}."), N_("I stole {words}.")
_STOLE_LATER = (
    N_("Later, {name} stole {words} from there."),
    N_("Later, I stole {words} from there."),
)


@dataclass(frozen=True)
class SceneReport(Scene, Result):
    """What the JSON of every moment has. In it, sides are 1 and 2."""

    @property
    def position(self) -> str | None:
        """The board and the reserve, as training takes them; None if they are too much for it."""
        if len(self.reserve) > LONGEST_RESERVE:
            return None
        return position_text(Puzzle(self.game.sides[self.board_of].board, self.reserve))

    @in_json
    def _exercise(self) -> Annotated[str | None, Named("exercise"), PAGE_ONLY]:
        """The line that asks this position in training."""
        return f"/position {self.position}" if self.position else None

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


@dataclass(frozen=True)
class GoodMoment(SceneReport):
    """The best thing that a person did."""

    @in_json
    def title(self) -> Annotated[str, PAGE_ONLY]:
        return _("Turn {turn}: well played, {points} points").format(
            turn=self.game.number, points=self.points
        )

    @in_json
    def sentence(self) -> Annotated[str, Named("text")]:
        templates = _SAW if self.kind == "taken" else _LAID
        return told_of(self.game.setup, self.game.turn, templates, words=lays_words(self.played))


@dataclass(frozen=True)
class MomentReport(Moment, SceneReport):
    """A mistake, with its sentence."""

    @in_json
    def title(self) -> Annotated[str, PAGE_ONLY]:
        if self.kind == "shortcut":
            count = self.draws_lost
            template = ngettext(
                "Turn {turn}: {count} draw lost", "Turn {turn}: {count} draws lost", count
            )
        else:
            count = self.points
            template = ngettext(
                "Turn {turn}: {count} point lost", "Turn {turn}: {count} points lost", count
            )
        if not count:
            template = _("Turn {turn}")
        return template.format(turn=self.game.number, count=count)

    def _templates(self) -> tuple[str, str]:
        if self.kind == "shortcut":
            return _LEAPT
        if self.kind == "missed":
            return _STOLE_LESS if self.played else _MISSED
        return _PASSED

    def _sentences(self) -> Iterator[str]:
        setup, side = self.game.setup, self.game.turn
        yield told_of(
            setup,
            side,
            self._templates(),
            played=lays_words(self.played),
            better=self.better_words(),
            count=len(self.better),
        )
        if self.stolen:
            yield told_of(setup, 1 - side, _STOLE, words=lays_words(self.stolen))
        elif self.kind == "left_open" and setup.gentle:
            yield _("Lettrier does not steal in a gentle game.")
        elif self.kind == "left_open":
            yield _("Lettrier did not see it.")
        yield stayed_open(self.turns_open)
        if self.stolen_later:
            yield told_of(setup, side, _STOLE_LATER, words=lays_words(self.stolen_later))

    @in_json
    def sentence(self) -> Annotated[str, Named("text")]:
        return " ".join(filter(None, self._sentences()))

    def better_words(self) -> str:
        """The better plays: as a list, or for a staircase as ARE → RACE → TRACE."""
        if self.kind == "shortcut":
            return staircase_words(self.better)
        return plays_words(self.better)

    @in_json
    def _stolen(self) -> Annotated[tuple[LayReport, ...], Named("stolen")]:
        return lays_of(self.stolen)
