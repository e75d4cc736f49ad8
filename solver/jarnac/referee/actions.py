"""What is lawful now, as actions. Nothing here depends on whether a Jarnac exists."""

from collections.abc import Iterator

from solver.jarnac.report.labels import action
from solver.jarnac.rules.box import SHORTEST_LINE
from solver.jarnac.rules.game import Game
from solver.session.facts import Action


def _exchange(game: Game) -> Action:
    is_dealt, side = bool(game.setup.level), game.turn + 1
    if game.setup.whole_exchange:
        return action("exchange", "=", None if is_dealt else "drawn", by=side)
    return action("exchange", "/exchange ", "given" if is_dealt else "exchange", by=side)


def _moves(game: Game) -> Iterator[Action]:
    setup, mover = game.setup, game.mover
    side, other = game.turn + 1, 2 - game.turn
    if game.owed and setup.level:  # the computer deals
        yield action("draw", "/draw", by=side)
    elif game.owed:
        yield action("draw", "/draw ", "letters", by=side)
    if game.may_exchange:
        yield _exchange(game)
    if game.expects == "play":
        fewest_letters = 1 if mover.board else SHORTEST_LINE
        if len(mover.reserve) >= fewest_letters:
            yield action("lay", "+", "word", by=side)
        yield action("pass", "/pass", by=side)
    if game.may_steal and mover.free_lines:
        yield action("steal", "!", "words", by=side, on=other)
    if game.expects == "last_call":
        yield action("end", "/end", by=side)
    if game.disputable and not setup.level:
        yield action("challenge", "/challenge", by=other, on=side)
        yield action("uphold", "/challenge good", by=other, on=side)
        yield action("overturn", "/challenge bad", by=other, on=side)


def can_plan(game: Game) -> bool:
    return game.expects in ("start", "play") and game.mover.opened


def may_be_told(game: Game) -> bool:
    """Whether there is a pass to steal from, of which the referee may speak."""
    return game.may_steal and game.setup.jarnacs != "silent"


def actions(game: Game) -> Iterator[Action]:
    setup, is_over = game.setup, game.expects == "over"
    yield from _moves(game)
    if may_be_told(game):
        yield action("hint", "?")
        yield action("hint_where", "??")
        yield action("hint_which", "???")
    if can_plan(game) or may_be_told(game):
        yield action("advise", "/advise")
    if is_over or setup.jarnacs != "silent":
        yield action("review", "/review")
    if is_over or not setup.competition:
        yield action("check", "/check ", "word")
    yield action("board", "/board ", "side_words")
    yield action("reserve", "/reserve ", "side_letters")
    yield action("turn", "/turn ", "side_stage")
    yield action("names", "/names ", "names")
    yield action("mode", "/mode ", "mode")
