"""The end of a round, as `score` is given it: `NAME=CARD/DISCARDS` or `NAME=out` for each."""

import re
from unicodedata import normalize

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import _, listed
from solver.letters import fold
from solver.loveletter.rules.cards import Edition
from solver.loveletter.rules.scoring import Discards, Hands, highest
from solver.loveletter.text.names import check_players, player_name, read_cards

_OUT = ("OUT", "ELIMINE", "ELIMINEE", "-")


def read_showdown(edition: Edition, text: str) -> tuple[Hands, Discards]:
    before, *pieces = re.split(r"(?<![^\s,;])([^\s,;=]+)\s*=", normalize("NFC", text))
    if before.strip() or not pieces:
        said = _("“{text}” is not a player: write NAME=CARD/DISCARDS, or NAME=out")
        raise InputError(said.format(text=excerpt(before.strip())))
    check_players(edition, pieces[::2])
    entries, hands, discards = dict(zip(pieces[::2], pieces[1::2], strict=True)), {}, {}
    for name, cards in entries.items():
        hand, _slash, discarded = cards.partition("/")
        discards[name] = read_cards(edition, discarded)
        if fold(hand).strip(" ,;\n") in _OUT:
            continue
        if len(held := read_cards(edition, hand)) != 1:
            said = _("give {name} one card, then any discards after a /")
            raise InputError(said.format(name=name))
        if "princesse" in discards[name]:
            raise InputError(_("{name} discarded the Princesse, and so is out").format(name=name))
        hands[name] = held[0]
    if not hands:
        raise InputError(_("every player is out, yet a round ends when one is left"))
    edition.without([*hands.values(), *(card for cards in discards.values() for card in cards)])
    tied = highest({name: edition.values[card] for name, card in hands.items()})
    if edition.discards_break_ties and tied[1:] and any("/" not in entries[name] for name in tied):
        said = _("{names} tie, so their discards decide: give them as NAME=CARD/DISCARDS")
        raise AmbiguousError(said.format(names=listed([player_name(name) for name in tied])))
    return hands, discards
