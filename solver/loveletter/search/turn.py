"""My plays in a game that is followed."""

from solver.loveletter.rules.cards import ME
from solver.loveletter.rules.game import Game
from solver.loveletter.search.advice import Rating, best_plays
from solver.loveletter.search.ending import chance_to_win


def my_plays(game: Game) -> tuple[Rating, ...]:
    """Best first. There are none until I have drawn."""
    table = game.table
    if not table or table.drawn is None:
        return ()
    targets = {player: game.chances[player] for player in table.targets(ME)}
    wins_round = None if table.deck else chance_to_win(table)
    return best_plays(game.edition, table.my_cards, targets, wins_round)
