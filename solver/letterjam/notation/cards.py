"""Players and cards as they are typed: decks, bonus letters, stands and hands."""

import re
from collections.abc import Mapping, Sequence

from solver.errors import AmbiguousError, InputError, RuleError, excerpt
from solver.i18n import _
from solver.letterjam.rules.box import (
    MOST_BONUS,
    MOST_PLAYERS,
    Hand,
    check_length,
    check_players,
)
from solver.letterjam.rules.deck import NAMED, Deck
from solver.letterjam.rules.stands import Stands
from solver.letters import ALPHABET, SHORTEST_WORD, fold, read_letters
from solver.names import called, is_quoted, quoted, read_name, split_outside_names, unquoted
from solver.session.keywords import Keywords

MOST_DIGITS = 9  # of a number that is read: a longer one is past every limit anyway
_DECK_NAMES = Keywords({"default": "DEFAULT DEFAUT", "english": "ENGLISH ANGLAIS ANGLAISE"})
_PARTS_A_LIST = re.compile(r'[,;#"=:]|/ ?[0-9]+$')

Entries = str | Sequence[str] | Mapping[str, str]


def written(name: str) -> str:
    """A name as a list holds it: in quotes, if it would be cut there."""
    return quoted(name) if _PARTS_A_LIST.search(name) else name


def words_of(text: str) -> list[str]:
    """A quoted name is one word."""
    return [word for word in split_outside_names(text, r"\s+") if word]


def entries(typed: Entries) -> list[str]:
    """One text for each item. A mapping's items become `NAME=VALUE`."""
    if isinstance(typed, Mapping):
        return [f"{written(str(name))}={value}" for name, value in typed.items()]
    pieces = split_outside_names(typed, "[,;]") if isinstance(typed, str) else typed
    return [piece.strip() for piece in pieces if piece.strip()]


def named(entry: str) -> tuple[str | None, str]:
    """The name before an equals sign, if there is one, and what follows."""
    *name, rest = split_outside_names(entry, "=")
    return read_name(unquoted("=".join(name))) if name else None, rest.strip()


def nobody_called(token: str) -> InputError:
    return InputError(_("nobody is called “{text}”").format(text=excerpt(unquoted(token))))


def check_names(names: Sequence[str | None]) -> None:
    folded = [fold(name) for name in names if name]
    for name in names:
        if name and folded.count(fold(name)) > 1:
            raise InputError(_("two players are called {name}").format(name=name))


def named_deck(text: str) -> Deck | None:
    """By its English or French name."""
    typed = fold(text).strip().removeprefix("PAR ")  # as in "par défaut"
    name = _DECK_NAMES.meaning(typed or "default")
    return NAMED[name] if name else None


def read_deck(text: str) -> Deck:
    """A deck by its name, or from its cards: `A4 B2 C3`."""
    if deck := named_deck(text):
        return deck
    from solver.letterjam.notation.deck_list import counts_in

    counts = counts_in(text)
    return Deck("custom", tuple(counts.get(letter, 0) for letter in ALPHABET))


def check_max_length(max_length: int) -> None:
    if max_length and max_length < SHORTEST_WORD:
        raise InputError(_("a clue has at least 2 letters; a maximum of 0 lifts the cap"))


def read_bonus(text: str) -> str:
    bonus = read_letters(text)
    if len(bonus) > MOST_BONUS:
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
            cards.append("".join(dict.fromkeys(card.split("/"))))
        else:
            template = _(
                "“{text}” has “{character}”: a card is a letter, a choice such as E/O, or ?"
            )
            raise InputError(template.format(text=excerpt(text), character=excerpt(card)))
    check_length(len(cards))
    return tuple(cards)


def read_names(players: int | str | Sequence[str]) -> list[str | None]:
    if isinstance(players, str) and players.strip().removeprefix("-").isdecimal():
        players = int(players.strip()[:MOST_DIGITS])
    if isinstance(players, int):
        check_players(players)
        return [None] * players
    typed = entries(players)
    if len(typed) == 1:
        typed = words_of(typed[0])
    names: list[str | None] = [read_name(unquoted(name)) for name in typed]
    check_players(len(names))
    check_names(names)
    return names


def _refuse_bare_names(typed: Sequence[str]) -> None:
    """Other commands take names after --players, and here Léa would be read as L, E and A."""
    bare = [entry for entry in typed if not re.search("[=:]", entry)]
    words = [word for entry in bare for word in unquoted(entry).split()]
    runs = [word for word in words if len(fold(word)) > 1 and fold(word).isalpha()]
    among_names = len(runs) > 1 or len(bare) < len(typed)
    for run in runs:
        if among_names or run.istitle() or fold(run) != run.upper():
            template = _(
                "“{name}” looks like a name: give each one's letter, as {name}=A, or A,R,T"
            )
            raise InputError(template.format(name=excerpt(run)))


def _read_players(typed: Entries) -> tuple[str, tuple[str | None, ...]]:
    letters = ""
    names: list[str | None] = []
    _refuse_bare_names(entries(typed))
    for entry in entries(typed):
        sides = [side.strip() for side in split_outside_names(entry, "[=:]")]
        entry = "=".join(sides)
        for piece in words_of(entry) if len(sides) > 2 else [entry]:
            name, rest = named(piece)
            held = read_letters(rest)
            if name and len(held) != 1:
                template = _("“{text}”: a player shows one letter, as in Léa=A")
                raise InputError(template.format(text=excerpt(piece)))
            letters += held
            names += [name] * len(held)
    check_names(names)
    return letters, tuple(names)


def _place_of(who: str, letters: str, names: tuple[str | None, ...]) -> int:
    """A player by his name, his place (2 or P2) or his letter. What is quoted is only a name."""
    wanted = fold(" ".join(unquoted(who).split()))
    for at, name in enumerate(names):
        if name and fold(name) == wanted:
            return at
    if is_quoted(who):
        raise nobody_called(who)
    for at in range(len(letters)):
        if wanted in (f"{at + 1}", f"P{at + 1}"):
            return at
    if len(wanted) != 1 or wanted not in letters:
        template = _("“{text}” is not a player: give a name, a letter, or a place such as P1")
        raise InputError(template.format(text=excerpt(who)))
    if letters.count(wanted) > 1:
        template = _("several players hold {letter}: give a name, or a place such as P{number}")
        raise AmbiguousError(template.format(letter=wanted, number=letters.index(wanted) + 1))
    return letters.index(wanted)


def _cards_of(players: Entries, letters: str, names: tuple[str | None, ...]) -> frozenset[str]:
    return frozenset(f"P{_place_of(who, letters, names) + 1}" for who in entries(players))


def read_stands(
    players: Entries, neutral: str, bonus: str, needs: Entries, knows: Entries
) -> Stands:
    letters, names = _read_players(players)
    neutral = read_letters(neutral)
    if not letters:
        raise RuleError("no player")
    if len(letters + neutral) >= MOST_PLAYERS:
        raise RuleError("stands", count=len(letters + neutral), most=MOST_PLAYERS - 1)
    needy = _cards_of(needs, letters, names)
    informed = _cards_of(knows, letters, names)
    if both := needy & informed:
        place = int(min(both)[1:])
        template = _("{name} cannot both need help and know the letter")
        raise InputError(template.format(name=called(names[place - 1], place)))
    if len(informed) == len(letters):
        raise RuleError("all know")
    return Stands(
        players=letters,
        names=names,
        neutral=neutral,
        bonus=read_bonus(bonus),
        needy=needy,
        informed=informed,
    )
