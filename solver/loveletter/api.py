"""The public functions."""

import re
from collections.abc import Iterable, Mapping

from solver.errors import InputError, worded
from solver.i18n import _
from solver.loveletter.notation.names import read_cards, read_edition, read_tokens
from solver.loveletter.notation.refusals import refusal
from solver.loveletter.notation.showdown import read_showdown
from solver.loveletter.report.results import OPPONENT, Odds, Score, Situation, as_plays, situation
from solver.loveletter.rules.scoring import outcome
from solver.loveletter.search.advice import best_plays
from solver.loveletter.search.turn import my_plays
from solver.names import QUOTED


@worded(refusal)
def odds(
    hand: str | Iterable[str], seen: str | Iterable[str] = "", *, edition: str = "classic"
) -> Odds:
    """The chance of each card in an opponent's hand, given your hand and the cards face up.

    If you hold two cards, it also rates your plays.
    """
    rules = read_edition(edition)
    mine = read_cards(rules, hand)
    if len(mine) not in (1, 2):
        raise InputError(_("a hand has one or two cards, not {count}").format(count=len(mine)))
    unseen = rules.without([*mine, *read_cards(rules, seen)])
    total = sum(unseen.values())
    if total == 0:
        raise InputError(_("every card is seen: none is left for an opponent"))
    warnings = []
    if total == 1:
        warnings.append(_("only one card is unseen, yet one more should be set aside"))
    chances = {card: count / total for card, count in unseen.items()}
    return Odds(
        edition=rules.name,
        hand=tuple(mine),
        unseen=unseen,
        opponent=chances,
        plays=as_plays(best_plays(rules, mine, {OPPONENT: chances})),
        warnings=tuple(warnings),
    )


def follow(log: str | Iterable[str], *, edition: str | None = None) -> Situation:
    """Gives the odds and your plays after a log, which is a text or a list of steps.

    The edition is the one that the log names. If it names none, it is `edition`, or else "classic".
    """
    # Imported here, since `odds` and `score` start faster without the session.
    from solver.loveletter.notation.log import LOG, check_begun

    text = log if isinstance(log, str) else "\n".join(log)
    game = LOG.read(text, imposed=edition).state
    check_begun(game)
    return situation(game, my_plays(game))


@worded(refusal)
def score(
    players: str | Iterable[str], *, tokens: str | Mapping[str, int] = "", edition: str = "classic"
) -> Score:
    """Scores a round. Give each player as `NAME=CARD/DISCARDS`, or as `NAME=out`.

    `tokens` are those that they held before the round, as a mapping or as `NAME=COUNT,...`.
    """
    rules = read_edition(edition)
    text = players if isinstance(players, str) else " ".join(players)
    hands, discards = read_showdown(rules, text)
    if isinstance(tokens, str):
        words = re.findall(rf"{QUOTED}|[^\s,;=:]+", tokens)
    else:
        words = [str(word).strip() for entry in tokens.items() for word in entry]
    held = read_tokens(rules, discards, words)
    return Score(**vars(outcome(rules, hands, discards, held)))
