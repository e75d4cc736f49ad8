"""What the public functions and the commands return."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from solver.i18n import _, listed, ngettext
from solver.jackmot.notation.table_file import TableFile
from solver.jackmot.report.placement import Placement, ToldThreat, placement_of, told_threats
from solver.jackmot.report.sentences import deed, final_result, fruit_doubt, no_word
from solver.jackmot.rules.box import Agreement, Held
from solver.jackmot.rules.grid import Row
from solver.jackmot.rules.markers import Winner
from solver.jackmot.search.findings import Discard, HandFindings, OpeningWord, TableFindings
from solver.lexicon.flags import Rarity, Standing
from solver.shapes import HIDDEN, INLINE, LIMITED, Listing, Named, Result, in_json


@dataclass(frozen=True)
class Survey(Result):
    """A table as one colour sees it: its threats, and its winner if there is one.

    `warnings` are sentences about whatever is doubtful in the table's text.
    """

    table: TableFile
    agreement: Annotated[Agreement, INLINE]
    threats: tuple[ToldThreat, ...]
    safe: tuple[Row, ...]
    """The suites, of either colour, that no card can lengthen."""
    winner: Winner | None
    warnings: Annotated[tuple[str, ...], HIDDEN]

    def announcement(self) -> str | None:
        """The result, if the game is over."""
        return final_result(self.table.score) if self.winner else None


@dataclass(frozen=True)
class Advice(Survey, Listing):
    """A Survey, with every placement of a hand, best first.

    If no card can be laid, it says which to discard.
    """

    placements: Annotated[tuple[Placement, ...], LIMITED]
    discards: Annotated[tuple[Discard, ...], Named("discard")]
    rarer_placements: int
    """With no placement, how many there are outside the vocabulary."""
    outside_vocabulary: tuple[Placement, ...] = ()
    """The JackMots and takeovers that only a word outside the vocabulary would make."""

    @property
    @in_json
    def total(self) -> int:
        return len(self.placements)

    def missed(self) -> list[str]:
        """The placements that are outside the vocabulary, in sentences."""
        template = _("Outside the vocabulary there is {outcome}: {example}.")
        return [
            template.format(outcome=row.explain(), example=placement.example(row))
            for placement in self.outside_vocabulary
            for row in placement.rows
            if row.outcome == placement.outcome
        ]

    def without_placement(self) -> list[str]:
        """What to do when there is no placement, in sentences."""
        return discard_advice(self, [discard.faces for discard in self.discards])


def discard_advice(advice: Advice, names: Sequence[str]) -> list[str]:
    """The sentences of an advice that has no placement. `names` are those of its discards."""
    if advice.placements:
        return []
    cards = [
        _("card {number} ({faces})").format(number=discard.card, faces=name)
        for discard, name in zip(advice.discards, names, strict=True)
    ]
    template = _("No placement. Discard {cards}, refill and pass.")
    sentences = [template.format(cards=listed(cards))]
    if advice.rarer_placements:
        template = ngettext(
            "With rarer words there is {count} placement.",
            "With rarer words there are {count} placements.",
            advice.rarer_placements,
        )
        sentences.append(template.format(count=advice.rarer_placements))
    return sentences


@dataclass(frozen=True)
class Turn(Result):
    """A `placement` that has been laid, and the `table` after it.

    The placement's cell is numbered as in that new table, whose numbers may have moved by one.
    """

    agreement: Annotated[Agreement, INLINE]
    placement: Placement
    table: TableFile
    warnings: Annotated[tuple[str, ...], HIDDEN]

    @property
    @in_json
    def winner(self) -> Winner | None:
        return self.table.winner

    @property
    @in_json
    def text(self) -> str:
        return self.table.text

    def announcements(self) -> list[str]:
        """What was made, then the result if the game is over."""
        colour = self.agreement.colour
        sentences = [deed(colour, row.outcome, row.word) for row in self.placement.rows]
        if self.winner:
            sentences.append(final_result(self.table.score))
        return sentences


@dataclass(frozen=True)
class Opening(Result):
    """An opening word, and its cards in order. The table's card is number 0, and has no side."""

    word: str
    rarity: Rarity
    cards: tuple[Held, ...]
    standing: Standing = "sure"

    @property
    @in_json
    def length(self) -> int:
        return len(self.word)


@dataclass(frozen=True)
class Openings(Result):
    """The first `words` of an opening, and how many there are."""

    total: int
    words: tuple[Opening, ...]


@dataclass(frozen=True)
class SavedTable(Result):
    """A table, and the `text` that its file now holds."""

    agreement: Annotated[Agreement, INLINE]
    table: TableFile
    text: str


@dataclass(frozen=True)
class EditedTable(Result):
    """A table's text, which is empty once its last card is taken off."""

    text: str


def warnings_of(
    doubts: Sequence[str], misspelt: Sequence[Row], agreement: Agreement
) -> tuple[str, ...]:
    return (*doubts, *(no_word(row, agreement.spelling) for row in misspelt))


def survey_of(
    table: TableFile,
    agreement: Agreement,
    found: TableFindings,
    doubts: Sequence[str] = (),
    final: bool = False,
) -> Survey:
    return Survey(
        table=table,
        agreement=agreement,
        threats=told_threats(found.threats),
        safe=tuple(found.safe),
        winner=table.score.leader if final else table.winner,
        warnings=warnings_of(doubts, found.misspelt, agreement),
    )


def advice_of(
    table: TableFile, agreement: Agreement, found: HandFindings, doubts: Sequence[str] = ()
) -> Advice:
    doubts = [*doubts, *map(fruit_doubt, found.slips)]
    if not found.faces:
        doubts.append(_("no face of the hand is played in {mode} mode").format(mode=agreement.mode))
    return Advice(
        table=table,
        agreement=agreement,
        threats=told_threats(found.table.threats),
        safe=tuple(found.table.safe),
        winner=table.winner,
        warnings=warnings_of(doubts, found.table.misspelt, agreement),
        placements=tuple(map(placement_of, found.placements)),
        discards=found.discards,
        rarer_placements=found.rarer_placements,
        outside_vocabulary=tuple(map(placement_of, found.outside_vocabulary)),
    )


def opening_of(found: OpeningWord) -> Opening:
    labels = found.word.labels
    return Opening(found.word.letters, labels.rarity, found.cards, labels.standing)
