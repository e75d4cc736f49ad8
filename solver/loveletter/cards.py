"""The cards of each edition, and their names as people type them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from solver.errors import InputError, excerpt
from solver.i18n import _, current_language
from solver.letters import fold
from solver.names import read_name

ESPIONNE = "espionne"
GARDE = "garde"
PRETRE = "pretre"
BARON = "baron"
SERVANTE = "servante"
PRINCE = "prince"
CHANCELIER = "chancelier"
ROI = "roi"
COMTESSE = "comtesse"
PRINCESSE = "princesse"
AIMED = (GARDE, PRETRE, BARON, PRINCE, ROI)
ME = "me"

Chances = Mapping[str, float]
"""The chance of each card of the edition, lowest card first."""

# In French, in English, then as they are also called.
_NAMES = {
    ESPIONNE: ("Espionne", "Spy", "Espion"),
    GARDE: ("Garde", "Guard"),
    PRETRE: ("Prêtre", "Priest"),
    BARON: ("Baron", "Baron"),
    SERVANTE: ("Servante", "Handmaid", "Serveuse", "Handmaiden"),
    PRINCE: ("Prince", "Prince"),
    CHANCELIER: ("Chancelier", "Chancellor"),
    ROI: ("Roi", "King"),
    COMTESSE: ("Comtesse", "Countess"),
    PRINCESSE: ("Princesse", "Princess"),
}
BY_NAME = {fold(name): card for card, names in _NAMES.items() for name in names}


def card_name(card: str) -> str:
    return _NAMES[card][0]


def glossed(card: str) -> str:
    """The name on the French card, and for an English reader its own too: Roi (King)."""
    french, english = _NAMES[card][:2]
    return french if current_language() == "fr" or french == english else f"{french} ({english})"


def player_name(player: str) -> str:
    return _("me") if player == ME else player


def edition_name(edition: str) -> str:
    return _("classic") if edition == "classic" else edition


def is_lawful(card: str, kept: str) -> bool:
    """The Comtesse rule."""
    return not (kept == COMTESSE and card in (PRINCE, ROI))


def rounded(chances: Chances) -> dict[str, float]:
    """As JSON gives them."""
    return {key: round(chance, 6) for key, chance in chances.items()}


@dataclass(frozen=True)
class Edition:
    name: str
    lowest_value: int
    copies: Mapping[str, int]
    """Lowest card first."""
    tokens_to_win: Mapping[int, int]
    """By number of players."""
    discards_break_ties: bool

    @cached_property
    def values(self) -> dict[str, int]:
        return {card: value for value, card in enumerate(self.copies, self.lowest_value)}

    def read_card(self, word: str) -> str:
        """A card by its French or English name, or by its value."""
        folded = fold(word)
        card = BY_NAME.get(folded) or {str(v): card for card, v in self.values.items()}.get(folded)
        if card and card in self.copies:
            return card
        if card:
            raise InputError(
                _("the classic edition has no {card}: choose the edition zman").format(
                    card=glossed(card)
                )
            )
        raise InputError(
            _("“{text}” is not a card: give a name, or a value from {low} to {high}").format(
                text=excerpt(word), low=self.lowest_value, high=self.values[PRINCESSE]
            )
        )

    def read_cards(self, cards: str | Iterable[str]) -> list[str]:
        """Cards apart by commas or spaces."""
        text = cards if isinstance(cards, str) else " ".join(map(str, cards))
        return [self.read_card(word) for word in re.findall(r"[^\s,;+]+", text)]

    def too_many(self, card: str) -> InputError:
        return InputError(
            _("one {card} too many: the deck has only {count}").format(
                card=glossed(card), count=self.copies[card]
            )
        )

    def without(self, cards: Iterable[str]) -> dict[str, int]:
        """How many of each card are left when these are taken out."""
        taken = Counter(cards)
        for card, count in taken.items():
            if count > self.copies[card]:
                raise self.too_many(card)
        return {card: copies - taken[card] for card, copies in self.copies.items()}

    def check_players(self, names: Iterable[str]) -> None:
        names = list(names)
        if len(names) not in self.tokens_to_win:
            raise InputError(
                _("the {edition} edition is for 2 to {most} players, not {count}").format(
                    edition=edition_name(self.name), most=max(self.tokens_to_win), count=len(names)
                )
            )
        for at, name in enumerate(names):
            if fold(name) in map(fold, names[:at]):
                raise InputError(_("two players are called “{name}”").format(name=excerpt(name)))
            read_name(name)


_ZMAN_COPIES = dict(zip(_NAMES, (2, 6, 2, 2, 2, 2, 2, 1, 1, 1), strict=True))
_CLASSIC_COPIES = {
    card: copies for card, copies in _ZMAN_COPIES.items() if card not in (ESPIONNE, CHANCELIER)
} | {GARDE: 5}
CLASSIC = Edition("classic", 1, _CLASSIC_COPIES, {2: 7, 3: 5, 4: 4}, discards_break_ties=True)
ZMAN = Edition("zman", 0, _ZMAN_COPIES, {2: 6, 3: 5, 4: 4, 5: 3, 6: 3}, discards_break_ties=False)


def read_edition(text: str) -> Edition:
    editions = {"CLASSIC": CLASSIC, "CLASSIQUE": CLASSIC, "ZMAN": ZMAN}
    if edition := editions.get(re.sub(r"[\s-]", "", fold(text))):
        return edition
    raise InputError(
        _("“{text}” is not an edition: choose classic or zman").format(text=excerpt(text))
    )
