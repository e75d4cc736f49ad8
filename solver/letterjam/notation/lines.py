"""A line of a followed game, as it is typed and as the record writes it."""

import re
from collections.abc import Iterable

from solver.audience import for_page
from solver.errors import InputError, RuleError, excerpt
from solver.i18n import _
from solver.letterjam.notation.card_names import card_names
from solver.letterjam.notation.cards import MOST_DIGITS, nobody_called
from solver.letterjam.notation.clues import read_clue
from solver.letterjam.notation.players import (
    KEYWORDS,
    as_typed,
    player_called,
    read_with_names,
)
from solver.letterjam.notation.table_parts import write_part
from solver.letterjam.rules import steps
from solver.letterjam.rules.box import CARDS_IN_THE_BOX, JOKER, MINE
from solver.letterjam.rules.game import ME, Clue, Game
from solver.letterjam.rules.laying import laid
from solver.letterjam.rules.parts import Kept, Shown
from solver.letterjam.rules.steps import Step, after
from solver.letters import is_word, read_letters, read_word
from solver.names import QUOTED
from solver.session.facts import Fact
from solver.session.keywords import Keywords
from solver.session.questions import Choice, QuestionError

_TO_JOIN = Keywords({"card": "/CARD /CARTE", "bonus": "/BONUS", "seen": "/SEEN /VU"})
REMARKS = Keywords({"knows": "/KNOWS /SAIT", "unsure": "/UNSURE /DOUTE", "shift": "/SHIFT /DÉCALE"})
_WORD = re.compile(r"[\s,:]*([^\s,:;>=+-]+)")
# A sign and its value. After a space, a word that has a sign of its own starts the next step.
_SIGN = re.compile(r"\s*([>=+-])(?:([A-Z0-9?]+)|\s+([A-Z0-9?]+)(?![A-Z0-9]*\s*[>=+-]))?")
_ATTACHED = re.compile("[>=+-]")
_SHARED_CARDS = re.compile(r"[A-Z*]+")


def _has_a_hole(word: str) -> bool:
    """Whether it can only be a clue."""
    return MINE in word or JOKER in word


def _is_letter(value: str) -> bool:
    return len(value) == 1 and value.isalpha()


def _unreadable(text: str) -> InputError:
    if for_page():
        template = _("cannot read “{text}”")
    else:
        template = _("cannot read “{text}”: “help” shows what can be typed")
    return InputError(template.format(text=excerpt(text.strip())))


def not_another_player(text: str) -> InputError:
    return InputError(_("“{text}” is not another player").format(text=excerpt(text)))


