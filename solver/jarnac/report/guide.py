"""What `help` shows: an example of each kind of line, and what it does."""

from solver.i18n import N_, _
from solver.jarnac.rules.game import Terms
from solver.session.commands import CHECK_GUIDE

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
_TOOLS = [
    (N_("advise, review"), N_("a plan for this turn; the Jarnacs so far")),
    (N_("advise all"), N_("a plan that may use rare words")),
    (N_("mode tell"), N_("Jarnacs: tell, hint or silent")),
]
_FIX = (N_("fix s t"), N_("correct an earlier draw or word, and keep what followed"))
_CORRECTIONS = [
    (N_("board 1 rat plume"), N_("correct a side's board")),
    (N_("reserve 2 sn"), N_("correct a side's reserve")),
    (N_("turn 2 play"), N_("whose turn it is, and at what stage: start, play or jarnac")),
    (N_("names Léa, Paul"), N_("name the sides")),
]
_TRAINING = [
    ("casiers brossent", N_("the word that you steal, or several")),
    (N_(". or none"), N_("there is no Jarnac")),
    ("?", N_("give up, and see the answer")),
    (N_("Enter, or next"), N_("the next position")),
    (N_("position CHAT + SW"), N_("try this board and this reserve")),
    (N_("grade 3"), N_("keep to a grade from 1 to 5; with 0, it follows your answers")),
]


def _translated(entries: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(_(typed), _(meaning)) for typed, meaning in entries]


def guide(setup: Terms) -> list[tuple[str, str]]:
    starts = _DEALT if setup.level else _DRAWS
    entries = starts + _WORDS
    if not setup.competition:
        entries.append(CHECK_GUIDE)
    elif not setup.level:
        entries.append(_CHALLENGE)
    entries += _TOOLS
    if not setup.level:
        entries.append(_FIX)
    return _translated(entries + _CORRECTIONS)


def training_guide() -> list[tuple[str, str]]:
    return _translated(_TRAINING)
