"""`lettrier jarnac`."""

from solver.i18n import N_
from solver.terminal.commands import Group

jarnac = Group(
    "jarnac",
    help=N_("Find a missed Jarnac, follow a game, play or train."),
    example="lettrier jarnac steal --reserve SN CARIES SORBETS",
    modules={
        "steal": "jarnac.position",
        "moves": "jarnac.position",
        "read": "jarnac.photo",
        "advise": "jarnac.coach",
        "follow": "jarnac.games",
        "table": "jarnac.games",
        "play": "jarnac.games",
        "review": "jarnac.games",
        "train": "jarnac.training",
    },
)
