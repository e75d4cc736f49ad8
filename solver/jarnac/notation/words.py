"""A typed word as a play or a theft: which line it extends. The lexicon has no part in this."""

import re
from collections.abc import Sequence

from solver.audience import for_page
from solver.errors import IllegalMoveError, InputError
from solver.i18n import _
from solver.jarnac.notation.tokens import unreadable_token
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Lay, Theft, swing_of
from solver.jarnac.rules.turns import after, is_lawful
from solver.letters import without
from solver.session.facts import Fact
from solver.session.questions import Choice, QuestionError

MOST_CHOICES = 9  # so that one digit answers a question
WORD = re.compile(r"\+?(?P<word>[A-Z]+)(?P<line>[0-9]?)(?P<overruled>!?)")


def token_of(lay: Lay, board: Sequence[str]) -> str:
    """The token that names this play and no other."""
    line = board.index(lay.before) + 1 if lay.before else 0
    token = f"{lay.word}{line}"
    return f"{token}!" if lay.overruled else token


def fact_of(game: Game, lay: Lay, *, is_stolen: bool = False) -> Fact:
    """A word that may be played now. Its `line` is the one that it extends, if any."""
    board = game.other.board if is_stolen else game.mover.board
    line = board.index(lay.before) + 1 if lay.before in board else None
    if is_stolen:
        return Fact("steal", game.turn + 1, 2 - game.turn, line, word=lay.word)
    return Fact("lay", game.turn + 1, line=line, word=lay.word)


def lay_words(lay: Lay) -> str:
    """RACE, or ARE → RACE."""
    words = f"{lay.before} → {lay.word}" if lay.before else lay.word
    return _("{words} (allowed by the table)").format(words=words) if lay.overruled else words


def _label(lay: Lay, board: Sequence[str]) -> str:
    if lay.before is None:
        return _("{word}, a new word").format(word=lay.word)
    return _("{words}, line {line}").format(words=lay_words(lay), line=board.index(lay.before) + 1)


def _readings(token: str, board: Sequence[str]) -> list[Lay]:
    """The plays that a word could be, whatever the reserve; the fewest added letters first."""
    found = WORD.fullmatch(token)
    if not found:
        return []
    word, overruled = found["word"], bool(found["overruled"])
    if found["line"]:
        line = int(found["line"])
        if line > len(board) + 1:
            template = _("{word}: that board has no line {line}")
            raise InputError(template.format(word=word, line=line))
        is_new_word = line in (0, len(board) + 1)
        return [Lay(word, None if is_new_word else board[line - 1], overruled)]
    extended = [old for old in board if len(old) < len(word) and not without(old, word)]
    longest_first = sorted(dict.fromkeys(extended), key=len, reverse=True)
    return [Lay(word, before, overruled) for before in (*longest_first, None)]


def _nearest(token: str, board: Sequence[str], reserve: str) -> Lay:
    """What a refused word was meant to be: the play that lacks, or drops, the fewest letters."""

    def distance(lay: Lay) -> tuple[int, int]:
        lacking = without(lay.added, reserve)
        dropped = without(lay.before or "", lay.word)
        return len(lacking) + len(dropped), len(lay.added)

    readings = _readings(token, board)
    names_its_line = any(sign.isdigit() for sign in token)
    if not names_its_line:
        readings += [Lay(readings[0].word, line) for line in board]
    return min(readings, key=distance)


def read_lay(game: Game, token: str) -> Lay:
    """The play that a word means. It may be unlawful; if several are lawful, the table is asked."""
    board = game.mover.board
    readings = _readings(token, board)
    if not readings:
        raise unreadable_token(token)
    lawful = [lay for lay in readings if is_lawful(game, lay)]
    if len(lawful) > 1:
        raise QuestionError(
            _("{word} can be made in more than one way.").format(word=lawful[0].word),
            [
                Choice(_label(lay, board), token_of(lay, board), fact_of(game, lay))
                for lay in lawful
            ],
            about=Fact("which_line", game.turn + 1, word=lawful[0].word),
        )
    return lawful[0] if lawful else _nearest(token, board, game.mover.reserve)


def _thefts(game: Game, tokens: Sequence[str]) -> list[Theft]:
    """The ways to steal all these words together. Two that take the same lines are one."""
    ways = [Theft(())]
    for token in tokens:
        readings = _readings(token, game.other.board)
        longer_ways = (Theft((*way.words, lay)) for way in ways for lay in readings)
        by_lines: dict[tuple[str, ...], Theft] = {}
        for way in longer_ways:
            lines = tuple(sorted(lay.before or "" for lay in way.words))
            by_lines.setdefault(lines, way)
        ways = [way for way in by_lines.values() if is_lawful(game, way)]
    return ways


def is_stealable(game: Game, token: str) -> bool:
    return game.may_steal and bool(_thefts(game, [token]))


def is_playable(game: Game, word: str) -> bool:
    """Whether the tiles allow a word to be laid or stolen now."""
    lays = _readings(word, game.mover.board)
    return any(is_lawful(game, lay) for lay in lays) or is_stealable(game, word)


def _too_many(tokens: Sequence[str]) -> IllegalMoveError:
    template = _("{words} cannot all be stolen: too few letters or lines")
    return IllegalMoveError(template.format(words=", ".join(tokens)))


def no_stolen_word() -> InputError:
    if for_page():
        return InputError(_("name the words that are stolen"))
    return InputError(_("name the words that are stolen, as in “!casiers brossent”"))


def read_stolen_words(game: Game, tokens: Sequence[str]) -> tuple[Theft, int]:
    """The coup that starts with the first token, and how many tokens it takes."""
    board = game.other.board
    if not _readings(tokens[0], board):
        raise unreadable_token(tokens[0])
    if not is_stealable(game, tokens[0]):
        return Theft((_nearest(tokens[0], board, game.loot),)), 1
    count = 1
    while count < len(tokens) and is_stealable(game, tokens[count]):
        count += 1
        if not _thefts(game, tokens[:count]):
            raise _too_many(tokens[:count])
    ways = _thefts(game, tokens[:count])[:MOST_CHOICES]
    if len(ways) > 1:
        choices = [
            Choice(
                label=" + ".join(_label(lay, board) for lay in way.words),
                line=" ".join(token_of(lay, board) for lay in way.words),
                about=fact_of(game, way.words[0], is_stolen=True),
            )
            for way in ways
        ]
        raise QuestionError(
            _("This Jarnac can be made in more than one way."),
            choices,
            count,
            Fact("which_lines", game.turn + 1, 2 - game.turn),
        )
    return ways[0], count


def best_theft(game: Game, tokens: Sequence[str]) -> Theft:
    """The greatest coup that is made of all these words. Raises RuleError if one is unlawful."""
    board = game.other.board
    for token in tokens:
        if not _readings(token, board):
            raise unreadable_token(token)
        if not is_stealable(game, token):
            after(game, Theft((_nearest(token, board, game.loot),)))  # the rules say why not
    ways = _thefts(game, tokens)
    if not ways:
        raise _too_many(tokens)
    return max(ways, key=lambda way: swing_of(way.words))
