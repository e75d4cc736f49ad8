"""A record as text. The format is the same in every language, and is read without a lexicon."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, get_args

from solver.errors import InputError, excerpt, worded
from solver.i18n import _
from solver.jarnac.rules import moves
from solver.jarnac.rules.box import TILES
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Correction, Lay, Move
from solver.jarnac.rules.turns import actor, after
from solver.jarnac.text.options import FOLLOW, PLAY
from solver.jarnac.text.refusals import refusal
from solver.jarnac.text.setup import VARIANTS, Setup, variants_of
from solver.letters import fold, read_letters, read_word
from solver.options import Option
from solver.session.record import Notation, Record, unreadable
from solver.settings import one_of
from solver.stored import StoredFormat

GameRecord = Record[Game, Move]

_STAGES: tuple[moves.Stage, ...] = get_args(moves.Stage)
_TEXT_SETTINGS = ("rules", "vocabulary", "jarnacs", "lexicon")


def _lay_text(lay: Lay) -> str:
    return lay.word + f" from {lay.before}" * bool(lay.before) + " overruled" * lay.overruled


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
            return "steal " + ", ".join(map(_lay_text, words))
        case moves.Challenge(good):
            return "challenge good" if good else "challenge bad"
        case moves.End():
            return "end"
        case moves.SetBoard(_, lines):
            return " ".join(["board", *lines])
        case moves.SetReserve(_, letters):
            return f"reserve {letters}".rstrip()
        case moves.SetTurn(_, stage):
            return f"turn {stage}"


def _read_lay(text: str, line: str) -> Lay:
    words = text.split()
    overruled = len(words) > 1 and words[-1] == "OVERRULED"
    match words[:-1] if overruled else words:
        case [word]:
            return Lay(read_word(word), None, overruled)
        case [word, "FROM", before]:
            return Lay(read_word(word), read_word(before), overruled)
    raise unreadable(line)


def _read_move(side: int, words: list[str], line: str) -> Move:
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
        case ["BOARD", *_]:
            return moves.SetBoard(side, tuple(map(read_word, rest.replace(",", " ").split())))
        case ["RESERVE", *_]:
            return moves.SetReserve(side, read_letters(rest, most=TILES))
        case ["TURN", stage]:
            return moves.SetTurn(side, one_of(stage, _STAGES, "turn"))
    raise unreadable(line)


class JarnacNotation(Notation[Game, Move]):
    """A move a line, after the number of its side."""

    name = "Jarnac"
    format = StoredFormat("jarnac", 1)
    options: Sequence[Option] = FOLLOW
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
        """Against the computer: its own moves, and the player's when he has no choice."""
        if not state.setup.level or state.expects == "over":
            return False
        if state.setup.is_computer(state.turn):
            return True
        could_steal = state.may_steal and state.mover.free_lines > 0
        return state.expects != "play" and not could_steal and not state.may_exchange

    def is_decision(self, state: Game, move: Move) -> bool:
        theirs = state.setup.is_computer(actor(state, move)) and not isinstance(move, Correction)
        return not theirs and not self.is_automatic(state)

    def head(self, record: GameRecord) -> list[str]:
        setup = record.state.setup
        head = [f"players {', '.join(setup.players)}".rstrip()] if any(setup.players) else []
        head += [f"{key} {getattr(setup, key)}" for key in _TEXT_SETTINGS if getattr(setup, key)]
        head += ["family yes"] * setup.family + ["gentle yes"] * setup.gentle
        if variants := variants_of(setup):
            head.append(f"variants {' '.join(variants)}")
        if setup.level:
            head += [f"computer {setup.computer} {setup.level}", f"seed {setup.seed}"]
        return head

    def read_setting(self, line: str) -> dict[str, Any] | None:
        if line[0].isdigit():
            return None
        key, value = (*line.split(None, 1), "")[:2]
        key = key.lower().removesuffix(":")
        if key == "players" or key in _TEXT_SETTINGS:
            return {key: value}
        if key in ("family", "gentle"):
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
        side, *words = fold(line).split() or [""]
        if side not in ("1", "2"):
            said = _("“{text}” is not a move: a move starts with its side, 1 or 2")
            raise InputError(said.format(text=excerpt(line)))
        move = _read_move(int(side) - 1, words, line)
        if actor(state, move) != int(side) - 1 and state.expects != "over":
            said = _("“{text}” is not this side's move to make")
            raise InputError(said.format(text=excerpt(line)))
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
            agreed["seed"] = int.from_bytes(os.urandom(4)) % 1_000_000
        return super().new(**agreed)

    def resumed(self, record: GameRecord, typed: Mapping[str, Any]) -> GameRecord:
        if not record.state.setup.level:
            raise between_people()
        return super().resumed(record, typed)


NOTATION = JarnacNotation()
