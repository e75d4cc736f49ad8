"""Types a simulated game into `follow` as White would, and counts its markers independently."""

from itertools import product

from benchmarks.jackmot_games import advised, play_game
from solver import AmbiguousError, jackmot
from solver.jackmot.rules.box import Agreement
from solver.jackmot.rules.moves import Lay
from solver.lexicon import flags
from tests.jackmot.reference import SIZES, STEPS, Game

EVERY_READING = [
    Agreement("white", *terms) for terms in product(SIZES, ("both", "one"), ("whole", "part"))
]


def _answered(game, line, expected, cell):
    """A question is answered by looking at the real table and hand; so is a call for the cell."""
    try:
        answer = game.send(line)
    except AmbiguousError:
        said, plus, drawn = line.partition(" + ")
        answer = game.send(f"{said} {cell[0]},{cell[1]}{plus}{drawn}")
    answers = [answer.send(choice.line) for choice in answer.choices] or [answer]
    return next(
        found
        for found in answers
        if (found.table.cells, sorted(map(str, found.state.hand))) == expected
    ), bool(answer.question)


def follow_simulated(lexicon, deck, terms):
    """Returns the game at its end, and how many questions were asked."""
    steps = play_game(lexicon, deck, advised, advised, terms, wanted=flags.wanted("any", "all"))
    first, hands, _real = next(steps)
    cards = " ".join(map(str, hands["white"]))
    game = jackmot.follow(lexicon, first=str(first.face), hand=cards, **terms._asdict())
    counted, questions = Game(None, cells={(1, 1): first.face[:2]}), 0
    for move, new_hands, real in steps:
        assert not game.is_over
        assert game.state.turn == move.colour
        kept = [card for card in hands["white"] if any(card is c for c in new_hands["white"])]
        if isinstance(move, Lay):
            face = move.face.letters if "." in move.face.letters else ""
            cell = "{},{}".format(*move.cell) if len(counted.cells) == 1 else ""
            line = f"/say {max(move.words, key=len)} {face and face + ':'}{move.face.label} {cell}"
            ways = [way for way, word in zip(STEPS, move.words, strict=True) if word]
            counted = counted.after(move.cell, move.face[:2], move.colour, ways)[0].from_one()
        else:
            gone = [card for card in hands["white"] if card not in kept]
            line = "pass " + " ".join(str(game.state.hand.index(card) + 1) for card in gone)
        if drawn := new_hands["white"][len(kept) :]:
            line += " + " + " ".join(map(str, drawn))
        hands = new_hands
        expected = real.table.cells, sorted(map(str, hands["white"]))
        game, asked = _answered(game, line, expected, getattr(move, "cell", None))
        questions += asked
        if game.state.has_pile and not real.has_pile:
            game = game.send("+ -")
        assert game.table.score == tuple(map(counted.count, ("white", "black", "suite", "jackmot")))
    lead = counted.count("white") - counted.count("black")
    assert game.state.winner == ("white" if lead > 0 else "black" if lead else "draw")
    assert jackmot.follow(lexicon, game.record).state == game.state
    return game, questions
