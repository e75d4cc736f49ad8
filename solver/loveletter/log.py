"""The words of a round's log, in French or English. What they do is the round's business."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from unicodedata import normalize

from solver.errors import InputError, excerpt
from solver.i18n import _, number
from solver.letters import fold
from solver.loveletter.cards import BY_NAME, ME, Edition
from solver.stored import StoredFormat

FORMAT = StoredFormat("loveletter", 1)
TITLE = FORMAT.title
MOST_CHARACTERS = 100_000

_MEANINGS = {
    ME: "me i my moi je j ma",
    # What starts a step.
    "edition": "edition",
    "players": "players joueurs joueuses",
    "tokens": "tokens jetons pions",
    "round": "round manche",
    "faceup": "faceup face-up face aside visible visibles ecart ecartees",
    "hand": "hand main",
    # What introduces cards.
    "draws": "draws draw drew pioche",
    "sees": "sees see saw gets get got voit vois recoit recois",
    "shows": "shows show discards discard montre defausse",
    "keeps": "keeps keep conserve",
    "under": "under bottom dessous sous",
    # How a play turns out.
    "hit": "hit hits right yes touche juste oui",
    "miss": "miss misses missed wrong no rate faux non",
    "tie": "tie ties tied egalite",
    "out": "out loses lose eliminated elimine eliminee perd perds",
    "wins": "wins win gagne",
    # What may be said, and changes nothing.
    "": "plays play played on at to with against the a an and then is am up new names name guesses "
    "guess puts put deck joue sur avec contre le la un une et puis est suis nouvelle annonce "
    "nomme met mets paquet - – —",
}
_WORDS = {word: meaning for meaning, words in _MEANINGS.items() for word in words.upper().split()}
_LABELS = ("draws", "sees", "shows", "keeps", "under")
_OUTCOMES = ("hit", "miss", "tie", "out", "wins")


def meaning(word: str) -> str | None:
    return _WORDS.get(fold(word))


def steps(log: str) -> Iterator[tuple[str, list[str]]]:
    """Where each step is, as an error would say it, and its words."""
    if len(log) > MOST_CHARACTERS:
        raise InputError(
            _("the log is too long: the limit is {most} characters").format(
                most=number(MOST_CHARACTERS)
            )
        )
    lines = normalize("NFC", log).replace("\ufeff", "").rstrip().splitlines()
    for row, line in enumerate(lines, 1):
        FORMAT.is_title(line)
        for rank, step in enumerate(line.partition("#")[0].split(";"), 1):
            # A list's number or bullet goes, and so does an elided article.
            bare = re.sub(r"^\s*(\d+[.)]|[-*•])\s|\b[lL]['’]|->", " ", step)
            if words := [w for w in re.findall(r"[^\s,:.!=()\"“”«»→>]+", bare) if fold(w)]:
                where = _("line {n} (“{step}”)") if len(lines) > 1 else _("step {n} (“{step}”)")
                yield (
                    where.format(n=row if len(lines) > 1 else rank, step=excerpt(step.strip())),
                    words,
                )


def read_players(edition: Edition, words: Sequence[str]) -> list[str]:
    players = [ME if meaning(w) == ME else w for w in words if fold(w) not in ("AND", "ET")]
    if ME not in players:
        raise InputError(
            _("name the players in turn order, yourself as “me”: “players me Léa Paul”")
        )
    for name in players:
        if name != ME and (meaning(name) or fold(name) in BY_NAME or name.isdigit()):
            raise InputError(
                _("“{name}” has a meaning in a log: give that player another name").format(
                    name=excerpt(name)
                )
            )
    edition.check_players(players)
    return players


@dataclass
class Details:
    """What a step says after its player and card. An effect takes out what it uses."""

    players: list[str] = field(default_factory=list)
    outcomes: dict[str, str | None] = field(default_factory=dict)
    """Each with the last player named before it, the target's first mention apart."""
    cards: dict[str, list[str]] = field(default_factory=dict)
    """By the word that introduces them, which is `shows` if there is none."""

    def take(self, *labels: str) -> str | None:
        """The next card under one of these labels."""
        return next((self.cards[label].pop(0) for label in labels if self.cards.get(label)), None)

    def says(self, *outcomes: str) -> bool:
        said = self.outcomes.keys() & outcomes
        for outcome in said:
            del self.outcomes[outcome]
        return bool(said)

    def may_name(self, *players: str) -> None:
        self.players = [player for player in self.players if player not in players]

    def is_spent(self) -> bool:
        return not (self.players or self.outcomes or any(self.cards.values()))


Word = tuple[str, str]
"""("player", a name), ("card", a card), or a meaning and the word as it was typed."""


def read_words(edition: Edition, players: Sequence[str], words: Sequence[str]) -> list[Word]:
    by_name = {fold(player): player for player in players}
    read = []
    for word in words:
        folded, meant = fold(word), meaning(word)
        if folded in by_name or meant == ME:
            read.append(("player", by_name.get(folded, ME)))
        elif folded in BY_NAME or folded.isdigit():
            read.append(("card", edition.read_card(word)))
        elif meant in (*_LABELS, *_OUTCOMES, "hand"):
            read.append((meant, word))
        elif meant != "":
            raise InputError(
                _("“{word}” is not a player, a card or a word of a play").format(word=excerpt(word))
            )
    return read


def read_details(words: Sequence[Word]) -> Details:
    details, label = Details(), "shows"
    for kind, value in words:
        if kind == "player":
            details.players.append(value)
        elif kind == "card":
            details.cards.setdefault(label, []).append(value)
        elif kind in _OUTCOMES:
            details.outcomes[kind] = details.players[-1] if details.players[1:] else None
            label = "shows"
        elif kind in _LABELS and (kind, label) != ("draws", "under"):  # « sous la pioche »
            label = kind
    return details
