"""A line that is refused now, and would be lawful had a pass been typed before it."""

from collections.abc import Sequence

from solver.errors import InputError
from solver.jarnac.referee.sitting import Sitting
from solver.jarnac.report import questions
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Pass
from solver.session.questions import QuestionError


def may_have_passed(game: Game) -> bool:
    """Whether a pass may have gone untyped. Against the computer, none can."""
    return game.expects == "play" and not game.setup.level


def question(game: Game, error: InputError, tokens: Sequence[str], at: int) -> QuestionError:
    """“Has this side passed?” Its one choice is the line with a pass before token number `at`."""
    line = " ".join([*tokens[:at], "/PASS", *tokens[at:]])
    return questions.has_passed(game, error, " ".join(tokens[at:]), line)


def would_help(sitting: Sitting, tokens: Sequence[str]) -> bool:
    """Whether the tokens at which a sitting stopped can be read after a pass."""
    if not may_have_passed(sitting.record.state):
        return False
    after_pass = Sitting(sitting.corpus, sitting.record.plus(Pass()))
    try:
        after_pass.read(tokens[sitting.tokens_read :])
    except QuestionError:
        return True
    except InputError:
        return False
    return True
