"""The lexicon's part at the table: words as they are laid, and challenges."""

from collections.abc import Sequence
from dataclasses import replace

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.notation.typed import RULINGS
from solver.jarnac.notation.words import fact_of, token_of
from solver.jarnac.report import questions
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Challenge, Lay, Move, Theft, words_of
from solver.jarnac.search.lawful import is_valid
from solver.lexicon.index.corpus import Corpus


def verdict_on(corpus: Corpus, game: Game, lay: Lay) -> str:
    from solver.lexicon.verdicts.sentences import stated
    from solver.lexicon.verdicts.verdict import judge

    setup = game.setup
    verdict = judge(corpus, lay.word, setup.rules, lay.before, setup.different_root, setup.family)
    return stated(verdict)


def _line_allowing(game: Game, move: Move, refused: Lay) -> str:
    """The line that makes the same move, with the table allowing this word."""
    lays = [replace(lay, overruled=True) if lay == refused else lay for lay in words_of(move)]
    if isinstance(move, Theft):
        return "! " + " ".join(token_of(lay, game.other.board) for lay in lays)
    return token_of(lays[0], game.mover.board)


def vetted(corpus: Corpus, record: GameRecord, move: Move, count: int) -> Move:
    """A lawful move as it is recorded. For a word that the lexicon refuses, the table is asked.

    `count` is the number of tokens that the move was typed as.
    """
    game = record.state
    if not words_of(move) or game.setup.competition:
        return move
    allowed = {lay for past in record.moves for lay in words_of(past) if lay.overruled}
    words = []
    for lay in words_of(move):
        if is_valid(corpus, game, lay):
            words.append(replace(lay, overruled=False))
        elif lay.overruled or replace(lay, overruled=True) in allowed:
            words.append(replace(lay, overruled=True))
        else:
            play = fact_of(game, lay, is_stolen=isinstance(move, Theft))
            line = _line_allowing(game, move, lay)
            raise questions.table_allows(verdict_on(corpus, game, lay), play, line, count)
    return words[0] if isinstance(move, Lay) else Theft(tuple(words))


def disputed_verdicts(corpus: Corpus, game: Game) -> list[str]:
    return [verdict_on(corpus, game, lay) for lay in game.disputable]


def challenged(corpus: Corpus, game: Game, tokens: Sequence[str]) -> tuple[Challenge, list[str]]:
    """The outcome, and the lexicon's verdicts; or the table's own ruling, if one comes next."""
    if tokens and tokens[0] in RULINGS:
        return Challenge(good=RULINGS.means(tokens[0], "good")), []
    good = all(lay.overruled or is_valid(corpus, game, lay) for lay in game.disputable)
    return Challenge(good), disputed_verdicts(corpus, game)


def on_last_words(corpus: Corpus, record: GameRecord) -> list[str]:
    """The verdicts on the last words that were laid or stolen."""
    for move in reversed(record.moves):
        if words_of(move):
            return [verdict_on(corpus, record.state, lay) for lay in words_of(move)]
    return []
