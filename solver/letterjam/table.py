"""What the giver of a clue sees: the other players' stands, the neutral ones, the bonus letters."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import _
from solver.kernels.letterjam.tokens import BONUS, INFORMED, NEEDY, NEUTRAL, PLAYER, STANDS
from solver.letterjam.players import Entries, check_names, entries, named, read_bonus
from solver.letters import fold, read_letters
from solver.names import called

JOKER = "*"
MINE = "?"


@dataclass(frozen=True)
class Table:
    players: str  # a letter each
    names: tuple[str | None, ...]
    neutral: str
    bonus: str
    needy: frozenset[int]  # places among the players, from 0
    informed: frozenset[int]

    @property
    def cards(self) -> str:
        return self.players + self.neutral + self.bonus

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        """What each card is called: P1, P2, N1, B1."""
        kinds = (("P", self.players), ("N", self.neutral), ("B", self.bonus))
        return tuple(f"{kind}{at + 1}" for kind, cards in kinds for at in range(len(cards)))

    @cached_property
    def roles(self) -> bytes:
        players = [
            NEEDY if at in self.needy else INFORMED if at in self.informed else PLAYER
            for at in range(len(self.players))
        ]
        return bytes(players + [NEUTRAL] * len(self.neutral) + [BONUS] * len(self.bonus))

    @cached_property
    def plain_cards(self) -> dict[str, list[str]]:
        """For each letter, the cards that take the tokens which help nobody.

        Every neutral stand is used if it can be; else one card is, a bonus letter as a last resort.
        """
        found: dict[str, list[str]] = {}
        for wanted in (NEUTRAL, INFORMED, BONUS):
            for letter, token, role in zip(self.cards, self.tokens, self.roles, strict=True):
                if role == wanted and (role == NEUTRAL or letter not in found):
                    found.setdefault(letter, []).append(token)
        return found

    def card_name(self, token: str) -> str:
        """A token's card in the current language."""
        if token == JOKER:
            return _("The joker")
        place = int(token[1:])
        if token[0] == "P":
            return called(self.names[place - 1], place)
        label = _("Neutral {number}") if token[0] == "N" else _("Bonus {number}")
        return label.format(number=place)


def _refuse_bare_names(typed: Sequence[str]) -> None:
    """Other commands take names after --players, and here Léa would be read as L, E and A."""
    bare = [entry for entry in typed if not re.search("[=:]", entry)]
    words = [word for entry in bare for word in entry.split()]
    runs = [word for word in words if len(fold(word)) > 1 and fold(word).isalpha()]
    among_names = len(runs) > 1 or len(bare) < len(typed)
    for run in runs:
        if among_names or run.istitle() or fold(run) != run.upper():
            problem = _("“{name}” looks like a name: give each one's letter, as {name}=A, or A,R,T")
            raise InputError(problem.format(name=excerpt(run)))


def _read_players(typed: Entries) -> tuple[str, tuple[str | None, ...]]:
    letters = ""
    names: list[str | None] = []
    _refuse_bare_names(entries(typed))
    for entry in entries(typed):
        entry = "=".join(map(str.strip, entry.replace(":", "=").split("=")))
        for piece in entry.split() if entry.count("=") > 1 else [entry]:
            name, rest = named(piece)
            held = read_letters(rest)
            if name and len(held) != 1:
                raise InputError(
                    _("“{text}”: a player shows one letter, as in Léa=A").format(
                        text=excerpt(piece)
                    )
                )
            letters += held
            names += [name] * len(held)
    check_names(names)
    return letters, tuple(names)


def _place_of(who: str, letters: str, names: tuple[str | None, ...]) -> int:
    """A player by his name, his place (2 or P2) or his letter."""
    wanted = fold(" ".join(who.split()))
    for at, name in enumerate(names):
        if name and fold(name) == wanted:
            return at
    for at in range(len(letters)):
        if wanted in (f"{at + 1}", f"P{at + 1}"):
            return at
    if len(wanted) != 1 or wanted not in letters:
        raise InputError(
            _("“{text}” is not a player: give a name, a letter, or a place such as P1").format(
                text=excerpt(who)
            )
        )
    if letters.count(wanted) > 1:
        raise AmbiguousError(
            _("several players hold {letter}: give a name, or a place such as P{number}").format(
                letter=wanted, number=letters.index(wanted) + 1
            )
        )
    return letters.index(wanted)


def read_table(players: Entries, neutral: str, bonus: str, needs: Entries, knows: Entries) -> Table:
    letters, names = _read_players(players)
    neutral = read_letters(neutral)
    if not letters:
        raise InputError(_("no player: give the letters that the other players show"))
    if len(letters + neutral) > STANDS:
        raise InputError(
            _("that makes {count} stands, but you can see only {most}: leave out your own").format(
                count=len(letters + neutral), most=STANDS
            )
        )
    needy, informed = (
        frozenset(_place_of(who, letters, names) for who in entries(some))
        for some in (needs, knows)
    )
    if both := needy & informed:
        raise InputError(
            _("{name} cannot both need help and know the letter").format(
                name=called(names[min(both)], min(both) + 1)
            )
        )
    if len(informed) == len(letters):
        raise InputError(_("no player is left to help: they all know their letters"))
    return Table(letters, names, neutral, read_bonus(bonus), needy, informed)
