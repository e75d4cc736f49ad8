"""The words for a colour, a move, a score, and what is doubtful on a table."""

from solver.audience import for_page
from solver.errors import excerpt
from solver.i18n import N_, _
from solver.jackmot.notation.refusals import NO_WORD
from solver.jackmot.rules.box import Colour, Seat, Spelling, spoken
from solver.jackmot.rules.grid import Row
from solver.jackmot.rules.markers import Outcome, Score
from solver.jackmot.search.findings import FruitSlip

COLOUR_NAMES = {"white": N_("White"), "black": N_("Black")}
_PLACES = (N_("across from {row},{column}"), N_("down from {row},{column}"))
_DEEDS: dict[Outcome, str] = {
    "jackmot": N_("{colour} makes a JackMot with {word}: the row is locked."),
    "takeover": N_("{colour} takes over the suite with {word}."),
    "suite": N_("{colour} makes a suite with {word}."),
    "word": N_("{colour} makes {word}."),
}


def colour_name(colour: str) -> str:
    return _(COLOUR_NAMES[colour])


def seat_sentence(seat: Seat) -> str:
    if seat == "me":
        return _("You play your colour's next card.")
    return _("Your partner plays your colour's next card.")


def no_word(row: Row, spelling: Spelling) -> str:
    name = excerpt(spoken(row.letters))
    if not for_page():
        where = _(_PLACES[row.way]).format(row=row.start[0], column=row.start[1])
        name = f"{name} ({where})"
    return _(NO_WORD[spelling]).format(row=name)


def fruit_doubt(slip: FruitSlip) -> str:
    template = _("“{fruit}” counts as a new fruit: did you mean “{known}”?")
    return template.format(fruit=excerpt(slip.typed), known=excerpt(slip.known))


def deed(colour: Colour, outcome: Outcome, word: str) -> str:
    return _(_DEEDS[outcome]).format(colour=colour_name(colour), word=spoken(word))


def summary(score: Score) -> str:
    template = _("White {white}, Black {black} · markers left: {suites} suite, {jackmots} JackMot")
    return template.format(
        white=score.white, black=score.black, suites=score.suites_left, jackmots=score.jackmots_left
    )


def final_result(score: Score) -> str:
    """The announcement of a game that ends on this score."""
    low, high = sorted((score.white, score.black))
    if low == high:
        return _("The game is a draw, {high} all.").format(high=high)
    template = _("{colour} wins the game, {high} to {low}.")
    return template.format(colour=colour_name(score.leader), high=high, low=low)
