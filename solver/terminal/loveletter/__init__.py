"""`lettrier loveletter`."""

from solver.i18n import N_
from solver.terminal.commands import Group

loveletter = Group(
    "loveletter",
    help=N_("Love Letter: the odds for the card in the other hand."),
    example="lettrier loveletter odds --hand garde,baron",
    modules={
        "odds": "loveletter.questions",
        "follow": "loveletter.following",
        "score": "loveletter.questions",
    },
)
