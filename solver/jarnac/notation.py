"""A record as text. The format is the same in every language, and is read without a lexicon."""

import re
from dataclasses import replace

from solver.errors import InputError, excerpt
from solver.i18n import _, number
from solver.jarnac.game import TILES, Game
from solver.jarnac.moves import (
    STAGES,
    Challenge,
    Draw,
    End,
    Exchange,
    Lay,
    Move,
    Pass,
    SetBoard,
    SetReserve,
    SetTurn,
    Theft,
)
from solver.jarnac.record import Record, check_room
from solver.jarnac.rules import actor, after
from solver.jarnac.setup import VARIANTS, Setup
from solver.letters import fold, read_letters, read_word
from solver.settings import one_of
from solver.stored import StoredFormat

VERSION = 1
MOST_CHARACTERS = 200_000
_TITLE = re.compile(r"#\s*lettrier\s+(\S+)\s+(\S+)", re.IGNORECASE)
_TEXT_SETTINGS = ("rules", "vocabulary", "jarnacs", "lexicon")


def _lay_text(lay: Lay) -> str:
    return lay.word + f" from {lay.before}" * bool(lay.before) + " overruled" * lay.overruled


def move_text(move: Move) -> str:
    match move:
        case Draw(letters):
            return f"draw {letters}"
        case Lay():
            return f"lay {_lay_text(move)}"
        case Pass():
            return "pass"
        case Exchange(given, drawn):
            return f"exchange {given} for {drawn}"
        case Theft(words):
            return "steal " + ", ".join(map(_lay_text, words))
        case Challenge(good):
            return "challenge good" if good else "challenge bad"
        case End():
            return "end"
        case SetBoard(_, lines):
            return " ".join(["board", *lines])
        case SetReserve(_, letters):
            return f"reserve {letters}".rstrip()
        case SetTurn(_, stage):
            return f"turn {stage}"


def _head(setup: Setup) -> list[str]:
    head = [f"# lettrier jarnac {VERSION}"]
    if any(setup.players):
        head.append(f"players {', '.join(setup.players)}".rstrip())
    head += [f"{key} {getattr(setup, key)}" for key in _TEXT_SETTINGS if getattr(setup, key)]
    if setup.variants:
        head.append(f"variants {' '.join(setup.variants)}")
    if setup.level:
        head += [f"computer {setup.computer} {setup.level}", f"seed {setup.seed}"]
    return head


def write_record(record: Record) -> str:
    """A move a line, after the number of its side, and an empty line before each turn."""
    lines = _head(record.setup)
    notes: dict[int, list[str]] = {}
    for place, note in record.notes:
        notes.setdefault(place, []).append(note)
    lines += notes.get(0, [])
    turn = 0
    for count, (game, move, _next) in enumerate(record.steps(), 1):
        if game.number != turn:
            lines.append("")
            turn = game.number
        lines += [f"{actor(game, move) + 1} {move_text(move)}", *notes.get(count, [])]
    return "\n".join([*lines, ""])


def _unreadable(line: str) -> InputError:
    return InputError(_("“{text}” is not a move or a setting").format(text=excerpt(line)))


def _read_lay(text: str, line: str) -> Lay:
    words = text.split()
    overruled = len(words) > 1 and words[-1] == "OVERRULED"
    match words[:-1] if overruled else words:
        case [word]:
            return Lay(read_word(word), None, overruled)
        case [word, "FROM", before]:
            return Lay(read_word(word), read_word(before), overruled)
    raise _unreadable(line)


def _read_move(side: int, words: list[str], line: str) -> Move:
    rest = " ".join(words[1:])
    match words:
        case ["DRAW", _, *_]:
            return Draw(read_letters(rest))
        case ["LAY", *_]:
            return _read_lay(rest, line)
        case ["PASS"]:
            return Pass()
        case ["EXCHANGE", given, "FOR", drawn]:
            return Exchange(read_letters(given, most=TILES), read_letters(drawn))
        case ["STEAL", *_]:
            return Theft(tuple(_read_lay(word, line) for word in rest.split(",")))
        case ["CHALLENGE", "GOOD" | "BAD"]:
            return Challenge(rest == "GOOD")
        case ["END"]:
            return End()
        case ["BOARD", *_]:
            return SetBoard(side, tuple(map(read_word, rest.replace(",", " ").split())))
        case ["RESERVE", *_]:
            return SetReserve(side, read_letters(rest, most=TILES))
        case ["TURN", stage]:
            return SetTurn(side, one_of(stage, STAGES, "turn"))
    raise _unreadable(line)


def _read_setting(setup: Setup, line: str) -> Setup:
    key, value = (*line.split(None, 1), "")[:2]
    key = key.lower().removesuffix(":")
    if key == "players":
        return replace(setup, players=tuple(value.split(",")))
    if key in _TEXT_SETTINGS:
        return replace(setup, **{key: value})  # type: ignore[arg-type]
    if key == "variants":
        names = [one_of(name, tuple(VARIANTS), key) for name in value.replace(",", " ").split()]
        return replace(setup, **{name.replace("-", "_"): True for name in names})  # type: ignore[arg-type]
    if key == "computer" and (found := re.fullmatch(r"([12])\s+(\S+)", value)):
        return replace(setup, computer=int(found[1]), level=found[2])
    if key == "seed" and re.fullmatch(r"[0-9]{1,30}", value):
        return replace(setup, seed=int(value))
    raise _unreadable(line)


def _check_title(title: re.Match[str]) -> None:
    if title[1].lower() != "jarnac":
        raise InputError(_("this file is not a Jarnac record"))
    StoredFormat("jarnac", VERSION).is_title(title[0])


def _next_move(game: Game, line: str) -> Move:
    side, *words = fold(line).split()
    if side not in ("1", "2"):
        raise InputError(
            _("“{text}” is not a move: a move starts with its side, 1 or 2").format(
                text=excerpt(line)
            )
        )
    move = _read_move(int(side) - 1, words, line)
    if actor(game, move) != int(side) - 1 and game.expects != "over":
        raise InputError(_("“{text}” is not this side's move to make").format(text=excerpt(line)))
    return move


def read_record(text: str) -> Record:
    """Replays a record. The first line that cannot be read, or that breaks a rule, is named."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(
            _("a record holds at most {most} characters").format(most=number(MOST_CHARACTERS))
        )
    states = [Game()]
    moves: list[Move] = []
    notes = []
    has_title = False
    for place, whole in enumerate(re.split(r"\r\n|\r|\n", text.replace("\ufeff", "")), 1):
        line, mark, comment = whole.partition("#")
        line = line.strip()
        try:
            if not (line or moves or has_title) and (title := _TITLE.fullmatch(whole.strip())):
                _check_title(title)
                has_title = True  # another line like it is only a comment
                continue
            if line and (moves or line[0].isdigit()):
                check_room(len(moves))
                moves.append(_next_move(states[-1], line))
                states.append(after(states[-1], moves[-1]))
            elif line:
                states[0] = Game(_read_setting(states[0].setup, line))
        except InputError as error:
            said = _("record, line {line}: {reason}").format(line=place, reason=error)
            raise type(error)(said) from None
        if mark:
            note = "".join(c if c.isprintable() else " " for c in comment)
            notes.append((len(moves), f"#{note}".rstrip()))
    return Record(tuple(states), tuple(moves), tuple(notes))
