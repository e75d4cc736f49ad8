"""The end of a round, as `score` is given it: `NAME=CARD/DISCARDS` or `NAME=out` for each."""

import re
from unicodedata import normalize

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import _
from solver.letters import fold
from solver.loveletter.notation.names import check_players, listed_players, read_cards, read_player
from solver.loveletter.rules.cards import Card, Edition
from solver.loveletter.rules.scoring import Discards, Hands, highest
from solver.names import QUOTED
from solver.session.keywords import Keywords

_OUT = Keywords({"out": "out éliminé éliminée -"})
_NAME_AND_EQUALS = rf"(?<![^\s,;])({QUOTED}|[^\s,;=]+)\s*="


def read_showdown(edition: Edition, text: str) -> tuple[Hands, Discards]:
    """The card of each player still in, and everyone's discards."""
    entries = _read_entries(edition, text)
    hands: dict[str, Card] = {}
    discards: dict[str, list[Card]] = {}
    for name, entry in entries.items():
        hand, _slash, discarded = entry.partition("/")
        discards[name] = read_cards(edition, discarded)
        if fold(hand).strip(" ,;\n") in _OUT:
            continue
        held = read_cards(edition, hand)
        if len(held) != 1:
            template = _("give {name} one card, then any discards after a /")
            raise InputError(template.format(name=name))
        if "princesse" in discards[name]:
            raise InputError(_("{name} discarded the Princesse, and so is out").format(name=name))
        hands[name] = held[0]
    if not hands:
        raise InputError(_("every player is out, yet a round ends when one is left"))
    all_discards = [card for cards in discards.values() for card in cards]
    edition.without([*hands.values(), *all_discards])  # refuses more copies than the deck has
    best = highest({name: edition.values[card] for name, card in hands.items()})
    needs_discards = edition.discards_break_ties and len(best) > 1
    if needs_discards and any("/" not in entries[name] for name in best):
        template = _("{names} tie, so their discards decide: give them as NAME=CARD/DISCARDS")
        raise AmbiguousError(template.format(names=listed_players(best)))
    return hands, discards


def _read_entries(edition: Edition, text: str) -> dict[str, str]:
    """Each player's name, with what follows its equals sign."""
    before, *pieces = re.split(_NAME_AND_EQUALS, normalize("NFC", text))
    if before.strip() or not pieces:
        template = _("“{text}” is not a player: write NAME=CARD/DISCARDS, or NAME=out")
        raise InputError(template.format(text=excerpt(before.strip())))
    names = [read_player(word) for word in pieces[::2]]
    check_players(edition, names)
    return dict(zip(names, pieces[1::2], strict=True))
