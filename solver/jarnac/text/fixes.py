"""`fix`: correcting an earlier draw or word, and keeping all that followed it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal, TypedDict

from solver.errors import IllegalMoveError, InputError, excerpt
from solver.i18n import _
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Draw, Exchange, Lay, Move, Theft, words_of
from solver.jarnac.rules.turns import after, is_lawful
from solver.jarnac.text import rulings, typed
from solver.jarnac.text.corrections import check_correctable
from solver.jarnac.text.record import GameRecord
from solver.jarnac.text.sentences import deed
from solver.jarnac.text.setup import name_of
from solver.letters import read_letters
from solver.lexicon.index.corpus import Corpus
from solver.session.questions import Choice, QuestionError

Kind = Literal["draw", "exchange", "lay", "steal"]

_KINDS: dict[type, Kind] = {Draw: "draw", Exchange: "exchange", Lay: "lay", Theft: "steal"}
_MOST_CHOICES = 9
_MOST_TRIED = 30


class CorrectableJson(TypedDict):
    number: int
    turn: int
    side: int
    kind: Kind
    letters: str | None
    word: str | None


def _drawn(move: Move) -> str | None:
    return move.letters if type(move) is Draw else move.drawn if type(move) is Exchange else None


def correctable(record: GameRecord) -> Iterator[CorrectableJson]:
    """Moves are numbered from 1, as they come in the record."""
    for number, (game, move, _next) in enumerate(record.steps(), 1):
        if type(move) in _KINDS and not game.setup.level:
            yield {
                "number": number,
                "turn": game.number,
                "side": game.turn + 1,
                "kind": _KINDS[type(move)],
                "letters": _drawn(move),
                "word": " ".join(lay.word for lay in words_of(move)) or None,
            }


def is_fix(game: Game, token: str) -> bool:
    """Without a slash, these are letters wherever they can be."""
    could_be_letters = token.isalpha() and (
        typed.is_playable(game, token) or len(token) == game.owed
    )
    return token.removeprefix("/") in ("FIX", "CORRIGE", "CORRIGER") and not could_be_letters


def _named(record: GameRecord, index: int) -> str:
    game, move = record.states[index], record.moves[index]
    return _("turn {turn}, {name} {deed}").format(
        turn=game.number, name=name_of(game.setup, game.turn), deed=deed(game, move)
    )


def _replacement(corpus: Corpus, past: GameRecord, old: Move, tokens: Sequence[str]) -> Move:
    """A move of the same kind as the old one, to make after these."""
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
            move = typed.lay_of(game, tokens[0])
    elif isinstance(old, Theft):
        move = typed.best_theft(game, tokens)
    else:
        raise InputError(_("one word is corrected by one word"))
    after(game, move)
    return rulings.vetted(corpus, past, move, len(tokens))


def _renamed(game: Game, move: Move, names: dict[str | None, str]) -> Move:
    """A later move, which may extend a word that has been corrected."""
    board = (game.other if isinstance(move, Theft) else game.mover).board
    words = tuple(
        lay if lay.before in board else replace(lay, before=names.get(lay.before, lay.before))
        for lay in words_of(move)
    )
    return move if not words else Theft(words) if isinstance(move, Theft) else words[0]


def _fixed(corpus: Corpus, record: GameRecord, index: int, tokens: Sequence[str]) -> GameRecord:
    past, old = record.until(index), record.moves[index]
    try:
        new = _replacement(corpus, past, old, tokens)
    except QuestionError as question:
        raise question.between(f"/FIX {index + 1}", "") from None
    was, now = ([lay.word for lay in words_of(move)] for move in (old, new))
    gone, come = [w for w in was if w not in now], [w for w in now if w not in was]
    names: dict[str | None, str] = dict(zip(gone, come, strict=False))
    fixed = past.plus(new)
    for later, move in enumerate(record.moves[index + 1 :], index + 1):
        try:
            fixed = fixed.plus(_renamed(fixed.state, move, names))
        except InputError as error:
            said = _("a later move would no longer be possible ({move}): {reason}")
            raise IllegalMoveError(said.format(move=_named(record, later), reason=error)) from None
    return replace(fixed, notes=record.notes)


def _meant(record: GameRecord, old: str, new: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """The moves that have these letters or this word, latest first, and what each would become."""
    is_word = any(lay.word == old for move in record.moves for lay in words_of(move))
    for index, move in reversed(list(enumerate(record.moves))):
        words = [lay.word for lay in words_of(move)]
        if old in words:
            yield index, [*words[: words.index(old)], *new, *words[words.index(old) + 1 :]]
        elif not is_word and sorted(_drawn(move) or "") == sorted(old):
            yield index, [*new]
        elif len(old) == len("".join(new)) == 1 and old in (drawn := _drawn(move) or ""):
            yield index, [drawn.replace(old, new[0], 1)]


def fix(corpus: Corpus, record: GameRecord, text: str) -> tuple[GameRecord, str]:
    """`fix 12 T` or `fix S T`, after the keyword: the record put right, and what to say of it."""
    check_correctable(record.state)
    tokens = typed.tokens_of(re.sub(r"^\s*(\w+)\s*(?:-?>|=|→)", r"\1 ", text))
    if len(tokens) < 2:
        raise InputError(_("give the wrong letter or word, then the right one, as in “fix s t”"))
    old, *new = tokens
    if old.isdigit():
        numbered = (found["number"] for found in correctable(record))
        meant = [(number - 1, new) for number in numbered if str(number) == old]
    else:
        meant = list(islice(_meant(record, old, new), _MOST_TRIED))
    if not meant:
        raise InputError(_("no draw or word of this game is “{text}”").format(text=excerpt(old)))
    if len(meant) > 1:
        meant = [way for way in meant if _holds(corpus, record, *way)] or meant[:1]
    if len(meant) > 1:
        choices = [Choice(_named(record, at), " ".join([f"/FIX {at + 1}", *n])) for at, n in meant]
        raise QuestionError(_("Which one was wrong?"), choices[:_MOST_CHOICES])
    fixed = _fixed(corpus, record, *meant[0])
    return fixed, _("Corrected: {move}.").format(move=_named(fixed, meant[0][0]))


def _holds(corpus: Corpus, record: GameRecord, index: int, tokens: Sequence[str]) -> bool:
    try:
        _fixed(corpus, record, index, tokens)
    except InputError as error:
        return isinstance(error, QuestionError)
    return True
