"""The questions that leave a table as it is: how does it stand, and where do my cards go?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from solver.i18n import _, listed, ngettext
from solver.jackmot.cards import fruit_doubts, playable, read_hand
from solver.jackmot.grid import Row
from solver.jackmot.judge import Judge
from solver.jackmot.placement import Placement
from solver.jackmot.reading import read_table
from solver.jackmot.rules import HAND, Agreement
from solver.jackmot.table import Table
from solver.jackmot.threats import Threat
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of

if TYPE_CHECKING:
    from solver.jackmot.discards import Discard

MOST_CARDS = 2 * HAND
"""Partners may look at their two hands together."""


@dataclass(frozen=True)
class Survey:
    """A table as one colour sees it. `warnings` are sentences on what is doubtful in its text."""

    table: Table
    agreement: Agreement
    threats: tuple[Threat, ...]
    safe: tuple[Row, ...]
    """The suites, of either colour, that no card can lengthen."""
    winner: str | None
    warnings: tuple[str, ...]

    def announcement(self) -> str | None:
        """The result, if the game is over."""
        return self.table.score.result() if self.winner else None

    def as_json(self) -> dict[str, object]:
        return {
            **self.agreement._asdict(),
            "table": self.table.as_json(),
            "threats": [threat.as_json() for threat in self.threats],
            "safe": [row.as_json() for row in self.safe],
            "winner": self.winner,
        }


@dataclass(frozen=True)
class Advice(Survey):
    """A survey with every placement of a hand, best first; with none, the cards to discard."""

    placements: tuple[Placement, ...]
    discards: "tuple[Discard, ...]"
    rarer_placements: int
    """With no placement, how many there are outside the vocabulary."""

    def without_placement(self) -> list[str]:
        """What to do when there is none, in sentences."""
        if self.placements:
            return []
        cards = [
            _("card {number} ({faces})").format(number=card, faces=faces)
            for card, faces, _words in self.discards
        ]
        said = [_("No placement. Discard {cards}, refill and pass.").format(cards=listed(cards))]
        if count := self.rarer_placements:
            rarer = ngettext(
                "With rarer words there is {count} placement.",
                "With rarer words there are {count} placements.",
                count,
            )
            said.append(rarer.format(count=count))
        return said

    def as_json(self, limit: int | None = None) -> dict[str, object]:
        return {
            "total": len(self.placements),
            "placements": [placement.as_json() for placement in self.placements[: limit or None]],
            "discard": [discard.as_json() for discard in self.discards],
            "rarer_placements": self.rarer_placements,
            **super().as_json(),
        }


def show(
    lexicon: Lexicon,
    table: str,
    *,
    colour: str | None = None,
    mode: str | None = None,
    crossing: str | None = None,
    spelling: str | None = None,
    rules: str = "any",
    final: bool = False,
) -> Survey:
    """Reads the text of a table. With `final`, the cards have run out: the markers decide.

    Settings that are None come from the text, or else are "white", "normal", "both" and "whole".
    """
    laid, doubts = read_table(table)
    agreed = laid.agreement.overridden(
        colour=colour, mode=mode, crossing=crossing, spelling=spelling
    )
    flags.wanted(rules, "all")
    judge = Judge(corpus_of(lexicon), laid, agreed, rules)
    _placements, threats, safe = judge.weigh([])
    winner = laid.score.leader if final else laid.score.winner
    return Survey(laid, agreed, (*threats,), (*safe,), winner, (*doubts, *judge.misspelt()))


def place(
    lexicon: Lexicon,
    table: str,
    hand: str | Sequence[str],
    *,
    colour: str | None = None,
    mode: str | None = None,
    crossing: str | None = None,
    spelling: str | None = None,
    rules: str = "any",
    vocabulary: str = "known",
) -> Advice:
    """Every lawful placement of every face in the hand, best first. Settings are as for `show`."""
    cards = read_hand(hand, MOST_CARDS)
    laid, doubts = read_table(table)
    agreed = laid.agreement.overridden(
        colour=colour, mode=mode, crossing=crossing, spelling=spelling
    )
    wanted = flags.wanted(rules, vocabulary)
    corpus = corpus_of(lexicon)
    judge = Judge(corpus, laid, agreed, rules)
    in_play = playable(cards, agreed.mode)
    faces = [held.face for held in in_play]
    doubts += fruit_doubts(faces, laid.cells.values())
    if not faces:
        doubts.append(_("no face of the hand is played in {mode} mode").format(mode=agreed.mode))
    placements, threats, safe = judge.weigh(judge.moves(faces, wanted), in_play)
    given_up: tuple[Discard, ...] = ()
    rarer = []
    if not placements:
        from solver.jackmot.discards import discards

        rarer = [move.face for move in judge.moves(faces, judge.speller.wanted)]
        given_up = discards(corpus, wanted, cards, agreed.mode, rarer)
    survey = laid, agreed, (*threats,), (*safe,), laid.score.winner, (*doubts, *judge.misspelt())
    return Advice(*survey, (*placements,), given_up, sum(map(faces.count, rarer)))
