"""What may be logged now. Each line is tried on the game, so no rule is here."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from solver.errors import InputError
from solver.i18n import _
from solver.letters import fold
from solver.loveletter.notation import names
from solver.loveletter.notation.words import FILLERS, MYSELF, meaning, words_of
from solver.loveletter.referee.questions import gap_in
from solver.loveletter.rules.cards import CLASSIC, ME, ZMAN, Card
from solver.loveletter.rules.game import Game
from solver.session.session import Action


class _Start(NamedTuple):
    """The start of a step: a player does something with a card."""

    kind: Literal["hand", "draw", "play", "show"]
    player: str
    card: Card

    def action(self) -> Action:
        label, line = self._templates()
        words = {"name": names.player_name(self.player), "card": names.card_name(self.card)}
        return Action(
            id=f"{self.kind}:{self.card}:{self.player}",
            label=(label[0].upper() + label[1:]).format(**words),
            line=line.format(**words),
        )

    def _templates(self) -> tuple[str, str]:
        """For the action's label, and for its line."""
        if self.kind == "hand":
            return _("I hold {card}"), _("hand {card}")
        if self.kind == "draw":
            return _("I draw {card}"), _("I draw {card}")
        if self.kind == "show":
            return _("{name} shows {card}"), _("{name} shows {card}")
        label = _("I play {card}") if self.player == ME else _("{name} plays {card}")
        return label, "{name} {card}"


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
        for edition in (CLASSIC, ZMAN):
            line = _("edition {edition}").format(edition=names.edition_name(edition.name))
            yield Action(f"edition:{edition.name}", line.capitalize(), line)
        return
    if game.awaited.step == "round":
        yield Action("round", _("Deal again"), _("round"))
    yield Action("faceup", _("Cards face up"), _("faceup"))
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
        yield Action("players", _("Name the players"), _("players"), needs="names")
    elif game.takes_tokens:
        yield Action("tokens", _("Tokens already won"), _("tokens"), needs="tokens")


def completed(game: Game, line: str) -> str | None:
    """The whole step, for a line that has only what was asked for: the names, or cards."""
    words = words_of(line)
    if not words:
        return None
    first, *rest = words
    if not game.table:
        starts_with_name = first in MYSELF or not (meaning(first) or first in FILLERS)
        if starts_with_name and any(word in MYSELF for word in words):
            return f"{_('players')} {line.strip()}"
        return None
    if game.awaited.step == "faceup" and rest and names.looks_like_card(first):
        return f"{_('faceup')} {line.strip()}"
    card = names.BY_NAME.get(fold(first))
    if not card or ";" in line:
        return None
    starts = [start for start in _starts(game) if start.card == card]
    return " ".join([starts[0].action().line, *rest]) if len(starts) == 1 else None
