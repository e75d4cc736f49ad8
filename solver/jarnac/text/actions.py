"""What is lawful now, and what can be typed. Nothing here depends on whether a Jarnac exists."""

from collections.abc import Iterator

from solver.i18n import N_, _
from solver.jarnac.rules.box import SHORTEST_LINE
from solver.jarnac.rules.game import Game, Terms
from solver.session.commands import CHECK_GUIDE
from solver.session.session import Action


def _moves(game: Game) -> Iterator[Action]:
    setup, mover = game.setup, game.mover
    if game.owed:
        needs = None if setup.level else "letters"
        yield Action("draw", _("Draw"), "/draw " if needs else "/draw", needs)
    if game.may_exchange and setup.whole_exchange:
        yield Action("exchange", _("Exchange"), "=", None if setup.level else "drawn")
    elif game.may_exchange:
        yield Action(
            "exchange", _("Exchange"), "/exchange ", "given" if setup.level else "exchange"
        )
    if game.expects == "play":
        if len(mover.reserve) >= (1 if mover.board else SHORTEST_LINE):
            yield Action("lay", _("Lay a word"), "+", "word")
        yield Action("pass", _("I pass"), "/pass")
    if game.may_steal and mover.free_lines:
        yield Action("steal", _("Jarnac!"), "!", "words")
    if game.expects == "last_call":
        yield Action("end", _("No Jarnac: end the game"), "/end")
    if game.disputable and not setup.level:
        yield Action("challenge", _("Challenge"), "/challenge")
        yield Action("uphold", _("Challenged: the table accepts it"), "/challenge good")
        yield Action("overturn", _("Challenged: the table refuses it"), "/challenge bad")


def can_plan(game: Game) -> bool:
    return game.expects in ("start", "play") and game.mover.opened


def may_be_told(game: Game) -> bool:
    """Whether there is a pass to steal from, of which the referee may speak."""
    return game.may_steal and game.setup.jarnacs != "silent"


def actions(game: Game) -> Iterator[Action]:
    setup, is_over = game.setup, game.expects == "over"
    yield from _moves(game)
    if may_be_told(game):
        yield Action("hint", _("Is there a Jarnac?"), "?")
        yield Action("hint_where", _("Where is it?"), "??")
        yield Action("hint_which", _("Which is it?"), "???")
    if can_plan(game) or may_be_told(game):
        yield Action("advise", _("Advice"), "/advise")
    if is_over or setup.jarnacs != "silent":
        yield Action("review", _("Review"), "/review")
    if is_over or not setup.competition:
        yield Action("check", _("Look a word up"), "/check ", "word")
    if not setup.level:
        yield Action("board", _("Correct a board"), "/board ", "side_words")
        yield Action("reserve", _("Correct a reserve"), "/reserve ", "side_letters")
        yield Action("turn", _("Correct the turn"), "/turn ", "side_stage")
    yield Action("names", _("Name the sides"), "/names ", "names")
    yield Action("mode", _("What to tell of Jarnacs"), "/mode ", "mode")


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
    (N_("mode tell"), N_("Jarnacs: tell, hint or silent")),
]
_CORRECTIONS = [
    (N_("fix s t"), N_("correct an earlier draw or word, and keep what followed")),
    (N_("board 1 rat plume"), N_("correct a side's board, or join a game under way")),
    (N_("reserve 2 sn"), N_("correct a side's reserve")),
    (N_("turn 2 play"), N_("whose turn it is, and at what stage: start, play or jarnac")),
    (N_("names Léa, Paul"), N_("name the sides")),
]


def guide(setup: Terms) -> list[tuple[str, str]]:
    """An example of each kind of line, and what it does."""
    entries = [*(_DEALT if setup.level else _DRAWS), *_WORDS]
    if not setup.competition:
        entries.append(CHECK_GUIDE)
    elif not setup.level:
        entries.append(_CHALLENGE)
    entries += [*_TOOLS, *([] if setup.level else _CORRECTIONS)]
    return [(_(typed), _(meaning)) for typed, meaning in entries]
