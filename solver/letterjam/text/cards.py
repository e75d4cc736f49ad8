"""Players and cards as they are typed: decks, bonus letters, stands and hands."""

import re
from collections.abc import Mapping, Sequence

from solver.errors import AmbiguousError, InputError, RuleError, excerpt
from solver.i18n import _
from solver.letterjam.rules.box import (
    JOKER,
    MOST_BONUS,
    MOST_PLAYERS,
    Hand,
    check_length,
    check_players,
)
from solver.letterjam.rules.deck import NAMED, Deck
from solver.letterjam.rules.stands import Stands
from solver.letters import ALPHABET, SHORTEST_WORD, fold, read_letters, read_pattern
from solver.names import called, read_name

_IN_FRENCH = {"defaut": "default", "anglais": "english", "anglaise": "english"}

Entries = str | Sequence[str] | Mapping[str, str]


def entries(typed: Entries) -> list[str]:
    """One text for each item. A mapping's items become `NAME=VALUE`."""
    if isinstance(typed, Mapping):
        return [f"{name}={value}" for name, value in typed.items()]
    pieces = typed.replace(";", ",").split(",") if isinstance(typed, str) else typed
    return [piece.strip() for piece in pieces if piece.strip()]


def named(entry: str) -> tuple[str | None, str]:
    """The name before an equals sign, if there is one, and what follows."""
    name, sign, rest = entry.rpartition("=")
    return read_name(name) if sign else None, rest.strip()


def check_names(names: Sequence[str | None]) -> None:
    folded = [fold(name) for name in names if name]
    for name in names:
        if name and folded.count(fold(name)) > 1:
            raise InputError(_("two players are called {name}").format(name=name))


def named_deck(text: str) -> Deck | None:
    """By its English or French name."""
    name = fold(text).strip().lower().removeprefix("par ") or "default"
    return NAMED.get(_IN_FRENCH.get(name, name))


def read_deck(text: str) -> Deck:
    """A deck by its name, or from its cards: `A4 B2 C3`."""
    if named := named_deck(text):
        return named
    from solver.letterjam.text.deck_list import counts_in

    counts = counts_in(text)
    return Deck("custom", tuple(counts.get(letter, 0) for letter in ALPHABET))


def doubts(deck: Deck, letters: str) -> tuple[str, ...]:
    """A warning for each letter of which there are more than the deck holds."""
    return tuple(
        _("the deck has {most} × {letter}, and you gave {count}").format(
            most=most, letter=letter, count=letters.count(letter)
        )
        for letter, most in zip(ALPHABET, deck.counts, strict=True)
        if letters.count(letter) > most and not deck.is_estimate
    )


def card_label(card: str) -> str:
    """The name of any card but a player's."""
    if card == JOKER:
        return _("The joker")
    return (_("Neutral {number}") if card[0] == "N" else _("Bonus {number}")).format(
        number=card[1:]
    )


def check_max_length(max_length: int) -> None:
    if max_length and max_length < SHORTEST_WORD:
        raise InputError(_("a clue has at least 2 letters; a maximum of 0 lifts the cap"))


def read_clue(text: str) -> str:
    """A clue as it is seen. A full stop is a hole, unless ? or _ is: then it is punctuation."""
    return read_pattern(re.sub("[.…]", "", text) if re.search("[?_]", text) else text)


def read_bonus(text: str) -> str:
    if len(bonus := read_letters(text)) > MOST_BONUS:
        raise RuleError("bonus", count=len(bonus), most=MOST_BONUS)
    return bonus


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
            problem = _(
                "“{text}” has “{character}”: a card is a letter, a choice such as E/O, or ?"
            )
            raise InputError(problem.format(text=excerpt(text), character=excerpt(card)))
    check_length(len(cards))
    return tuple(cards)


def read_names(players: int | str | Sequence[str]) -> list[str | None]:
    if isinstance(players, str) and players.strip().removeprefix("-").isdecimal():
        players = int(players.strip()[:9])
    if isinstance(players, int):
        check_players(players)
        return [None] * players
    typed = entries(players)
    names: list[str | None] = [*map(read_name, typed[0].split() if len(typed) == 1 else typed)]
    check_players(len(names))
    check_names(names)
    return names


def _refuse_bare_names(typed: Sequence[str]) -> None:
    """Other commands take names after --players, and here Léa would be read as L, E and A."""
    bare = [entry for entry in typed if not re.search("[=:]", entry)]
    words = [word for entry in bare for word in entry.split()]
    runs = [word for word in words if len(fold(word)) > 1 and fold(word).isalpha()]
    among_names = len(runs) > 1 or len(bare) < len(typed)
    for run in runs:
        if among_names or run.istitle() or fold(run) != run.upper():
            problem = _("“{name}” looks like a name: give each one's letter, as {name}=A, or A,R,T")
            raise InputError(problem.format(name=excerpt(run)))


def _read_players(typed: Entries) -> tuple[str, tuple[str | None, ...]]:
    letters = ""
    names: list[str | None] = []
    _refuse_bare_names(entries(typed))
    for entry in entries(typed):
        entry = "=".join(map(str.strip, entry.replace(":", "=").split("=")))
        for piece in entry.split() if entry.count("=") > 1 else [entry]:
            name, rest = named(piece)
            held = read_letters(rest)
            if name and len(held) != 1:
                problem = _("“{text}”: a player shows one letter, as in Léa=A")
                raise InputError(problem.format(text=excerpt(piece)))
            letters += held
            names += [name] * len(held)
    check_names(names)
    return letters, tuple(names)


def _place_of(who: str, letters: str, names: tuple[str | None, ...]) -> int:
    """A player by his name, his place (2 or P2) or his letter."""
    wanted = fold(" ".join(who.split()))
    for at, name in enumerate(names):
        if name and fold(name) == wanted:
            return at
    for at in range(len(letters)):
        if wanted in (f"{at + 1}", f"P{at + 1}"):
            return at
    if len(wanted) != 1 or wanted not in letters:
        problem = _("“{text}” is not a player: give a name, a letter, or a place such as P1")
        raise InputError(problem.format(text=excerpt(who)))
    if letters.count(wanted) > 1:
        problem = _("several players hold {letter}: give a name, or a place such as P{number}")
        raise AmbiguousError(problem.format(letter=wanted, number=letters.index(wanted) + 1))
    return letters.index(wanted)


def read_stands(
    players: Entries, neutral: str, bonus: str, needs: Entries, knows: Entries
) -> Stands:
    letters, names = _read_players(players)
    neutral = read_letters(neutral)
    if not letters:
        raise RuleError("no player")
    if len(letters + neutral) >= MOST_PLAYERS:
        raise RuleError("stands", count=len(letters + neutral), most=MOST_PLAYERS - 1)
    needy, informed = (
        frozenset(f"P{_place_of(who, letters, names) + 1}" for who in entries(some))
        for some in (needs, knows)
    )
    if both := needy & informed:
        place = int(min(both)[1:])
        problem = _("{name} cannot both need help and know the letter")
        raise InputError(problem.format(name=called(names[place - 1], place)))
    if len(informed) == len(letters):
        raise RuleError("all know")
    return Stands(letters, names, neutral, read_bonus(bonus), needy, informed)
