"""How an unfinished step may go on. Each answer is tried on the game, so no rule is here."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from solver.errors import InputError, RuleError
from solver.i18n import N_, _
from solver.letters import fold
from solver.loveletter.notation.names import BY_NAME, card_name, player_name
from solver.loveletter.notation.steps import play_step
from solver.loveletter.notation.words import MYSELF, steps_of
from solver.loveletter.rules.cards import ME
from solver.loveletter.rules.game import Game
from solver.session.questions import Choice

# A choice's line may end with a mark, for a step that could pass for whole but is not.
_LACKS_RESULT = "?"  # without its result, a guess would be taken for a miss
_LACKS_SIGHT = "??"  # I have lost to a Baron, so I have seen the winner's card too


class _Question(NamedTuple):
    text: str
    answers: str  # templates, apart by bars


_QUESTIONS = {
    "no_face_up": _Question(N_("Which card lies face up?"), "{card}"),
    "no_target": _Question(N_("At whom?"), "{name}"),
    "no_guess": _Question(N_("Which card is named?"), "{card} ?"),
    "no_result": _Question(N_("Is the guess right?"), N_("miss|hit")),
    "no_loser": _Question(N_("Who loses?"), N_("tie|{other} out|I lose ??")),
    "no_discard": _Question(N_("Which card is turned up?"), N_("discards {card}")),
    "no_sight": _Question(N_("Which card do you see?"), N_("I see {card}")),
    "no_draw": _Question(N_("Which card do you draw?"), N_("draws {card}")),
    "no_burial": _Question(N_("Which card goes under the deck next?"), N_("under {card}")),
}
"""By the code of each thing that a step may lack."""


def _unmarked(line: str) -> str:
    return line.rstrip(" ?")


def gap_in(game: Game, line: str) -> RuleError | None:
    """What the line still lacks; None if it is whole. Any other refusal is raised."""
    if line.endswith(_LACKS_SIGHT):
        return gap_in(game, _unmarked(line)) or RuleError("no_sight")
    if line.endswith(_LACKS_RESULT):
        return RuleError("no_result")
    try:
        for words in steps_of(line):
            game = play_step(game, words)[-1].after
    except RuleError as error:
        if error.code in _QUESTIONS:
            return error
        raise
    return None


def _answers(game: Game, gap: RuleError) -> list[str]:
    """Every answer that can be written for a gap, lawful or not."""
    answers = (
        template.format(card=card_name(card), name=player_name(player), other=player)
        for template in _(_QUESTIONS[gap.code].answers).split("|")
        for player in game.tokens
        for card in game.edition.copies
        if player != ME or "{other}" not in template
    )
    return list(dict.fromkeys(answers))


def _choices(game: Game, line: str, gap: RuleError) -> Iterator[Choice]:
    """The answers after which the step is whole, or can still be made whole."""
    for answer in _answers(game, gap):
        longer = f"{_unmarked(line)}, {answer}"
        try:
            next_gap = gap_in(game, longer)
        except InputError:
            continue
        if next_gap is None or (_differ(gap, next_gap) and any(_choices(game, longer, next_gap))):
            yield Choice(_unmarked(answer), longer)


def _differ(gap: RuleError, other: RuleError) -> bool:
    return gap.code != other.code or gap.values != other.values


def question(game: Game, line: str) -> tuple[str, list[Choice]]:
    """What an unfinished line leaves to ask, and the choices. Any other line has no choices."""
    with suppress(InputError):
        if gap := gap_in(game, line):
            return _(_QUESTIONS[gap.code].text), list(_choices(game, line, gap))
    return "", []


def is_answer(game: Game, line: str) -> bool:
    """Whether the line is only a player or a card, as the answer to a question is."""
    word = fold(line).strip()
    return word in BY_NAME or word in MYSELF or any(word == fold(name) for name in game.tokens)
