"""The words for what the rules refuse."""

from collections.abc import Sequence

from solver.audience import for_page
from solver.errors import AmbiguousError, IllegalMoveError, InputError, RuleError, excerpt
from solver.i18n import N_, _, listed
from solver.jackmot.rules.box import spoken
from solver.jackmot.rules.grid import ACROSS, Cell, Slot, cell_name
from solver.session.facts import Fact

_MOST_CELLS = 8  # that one message lists
NO_WORD = {"whole": N_("{row} is not a word"), "part": N_("{row} is not part of any word")}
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
    "no_last_card": N_("no card has just been laid"),
    "no_partner": N_("only a game of four players has partners"),
    "too_many": N_("a table has at most {most} cards"),
    "too_wide": N_("the grid is too large: the limit is {most} rows or columns"),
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
_ON_THE_PAGE = {
    "no_table": N_("one card starts the table: enter it first"),
    "started": N_("the table has its first card: to change it, tap it"),
    "ended": N_("the game is over"),
    "out_of_turn": N_("it is the other colour's turn"),
    "full_hand": N_("a hand has {most} cards: correct yours from the menu"),
    "empty_cell": N_("there is no card in that cell"),
    "taken": N_("{face} is already in that cell"),
    "apart": N_("a card in that cell would touch no other"),
}


class CellError(IllegalMoveError):
    """A refusal that is about one cell, which the page shows."""

    def __init__(self, message: str, cell: Cell | None = None) -> None:
        super().__init__(message)
        self.about = Fact("cell", cell=cell)


class SeveralCellsError(AmbiguousError):
    """A face that is lawful in each of these `slots`."""

    def __init__(self, message: str, slots: Sequence[Slot] = ()) -> None:
        super().__init__(message)
        self.slots = slots


def refusal(error: RuleError) -> InputError:
    values = error.values
    if error.code == "several":
        cells = [cell_name(slot[ACROSS].cell) for slot in values["slots"]]
        if len(cells) > _MOST_CELLS:
            cells = [*cells[:_MOST_CELLS], "…"]
        template = _("{face} can go in several cells: choose among {cells}")
        message = template.format(face=values["face"], cells=" ".join(cells))
        return SeveralCellsError(message, values["slots"])
    if error.code == "misspelt":
        template = _(NO_WORD[values["spelling"]])
        faults = [template.format(row=excerpt(spoken(row))) for row in values["rows"]]
        return IllegalMoveError(listed(faults))
    quoted = {name: excerpt(spoken(str(value))) for name, value in values.items()}
    templates = _REFUSALS | _ON_THE_PAGE if for_page() else _REFUSALS
    template = _(templates[error.code])
    if cell := values.get("cell"):
        return CellError(template.format(**quoted, at=cell_name(cell)), cell)
    return IllegalMoveError(template.format(**quoted))
