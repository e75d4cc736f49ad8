"""Odds, plays and scores as lines of text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from solver.i18n import _, ngettext, percent
from solver.loveletter.notation.names import (
    card_name,
    edition_name,
    glossed,
    player_name,
    read_edition,
)
from solver.loveletter.report import results
from solver.loveletter.report.results import Odds, Play, Score, Seat, Situation
from solver.loveletter.rules.cards import Card, is_lawful
from solver.terminal import show

_BAR = 20  # the length of the bar for a card that is certain
_CARD_COLUMN = 28  # the width of “6 Chancelier (Chancellor)”, with its margin
_NARROWEST_COLUMN = 5
_COLUMN_GAP = 2


def _cards(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))


def _deck(deck: Iterable[Card | None]) -> str:
    """The cards that I have seen are named, and the others are counted."""
    pieces = []
    for card, run in groupby(deck):
        count = len(list(run))
        if card:
            pieces += [card_name(card)] * count
        else:
            unknown = ngettext("{count} unknown card", "{count} unknown cards", count)
            pieces.append(unknown.format(count=count))
    return _("The deck, from the top: {cards}").format(cards=", ".join(pieces))


def _chance(chance: float) -> str:
    return percent(chance) if chance else show.paint("-", "dim")


def _play_lines(hand: Sequence[Card], plays: Sequence[Play], unnamed: str = "") -> Iterator[str]:
    """`unnamed` is a target that stands for any opponent."""
    if not plays:
        return
    yield show.paint(_("Your plays, best first:"), "strong")
    options = [option for play in plays for option in (play, *play.other_targets)]
    heads = [
        (
            card_name(option.card) if option in plays else "",
            f"→ {player_name(option.target)}" if option.target not in (None, unnamed) else "",
        )
        for option in options
    ]
    drawn = show.table(heads)
    widest = max(len(head) for head in drawn)
    for head, option in zip(drawn, options, strict=True):
        yield from show.wrapped(option.effect(), head.ljust(widest + _COLUMN_GAP))
    if not (is_lawful(hand[0], hand[1]) and is_lawful(hand[1], hand[0])):
        yield _("Beside the Roi or a Prince, the Comtesse must be played.")
    elif "princesse" in hand:
        yield _("Keep the Princesse: whoever discards it is out.")


def odds_lines(found: Odds) -> Iterator[str]:
    total = sum(found.unseen.values())
    values = read_edition(found.edition).values
    title = ngettext(
        "An opponent's hand ({count} card unseen, {edition} edition):",
        "An opponent's hand ({count} cards unseen, {edition} edition):",
        total,
    )
    yield show.paint(title.format(count=total, edition=edition_name(found.edition)), "strong")
    rows = [
        (
            f"{values[card]} {glossed(card)}",
            f"{found.unseen[card]}/{total}",
            _chance(chance),
            "#" * round(chance * _BAR),
        )
        for card, chance in found.opponent.items()
    ]
    yield from show.table(rows, "<>><")
    yield from _play_lines(found.hand, found.plays, results.OPPONENT)


def score_lines(score: Score, *, is_prompted: bool = False) -> Iterator[str]:
    for sentence in results.score_before_prompt(score) if is_prompted else score.announcements():
        yield from show.wrapped(sentence, indent="  ")


def _grid(edition: str, seats: Sequence[Seat]) -> list[str]:
    """A column for each opponent still in. Long names are cut so that it fits."""
    hands = {seat.name: seat.chances for seat in seats if seat.chances}
    column = (show.width() - _CARD_COLUMN) // max(len(hands), 1)
    room = max(_NARROWEST_COLUMN, column - _COLUMN_GAP)
    names = [name if len(name) <= room else name[: room - 1] + "…" for name in hands]
    rows = [
        [f"{value} {glossed(card)}", *(_chance(hand[card]) for hand in hands.values())]
        for card, value in read_edition(edition).values.items()
        if any(hand[card] for hand in hands.values())
    ]
    return show.table([["", *names], *rows], "<" + ">" * len(hands))


def _seat_lines(seats: Sequence[Seat]) -> Iterator[str]:
    for seat in seats:
        if not seat.discards:
            continue
        if seat.out:
            label = _("{name} (out): ")
        elif seat.protected:
            label = _("{name} (protected): ")
        else:
            label = _("{name}: ")
        first = "  " + label.format(name=player_name(seat.name))
        yield from show.wrapped(_cards(seat.discards), first, "    ")


def situation_lines(found: Situation, *, is_prompted: bool = False) -> Iterator[str]:
    """`is_prompted` if the session's prompt comes next."""
    edition = edition_name(found.edition)
    count = len(found.deck)
    if not found.players:
        template = _("Edition: {edition}. To change it, type “edition zman” or “edition classic”.")
        yield from show.wrapped(template.format(edition=edition))
        return
    title = ngettext(
        "Round {round}, {edition} edition: {count} card in the deck.",
        "Round {round}, {edition} edition: {count} cards in the deck.",
        count,
    )
    yield show.paint(title.format(round=found.round, edition=edition, count=count), "strong")
    yield from _seat_lines(found.players)
    if found.score:
        yield from score_lines(found.score, is_prompted=is_prompted)
    else:
        if any(found.tokens.values()):
            tokens = results.tokens_sentence(found.tokens, found.tokens_to_win)
            yield from show.wrapped(tokens, indent="  ")
        if any(found.deck):
            yield from show.wrapped(_deck(found.deck), indent="  ")
        if found.hand:
            yield _("You hold: {cards}").format(cards=_cards(found.hand))
        if found.next not in ("faceup", "hand"):
            yield from _grid(found.edition, found.players)
        yield from _play_lines(found.hand, found.plays)
