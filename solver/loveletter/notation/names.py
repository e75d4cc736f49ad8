"""The names of cards, editions and players, as people type and read them."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest

from solver.errors import InputError, excerpt
from solver.i18n import _, current_language, listed
from solver.letters import fold
from solver.loveletter.notation.words import meaning
from solver.loveletter.rules.cards import CLASSIC, ME, ZMAN, Card, Edition
from solver.names import is_quoted, quoted, read_name, unquoted

# In French, in English, then as they are also called.
_NAMES: dict[Card, tuple[str, ...]] = {
    "espionne": ("Espionne", "Spy", "Espion"),
    "garde": ("Garde", "Guard"),
    "pretre": ("Prêtre", "Priest"),
    "baron": ("Baron", "Baron"),
    "servante": ("Servante", "Handmaid", "Serveuse", "Handmaiden"),
    "prince": ("Prince", "Prince"),
    "chancelier": ("Chancelier", "Chancellor"),
    "roi": ("Roi", "King"),
    "comtesse": ("Comtesse", "Countess"),
    "princesse": ("Princesse", "Princess"),
}
BY_NAME = {fold(name): card for card, names in _NAMES.items() for name in names}


def looks_like_card(word: str) -> bool:
    """Whether the word is a card's name, or a number, which may be a card's value."""
    return fold(word) in BY_NAME or fold(word).isdigit()


def is_reserved(word: str) -> bool:
    """Whether the word has a meaning in a log, and so is a name only in quotes."""
    return bool(meaning(word)) or looks_like_card(word)


def _player_called(name: str) -> str:
    """Programs know the user as `me`, so an opponent of that name keeps his quotes."""
    return quoted(name) if fold(name) == fold(ME) else name


def read_player(word: str) -> str:
    """The player that a word brings to the table."""
    return _player_called(read_name(unquoted(word))) if is_quoted(word) else word


def quoted_player(players: Iterable[str], word: str) -> str | None:
    """The player whose name this word has in quotes, if any."""
    if not is_quoted(word):
        return None
    name = fold(_player_called(" ".join(unquoted(word).split())))
    return next((player for player in players if fold(player) == name), None)


def card_name(card: Card) -> str:
    return _NAMES[card][0]


def glossed(card: Card) -> str:
    """The name on the French card, and for an English reader its own too: Roi (King)."""
    french, english = _NAMES[card][:2]
    return french if current_language() == "fr" or french == english else f"{french} ({english})"


def player_name(player: str) -> str:
    return _("me") if player == ME else player


def listed_players(players: Iterable[str]) -> str:
    return listed([player_name(player) for player in players])


def edition_name(edition: str) -> str:
    return _("classic") if edition == "classic" else edition


def read_edition(text: str) -> Edition:
    editions = {"CLASSIC": CLASSIC, "CLASSIQUE": CLASSIC, "ZMAN": ZMAN}
    if edition := editions.get(re.sub(r"[\s-]", "", fold(text))):
        return edition
    template = _("“{text}” is not an edition: choose classic or zman")
    raise InputError(template.format(text=excerpt(text)))


def cards_by_value(edition: Edition) -> dict[str, Card]:
    """Each card under its value, as that is typed."""
    return {str(value): card for card, value in edition.values.items()}


def read_card(edition: Edition, word: str) -> Card:
    """A card by its French or English name, or by its value."""
    by_value = cards_by_value(edition)
    card = BY_NAME.get(fold(word)) or by_value.get(fold(word))
    if not card:
        template = _("“{text}” is not a card: give a name, or a value from {low} to {high}")
        raise InputError(template.format(text=excerpt(word), low=min(by_value), high=max(by_value)))
    if card not in edition.copies:
        template = _("the classic edition has no {card}: choose the edition zman")
        raise InputError(template.format(card=glossed(card)))
    return card


def read_cards(edition: Edition, cards: str | Iterable[str]) -> list[Card]:
    """Cards apart by commas or spaces."""
    text = cards if isinstance(cards, str) else " ".join(map(str, cards))
    return [read_card(edition, word) for word in re.findall(r"[^\s,;+]+", text)]


def check_players(edition: Edition, names: Sequence[str]) -> None:
    if len(names) not in edition.tokens_to_win:
        template = _("the {edition} edition is for 2 to {most} players, not {count}")
        name = edition_name(edition.name)
        most = max(edition.tokens_to_win)
        raise InputError(template.format(edition=name, most=most, count=len(names)))
    taken = set()
    for name in names:
        if fold(name) in taken:
            raise InputError(_("two players are called “{name}”").format(name=excerpt(name)))
        read_name(name)
        taken.add(fold(name))


def read_tokens(edition: Edition, players: Collection[str], words: list[str]) -> dict[str, int]:
    """Each player's tokens, from names and counts in turn. Those not named have none."""
    by_name = {fold(name): name for name in players}
    goal = edition.tokens_to_win[len(players)]
    lawful_counts = [str(count) for count in range(goal)]
    tokens: dict[str, int] = {}
    for name, count in zip_longest(words[::2], words[1::2], fillvalue=""):
        player = quoted_player(players, name) or by_name.get(fold(name))
        if player is None:
            raise InputError(_("“{name}” is not one of the players").format(name=excerpt(name)))
        if player in tokens or count not in lawful_counts:
            template = _("give {name} one count of tokens, from 0 to {most}: {goal} win the game")
            raise InputError(template.format(name=excerpt(name), most=goal - 1, goal=goal))
        tokens[player] = int(count)
    return dict.fromkeys(players, 0) | tokens
