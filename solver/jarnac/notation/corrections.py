"""The typed lines that change the names, what is told, or a past move."""

import re
from dataclasses import replace

from solver.errors import InputError
from solver.i18n import _
from solver.jarnac.notation.options import TELLING
from solver.jarnac.notation.setup import names_in
from solver.jarnac.notation.tokens import tokens_of
from solver.jarnac.notation.words import is_playable
from solver.jarnac.rules.game import Game, Terms
from solver.session.keywords import Keywords
from solver.settings import one_of

FIX = Keywords({"fix": "FIX CORRIGE CORRIGER"})
_ARROW_AFTER_FIRST_WORD = re.compile(r"^\s*(\w+)\s*(?:-?>|=|→)")


def amended_setup(setup: Terms, meaning: str, typed: str) -> Terms:
    """The setup after `names Léa, Paul` or `mode tell`. `typed` is what follows the keyword."""
    if meaning == "mode":
        return replace(setup, jarnacs=one_of(typed, TELLING, "mode"))
    return replace(setup, players=names_in(typed, (",", ";", r"\s+")))


def is_fix(game: Game, token: str) -> bool:
    """Whether a token is the `fix` command. Without a slash, a word or a draw comes first."""
    could_be_letters = token.isalpha() and (is_playable(game, token) or len(token) == game.owed)
    return token.removeprefix("/") in FIX and not could_be_letters


def read_fix(typed: str) -> tuple[str, list[str]]:
    """What was wrong, and the tokens to put in its place: `12 T`, `S T` or `S -> T`."""
    tokens = tokens_of(_ARROW_AFTER_FIRST_WORD.sub(r"\1 ", typed))
    if len(tokens) < 2:
        raise InputError(_("give the wrong letter or word, then the right one, as in “fix s t”"))
    return tokens[0], tokens[1:]
