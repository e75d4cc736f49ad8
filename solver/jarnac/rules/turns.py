"""The state machine: the game after a move, or why the rules refuse that move.

No lexicon is involved. Whether a string is a word is the referee's business, when it is laid.
"""

from dataclasses import replace
from typing import Any

from solver.errors import RuleError
from solver.jarnac.rules.box import (
    BAG,
    EXCHANGED,
    FIRST_DRAW,
    LINES,
    TILES,
    VOWELS,
    check_board,
    check_length,
    has_vowel,
)
from solver.jarnac.rules.game import Game, Side
from solver.jarnac.rules.moves import (
    Challenge,
    Draw,
    End,
    Exchange,
    Lay,
    Move,
    Part,
    Pass,
    SetBoard,
    SetOwed,
    SetReserve,
    SetTurn,
    Theft,
)
from solver.letters import without
from solver.set_table import SetTable

_SETTLED: dict[str, Any] = {"disputable": (), "if_refused": None}
_NO_JARNAC: dict[str, Any] = {"may_steal": False, "new_words": 0}
_IDLE_PASSES_TO_END = 2  # with an empty bag, the game ends once neither side has played


def _sorted(letters: str) -> str:
    return "".join(sorted(letters))


def _sides(game: Game, mover: Side, other: Side | None = None) -> tuple[Side, Side]:
    other = other or game.other
    return (other, mover) if game.turn else (mover, other)


def _ready(game: Game) -> Game:
    """With an empty bag there is no draw to wait for."""
    if game.expects in ("start", "draw") and not game.bag_size:
        return replace(game, expects="play", bonus=0)
    return game


def out_of_order(game: Game) -> RuleError:
    """The refusal of a move that comes at the wrong time."""
    code = "must_draw" if game.expects in ("start", "draw") else game.expects
    return RuleError(code, game=game, count=game.owed)


def check_tiles(tiles: str, letters: str) -> None:
    """Refuses any of these letters of which the tiles have more copies than the game."""
    for letter in letters:
        most = BAG.get(letter, 0)
        if tiles.count(letter) > most:
            raise RuleError("copies", count=tiles.count(letter), letter=letter, most=most)


def _take(reserve: str, letters: str, purpose: str) -> str:
    left = without(reserve, letters)
    if len(left) + len(letters) != len(reserve):
        lacking = " ".join(without(letters, reserve))
        raise RuleError("lacking", word=purpose, reserve=reserve or "–", letters=lacking)
    return left


def _receive(game: Game, kept: str, drawn: str, count: int) -> Game:
    if len(drawn) != count:
        raise RuleError("draw_size", game=game, count=count, drawn=len(drawn))
    mover = Side(game.mover.board, _sorted(kept + drawn), opened=True)
    check_tiles(mover.tiles + game.other.tiles, drawn)
    sides = _sides(game, mover)
    return replace(game, sides=sides, expects="play", bonus=0, **_NO_JARNAC, **_SETTLED)


def _draw(game: Game, letters: str) -> Game:
    if not game.owed:
        raise out_of_order(game)
    drawn = _receive(game, game.mover.reserve, letters, game.owed)
    needs_vowel = not game.mover.opened and not has_vowel(letters)
    if needs_vowel and any(game.bag[vowel] for vowel in VOWELS):
        raise RuleError("no_vowel")
    return drawn


def check_given(game: Game, given: str) -> str:
    """What stays in the reserve, if these letters may be given back now."""
    reserve = game.mover.reserve
    if game.expects == "over":
        raise out_of_order(game)
    if game.expects != "start" or not game.mover.opened or not game.mover.free_lines:
        raise RuleError("late_exchange")
    if not game.may_exchange:
        raise RuleError("few_letters")
    if game.setup.whole_exchange and len(given) != len(reserve):
        raise RuleError("whole_exchange")
    if not game.setup.whole_exchange and len(given) != EXCHANGED:
        raise RuleError("exchange_size", count=len(given))
    return _take(reserve, given, given)


def _line_of(board: tuple[str, ...], lay: Lay) -> int:
    """The index of the line that a word extends; for a new word, that of the first empty line."""
    check_length(lay.word)
    if lay.before is None:
        return len(board)
    if lay.before not in board:
        raise RuleError("no_such_line", word=lay.before)
    if dropped := without(lay.before, lay.word):
        raise RuleError("drops", word=lay.word, line=lay.before, letters=" ".join(dropped))
    if not lay.added:
        raise RuleError("adds_nothing", word=lay.word, line=lay.before)
    return board.index(lay.before)


def _dispute(game: Game, words: tuple[Lay, ...]) -> dict[str, Any]:
    if not game.setup.competition:
        return _SETTLED
    return {"disputable": words, "if_refused": replace(game, **_SETTLED)}


def _lay(game: Game, lay: Lay) -> Game:
    if game.expects != "play":
        raise out_of_order(game)
    board = game.mover.board
    at = _line_of(board, lay)
    reserve = _take(game.mover.reserve, lay.added, lay.word)
    if at == LINES:
        raise RuleError("board_full", game=game)
    board = (*board[:at], lay.word, *board[at + 1 :])
    sides = _sides(game, Side(board, reserve, opened=True))
    dispute = _dispute(game, (lay,))
    return _ready(replace(game, sides=sides, expects="draw", played=True, **_NO_JARNAC, **dispute))


