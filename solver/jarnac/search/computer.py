"""The computer's next move. It depends on the game and its seed alone."""

from dataclasses import replace
from zlib import crc32

from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Challenge, Draw, End, Exchange, Lay, Move, Pass, Theft
from solver.jarnac.search import decisions
from solver.jarnac.search.lawful import is_valid, is_withheld, open_coup, theft_of
from solver.jarnac.search.levels import LEVELS, TOP, Level
from solver.jarnac.search.position import Position, laid
from solver.lexicon.index.corpus import Corpus

_IN_SIGHT = 7  # of a longer reserve, it looks at so many letters in a turn


def _roll(*things: object) -> float:
    """From 0 to 1, and always the same for the same things."""
    mixed = crc32(" ".join(map(str, things)).encode()) * 0x9E3779B1 & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF) / (1 << 32)


def _knows(corpus: Corpus, level: Level, word: str) -> bool:
    """A level knows the same words in every game, and all those of the levels below."""
    share = {"everyday": 1, "known": level.known, "rare": level.rare}[corpus.labels(word).rarity]
    return _roll(word) < share


def _seen(position: Position, game: Game, level: Level, stealing: bool) -> list[Lay]:
    """The plays that it notices. What it overlooks stays overlooked all turn."""
    turn = game.setup.seed, game.number
    side, letters = (game.other, game.loot) if stealing else (game.mover, game.mover.reserve)
    if len(letters) > _IN_SIGHT:
        places = sorted(range(len(letters)), key=lambda place: _roll(*turn, place))
        letters = "".join(letters[place] for place in sorted(places[:_IN_SIGHT]))
    new_words = (game.new_words if stealing else side.free_lines) > 0

    def notices(lay: Lay) -> bool:
        """A play is harder to see for each letter that it adds, past the three of a new word."""
        effort = len(lay.word) - len(lay.before or "..")
        ease = level.watch if stealing else level.sight
        return _roll(*turn, lay.before, len(lay.word)) < ease**effort

    lays = filter(notices, position.lays(side.board, letters, new_words))
    return [lay for lay in lays if _knows(position.corpus, level, lay.word)]


def _loses_by(game: Game, theft: Theft) -> bool:
    """Whether it fills the thief's board, and so ends a game that is still lost."""
    swing = sum(lay.swing for lay in theft.words)
    fills = len(theft.words) == game.mover.free_lines and game.expects != "last_call"
    return fills and game.mover.score + swing <= game.other.score


def _best_theft(corpus: Corpus, game: Game) -> Theft | None:
    coup = open_coup(corpus, game)
    if coup and _loses_by(game, theft_of(coup)):
        cramped = replace(game.mover, board=(*game.mover.board, ""))
        sides = (game.other, cramped) if game.turn else (cramped, game.other)
        coup = open_coup(corpus, replace(game, sides=sides))
    return theft_of(coup) if coup and not is_withheld(coup) else None


def _steal(position: Position, game: Game, number: int) -> Theft | None:
    level, thief = LEVELS[number], game.mover
    if not thief.free_lines or (game.setup.gentle and game.setup.is_computer(game.turn)):
        return None
    if level.judges and game.expects == "last_call" and thief.score > game.other.score:
        return None  # letting the game end wins it
    if number == TOP:
        return None if game.played else _best_theft(position.corpus, game)
    thefts = [Theft((lay,)) for lay in _seen(position, game, level, stealing=True)]
    wise = [theft for theft in thefts if not (level.judges and _loses_by(game, theft))]
    return max(wise, key=lambda theft: theft.words[0].swing, default=None)


def _lay(position: Position, game: Game, level: Level) -> Lay | Pass:
    """The smallest step that it sees, on a line before a new word."""
    mine = game.mover

    def size(lay: Lay) -> tuple[bool, int]:
        return lay.before is None, len(lay.added)

    seen = _seen(position, game, level, stealing=False)
    smallest = [lay for lay in seen if size(lay) == size(min(seen, key=size))] if seen else []
    if not level.judges or not smallest:
        return smallest[0] if smallest else Pass()
    if smallest[0].before is None and mine.free_lines == 1:
        best = max(seen, key=lambda lay: position.odds(laid(mine, lay), 1))
        holds = position.odds(mine, 0, holding=True) > position.odds(laid(mine, best), 1)
        return Pass() if holds else best
    return max(smallest, key=lambda lay: position.odds(laid(mine, lay), 1))


def _at_its_best(position: Position, game: Game) -> Move:
    from solver.jarnac.search import foresight

    seed = crc32(f"{game.setup.seed} {game.number} {game.tiles_out}".encode())
    if game.expects != "play":
        if not game.may_exchange:
            return Draw()
        suits = foresight.suits(position)
        given = foresight.to_exchange(position, seed) if suits else decisions.to_exchange(position)
        return Exchange(given) if given else Draw()
    if foresight.suits(position):
        return foresight.next_play(position, seed)
    decision = decisions.decide(position)
    steps = (decision.holding or decision.plan).steps
    return steps[0][1] if steps else Pass()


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
    level = LEVELS[number]
    position = Position(corpus, game.setup, game.mover, game.other)
    if game.may_steal and (theft := _steal(position, game, number)):
        return theft
    if game.expects == "last_call":
        return End()
    if number == TOP:
        return _at_its_best(position, game)
    if game.expects == "play":
        return _lay(position, game, level)
    if game.may_exchange and level.judges and (given := decisions.to_exchange(position)):
        return Exchange(given)
    return Draw()