class _Reader:
    """Reads a line from left to right, each step in the game that those before it leave.

    Each `read_` method adds the steps that it reads, and returns False if it can read none.
    """

    def __init__(self, game: Game, folded: str) -> None:
        self.game = game
        self.text = folded
        self.at = 0
        self.steps: list[Step] = []

    def take_word(self) -> str:
        """Moves past the word ahead, and returns it; "" if there is none."""
        found = _WORD.match(self.text, self.at)
        if not found:
            return ""
        self.at = found.end()
        return found[1]

    def take_sign(self) -> tuple[str, str]:
        """Moves past the sign that is ahead, and returns it with its value."""
        found = _SIGN.match(self.text, self.at)
        assert found
        self.at = found.end()
        return found[1], found[2] or found[3] or ""

    def next_word(self) -> str:
        """The word ahead, unless it starts a step of its own."""
        found = _WORD.match(self.text, self.at)
        if not found or _ATTACHED.match(self.text, found.end()):
            return ""
        return found[1]

    def add(self, step: Step) -> None:
        self.game = after(self.game, step)
        self.steps.append(step)

    def move(self) -> tuple[Step, ...]:
        while rest := self.text[self.at :].lstrip(" \t\r\n,:;"):
            self.at = len(self.text) - len(rest)
            if stranger := re.match(QUOTED, rest):
                raise nobody_called(stranger[0])
            if not self.read_step(self.take_word()):
                raise _unreadable(rest)
        return tuple(self.steps)

    def read_step(self, word: str) -> bool:
        """What starts with this word: a card, a player, a keyword, or the letters that turn up."""
        game = self.game
        if kind := _TO_JOIN.meaning(word):
            return self.read_joining(kind)
        if remark := REMARKS.meaning(word):
            return self.read_shift() if remark == "shift" else self.read_knowing(remark == "knows")
        is_signed = bool(_SIGN.match(self.text, self.at))
        if is_signed and (not word or word.isdecimal() or word in game.stands):
            return self.read_signed(word or ME)
        may_be_a_giver = len(word) > 1 or not game.blank  # and not one of the awaited letters
        is_clue = may_be_a_giver and len(self.next_word()) > 1
        if word not in KEYWORDS and (is_signed or is_clue):
            if who := player_called(game, word):
                return self.read_signed(who) if is_signed else self.read_clue(who)
            if is_clue and _has_a_hole(self.next_word()):
                raise nobody_called(word)
        match KEYWORDS.meaning(word.removeprefix("/")):
            case "end":
                self.add(steps.Ended())
                return True
            case "taken":
                return self.read_taken()
            case "letters":
                return self.read_letters(self.take_word())
        if _ATTACHED.match(self.text, self.at):
            return False
        return self.read_letters(word)

    def read_letters(self, letters: str) -> bool:
        """Those that turn up, for the blank stands in their order."""
        if len(letters) > 1 and _has_a_hole(letters):
            template = _("say who gives the clue, as in “{name} {clue}”")
            neighbour = as_typed(self.game, "P2")
            raise InputError(template.format(name=neighbour, clue=excerpt(letters)))
        blank = self.game.blank
        if not (is_word(letters) and blank):
            return False
        if len(letters) > len(blank):
            raise RuleError("extra letters", letters=excerpt(letters), cards=blank)
        for card, letter in zip(blank, letters, strict=False):
            self.add(Shown(card, letter))
        return True

    def read_joining(self, kind: str) -> bool:
        """`/card 2 MA?SON`, `/bonus GS` or `/seen EE`, up to the next semicolon."""
        words = []
        while word := self.take_word():
            words.append(word)
        if kind != "card":
            letters = read_letters("".join(words), most=CARDS_IN_THE_BOX)
            self.add(steps.Found(letters, is_bonus=kind == "bonus"))
            return bool(words)
        clues = tuple(read_clue(word) for word in words[1:])
        if not (words and words[0].isdecimal() and all(MINE in clue for clue in clues)):
            return False
        self.add(steps.Reached(int(words[0][:MOST_DIGITS]) - 1, clues))
        return True

    def read_shift(self) -> bool:
        """`/shift` for my last clue, or `/shift 2` for the last two."""
        count = self.take_word() if self.next_word().isdecimal() else "1"
        self.add(steps.Shifted(int(count[:MOST_DIGITS])))
        return True

    def read_knowing(self, is_sure: bool) -> bool:
        """`/knows Paul Zoé`, up to the next semicolon."""
        count = len(self.steps)
        while name := self.take_word():
            who = player_called(self.game, name)
            if who is None or who == ME:
                raise not_another_player(name)
            self.add(steps.Knows(who, is_sure))
        return len(self.steps) > count

    def read_taken(self) -> bool:
        cards = ""
        while _SHARED_CARDS.fullmatch(self.next_word()):
            cards += self.take_word()
        self.add(steps.Taken(cards))
        return bool(cards)

    def take_cards(self) -> list[str]:
        """Moves past the cards that are named ahead, and returns them."""
        cards = []
        while word := self.next_word():
            is_card = word in self.game.cards or word == JOKER
            card = word if is_card else player_called(self.game, word, whole=True)
            if not card:
                break
            cards.append(card)
            self.take_word()
        return cards

    def read_clue(self, giver: str) -> bool:
        """Its word, then any of the cards that it lies on."""
        steps.check_giver(self.game, giver)
        word = read_clue(self.take_word())
        named = self.take_cards()
        try:
            self.add(laid(self.game, giver, word, named))
        except RuleError as error:
            if error.code == "which card":
                raise self.whose_letter(**error.values) from None
            raise
        return True

    def whose_letter(self, letter: str, ways: list[tuple[str, ...]]) -> QuestionError:
        """Each choice is the same line, with its cards named where the reading has stopped."""
        choices = [
            Choice(card_names(self.game, way), " ".join(way), Fact("cards", card=way[-1]))
            for way in ways
        ]
        text = _("Whose {letter} is it?").format(letter=letter)
        question = QuestionError(text, choices, about=Fact("whose", card=letter))
        return question.between(self.text[: self.at], self.text[self.at :].strip())

    def read_signed(self, who: str) -> bool:
        """`Paul>R`, `Paul+R` or `Paul-R`, where R is what he now shows; mine is what I had."""
        sign, value = self.take_sign()
        if sign == "=":
            return self.read_setting(who, value)
        if who not in self.game.players or (value and not _is_letter(value)):
            return False
        place = self.game.players[who].place
        if sign == ">":
            self.add(steps.MovesOn(who))
        else:
            self.add(steps.Guessed(who, is_right=sign == "+", letter=value if who == ME else ""))
        if value and who != ME:
            self.add(Shown(who, value))
        elif value and sign == ">":
            self.add(Kept(place, value))
        return True

    def read_setting(self, subject: str, value: str) -> bool:
        """`3=R`, `3=?`, `Paul=R`, `N1=R`, `Paul=MIRAGE` or `Paul=3`."""
        game = self.game
        is_my_card = subject == ME or subject.isdecimal()
        if is_my_card and (_is_letter(value) or value == MINE):
            place = game.players[ME].place if subject == ME else int(subject[:MOST_DIGITS]) - 1
            self.add(Kept(place, "" if value == MINE else value))
        elif _is_letter(value):
            self.add(Shown(subject, value, is_correction=bool(game.stands.get(subject))))
        elif subject in game.players and value:
            result = int(value[:MOST_DIGITS]) if value.isdecimal() else read_word(value)
            self.add(steps.Spelled(subject, result))
        else:
            return False
        return True


def read_move(game: Game, line: str) -> tuple[Step, ...]:
    if not game.players:
        raise RuleError("no players yet")
    move = read_with_names(game, line, lambda text: _Reader(game, text).move(), write_move)
    if not move:
        raise _unreadable(line)
    return move


def write_move(move: Iterable[Step]) -> str:
    return "; ".join(map(write_step, move))


def write_step(step: Step) -> str:
    match step:
        case Clue(giver, word, tokens):
            return " ".join((giver, word, *tokens))
        case Shown() | Kept():
            return write_part(step)
        case steps.Shifted(count):
            return f"/shift {count}"
        case steps.Knows(who, is_sure):
            return f"/{'knows' if is_sure else 'unsure'} {who}"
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
