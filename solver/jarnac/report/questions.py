"""What the referee asks the table. The lines of the choices come from the referee."""

from collections.abc import Sequence

from solver.audience import for_page
from solver.errors import InputError, RuleError
from solver.i18n import _
from solver.jarnac.notation.record import GameRecord
from solver.jarnac.notation.refusals import refusal
from solver.jarnac.notation.setup import is_me, name_of
from solver.jarnac.report.events import events_of_move
from solver.jarnac.report.hints import hint_sentence
from solver.jarnac.report.sentences import past_move
from solver.jarnac.rules.game import Game
from solver.jarnac.search.plays import Coup
from solver.session.facts import Fact
from solver.session.questions import Choice, QuestionError


def pass_anyway(game: Game, coup: Coup, again: str, passing: str, count: int) -> QuestionError:
    """The warning before a pass that would leave this coup open. The page lights one place."""
    side, first = game.turn + 1, coup.plays[0]
    if not for_page():
        hint = hint_sentence(coup, "where")
    elif first.before:
        hint = _("{word} can still be made longer.").format(word=first.before)
    else:
        hint = _("The reserve still holds a word.")
    warning = _("Look before you pass. {hint}").format(hint=hint)
    choices = [
        Choice(_("look again"), again, Fact("look_again", side)),
        Choice(_("pass anyway"), passing, Fact("pass", side)),
    ]
    return QuestionError(warning, choices, count, Fact("pass_anyway", side, line=first.line))


def has_passed(game: Game, error: InputError, refused: str, line: str) -> QuestionError:
    """`line` makes the pass, and then what was `refused`."""
    name, side = name_of(game.setup, game.turn), game.turn + 1
    reason = refusal(error) if isinstance(error, RuleError) else error
    message = _("Refused: {reason}. Has {name} passed?").format(reason=reason, name=name)
    template = _("{name} has passed") if for_page() else _("{name} passes, then {line}")
    if is_me(game.setup, game.turn):
        message = _("Refused: {reason}. Have I passed?").format(reason=reason)
        template = _("I have passed")
    choice = Choice(template.format(name=name, line=refused), line, Fact("pass", side))
    return QuestionError(message, [choice], about=Fact("has_passed", side))


def table_allows(verdict: str, play: Fact, line: str, count: int) -> QuestionError:
    """`line` makes the `play`, whose word the lexicon refuses."""
    choice = Choice(_("the table allows {word}").format(word=play.word), line, play)
    return QuestionError(verdict, [choice], count, play._replace(kind="refused_word"))


def which_was_wrong(record: GameRecord, fixes: Sequence[tuple[int, str]]) -> QuestionError:
    """Each fix is the place of a move, and the line that corrects it."""
    choices = []
    for place, line in fixes:
        *_earlier, event = events_of_move(record.states[place], record.moves[place])
        choices.append(Choice(past_move(record, place), line, event.about))
    return QuestionError(_("Which one was wrong?"), choices, about=Fact("which_move"))
