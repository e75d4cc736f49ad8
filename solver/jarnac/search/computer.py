"""The computer's next move. Its levels differ in the words that they know, and in attention."""

from dataclasses import replace
from hashlib import blake2b
from typing import NamedTuple

from solver.jarnac.rules.box import LINES
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Challenge, Draw, End, Exchange, Lay, Move, Pass, Theft
from solver.jarnac.search import strategy
from solver.jarnac.search.lawful import coup_between, is_valid, theft_of
from solver.jarnac.search.planner import Position
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus


class Level(NamedTuple):
    vocabulary: str
    attention: float  # the chance of seeing a one-letter play, in a given turn
    plans: bool  # staircases, exchanges and the eighth line


SKILLS = {
    "beginner": Level("everyday", 0.55, False),
    "casual": Level("known", 0.8, False),
    "strong": Level("known", 0.93, True),
    "expert": Level("all", 1.0, True),
}


def _level(name: str) -> Level:
    return SKILLS.get(name) or list(SKILLS.values())[(int(name) - 1) // 3]


def _notices(game: Game, level: Level, thing: str, effort: int = 1) -> bool:
    """A roll that stays the same all turn, so that what is overlooked stays overlooked."""
    seed = f"{game.setup.seed} {game.number} {thing}".encode()
    roll = int.from_bytes(blake2b(seed, digest_size=4).digest()) / (1 << 32)
    return roll < level.attention**effort


def _sees(game: Game, level: Level, lay: Lay) -> bool:
    """A play is harder to see for each letter that it adds, past the three of a new word."""
    effort = len(lay.word) - len(lay.before or "..")
    return _notices(game, level, f"{lay.before} {len(lay.word)}", effort)


def _seen(
    position: Position, game: Game, level: Level, lines: list[str], letters: str
) -> list[Lay]:
    """Of the plays that it notices, the commonest word of each length on each line."""
    corpus = position.corpus
    lays = {
        (line, len(word)): Lay(word, line or None)
        for line in lines
        for word in reversed(position.longer(line, letters))
        if corpus.flags[corpus.id_of(word)] & flags.DECENT
    }
    return [lay for lay in lays.values() if _sees(game, level, lay)]


def _steal(position: Position, game: Game, level: Level) -> Theft | None:
    thief, victim = game.mover, game.other
    if level.plans and game.expects == "last_call" and thief.score > victim.score:
        return None  # letting the game end wins it
    if level.attention < 1:
        lines = [*victim.board, *[""] * bool(game.new_words)] * bool(thief.free_lines)
        seen = _seen(position, game, level, lines, game.loot)
        return Theft((max(seen, key=lambda lay: lay.swing),)) if seen else None
    coup = None if game.played else coup_between(position.corpus, position.setup, thief, victim)
    fills = coup and len(coup.plays) == thief.free_lines and game.expects != "last_call"
    if coup and fills and thief.score + coup.swing <= victim.score:
        # The eighth line would end a game that is still lost.
        cramped = replace(thief, board=(*thief.board, ""))
        coup = coup_between(position.corpus, position.setup, cramped, victim)
    return theft_of(coup) if coup else None


def _lay(position: Position, game: Game, level: Level) -> Lay | Pass:
    if level.plans:
        decision = strategy.decide(position)
        plan = decision.holding or decision.plan
        # Only a line's first step can be laid now, and a new word only on the next empty line.
        firsts = dict(reversed(plan.steps))
        seen = [firsts[row] for row in sorted(firsts) if _sees(game, level, firsts[row])]
    else:
        mine = game.mover
        lines = [*mine.board, *[""] * (len(mine.board) < LINES)]
        seen = _seen(position, game, level, lines, mine.reserve)
        seen.sort(key=lambda lay: (lay.before is None, len(lay.added)))
    return seen[0] if seen else Pass()


def challenge(corpus: Corpus, game: Game, level_name: str) -> Challenge | None:
    """It doubts the words that it does not know, and may be wrong unless it knows them all."""
    level = _level(level_name)

    def all_pass(vocabulary: str) -> bool:
        return all(w.overruled or is_valid(corpus, game, w, vocabulary) for w in game.disputable)

    if all_pass("all" if level.attention == 1 else "known"):
        return None
    return Challenge(all_pass("all")) if _notices(game, level, game.disputable[0].word) else None


def choose(corpus: Corpus, game: Game, level_name: str) -> Move:
    """The move of the side whose turn it is. The bag fills in a draw's or an exchange's letters."""
    level = _level(level_name)
    setup = replace(game.setup, vocabulary=level.vocabulary)
    position = Position(corpus, setup, game.mover, game.other)
    if game.may_steal and (theft := _steal(position, game, level)):
        return theft
    if game.expects == "last_call":
        return End()
    if game.expects == "play":
        return _lay(position, game, level)
    if game.may_exchange and level.plans and (given := strategy.to_exchange(position)):
        return Exchange(given)
    return Draw()
