"""The box's figures, and the readings of the rules that a table can choose."""

from typing import NamedTuple

from solver.i18n import N_, _
from solver.letters import fold
from solver.settings import one_of

CARDS = 104
HAND = 4
SUITE_CARDS = 4
LIKE_FRUITS = 4
SUITE_MARKERS = 7
JACKMOT_MARKERS = 5

WHITE, BLACK = "white", "black"
OPPONENT = {WHITE: BLACK, BLACK: WHITE}
COLOUR_NAMES = {WHITE: N_("White"), BLACK: N_("Black")}
GREEN, PINK = "green", "pink"
SIZES_BY_SIDE = {GREEN: (1, 2), PINK: (1, 3)}
SIDES_BY_MODE = {"facile": (GREEN,), "normal": (GREEN, PINK), "difficile": (PINK,)}

CHOICES = {
    "colour": (WHITE, BLACK),
    "mode": tuple(SIDES_BY_MODE),
    "crossing": ("both", "one"),
    "spelling": ("whole", "part"),
}
SYNONYMS = {
    **dict.fromkeys(("blanc", "blancs"), WHITE),
    **dict.fromkeys(("noir", "noirs"), BLACK),
    "easy": "facile",
    "hard": "difficile",
}


def chosen(setting: str, typed: str) -> str:
    """The choice that a value names, in any case, in French or in English."""
    synonym = SYNONYMS.get(fold(typed).strip().lower(), "")
    return synonym if synonym in CHOICES[setting] else one_of(typed, CHOICES[setting], setting)


class Agreement(NamedTuple):
    """What a table has agreed on. The defaults are our readings; `scoring` has the fixed ones."""

    colour: str = WHITE
    """The user's."""
    mode: str = "normal"
    crossing: str = "both"
    """Where the new card is in two rows, "both" must be words, or only "one"."""
    spelling: str = "whole"
    """A row must be a "whole" word, or only "part" of one."""

    @property
    def sizes(self) -> list[int]:
        """How many letters a face may have."""
        return sorted({size for side in SIDES_BY_MODE[self.mode] for size in SIZES_BY_SIDE[side]})

    def overridden(self, **typed: str | None) -> "Agreement":
        return self._replace(**{k: chosen(k, v) for k, v in typed.items() if v is not None})

    def unusual(self) -> dict[str, str]:
        return {k: v for k, v in self._asdict().items() if v != self._field_defaults[k]}


def colour_name(colour: str) -> str:
    return _(COLOUR_NAMES[colour])
