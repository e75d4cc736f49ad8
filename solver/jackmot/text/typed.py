"""A line typed during a game, read as one move. Both languages are always understood."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from solver.errors import InputError, RuleError
from solver.i18n import _
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import HAND, Card, Face
from solver.jackmot.rules.game import Game
from solver.jackmot.search.judge import Judge
from solver.jackmot.text import laying
from solver.jackmot.text.cards import closed_up, read_cards, read_face, read_laid_face
from solver.jackmot.text.options import agreed
from solver.jackmot.text.owners import OWNERS, claimed_row, read_claims
from solver.jackmot.text.record import spaced
from solver.jackmot.text.table import EMPTY
from solver.letters import fold
from solver.session.questions import DECLINE, QuestionError

_WORDS = {
    "first": "FIRST START PREMIERE",
    "lay": "LAY",
    "say": "SAY",
    "pass": "PASS PASSE DISCARD DEFAUSSE",
    "draw": "DRAW PIOCHE",
    "hand": "HAND MAIN",
    "fix": "FIX CORRIGE",
    "remove": "REMOVE RETIRE",
    "owner": "OWNER PION",
    "turn": "TURN TOUR",
    "me": "ME MOI",
    "end": "END FIN",
    "continue": "CONTINUE",
    "colour": "WHITE BLANC BLACK NOIR",
}
_KEYWORDS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_I_PASS = re.compile(r"^(?:je passe|i pass)\b", re.IGNORECASE)
_PLUS = re.compile(r"(?<!\S)\+")


def _with_fruit(face: Face | None, label: str) -> Face | None:
    return read_face(f"{face.letters}:{label}") if face and not face.fruit else face


def _cards(game: Game, text: str) -> tuple[Card, ...]:
    """A fruit may follow its card as a word, and is then that of both faces."""
    if not text:
        raise InputError(_("type the cards too, as in “hand ON/ONS E” or “+ S:kiwi”"))
    cards: list[Card] = []
    for token in closed_up(text).replace(" / ", "/").replace(",", " ").split():
        if cards and not {*token} & {*":/"} and laying.is_fruit(game, token):
            cards[-1] = Card(*(_with_fruit(face, token) for face in cards[-1]))
        else:
            cards += read_cards(token, HAND)
    return read_cards(spaced(cards), HAND)


def _discards(game: Game, text: str) -> tuple[int, ...]:
    """Each by its number, or by the letters of a face."""
    numbers: list[int] = []
    for token in text.replace(",", " ").split():
        named = re.split("[/:]", fold(token).strip("/"))[0]
        held = [
            number
            for number, card in enumerate(game.hand, 1)
            if named in (str(number), *(face.letters for face in card if face))
            and number not in numbers
        ]
        if not held:
            raise RuleError("no_card", number=token)
        numbers.append(held[0])
    return (*sorted(numbers),)


def _fix(game: Game, text: str, removes: bool) -> moves.SetCard:
    """With no cell, the last card laid. What is not typed of a card stays as it is."""
    text, cell = laying.without_cell(text)
    if not (cell := cell or game.past.last or min(game.table.cells, default=None)):
        raise RuleError("no_table")
    typed, old = ":".join(closed_up(text).split()), game.table.cells.get(cell)
    if typed == EMPTY or (removes and not typed):
        return moves.SetCard(cell, None)
    if removes or not typed:
        raise InputError(_("name a cell, as in “fix 2,3 ON:kiwi” or “remove 2,3”"))
    if old and (typed.startswith(":") or (":" not in typed and laying.is_fruit(game, typed))):
        typed = f"{old.letters}:{typed.removeprefix(':')}"
    face = read_laid_face(typed, game.agreement)
    return moves.SetCard(cell, _with_fruit(face, old.label) if old and ":" not in typed else face)


def _owner(game: Game, text: str) -> moves.SetOwner:
    tokens = fold(text).lower().replace(":", " ").split()
    names = [token for token in tokens if token in OWNERS]
    if names:
        tokens.remove(names[0])
    is_suite = len(tokens) > 1 and tokens[-1] == "suite"
    claims = read_claims(None, None, spaced(tokens[:-1] if is_suite else tokens))
    if not names or len(claims) != 1:
        raise InputError(_("name a colour and a row, as in “owner black MAISONS”"))
    row = claimed_row(claims[0], game.table.rows)
    kind = "suite" if is_suite else claims[0].kind or ("jackmot" if row.jackmot else None)
    return moves.SetOwner(OWNERS[names[0]], row.start, row.way, kind)


class Reader:
    """`placements` gives those on screen, which a number lays."""

    def __init__(self, judge: Judge, game: Game, placements: Callable[[], list[moves.Lay]]) -> None:
        self.judge, self.game, self.placements = judge, game, placements

    def _lay(self, text: str, is_word: bool | None) -> moves.Lay:
        return laying.meant_lay(self.judge, self.game, laying.read_said(self.game, text, is_word))

    def _command(self, word: str, rest: str) -> moves.Move:
        game = self.game
        match _KEYWORDS[word]:
            case "first":
                return moves.First(
                    read_laid_face(":".join(closed_up(rest).split()), game.agreement)
                )
            case "lay" | "say" as meaning:
                return self._lay(rest, is_word=meaning == "say")
            case "pass":
                return moves.Pass(game.turn, _discards(game, rest))
            case "draw":
                return moves.Draw(() if rest == EMPTY else _cards(game, rest))
            case "hand":
                return moves.SetHand(() if rest == EMPTY else _cards(game, rest))
            case "fix" | "remove" as meaning:
                return _fix(game, rest, removes=meaning == "remove")
            case "owner":
                return _owner(game, rest)
            case "turn":
                return moves.SetTurn(agreed(colour=rest).colour)
            case "me":
                return moves.SetColour(agreed(colour=rest).colour)
            case "colour" if rest:
                game.check_turn(agreed(colour=word).colour)
                return self._move(rest, may_be_cards=False)
            case "end" | "continue" as meaning if not rest:
                return moves.End() if meaning == "end" else moves.PlayOn()
        raise InputError(_("this line is not understood: “help” lists what can be typed"))

    def _bare(self, text: str, may_be_cards: bool) -> moves.Move:
        """What the prompt asks for, if it can be that; else a card that is laid."""
        game = self.game
        if game.expects == "first":
            return self._command("FIRST", text)
        if re.fullmatch("[0-9]{1,4}", text):
            if not 1 <= int(text) <= len(placements := self.placements()):
                said = _("there is no placement {rank}: the list has {count}")
                raise InputError(said.format(rank=text, count=len(placements)))
            return placements[int(text) - 1]
        if "/" in text or (may_be_cards and game.expects in ("hand", "draw")):
            if text == EMPTY or "/" in text:
                return self._command("DRAW", text)
            with suppress(InputError):
                cards = _cards(game, text)
                is_short = all(card.green for card in cards) or game.agreement.mode == "difficile"
                if (is_short or len(cards) > 1) and not laying.without_cell(text)[1]:
                    return moves.Draw(cards)
        return self._lay(text, is_word=None)

    def _move(self, text: str, may_be_cards: bool = True) -> moves.Move:
        """PASSE and MAIN are words too, and ME is a face: a known fruit after them says so."""
        head, _space, rest = text.partition(" ")
        word = fold(head).removeprefix("/")
        tail = fold(laying.without_cell(rest)[0]).strip().lower()
        is_laid = tail in {face.fruit for face in self.game.faces} and not head.startswith("/")
        meaning = _KEYWORDS.get(word)
        if not meaning or (is_laid and meaning != "fix") or (word == "ME" and tail not in OWNERS):
            return self._bare(text, may_be_cards)
        return self._command(word, rest)

    def move(self, line: str) -> moves.Move:
        """What follows a + is drawn."""
        line = _I_PASS.sub("/pass", spaced(line.split()))
        text, *more = (piece.strip() for piece in _PLUS.split(line))
        if not text:
            return self._command("DRAW", spaced(more))
        try:
            move = self._move(text, may_be_cards=not more)
        except QuestionError as question:
            choices = [
                replace(choice, line=spaced([choice.line, "+", *more]))
                if more and choice.line != DECLINE
                else choice
                for choice in question.choices
            ]
            raise QuestionError(str(question), choices) from None
        if not more:
            return move
        if not isinstance(move, moves.Lay | moves.Pass):
            raise InputError(
                _("a + and the cards that you draw come after your card, or your pass")
            )
        return replace(move, drawn=_cards(self.game, spaced(more)))
