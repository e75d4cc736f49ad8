"""The typed lines that put a game right: a board, a reserve, the turn, the names, a past move."""

import re
from dataclasses import replace

from solver.errors import InputError, excerpt
from solver.i18n import _
from solver.jarnac.notation.options import TELLING
from solver.jarnac.notation.position import read_board
from solver.jarnac.notation.setup import name_of, names_in
from solver.jarnac.notation.tokens import tokens_of
from solver.jarnac.notation.words import is_playable
from solver.jarnac.rules.box import TILES
from solver.jarnac.rules.game import Game, Terms
from solver.jarnac.rules.moves import Correction, SetBoard, SetReserve, SetTurn, Stage
from solver.letters import fold, read_letters
from solver.names import QUOTED, read_name, unquoted
from solver.session.keywords import Keywords
from solver.settings import one_of

_STAGES: Keywords[Stage] = Keywords(
    {"start": "START DEBUT", "play": "PLAY JEU", "jarnac": "JARNAC"}
)
_FIX = Keywords({"fix": "FIX CORRIGE CORRIGER"})
_ARROW_AFTER_FIRST_WORD = re.compile(r"^\s*(\w+)\s*(?:-?>|=|→)")


def _arguments(typed: str) -> list[str]:
    return fold(typed).replace(",", " ").split()


def _side(game: Game, typed: str) -> tuple[int, list[str]]:
    """The side that comes first, and the arguments that follow.

    1 and 2 are always the sides' numbers, and what is in quotes is always a name.
    """
    names = [name_of(game.setup, side) for side in (0, 1)]
    if found := re.match(QUOTED, typed):
        name = read_name(unquoted(found[0]))
        for form in (str, fold):  # accents and capitals count if they tell the sides apart
            forms = [form(known) for known in names]
            if form(name) in forms:
                return forms.index(form(name)), _arguments(typed[found.end() :])
    arguments = _arguments(typed)
    for spellings in (["1", "2"], names):
        for side, spelling in enumerate(spellings):
            words = fold(spelling).split()
            if words and arguments[: len(words)] == words:
                return side, arguments[len(words) :]
    raise InputError(_("say which side first, by its name or as 1 or 2"))


def _stage(typed: str) -> Stage:
    stage = _STAGES.meaning(typed) if typed else "start"
    if stage is None:
        template = _("“{text}” is not a stage of a turn: start, play or jarnac")
        raise InputError(template.format(text=excerpt(typed.lower())))
    return stage


def read_correction(game: Game, meaning: str, typed: str) -> Correction:
    """`board 1 RAT PLUME`, `reserve 2 SN` or `turn 2 play`, after the keyword."""
    side, rest = _side(game, typed)
    if meaning == "board":
        return SetBoard(side, read_board(rest))
    if meaning == "reserve":
        return SetReserve(side, read_letters("".join(rest), most=TILES))
    return SetTurn(side, _stage(" ".join(rest)))


def amended_setup(setup: Terms, meaning: str, typed: str) -> Terms:
    """The setup after `names Léa, Paul` or `mode tell`. `typed` is what follows the keyword."""
    if meaning == "mode":
        return replace(setup, jarnacs=one_of(typed, TELLING, "mode"))
    names = names_in(typed)
    if len(names) == 1:
        names = names_in(typed.strip(), r"\s+")
    return replace(setup, players=names)


def is_fix(game: Game, token: str) -> bool:
    """Whether a token is the `fix` command. Without a slash, a word or a draw comes first."""
    could_be_letters = token.isalpha() and (is_playable(game, token) or len(token) == game.owed)
    return token.removeprefix("/") in _FIX and not could_be_letters


def read_fix(typed: str) -> tuple[str, list[str]]:
    """What was wrong, and the tokens to put in its place: `12 T`, `S T` or `S -> T`."""
    tokens = tokens_of(_ARROW_AFTER_FIRST_WORD.sub(r"\1 ", typed))
    if len(tokens) < 2:
        raise InputError(_("give the wrong letter or word, then the right one, as in “fix s t”"))
    return tokens[0], tokens[1:]
