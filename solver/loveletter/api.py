"""The public functions."""

import re
from collections.abc import Iterable, Mapping

from solver.errors import InputError, worded
from solver.i18n import _
from solver.loveletter.rules.scoring import outcome
from solver.loveletter.search.advice import best_plays
from solver.loveletter.text.names import read_cards, read_edition, read_tokens
from solver.loveletter.text.refusals import refusal
from solver.loveletter.text.results import OPPONENT, Odds, Score, Situation, as_plays, situation
from solver.loveletter.text.showdown import read_showdown


@worded(refusal)
def odds(
    hand: str | Iterable[str], seen: str | Iterable[str] = "", *, edition: str = "classic"
) -> Odds:
    """The chance of each card in any one opponent's hand and, if I hold two cards, my plays."""
    rules = read_edition(edition)
    mine = read_cards(rules, hand)
    if len(mine) not in (1, 2):
        raise InputError(_("a hand has one or two cards, not {count}").format(count=len(mine)))
    unseen = rules.without([*mine, *read_cards(rules, seen)])
    if not (total := sum(unseen.values())):
        raise InputError(_("every card is seen: none is left for an opponent"))
    doubt = _("only one card is unseen, yet one more should be set aside")
    chances = {card: count / total for card, count in unseen.items()}
    plays = as_plays(best_plays(rules, mine, {OPPONENT: chances}))
    return Odds(rules.name, tuple(mine), unseen, chances, plays, (doubt,) if total == 1 else ())


def follow(log: str | Iterable[str], *, edition: str | None = None) -> Situation:
    """Where things stand after a log, given as text or as steps.

    The edition is the log's own, or else the one given here, or else classic.
    """
    from solver.loveletter.referee import LOG  # which `odds` and `score` start faster without

    text = log if isinstance(log, str) else "\n".join(log)
    return situation(LOG.begun(LOG.read(text, imposed=edition).state))


@worded(refusal)
def score(
    players: str | Iterable[str], *, tokens: str | Mapping[str, int] = "", edition: str = "classic"
) -> Score:
    """Scores a round from `NAME=CARD/DISCARDS` or `NAME=out` for each player.

    `tokens` are those held before it, as a mapping or as `NAME=COUNT,...`.
    """
    rules = read_edition(edition)
    text = players if isinstance(players, str) else " ".join(players)
    hands, discards = read_showdown(rules, text)
    if not isinstance(tokens, str):
        tokens = " ".join(f"{name} {count}" for name, count in tokens.items())
    held = read_tokens(rules, discards, re.findall(r"[^\s,;=:]+", tokens))
    return Score(**vars(outcome(rules, hands, discards, held)))
