"""The words of a log, in French or English."""

import re
from typing import Literal
from unicodedata import normalize

from solver.letters import fold
from solver.loveletter.rules.cards import ME
from solver.loveletter.rules.moves import Ending, Label
from solver.names import QUOTED
from solver.session.keywords import Keywords

OPENINGS: Keywords[Literal["edition", "players", "tokens", "round", "faceup", "hand"]] = Keywords(
    {
        "edition": "edition édition",
        "players": "players joueurs joueuses",
        "tokens": "tokens jetons pions",
        "round": "round manche",
        "faceup": "faceup face-up face aside visible visibles écart écartées",
        "hand": "hand main",
    }
)
"""What starts a step, other than a player's name."""

LABELS: Keywords[Label] = Keywords(
    {
        "draws": "draws draw drew pioche",
        "sees": "sees see saw gets get got voit vois recoit recois",
        "shows": "shows show discards discard montre defausse",
        "keeps": "keeps keep conserve",
        "under": "under bottom dessous sous",
    }
)
ENDINGS: Keywords[Ending] = Keywords(
    {
        "hit": "hit hits right yes touche juste oui",
        "miss": "miss misses missed wrong no rate faux non",
        "tie": "tie ties tied egalite",
        "out": "out loses lose eliminated elimine eliminee perd perds",
        "wins": "wins win gagne",
    }
)
MYSELF = Keywords({ME: "me i my moi je j ma"})

FILLERS = Keywords(
    {
        "and": "and et",
        "other": "plays play played on at to with against the a an then is am up new names name "
        "guesses guess puts put deck joue sur avec contre le la un une puis est suis nouvelle "
        "annonce nomme met mets paquet - – —",
    }
)
"""What may be said, and changes nothing. A player may have one of these as a name."""

_LIST_MARK = r"^\s*(\d+[.)]|[-*•])(\s|$)"
_ELIDED_ARTICLE = r"\b[lL]['’]"
_SKIPPED = f"{_ELIDED_ARTICLE}|->"
_WORD = r"[^\s,:.!=()\"“”«»→>]+"


def meaning(word: str) -> str | None:
    """What a keyword means. None for any other word, and for a filler."""
    for keywords in (MYSELF, OPENINGS, LABELS, ENDINGS):
        if meant := keywords.meaning(word):
            return meant
    return None


def without_quotes(text: str) -> str:
    """The text with its quotes turned into punctuation, so that they hold no name."""
    return text.replace('"', "”")


def words_of(step: str) -> list[str]:
    """The words of a step, without punctuation, a list's number or bullet, or an elided article.

    What is in quotes is one word, and keeps them.
    """
    unlisted = re.sub(_LIST_MARK, " ", normalize("NFC", step))
    words: list[str] = []
    for rank, piece in enumerate(re.split(f"({QUOTED})", unlisted)):
        is_in_quotes = rank % 2 == 1
        words += [piece] if is_in_quotes else re.findall(_WORD, re.sub(_SKIPPED, " ", piece))
    return [word for word in words if fold(word)]
