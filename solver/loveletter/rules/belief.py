"""What is known of every card of a round, exactly, without listing the deals.

Each physical card has a *place*, a number. A *term* gives each place a weight for each kind of
card, and weighs a deal by the product of those. A belief is a sum of terms. Nearly all news
changes the weights of one or two places; only a tied Baron or an opponent's Chancelier splits a
term, and the deck has two of each. Weights are integers, so that what is impossible is exactly 0.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from math import factorial, gcd
from typing import NamedTuple

from solver.loveletter.rules.cards import Card, Chances, Edition

Weights = tuple[int, ...]
Term = tuple[Weights, ...]
Changes = dict[int, Weights]


class _OpenTerm(NamedTuple):
    """A term whose pinned places have taken their cards."""

    term: Term
    factor: int
    places: list[int]  # those that are left to fill
    pool: list[int]  # how many cards of each kind are left to fill them


def _ways(places: Sequence[Weights], pool: Sequence[int]) -> list[int]:
    """For each subset of the places, as a bit mask, the weight of all ways to fill it."""
    ways = [0] * (1 << len(places))
    ways[0] = 1
    for kind, copies in enumerate(pool):
        takers = [(1 << at, weights[kind]) for at, weights in enumerate(places) if weights[kind]]
        for _copy in range(copies):
            # Larger subsets come first, so that this copy is given to one place at most.
            for filled in reversed(range(len(ways))):
                if so_far := ways[filled]:
                    for bit, weight in takers:
                        if not filled & bit:
                            ways[filled | bit] += so_far * weight
    return ways


class Belief:
    def __init__(self, edition: Edition) -> None:
        self._cards = list(edition.copies)
        self._copies = list(edition.copies.values())
        self._only = {card: self._weights(card.__eq__) for card in self._cards}
        self._kind_pinned_by = {weights: kind for kind, weights in enumerate(self._only.values())}
        self._anything = self._weights(lambda card: 1)
        self.terms: dict[Term, int] = {(self._anything,) * sum(self._copies): 1}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Belief) and self.terms == other.terms

    def _weights(self, weigh: Callable[[Card], int]) -> Weights:
        return tuple(int(weigh(card)) for card in self._cards)

    def _update(self, outcomes: Callable[[Term], Sequence[Changes]]) -> None:
        """Replaces each term with its outcomes. Weights are reduced, so that equal terms merge."""
        terms: Counter[Term] = Counter()
        for term, factor in self.terms.items():
            for changes in outcomes(term):
                changed = list(term)
                scale = factor
                for place, weights in changes.items():
                    common = gcd(*weights)  # 0 if no card fits, and then the term goes
                    scale *= common
                    changed[place] = tuple(weight // (common or 1) for weight in weights)
                if scale:
                    terms[tuple(changed)] += scale
        self.terms = terms

    def restrict(self, place: int, fits: Callable[[Card], bool]) -> None:
        kept = self._weights(fits)
        self._update(lambda term: [{place: _product(term[place], kept)}])

    def tie(self, one: int, other: int) -> None:
        """The two places hold the same kind of card."""
        self._update(
            lambda term: [
                {place: _product(term[place], only) for place in (one, other)}
                for only in self._only.values()
            ]
        )

    def shuffle(self, places: Sequence[int]) -> None:
        """The cards of these places are now in any order."""
        self._update(
            lambda term: [
                dict(zip(places, order, strict=True))
                for order in permutations(term[place] for place in places)
            ]
        )

    def play(self, held: int, drawn: int, card: Card, likelihood: Callable[[Card], int]) -> None:
        """One of two cards is played, and takes the place `drawn`; the other takes `held`.

        `likelihood` weighs that choice, given the card that is kept.
        """
        played = self._cards.index(card)
        choice = self._weights(likelihood)

        def outcome(term: Term) -> list[Changes]:
            old, new = term[held], term[drawn]
            # Either the old card is played and the new one is kept, or the other way round.
            either = [old[played] * new[kept] + new[played] * old[kept] for kept in range(len(old))]
            return [{held: _product(either, choice), drawn: self._only[card]}]

        self._update(outcome)

    def pinned(self, place: int) -> Card | None:
        """The card at this place, if it has been seen there."""
        weights = next(iter(self.terms))[place]
        kind = self._kind_pinned_by.get(weights)
        if kind is None or any(term[place] != weights for term in self.terms):
            return None
        return self._cards[kind]

    def _open_terms(self, wanted: Sequence[int] = ()) -> Iterator[_OpenTerm]:
        """Each term that may still be possible, with what is left to deal in it.

        Pinned places take their card first. Those of which nothing is known, unless they are
        wanted, take what is left in any order.
        """
        for term, factor in self.terms.items():
            pool = list(self._copies)
            places = []
            for place, weights in enumerate(term):
                kind = self._kind_pinned_by.get(weights)
                if kind is not None:
                    factor *= pool[kind]
                    pool[kind] -= 1
                elif weights != self._anything or place in wanted:
                    places.append(place)
            if factor:
                orders = factorial(sum(pool) - len(places))
                yield _OpenTerm(term, factor * orders, places, pool)

    def is_possible(self) -> bool:
        return any(
            _ways([term[place] for place in places], pool)[-1]
            for term, _factor, places, pool in self._open_terms()
        )

    def chances(self, wanted: Sequence[int]) -> list[Chances]:
        """The chance of each card, at each of these places."""
        tallies = {place: [0] * len(self._cards) for place in wanted}
        for term, factor, places, pool in self._open_terms(wanted):
            weights = [term[place] for place in places]
            total = factor * _ways(weights, pool)[-1]
            if not total:
                continue
            for place in tallies.keys() - places:
                tallies[place][self._kind_pinned_by[term[place]]] += total
            for kind, copies in enumerate(pool):
                if not copies:
                    continue
                # One such card is at the place in question, and the rest fill the other places.
                ways = _ways(weights, [*pool[:kind], copies - 1, *pool[kind + 1 :]])
                every_place = len(ways) - 1  # as a bit mask
                for at, place in enumerate(places):
                    if place in tallies:
                        others = ways[every_place - (1 << at)]
                        tallies[place][kind] += factor * copies * term[place][kind] * others
        return [
            {card: weight / sum(tally) for card, weight in zip(self._cards, tally, strict=True)}
            for tally in tallies.values()
        ]

    def deals(self, wanted: Sequence[int]) -> Counter[tuple[Card, ...]]:
        """The weight of each way to fill these places, which must include all hidden ones."""
        deals: Counter[tuple[Card, ...]] = Counter()
        for term, factor, places, pool in self._open_terms(wanted):
            partial: dict[tuple[int, ...], int] = {(): factor}
            for place in places:
                partial = {
                    (*kinds, kind): so_far * weight * (pool[kind] - kinds.count(kind))
                    for kinds, so_far in partial.items()
                    for kind, weight in enumerate(term[place])
                    if weight and pool[kind] > kinds.count(kind)
                }
            pins = {
                place: self._kind_pinned_by[term[place]] for place in wanted if place not in places
            }
            for kinds, weight in partial.items():
                dealt = pins | dict(zip(places, kinds, strict=True))
                deals[tuple(self._cards[dealt[place]] for place in wanted)] += weight
        return deals


def _product(one: Sequence[int], other: Sequence[int]) -> Weights:
    return tuple(a * b for a, b in zip(one, other, strict=True))
