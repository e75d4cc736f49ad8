"""`lettrier jackmot`."""

from solver.i18n import N_
from solver.terminal.commands import Group

jackmot = Group(
    "jackmot",
    help=N_("JackMot: every placement on the table, best first."),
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
