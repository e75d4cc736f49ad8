"""A line that is refused now, and would be lawful had a pass been typed before it."""

from collections.abc import Sequence

from solver.errors import InputError, RuleError
from solver.i18n import _
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Pass
from solver.jarnac.text.refusals import refusal
from solver.jarnac.text.setup import name_of
from solver.jarnac.text.sitting import Sitting
from solver.session.questions import Choice, QuestionError


def may_have_passed(game: Game) -> bool:
    """Against the computer, nothing happens that is not typed."""
    return game.expects == "play" and not game.setup.level


def question(game: Game, error: InputError, tokens: Sequence[str], at: int) -> QuestionError:
    """Its one choice has a pass before token number `at`."""
    name = name_of(game.setup, game.turn)
    reason = refusal(error) if isinstance(error, RuleError) else error
    said = _("Refused: {reason}. Has {name} passed?").format(reason=reason, name=name)
    label = _("{name} passes, then {line}").format(name=name, line=" ".join(tokens[at:]))
    return QuestionError(said, [Choice(label, " ".join([*tokens[:at], "/PASS", *tokens[at:]]))])


def would_help(sitting: Sitting, tokens: Sequence[str]) -> bool:
    """Whether the tokens at which a sitting stopped can be read after a pass."""
    if not may_have_passed(sitting.record.state):
        return False
    try:
        Sitting(sitting.corpus, sitting.record.plus(Pass())).read(tokens[sitting.tokens_read :])
    except InputError as error:
        return isinstance(error, QuestionError)
    return True
