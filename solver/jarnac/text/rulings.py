"""The lexicon's part at the table: words as they are laid, challenges, and the open Jarnac."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NotRequired, cast

from solver.i18n import _, ngettext
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Challenge, Lay, Move, Theft, words_of
from solver.jarnac.rules.turns import after
from solver.jarnac.search.lawful import is_valid, is_withheld, open_coup, theft_of
from solver.jarnac.search.plays import Coup, CoupJson
from solver.jarnac.text.record import GameRecord
from solver.jarnac.text.setup import name_of
from solver.jarnac.text.steal import HintJson, hint_json, hint_sentence, summary
from solver.jarnac.text.typed import token_of
from solver.lexicon.index.corpus import Corpus
from solver.session.questions import Choice, QuestionError

Told = Literal["whether", "where", "all"]

_RULINGS = {"GOOD": True, "BON": True, "BAD": False, "FAUX": False, "MAUVAIS": False}


class ToldJson(HintJson):
    told: Told
    coup: NotRequired[CoupJson]
    take: NotRequired[str]


def verdict_on(corpus: Corpus, game: Game, lay: Lay) -> str:
    from solver.lexicon.verdicts.sentences import stated
    from solver.lexicon.verdicts.verdict import judge

    setup = game.setup
    terms = setup.rules, lay.before, setup.different_root, setup.family
    return stated(judge(corpus, lay.word, *terms))


def vetted(corpus: Corpus, record: GameRecord, move: Move, count: int) -> Move:
    """A lawful move as it is recorded. For a word that the lexicon refuses, the table is asked."""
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


def on_last_words(corpus: Corpus, record: GameRecord) -> list[str]:
    latest = next(filter(None, map(words_of, reversed(record.moves))), ())
    return [verdict_on(corpus, record.state, lay) for lay in latest]


def told_of(game: Game, coup: Coup | None, level: Told) -> tuple[str, ToldJson]:
    """A sentence, and its JSON."""
    if level != "all" or coup is None:
        hint = "where" if level == "all" else level
        return hint_sentence(coup, hint), cast(ToldJson, {"told": level, **hint_json(coup, hint)})
    told = cast(ToldJson, {"told": level, **hint_json(coup, "where"), "coup": coup.as_json()})
    if is_withheld(coup):
        return f"{hint_sentence(coup, 'where')} {_('Its word is withheld.')}", told
    said = _("Jarnac for {name}: {coup}.").format(
        name=name_of(game.setup, game.turn), coup=summary(coup)
    )
    if rare := [p.word for p in coup.plays if p.rarity == "rare" and p.standing == "sure"]:
        warning = ngettext("Rare word: {words}.", "Rare words: {words}.", len(rare))
        said += " " + warning.format(words=", ".join(rare))
    if probable := [play.word for play in coup.plays if play.standing == "probable"]:
        warning = ngettext(
            "Probable word, which your dictionary may not have: {words}.",
            "Probable words, which your dictionary may not have: {words}.",
            len(probable),
        )
        said += " " + warning.format(words=", ".join(probable))
    if not coup.exact:
        said += " " + _("With so long a reserve, a better one may exist.")
    told["take"] = "! " + " ".join(f"{play.word}{play.line or 0}" for play in coup.plays)
    return said, told


def advised(corpus: Corpus, game: Game) -> tuple[Game, list[str]]:
    """Whether to call the open Jarnac, and the game once that advice is followed."""
    coup = open_coup(corpus, game)
    if not coup or is_withheld(coup):
        return game, []
    if game.expects == "last_call" and game.mover.score > game.other.score:
        return game, [_("You need not call it: ending the game wins it.")]
    robbed = after(game, theft_of(coup))
    is_losing_end = not robbed.mover.free_lines and robbed.mover.score <= robbed.other.score
    if is_losing_end and game.expects != "last_call":
        return game, [
            _("But it would fill your board while you are not ahead: the plan leaves it.")
        ]
    return robbed, [_("Call it before anything else: “take” does so.")]
