"""JackMot's public functions. A table goes in as text, and a frozen result comes out."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solver.errors import InputError, worded
from solver.i18n import _
from solver.jackmot.rules.box import HAND, Agreement
from solver.jackmot.rules.grid import Cell, rows_of
from solver.jackmot.search.judge import Judge
from solver.jackmot.search.turn import meant_move
from solver.jackmot.text.advice import advice_on, openings_of, survey_of, warnings_of
from solver.jackmot.text.cards import fruit_doubts, read_cards, read_laid_face
from solver.jackmot.text.options import agreed
from solver.jackmot.text.placement import placement_of
from solver.jackmot.text.reader import read_table
from solver.jackmot.text.results import Advice, Opening, Survey, Turn
from solver.jackmot.text.sentences import refusal
from solver.jackmot.text.table import Table
from solver.letters import read_word
from solver.lexicon import flags
from solver.lexicon.api import Lexicon

if TYPE_CHECKING:
    from solver.jackmot.referee import Referee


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
    """Reads the text of a table. With `final`, the cards have run out: the markers decide.

    Settings that are None come from the text, or else are "white", "normal", "both" and "whole".
    """
    laid, doubts = read_table(table)
    terms = agreed(laid.agreement, colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    return survey_of(Judge(lexicon, laid, terms, rules, family), laid, doubts, final)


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
    """Every lawful placement of every face in the hand, best first. Settings are as for `show`."""
    cards = read_cards(hand, 2 * HAND)  # partners may look at their two hands together
    laid, doubts = read_table(table)
    terms = agreed(laid.agreement, colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    wanted = flags.volunteered(rules, vocabulary, family)
    return advice_on(Judge(lexicon, laid, terms, rules, family), laid, cards, wanted, doubts)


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
    """The words of the first card and some of the hand, longest first, then commonest.

    Reading: length is in letters, and only the finished row must be a word. A row with dots is
    given at its commonest reading.
    """
    terms = agreed(mode=mode)
    face, cards = read_laid_face(first, terms), read_cards(hand, HAND)
    return openings_of(
        lexicon, face, cards, terms.mode, flags.volunteered(rules, vocabulary, family)
    )


def start(
    first: str,
    *,
    colour: str | None = None,
    mode: str | None = None,
    crossing: str | None = None,
    spelling: str | None = None,
) -> Table:
    """A table of one card, which records the settings."""
    terms = agreed(colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    cells = {(1, 1): read_laid_face(first, terms)}
    return Table(cells, 1, 1, (*rows_of(cells),), terms)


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
    """Lays a face for either colour, `at` a row and column, or where it makes `word`.

    With neither, it must have a single lawful cell; the second card of a game goes across. Rare
    words are lawful. Raises IllegalMoveError with the reason, or AmbiguousError. A game that is
    over takes a card only with `play_on`.
    """
    laid, doubts = read_table(table)
    terms = agreed(laid.agreement, colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    card, said = read_laid_face(face, terms), "" if word is None else read_word(word)
    judge = Judge(lexicon, laid, terms, rules, family)
    laid.check_playable(play_on)
    doubts += fruit_doubts([card], laid.cells.values())
    move = meant_move(judge, card, None if at is None else (at[0], at[1]), said)
    grown, cell = laid.grown_to(move.slot[0].cell)
    judge = Judge(lexicon, grown, terms, rules, family)
    move = judge.move(grown.slots[cell], card, move.words)
    [weighed], _threats, _safe = judge.weigh([move])
    after = grown.with_card(cell, card, move.rows)
    return Turn(terms, placement_of(weighed), after, warnings_of(doubts, judge))


def follow(
    lexicon: Lexicon, record: str = "", line: str = "", **options: str | bool | None
) -> "Referee":
    """The game after a typed line; with no line, as it stands.

    With no `record` a game begins, whose `options` are the command's; `table` is a file's text.
    A line that is refused raises InputError, and none of it is played.
    """
    from solver.jackmot.referee import Referee  # which the other commands start faster without

    notation = Referee.notation
    if not record:
        return Referee(lexicon, Referee.new_record(lexicon, options)).send(line)
    return Referee(lexicon, notation.resumed(notation.read(record), options)).send(line)


def edited(text: str, cell: Cell, face: str, colour: str) -> str:
    """The table's text with this face in the cell, or with no face an empty cell, unjudged."""
    if not text.strip():
        return start(face).text
    table = read_table(text)[0]
    if not (0 <= cell[0] <= table.height + 1 and 0 <= cell[1] <= table.width + 1):
        raise InputError(_("that cell is off the table"))
    card = read_laid_face(face, Agreement()) if face.strip() else None
    table, cell = table.grown_to(cell) if card else (table, cell)
    table = table.mended(cell, card, agreed(colour=colour).colour)
    if not table.cells:
        return ""
    read_table(table.text)  # refuses a table that has grown past a limit
    return table.text
