"""`lettrier loveletter`."""

from solver.i18n import N_
from solver.terminal.commands import Group

loveletter = Group(
    "loveletter",
    help=N_("Count the cards at Love Letter, and choose your play."),
    example="lettrier loveletter odds --hand garde,baron",
    modules={
        "odds": "loveletter.questions",
        "follow": "loveletter.following",
        "score": "loveletter.questions",
    },
)
