"""Each command's options, for the terminal and the routes."""

from solver.i18n import N_
from solver.letterjam.rules.box import TOKENS, USUAL_LENGTH
from solver.options import FAMILY, NUMBER, Option, vocabulary

RANKS = ("readable", "players", "deduced")
LISTED = 20  # clues, unless a limit is given


def _list(name: str, help: str, metavar: str = "LETTERS", required: bool = False) -> Option:
    """An option with a short flag, its initial. Given twice, its values are joined."""
    return Option(
        name, help, metavar, default="", flags=f"--{name} -{name[0]}", required=required, joiner=","
    )


_BONUS = _list("bonus", N_("The bonus letters on the table."))
_LENGTH = Option(
    "length", N_("The length of the secret words; 5 by default."), NUMBER, USUAL_LENGTH
)
_MAX_LENGTH = Option(
    "max_length",
    N_("The length of the longest clue; 8 by default, and 0 for no limit."),
    NUMBER,
    TOKENS,
)
_DECKS = N_(
    "The cards in your box: default (an estimate for French), english, or a list such as “A4 "
    "B2 C3”, typed or in a file."
)
_DECK = Option("deck", _DECKS, "NAME|CARDS|FILE", "default")
_RANKINGS = N_(
    "Prefer the clue that the most players can read (the default), that uses the most "
    "players' cards, or that should give the most letters."
)

CLUE = (
    _list("players", N_("The other players' letters: A,R,T or Léa=A,Paul=R.")),
    _list("neutral", N_("The neutral stands' letters.")),
    _BONUS,
    Option("joker", N_("Do without the joker."), default=True),
    _MAX_LENGTH,
    Option("rank", _RANKINGS, default="players", choices=RANKS),
    Option("needs", N_("A player who needs help more than the others."), "PLAYER", "", joiner=","),
    Option("knows", N_("A player who already knows his letter."), "PLAYER", "", joiner=","),
    _DECK,
    vocabulary("known"),
    FAMILY,
)
"""As the route takes them. Like the library, it ranks by players unless it is told otherwise."""
CLUE_COMMAND = tuple(
    option._replace(default="readable") if option.name == "rank" else option for option in CLUE
)
GUESS = (
    _list("seen", N_("Cards that you have seen, so that yours is none of them.")),
    _DECK,
    vocabulary("all"),
    FAMILY,
)
WORD = (
    _BONUS,
    Option("joker", N_("The joker may be used."), flags="--joker -j"),
    _DECK,
    vocabulary("known"),
    FAMILY,
)
SCORE = (
    Option("results", metavar="RESULT...", default="", joiner=",", positional=True),
    _LENGTH,
    Option("green", N_("How many green tokens are left; none by default."), NUMBER, 0),
)
DEAL = (
    _list("players", N_("How many play, or their names in seat order."), "N|NAMES", required=True),
    _LENGTH,
    Option("seed", N_("Any number. The same one deals the same words."), NUMBER),
    _DECK,
    FAMILY,
)
FOLLOW = (
    _list(
        "players",
        N_("The players' names in seat order, starting with yours; or just their number."),
        "NAMES|N",
    ),
    _LENGTH,
    _MAX_LENGTH,
    _DECK,
    vocabulary("known"),
    FAMILY,
)
