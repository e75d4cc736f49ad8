"""What the rules refuse, in words."""

from solver.errors import IllegalMoveError, RuleError, excerpt
from solver.i18n import N_, _, ngettext

_TEMPLATES = {
    "length": N_("a line has 3 to 9 letters, and {word} has {count}"),
    "too_many_lines": N_("a board has at most 8 lines, not {count}"),
    "over": N_("the game is over"),
    "last_call": N_("{name} can only call Jarnac or end the game"),
    "play": N_("{name} has no letter to draw: a word or a pass comes next"),
    "copies": N_("that makes {count} × {letter} on the table, and the game has {most}"),
    "too_many_tiles": N_("that makes {count} tiles on the table, and the game has {most}"),
    "not_drawing": N_("only the side that is about to draw can be owed more letters"),
    "lacking": N_("{word}: the reserve ({reserve}) lacks {letters}"),
    "no_vowel": N_("a first draw needs a vowel: swap the last letter until it is one"),
    "late_exchange": N_("an exchange only replaces the single draw that starts a usual turn"),
    "few_letters": N_("too few letters in the reserve or the bag for an exchange"),
    "whole_exchange": N_("in this game an exchange gives back the whole reserve"),
    "exchange_size": N_("an exchange gives back exactly 3 letters, not {count}"),
    "no_such_line": N_("{word} is not on that board"),
    "drops": N_("{word} does not extend {line}: it drops {letters}, and every letter must stay"),
    "adds_nothing": N_("{word} does not extend {line}: at least one letter must be added"),
    "board_full": N_("{name} has no empty line left"),
    "late_jarnac": N_("a Jarnac is called right after a pass, before drawing"),
    "thief_full": N_("{name} has too few empty lines for this Jarnac"),
    "own_letters": N_("in this game a Jarnac must extend one of the other side's words"),
    "victim_full": N_("the side that passed had no empty line for that new word"),
    "late_challenge": N_("a word is challenged right after it is laid, before the draw"),
    "no_challenges": N_("challenges belong to the competition rules"),
    "no_puzzle": N_("no position is waiting for an answer"),
    "early_end": N_("the game goes on until a side passes with 8 words, or the bag runs out"),
}
_MINE = {
    "last_call": N_("I can only call Jarnac or end the game"),
    "play": N_("I have no letter to draw: a word or a pass comes next"),
    "board_full": N_("I have no empty line left"),
    "thief_full": N_("I have too few empty lines for this Jarnac"),
}


def _template(code: str, count: int) -> str:
    if code == "must_draw":
        return ngettext(
            "{name} must first draw {count} letter", "{name} must first draw {count} letters", count
        )
    if code == "draw_size":
        return ngettext(
            "{name} draws {count} letter here, not {drawn}",
            "{name} draws {count} letters here, not {drawn}",
            count,
        )
    return _(_TEMPLATES[code])


def _template_about_me(code: str, count: int) -> str:
    if code == "must_draw":
        return ngettext(
            "I must first draw {count} letter", "I must first draw {count} letters", count
        )
    if code == "draw_size":
        return ngettext(
            "I draw {count} letter here, not {drawn}",
            "I draw {count} letters here, not {drawn}",
            count,
        )
    return _((_TEMPLATES | _MINE)[code])


def refusal(error: RuleError) -> IllegalMoveError:
    values = dict(error.values)
    wording = _template
    if "game" in values:
        # Imported late, so that a question on one position does not load what a whole game needs.
        from solver.jarnac.notation.setup import is_me, name_of

        game = values["game"]
        values["name"] = name_of(game.setup, game.turn)
        if is_me(game.setup, game.turn):
            wording = _template_about_me
    values["word"] = excerpt(values.get("word", ""))
    return IllegalMoveError(wording(error.code, values.get("count", 0)).format(**values))
