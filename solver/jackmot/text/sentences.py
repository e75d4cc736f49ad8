"""The words for a score, for a row that is no word, and for what the rules refuse."""

from collections.abc import Sequence

from solver.errors import AmbiguousError, IllegalMoveError, InputError, RuleError, excerpt
from solver.i18n import N_, _, listed
from solver.jackmot.rules.box import Colour, Spelling
from solver.jackmot.rules.grid import Row, Slot
from solver.jackmot.rules.markers import Outcome, Score

COLOUR_NAMES = {"white": N_("White"), "black": N_("Black")}
_PLACES = (N_("across from {row},{column}"), N_("down from {row},{column}"))
_NO_WORD = {"whole": N_("{row} is not a word"), "part": N_("{row} is not part of any word")}
_DEEDS: dict[Outcome, str] = {
    "jackmot": N_("{colour} makes a JackMot with {word}: the row is locked."),
    "takeover": N_("{colour} takes over the suite with {word}."),
    "suite": N_("{colour} makes a suite with {word}."),
    "word": N_("{colour} makes {word}."),
}
_REFUSALS = {
    "no_table": N_("one card starts the table: type it first"),
    "started": N_("the table has its first card: to change it, use “fix”"),
    "ended": N_("the game is over: type “continue” to play on"),
    "goes_on": N_("the game is not over"),
    "out_of_turn": N_("it is the other colour's turn: type “pass”, or correct it with “turn”"),
    "not_my_turn": N_("the cards of your hand are played on your turn"),
    "no_card": N_("your hand has no card {number}"),
    "other_card": N_("card {number} of your hand has no face {face}"),
    "discards": N_("at most {most} cards are discarded"),
    "full_hand": N_("a hand has {most} cards: to correct yours, use “hand”"),
    "empty_cell": N_("there is no card at {at}"),
    "no_suite": N_("only a row of {least} cards or more has an owner"),
    "over": N_(
        "the five JackMot markers are placed: the game is over, unless you agree to play on"
    ),
    "full": N_("all {most} cards are on the table"),
    "taken": N_("{face} is already at {at}"),
    "apart": N_("a card at {at} would touch no other"),
    "locked": N_("{word} is a JackMot: its row is locked"),
    "tied_dot": N_(
        "a dot is the same letter in both rows, and none suits both {across} and {down}"
    ),
    "nowhere": N_("{face} makes a word nowhere on this table"),
    "not_there": N_("{face} does not make {word} in that cell"),
    "no_end": N_("{face} makes {word} at no open end of this table"),
}


class SeveralCellsError(AmbiguousError):
    """A face that is lawful in each of these `slots`."""

    def __init__(self, message: str, slots: Sequence[Slot] = ()) -> None:
        super().__init__(message)
        self.slots = slots


def refusal(error: RuleError) -> InputError:
    values = error.values
    if error.code == "several":
        cells = ["{},{}".format(*slot[0].cell) for slot in values["slots"]]
        some = " ".join(cells if len(cells) < 9 else [*cells[:8], "…"])
        problem = _("{face} can go in several cells: choose among {cells}")
        return SeveralCellsError(problem.format(face=values["face"], cells=some), values["slots"])
    if error.code == "misspelt":
        problem = _(_NO_WORD[values["spelling"]])
        return IllegalMoveError(listed([problem.format(row=excerpt(r)) for r in values["rows"]]))
    quoted = {name: excerpt(str(value)) for name, value in values.items()}
    return IllegalMoveError(_(_REFUSALS[error.code]).format(**quoted))


def no_word(row: Row, spelling: Spelling) -> str:
    where = _(_PLACES[row.way]).format(row=row.start[0], column=row.start[1])
    return _(_NO_WORD[spelling]).format(row=f"{excerpt(row.letters)} ({where})")


def deed(colour: Colour, outcome: Outcome, word: str) -> str:
    return _(_DEEDS[outcome]).format(colour=_(COLOUR_NAMES[colour]), word=word)


def summary(score: Score) -> str:
    said = _("White {white}, Black {black} · markers left: {suites} suite, {jackmots} JackMot")
    return said.format(
        white=score.white, black=score.black, suites=score.suites_left, jackmots=score.jackmots_left
    )


def result(score: Score) -> str:
    """The announcement of a game that ends on this score."""
    low, high = sorted((score.white, score.black))
    if low == high:
        return _("The game is a draw, {high} all.").format(high=high)
    said = _("{colour} wins the game, {high} to {low}.")
    return said.format(colour=_(COLOUR_NAMES[score.leader]), high=high, low=low)
