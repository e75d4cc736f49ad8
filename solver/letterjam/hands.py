"""A player's face-down cards at the end of the game, as far as he knows them."""

import re
from collections.abc import Sequence

from solver.errors import InputError, excerpt
from solver.i18n import _
from solver.letterjam.players import check_length
from solver.letters import ALPHABET, fold

Hand = tuple[str, ...]
"""For each card, the letters that it may be: all 26 if he has no idea."""


def read_hand(typed: str | Sequence[str]) -> Hand:
    """`A I M E/O ?`, with or without the spaces."""
    text = typed if isinstance(typed, str) else " ".join(typed)
    folded = fold(text).replace(",", " ").replace("…", "...").replace("|", "/")
    folded = "/".join(map(str.strip, folded.split("/")))
    cards = []
    for card in re.findall(r"[A-Z](?:/[A-Z])*|\S", folded):
        if card in ("?", "_", "."):
            cards.append(ALPHABET)
        elif card[0] in ALPHABET:
            cards.append("".join(dict.fromkeys(card[::2])))
        else:
            raise InputError(
                _(
                    "“{text}” has “{character}”: a card is a letter, a choice such as E/O, or ?"
                ).format(text=excerpt(text), character=excerpt(card))
            )
    check_length(len(cards))
    return tuple(cards)


def shown(card: str) -> str:
    return "?" if card == ALPHABET else "/".join(card)
