"""Finds the lawful moves on a table, weighs what each leaves, and ranks them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from solver.errors import excerpt
from solver.i18n import _
from solver.jackmot import threats
from solver.jackmot.cards import DOT, Face, Held
from solver.jackmot.grid import Row, Slot
from solver.jackmot.placement import LOSES_GAME, NO_MARKER, Drawback, MadeRow, Placement
from solver.jackmot.rules import OPPONENT, SUITE_CARDS, Agreement
from solver.jackmot.scoring import JACKMOT, SUITE, TAKEOVER, Score, settle
from solver.jackmot.spelling import Question, Spelled, Speller
from solver.jackmot.table import Table
from solver.jackmot.threats import OPEN_SUITE, Ends, Threat, Threats
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus


class Move(NamedTuple):
    """A lawful move, before its dangers are known. Its lists have across, then down."""

    slot: Slot
    face: Face
    words: tuple[Spelled | None, Spelled | None]
    rows: list[Row]
    outcomes: list[str]
    score: Score


def question(slot: Slot, letters: str) -> Question:
    across, down = slot
    beside = across.before.letters, across.after.letters
    return letters, *beside, down.before.letters, down.after.letters


class Judge:
    """One colour's view of a table. The opponent is granted every word of the rule set."""

    def __init__(self, corpus: Corpus, table: Table, agreement: Agreement, rules: str) -> None:
        self.table = table
        self.agreement = agreement
        self.colour = agreement.colour
        self.speller = Speller(corpus, flags.wanted(rules, "all"), agreement.spelling)

    def misspelt(self) -> list[str]:
        """A warning for each row that is no word. The players have accepted it, so it stays."""
        rows = [row for row in self.table.rows if len(row.cards) > 1]
        words = self.speller.answers([row.letters for row in rows])
        return [
            self.no_word().format(row=f"{excerpt(row.letters)} ({row.where})")
            for row in rows
            if row.letters not in words
        ]

    def no_word(self) -> str:
        whole = self.agreement.spelling == "whole"
        return _("{row} is not a word") if whole else _("{row} is not part of any word")

    def _merit(self, move: Move) -> tuple[int, ...]:
        """The lower, the better."""
        count = move.outcomes.count
        return -count(JACKMOT), -count(TAKEOVER), -count(SUITE), -move.score.lead(self.colour)

    def move(self, slot: Slot, face: Face, words: tuple[Spelled | None, Spelled | None]) -> Move:
        return Move(slot, face, words, *settle(slot, face, self.colour, words, self.table.score))

    def moves(self, faces: Iterable[Face], wanted: int) -> list[Move]:
        """Every lawful move of these faces that `wanted` words allow."""
        slots = [(slot, question(slot, "")[1:]) for slot in self.table.open_slots.values()]
        tries = [
            (slot, face, (face.letters, *around))
            for face in dict.fromkeys(faces)
            for slot, around in slots
        ]
        speller = Speller(self.speller.corpus, wanted, self.agreement.spelling)
        readings = speller.readings((asked for *_, asked in tries), self.agreement.crossing)
        return [
            self.best([self.move(slot, face, words) for words in readings[asked]])
            for slot, face, asked in tries
            if asked in readings
        ]

    def best(self, moves: Sequence[Move]) -> Move:
        """Among readings of one move, the one that earns most, then the commonest."""
        if len(moves) == 1:
            return moves[0]
        return min(moves, key=lambda move: (self._merit(move), -_rank(move)))

    def weigh(
        self, moves: Sequence[Move], hand: Sequence[Held] = ()
    ) -> tuple[list[Placement], list[Threat], list[Row]]:
        """The placements, best first; the threats on the table; and its suites that are safe."""
        table, crossing = self.table, self.agreement.crossing
        ends = {cell: threats.long_gaps(slot, crossing) for cell, slot in table.slots.items()}
        changed = [threats.ends_after(table.slots, move.rows, crossing) for move in moves]
        words = threats.lengthenings(self.speller, [ends, *changed], self.agreement)
        present = list(threats.threats_at(ends, words, self.colour))
        standing = threats.gravest(present, table.score)
        threatened = {threat.cell for threat in present}
        usual = threats.danger(standing.values())

        ranked = []
        for move, move_ends in zip(moves, changed, strict=True):
            cell = move.slot[0].cell
            fresh = list(threats.threats_at(move_ends, words, self.colour))
            touched = {cell, *move_ends}
            if fresh or touched & threatened or move.score != table.score:
                kept = [threat for threat in present if threat.cell not in touched]
                left = threats.gravest(kept + fresh, move.score)
                danger = threats.danger(left.values())
            else:
                left, danger = standing, usual
            loses = self._winner(move) == OPPONENT[self.colour]
            order = loses, self._merit(move), danger, move.face.letters.count(DOT), -_rank(move)
            for placement in self._placements(move, hand, standing, left):
                ranked.append(((*order, placement.card, placement.face, cell), placement))
        ranked.sort(key=lambda pair: pair[0])
        safe = [row for row in table.rows if row.owner and _is_safe(row, ends, words)]
        return [placement for _order, placement in ranked], list(standing.values()), safe

    def _winner(self, move: Move) -> str | None:
        return move.score.winner if self.table.score.jackmots_left else None

    def _placements(
        self, move: Move, hand: Sequence[Held], standing: Threats, left: Threats
    ) -> Iterator[Placement]:
        """One for each card that has the face, given the threats before the move and after it."""
        made = []
        warnings: list[Threat | Drawback] = []
        winner = self._winner(move)
        for spelled, row, outcome in zip(move.words, move.rows, move.outcomes, strict=True):
            if spelled:
                letters, word, rarity, _rank = spelled
                is_suite = row.owner and not row.jackmot
                safe = (OPEN_SUITE, row.start, row.way) not in left if is_suite else None
                part_of = None if word == letters else word
                made.append(MadeRow(letters, outcome, rarity, part_of, safe, row))
                if len(row.cards) >= SUITE_CARDS and not row.owner:
                    warnings.append(Drawback(NO_MARKER, letters))
                if row.jackmot and winner == OPPONENT[self.colour]:
                    warnings.append(Drawback(LOSES_GAME, letters))
        blocks: list[Threat] = []
        if left is not standing and not winner:
            lengthened = [row for gap in move.slot for row in (gap.before, gap.after)]
            opened = [t for t in left.values() if t.subject not in standing or t.row in move.rows]
            warnings += opened
            blocks = [
                threat
                for subject, threat in standing.items()
                if subject not in left and threat.row not in lengthened
            ]
        gain = move.score.lead(self.colour) - self.table.score.lead(self.colour)
        (row_number, column), face = move.slot[0].cell, move.face
        said = (*made,), gain, winner, (*warnings,), (*blocks,)
        holders: list[tuple[int | None, str | None]]
        holders = [(held.card, held.side) for held in hand if held.face == face]
        for card, side in holders or [(None, None)]:
            yield Placement(card, side, face.letters, face.fruit, row_number, column, *said)


def _rank(move: Move) -> int:
    """How common its least common word is."""
    return min(spelled.rank for spelled in move.words if spelled)


def _is_safe(row: Row, ends: Ends, words: dict[threats.Context, Spelled]) -> bool:
    """Whether it is a suite that no card can lengthen."""
    gaps = (pair for cell in row.ends for pair in ends[cell])
    return not row.jackmot and not any(gap.way == row.way and at in words for gap, at in gaps)
