"""Where a game stands, in words: its terms, its result, and what comes next."""

from collections.abc import Iterator

from solver.audience import for_page
from solver.i18n import N_, _, ngettext
from solver.jarnac.notation.options import LEVELS
from solver.jarnac.notation.setup import VARIANTS, is_me, name_of, variants_of
from solver.jarnac.report.sentences import told_of
from solver.jarnac.rules.game import Game, Terms, scores_of

_WINS = N_("{name} wins, {high} to {low}."), N_("I win, {high} to {low}.")


def terms(setup: Terms) -> str:
    """The opponent and the variants; nothing for a plain game between people."""
    parts = []
    if setup.level:
        template = _("Against the computer, level {level}, seed {seed}")
        level = _(LEVELS[setup.level]) if setup.level in LEVELS else setup.level
        parts.append(template.format(level=level, seed=setup.seed))
    if setup.gentle:
        parts.append(_("gentle"))
    parts += [_(VARIANTS[name]) for name in variants_of(setup)]
    return " · ".join(parts)


def amendment(before: Terms, setup: Terms) -> str:
    """What `names` or `mode` has changed."""
    if before.players == setup.players:
        return _("What is told of Jarnacs has changed.")
    template = _("The sides are {first} and {second}.")
    return template.format(first=name_of(setup, 0), second=name_of(setup, 1))


def silence() -> str:
    if for_page():
        return _("the table chose silence until the end")
    return _("the table chose silence until the end; “mode hint” changes that")


def no_hint_now() -> str:
    if for_page():
        return _("hints are about the Jarnac, right after a pass")
    return _("hints are about the Jarnac, right after a pass; try “advise”")


def level_to_try(setup: Terms, even_level: int) -> str:
    if even_level == setup.level_number:
        return _("Level {level} suits you.").format(level=even_level)
    return _("For an even game, try level {level}.").format(level=even_level)


def result(game: Game) -> str:
    low, high = sorted(scores_of(game))
    if game.winner is None:
        return _("The game is a tie, {score} each.").format(score=low)
    return told_of(game.setup, game.winner, _WINS, high=high, low=low)


def _options(game: Game) -> Iterator[str]:
    if game.expects == "last_call":
        yield _("no Jarnac (.) ends the game")
    elif game.expects == "play":
        yield _("a word")
        yield _("pass (.)")
    elif game.setup.level:
        yield _("draw (Enter)")
    else:
        template = ngettext("the letter drawn", "the {count} letters drawn", game.owed)
        yield template.format(count=game.owed)
    if game.may_exchange:
        yield _("exchange (abc=)") if game.setup.level else _("exchange (abc=def)")
    if game.may_steal and game.mover.free_lines:
        yield _("Jarnac (!word)")
    if game.disputable and not game.setup.level:
        yield _("challenge (*)")


def prompt(game: Game) -> str:
    """What the game is waiting for."""
    if game.expects == "over":
        return result(game)
    if is_me(game.setup, game.turn):
        return _("It is my turn.")
    if for_page():
        return _("Your turn, {name}.").format(name=name_of(game.setup, game.turn))
    return _("{name}: {options}").format(
        name=name_of(game.setup, game.turn), options=" · ".join(_options(game))
    )
