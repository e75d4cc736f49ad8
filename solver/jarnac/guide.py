"""What can be typed at the table. Commands are understood in both languages at all times."""

from solver.i18n import N_, _
from solver.jarnac.setup import Setup

_DRAWS = [
    ("aceert", N_("the letters drawn")),
    ("are s race t .", N_("a whole turn on one line: each word, then its draw")),
    ("kwv=eas", N_("exchange K, W and V for E, A and S")),
]
_DEALT = [
    (N_("Enter, or draw"), N_("start the turn by drawing")),
    ("kwv=", N_("exchange K, W and V")),
]
_WORDS = [
    ("trace", N_("lay a word; trace2 puts it on line 2, and trace0 on a new line")),
    ("zut!", N_("lay a word that the table allows, whatever the lexicon says")),
    (N_(". or pass"), N_("pass; on the last pass, call no Jarnac")),
    ("!casiers brossent", N_("call Jarnac and steal these words")),
    ("?  ??  ???", N_("is there a Jarnac? where? which?")),
    (N_("take"), N_("steal the best Jarnac")),
]
_CHALLENGE = (N_("* or challenge"), N_("challenge the last word; “* good” or “* bad” overrules"))
_CHECK = (N_("check zut"), N_("look a word up"))
_TOOLS = [
    (N_("< or undo 3"), N_("take back the last move, or the last three")),
    (N_("advise, review"), N_("a plan for this turn; the Jarnacs so far")),
    (N_("history, show"), N_("all the moves; the boards")),
    (N_("mode tell"), N_("Jarnacs: tell, hint or silent")),
]
_CORRECTIONS = [
    (N_("board 1 rat plume"), N_("correct a side's board, or join a game under way")),
    (N_("reserve 2 sn"), N_("correct a side's reserve")),
    (N_("turn 2 play"), N_("whose turn it is, and at what stage: start, play or jarnac")),
    (N_("names Léa, Paul"), N_("name the sides")),
]
_QUIT = (N_("quit or Ctrl-C"), N_("leave: the game is saved"))


def guide(setup: Setup) -> list[tuple[str, str]]:
    """An example of each kind of line, and what it does."""
    entries = [*(_DEALT if setup.level else _DRAWS), *_WORDS]
    if not setup.competition:
        entries.append(_CHECK)
    elif not setup.level:
        entries.append(_CHALLENGE)
    entries += [*_TOOLS, *([] if setup.level else _CORRECTIONS), _QUIT]
    return [(_(typed), _(meaning)) for typed, meaning in entries]
