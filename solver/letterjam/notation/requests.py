"""The typed lines of a followed game that are not moves as the record writes them."""

import re

from solver.letterjam.notation.players import player_called
from solver.letterjam.rules.game import Game
from solver.names import QUOTED
from solver.session.commands import ADVISE
from solver.session.keywords import Keywords

KEYWORDS = Keywords(
    {"players": "PLAYERS JOUEURS", "words": "WORD WORDS MOT MOTS", "fix": "FIX CORRIGE"}
)
_PLAYERS = re.compile(rf"^\s*(?:{'|'.join(KEYWORDS.words('players'))})\b:?", re.IGNORECASE)
_FIX = re.compile(rf"/?(?:{'|'.join(KEYWORDS.words('fix'))})\s+({QUOTED}|[^\s=]+)[\s=]+([A-Z?])")
_NAME_AND_RESULT = re.compile(rf"({QUOTED}|[^\s=:]+)[\s:]+([A-Z]{{2,}}|[0-9]+)")
_ADVISE = re.compile(rf"(?:\?|/?(?:{'|'.join(ADVISE)}))(?:\s+(.+))?")


def names_the_players(line: str) -> bool:
    return bool(_PLAYERS.match(line))


def player_names(line: str) -> str:
    """The line without the keyword that may open it."""
    return _PLAYERS.sub("", line)


def advice_asked_for(folded: str) -> str | None:
    """The player whom a clue should help: "" for anybody, and None if no advice is asked."""
    found = _ADVISE.fullmatch(folded)
    if not found:
        return None
    return found[1] or ""


def asks_for_words(folded: str) -> bool:
    return KEYWORDS.means(folded.removeprefix("/"), "words")


def final_result(game: Game, folded: str) -> str | None:
    """`PAUL MIRAGE` or `PAUL 3` as the move that it stands for; None for any other line."""
    found = _NAME_AND_RESULT.fullmatch(folded)
    if not found or not player_called(game, found[1], whole=True):
        return None
    return f"{found[1]}={found[2]}"


def correction(folded: str) -> str | None:
    """`FIX PAUL R` as the move that it stands for, `PAUL=R`; None for any other line."""
    found = _FIX.fullmatch(folded)
    return f"{found[1]}={found[2]}" if found else None
