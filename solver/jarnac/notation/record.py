"""A record as text. The format is the same in every language, and is read without a lexicon."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from solver.errors import InputError, excerpt, worded
from solver.i18n import _
from solver.jarnac.notation.options import FOLLOW, PLAY
from solver.jarnac.notation.refusals import refusal
from solver.jarnac.notation.setup import VARIANTS, Setup, random_seed, variants_of, written_name
from solver.jarnac.notation.table_parts import JarnacParts, read_part, short_line_move
from solver.jarnac.notation.tokens import key_and_value
from solver.jarnac.rules import moves
from solver.jarnac.rules.box import TILES
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Lay, Move
from solver.jarnac.rules.turns import actor, after
from solver.letters import fold, read_letters, read_word
from solver.options import Option
from solver.session.record import Notation, Record, unreadable
from solver.session.table_parts import parts_in
from solver.set_table import SetTable
from solver.settings import one_of
from solver.stored import StoredFormat

GameRecord = Record[Game, Move]

_SHORT_PARTS = ("BOARD", "RESERVE", "TURN", "OWED")
_TEXT_SETTINGS = ("rules", "vocabulary", "jarnacs", "lexicon")
_YES_NO_SETTINGS = ("family", "gentle")


def _lay_text(lay: Lay) -> str:
    text = lay.word
    if lay.before:
        text += f" from {lay.before}"
    if lay.overruled:
        text += " overruled"
    return text


def _move_text(move: Move) -> str:
    match move:
        case moves.Draw(letters):
            return f"draw {letters}"
        case Lay():
            return f"lay {_lay_text(move)}"
        case moves.Pass():
            return "pass"
        case moves.Exchange(given, drawn):
            return f"exchange {given} for {drawn}"
        case moves.Theft(words):
            return "steal " + ", ".join(_lay_text(lay) for lay in words)
        case moves.Challenge(good):
            return "challenge good" if good else "challenge bad"
    return "end"


def _read_lay(text: str, line: str) -> Lay:
    words = text.split()
    overruled = len(words) > 1 and words[-1] == "OVERRULED"
    if overruled:
        words.pop()
    match words:
        case [word]:
            return Lay(read_word(word), overruled=overruled)
        case [word, "FROM", before]:
            return Lay(read_word(word), read_word(before), overruled=overruled)
    raise unreadable(line)


def _read_move(words: list[str], line: str) -> Move:
    rest = " ".join(words[1:])
    match words:
        case ["DRAW", _, *_]:
            return moves.Draw(read_letters(rest))
        case ["LAY", *_]:
            return _read_lay(rest, line)
        case ["PASS"]:
            return moves.Pass()
        case ["EXCHANGE", given, "FOR", drawn]:
            return moves.Exchange(read_letters(given, most=TILES), read_letters(drawn))
        case ["STEAL", *_]:
            return moves.Theft(tuple(_read_lay(word, line) for word in rest.split(",")))
        case ["CHALLENGE", "GOOD" | "BAD"]:
            return moves.Challenge(rest == "GOOD")
        case ["END"]:
            return moves.End()
    raise unreadable(line)


class JarnacNotation(Notation[Game, Move]):
    """A move a line, after the number of its side."""

    name = "Jarnac"
    format = StoredFormat("jarnac", 2)
    options: Sequence[Option] = FOLLOW
    table_parts = JarnacParts()
    amendable = ("players", "name", "jarnacs", "vocabulary", "family", "gentle")

    def start(self, **agreed: Any) -> Game:
        return Game(Setup(**agreed))

    def agreed(self, state: Game) -> dict[str, Any]:
        return asdict(state.setup)

    @worded(refusal)
    def after(self, state: Game, move: Move) -> Game:
        return after(state, move)

    def turn(self, state: Game) -> int:
        return state.number

    def is_automatic(self, state: Game) -> bool:
        """Whether the next move is made for the player: the computer's, or his only one."""
        if not state.setup.level or state.expects == "over":
            return False
        if state.setup.is_computer(state.turn):
            return True
        could_steal = state.may_steal and state.mover.free_lines > 0
        return state.expects != "play" and not could_steal and not state.may_exchange

    def is_decision(self, state: Game, move: Move) -> bool:
        is_computers = state.setup.is_computer(actor(state, move))
        if is_computers and not isinstance(move, SetTable):
            return False
        return not self.is_automatic(state)

    def is_correction(self, move: Move) -> bool:
        return isinstance(move, SetTable)

    def upgraded(self, line: str, version: int) -> str:
        """In version 1, a quote was part of a name."""
        key, value = key_and_value(line)
        if key != "players":
            return line
        return "players " + ", ".join(written_name(name.strip()) for name in value.split(","))

    def head(self, record: GameRecord) -> list[str]:
        setup = record.state.setup
        head = []
        if any(setup.players):
            head.append(f"players {', '.join(map(written_name, setup.players))}".rstrip())
        head += [f"{key} {getattr(setup, key)}" for key in _TEXT_SETTINGS if getattr(setup, key)]
        head += [f"{key} yes" for key in _YES_NO_SETTINGS if getattr(setup, key)]
        if variants := variants_of(setup):
            head.append(f"variants {' '.join(variants)}")
        if setup.level:
            head += [f"computer {setup.computer} {setup.level}", f"seed {setup.seed}"]
        return head

    def read_setting(self, line: str) -> dict[str, Any] | None:
        if line[0].isdigit() or parts_in(line):
            return None
        key, value = key_and_value(line)
        if key == "players" or key in _TEXT_SETTINGS:
            return {key: value}
        if key in _YES_NO_SETTINGS:
            return {key: one_of(value, ("yes", "no"), key) == "yes"}
        if key == "variants":
            names = (one_of(name, tuple(VARIANTS), key) for name in value.replace(",", " ").split())
            return {name.replace("-", "_"): True for name in names}
        if key == "computer" and (found := re.fullmatch(r"([12])\s+(\S+)", value)):
            return {"computer": int(found[1]), "level": found[2]}
        if key == "seed" and re.fullmatch(r"[0-9]{1,30}", value):
            return {"seed": int(value)}
        raise unreadable(line)

    def write_move(self, state: Game, move: Move) -> str:
        return f"{actor(state, move) + 1} {_move_text(move)}"

    def read_move(self, state: Game, line: str) -> Move:
        number, *words = fold(line).split() or [""]
        if number not in ("1", "2"):
            template = _("“{text}” is not a move: a move starts with its side, 1 or 2")
            raise InputError(template.format(text=excerpt(line)))
        if words and words[0] in _SHORT_PARTS:
            part = read_part(state, words[0].lower(), " ".join([number, *words[1:]]))
            return short_line_move(state, part)
        side = int(number) - 1
        move = _read_move(words, line)
        if actor(state, move) != side and state.expects != "over":
            template = _("“{text}” is not this side's move to make")
            raise InputError(template.format(text=excerpt(line)))
        return move


def between_people() -> InputError:
    return InputError(_("this record is of a game between people, without the computer"))


class PlayNotation(JarnacNotation):
    """The same record, with the options of a game against the computer."""

    options = PLAY

    def start(self, name: str | None = None, second: bool = False, **agreed: Any) -> Game:
        if second:
            agreed["computer"] = 1
        if name:
            agreed["players"] = ("", name) if agreed.get("computer") == 1 else (name, "")
        return super().start(**agreed)

    def agreed(self, state: Game) -> dict[str, Any]:
        return {**super().agreed(state), "second": state.setup.computer == 1}

    def new(self, **agreed: Any) -> GameRecord:
        if agreed.get("seed", 0) is None:
            agreed["seed"] = random_seed()
        return super().new(**agreed)

    def resumed(self, record: GameRecord, typed: Mapping[str, Any]) -> GameRecord:
        if not record.state.setup.level:
            raise between_people()
        return super().resumed(record, typed)


NOTATION = JarnacNotation()
