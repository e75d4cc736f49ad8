"""The steps of a log, in French or English, and the game after them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from solver.errors import IllegalMoveError, InputError, RuleError, excerpt
from solver.i18n import _
from solver.letters import fold
from solver.loveletter.rules.cards import ME, Edition
from solver.loveletter.rules.effects import Details, play
from solver.loveletter.rules.game import Game
from solver.loveletter.rules.table import Table
from solver.loveletter.text import names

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
Word = tuple[str, Any]
"""("player", a name), ("card", a card), or a meaning and the word as it was typed."""


def meaning(word: str) -> str | None:
    return _WORDS.get(fold(word))


def read_step(step: str) -> list[str]:
    """Its words. A list's number or bullet goes, and so does an elided article."""
    bare = re.sub(r"^\s*(\d+[.)]|[-*•])(\s|$)|\b[lL]['’]|->", " ", normalize("NFC", step))
    return [word for word in re.findall(r"[^\s,:.!=()\"“”«»→>]+", bare) if fold(word)]


def steps(line: str) -> Iterator[list[str]]:
    return filter(None, map(read_step, line.split(";")))


def read_players(edition: Edition, words: Sequence[str]) -> list[str]:
    players = [ME if meaning(w) == ME else w for w in words if fold(w) not in ("AND", "ET")]
    if ME not in players:
        said = _("name the players in turn order, yourself as “me”: “players me Léa Paul”")
        raise InputError(said)
    for name in players:
        if name != ME and (meaning(name) or fold(name) in names.BY_NAME or name.isdigit()):
            said = _("“{name}” has a meaning in a log: give that player another name")
            raise InputError(said.format(name=excerpt(name)))
    names.check_players(edition, players)
    return players


def _read_word(table: Table, word: str) -> Word:
    folded, meant = fold(word), meaning(word)
    by_name = {fold(player): player for player in table.players}
    if folded in by_name or meant == ME:
        return "player", by_name.get(folded, ME)
    if folded in names.BY_NAME or folded.isdigit():
        return "card", names.read_card(table.edition, word)
    if meant not in (*_LABELS, *_OUTCOMES, "hand", ""):
        from difflib import get_close_matches

        for near in get_close_matches(folded, [*by_name, *names.BY_NAME], 1, cutoff=0.75):
            name = by_name.get(near) or names.card_name(names.BY_NAME[near])
            said = _("“{word}” is not a player or a card: did you mean {name}?")
            raise InputError(said.format(word=excerpt(word), name=names.player_name(name)))
        said = _("“{word}” is not a player, a card or a word of a play")
        raise InputError(said.format(word=excerpt(word)))
    return meant, word


def read_words(table: Table, words: Sequence[str]) -> list[Word]:
    """Without those that change nothing."""
    return [read for word in words if (read := _read_word(table, word))[0]]


def _read_details(words: Sequence[Word]) -> Details:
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


def _act(table: Table, words: Sequence[Word]) -> None:
    """`[PLAYER] hand|draws|shows CARD`, or `PLAYER CARD ...`. My play may follow my draw."""
    kinds = [kind for kind, _value in words]
    if kinds[:1] in (["hand"], ["draws"]):
        words, kinds = [("player", ME), *words], ["player", *kinds]
    if kinds[:2] == ["player", "card"]:
        play(table, words[0][1], words[1][1], _read_details(words[2:]))
    elif kinds[:3] in (["player", "draws", "card"], ["player", "hand", "card"]):
        if words[0][1] != ME:
            raise InputError(_("log only your own cards: an opponent's are hidden"))
        if kinds[1] == "hand" and not table.awaits_my_card:
            raise InputError(_("your hand is known already: log a draw as “me draws garde”"))
        table.draw(words[2][1])
        if rest := words[3:]:
            played = rest[1:] if rest[0] == words[0] else rest
            if kinds[1] == "hand" or [kind for kind, _value in played[:1]] != ["card"]:
                raise InputError(_("give one card here, and start a new step for the rest"))
            _act(table, [words[0], *played])
    elif kinds == ["player", "shows", "card"]:
        table.check_is_in(words[0][1])
        if not table.is_over:
            raise IllegalMoveError(_("hands are shown only when the round is over"))
        table.see(table.hands[words[0][1]], words[2][1])
    else:
        said = _("a play is a player, a card, then its effect: “Léa garde Paul roi, miss”")
        raise InputError(said)


def after_step(game: Game, words: Sequence[str]) -> Game:
    """What the rules refuse is still a RuleError."""
    if meaning(words[0]) == "" and [meaning(word) for word in words[1:2]] == ["round"]:
        words = words[1:]  # “new round”
    kind, rest = meaning(words[0]), words[1:]
    if kind in ("edition", "players") and game.table:
        raise InputError(_("give the edition, then the players, once and at the start"))
    if kind == "edition":
        return replace(game, edition=names.read_edition(" ".join(rest)))
    if kind == "players":
        players = read_players(game.edition, rest)
        return replace(game, table=Table(game.edition, players), tokens=dict.fromkeys(players, 0))
    if kind == "tokens":
        if not game.takes_tokens:
            raise InputError(_("give the tokens once, before the first play"))
        named = [ME if meaning(word) == ME else word for word in rest]
        return replace(game, tokens=names.read_tokens(game.edition, game.tokens, named))
    if kind == "round":
        if len(rest) > 1 or not all(word.isdigit() for word in rest):
            raise InputError(_("“round” stands alone, or with its number"))
        return game.dealt_again()
    table = game.started.copy()
    read = read_words(table, rest if kind == "faceup" else words)
    if kind != "faceup":
        _act(table, read)
    elif all(meant == "card" for meant, _card in read):
        table.lay_face_up([card for _meant, card in read])
    else:
        raise RuleError("not_face_up")
    return replace(game, table=table)
