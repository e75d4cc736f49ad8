"""The lexicon's part at the table: words as they are laid, challenges, and the open Jarnac."""

from collections.abc import Sequence
from dataclasses import replace

from solver.errors import IllegalMoveError, InputError
from solver.i18n import _, ngettext
from solver.jarnac.game import Game
from solver.jarnac.moves import Challenge, Lay, Move, Theft
from solver.jarnac.planner import coup_between
from solver.jarnac.position import LINES
from solver.jarnac.record import Record
from solver.jarnac.report import hint_json, hint_sentence, needs_rare_word, summary
from solver.jarnac.search import Coup
from solver.jarnac.typed import Choice, QuestionError, token_of
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

_RULINGS = {"GOOD": True, "BON": True, "BAD": False, "FAUX": False, "MAUVAIS": False}


def words_of(move: Move) -> tuple[Lay, ...]:
    return (move,) if isinstance(move, Lay) else move.words if isinstance(move, Theft) else ()


def is_valid(corpus: Corpus, game: Game, lay: Lay, vocabulary: str = "all") -> bool:
    setup = game.setup
    same_root = setup.different_root and lay.before and lay.word in corpus.grammar.kin(lay.before)
    return corpus.accepts(lay.word, flags.wanted(setup.rules, vocabulary)) and not same_root


def verdict_on(corpus: Corpus, game: Game, lay: Lay) -> str:
    from solver.lexicon.verdicts.verdict import judge

    verdict = judge(corpus, lay.word, game.setup.rules, lay.before, game.setup.different_root)
    said = _("{word} is valid: {reason}") if verdict else _("{word} is refused: {reason}")
    sentence = said.format(word=lay.word, reason=verdict.explain())
    return sentence if sentence.endswith(("?", ".")) else f"{sentence}."


def vetted(corpus: Corpus, record: Record, move: Move, count: int) -> Move:
    """A lawful move as it is recorded. For a word that the lexicon refuses, the table is asked."""
    game = record.game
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
            board = (game.mover if isinstance(move, Lay) else game.other).board
            forced = [replace(w, overruled=w.overruled or w == lay) for w in words_of(move)]
            line = "! " * isinstance(move, Theft) + " ".join(token_of(w, board) for w in forced)
            choice = Choice(_("the table allows {word}").format(word=lay.word), line)
            raise QuestionError(verdict_on(corpus, game, lay), [choice], count)
    return words[0] if isinstance(move, Lay) else Theft(tuple(words))


def challenged(corpus: Corpus, game: Game, tokens: Sequence[str]) -> tuple[Challenge, list[str]]:
    """The outcome, and the lexicon's verdicts; or the table's own ruling, if one comes next."""
    if tokens and tokens[0] in _RULINGS:
        return Challenge(_RULINGS[tokens[0]]), []
    good = all(lay.overruled or is_valid(corpus, game, lay) for lay in game.disputable)
    return Challenge(good), [verdict_on(corpus, game, lay) for lay in game.disputable]


def looked_up(corpus: Corpus, record: Record, words: Sequence[str]) -> list[str]:
    """The verdicts on some words; by default, on the last ones laid."""
    game = record.game
    if game.setup.competition and game.expects != "over":
        raise IllegalMoveError(_("in competition the dictionary opens only on a challenge"))
    latest = next(filter(None, map(words_of, reversed(record.moves))), ())
    lays = [Lay(word) for word in words[:LINES]] or latest
    if not lays:
        raise InputError(_("name the word to look up, as in “check zut”"))
    return [verdict_on(corpus, game, lay) for lay in lays]


def open_coup(corpus: Corpus, game: Game) -> Coup | None:
    """The best Jarnac that can be called now."""
    if not game.may_steal:
        return None
    # Lines that an earlier steal has emptied give no room for more new words.
    return coup_between(corpus, game.setup, game.mover, game.other, new_words=game.new_words)


def told_of(game: Game, coup: Coup | None, level: str) -> tuple[str, dict[str, object]]:
    """A sentence and its JSON, at the level "whether", "where" or "all"."""
    if level != "all" or coup is None:
        hint = "where" if level == "all" else level
        return hint_sentence(coup, hint), {"told": level, **hint_json(coup, hint)}
    said = _("Jarnac for {name}: {coup}.").format(name=game.name, coup=summary(coup))
    if needs_rare_word(coup):
        rare = [play.word for play in coup.plays if play.rarity == "rare"]
        warning = ngettext("Rare word: {words}.", "Rare words: {words}.", len(rare))
        said += " " + warning.format(words=", ".join(rare))
    if not coup.exact:
        said += " " + _("With so long a reserve, a better one may exist.")
    line = "! " + " ".join(f"{play.word}{play.line or 0}" for play in coup.plays)
    return said, {"told": level, **hint_json(coup, "where"), "coup": coup.as_json(), "take": line}
