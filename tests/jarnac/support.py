from itertools import product
from random import Random

from solver.jarnac.notation.record import NOTATION
from solver.jarnac.rules.bag import Bag
from solver.jarnac.rules.moves import Challenge, Draw, End, Exchange, Lay, Pass
from solver.jarnac.search.lawful import open_coup, theft_of
from solver.jarnac.search.plays import find_plays, is_withheld
from solver.lexicon import flags

VARIANTS = [
    dict(zip(("rules", "different_root", "whole_exchange", "own_letters"), choice, strict=True))
    for choice in product(("jarnac", "competition"), *[(False, True)] * 3)
]
SEVEN = "KIWI VAUT JAZZ COQ FILM GOLF HUM"  # 98 points


def named(variant):
    return "+".join(key if value is True else value for key, value in variant.items() if value)


def position(first="", reserve="", second="", their_reserve="", turn="1 turn play", head=""):
    """The text of a record that joins a game under way."""
    sides = f"1 board {first}\n1 reserve {reserve}\n2 board {second}\n2 reserve {their_reserve}"
    return f"{head}\n{sides}\n{turn}\n"


def game_of(text):
    return NOTATION.read(text).state


def random_move(corpus, game, chance, laziness):
    setup, mover = game.setup, game.mover
    if game.disputable and chance.random() < 0.2:
        return Challenge(chance.random() < 0.6)
    stealing = game.may_steal and len(game.loot) < 9 and chance.random() < (1 - laziness) / 2
    if stealing and (coup := open_coup(corpus, game)) and not is_withheld(coup):
        return theft_of(coup)
    if game.expects == "last_call":
        return End()
    if game.may_exchange and chance.random() < (1 - laziness) / 4:
        given = mover.reserve if setup.whole_exchange else chance.sample(mover.reserve, 3)
        return Exchange("".join(given), "")
    if game.expects != "play":
        return Draw("")
    if chance.random() < laziness:
        return Pass()
    hand = "".join(chance.sample(mover.reserve, min(6, len(mover.reserve))))
    plays = find_plays(
        corpus,
        mover.board,
        hand,
        flags.wanted(setup.rules, setup.vocabulary),
        different_root=setup.different_root,
    )
    play = chance.choice(plays) if plays else None
    return Lay(play.word, play.before) if play else Pass()


def random_game(corpus, seed, variant, laziness=0.2):
    """The record of a whole game, and the bag's tiles after each move."""
    chance, bag, bags = Random(seed), Bag(seed), []
    record = NOTATION.new(players=("Léa", "Jean Paul"), **variant)
    while record.state.expects != "over":
        move = bag.dealt(record.state, random_move(corpus, record.state, chance, laziness))
        record = record.plus(move)
        bag.follow(move, record.state)
        bags.append(bag.tiles)
    return record, bags
