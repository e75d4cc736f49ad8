"""Finds the lawful moves on a table, weighs what each leaves, and ranks them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from solver.jackmot.rules.box import DOT, OPPONENT, Agreement, Face, Held
from solver.jackmot.rules.grid import Gap, Row, Slot
from solver.jackmot.rules.markers import JACKMOT, SUITE, TAKEOVER, Outcome, Winner, settle
from solver.jackmot.rules.table import Table
from solver.jackmot.search import threats
from solver.jackmot.search.findings import Candidate, Reading, Threat, Threats, Weighed
from solver.jackmot.search.outlook import Outlook
from solver.jackmot.search.speller import Context, Fillings, Question, Speller
from solver.jackmot.search.threats import Ends
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of

_LEAD_DECIMALS = 6  # leads that differ only by rounding are a tie


class Scene(NamedTuple):
    """The ends of the table, those that each of some moves changes, and what can fill them."""

    moves: Sequence[Candidate]
    ends: Ends
    changed: list[Ends]
    words: dict[Context, Fillings]


def _context(slot: Slot) -> Context:
    across, down = slot
    return across.before.letters, across.after.letters, down.before.letters, down.after.letters


def question(slot: Slot, letters: str) -> Question:
    return letters, *_context(slot)


class Judge:
    """One colour's view of a table. The opponent is granted every word of the rule set."""

    def __init__(
        self, lexicon: Lexicon, table: Table, agreement: Agreement, rules: str, family: bool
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
        rows = self.table.long_rows
        words = self.speller.answers([row.letters for row in rows])
        return [row for row in rows if row.letters not in words]

    def readings(self, questions: Sequence[Question]) -> dict[Question, list[Reading]]:
        """Any word is lawful, but dots are read as a word that may be named, if one will do."""
        crossing = self.agreement.crossing
        found = self.speller.readings(questions, crossing)
        unfit = [asked for asked, readings in found.items() if not self._may_name(readings)]
        for asked, nameable in self.speller.among(self.nameable).readings(unfit, crossing).items():
            if _rows_read(nameable) == _rows_read(found[asked]):
                found[asked] = nameable
        return found

    def _may_name(self, readings: Sequence[Reading]) -> bool:
        return all(word.is_in(self.nameable) for words in readings for word in words if word)

    def move(self, slot: Slot, face: Face, words: Reading) -> Candidate:
        rows, outcomes, score = settle(slot, face, self.colour, words, self.table.score)
        return Candidate(slot, face, words, rows, outcomes, score)

    def moves(self, faces: Iterable[Face], wanted: int) -> list[Candidate]:
        """Every lawful move of these faces that `wanted` words allow."""
        return self._moves(faces, wanted, self.table.open_slots.values())

    def missed(self, faces: Iterable[Face], moves: Iterable[Candidate]) -> list[Candidate]:
        """For each JackMot or takeover that none of these moves makes, one by any other word."""
        opponent = OPPONENT[self.colour]

        def has_prize(gap: Gap) -> bool:
            is_theirs = opponent in (gap.before.owner, gap.after.owner)
            return is_theirs or threats.jackmot_fruit(gap) is not None

        slots = [slot for slot in self.table.open_slots.values() if any(map(has_prize, slot))]
        made = {prize for move in moves for prize in _prizes(move)}
        found = []
        for move in sorted(self._moves(faces, self.nameable, slots), key=_rank, reverse=True):
            new_prizes = _prizes(move) - made
            if new_prizes:
                found.append(move)
                made |= new_prizes
        return found

    def _moves(self, faces: Iterable[Face], wanted: int, slots: Iterable[Slot]) -> list[Candidate]:
        contexts = [(slot, _context(slot)) for slot in slots]
        tries = [
            (slot, face, (face.letters, *context))
            for face in dict.fromkeys(faces)
            for slot, context in contexts
        ]
        questions = [asked for _slot, _face, asked in tries]
        readings = self.speller.among(wanted).readings(questions, self.agreement.crossing)
        return [
            self.best([self.move(slot, face, words) for words in readings[asked]])
            for slot, face, asked in tries
            if asked in readings
        ]

    def best(self, moves: Sequence[Candidate]) -> Candidate:
        """Among readings of one move, the one that earns most, then the commonest."""
        if len(moves) == 1:
            return moves[0]
        return min(
            moves, key=lambda move: (_earnings(move), -move.score.lead(self.colour), -_rank(move))
        )

    def scene(self, moves: Sequence[Candidate]) -> Scene:
        slots = self.table.slots
        crossing = self.agreement.crossing
        scores = [self.table.score, *(move.score for move in moves)]
        has_marker = any(score.suites_left for score in scores)
        ends = {cell: threats.long_gaps(slot, crossing, has_marker) for cell, slot in slots.items()}
        changed = [threats.ends_after(slots, move.rows, crossing, has_marker) for move in moves]
        words = threats.lengthenings(self.speller, [ends, *changed], self.agreement, self.nameable)
        return Scene(moves, ends, changed, words)

    def _winner(self, move: Candidate) -> Winner | None:
        return move.score.winner if self.table.score.jackmots_left else None

    def ranked(self, scene: Scene, hand: Sequence[Held]) -> list[tuple[int, Held]]:
        """Each move's place in the scene, with each card that can make it: the best first.

        The end of the game decides, then the markers won now, then the lead that I can expect.
        """
        outlook = Outlook(scene.ends, scene.words, hand, self.agreement)
        ranked = []
        for place, move in enumerate(scene.moves):
            winner = self._winner(move)
            races = outlook.after(move.cell, scene.changed[place])
            holders = [held for held in hand if held.face == move.face]
            for held in holders or [Held(card=0, side="", face=move.face)]:
                promise = 0.0 if winner else outlook.worth(races, move.score, held.card)
                lead = round(move.score.lead(self.colour) + promise, _LEAD_DECIMALS)
                order = (
                    winner != self.colour,  # a move that wins the game comes first
                    winner == OPPONENT[self.colour],  # and one that loses it comes last
                    _earnings(move),
                    -lead,
                    move.face.letters.count(DOT),
                    -_rank(move),
                    held.card,
                    held.side,
                    move.cell,
                )
                ranked.append((order, place, held))
        return [(place, held) for _order, place, held in sorted(ranked)]

    def weigh(
        self, moves: Sequence[Candidate], hand: Sequence[Held] = ()
    ) -> tuple[list[Weighed], list[Threat], list[Row]]:
        """The moves, best first; the threats on the table; and its suites that are safe."""
        table = self.table
        scene = self.scene(moves)
        present = list(threats.threats_at(scene.ends, scene.words, self.colour))
        standing = threats.gravest(present, table.score)
        threatened = {threat.cell for threat in present}
        weighed = []
        for place, held in self.ranked(scene, hand):
            move = moves[place]
            winner = self._winner(move)
            fresh = list(threats.threats_at(scene.changed[place], scene.words, self.colour))
            touched = {move.cell, *scene.changed[place]}
            left = standing
            opened: list[Threat] = []
            blocked: list[Threat] = []
            if fresh or touched & threatened or move.score != table.score:
                kept = [threat for threat in present if threat.cell not in touched]
                left = threats.gravest(kept + fresh, move.score)
                if not winner:
                    opened = _opened(move, standing, left)
                    blocked = _blocked(move, standing, left)
            weighed.append(
                Weighed(
                    move=move,
                    held=held,
                    gain=move.score.lead(self.colour) - table.score.lead(self.colour),
                    winner=winner,
                    loses=winner == OPPONENT[self.colour],
                    left=left,
                    opened=opened,
                    blocked=blocked,
                )
            )
        safe = [row for row in table.rows if row.owner and _is_safe(row, scene.ends, scene.words)]
        return weighed, list(standing.values()), safe


def _earnings(move: Candidate) -> tuple[int, int, int]:
    """A key that sorts by the most JackMots, then takeovers, then new suites."""
    outcomes = move.outcomes
    return -outcomes.count(JACKMOT), -outcomes.count(TAKEOVER), -outcomes.count(SUITE)


def _prizes(move: Candidate) -> set[tuple[Outcome, Row]]:
    """Its JackMots and takeovers, each with the row that it lengthens."""
    return {
        (outcome, gap.longer_row)
        for gap, outcome in zip(move.slot, move.outcomes, strict=True)
        if outcome in (JACKMOT, TAKEOVER)
    }


def _rows_read(readings: Sequence[Reading]) -> list[bool]:
    """Which rows these readings make a word of."""
    return [word is not None for words in readings for word in words]


def _opened(move: Candidate, standing: Threats, left: Threats) -> list[Threat]:
    """The threats that are new after a move, or that are on its own rows."""
    return [
        threat
        for threat in left.values()
        if threat.subject not in standing or threat.row in move.rows
    ]


def _blocked(move: Candidate, standing: Threats, left: Threats) -> list[Threat]:
    """The threats that a move ends, apart from those on the rows that it lengthens."""
    lengthened = [row for gap in move.slot for row in (gap.before, gap.after)]
    # A threat still stands if it has only passed to the row on the other side of its cell.
    still_open = {(threat.code, threat.cell, threat.row.way) for threat in left.values()}
    return [
        threat
        for threat in standing.values()
        if threat.subject not in left
        and threat.row not in lengthened
        and (threat.code, threat.cell, threat.row.way) not in still_open
    ]


def _rank(move: Candidate) -> int:
    """How common its least common word is."""
    return min(spelled.rank for spelled in move.words if spelled)


def _is_safe(row: Row, ends: Ends, words: dict[Context, Fillings]) -> bool:
    """Whether it is a suite that no card can lengthen."""
    if row.jackmot:
        return False
    gaps = (pair for cell in row.ends for pair in ends[cell])
    return not any(gap.way == row.way and context in words for gap, context in gaps)
