"""One card in one cell: the rows that it makes, and what it leaves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypedDict, TypeVar

from solver.i18n import N_, _, listed
from solver.jackmot.rules.box import SUITE_CARDS, Side
from solver.jackmot.rules.grid import DIRECTIONS, Cell, Direction, Row, SpanJson
from solver.jackmot.rules.layout import CardJson
from solver.jackmot.rules.markers import JACKMOT, OUTCOMES, SUITE, TAKEOVER, WORD, Outcome, Winner
from solver.jackmot.search import threats
from solver.jackmot.search.judge import Weighed
from solver.lexicon.flags import Rarity, Standing

Flaw = Literal["no_marker", "loses_game"]
_WARNINGS: dict[threats.Code | Flaw, str] = {
    "open_fruits": N_("{row} is one {fruit} from a JackMot: {example}"),
    "open_suite": N_("{row} can be taken: {example}"),
    "open_row": N_("{row} is one card from a suite: {example}"),
    "no_marker": N_("{word} earns nothing: no suite marker is left"),
    "loses_game": N_("{word} takes the last JackMot marker, and loses the game"),
}
_ENDS: dict[threats.End, str] = {"before": N_("before {row}"), "after": N_("after {row}")}
_OUTCOME_NAMES = {
    JACKMOT: N_("a JackMot"),
    TAKEOVER: N_("a takeover"),
    SUITE: N_("a new suite"),
    WORD: N_("a plain word"),
}


def end_of(letters: str, end: threats.End) -> str:
    """A cell as players name it: “after MAISON”."""
    return _(_ENDS[end]).format(row=letters)


def _example(card: str, end: str, cell: Cell, made: "Threat | MadeRow", crossed: str = "") -> str:
    at, word = f"{cell[0]},{cell[1]}", made.word
    if not word:
        return _("a card {end}, at {at}, makes a word not named here").format(end=end, at=at)
    word = listed([word, crossed]) if crossed else word
    if made.standing == "probable":
        word = _("{word} (a probable word)").format(word=word)
    elif made.rarity == "rare":
        word = _("{word} (a rare word)").format(word=word)
    return _("{card} {end}, at {at}, makes {word}").format(card=card, end=end, at=at, word=word)


class MadeRowJson(SpanJson):
    word: str
    outcome: Outcome
    rarity: Rarity
    standing: Standing
    part_of: str | None
    safe: bool | None


class MadeRow(NamedTuple):
    """A row at its commonest reading. `safe` is None unless it is a suite that bears a marker."""

    word: str
    outcome: Outcome
    rarity: Rarity
    standing: Standing
    part_of: str | None
    safe: bool | None
    row: Row

    @property
    def direction(self) -> Direction:
        return DIRECTIONS[self.row.way]

    def explain(self) -> str:
        """Its outcome, in words."""
        return _(_OUTCOME_NAMES[self.outcome])

    def as_json(self) -> MadeRowJson:
        return {
            "word": self.word,
            "direction": self.direction,
            "outcome": self.outcome,
            "rarity": self.rarity,
            "standing": self.standing,
            "cards": len(self.row.cards),
            "row": self.row.start[0],
            "column": self.row.start[1],
            "part_of": self.part_of,
            "safe": self.safe,
        }


class ThreatJson(CardJson):
    code: threats.Code
    on: str
    end: threats.End
    direction: Direction
    word: str
    rarity: Rarity
    standing: Standing


class Threat(threats.Threat):
    """A threat as it is told."""

    def explain(self) -> str:
        end = end_of(self.row.letters, self.end)
        example = _example(self.letters, end, self.cell, self, self.crossed)
        said = _(_WARNINGS[self.code])
        return said.format(row=self.row.letters, fruit=self.fruit, example=example)

    def as_json(self) -> ThreatJson:
        return {
            "code": self.code,
            "on": self.row.letters,
            "end": self.end,
            "direction": DIRECTIONS[self.row.way],
            "row": self.cell[0],
            "column": self.cell[1],
            "letters": self.letters,
            "fruit": self.fruit,
            "word": self.word,
            "rarity": self.rarity,
            "standing": self.standing,
        }


class DrawbackJson(TypedDict):
    code: Flaw
    on: str


class Drawback(NamedTuple):
    """A warning that is not about the opponent's next card."""

    code: Flaw
    word: str

    def explain(self) -> str:
        return _(_WARNINGS[self.code]).format(word=self.word)

    def as_json(self) -> DrawbackJson:
        return {"code": self.code, "on": self.word}


