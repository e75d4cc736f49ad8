"""The sentence for each thing that the rules refuse."""

from collections.abc import Callable

from solver.audience import for_page
from solver.errors import AmbiguousError, IllegalMoveError, InputError, RuleError
from solver.i18n import N_, _
from solver.loveletter.notation.names import glossed, player_name

_ILLEGAL = {
    "drawn_already": N_("you have drawn already: log your play"),
    "round_over": N_("the round is over"),
    "round_not_over": N_("the round is not over, or a hand is still to be shown"),
    "early_show": N_("hands are shown only when the round is over"),
    "game_over": N_("the game is over"),
    "my_turn": N_("it is your turn"),
    "other_turn": N_("it is {name}'s turn"),
    "me_out": N_("you are out of the round"),
    "out": N_("{name} is out"),
    "not_held": N_("you hold no {card}"),
    "comtesse": N_("beside {card}, the Comtesse must be played"),
    "garde_named": N_("a Garde cannot name the Garde"),
    "lacking": N_("you lack a card: {card}"),
    "own_target": N_("only a Prince can be aimed at its own player"),
    "me_protected": N_("you are protected by the Servante"),
    "protected": N_("{name} is protected by the Servante"),
}
_IMPOSSIBLE = {
    "is_that_card": N_("that card is {card}"),
    "is_another_card": N_("that card is {known}, not {card}"),
    "not_that_card": N_("that card cannot be {card}"),
    "not_played": N_("{name} cannot have played {card}"),
    "not_equal": N_("these two cards cannot be equal"),
    "not_above": N_("the winner's card cannot be above {card}"),
}
_FACE_UP = N_("three cards lie face up, given once, and only with two players")
_MISLOGGED = {
    "too_many": N_("one {card} too many: the deck has only {count}"),
    "other_edition": N_("this is not the edition that was asked for"),
    "no_players": N_("a log starts with the players, as in “players me Léa Paul”"),
    "seated_already": N_("give the edition, then the players, once and at the start"),
    "late_tokens": N_("give the tokens once, before the first play"),
    "hand_known": N_("your hand is known already: log a draw as “me draws garde”"),
    "face_up_first": N_("first log the three cards that lie face up: “faceup 1 2 5”"),
    "hand_first": N_("first log the card that you hold: “hand baron”"),
    "draw_first": N_("first log the card that you drew: “me draws baron”"),
    "says_more": N_("this says more than {card} does here, or than you can see"),
    "not_face_up": _FACE_UP,
    "no_face_up": _FACE_UP,
    "no_target": N_("add the player at whom {card} is aimed"),
    "no_guess": N_("add the card that is named, as in “… garde {name} roi, miss”"),
    "no_discard": N_("add the card that {name} turns up, as in “… discards garde”"),
    "no_sight": N_("add the card that you see, as in “…, I see baron”"),
    "no_loser": N_("end with “tie”, or name the loser, as in “… baron {name}, {name} out garde”"),
}
_ON_THE_PAGE = {
    "no_players": N_("the players come first"),
    "hand_known": N_("your hand is known already"),
    "face_up_first": N_("first give the three cards that lie face up"),
    "hand_first": N_("first give the card that you hold"),
    "draw_first": N_("first give the card that you drew"),
    **dict.fromkeys(
        ("no_guess", "no_discard", "no_sight", "no_loser", "no_draw", "no_burial"),
        N_("this play is not finished"),
    ),
}
_BURIALS = {1: N_("… draws roi, under roi"), 2: N_("… draws roi baron, under baron garde")}
_WORDINGS: dict[str, Callable[..., str]] = {"card": glossed, "known": glossed, "name": player_name}


def refusal(error: RuleError) -> InputError:
    code = error.code
    values = {key: _WORDINGS.get(key, str)(value) for key, value in error.values.items() if value}
    if code in _ILLEGAL:
        return IllegalMoveError(_(_ILLEGAL[code]).format(**values))
    if code in _IMPOSSIBLE:
        reason = _(_IMPOSSIBLE[code]).format(**values)
        return InputError(_("no deal could produce this: {reason}").format(reason=reason))
    if for_page() and code in _ON_THE_PAGE:
        return InputError(_(_ON_THE_PAGE[code]))
    if code in ("no_draw", "no_burial"):
        template = _("add what you drew and put under the deck, as in “{example}”")
        return InputError(template.format(example=_(_BURIALS[error.values["count"]])))
    kind = AmbiguousError if code == "no_loser" else InputError
    return kind(_(_MISLOGGED[code]).format(**values))
