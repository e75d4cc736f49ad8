"""What lies on the table, in parts: a board, a reserve, the turn, and the size of a draw."""

import re
from collections.abc import Hashable

from solver.errors import InputError, excerpt
from solver.i18n import N_, _
from solver.jarnac.notation.position import read_board
from solver.jarnac.notation.setup import name_of
from solver.jarnac.notation.tokens import first_word_and_rest
from solver.jarnac.rules.box import TILES
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Part, SetBoard, SetOwed, SetReserve, SetTurn, Stage
from solver.letters import fold, read_letters
from solver.names import QUOTED, read_name, unquoted
from solver.session.keywords import Keywords
from solver.session.table_parts import TableParts
from solver.set_table import SetTable

PART_WORDS = {"board": "BOARD TAPIS PLATEAU", "reserve": "RÉSERVE", "turn": "TURN TOUR"}
"""The parts that are commands too, on a line of their own."""
_PARTS: Keywords[str] = Keywords({**PART_WORDS, "owed": "OWED PIOCHE"})
_STAGES: Keywords[Stage] = Keywords(
    {"start": "START DEBUT", "play": "PLAY JEU", "draw": "DRAW PIOCHE", "jarnac": "JARNAC"}
)
_GUIDE = [
    (N_("board 1 rat plume"), N_("the words of a side, given by its number or its name")),
    (N_("reserve 2 sn"), N_("its reserve")),
    (N_("turn 2 jarnac"), N_("whose turn it is, right after the other side's pass")),
    (N_("turn 2 start"), N_("or before its draw; “play” after it; “draw” after a word")),
    (N_("owed 2 6"), N_("the size of its next draw: 1, or 6 for its first, plus any letter won")),
]


def _arguments(typed: str) -> list[str]:
    return fold(typed).replace(",", " ").split()


def _side(game: Game, typed: str) -> tuple[int, list[str]]:
    """The side that comes first, and the arguments that follow.

    1 and 2 are always the sides' numbers, and what is in quotes is always a name.
    """
    names = [name_of(game.setup, side) for side in (0, 1)]
    if found := re.match(QUOTED, typed):
        name = read_name(unquoted(found[0]))
        for form in (str, fold):  # accents and capitals count if they tell the sides apart
            forms = [form(known) for known in names]
            if form(name) in forms:
                return forms.index(form(name)), _arguments(typed[found.end() :])
    arguments = _arguments(typed)
    for spellings in (["1", "2"], names):
        for side, spelling in enumerate(spellings):
            words = fold(spelling).split()
            if words and arguments[: len(words)] == words:
                return side, arguments[len(words) :]
    raise InputError(_("say which side first, by its name or as 1 or 2"))


def _stage(typed: str) -> Stage:
    stage = _STAGES.meaning(typed) if typed else "start"
    if stage is None:
        template = _("“{text}” is not a stage of a turn: start, play, draw or jarnac")
        raise InputError(template.format(text=excerpt(typed.lower())))
    return stage


def _count(typed: str) -> int:
    if not re.fullmatch("[1-9]", typed):
        raise InputError(_("a draw takes from 1 to 9 letters"))
    return int(typed)


def read_part(game: Game, meaning: str, typed: str) -> Part:
    """`board 1 RAT PLUME`, `reserve 2 SN`, `turn 2 play` or `owed 2 6`, after the keyword."""
    side, rest = _side(game, typed)
    if meaning == "board":
        return SetBoard(side, read_board(rest))
    if meaning == "reserve":
        return SetReserve(side, read_letters("".join(rest), most=TILES))
    if meaning == "owed":
        return SetOwed(side, _count(" ".join(rest)))
    return SetTurn(side, _stage(" ".join(rest)))


def _keyword_and_values(part: Part) -> list[str]:
    match part:
        case SetBoard():
            return ["board", *part.lines]
        case SetReserve():
            return ["reserve", *part.letters.split()]
        case SetTurn():
            return ["turn", part.stage]
        case SetOwed():
            return ["owed", str(part.count)]


def part_text(part: Part) -> str:
    keyword, *values = _keyword_and_values(part)
    return " ".join([keyword, str(part.side + 1), *values])


def short_line_move(game: Game, part: Part) -> SetTable[Part]:
    """What a record's line such as `1 board RAT` means.

    Changing the number of a victim's lines in this way has always started the thief's turn anew,
    without the letters that he had won. The moves that follow in a stored game rely on that.
    """
    is_victims = game.may_steal and part.side != game.turn
    resizes = isinstance(part, SetBoard) and len(part.lines) != len(game.other.board)
    if is_victims and resizes and game.bonus:
        return SetTable((part, SetTurn(game.turn, "jarnac")))
    return SetTable((part,))


class JarnacParts(TableParts[Game, Part]):
    example = N_("board 1 rat plume; reserve 1 sn; turn 2 jarnac")

    def read(self, state: Game, text: str) -> Part:
        keyword, rest = first_word_and_rest(text)
        meaning = _PARTS.meaning(keyword)
        if meaning is None:
            template = _("“{text}” is no part of the table: board, reserve, turn or owed")
            raise InputError(template.format(text=excerpt(keyword)))
        return read_part(state, meaning, rest)

    def write(self, state: Game, part: Part) -> str:
        return part_text(part)

    def place(self, part: Part) -> Hashable:
        return "turn" if isinstance(part, SetTurn) else (_keyword_and_values(part)[0], part.side)

    def guide(self) -> list[tuple[str, str]]:
        return [(_(example), _(meaning)) for example, meaning in _GUIDE]

    def write_move(self, state: Game, move: SetTable[Part]) -> str:
        """A single part is written as a short line, after its side, like any other move."""
        part = move.parts[0]
        if len(move.parts) == 1 and move == short_line_move(state, part):
            return " ".join([str(part.side + 1), *_keyword_and_values(part)])
        return super().write_move(state, move)
