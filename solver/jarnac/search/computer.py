"""The computer's next move. It depends on the game and its seed alone."""

from dataclasses import replace
from zlib import crc32

from solver.jarnac.rules.box import SHORTEST_LINE
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import (
    Challenge,
    Draw,
    End,
    Exchange,
    Lay,
    Move,
    Pass,
    Theft,
    step_size,
    swing_of,
)
from solver.jarnac.search import decisions
from solver.jarnac.search.lawful import is_valid, open_coup, theft_of
from solver.jarnac.search.levels import LEVELS, TOP, Level
from solver.jarnac.search.plays import is_withheld
from solver.jarnac.search.position import Position, laid
from solver.lexicon.index.corpus import Corpus

_IN_SIGHT = 7  # of a longer reserve, it looks at so many letters in a turn


def _roll(*things: object) -> float:
    """From 0 to 1, and always the same for the same things."""
    checksum = crc32(" ".join(map(str, things)).encode())
    # Similar texts have related checksums: two multiplications and a shift scatter them.
    mixed = (checksum * 0x9E3779B1) % 2**32
    mixed = ((mixed ^ (mixed >> 15)) * 0x85EBCA6B) % 2**32
    return mixed / 2**32


def _knows(corpus: Corpus, level: Level, word: str) -> bool:
    """A level knows the same words in every game, and all those of the levels below."""
    share = {"everyday": 1, "known": level.known, "rare": level.rare}[corpus.labels(word).rarity]
    return _roll(word) < share


def _seen(position: Position, game: Game, level: Level, stealing: bool) -> list[Lay]:
    """The plays that it notices. What it overlooks stays overlooked all turn."""
    turn = game.setup.seed, game.number
    if stealing:
        board, letters = game.other.board, game.loot
        new_words = game.new_words > 0
        ease = level.watch
    else:
        board, letters = game.mover.board, game.mover.reserve
        new_words = game.mover.free_lines > 0
        ease = level.sight
    if len(letters) > _IN_SIGHT:
        places = sorted(range(len(letters)), key=lambda place: _roll(*turn, place))
        letters = "".join(letters[place] for place in sorted(places[:_IN_SIGHT]))

    def notices(lay: Lay) -> bool:
        """A play is harder to see for each letter that it adds, past the three of a new word."""
        given = len(lay.before) if lay.before else SHORTEST_LINE - 1
        effort = len(lay.word) - given
        return _roll(*turn, lay.before, len(lay.word)) < ease**effort

    lays = filter(notices, position.lays(board, letters, new_words))
    return [lay for lay in lays if _knows(position.corpus, level, lay.word)]


def _loses_by(game: Game, theft: Theft) -> bool:
    """Whether it fills the thief's board, and so ends a game that is still lost."""
    swing = swing_of(theft.words)
    fills = len(theft.words) == game.mover.free_lines and game.expects != "last_call"
    return fills and game.mover.score + swing <= game.other.score


def _best_theft(corpus: Corpus, game: Game) -> Theft | None:
    coup = open_coup(corpus, game)
    if coup and _loses_by(game, theft_of(coup)):
        # Search again with one free line less, for a coup that does not end the game.
        cramped = replace(game.mover, board=(*game.mover.board, ""))
        sides = (game.other, cramped) if game.turn else (cramped, game.other)
        coup = open_coup(corpus, replace(game, sides=sides))
    return theft_of(coup) if coup and not is_withheld(coup) else None


def _steal(position: Position, game: Game, level: Level) -> Theft | None:
    thief = game.mover
    if not thief.free_lines or (game.setup.gentle and game.setup.is_computer(game.turn)):
        return None
    if level.judges and game.expects == "last_call" and thief.score > game.other.score:
        return None  # letting the game end wins it
    if level == LEVELS[TOP]:
        return None if game.played else _best_theft(position.corpus, game)
    thefts = [Theft((lay,)) for lay in _seen(position, game, level, stealing=True)]
    wise = [theft for theft in thefts if not (level.judges and _loses_by(game, theft))]
    return max(wise, key=lambda theft: theft.words[0].swing, default=None)


def _lay(position: Position, game: Game, level: Level) -> Lay | Pass:
    """The smallest step that it sees, on a line before a new word."""
    mine = game.mover
    seen = _seen(position, game, level, stealing=False)
    if not seen:
        return Pass()
    first = min(seen, key=step_size)
    if not level.judges:
        return first

    def odds_after(lay: Lay) -> int:
        return position.odds(laid(mine, lay), owed=1)

    if first.before is None and mine.free_lines == 1:  # an eighth line ends the game
        best = max(seen, key=odds_after)
        holds = position.odds(mine, owed=0, holding=True) > odds_after(best)
        return Pass() if holds else best
    smallest = [lay for lay in seen if step_size(lay) == step_size(first)]
    return max(smallest, key=odds_after)


def _at_its_best(position: Position, game: Game) -> Move:
    from solver.jarnac.search import foresight

    seed = crc32(f"{game.setup.seed} {game.number} {game.tiles_out}".encode())
    if game.expects != "play":
        if not game.may_exchange:
            return Draw()
        if foresight.suits(position):
            given = foresight.to_exchange(position, seed)
        else:
            given = decisions.to_exchange(position)
        return Exchange(given) if given else Draw()
    if foresight.suits(position):
        return foresight.next_play(position, seed)
    decision = decisions.decide(position)
    steps = (decision.holding or decision.plan).steps
    if not steps:
        return Pass()
    _row, lay = steps[0]
    return lay


def get_ready(corpus: Corpus, game: Game) -> None:
    """Builds now what the top level needs, so that its first word takes no longer than the rest."""
    if game.setup.level_number == TOP and not game.setup.own_letters:
        from solver.jarnac.search.graph import graph_of

        graph_of(corpus, Position(corpus, game.setup, game.mover, game.other).wanted)


def challenge(corpus: Corpus, game: Game, number: int) -> Challenge | None:
    """It doubts the words that it does not know, and may be wrong unless it knows them all."""
    level = LEVELS[number]

    def is_good(lay: Lay) -> bool:
        return lay.overruled or is_valid(corpus, game, lay)

    def is_familiar(lay: Lay) -> bool:
        is_rare = corpus.labels(lay.word).rarity == "rare"
        return lay.overruled or not is_rare or _knows(corpus, level, lay.word)

    words = game.disputable
    if all(is_good(lay) and is_familiar(lay) for lay in words):
        return None
    notices = _roll(game.setup.seed, game.number, words[0].word) < level.sight
    return Challenge(all(map(is_good, words))) if notices else None


def choose(corpus: Corpus, game: Game, number: int) -> Move:
    """The move of the side whose turn it is. The bag fills in a draw's or an exchange's letters."""
    return move_of(corpus, game, LEVELS[number])


def move_of(corpus: Corpus, game: Game, level: Level) -> Move:
    position = Position(corpus, game.setup, game.mover, game.other)
    if game.may_steal and (theft := _steal(position, game, level)):
        return theft
    if game.expects == "last_call":
        return End()
    if level == LEVELS[TOP]:
        return _at_its_best(position, game)
    if game.expects == "play":
        return _lay(position, game, level)
    if game.may_exchange and level.judges:
        given = decisions.to_exchange(position)
        if given:
            return Exchange(given)
    return Draw()
