"""Actions, as they are offered to the players."""

from solver.i18n import N_, _
from solver.session.facts import Action, Fact

_LABELS = {
    "draw": N_("Draw"),
    "exchange": N_("Exchange"),
    "lay": N_("Lay a word"),
    "pass": N_("I pass"),
    "steal": N_("Jarnac!"),
    "take": N_("Take the Jarnac"),
    "end": N_("No Jarnac: end the game"),
    "challenge": N_("Challenge"),
    "uphold": N_("Challenged: the table accepts it"),
    "overturn": N_("Challenged: the table refuses it"),
    "hint": N_("Is there a Jarnac?"),
    "hint_where": N_("Where is it?"),
    "hint_which": N_("Which is it?"),
    "advise": N_("Advice"),
    "review": N_("Review"),
    "check": N_("Look a word up"),
    "board": N_("Correct a board"),
    "reserve": N_("Correct a reserve"),
    "turn": N_("Correct the turn"),
    "fix": N_("Correct an earlier draw or word"),
    "names": N_("Name the sides"),
    "mode": N_("What to tell of Jarnacs"),
    "none": N_("There is none"),
    "reveal": N_("Show me"),
    "next": N_("Next position"),
    "grade": N_("Choose the grade"),
}


def action(
    kind: str, line: str, needs: str | None = None, *, by: int | None = None, on: int | None = None
) -> Action:
    """An action whose id is its kind. It is done `by` side 1 or 2, perhaps `on` the other."""
    return Action(kind, _(_LABELS[kind]), line, needs, Fact(kind, by, on))
