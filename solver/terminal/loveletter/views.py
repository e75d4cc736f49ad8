"""Odds, plays and scores as lines of text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from solver.i18n import _, ngettext, percent
from solver.loveletter.advice import Play, hand_note
from solver.loveletter.cards import card_name, edition_name, glossed, player_name, read_edition
from solver.loveletter.counting import OPPONENT, Odds
from solver.loveletter.scoring import Score, tokens_sentence
from solver.terminal import show

if TYPE_CHECKING:
    from solver.loveletter.game import Seat, Situation

_BAR = 20


def _cards(cards: Iterable[str | None]) -> str:
    return ", ".join(card_name(card) if card else "?" for card in cards)


def _chance(chance: float) -> str:
    return percent(chance) if chance else show.paint("-", "dim")


def _play_lines(hand: Sequence[str], plays: Sequence[Play]) -> Iterator[str]:
    if not plays:
        return
    yield show.paint(_("Your plays, best first:"), "strong")
    options = [option for play in plays for option in (play, *play.other_targets)]
    heads = [
        (
            card_name(option.card) if option in plays else "",
            f"→ {player_name(option.target)}" if option.target not in (None, OPPONENT) else "",
        )
        for option in options
    ]
    drawn = show.table(heads)
    widest = max(map(len, drawn))
    for head, option in zip(drawn, options, strict=True):
        yield from show.wrapped(option.effect(), head.ljust(widest + 2))
    if note := hand_note(hand):
        yield note


def odds_lines(found: Odds) -> Iterator[str]:
    total, values = sum(found.unseen.values()), read_edition(found.edition).values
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
    yield from _play_lines(found.hand, found.plays)


def score_lines(score: Score) -> Iterator[str]:
    for sentence in score.announcements():
        yield from show.wrapped(sentence, indent="  ")


def _grid(edition: str, seats: Sequence["Seat"]) -> list[str]:
    """A column for each opponent still in. Long names are cut so that it fits."""
    hands = {seat.name: seat.chances for seat in seats if seat.chances}
    room = max(5, (show.width() - 28) // max(len(hands), 1) - 2)
    names = [name if len(name) <= room else name[: room - 1] + "…" for name in hands]
    rows = [
        [f"{value} {glossed(card)}", *(_chance(hand[card]) for hand in hands.values())]
        for card, value in read_edition(edition).values.items()
        if any(hand[card] for hand in hands.values())
    ]
    return show.table([["", *names], *rows], "<" + ">" * len(hands))


def _seat_lines(seats: Sequence["Seat"]) -> Iterator[str]:
    for seat in seats:
        if seat.discards:
            label = _("{name}: ")
            if seat.out or seat.protected:
                label = _("{name} (out): ") if seat.out else _("{name} (protected): ")
            first = "  " + label.format(name=player_name(seat.name))
            yield from show.wrapped(_cards(seat.discards), first, "    ")


def situation_lines(found: "Situation") -> Iterator[str]:
    title = ngettext(
        "Round {round}, {edition} edition: {count} card in the deck.",
        "Round {round}, {edition} edition: {count} cards in the deck.",
        len(found.deck),
    )
    title = title.format(
        round=found.round, edition=edition_name(found.edition), count=len(found.deck)
    )
    yield show.paint(title, "strong")
    yield from _seat_lines(found.players)
    if found.score:
        yield from score_lines(found.score)
    else:
        if any(found.tokens.values()):
            yield from show.wrapped(tokens_sentence(found.tokens, found.tokens_to_win), indent="  ")
        if any(found.deck):
            deck = _("The deck, from the top: {cards}").format(cards=_cards(found.deck))
            yield from show.wrapped(deck, indent="  ")
        if found.hand:
            yield _("You hold: {cards}").format(cards=_cards(found.hand))
        if found.next not in ("faceup", "hand"):
            yield from _grid(found.edition, found.players)
        yield from _play_lines(found.hand, found.plays)
    if prompt := found.prompt():
        yield from show.wrapped(prompt)
