"""What is agreed before a game."""

from solver.i18n import N_
from solver.options import Option

EDITION = Option(
    "edition",
    N_("The edition: classic by default."),
    "classic|zman",
    choices=("classic", "zman"),
    flags="--edition -e",
)
PLAYERS = Option("players", N_("The players in turn order, yourself as “me”."), "NAME,...")
