"""Seeded games of Jarnac between two players, and the simple players that the computer must beat.

A player is a function of a corpus and a game that returns its move. Threads may run `play_game` on
one shared lexicon.
"""

from math import sqrt
from statistics import fmean, stdev

from solver.jarnac.rules.bag import Bag
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Draw, End, Lay, Pass
from solver.jarnac.rules.turns import after
from solver.jarnac.search import computer
from solver.jarnac.search.lawful import open_coup, theft_of
from solver.jarnac.search.plays import find_plays
from solver.jarnac.text.setup import Setup
from solver.lexicon import flags
from solver.lexicon.api import corpus_of


def level(name):
    return lambda corpus, game: computer.choose(corpus, game, name)


def _attentive(preference):
    """A player who knows every word, takes every Jarnac, leaves none, and always draws."""

    def player(corpus, game):
        if coup := open_coup(corpus, game):
            return theft_of(coup)
        if game.expects != "play":
            return End() if game.expects == "last_call" else Draw("")
        plays = find_plays(
            corpus,
            game.mover.board,
            game.mover.reserve,
            flags.wanted(game.setup.rules, game.setup.vocabulary),
        )
        if not plays:
            return Pass()
        best = preference(corpus, game, plays)
        return Lay(best.word, best.before)

    return player


@_attentive
def longest_word(corpus, game, plays):
    return max(plays, key=lambda play: len(play.word))


@_attentive
def smallest_step(corpus, game, plays):
    """The fewest letters, toward the word with the most one-letter extensions."""

    def extensions(play):
        size = len(play.word) + 1
        wanted = flags.wanted(game.setup.rules, game.setup.vocabulary)
        return len(corpus.within("?", wanted, needed=play.word, shortest=size, longest=9))

    fewest = min(len(play.added) for play in plays)
    return max((play for play in plays if len(play.added) == fewest), key=extensions)


def play_game(lexicon, seed, first=None, second=None):
    """The two scores of a whole game; by default, between experts."""
    players = first or level("expert"), second or level("expert")
    corpus, game, bag = corpus_of(lexicon), Game(Setup(seed=seed)), Bag(seed)
    while game.expects != "over":
        move = bag.dealt(game, players[game.turn](corpus, game))
        game = after(game, move)
        bag.follow(move, game)
    return game.sides[0].score, game.sides[1].score


def play_pair(lexicon, seed, ours, theirs):
    """Our lead in two games on the same bag, with sides swapped."""
    first, second = play_game(lexicon, seed, ours, theirs), play_game(lexicon, seed, theirs, ours)
    return first[0] - first[1], second[1] - second[0]


def win_rate(pairs):
    """The share of games won, a tie counting as no win, and its 95% interval.

    The interval is Wilson's. The two games of a pair are not independent, so the number of games
    is reduced by the design effect, when the pairs show one.
    """
    shares = [fmean(lead > 0 for lead in pair) for pair in pairs]
    rate, games = fmean(shares), 2 * len(pairs)
    if 0 < rate < 1 and stdev(shares):
        games = min(games, rate * (1 - rate) * len(pairs) / stdev(shares) ** 2)
    z = 1.96
    centre = (rate + z * z / (2 * games)) / (1 + z * z / games)
    half = z * sqrt(rate * (1 - rate) / games + (z / (2 * games)) ** 2) / (1 + z * z / games)
    return rate, centre - half, centre + half
