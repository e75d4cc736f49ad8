"""Jarnac's options, for the terminal and the routes."""

from solver.i18n import N_
from solver.options import FAMILY, NUMBER, Option, rules, vocabulary

TELLING = ("tell", "hint", "silent")
LEVELS = {
    "beginner": N_("beginner"),
    "casual": N_("casual"),
    "strong": N_("strong"),
    "expert": N_("expert"),
}
_NUMBERED_LEVELS = [str(level) for level in range(1, 11)]
LEVEL_CHOICES = (*_NUMBERED_LEVELS, *LEVELS)

BOARD = Option("board", "", "[LINE]...", "", joiner=" ", positional=True)
RESERVE = Option(
    "reserve", N_("The board's reserve."), "LETTERS", flags="--reserve -r", required=True
)
WORDS = (
    Option(
        "different_root", N_("An extension may not share its root with the word that it replaces.")
    ),
    rules("jarnac"),
    vocabulary("all"),
)
_VARIANTS = (
    Option("whole_exchange", N_("An exchange gives back the whole reserve for 3 letters.")),
    Option("own_letters", N_("A Jarnac is made with the thief's own reserve.")),
    *WORDS,
)

MOVES = (BOARD, RESERVE, *WORDS, FAMILY)
HINT = Option(
    "hint", N_("Tell only whether there is a Jarnac, or where."), choices=("whether", "where")
)
STEAL = (
    BOARD,
    RESERVE._replace(help=N_("The reserve of the side that passed."), required=False),
    Option("free_lines", N_("How many empty lines the thief has; 8 by default."), NUMBER, 8),
    Option(
        "own_letters",
        N_("The thief's reserve, for the variant where he steals with his own letters."),
        "LETTERS",
    ),
    HINT,
    *WORDS,
    FAMILY,
)
ADVISE = (
    BOARD,
    RESERVE,
    Option("their_board", N_("The other side's words."), "LINE,LINE"),
    Option("their_reserve", N_("The other side's reserve."), "LETTERS", ""),
    Option("before_draw", N_("Your turn has not started: say whether to draw or to exchange.")),
    *_VARIANTS,
    FAMILY,
)

_JARNACS = Option(
    "jarnacs",
    N_(
        "What to do when a pass leaves a Jarnac: tell at once, hint on request (the default), or "
        "stay silent."
    ),
    default="hint",
    choices=TELLING,
)
FOLLOW = (
    Option("players", N_("The names of the two sides. The first one starts."), "NAME,NAME", ""),
    _JARNACS,
    *_VARIANTS,
    FAMILY,
)
PLAY = (
    Option(
        "level",
        N_("From 1 to 10, or beginner (1), casual (4, the default), strong (7), expert (10)."),
        "LEVEL",
        "casual",
        LEVEL_CHOICES,
    ),
    Option("gentle", N_("Warn before a pass that leaves a Jarnac, instead of stealing it.")),
    Option("seed", N_("Any number. The same one gives the same draws."), NUMBER),
    Option("second", N_("Let the computer start.")),
    Option("name", N_("Your name."), "NAME"),
    _JARNACS,
    *_VARIANTS,
    FAMILY,
)
