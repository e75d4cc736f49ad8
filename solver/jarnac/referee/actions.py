"""What is lawful now, as actions. Nothing here depends on whether a Jarnac exists."""

from collections.abc import Iterator

from solver.i18n import _
from solver.jarnac.rules.box import SHORTEST_LINE
from solver.jarnac.rules.game import Game
from solver.session.session import Action


def _draw(game: Game) -> Action:
    if game.setup.level:  # the computer deals
        return Action("draw", _("Draw"), "/draw")
    return Action("draw", _("Draw"), "/draw ", needs="letters")


def _exchange(game: Game) -> Action:
    is_dealt = bool(game.setup.level)
    if game.setup.whole_exchange:
        return Action("exchange", _("Exchange"), "=", needs=None if is_dealt else "drawn")
    return Action(
        "exchange", _("Exchange"), "/exchange ", needs="given" if is_dealt else "exchange"
    )


def _moves(game: Game) -> Iterator[Action]:
    setup, mover = game.setup, game.mover
    if game.owed:
        yield _draw(game)
    if game.may_exchange:
        yield _exchange(game)
    if game.expects == "play":
        fewest_letters = 1 if mover.board else SHORTEST_LINE
        if len(mover.reserve) >= fewest_letters:
            yield Action("lay", _("Lay a word"), "+", "word")
        yield Action("pass", _("I pass"), "/pass")
    if game.may_steal and mover.free_lines:
        yield Action("steal", _("Jarnac!"), "!", "words")
    if game.expects == "last_call":
        yield Action("end", _("No Jarnac: end the game"), "/end")
    if game.disputable and not setup.level:
        yield Action("challenge", _("Challenge"), "/challenge")
        yield Action("uphold", _("Challenged: the table accepts it"), "/challenge good")
        yield Action("overturn", _("Challenged: the table refuses it"), "/challenge bad")


def can_plan(game: Game) -> bool:
    return game.expects in ("start", "play") and game.mover.opened


def may_be_told(game: Game) -> bool:
    """Whether there is a pass to steal from, of which the referee may speak."""
    return game.may_steal and game.setup.jarnacs != "silent"


def actions(game: Game) -> Iterator[Action]:
    setup, is_over = game.setup, game.expects == "over"
    yield from _moves(game)
    if may_be_told(game):
        yield Action("hint", _("Is there a Jarnac?"), "?")
        yield Action("hint_where", _("Where is it?"), "??")
        yield Action("hint_which", _("Which is it?"), "???")
    if can_plan(game) or may_be_told(game):
        yield Action("advise", _("Advice"), "/advise")
    if is_over or setup.jarnacs != "silent":
        yield Action("review", _("Review"), "/review")
    if is_over or not setup.competition:
        yield Action("check", _("Look a word up"), "/check ", "word")
    if not setup.level:
        yield Action("board", _("Correct a board"), "/board ", "side_words")
        yield Action("reserve", _("Correct a reserve"), "/reserve ", "side_letters")
        yield Action("turn", _("Correct the turn"), "/turn ", "side_stage")
    yield Action("names", _("Name the sides"), "/names ", "names")
    yield Action("mode", _("What to tell of Jarnacs"), "/mode ", "mode")
