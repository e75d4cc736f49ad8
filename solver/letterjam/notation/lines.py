"""A line of a followed game, as it is typed and as the record writes it."""

import re

from solver.errors import AmbiguousError, InputError, RuleError, excerpt
from solver.i18n import _, listed
from solver.letterjam.notation.card_names import card_name
from solver.letterjam.notation.cards import MOST_DIGITS
from solver.letterjam.notation.clues import read_clue
from solver.letterjam.rules import steps
from solver.letterjam.rules.box import JOKER, MINE
from solver.letterjam.rules.game import ME, Clue, Game
from solver.letterjam.rules.laying import laid
from solver.letterjam.rules.steps import Move, Step, after
from solver.letters import fold, read_letters, read_word
from solver.session.keywords import Keywords
from solver.session.questions import Choice, QuestionError

MYSELF = Keywords({"me": "ME MOI"})
KEYWORDS = Keywords({"end": "END FIN", "letters": "LETTERS LETTRES", "taken": "TAKEN PRIS"})
_TO_JOIN = Keywords({"card": "/CARD /CARTE", "bonus": "/BONUS", "seen": "/SEEN /VU"})
_CARDS_IN_THE_BOX = 64
_WORD = re.compile(r"[\s,:]*([^\s,:;>=+-]+)")
_SIGN = re.compile(r"\s*([>=+-])(?:([A-Z0-9?]+)|\s+([A-Z0-9?]+)(?![A-Z0-9]*\s*[>=+-]))?")
_ATTACHED = re.compile("[>=+-]")


def player_called(game: Game, typed: str, whole: bool = False) -> str | None:
    """By his card, his name or, unless `whole`, the start of it."""
    names = {who: fold(player.name or who) for who, player in game.players.items()}
    found = [who for who, name in names.items() if typed in (who, name)]
    if found or typed in MYSELF:
        return found[0] if found else ME
    found = [] if whole else [who for who, name in names.items() if name.startswith(typed)]
    if len(found) > 1:
        template = _("“{text}” could be {names}: type more of the name")
        raise AmbiguousError(
            template.format(text=typed, names="/".join(names[who] for who in found))
        )
    return found[0] if found else None


def _unreadable(text: str) -> InputError:
    template = _("cannot read “{text}”: “help” shows what can be typed")
    return InputError(template.format(text=excerpt(text.strip())))


