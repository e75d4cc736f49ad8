"""JackMot's public functions. A table goes in as text, and a frozen result comes out."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solver.errors import worded
from solver.jackmot.notation.cards import read_cards, read_laid_face
from solver.jackmot.notation.options import agreed
from solver.jackmot.notation.reader import read_table
from solver.jackmot.notation.refusals import refusal
from solver.jackmot.notation.table_file import TableFile
from solver.jackmot.referee.editing import first_table
from solver.jackmot.report.placement import placement_of
from solver.jackmot.report.results import (
    Advice,
    Opening,
    Survey,
    Turn,
    advice_of,
    opening_of,
    survey_of,
    warnings_of,
)
from solver.jackmot.report.sentences import fruit_doubt
from solver.jackmot.rules.box import HAND
from solver.jackmot.search.advice import examine_hand, examine_table, opening_words
from solver.jackmot.search.fruits import fruit_slips
from solver.jackmot.search.judge import Judge
from solver.jackmot.search.turn import meant_move
from solver.letters import read_word
from solver.lexicon import flags
from solver.lexicon.api import Lexicon

if TYPE_CHECKING:
    from solver.jackmot.referee.session import Referee

Table = TableFile
"""Its public name."""


def show(
    lexicon: Lexicon,
    table: str,
    *,
    colour: str | None = None,
    mode: str | None = None,
    crossing: str | None = None,
    spelling: str | None = None,
    rules: str = "any",
    family: bool = False,
    final: bool = False,
) -> Survey:
    """Reads the text of a table file, and gives its score and its threats.

    With `final`, the cards have run out, so the markers decide the winner. A setting that is None
    comes from the text. Failing that, `colour` is "white", `mode` is "normal", `crossing` is "both"
    and `spelling` is "whole".
    """
    laid, doubts = read_table(table)
    terms = agreed(laid.agreement, colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    found = examine_table(Judge(lexicon, laid, terms, rules, family))
    return survey_of(laid, terms, found, doubts, final)


def place(
    lexicon: Lexicon,
    table: str,
    hand: str | Sequence[str],
    *,
    colour: str | None = None,
    mode: str | None = None,
    crossing: str | None = None,
    spelling: str | None = None,
    rules: str = "any",
    vocabulary: str = "known",
    family: bool = False,
) -> Advice:
    """Every lawful placement of every face in the hand, best first.

    `table` and the settings are the same as for `show`.
    """
    cards = read_cards(hand, 2 * HAND)  # partners may look at their two hands together
    laid, doubts = read_table(table)
    terms = agreed(laid.agreement, colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    wanted = flags.volunteered(rules, vocabulary, family)
    found = examine_hand(Judge(lexicon, laid, terms, rules, family), cards, wanted)
    return advice_of(laid, terms, found, doubts)


def opening(
    lexicon: Lexicon,
    first: str,
    hand: str | Sequence[str],
    *,
    mode: str = "normal",
    rules: str = "any",
    vocabulary: str = "all",
    family: bool = False,
) -> list[Opening]:
    """The words that the first card makes with cards of the hand, longest first, then commonest.

    As we read the rules, length is counted in letters, and only the finished row must be a word. A
    row with dots is given as the commonest word that it could be.
    """
    terms = agreed(mode=mode)
    face = read_laid_face(first, terms)
    cards = read_cards(hand, HAND)
    wanted = flags.volunteered(rules, vocabulary, family)
    return [opening_of(found) for found in opening_words(lexicon, face, cards, terms.mode, wanted)]


def start(
    first: str,
    *,
    colour: str | None = None,
    mode: str | None = None,
    crossing: str | None = None,
    spelling: str | None = None,
) -> TableFile:
    """Starts a table with its first card. The table keeps the settings that are given here."""
    terms = agreed(colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    return first_table(first, terms)


@worded(refusal)
def apply(
    lexicon: Lexicon,
    table: str,
    face: str,
    *,
    colour: str,
    at: tuple[int, int] | None = None,
    word: str | None = None,
    mode: str | None = None,
    crossing: str | None = None,
    spelling: str | None = None,
    rules: str = "any",
    family: bool = False,
    play_on: bool = False,
) -> Turn:
    """Lays a face for either colour, and returns the placement with the new table.

    Say where with `at`, which is a row and a column, or with the `word` that it makes. You need
    neither if only one cell is lawful; the second card of a game goes across. Rare words are
    lawful. Once the game is over, a card can be laid only with `play_on`.

    Raises IllegalMoveError if the rules refuse the card, and AmbiguousError if it could go in
    several cells.
    """
    laid, doubts = read_table(table)
    terms = agreed(laid.agreement, colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    card = read_laid_face(face, terms)
    spoken = "" if word is None else read_word(word)
    judge = Judge(lexicon, laid, terms, rules, family)
    laid.check_playable(play_on)
    doubts += map(fruit_doubt, fruit_slips([card], laid.cells.values()))
    cell = None if at is None else (at[0], at[1])
    move = meant_move(judge, card, cell, spoken)

    # The result numbers its cells as the new grid does, so the move is weighed on that one.
    grown, cell = laid.grown_to(move.cell)
    judge = Judge(lexicon, grown, terms, rules, family)
    move = judge.move(grown.slots[cell], card, move.words)
    [weighed], _threats, _safe = judge.weigh([move])
    return Turn(
        agreement=terms,
        placement=placement_of(weighed),
        table=grown.with_card(cell, card, move.rows),
        warnings=warnings_of(doubts, judge.misspelt(), terms),
    )


def follow(
    lexicon: Lexicon, record: str = "", line: str = "", **options: str | bool | None
) -> "Referee":
    """Follows a game: plays one typed line, and returns the game as it then stands.

    `record` is the text of the game so far. Without one, a game begins. Its `options` are those of
    the command, except that `table` is the text of a table file. A line that is refused raises
    InputError, and none of it is played.
    """
    from solver.jackmot.referee.session import Referee  # the other commands start faster without

    notation = Referee.notation
    if not record:
        return Referee(lexicon, Referee.new_record(lexicon, options)).send(line)
    return Referee(lexicon, notation.resumed(notation.read(record), options)).send(line)
