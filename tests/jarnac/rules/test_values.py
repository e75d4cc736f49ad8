"""A game as public values: its lawful moves, and the game after one."""

from itertools import combinations
from random import Random

import pytest

from solver import IllegalMoveError, language
from solver.jarnac import Draw, End, Exchange, Game, Lay, Pass, Setup, Theft, after, lawful_moves
from solver.jarnac import table as follow
from solver.letters import without
from tests.jarnac.support import VARIANTS, named, position


def by_trial(lexicon, game):
    """Every move that could be meant is put to the rules, and to the verdict."""
    setup, moves = game.setup, [Draw(), Pass(), End(), Exchange(game.mover.reserve)]
    moves += [Exchange("".join(three)) for three in combinations(game.mover.reserve, 3)]
    for side, letters in ((game.mover, game.mover.reserve), (game.other, game.loot)):
        for line in (*side.board, None):
            for word in lexicon.words(letters + (line or "") or "W"):
                rules = {"rules": setup.rules, "different_root": setup.different_root}
                if not without(line or "", word) and lexicon.check(word, after=line, **rules):
                    moves += [Lay(word, line), Theft((Lay(word, line),))]
    for move in moves:
        try:
            after(game, move)
        except IllegalMoveError:
            continue
        yield move


@pytest.mark.parametrize("variant", VARIANTS[::3], ids=named)
def test_the_lawful_moves_are_those_that_are_accepted(compiled, variant):
    chance, game = Random(1), Game(Setup(seed=1, **variant))
    for _move in range(60):
        moves = lawful_moves(compiled, game)
        assert len(moves) == len(set(moves))
        assert set(moves) == set(by_trial(compiled, game))
        game = after(game, chance.choice(moves)) if moves else game


def test_a_game_is_frozen_and_its_seed_deals():
    game = Game(Setup(seed=3))
    assert after(game, Draw()) == after(game, Draw()) != after(Game(Setup(seed=4)), Draw())
    assert {game: 1}[Game(Setup(seed=3))]
    assert after(game, Draw("ACEERT")).mover.reserve == "ACEERT"


def test_a_refusal_is_a_sentence():
    with language("fr"), pytest.raises(IllegalMoveError, match="Léa doit d’abord piocher 6"):
        after(Game(Setup(("Léa",))), Pass())


def test_refais_is_still_a_word_and_a_draw(compiled):
    assert follow(compiled, "", "refais").game.mover.reserve == "AEFIRS"
    assert follow(compiled, position("", "REFAIS"), "refais").game.mover.board == ("REFAIS",)
    assert follow(compiled, position("", "VOIR"), "voir").question
