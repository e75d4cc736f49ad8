"""Seeded games of Jarnac between two players, and those that the kernel plays by itself.

A player is a function of a corpus and a game that returns its move. Threads may run `play_game` on
one shared lexicon.
"""

from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

from solver.jarnac.notation.setup import Setup
from solver.jarnac.rules.bag import Bag
from solver.jarnac.rules.box import BAG, EXCHANGED
from solver.jarnac.rules.game import Game, scores_of
from solver.jarnac.rules.moves import Draw, End, Exchange, Lay, Pass, Theft
from solver.jarnac.rules.turns import after
from solver.jarnac.search import computer, values
from solver.jarnac.search.graph import graph_of
from solver.jarnac.search.lawful import open_coup, theft_of
from solver.jarnac.search.levels import Level
from solver.jarnac.search.plays import find_plays, is_withheld
from solver.kernels.buffers import to_list
from solver.kernels.jarnac import playouts
from solver.kernels.jarnac.worth import PRIMES
from solver.letters import BY_CODE
from solver.lexicon import flags
from solver.lexicon.api import corpus_of


def level(number):
    return lambda corpus, game: computer.choose(corpus, game, number)


def club_player(corpus, game):
    """Knows every word, and sees nine one-letter plays and Jarnacs in ten."""
    return computer.move_of(corpus, game, Level(known=1, rare=1, sight=0.9, watch=0.9))


def small_steps(corpus, game):
    """Knows every word and misses no Jarnac. Lays what adds fewest letters, while he can."""
    wanted = flags.volunteered(game.setup.rules, "all", family=False)
    if game.may_steal and game.mover.free_lines:
        coup = open_coup(corpus, game)
        if coup and not is_withheld(coup):
            return theft_of(coup)
    if game.expects != "play":
        return End() if game.expects == "last_call" else Draw()
    plays = find_plays(corpus, game.mover.board, game.mover.reserve, wanted)
    play = min(plays, key=lambda play: len(play.added), default=None)
    return Lay(play.word, play.before) if play else Pass()


def child(corpus, game):
    """Knows the everyday words. In a turn, sees each play and each Jarnac one time in three."""

    def seen(side, new_words):
        wanted = flags.volunteered(game.setup.rules, "everyday", family=False)
        plays = find_plays(corpus, side.board, side.reserve, wanted, new_words=new_words)
        lays = (Lay(play.word, play.before) for play in plays)
        turn = game.setup.seed, game.number
        return next((lay for lay in lays if Random(f"{turn} {lay}").random() < 1 / 3), None)

    if game.may_steal and game.mover.free_lines:
        lay = seen(game.other, new_words=game.new_words > 0)
        if lay:
            return Theft((lay,))
    if game.expects != "play":
        return End() if game.expects == "last_call" else Draw()
    return seen(game.mover, new_words=True) or Pass()


def states(lexicon, seed, first, second, **variant):
    """Each state of a whole game."""
    corpus = corpus_of(lexicon)
    players = first, second
    game = Game(Setup(seed=seed, **variant))
    bag = Bag(seed)
    yield game
    while game.expects != "over":
        move = bag.dealt(game, players[game.turn](corpus, game))
        game = after(game, move)
        bag.follow(move, game)
        yield game


def play_game(lexicon, seed, first, second, **variant):
    """The two scores."""
    *_earlier, game = states(lexicon, seed, first, second, **variant)
    return scores_of(game)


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
    z = 1.96  # standard deviations, for 95%
    centre = (rate + z * z / (2 * games)) / (1 + z * z / games)
    half = z * sqrt(rate * (1 - rate) / games + (z / (2 * games)) ** 2) / (1 + z * z / games)
    return rate, centre - half, centre + half


def kernel_games(corpus, seed, games):
    """The first side's leads when the table plays itself, and the last game's journal."""
    graph = graph_of(corpus, flags.volunteered("jarnac", "all", family=False))
    start = values.opening(BAG, Random(seed).randrange(1, playouts.RANDOM))
    kernel = corpus.engine.pick(playouts.self_play, 20_000 * games)
    cells = to_list(kernel(values.table(), *graph, start, games))
    return cells[:games], list(zip(cells[games::2], cells[games + 1 :: 2], strict=True))


def replayed(corpus, journal):
    """Each state of a kernel's game, through the rules and the lexicon, which raise at a fault."""

    def letters(key):
        code = next(code for code, prime in enumerate(PRIMES) if key % prime == 0)
        return BY_CODE[code] + (letters(key // PRIMES[code]) if key > PRIMES[code] else "")

    def word(key):
        size = len(letters(key))
        return corpus.spelled_within(letters(key), flags.JARNAC, "", size, size)[0]

    # The kernel draws after a whole plan; the rules want a draw after each play.
    drawn = iter([BY_CODE[what] for kind, what in journal if kind == playouts.DREW])
    game = Game(Setup())
    rows = {}  # of two equal lines, the rules always extend the first
    for kind, what in (entry for entry in journal if entry[0] != playouts.DREW):
        if kind not in (playouts.STOLE, playouts.EXCHANGED) and game.owed:
            game = after(game, Draw("".join(islice(drawn, game.owed))))
            yield game
        if kind == playouts.PASSED:
            move = Pass()
        elif kind == playouts.EXCHANGED:
            move = Exchange(letters(what), "".join(islice(drawn, EXCHANGED)))
        elif kind == playouts.STOLE:
            move = Theft((Lay(word(what)),))
            rows[game.turn, len(game.mover.board)] = word(what)
        else:
            move = Lay(word(what), rows.get((game.turn, kind)))
            rows[game.turn, kind] = move.word
        game = after(game, move)
        yield game
    if game.expects == "last_call":
        yield after(game, End())
