"""`lettrier jackmot`."""

from solver.i18n import N_
from solver.terminal.commands import Group

jackmot = Group(
    "jackmot",
    help=N_("Find where your JackMot cards go, or follow a game."),
    example='lettrier jackmot place --hand "ON E" --row "MA IS"',
    modules={
        "follow": "jackmot.follow",
        "place": "jackmot.advice",
        "start": "jackmot.game",
        "apply": "jackmot.game",
        "undo": "jackmot.game",
        "show": "jackmot.game",
        "opening": "jackmot.advice",
    },
)
