"""The game after a move."""

from dataclasses import replace
from typing import NamedTuple

from solver.errors import RuleError
from solver.loveletter.rules import effects, moves
from solver.loveletter.rules.game import Game
from solver.loveletter.rules.table import Table


class Event(NamedTuple):
    """A move that was made, between the games before and after it."""

    before: Game
    move: moves.Move
    after: Game


def after(game: Game, move: moves.Move) -> Game:
    """Raises RuleError if the move breaks a rule, or if no deal could produce it."""
    match move:
        case moves.ChooseEdition(edition):
            check_not_seated(game)
            return replace(game, edition=edition)
        case moves.SeatPlayers(players):
            check_not_seated(game)
            table = Table(game.edition, players)
            return replace(game, table=table, tokens=dict.fromkeys(players, 0))
        case moves.GiveTokens(tokens):
            check_takes_tokens(game)
            return replace(game, tokens=dict(tokens))
        case moves.DealAgain():
            return _dealt_again(game)
        case _:
            table = game.started.copy()
            _make(table, move)
            return replace(game, table=table)


def check_not_seated(game: Game) -> None:
    if game.table:
        raise RuleError("seated_already")


def check_takes_tokens(game: Game) -> None:
    if not game.takes_tokens:
        raise RuleError("late_tokens")


def _dealt_again(game: Game) -> Game:
    if game.started.turn is None:
        return game  # the title of a round that has not begun
    if not game.outcome:
        raise RuleError("round_not_over")
    if game.outcome.game_winners:
        raise RuleError("game_over")
    table = Table(game.edition, game.started.players)
    return replace(
        game,
        table=table,
        tokens=game.outcome.tokens,
        round=game.round + 1,
        last_winners=game.outcome.winners,
    )


def _make(table: Table, move: moves.TableMove) -> None:
    match move:
        case moves.LayFaceUp(cards):
            table.lay_face_up(cards)
        case moves.Hold(card):
            if not table.awaits_my_card:
                raise RuleError("hand_known")
            table.draw(card)
        case moves.Draw(card):
            table.draw(card)
        case moves.PlayCard():
            effects.play(table, move)
        case moves.ShowHand(player, card):
            table.check_is_in(player)
            if not table.is_over:
                raise RuleError("early_show")
            table.see(table.hands[player], card)
