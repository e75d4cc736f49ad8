"""JackMot's public functions. A table goes in as text, and a frozen result comes out."""

from collections.abc import Sequence

from solver.errors import InputError, worded
from solver.i18n import _
from solver.jackmot.rules.box import HAND, Agreement, Held, playable
from solver.jackmot.rules.grid import Cell, rows_of
from solver.jackmot.search.hand import discards, openings
from solver.jackmot.search.judge import Judge
from solver.jackmot.search.speller import Speller
from solver.jackmot.search.turn import meant_move
from solver.jackmot.text.cards import fruit_doubts, read_hand, read_laid_face
from solver.jackmot.text.options import agreed
from solver.jackmot.text.placement import Threat, placement_of
from solver.jackmot.text.reader import read_table
from solver.jackmot.text.results import Advice, Opening, Survey, Turn
from solver.jackmot.text.sentences import no_word, refusal
from solver.jackmot.text.table import Table
from solver.letters import read_word
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of


def _warnings(doubts: list[str], judge: Judge) -> tuple[str, ...]:
    return (*doubts, *(no_word(row, judge.agreement.spelling) for row in judge.misspelt()))


def show(
    lexicon: Lexicon,
    table: str,
    *,
    colour: str | None = None,
    mode: str | None = None,
    crossing: str | None = None,
    spelling: str | None = None,
    rules: str = "any",
    final: bool = False,
) -> Survey:
    """Reads the text of a table. With `final`, the cards have run out: the markers decide.

    Settings that are None come from the text, or else are "white", "normal", "both" and "whole".
    """
    laid, doubts = read_table(table)
    terms = agreed(laid.agreement, colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    judge = Judge(lexicon, laid, terms, rules)
    _moves, threats, safe = judge.weigh([])
    winner = laid.score.leader if final else laid.score.winner
    told = tuple(map(Threat._make, threats))
    return Survey(laid, terms, told, (*safe,), winner, _warnings(doubts, judge))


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
) -> Advice:
    """Every lawful placement of every face in the hand, best first. Settings are as for `show`."""
    cards = read_hand(hand, 2 * HAND)  # partners may look at their two hands together
    laid, doubts = read_table(table)
    terms = agreed(laid.agreement, colour=colour, mode=mode, crossing=crossing, spelling=spelling)
    wanted = flags.wanted(rules, vocabulary)
    judge = Judge(lexicon, laid, terms, rules)
    in_play = playable(cards, terms.mode)
    faces = [held.face for held in in_play]
    doubts += fruit_doubts(faces, laid.cells.values())
    if not faces:
        doubts.append(_("no face of the hand is played in {mode} mode").format(mode=terms.mode))
    moves, threats, safe = judge.weigh(judge.moves(faces, wanted), in_play)
    rarer = [] if moves else [move.face for move in judge.moves(faces, judge.wanted)]
    spared = () if moves else discards(judge.speller.corpus, wanted, cards, terms.mode, rarer)
    told = tuple(map(Threat._make, threats))
    survey = laid, terms, told, (*safe,), laid.score.winner, _warnings(doubts, judge)
    return Advice(*survey, tuple(map(placement_of, moves)), spared, sum(map(faces.count, rarer)))


def opening(
    lexicon: Lexicon,
    first: str,
    hand: str | Sequence[str],
    *,
    mode: str = "normal",
    rules: str = "any",
    vocabulary: str = "all",
) -> list[Opening]:
    """The words of the first card and some of the hand, longest first, then commonest.

    Reading: length is in letters, and only the finished row must be a word. A row with dots is
    given at its commonest reading.
    """
    terms = agreed(mode=mode)
    on_table = Held(0, "", read_laid_face(first, terms))
    faces = [on_table, *playable(read_hand(hand, HAND), terms.mode)]
    wanted = flags.wanted(rules, vocabulary)
    found = openings(Speller(corpus_of(lexicon), wanted, terms.spelling), faces)
    return [Opening(word.letters, word.rarity, cards) for word, cards in found]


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
    judge = Judge(lexicon, laid, terms, rules)
    laid.check_playable(play_on)
    doubts += fruit_doubts([card], laid.cells.values())
    move = meant_move(judge, card, None if at is None else (at[0], at[1]), said)
    grown, cell = laid.grown_to(move.slot[0].cell)
    judge = Judge(lexicon, grown, terms, rules)
    move = judge.move(grown.slots[cell], card, move.words)
    [weighed], _threats, _safe = judge.weigh([move])
    after = grown.with_card(cell, card, move.rows)
    return Turn(terms, placement_of(weighed), after, _warnings(doubts, judge))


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
