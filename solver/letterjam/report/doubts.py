"""What looks wrong on a table that has been set."""

from collections.abc import Iterator

from solver.i18n import _
from solver.letterjam.notation.card_names import card_name
from solver.letterjam.report.deck import deck_warnings
from solver.letterjam.rules.game import ME, Game
from solver.session.facts import Event, Fact


def _tokens_spent(game: Game) -> tuple[int, int]:
    """The red ones, and the green ones, if the table began as the box says."""
    start = game.at_the_start
    uncovered = sum(not left for left in game.piles.values())
    green = start.green + start.locked + uncovered - game.green - game.locked
    return start.red - game.red, green


def _of_tokens(game: Game) -> Iterator[Event]:
    red, green = _tokens_spent(game)
    furthest = max(game.players, key=lambda who: game.players[who].place)
    if green < 0:
        sentence = _("That is more green tokens than this table can have won: check the piles.")
        yield Event(Fact("green"), sentence)
    elif game.players[furthest].place > red + green:
        template = _("Too few tokens are spent for the card of {name}: check those that are left.")
        yield Event(Fact("green"), template.format(name=card_name(game, furthest)))


def doubts(game: Game) -> Iterator[Event]:
    """Those that need no lexicon."""
    if not game.players:
        return
    yield from _of_tokens(game)
    if game.bonus and not any(player.has_finished for player in game.players.values()):
        yield Event(Fact("bonus"), _("There is a bonus letter, but nobody has finished his word."))
    for place in range(game.players[ME].place + 1, len(game.mine)):
        if game.mine[place].clues:
            template = _("Your card {number} has a clue, but you have not reached it.")
            yield Event(Fact("clues", card=place + 1), template.format(number=place + 1))
    for warning in deck_warnings(game.settings.deck, "".join(game.cards.values())):
        yield Event(Fact("letters"), warning)