Told = TypeVar("Told", bound=Threat | Drawback)


def worth_telling(warnings: Sequence[Told]) -> list[Told]:
    """That a row is one card from a suite goes without saying, if it is one from a JackMot."""
    dangers = [warning for warning in warnings if isinstance(warning, Threat)]
    fruity = {threat.row for threat in dangers if threat.code == threats.OPEN_FRUITS}
    obvious = {t for t in dangers if t.code == threats.OPEN_ROW and t.row in fruity}
    return [warning for warning in warnings if warning not in obvious]


class PlacementJson(CardJson):
    card: int | None
    face: Side | None
    rows: list[MadeRowJson]
    outcome: Outcome
    gain: int
    winner: Winner | None
    warnings: list[ThreatJson | DrawbackJson]
    blocks: list[ThreatJson]


@dataclass(frozen=True)
class Placement:
    """A face in a cell. `card` and `face` say which of the hand, and are None without one."""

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
    warnings: tuple[Threat | Drawback, ...]
    blocks: tuple[Threat, ...]
    """The table's threats that it puts an end to."""

    @property
    def outcome(self) -> Outcome:
        return min((row.outcome for row in self.rows), key=OUTCOMES.index)

    def example(self, made: MadeRow) -> str:
        """How it makes one of its rows: “S after MAISON, at 1,4, makes MAISONS”."""
        cell, row = (self.row, self.column), made.row
        before = "".join(face.letters for face in row.cards[: row.cells.index(cell)])
        end = (
            end_of(before, "after")
            if before
            else end_of(row.letters[len(self.letters) :], "before")
        )
        return _example(self.letters, end, cell, made)

    def remarks(self) -> list[str]:
        """What speaks for it, beyond its outcome, in sentences."""
        safe = _("{word} can no longer be taken: no card lengthens it on this table")
        blocked = _("it ends the threat on {word}")
        threatened = dict.fromkeys(threat.row.letters for threat in self.blocks)
        said = [safe.format(word=row.word) for row in self.rows if row.safe]
        said += (blocked.format(word=letters) for letters in threatened)
        if self.winner == "draw":
            said.insert(0, _("it ends the game in a draw"))
        elif self.winner and all(warning.code != "loses_game" for warning in self.warnings):
            said.insert(0, _("it wins the game"))
        return said

    def as_json(self) -> PlacementJson:
        return {
            "card": self.card,
            "face": self.face,
            "letters": self.letters,
            "fruit": self.fruit,
            "row": self.row,
            "column": self.column,
            "rows": [row.as_json() for row in self.rows],
            "outcome": self.outcome,
            "gain": self.gain,
            "winner": self.winner,
            "warnings": [warning.as_json() for warning in self.warnings],
            "blocks": [threat.as_json() for threat in self.blocks],
        }


def placement_of(weighed: Weighed) -> Placement:
    move, (card, side, face), gain, winner, loses, left, opened, blocked = weighed
    made = []
    warnings: list[Threat | Drawback] = []
    for spelled, row, outcome in zip(move.words, move.rows, move.outcomes, strict=True):
        if spelled:
            letters, word, (rarity, standing, _offensive) = *spelled[:2], spelled.labels
            is_suite = row.owner and not row.jackmot
            safe = (threats.OPEN_SUITE, row.start, row.way) not in left if is_suite else None
            part_of = None if word == letters else word
            made.append(MadeRow(letters, outcome, rarity, standing, part_of, safe, row))
            if len(row.cards) >= SUITE_CARDS and not row.owner:
                warnings.append(Drawback("no_marker", letters))
            if row.jackmot and loses:
                warnings.append(Drawback("loses_game", letters))
    warnings += map(Threat._make, opened)
    laid = card or None, side or None, face.letters, face.fruit, *move.slot[0].cell
    return Placement(*laid, (*made,), gain, winner, (*warnings,), (*map(Threat._make, blocked),))
