"""The first placement of `place` beats a player who takes the most markers at once."""

from random import Random
from statistics import fmean

import pytest

from solver import jackmot

pytestmark = pytest.mark.slow

DEALS = 50
CARDS = 40
HAND = 4
FRUITS = ("kiwi", "poire", "cerise", "banane")
LEAST_MEAN_LEAD = 0.5


@pytest.fixture(scope="module")
def words(compiled):
    return sorted(word for word in compiled.export(vocabulary="everyday") if 4 <= len(word) <= 7)


def dealt(words, chance):
    """The box's cards are not published, so faces are cut from everyday words."""

    def face(size, fruit):
        word = chance.choice(words)
        start = chance.randrange(len(word) - size + 1)
        return f"{word[start : start + size]}:{fruit}"

    return [
        (face(chance.choice((1, 2)), fruit), face(chance.choice((1, 3)), fruit))
        for fruit in chance.choices(FRUITS, k=CARDS)
    ]


def advised(placements, _chance):
    return placements[0]


def any_placement(placements, chance):
    return chance.choice(placements)


def greedy(placements, chance):
    most = max(placement.gain for placement in placements)
    return chance.choice([placement for placement in placements if placement.gain == most])


def lead(lexicon, words, player, colour, seed):
    """The player's lead in markers, once the pile is empty or the game is won."""
    chance = Random(seed)
    pile = dealt(words, chance)
    table = jackmot.start(pile.pop()[0])
    hands = {side: [pile.pop() for _card in range(HAND)] for side in ("white", "black")}
    turn = "white"
    while pile:
        hand = hands[turn]
        advice = jackmot.place(lexicon, table.text, " ".join(map("/".join, hand)), colour=turn)
        if advice.placements:
            chosen = (player if turn == colour else greedy)(advice.placements, chance)
            face, cell = f"{chosen.letters}:{chosen.fruit}", (chosen.row, chosen.column)
            laid = jackmot.apply(lexicon, table.text, face, colour=turn, at=cell)
            table = laid.table
            if laid.winner:
                break
            del hand[chosen.card - 1]
        else:
            del hand[0]
        hand.append(pile.pop())
        turn = "black" if turn == "white" else "white"
    white_lead = table.score.white - table.score.black
    return white_lead if colour == "white" else -white_lead


def mean_lead(lexicon, words, player):
    """Each deal is played twice, with the colours swapped: so `greedy` itself leads by 0."""
    return fmean(
        lead(lexicon, words, player, colour, seed)
        for seed in range(DEALS)
        for colour in ("white", "black")
    )


def test_the_advice_beats_a_greedy_player(compiled, words):
    assert mean_lead(compiled, words, advised) >= LEAST_MEAN_LEAD


def test_random_advice_would_fail(compiled, words):
    assert mean_lead(compiled, words, any_placement) < LEAST_MEAN_LEAD
