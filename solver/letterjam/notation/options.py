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
_LENGTH = Option("length", N_("The length of the secret words (5)."), NUMBER, USUAL_LENGTH)
_MAX_LENGTH = Option("max_length", N_("The longest clue (8); 0 lifts the cap."), NUMBER, TOKENS)
_DECKS = N_("default (French letter frequencies), english, or your own: A4 B2 C3…")
_DECK = Option("deck", _DECKS, "NAME|CARDS|FILE", "default")
_RANKINGS = N_("What comes first: most readers, most players’ cards, or most letters expected.")

CLUE = (
    _list("players", N_("The other players' letters: A,R,T or Léa=A,Paul=R.")),
    _list("neutral", N_("The neutral stands' letters.")),
    _BONUS,
    Option("joker", N_("Do without the joker."), default=True),
    _MAX_LENGTH,
    Option("rank", _RANKINGS, default="players", choices=RANKS),
    Option("needs", N_("Who needs help most."), "PLAYER", "", joiner=","),
    Option("knows", N_("Who already knows the letter."), "PLAYER", "", joiner=","),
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
    Option("green", N_("The green tokens left (0)."), NUMBER, 0),
)
DEAL = (
    _list("players", N_("How many play, or their names in seat order."), "N|NAMES", required=True),
    _LENGTH,
    Option("seed", N_("The same number deals the same words."), NUMBER),
    _DECK,
    FAMILY,
)
FOLLOW = (
    _list("players", N_("The names in seat order, yours first; or how many play."), "NAMES|N"),
    _LENGTH,
    _MAX_LENGTH,
    _DECK,
    vocabulary("known"),
    FAMILY,
)
