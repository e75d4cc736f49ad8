"""Finds the lawful moves on a table, weighs what each leaves, and ranks them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from solver.jackmot.rules.box import DOT, OPPONENT, Agreement, Face, Held
from solver.jackmot.rules.grid import Row, Slot
from solver.jackmot.rules.layout import Layout
from solver.jackmot.rules.markers import JACKMOT, SUITE, TAKEOVER, Outcome, Score, Winner, settle
from solver.jackmot.search import threats
from solver.jackmot.search.speller import Question, Reading, Spelled, Speller
from solver.jackmot.search.threats import Ends, Threat, Threats
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of


class Move(NamedTuple):
    """A lawful move, before its dangers are known. Its lists have across, then down."""

    slot: Slot
    face: Face
    words: Reading
    rows: list[Row]
    outcomes: list[Outcome]
    score: Score


class Weighed(NamedTuple):
    """A move by one card of the hand, and the threats that it leaves, opens and blocks."""

    move: Move
    held: Held
    gain: int
    winner: Winner | None
    loses: bool
    left: Threats
    opened: list[Threat]
    blocked: list[Threat]


def question(slot: Slot, letters: str) -> Question:
    across, down = slot
    beside = across.before.letters, across.after.letters
    return letters, *beside, down.before.letters, down.after.letters


class Judge:
    """One colour's view of a table. The opponent is granted every word of the rule set."""

    def __init__(
        self, lexicon: Lexicon, table: Layout, agreement: Agreement, rules: str, family: bool
    ) -> None:
        self.lexicon = lexicon
        self.table = table
        self.agreement = agreement
        self.colour = agreement.colour
        self.wanted = flags.wanted(rules, "all")
        self.nameable = flags.volunteered(rules, "all", family)

    @cached_property
    def speller(self) -> Speller:
        """Made late, so that bad input is refused before the lexicon is loaded."""
        return Speller(corpus_of(self.lexicon), self.wanted, self.agreement.spelling)

    def misspelt(self) -> list[Row]:
        """The rows that are no word. The players have accepted them, so they stay."""
        rows = [row for row in self.table.rows if len(row.cards) > 1]
        words = self.speller.answers([row.letters for row in rows])
        return [row for row in rows if row.letters not in words]

    def readings(self, questions: Sequence[Question]) -> dict[Question, list[Reading]]:
        """Any word is lawful, but dots are read as a word that may be named, if one will do."""
        found = self.speller.readings(questions, self.agreement.crossing)
        unfit = [
            asked
            for asked, readings in found.items()
            if any(word and not word.is_in(self.nameable) for words in readings for word in words)
        ]
        others = self.speller.among(self.nameable).readings(unfit, self.agreement.crossing)
        return found | {q: fit for q, fit in others.items() if _shape(fit) == _shape(found[q])}

    def _merit(self, move: Move) -> tuple[int, ...]:
        """The lower, the better."""
        count = move.outcomes.count
        return -count(JACKMOT), -count(TAKEOVER), -count(SUITE), -move.score.lead(self.colour)

    def move(self, slot: Slot, face: Face, words: Reading) -> Move:
        return Move(slot, face, words, *settle(slot, face, self.colour, words, self.table.score))

    def moves(self, faces: Iterable[Face], wanted: int) -> list[Move]:
        """Every lawful move of these faces that `wanted` words allow."""
        slots = [(slot, question(slot, "")[1:]) for slot in self.table.open_slots.values()]
        tries = [
            (slot, face, (face.letters, *around))
            for face in dict.fromkeys(faces)
            for slot, around in slots
        ]
        speller = self.speller.among(wanted)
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
    ) -> tuple[list[Weighed], list[Threat], list[Row]]:
        """The moves, best first; the threats on the table; and its suites that are safe."""
        table, crossing = self.table, self.agreement.crossing
        ends = {cell: threats.long_gaps(slot, crossing) for cell, slot in table.slots.items()}
        changed = [threats.ends_after(table.slots, move.rows, crossing) for move in moves]
        words = threats.lengthenings(self.speller, [ends, *changed], self.agreement, self.nameable)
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
            winner = move.score.winner if table.score.jackmots_left else None
            loses = winner == OPPONENT[self.colour]
            gain = move.score.lead(self.colour) - table.score.lead(self.colour)
            news = ([], []) if winner or left is standing else _news(move, standing, left)
            order = loses, self._merit(move), danger, move.face.letters.count(DOT), -_rank(move)
            holders = [held for held in hand if held.face == move.face]
            for held in holders or [Held(0, "", move.face)]:
                weighed = Weighed(move, held, gain, winner, loses, left, *news)
                ranked.append(((*order, held.card, held.side, cell), weighed))
        ranked.sort(key=lambda pair: pair[0])
        safe = [row for row in table.rows if row.owner and _is_safe(row, ends, words)]
        return [weighed for _order, weighed in ranked], list(standing.values()), safe


def _shape(readings: Sequence[Reading]) -> list[bool]:
    return [word is None for words in readings for word in words]


def _news(move: Move, standing: Threats, left: Threats) -> tuple[list[Threat], list[Threat]]:
    """The threats that a move opens, and those that it blocks."""
    lengthened = [row for gap in move.slot for row in (gap.before, gap.after)]
    opened = [t for t in left.values() if t.subject not in standing or t.row in move.rows]
    blocked = [t for t in standing.values() if t.subject not in left and t.row not in lengthened]
    return opened, blocked


def _rank(move: Move) -> int:
    """How common its least common word is."""
    return min(spelled.rank for spelled in move.words if spelled)


def _is_safe(row: Row, ends: Ends, words: dict[threats.Context, Spelled]) -> bool:
    """Whether it is a suite that no card can lengthen."""
    gaps = (pair for cell in row.ends for pair in ends[cell])
    return not row.jackmot and not any(gap.way == row.way and at in words for gap, at in gaps)