def _steal(game: Game, words: tuple[Lay, ...]) -> Game:
    if not game.may_steal or not words:
        raise RuleError("late_jarnac")
    thief, victim = game.mover, game.other
    if len(words) > thief.free_lines:
        raise RuleError("thief_full", game=game)
    board, loot, new_words = victim.board, game.loot, game.new_words
    for lay in words:
        at = _line_of(board, lay)
        loot = _take(loot, lay.added, lay.word)
        board = board[:at] + board[at + 1 :]
        if lay.before is None:
            new_words -= 1
    if new_words < 0:
        raise RuleError("own_letters" if game.setup.own_letters else "victim_full")
    if game.setup.own_letters:
        thief_reserve, victim_reserve = loot, victim.reserve
    else:
        thief_reserve, victim_reserve = thief.reserve, loot
    thief_board = thief.board + tuple(lay.word for lay in words)
    thief = Side(thief_board, thief_reserve, thief.opened)
    victim = Side(board, victim_reserve, victim.opened)
    stolen = replace(
        game,
        sides=_sides(game, thief, victim),
        expects="start",
        new_words=new_words,
        played=True,
        **_dispute(game, words),
    )
    return _ready(stolen)


def _hand_over(game: Game, bonus: int = 0) -> Game:
    idle = game.idle_passes + 1 if not game.played and not game.bag_size else 0
    ending = not game.mover.free_lines or idle >= _IDLE_PASSES_TO_END
    handed = Game(
        game.setup,
        game.sides,
        turn=1 - game.turn,
        number=game.number + 1,
        expects="last_call" if ending else "start",
        may_steal=True,
        new_words=0 if game.setup.own_letters else game.mover.free_lines,
        bonus=bonus,
        idle_passes=idle,
    )
    return _ready(handed)


def _challenge(game: Game, good: bool) -> Game:
    if game.if_refused is None:
        raise RuleError("late_challenge" if game.setup.competition else "no_challenges")
    if good:
        won = 0 if game.expects == "play" else 1  # with an empty bag, no letter can be won
        return replace(game, bonus=game.bonus + won, **_SETTLED)
    if game.if_refused.expects == "last_call":
        return replace(game.if_refused, expects="over", **_NO_JARNAC)
    return _hand_over(game.if_refused, bonus=1)


def _with_side(game: Game, index: int, side: Side) -> Game:
    return replace(game, sides=(game.sides[0], side) if index else (side, game.sides[1]))


def _set_tiles(game: Game, part: SetBoard | SetReserve) -> Game:
    side = game.sides[part.side]
    if isinstance(part, SetBoard):
        check_board(part.lines)
        side = replace(side, board=part.lines)
    else:
        side = replace(side, reserve=_sorted(part.letters))
    return _with_side(game, part.side, replace(side, opened=side.opened or bool(side.tiles)))


def _set_turn(game: Game, part: SetTurn) -> Game:
    number = game.number if part.side == game.turn else game.number + 1
    if part.stage == "jarnac":
        passing = Game(game.setup, game.sides, turn=1 - part.side, number=number - 1, played=True)
        return _hand_over(passing)
    return Game(game.setup, game.sides, turn=part.side, number=number, expects=part.stage)


def _reopened(game: Game, was: Side) -> Game:
    """The Jarnac starts afresh on the victim's tiles, which have been set. `was` is the victim."""
    afresh = _set_turn(game, SetTurn(game.turn, "jarnac"))
    if game.other.free_lines == was.free_lines:
        return replace(game, new_words=afresh.new_words)
    return replace(afresh, bonus=game.bonus)


def _set_owed(game: Game, part: SetOwed) -> Game:
    side = replace(game.sides[part.side], opened=part.count < FIRST_DRAW)
    won = part.count - side.usual_draw
    if part.side == game.turn and game.expects != "play":
        game = replace(game, bonus=won)
    elif won:
        raise RuleError("not_drawing")
    return _with_side(game, part.side, side)


def _set_table(game: Game, parts: tuple[Part, ...]) -> Game:
    """The tiles come first, since the turn depends on them; then the turn; then what is owed."""
    victim = game.other
    tiles = [part for part in parts if isinstance(part, SetBoard | SetReserve)]
    for placed in tiles:
        game = _set_tiles(game, placed)
    if game.bag_size < 0:
        raise RuleError("too_many_tiles", count=len(game.tiles_out), most=TILES)
    if game.may_steal and any(part.side != game.turn for part in tiles):
        game = _reopened(game, victim)
    for part in parts:
        if isinstance(part, SetTurn):
            game = _set_turn(game, part)
    for part in parts:
        if isinstance(part, SetOwed):
            game = _set_owed(game, part)
    return _ready(replace(game, **_SETTLED))


def after(game: Game, move: Move) -> Game:
    """The game once the move is made. Raises RuleError, with the reason."""
    if game.expects == "over" and not isinstance(move, SetTable):
        raise out_of_order(game)
    match move:
        case Draw(letters):
            return _draw(game, letters)
        case Lay():
            return _lay(game, move)
        case Pass():
            if game.expects != "play":
                raise out_of_order(game)
            return _hand_over(game)
        case Exchange(given, drawn):
            return _receive(game, check_given(game, given), drawn, EXCHANGED + game.bonus)
        case Theft(words):
            return _steal(game, words)
        case Challenge(good):
            return _challenge(game, good)
        case End():
            if game.expects != "last_call":
                raise RuleError("early_end")
            return replace(game, expects="over", **_NO_JARNAC)
        case SetTable(parts):
            return _set_table(game, parts)


def actor(game: Game, move: Move) -> int:
    """The side that makes a move. A set table is nobody's move: it counts as the mover's."""
    return 1 - game.turn if isinstance(move, Challenge) else game.turn


def is_lawful(game: Game, move: Move) -> bool:
    try:
        after(game, move)
    except RuleError:
        return False
    return True
