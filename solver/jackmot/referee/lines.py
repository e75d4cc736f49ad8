"""The one move that a typed line means, in the game as it stands."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from solver.errors import InputError
from solver.i18n import _
from solver.jackmot.notation import typed
from solver.jackmot.notation.cards import spaced
from solver.jackmot.notation.options import read_colour
from solver.jackmot.notation.table_file import EMPTY
from solver.jackmot.referee.laying import meant_lay
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import Card
from solver.jackmot.rules.game import Game
from solver.jackmot.search.judge import Judge
from solver.session.questions import DECLINE, Choice, QuestionError

_RANK = re.compile("[0-9]{1,4}")


def _followed_by(choice: Choice, draws: Sequence[str]) -> Choice:
    if not draws or choice.line == DECLINE:
        return choice
    return replace(choice, line=spaced([choice.line, "+", *draws]))


class LineReader:
    """Reads a line for the colour whose turn it is. `placements` gives those that a number lays."""

    def __init__(self, judge: Judge, game: Game, placements: Callable[[], list[moves.Lay]]) -> None:
        self.judge = judge
        self.game = game
        self.placements = placements

    def move(self, line: str) -> moves.Move:
        """The line's move. What follows a + is drawn."""
        text, draws = typed.split_draws(line)
        if not text:
            return moves.Draw(self._cards(spaced(draws)))
        try:
            move = self._move(text, may_be_cards=not draws)
        except QuestionError as asked:
            choices = [_followed_by(choice, draws) for choice in asked.choices]
            raise QuestionError(str(asked), choices, about=asked.about) from None
        if not draws:
            return move
        if not isinstance(move, moves.Lay | moves.Pass):
            raise InputError(
                _("a + and the cards that you draw come after your card, or your pass")
            )
        return replace(move, drawn=typed.read_typed_cards(self.game, spaced(draws)))

    def _move(self, text: str, may_be_cards: bool) -> moves.Move:
        if command := typed.split_keyword(self.game, text):
            return self._command(*command)
        return self._bare(text, may_be_cards)

    def _command(self, word: str, rest: str) -> moves.Move:
        game = self.game
        match typed.KEYWORDS.meaning(word):
            case "first":
                return typed.read_first(game, rest)
            case "lay":
                return self._lay(rest, is_word=False)
            case "say":
                return self._lay(rest, is_word=True)
            case "pass":
                return moves.Pass(game.turn, typed.read_discards(game, rest))
            case "draw":
                return moves.Draw(self._cards(rest))
            case "hand":
                return moves.SetHand(self._cards(rest))
            case "fix":
                return typed.read_fix(game, rest, removes=False)
            case "remove":
                return typed.read_fix(game, rest, removes=True)
            case "owner":
                return typed.new_owner(typed.read_claim(rest), game.table.rows)
            case "turn":
                return typed.read_turn(rest)
            case "me":
                return moves.SetColour(read_colour(rest))
            case "colour" if rest:
                game.check_turn(read_colour(word))
                return self._move(rest, may_be_cards=False)
            case "end" if not rest:
                return moves.End()
            case "continue" if not rest:
                return moves.PlayOn()
        raise typed.misread(_("this line is not understood: “help” lists what can be typed"))

    def _bare(self, text: str, may_be_cards: bool) -> moves.Move:
        """What the prompt asks for, if the text can be that; else a card that is laid."""
        game = self.game
        if game.expects == "first":
            return typed.read_first(game, text)
        if _RANK.fullmatch(text):
            return self._placement(text)
        awaits_cards = may_be_cards and game.expects in ("hand", "draw")
        if "/" in text or (awaits_cards and text == EMPTY):
            return moves.Draw(self._cards(text))
        if awaits_cards and (cards := self._likely_cards(text)):
            return moves.Draw(cards)
        return self._lay(text, is_word=None)

    def _cards(self, text: str) -> tuple[Card, ...]:
        return () if text == EMPTY else typed.read_typed_cards(self.game, text)

    def _likely_cards(self, text: str) -> tuple[Card, ...]:
        """The cards that the text names, unless it is likelier to be a card that is laid."""
        try:
            cards = typed.read_typed_cards(self.game, text)
        except InputError:
            return ()
        _text, cell = typed.without_cell(text)
        is_three_letters = len(cards) == 1 and not cards[0].green
        is_word = is_three_letters and self.game.agreement.mode != "difficile"
        return () if cell or is_word else cards

    def _placement(self, rank: str) -> moves.Lay:
        placements = self.placements()
        if not 1 <= int(rank) <= len(placements):
            template = _("there is no placement {rank}: the list has {count}")
            raise InputError(template.format(rank=rank, count=len(placements)))
        return placements[int(rank) - 1]

    def _lay(self, text: str, is_word: bool | None) -> moves.Lay:
        return meant_lay(self.judge, self.game, typed.read_typed_lay(self.game, text, is_word))
