"""What may be logged now. Each line is tried on the game, so no rule is here."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from solver.errors import InputError
from solver.letters import fold
from solver.loveletter.notation import names
from solver.loveletter.notation.lines import with_names_quoted_only
from solver.loveletter.notation.words import FILLERS, MYSELF, meaning, without_quotes, words_of
from solver.loveletter.notation.writing import written_name
from solver.loveletter.referee.questions import gap_in
from solver.loveletter.report import labels
from solver.loveletter.rules.cards import CLASSIC, ME, ZMAN, Card
from solver.loveletter.rules.game import Game
from solver.names import is_quoted, split_outside_names
from solver.session.facts import Action, Fact

_LINES = {
    "hand": "hand {card}",
    "draw": "I draw {card}",
    "play": "{name} {card}",
    "show": "{name} shows {card}",
}


class _Start(NamedTuple):
    """The start of a step: a player does something with a card."""

    kind: Literal["hand", "draw", "play", "show"]
    player: str
    card: Card

    def action(self) -> Action:
        kind, player, card = self
        return Action(
            id=f"{kind}:{card}:{player}",
            label=labels.start_label(kind, player, card),
            line=_LINES[kind].format(name=written_name(player), card=names.card_name(card)),
            about=Fact(kind, player, card=card),
        )


def _step(keyword: str, needs: str | None = None) -> Action:
    return Action(keyword, labels.step_label(keyword), keyword, needs, Fact(keyword))


def _starts(game: Game) -> Iterator[_Start]:
    """Each card, lawful or not, for each player who may be next."""
    table = game.started
    awaited, waited_for = game.awaited
    for player in waited_for or table.players:
        for card in game.edition.copies:
            if awaited == "show":
                yield _Start("show", player, card)
            elif player == ME and table.awaits_my_card:
                yield _Start("hand", player, card)
            elif player == ME and table.drawn is None:
                yield _Start("draw", player, card)
            else:
                yield _Start("play", player, card)


def _candidates(game: Game) -> Iterator[Action]:
    if not game.table:
        for name in (CLASSIC.name, ZMAN.name):
            label = labels.edition_label(name)
            yield Action(f"edition:{name}", label, f"edition {name}", about=Fact("edition"))
        return
    if game.awaited.step == "round":
        yield _step("round")
    yield _step("faceup")
    for start in _starts(game):
        yield start.action()


def lawful_actions(game: Game) -> Iterator[Action]:
    for action in _candidates(game):
        try:
            gap_in(game, action.line)
        except InputError:
            continue
        yield action
    if not game.table:
        yield _step("players", needs="names")
    elif game.takes_tokens:
        yield _step("tokens", needs="tokens")


def _is_list_of_players(line: str) -> bool:
    words = words_of(line)
    if not any(word in MYSELF for word in words):
        words = words_of(without_quotes(line))
    if not any(word in MYSELF for word in words):
        return False
    first = words[0]
    return is_quoted(first) or first in MYSELF or not (meaning(first) or first in FILLERS)


def completed(game: Game, line: str) -> str | None:
    """The whole step, for a line that has only what was asked for: the names, or cards."""
    if not game.table:
        return f"players {line.strip()}" if _is_list_of_players(line) else None
    line = with_names_quoted_only(game, line)
    words = words_of(line)
    if not words:
        return None
    first, *rest = words
    if game.awaited.step == "faceup" and rest and names.looks_like_card(first):
        return f"faceup {line.strip()}"
    card = names.BY_NAME.get(fold(first))
    if not rest:  # before other words, a number may only be that of a list
        card = card or names.cards_by_value(game.edition).get(line.strip())
    if not card or len(split_outside_names(line, ";")) > 1:
        return None
    starts = [start for start in _starts(game) if start.card == card]
    return " ".join([starts[0].action().line, *rest]) if len(starts) == 1 else None
