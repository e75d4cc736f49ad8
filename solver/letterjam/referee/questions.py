"""A question offers only the answers that are accepted."""

from collections.abc import Callable, Sequence

from solver.errors import InputError
from solver.session.questions import Choice

Trial = Callable[[str], Sequence[Choice]]
"""Tries a line. It gives the choices of a further question, none if it is played, or a refusal."""

_MOST_TRIALS = 100  # for each choice, since the doubts of one line multiply


def _refusal_of(choice: Choice, tried: Trial) -> InputError | None:
    """None if the choice is played, at once or after further answers."""
    refusal = None
    waiting = [choice]
    for _trial in range(_MOST_TRIALS):
        if not waiting:
            break
        try:
            further = tried(waiting.pop().line)
        except InputError as error:
            refusal = refusal or error
            continue
        if not further:
            return None
        waiting += reversed(further)
    return refusal


def accepted(choices: Sequence[Choice], tried: Trial) -> tuple[Choice, ...]:
    """If every choice is refused, this raises the refusal of the first."""
    refusals = [_refusal_of(choice, tried) for choice in choices]
    kept = tuple(choice for choice, refusal in zip(choices, refusals, strict=True) if not refusal)
    if not kept:
        raise next(filter(None, refusals))
    return kept
