"""One card in one cell: the rows that it makes, and what it leaves."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, TypeVar

from solver.audience import for_page
from solver.i18n import N_, _, listed
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import Side, faces_of, spoken
from solver.jackmot.rules.game import Game
from solver.jackmot.rules.grid import Cell, Direction, Position, Row, cell_name, is_suite
from solver.jackmot.rules.markers import JACKMOT, OUTCOMES, SUITE, TAKEOVER, WORD, Outcome, Winner
from solver.jackmot.search.findings import OPEN_FRUITS, OPEN_ROW, End, Threat, ThreatCode, Weighed
from solver.lexicon.flags import Rarity, Standing
from solver.shapes import HIDDEN, INLINE, Json, Named, Result, in_json, json_of

Flaw = Literal["no_marker", "loses_game"]
_WARNINGS: dict[ThreatCode | Flaw, str] = {
    "open_fruits": N_("{row} is one {fruit} from a JackMot: {example}"),
    "open_suite": N_("{row} can be taken: {example}"),
    "open_row": N_("{row} is one card from a suite: {example}"),
    "no_marker": N_("{word} earns nothing: no suite marker is left"),
    "loses_game": N_("{word} takes the last JackMot marker, and loses the game"),
}
_ENDS: dict[End, str] = {"before": N_("before {row}"), "after": N_("after {row}")}
_OUTCOME_NAMES = {
    JACKMOT: N_("a JackMot"),
    TAKEOVER: N_("a takeover"),
    SUITE: N_("a new suite"),
    WORD: N_("a plain word"),
}


def end_of(letters: str, end: End) -> str:
    """A cell as players name it: “after MAISON”."""
    return _(_ENDS[end]).format(row=spoken(letters))


def _example(
    card: str, end: str, cell: Cell, made: "ToldThreat | MadeRow", crossed: str = ""
) -> str:
    if not for_page():
        end = _("{end}, at {at},").format(end=end, at=cell_name(cell))
    if not made.word:
        return _("a card {end} makes a word not named here").format(end=end)
    word = listed([made.word, crossed]) if crossed else made.word
    if made.standing == "probable":
        word = _("{word} (a probable word)").format(word=word)
    elif made.rarity == "rare":
        word = _("{word} (a rare word)").format(word=word)
    return _("{card} {end} makes {word}").format(card=spoken(card), end=end, word=word)


class MadeRow(NamedTuple):
    """A row at its commonest reading. `safe` is None unless it is a suite that bears a marker."""

    word: str
    outcome: Outcome
    rarity: Rarity
    standing: Standing
    part_of: str | None
    safe: bool | None
    row: Annotated[Row, HIDDEN]

    @property
    @in_json
    def direction(self) -> Direction:
        return self.row.direction

    @property
    @in_json
    def size(self) -> Annotated[int, Named("cards")]:
        return self.row.size

    @property
    @in_json
    def position(self) -> Annotated[Position, INLINE]:
        return self.row.position

    def explain(self) -> str:
        """Its outcome, in words."""
        return _(_OUTCOME_NAMES[self.outcome])

    def as_json(self) -> Json:
        return json_of(self)


class ToldThreat(Threat):
    """A threat, with its sentence."""

    def explain(self) -> str:
        end = end_of(self.row.letters, self.end)
        example = _example(self.letters, end, self.cell, self, self.crossed)
        template = _(_WARNINGS[self.code])
        return template.format(row=spoken(self.row.letters), fruit=self.fruit, example=example)


def told_threats(threats: Iterable[Threat]) -> tuple[ToldThreat, ...]:
    return tuple(ToldThreat(*threat) for threat in threats)


class Drawback(NamedTuple):
    """A warning that is not about the opponent's next card."""

    code: Flaw
    word: Annotated[str, Named("on")]

    def explain(self) -> str:
        return _(_WARNINGS[self.code]).format(word=self.word)

    def as_json(self) -> Json:
        return json_of(self)


Caution = TypeVar("Caution", bound=ToldThreat | Drawback)


