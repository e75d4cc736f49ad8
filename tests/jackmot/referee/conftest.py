import pytest

from solver import jackmot


@pytest.fixture
def played(compiled):
    def play(*lines, **options):
        game = jackmot.follow(compiled, **options)
        for line in lines:
            game = jackmot.follow(compiled, game.record, line)
        return game

    return play
