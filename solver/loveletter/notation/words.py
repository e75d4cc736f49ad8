"""The words of a log, in French or English."""

import re
from typing import Literal
from unicodedata import normalize

from solver.letters import fold
from solver.loveletter.rules.cards import ME
from solver.loveletter.rules.moves import Ending, Label
from solver.session.keywords import Keywords

OPENINGS: Keywords[Literal["edition", "players", "tokens", "round", "faceup", "hand"]] = Keywords(
    {
        "edition": "edition",
        "players": "players joueurs joueuses",
        "tokens": "tokens jetons pions",
        "round": "round manche",
        "faceup": "faceup face-up face aside visible visibles ecart ecartees",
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
_SKIPPED = f"{_LIST_MARK}|{_ELIDED_ARTICLE}|->"
_WORD = r"[^\s,:.!=()\"“”«»→>]+"


def meaning(word: str) -> str | None:
    """What a keyword means. None for any other word, and for a filler."""
    for keywords in (MYSELF, OPENINGS, LABELS, ENDINGS):
        if meant := keywords.meaning(word):
            return meant
    return None


def words_of(step: str) -> list[str]:
    """The words of a step, without punctuation, a list's number or bullet, or an elided article."""
    bare = re.sub(_SKIPPED, " ", normalize("NFC", step))
    return [word for word in re.findall(_WORD, bare) if fold(word)]


def steps_of(line: str) -> list[list[str]]:
    """The words of each step of a line. Empty steps are left out."""
    steps = (words_of(step) for step in line.split(";"))
    return [words for words in steps if words]
