"""What came of each pass, in words."""

from dataclasses import dataclass
from typing import Annotated

from solver.i18n import N_, _
from solver.jarnac.report.sentences import lays_words, plays_words, told_of
from solver.jarnac.report.sides import LayReport, lays_of
from solver.jarnac.search.passes import Outcome, Turn
from solver.shapes import Named, Result, in_json

# Each as it is told of the thief, and as it is told of me.
_OUTCOMES: dict[Outcome, tuple[str, str]] = {
    "none": (N_("No Jarnac."), N_("No Jarnac.")),
    "taken": (
        N_("{name} took {taken}: a swing of {conceded}."),
        N_("I took {taken}: a swing of {conceded}."),
    ),
    "partly_taken": (
        N_("{name} took {taken} for a swing of {conceded}, and missed {missed} more: {best}."),
        N_("I took {taken} for a swing of {conceded}, and missed {missed} more: {best}."),
    ),
    "missed": (
        N_("{name} missed {best}: a swing of {missed}."),
        N_("I missed {best}: a swing of {missed}."),
    ),
    "declined": (N_("{name} did not need {best} to win."), N_("I did not need {best} to win.")),
    "open": (N_("{name} can still take {best}."), N_("I can still take {best}.")),
}


@dataclass(frozen=True)
class TurnReport(Turn, Result):
    """A turn, with its sentence."""

    @in_json
    def sentence(self) -> Annotated[str, Named("text")]:
        """What came of the pass."""
        return told_of(
            self.passed.setup,
            self.passed.turn,
            _OUTCOMES[self.outcome],
            taken=lays_words(self.taken),
            best=plays_words(self.coup.plays) if self.coup else "",
            conceded=self.conceded,
            missed=self.missed,
        )

    @in_json
    def _words(self) -> Annotated[tuple[str, ...], Named("words")]:
        return tuple(lay.word for lay in self.words)

    @in_json
    def _taken(self) -> Annotated[tuple[LayReport, ...], Named("taken")]:
        return lays_of(self.taken)


def stayed_open(turns: int) -> str:
    """A sentence on a Jarnac that lasted several turns; otherwise nothing."""
    return _("It stayed open for {count} turns.").format(count=turns) if turns > 1 else ""