def worth_telling(warnings: Sequence[Caution]) -> list[Caution]:
    """The warnings, without "one card from a suite" for a row that is one from a JackMot."""
    threats = [warning for warning in warnings if isinstance(warning, ToldThreat)]
    fruity = {threat.row for threat in threats if threat.code == OPEN_FRUITS}
    obvious = {threat for threat in threats if threat.code == OPEN_ROW and threat.row in fruity}
    return [warning for warning in warnings if warning not in obvious]


@dataclass(frozen=True)
class Placement(Result):
    """A face in a cell, with the `rows` that it makes and what it earns or risks.

    `card` and `face` say which card of the hand it is, and which side. Without a hand they are
    None.
    """

    card: int | None
    face: Side | None
    letters: str
    fruit: str | None
    row: int
    column: int
    rows: tuple[MadeRow, ...]
    gain: int
    """What it adds to its colour's lead, in markers."""
    winner: Winner | None
    warnings: tuple[ToldThreat | Drawback, ...]
    blocks: tuple[ToldThreat, ...]
    """The table's threats that it puts an end to."""

    @property
    @in_json
    def outcome(self) -> Outcome:
        return min((row.outcome for row in self.rows), key=OUTCOMES.index)

    def example(self, made: MadeRow) -> str:
        """How it makes one of its rows: “S after MAISON, at 1,4, makes MAISONS”."""
        cell = self.row, self.column
        row = made.row
        before = "".join(face.letters for face in row.cards[: row.cells.index(cell)])
        after = row.letters[len(before) + len(self.letters) :]
        end = end_of(before, "after") if before else end_of(after, "before")
        return _example(self.letters, end, cell, made)

    def remarks(self) -> list[str]:
        """What speaks for it, beyond its outcome, in sentences."""
        sentences = []
        if self.winner == "draw":
            sentences.append(_("it ends the game in a draw"))
        elif self.winner and all(warning.code != "loses_game" for warning in self.warnings):
            sentences.append(_("it wins the game"))
        for row in self.rows:
            if row.safe:
                template = _("{word} can no longer be taken: no card lengthens it on this table")
                sentences.append(template.format(word=row.word))
        for word in dict.fromkeys(threat.row.letters for threat in self.blocks):
            sentences.append(_("it ends the threat on {word}").format(word=spoken(word)))
        return sentences


def placement_of(weighed: Weighed) -> Placement:
    move = weighed.move
    made = []
    drawbacks = []
    for spelled, row, outcome in zip(move.words, move.rows, move.outcomes, strict=True):
        if not spelled:
            continue
        made.append(
            MadeRow(
                word=spelled.letters,
                outcome=outcome,
                rarity=spelled.labels.rarity,
                standing=spelled.labels.standing,
                part_of=None if spelled.word == spelled.letters else spelled.word,
                safe=weighed.is_safe(row),
                row=row,
            )
        )
        if is_suite(row) and not row.owner:
            drawbacks.append(Drawback("no_marker", spelled.letters))
        if row.jackmot and weighed.loses:
            drawbacks.append(Drawback("loses_game", spelled.letters))
    return Placement(
        card=weighed.held.number_in_hand,
        face=weighed.held.side_in_hand,
        letters=move.face.letters,
        fruit=move.face.fruit,
        row=move.cell[0],
        column=move.cell[1],
        rows=tuple(made),
        gain=weighed.gain,
        winner=weighed.winner,
        warnings=(*drawbacks, *told_threats(weighed.opened)),
        blocks=told_threats(weighed.blocked),
    )


def lay_of(game: Game, placement: Placement) -> moves.Lay:
    """The move that lays a placement of my hand."""
    [face] = (
        held.face
        for held in faces_of(game.hand)
        if held.card == placement.card and held.side == placement.face
    )
    words = {row.direction: row.word for row in placement.rows}
    return moves.Lay(
        colour=game.turn,
        face=face,
        cell=(placement.row, placement.column),
        words=(words.get("across", ""), words.get("down", "")),
        card=placement.card or 0,
    )
