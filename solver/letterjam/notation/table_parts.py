"""The parts of a line that sets the table: `card Paul 3`, `Paul=R`, `green 2`."""

import re
from collections.abc import Hashable, Sequence
from functools import partial

from solver.audience import for_page
from solver.errors import InputError, RuleError, excerpt, worded
from solver.i18n import N_, _
from solver.letterjam.notation.cards import MOST_DIGITS, nobody_called, read_bonus
from solver.letterjam.notation.clues import read_clues
from solver.letterjam.notation.players import player_called, read_with_names
from solver.letterjam.notation.refusals import refusal_in
from solver.letterjam.rules import parts
from solver.letterjam.rules.box import CARDS_IN_THE_BOX, MINE
from solver.letterjam.rules.game import ME, Game
from solver.letterjam.rules.parts import Part
from solver.letters import read_letters
from solver.session.keywords import Keywords
from solver.session.table_parts import TableParts

_KEYWORDS = Keywords(
    {
        "card": "CARD CARTE",
        "length": "LENGTH LONGUEUR",
        "clues": "CLUES CLUE INDICES INDICE",
        "bonus": "BONUS",
        "seen": "SEEN VU VUES",
        "pile": "PILE",
        "red": "RED ROUGE ROUGES",
        "green": "GREEN VERT VERTS",
    }
)
_LETTER = re.compile(r"(\S+?)\s*=\s*([A-Z?])")
_NUMBER = re.compile(rf"[0-9]{{1,{MOST_DIGITS}}}")
_GUIDE = (
    (N_("Paul=R, N1=E"), N_("the letter on a stand")),
    (N_("card Paul 3"), N_("the card that he is on, or “bonus”; without a name, yours")),
    (N_("clues 2 MA?SON P?RE"), N_("all the clues that your second card has had")),
    (N_("2=I"), N_("you take your second card for I")),
    (N_("bonus GS"), N_("all the bonus letters")),
    (N_("pile N1 4"), N_("the cards left behind a neutral stand")),
    (N_("red Paul 0"), N_("the red tokens that he has yet to take")),
    (N_("green 3"), N_("the green tokens that can be taken now")),
    (N_("seen ES"), N_("the letters that have left the table")),
    (N_("length Paul 6"), N_("the number of cards in his word")),
)


def _player(game: Game, words: Sequence[str]) -> str:
    """The one whom these words name; with no word, me."""
    name = " ".join(words)
    who = player_called(game, name) if name else ME
    if not who:
        raise nobody_called(name)
    return who


def _read_letter(game: Game, subject: str, letter: str) -> Part | None:
    if _NUMBER.fullmatch(subject):
        return parts.Kept(int(subject) - 1, letter.replace(MINE, ""))
    card = subject if subject in game.stands else _player(game, [subject])
    return parts.Shown(card, letter) if card != ME and letter != MINE else None


def _read_count(game: Game, kind: str | None, subject: list[str], count: int) -> Part | None:
    match kind, subject:
        case "card", _:
            return parts.Holds(_player(game, subject), count - 1)
        case "length", _:
            return parts.Length(_player(game, subject), count)
        case "red", _:
            return parts.Red(_player(game, subject), count)
        case "green", []:
            return parts.Green(count)
        case "pile", [card] if card in game.piles:
            return parts.Pile(card, count)
    return None


def _read_part(game: Game, folded: str) -> Part | None:
    if found := _LETTER.fullmatch(folded):
        return _read_letter(game, found[1], found[2])
    keyword, *words = folded.split() or [""]
    kind = _KEYWORDS.meaning(keyword.removeprefix("/"))
    match kind, words:
        case "bonus", _:
            return parts.Bonus(read_bonus("".join(words)))
        case "seen", _:
            return parts.Seen(read_letters("".join(words), most=CARDS_IN_THE_BOX))
        case "clues", [number, *clues] if _NUMBER.fullmatch(number):
            return parts.Clued(int(number) - 1, read_clues(clues) if clues else ())
        case "card", [*subject, "BONUS"]:
            return parts.Holds(_player(game, subject), None)
        case _, [*subject, number] if _NUMBER.fullmatch(number):
            return _read_count(game, kind, subject, int(number))
    return None


def write_part(part: Part) -> str:
    match part:
        case parts.Length(who, count):
            return f"length {who} {count}"
        case parts.Holds(who, place):
            return f"card {who} {'bonus' if place is None else place + 1}"
        case parts.Shown(card, letter):
            return f"{card}={letter}"
        case parts.Kept(place, letter):
            return f"{place + 1}={letter or MINE}"
        case parts.Clued(place, clues):
            return " ".join((f"clues {place + 1}", *clues))
        case parts.Bonus(letters):
            return f"bonus {letters}".strip()
        case parts.Seen(letters):
            return f"seen {letters}".strip()
        case parts.Pile(card, count):
            return f"pile {card} {count}"
        case parts.Red(who, count):
            return f"red {who} {count}"
        case parts.Green(count):
            return f"green {count}"


def _no_part(text: str) -> InputError:
    if for_page():
        template = _("cannot read “{text}”")
    else:
        template = _("cannot read “{text}”: “set-table” alone lists what can be said")
    return InputError(template.format(text=excerpt(text)))


class JamParts(TableParts[Game, Part]):
    example = N_("Paul=R; card Paul 2; clues 1 MA?SON")

    def read(self, state: Game, text: str) -> Part:
        with worded(partial(refusal_in, state)):
            if not state.players:
                raise RuleError("no players yet")
            part = read_with_names(state, text, partial(_read_part, state), write_part)
        if not part:
            raise _no_part(text)
        return part

    def write(self, state: Game, part: Part) -> str:
        return write_part(part)

    def place(self, part: Part) -> Hashable:
        kind = type(part).__name__
        match part:
            case parts.Length(who) | parts.Holds(who) | parts.Red(who):
                return kind, who
            case parts.Shown(card) | parts.Pile(card):
                return kind, card
            case parts.Kept(place) | parts.Clued(place):
                return kind, place
        return kind

    def guide(self) -> list[tuple[str, str]]:
        return [(_(typed), _(meaning)) for typed, meaning in _GUIDE]
