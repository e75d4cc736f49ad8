"""What may be logged now, and how a step goes on. Each line is tried, so no rule is here."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce

from solver.errors import InputError, RuleError
from solver.i18n import N_, _
from solver.letters import fold
from solver.loveletter.rules.cards import CLASSIC, ME, ZMAN
from solver.loveletter.rules.game import Game
from solver.loveletter.text.log import after_step, meaning, read_step, steps
from solver.loveletter.text.names import BY_NAME, card_name, edition_name, player_name
from solver.session.questions import Choice
from solver.session.session import Action

# For each thing that a step may lack: the question, and its answers apart by bars.
_GAPS = {
    "no_face_up": (N_("Which card lies face up?"), "{card}"),
    "no_target": (N_("At whom?"), "{name}"),
    "no_guess": (N_("Which card is named?"), "{card} ?"),
    "no_result": (N_("Is the guess right?"), N_("miss|hit")),
    "no_loser": (N_("Who loses?"), N_("tie|{other} out|I lose ??")),
    "no_discard": (N_("Which card is turned up?"), N_("discards {card}")),
    "no_sight": (N_("Which card do you see?"), N_("I see {card}")),
    "no_draw": (N_("Which card do you draw?"), N_("draws {card}")),
    "no_burial": (N_("Which card goes under the deck next?"), N_("under {card}")),
}


def _gap(game: Game, line: str) -> RuleError | None:
    """What the line still lacks. Any other refusal is raised."""
    if line.endswith("??"):  # the step may be whole as it is, but I have seen a card too
        return _gap(game, line.rstrip(" ?")) or RuleError("no_sight")
    if line.endswith("?"):  # without it, a guess would be taken for a miss
        return RuleError("no_result")
    try:
        reduce(after_step, steps(line), game)
    except RuleError as error:
        if error.code in _GAPS:
            return error
        raise
    return None


def _choices(game: Game, line: str, gap: RuleError) -> Iterator[Choice]:
    """The answers that some deal allows, whatever else the step still lacks."""
    endings = (
        answer.format(card=card_name(card), name=player_name(player), other=player)
        for answer in _(_GAPS[gap.code][1]).split("|")
        for player in game.tokens
        for card in game.edition.copies
        if player != ME or "{other}" not in answer
    )
    for ending in dict.fromkeys(endings):
        longer = f"{line.rstrip(' ?')}, {ending}"
        with suppress(InputError):
            left = _gap(game, longer)
            if not left or (vars(left) != vars(gap) and any(_choices(game, longer, left))):
                yield Choice(ending.rstrip(" ?"), longer)


def question(game: Game, line: str) -> tuple[str, list[Choice]]:
    """What an unfinished line leaves to ask. Any other line has no choices."""
    with suppress(InputError):
        if gap := _gap(game, line):
            return _(_GAPS[gap.code][0]), list(_choices(game, line, gap))
    return "", []


def _candidates(game: Game) -> Iterator[Action]:
    awaited, waited_for = game.awaited
    if not (table := game.table):
        for edition in (CLASSIC, ZMAN):
            line = _("edition {edition}").format(edition=edition_name(edition.name))
            yield Action(f"edition:{edition.name}", line.capitalize(), line)
        return
    if awaited == "round":
        yield Action("round", _("Deal again"), _("round"))
    yield Action("faceup", _("Cards face up"), _("faceup"))
    for player in waited_for or table.players:
        if awaited == "show":
            kind, label, line = "show", _("{name} shows {card}"), _("{name} shows {card}")
        elif player != ME:
            kind, label, line = "play", _("{name} plays {card}"), "{name} {card}"
        elif table.awaits_my_card:
            kind, label, line = "hand", _("I hold {card}"), _("hand {card}")
        elif table.drawn is None:
            kind, label, line = "draw", _("I draw {card}"), _("I draw {card}")
        else:
            kind, label, line = "play", _("I play {card}"), "{name} {card}"
        for card in game.edition.copies:
            words = {"name": player_name(player), "card": card_name(card)}
            said = (label[0].upper() + label[1:]).format(**words)
            yield Action(f"{kind}:{card}:{player}", said, line.format(**words))


def is_answer(game: Game, line: str) -> bool:
    """Whether it is only a player or a card, as the answer to a question is."""
    word = fold(line).strip()
    return word in BY_NAME or word in map(fold, game.tokens) or meaning(word) == ME


def completed(game: Game, line: str) -> str | None:
    """The whole step, for a line that has only what was asked for: the names, or cards."""
    first, *rest = read_step(line) or [""]
    if not game.table:
        is_names = meaning(first) in (None, ME) and ME in map(meaning, [first, *rest])
        return f"{_('players')} {line.strip()}" if is_names else None
    if game.awaited[0] == "faceup" and rest and (first.isdigit() or fold(first) in BY_NAME):
        return f"{_('faceup')} {line.strip()}"
    if not (card := BY_NAME.get(fold(first))) or ";" in line:
        return None
    starts = [action for action in _candidates(game) if f":{card}:" in action.id]
    return " ".join([starts[0].line, *rest]) if len(starts) == 1 else None


def lawful_actions(game: Game) -> Iterator[Action]:
    for action in _candidates(game):
        with suppress(InputError):
            _gap(game, action.line)
            yield action
    if not game.table:
        yield Action("players", _("Name the players"), _("players"), "names")
    elif game.takes_tokens:
        yield Action("tokens", _("Tokens already won"), _("tokens"), "tokens")