class _Reader:
    """Reads a line from left to right, each step in the game that those before it leave."""

    def __init__(self, game: Game, line: str) -> None:
        self.game, self.at = game, 0
        self.steps: list[Step] = []
        self.text = fold(line)
        names = {fold(p.name): who for who, p in game.players.items() if p.name}
        for name in sorted(names, key=len, reverse=True):
            if not name.isalnum():  # Jean-Paul is one word
                self.text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", names[name], self.text)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def next_word(self) -> str:
        """The word ahead, unless it starts a step of its own."""
        found = _WORD.match(self.text, self.at)
        return found[1] if found and not _ATTACHED.match(self.text, found.end()) else ""

    def add(self, step: Step) -> None:
        self.game = after(self.game, step)
        self.steps.append(step)

    def read(self) -> Move:
        while rest := self.text[self.at :].lstrip(" \t\r\n,:;"):
            self.at = len(self.text) - len(rest)
            word = found[1] if (found := self.take(_WORD)) else ""
            if not self.step(word):
                raise _unreadable(rest)
        return tuple(self.steps)

    def step(self, word: str) -> bool:
        game = self.game
        if kind := _TO_JOIN.meaning(word):
            return self.joined(kind)
        is_signed = bool(_SIGN.match(self.text, self.at))
        if is_signed and (not word or word.isdecimal() or word in game.stands):
            return self.signed(word)
        is_clue = len(self.next_word()) > 1 and (len(word) > 1 or not game.hidden)
        if word not in KEYWORDS and (is_signed or is_clue) and (who := player_called(game, word)):
            return self.signed(who) if is_signed else self.clue(who)
        if is_clue and set(self.next_word()) & {MINE, JOKER} and word not in KEYWORDS:
            raise InputError(_("nobody is called “{text}”").format(text=excerpt(word)))
        match KEYWORDS.meaning(word.removeprefix("/")):
            case "end":
                self.add(steps.Ended())
            case "taken":
                return self.taken()
            case "letters":
                return self.letters(found[1] if (found := self.take(_WORD)) else "")
            case _:
                return not _ATTACHED.match(self.text, self.at) and self.letters(word)
        return True

    def letters(self, letters: str) -> bool:
        hidden = self.game.hidden
        if not (letters.isascii() and letters.isalpha() and hidden):
            if len(letters) > 1 and set(letters) & {MINE, JOKER}:
                template = _("say who gives the clue, as in “{name} {clue}”")
                raise InputError(
                    template.format(name=card_name(self.game, "P2"), clue=excerpt(letters))
                )
            return False
        if len(letters) > len(hidden):
            raise RuleError("extra letters", letters=excerpt(letters), cards=hidden)
        for card, letter in zip(hidden, letters, strict=False):
            self.add(steps.Shown(card, letter))
        return True

    def joined(self, kind: str) -> bool:
        """`/card 2 MA?SON`, `/bonus GS` or `/seen EE`, up to the next semicolon."""
        words = []
        while found := self.take(_WORD):
            words.append(found[1])
        if kind != "card":
            self.add(
                steps.Found(read_letters("".join(words), most=_CARDS_IN_THE_BOX), kind == "bonus")
            )
            return bool(words)
        clues = tuple(map(read_clue, words[1:]))
        if not (words and words[0].isdecimal() and all(MINE in clue for clue in clues)):
            return False
        self.add(steps.Reached(int(words[0][:MOST_DIGITS]) - 1, clues))
        return True

    def taken(self) -> bool:
        cards = ""
        while re.fullmatch(r"[A-Z*]+", word := self.next_word()) and self.take(_WORD):
            cards += word
        self.add(steps.Taken(cards))
        return bool(cards)

    def clue(self, giver: str) -> bool:
        game = self.game
        steps.check_giver(game, giver)
        word, named = read_clue(self.next_word()), []
        self.take(_WORD)
        while card := self.next_word():
            is_card = card in game.cards or card == JOKER
            if not (used := card if is_card else player_called(game, card, whole=True)):
                break
            named.append(used)
            self.take(_WORD)
        try:
            self.add(laid(game, giver, word, named))
        except RuleError as error:
            if error.code != "which card":
                raise
            choices = [
                Choice(listed([card_name(game, card) for card in way]), " ".join(way))
                for way in error.values["ways"]
            ]
            question = QuestionError(_("Whose {letter} is it?").format_map(error.values), choices)
            raise question.between(self.text[: self.at], self.text[self.at :].strip()) from None
        return True

    def signed(self, subject: str) -> bool:
        """`Paul>R`, `Paul+R`, `Paul-R`, `Paul=R`, `N1=R`, `3=R`, `Paul=MIRAGE` or `Paul=3`."""
        found = self.take(_SIGN)
        assert found
        sign, value, who = found[1], found[2] or found[3] or "", subject or ME
        is_letter = len(value) == 1 and value.isalpha()
        if sign == "=":
            return self.set(who, value, is_letter)
        if who not in self.game.players or (value and not is_letter):
            return False
        place = self.game.players[who].place
        if sign == ">":
            self.add(steps.MovesOn(who))
        else:
            self.add(steps.Guessed(who, sign == "+", value if who == ME else ""))
        if value and who != ME:
            self.add(steps.Shown(who, value))
        elif value and sign == ">":
            self.add(steps.Kept(place, value))
        return True

    def set(self, who: str, value: str, is_letter: bool) -> bool:
        game = self.game
        if (who == ME or who.isdecimal()) and (is_letter or value == MINE):
            place = game.players[ME].place if who == ME else int(who[:MOST_DIGITS]) - 1
            self.add(steps.Kept(place, value.strip(MINE)))
        elif is_letter:
            self.add(steps.Shown(who, value))
        elif who in game.players and value:
            self.add(
                steps.Spelled(
                    who, int(value[:MOST_DIGITS]) if value.isdecimal() else read_word(value)
                )
            )
        else:
            return False
        return True


def read_move(game: Game, line: str) -> Move:
    if not game.players:
        raise RuleError("no players yet")
    if not (move := _Reader(game, line).read()):
        raise _unreadable(line)
    return move


def write_step(step: Step) -> str:
    match step:
        case Clue(giver, word, tokens):
            return " ".join((giver, word, *tokens))
        case steps.Shown(card, letter):
            return f"{card}={letter}"
        case steps.Kept(place, letter):
            return f"{place + 1}={letter or MINE}"
        case steps.MovesOn(who):
            return f"{who}>"
        case steps.Guessed(who, is_right, letter):
            return f"{who}{'+' if is_right else '-'}{letter}"
        case steps.Ended():
            return "end"
        case steps.Taken(cards):
            return f"taken {cards}"
        case steps.Spelled(who, result):
            return f"{who}={result}"
        case steps.Reached(place, clues):
            return " ".join((f"/card {place + 1}", *clues))
        case steps.Found(letters, is_bonus):
            return f"/{'bonus' if is_bonus else 'seen'} {letters}"
