"""What is agreed before a game: who plays, the variants, and what the referee tells."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from solver.audience import for_page
from solver.errors import InputError, excerpt, printable
from solver.i18n import N_, _
from solver.jarnac.notation.options import LEVEL_CHOICES, TELLING
from solver.jarnac.rules.game import Terms
from solver.names import called, quoted, read_name, split_outside_names, unquoted
from solver.settings import checked, one_of

VARIANTS = {
    "different-root": N_("different root"),
    "whole-exchange": N_("whole exchange"),
    "own-letters": N_("own letters"),
}
MOST_SEED = 10**15  # a page's JavaScript holds it exactly
_LONGEST_LEXICON_NOTE = 60


def names_in(text: str, separators: Sequence[str] = (",", ";")) -> tuple[str, ...]:
    """The names on a line, cut at the first separator that it has. Any of them may be quoted."""
    names = [text]
    for separator in separators:
        if len(names) == 1:
            names = split_outside_names(text.strip(), separator)
    return tuple(unquoted(name) for name in names)


def written_name(name: str) -> str:
    """A name as a record holds it: in quotes only if it has a sign that means something there."""
    return quoted(name) if any(sign in name for sign in ',#"') else name


def _players(typed: Sequence[str]) -> tuple[str, ...]:
    """Two names. That of a side which has none is empty."""
    names = [read_name(name) if name.strip() else "" for name in typed]
    while len(names) < 2:
        names.append("")
    return tuple(names)


def _level(typed: object) -> str | None:
    if typed in (None, ""):
        return None
    return one_of(str(typed), LEVEL_CHOICES, "level")


def _lexicon_note(typed: str) -> str:
    """The lexicon's name, made fit for one line of a record."""
    note = excerpt(printable(typed), _LONGEST_LEXICON_NOTE)
    return " ".join(note.replace("#", " ").split())


@dataclass(frozen=True)
class Setup(Terms):
    """The settings of a game, which head its record.

    `rules="competition"` brings in challenges. `jarnacs` says what the referee does after a pass:
    "tell" at once, "hint" on request, or stay "silent" until the end. `vocabulary` chooses the
    words in which it looks for Jarnacs, and that the computer lays.

    With a `level`, from "1" to "10" or by name, the computer plays the side `computer`. If it is
    `gentle`, it never steals, and warns before a pass that would leave a Jarnac.

    `lexicon` is only a note: the library never opens it.
    """

    def __post_init__(self) -> None:
        typed = names_in(self.players) if isinstance(self.players, str) else self.players
        if len(typed) > 2:
            raise InputError(_("Jarnac has 2 sides, not {count}").format(count=len(typed)))
        if self.computer not in (1, 2):
            raise InputError(_("the computer plays side 1 or side 2"))
        if not 0 <= self.seed < MOST_SEED:
            raise InputError(_("a seed is a whole number of at most 15 digits"))
        clean = {
            "players": _players(typed),
            "rules": checked("rules", self.rules),
            "vocabulary": checked("vocabulary", self.vocabulary),
            "jarnacs": one_of(self.jarnacs, TELLING, "jarnacs"),
            "level": _level(self.level),
            "lexicon": _lexicon_note(self.lexicon),
        }
        for field, value in clean.items():
            object.__setattr__(self, field, value)
        if self.players[0] and self.players[0].casefold() == self.players[1].casefold():
            raise InputError(_("the two sides need different names"))


def random_seed() -> int:
    """A seed that is short enough to be typed again."""
    return int.from_bytes(os.urandom(4)) % 1_000_000


def is_me(setup: Terms, side: int) -> bool:
    """On the page, the first side that has no name is the one that holds the phone."""
    if not for_page():
        return False
    names = [setup.player(0).casefold(), setup.player(1).casefold()]
    return "" in names and side == names.index("") and _("Me").casefold() not in names


def name_of(setup: Terms, side: int) -> str:
    if is_me(setup, side):
        return _("Me")
    if for_page():
        return setup.player(side) or _("Opponent")
    return called(setup.player(side), side + 1)


def variants_of(setup: Terms) -> list[str]:
    return [name for name in VARIANTS if getattr(setup, name.replace("-", "_"))]
