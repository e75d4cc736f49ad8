"""What the other players can believe of their cards, from the clues that they have heard."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from solver.letterjam.rules.box import Odds
from solver.letterjam.rules.deck import CARD, Deck
from solver.letterjam.rules.stands import Recollection, Stands
from solver.letterjam.search import reader
from solver.letterjam.search.fits import fits_of, weight_of
from solver.letterjam.search.guess import SAFE, shares
from solver.letters import ALPHABET, without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus


def _before_any_clue(deck: Deck, cards: str, own: str) -> Odds:
    """He sees every card but his own, which exists even if our deck has no such card left."""
    seen = without(cards, own)
    odds: Odds = {letter: deck.odds(letter, seen.count(letter)) for letter in ALPHABET}
    return shares(odds | {own: odds[own] or CARD})


def _singular_and_plural(word: str) -> set[str]:
    singular = word.removesuffix("S")
    return {singular, singular + "S"}


def _recollection(corpus: Corpus, belief: Odds, own: str, views: Sequence[str]) -> Recollection:
    """Each clue moves his belief only so far as he is likely to have thought of its word."""
    words: set[str] = set()
    for view in views:
        fits = fits_of(corpus, view, flags.ANY)
        if own not in fits or fits[own][0].word in words:
            continue  # we cannot read it ourselves, or he has heard it before
        if_read = shares({letter: belief[letter] * weight_of(fits, letter) for letter in ALPHABET})
        is_read = reader.chance_to_think_of(fits[own][0].familiarity, view)
        belief = {
            letter: is_read * if_read[letter] + (1 - is_read) * belief[letter]
            for letter in ALPHABET
        }
        for fit in fits[own]:
            words |= _singular_and_plural(fit.word)
    return Recollection(belief, frozenset(words))


def _helping_somebody(stands: Stands) -> Stands:
    """Leaves out those whom earlier clues should satisfy, so long as somebody is left to help."""
    seats = frozenset(stands.seats)
    sure = frozenset(player for player in seats if stands.sureness(player) >= SAFE) - stands.needy
    for informed in (stands.informed | sure, stands.informed):
        if informed != seats:
            return replace(stands, informed=informed)
    return replace(stands, informed=frozenset())


def remembering(
    corpus: Corpus, stands: Stands, deck: Deck, views: Mapping[str, Sequence[str]]
) -> Stands:
    """The stands with each player's belief. `views` has the clues about his card, as he saw them.

    A needy player is helped whatever he knows, and comes before those who are behind.
    """
    informed = stands.informed - stands.needy
    heard = {}
    for player, seen in views.items():
        if seen and player not in informed:
            own = stands.letter_of(player)
            belief = _before_any_clue(deck, stands.cards, own)
            heard[player] = _recollection(corpus, belief, own, seen)
    stands = _helping_somebody(replace(stands, heard=heard, informed=informed))
    to_help = frozenset(stands.seats) - stands.informed
    behind = stands.behind & to_help
    if stands.needy or behind == to_help:
        behind = frozenset()
    return replace(stands, behind=behind)
