"""Finds the lawful moves on a table, weighs what each leaves, and ranks them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from solver.jackmot.rules.box import DOT, OPPONENT, Agreement, Face, Held
from solver.jackmot.rules.grid import Row, Slot
from solver.jackmot.rules.layout import Layout
from solver.jackmot.rules.markers import JACKMOT, SUITE, TAKEOVER, Outcome, Score, Winner, settle
from solver.jackmot.search import threats
from solver.jackmot.search.outlook import Outlook
from solver.jackmot.search.speller import Context, Fillings, Question, Reading, Speller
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


class Scene(NamedTuple):
    """The ends of the table, those that each of some moves changes, and what can fill them."""

    moves: Sequence[Move]
    ends: Ends
    changed: list[Ends]
    words: dict[Context, Fillings]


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
        return self._moves(faces, wanted, self.table.open_slots.values())

    def missed(self, faces: Iterable[Face], moves: Iterable[Move]) -> list[Move]:
        """For each JackMot or takeover that none of these moves makes, one by any other word."""
        other = OPPONENT[self.colour]
        slots = [
            slot
            for slot in self.table.open_slots.values()
            if any(
                other in (g.before.owner, g.after.owner) or threats.jackmot_fruit(g) for g in slot
            )
        ]
        made, found = {prize for move in moves for prize in _prizes(move)}, []
        for move in sorted(self._moves(faces, self.nameable, slots), key=_rank, reverse=True):
            if not made >= (prizes := _prizes(move)):
                found.append(move)
                made |= prizes
        return found

    def _moves(self, faces: Iterable[Face], wanted: int, among: Iterable[Slot]) -> list[Move]:
        slots = [(slot, question(slot, "")[1:]) for slot in among]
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

    def scene(self, moves: Sequence[Move]) -> Scene:
        table = self.table
        has_marker = any(score.suites_left for score in (table.score, *(m.score for m in moves)))
        terms = self.agreement.crossing, has_marker
        ends = {cell: threats.long_gaps(slot, *terms) for cell, slot in table.slots.items()}
        changed = [threats.ends_after(table.slots, move.rows, *terms) for move in moves]
        words = threats.lengthenings(self.speller, [ends, *changed], self.agreement, self.nameable)
        return Scene(moves, ends, changed, words)

    def _winner(self, move: Move) -> Winner | None:
        return move.score.winner if self.table.score.jackmots_left else None

    def ranked(self, scene: Scene, hand: Sequence[Held]) -> list[tuple[int, Held]]:
        """Each move's place in the scene, with each card that can make it: the best first.

        The end of the game decides, then the markers won now, then the lead that I can expect.
        """
        outlook, ranked = Outlook(scene.ends, scene.words, hand, self.agreement), []
        for place, move in enumerate(scene.moves):
            cell, winner = move.slot[0].cell, self._winner(move)
            ending = (winner == OPPONENT[self.colour]) - (winner == self.colour)
            rows = outlook.after(cell, scene.changed[place])
            holders = [held for held in hand if held.face == move.face]
            for held in holders or [Held(0, "", move.face)]:
                promise = 0.0 if winner else outlook.worth(rows, move.score, held.card)
                lead = round(move.score.lead(self.colour) + promise, 6)
                order = (
                    ending,
                    self._merit(move)[:3],
                    -lead,
                    move.face.letters.count(DOT),
                    -_rank(move),
                )
                ranked.append(((*order, held.card, held.side, cell), place, held))
        return [(place, held) for _order, place, held in sorted(ranked)]

    def weigh(
        self, moves: Sequence[Move], hand: Sequence[Held] = ()
    ) -> tuple[list[Weighed], list[Threat], list[Row]]:
        """The moves, best first; the threats on the table; and its suites that are safe."""
        table, scene = self.table, self.scene(moves)
        present = list(threats.threats_at(scene.ends, scene.words, self.colour))
        standing = threats.gravest(present, table.score)
        threatened = {threat.cell for threat in present}
        weighed = []
        for place, held in self.ranked(scene, hand):
            move, left = moves[place], standing
            fresh = list(threats.threats_at(scene.changed[place], scene.words, self.colour))
            touched = {move.slot[0].cell, *scene.changed[place]}
            if fresh or touched & threatened or move.score != table.score:
                kept = [threat for threat in present if threat.cell not in touched]
                left = threats.gravest(kept + fresh, move.score)
            winner = self._winner(move)
            gain = move.score.lead(self.colour) - table.score.lead(self.colour)
            news = ([], []) if winner or left is standing else _news(move, standing, left)
            loses = winner == OPPONENT[self.colour]
            weighed.append(Weighed(move, held, gain, winner, loses, left, *news))
        safe = [row for row in table.rows if row.owner and _is_safe(row, scene.ends, scene.words)]
        return weighed, list(standing.values()), safe


def _prizes(move: Move) -> set[tuple[Outcome, Row]]:
    """Its JackMots and takeovers, each with the row that it lengthens."""
    return {
        (outcome, max(gap.before, gap.after, key=lambda row: len(row.cards)))
        for gap, outcome in zip(move.slot, move.outcomes, strict=True)
        if outcome in (JACKMOT, TAKEOVER)
    }


def _shape(readings: Sequence[Reading]) -> list[bool]:
    return [word is None for words in readings for word in words]


def _news(move: Move, standing: Threats, left: Threats) -> tuple[list[Threat], list[Threat]]:
    """The threats that a move opens, and those that it blocks."""
    lengthened = [row for gap in move.slot for row in (gap.before, gap.after)]
    opened = [t for t in left.values() if t.subject not in standing or t.row in move.rows]
    blocked = [t for t in standing.values() if t.subject not in left and t.row not in lengthened]
    still = {(t.code, t.cell, t.row.way) for t in left.values()}  # on the row across the gap
    return opened, [t for t in blocked if (t.code, t.cell, t.row.way) not in still]


def _rank(move: Move) -> int:
    """How common its least common word is."""
    return min(spelled.rank for spelled in move.words if spelled)


def _is_safe(row: Row, ends: Ends, words: dict[Context, Fillings]) -> bool:
    """Whether it is a suite that no card can lengthen."""
    gaps = (pair for cell in row.ends for pair in ends[cell])
    return not row.jackmot and not any(gap.way == row.way and at in words for gap, at in gaps)
