"""What the public functions return."""

from dataclasses import dataclass
from typing import TypedDict

from solver.i18n import _, listed, ngettext
from solver.jackmot.rules.box import Agreement, AgreementJson, Held, Side
from solver.jackmot.rules.grid import Row, RowJson
from solver.jackmot.rules.layout import TableJson
from solver.jackmot.rules.markers import Winner
from solver.jackmot.search.hand import Discard, DiscardJson
from solver.jackmot.text.placement import Placement, PlacementJson, Threat, ThreatJson
from solver.jackmot.text.sentences import deed, result
from solver.jackmot.text.table import Table
from solver.lexicon.flags import Rarity, Standing


class SurveyJson(AgreementJson):
    table: TableJson
    threats: list[ThreatJson]
    safe: list[RowJson]
    winner: Winner | None


@dataclass(frozen=True)
class Survey:
    """A table as one colour sees it. `warnings` are sentences on what is doubtful in its text."""

    table: Table
    agreement: Agreement
    threats: tuple[Threat, ...]
    safe: tuple[Row, ...]
    """The suites, of either colour, that no card can lengthen."""
    winner: Winner | None
    warnings: tuple[str, ...]

    def announcement(self) -> str | None:
        """The result, if the game is over."""
        return result(self.table.score) if self.winner else None

    def as_json(self) -> SurveyJson:
        return {
            **self.agreement.as_json(),
            "table": self.table.as_json(),
            "threats": [threat.as_json() for threat in self.threats],
            "safe": [row.as_json() for row in self.safe],
            "winner": self.winner,
        }


class AdviceJson(SurveyJson):
    total: int
    placements: list[PlacementJson]
    discard: list[DiscardJson]
    rarer_placements: int
    outside_vocabulary: list[PlacementJson]


@dataclass(frozen=True)
class Advice(Survey):
    """A survey with every placement of a hand, best first; with none, the cards to discard."""

    placements: tuple[Placement, ...]
    discards: tuple[Discard, ...]
    rarer_placements: int
    """With no placement, how many there are outside the vocabulary."""
    outside_vocabulary: tuple[Placement, ...] = ()
    """The JackMots and takeovers that only a word outside the vocabulary would make."""

    def missed(self) -> list[str]:
        """Those, in sentences."""
        said = _("Outside the vocabulary there is {outcome}: {example}.")
        return [
            said.format(outcome=row.explain(), example=found.example(row))
            for found in self.outside_vocabulary
            for row in found.rows
            if row.outcome == found.outcome
        ]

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

    def as_json(self, limit: int | None = None) -> AdviceJson:
        return {
            "total": len(self.placements),
            "placements": [placement.as_json() for placement in self.placements[: limit or None]],
            "discard": [discard.as_json() for discard in self.discards],
            "rarer_placements": self.rarer_placements,
            "outside_vocabulary": [placement.as_json() for placement in self.outside_vocabulary],
            **super().as_json(),
        }


class TurnJson(AgreementJson):
    placement: PlacementJson
    table: TableJson
    winner: Winner | None
    text: str


@dataclass(frozen=True)
class Turn:
    """A placement and the `table` after it, whose cells it names: the grid may have moved."""

    agreement: Agreement
    placement: Placement
    table: Table
    warnings: tuple[str, ...]

    @property
    def winner(self) -> Winner | None:
        return self.table.score.winner

    def announcements(self) -> list[str]:
        """What was made, then the result if the game is over."""
        said = [deed(self.agreement.colour, row.outcome, row.word) for row in self.placement.rows]
        return [*said, result(self.table.score)] if self.winner else said

    def as_json(self) -> TurnJson:
        return {
            **self.agreement.as_json(),
            "placement": self.placement.as_json(),
            "table": self.table.as_json(),
            "winner": self.winner,
            "text": self.table.text,
        }


class HeldJson(TypedDict):
    card: int | None
    face: Side | None
    letters: str


class OpeningJson(TypedDict):
    word: str
    length: int
    rarity: Rarity
    standing: Standing
    cards: list[HeldJson]


@dataclass(frozen=True)
class Opening:
    """A word and its cards in order. The table's card is number 0, and has no side."""

    word: str
    rarity: Rarity
    cards: tuple[Held, ...]
    standing: Standing = "sure"

    def as_json(self) -> OpeningJson:
        cards = [
            HeldJson(card=card or None, face=side or None, letters=face.letters)
            for card, side, face in self.cards
        ]
        return {
            "word": self.word,
            "length": len(self.word),
            "rarity": self.rarity,
            "standing": self.standing,
            "cards": cards,
        }
