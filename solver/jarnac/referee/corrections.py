"""Replacing a past move, and replaying all that followed it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from solver.errors import IllegalMoveError, InputError, excerpt
from solver.i18n import _
from solver.jarnac.notation import words
from solver.jarnac.notation.corrections import read_fix
from solver.jarnac.notation.record import GameRecord
from solver.jarnac.referee import rulings
from solver.jarnac.report import questions
from solver.jarnac.report.facts import correctable, letters_drawn
from solver.jarnac.report.sentences import past_move
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Draw, Exchange, Lay, Move, Theft, words_of
from solver.jarnac.rules.turns import after, is_lawful
from solver.letters import read_letters
from solver.lexicon.index.corpus import Corpus
from solver.session.questions import QuestionError

_MOST_TRIED = 30  # each candidate costs a replay of the game


class _Candidate(NamedTuple):
    """A move that may be the wrong one, by its place in the record, and what it would become."""

    place: int
    tokens: Sequence[str]

    @property
    def command(self) -> str:
        """The start of a line that names this move and no other."""
        return f"/FIX {self.place + 1}"


def _check_correctable(game: Game) -> None:
    if game.setup.level:
        raise IllegalMoveError(
            _("a game against the computer has undo, but no corrections of past moves")
        )


def _replacement(corpus: Corpus, past: GameRecord, old: Move, tokens: Sequence[str]) -> Move:
    """A move of the same kind as the old one, to be made after the `past` ones."""
    game, text = past.state, "".join(tokens)
    if isinstance(old, Draw):
        return Draw(read_letters(text))
    if isinstance(old, Exchange):
        given, _sign, drawn = text.rpartition("=")
        return Exchange(read_letters(given) or old.given, read_letters(drawn) or old.drawn)
    tokens = [token for token in tokens if token != "!"]
    move: Move
    if isinstance(old, Lay) and len(tokens) == 1:
        move = Lay(text, old.before)  # on the same line, if it fits there
        if not text.isalpha() or not is_lawful(game, move):
            move = words.read_lay(game, tokens[0])
    elif isinstance(old, Theft):
        move = words.best_theft(game, tokens)
    else:
        raise InputError(_("one word is corrected by one word"))
    after(game, move)  # the rules speak before the lexicon does
    return rulings.vetted(corpus, past, move, len(tokens))


def _changed_words(old: Move, new: Move) -> dict[str, str]:
    """Each word that only the old move has, with the word that takes its place."""
    old_words = [lay.word for lay in words_of(old)]
    new_words = [lay.word for lay in words_of(new)]
    removed = [word for word in old_words if word not in new_words]
    added = [word for word in new_words if word not in old_words]
    return dict(zip(removed, added, strict=False))


def _on_corrected_line(lay: Lay, board: Sequence[str], changed: dict[str, str]) -> Lay:
    if lay.before in changed and lay.before not in board:
        return replace(lay, before=changed[lay.before])
    return lay


def _adapted(game: Game, move: Move, changed: dict[str, str]) -> Move:
    """A later move. If it extended a word that has been corrected, it now extends the new one."""
    if isinstance(move, Lay):
        return _on_corrected_line(move, game.mover.board, changed)
    if isinstance(move, Theft):
        board = game.other.board
        return Theft(tuple(_on_corrected_line(lay, board, changed) for lay in move.words))
    return move


def _replayed(corpus: Corpus, record: GameRecord, candidate: _Candidate) -> GameRecord:
    """The record with one move replaced, and all the later ones made again."""
    past, old = record.until(candidate.place), record.moves[candidate.place]
    try:
        new = _replacement(corpus, past, old, candidate.tokens)
    except QuestionError as question:
        raise question.between(candidate.command, "") from None
    changed = _changed_words(old, new)
    corrected = past.plus(new)
    for place in range(candidate.place + 1, len(record.moves)):
        try:
            corrected = corrected.plus(_adapted(corrected.state, record.moves[place], changed))
        except InputError as error:
            template = _("a later move would no longer be possible ({move}): {reason}")
            message = template.format(move=past_move(record, place), reason=error)
            raise IllegalMoveError(message) from None
    return replace(corrected, notes=record.notes)


def _can_be_replayed(corpus: Corpus, record: GameRecord, candidate: _Candidate) -> bool:
    try:
        _replayed(corpus, record, candidate)
    except QuestionError:
        return True
    except InputError:
        return False
    return True


def _with_word_replaced(
    record: GameRecord, place: int, wrong: str, right: Sequence[str]
) -> _Candidate:
    """The move with one word replaced. Each of the others keeps its line."""
    lays, board = words_of(record.moves[place]), record.states[place].other.board
    at = [lay.word for lay in lays].index(wrong)
    before = [words.token_of(lay, board) for lay in lays[:at]]
    later = [words.token_of(lay, board) for lay in lays[at + 1 :]]
    return _Candidate(place, [*before, *right, *later])


def _moves_with(record: GameRecord, wrong: str, right: Sequence[str]) -> Iterator[_Candidate]:
    """The moves that have these wrong letters or this wrong word, latest first."""
    is_word = any(lay.word == wrong for move in record.moves for lay in words_of(move))
    is_letter_for_letter = len(wrong) == 1 and len("".join(right)) == 1
    for place, move in reversed(list(enumerate(record.moves))):
        drawn = letters_drawn(move) or ""
        if any(lay.word == wrong for lay in words_of(move)):
            yield _with_word_replaced(record, place, wrong, right)
        elif not is_word and sorted(drawn) == sorted(wrong):
            yield _Candidate(place, right)
        elif not is_word and isinstance(move, Exchange) and sorted(move.given) == sorted(wrong):
            yield _Candidate(place, [*right, "="])
        elif is_letter_for_letter and wrong in drawn:
            yield _Candidate(place, [drawn.replace(wrong, right[0], 1)])


def _numbered(record: GameRecord, place: int, right: Sequence[str]) -> _Candidate:
    """`fix 12 CASIERS=CRASSIE` replaces one word of that move; other tokens, the whole move."""
    wrong, _sign, word = "".join(right).partition("=")
    if word and any(lay.word == wrong for lay in words_of(record.moves[place])):
        return _with_word_replaced(record, place, wrong, [word])
    return _Candidate(place, right)


def _candidates(record: GameRecord, wrong: str, right: Sequence[str]) -> list[_Candidate]:
    """`wrong` is the number of a move, or its letters or word."""
    if wrong.isdigit():
        numbers = [move.number for move in correctable(record)]
        return [_numbered(record, number - 1, right) for number in numbers if str(number) == wrong]
    return list(islice(_moves_with(record, wrong, right), _MOST_TRIED))


def with_move_replaced(corpus: Corpus, record: GameRecord, typed: str) -> tuple[GameRecord, int]:
    """The record after `fix 12 T` or `fix S T`, and the place of the move that was replaced."""
    _check_correctable(record.state)
    wrong, right = read_fix(typed)
    candidates = _candidates(record, wrong, right)
    if not candidates:
        raise InputError(_("no draw or word of this game is “{text}”").format(text=excerpt(wrong)))
    if len(candidates) > 1:
        possible = [one for one in candidates if _can_be_replayed(corpus, record, one)]
        candidates = possible or candidates[:1]  # if none is, the latest will say why
    if len(candidates) > 1:
        fixes = [(one.place, " ".join([one.command, *one.tokens])) for one in candidates]
        raise questions.which_was_wrong(record, fixes[: words.MOST_CHOICES])
    return _replayed(corpus, record, candidates[0]), candidates[0].place
