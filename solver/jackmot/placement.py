"""One card in one cell: the rows that it makes, and what it leaves."""

from dataclasses import dataclass
from typing import NamedTuple

from solver.i18n import N_, _
from solver.jackmot.grid import DIRECTIONS, Row
from solver.jackmot.scoring import JACKMOT, OUTCOMES, SUITE, TAKEOVER, WORD
from solver.jackmot.threats import Threat

NO_MARKER, LOSES_GAME = "no_marker", "loses_game"
_DRAWBACKS = {
    NO_MARKER: N_("{word} earns nothing: no suite marker is left"),
    LOSES_GAME: N_("{word} takes the last JackMot marker, and loses the game"),
}
_OUTCOME_NAMES = {
    JACKMOT: N_("a JackMot"),
    TAKEOVER: N_("a takeover"),
    SUITE: N_("a new suite"),
    WORD: N_("a plain word"),
}


class MadeRow(NamedTuple):
    """A row at its commonest reading. `safe` is None unless it is a suite that bears a marker."""

    word: str
    outcome: str
    rarity: str
    part_of: str | None
    safe: bool | None
    row: Row

    @property
    def direction(self) -> str:
        return DIRECTIONS[self.row.way]

    def explain(self) -> str:
        """Its outcome, in words."""
        return _(_OUTCOME_NAMES[self.outcome])

    def as_json(self) -> dict[str, object]:
        return {
            "word": self.word,
            "direction": self.direction,
            "outcome": self.outcome,
            "rarity": self.rarity,
            "cards": len(self.row.cards),
            "row": self.row.start[0],
            "column": self.row.start[1],
            "part_of": self.part_of,
            "safe": self.safe,
        }


class Drawback(NamedTuple):
    """A warning that is not about the opponent's next card."""

    code: str
    word: str

    def explain(self) -> str:
        return _(_DRAWBACKS[self.code]).format(word=self.word)

    def as_json(self) -> dict[str, object]:
        return {"code": self.code, "on": self.word}


@dataclass(frozen=True)
class Placement:
    """A face in a cell. `card` and `face` say which of the hand, and are None without one."""

    card: int | None
    face: str | None
    letters: str
    fruit: str | None
    row: int
    column: int
    rows: tuple[MadeRow, ...]
    gain: int
    """What it adds to its colour's lead, in markers."""
    winner: str | None
    """If it ends the game: "white", "black" or "draw"."""
    warnings: tuple[Threat | Drawback, ...]
    blocks: tuple[Threat, ...]
    """The table's threats that it puts an end to."""

    @property
    def outcome(self) -> str:
        return min((row.outcome for row in self.rows), key=OUTCOMES.index)

    def remarks(self) -> list[str]:
        """What speaks for it, beyond its outcome, in sentences."""
        safe = _("{word} can no longer be taken: no card lengthens it on this table")
        blocked = _("it ends the threat on {word}")
        threatened = dict.fromkeys(threat.row.letters for threat in self.blocks)
        said = [safe.format(word=row.word) for row in self.rows if row.safe]
        said += (blocked.format(word=letters) for letters in threatened)
        if self.winner == "draw":
            said.insert(0, _("it ends the game in a draw"))
        elif self.winner and all(warning.code != LOSES_GAME for warning in self.warnings):
            said.insert(0, _("it wins the game"))
        return said

    def as_json(self) -> dict[str, object]:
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
