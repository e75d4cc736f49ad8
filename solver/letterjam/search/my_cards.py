"""The odds on each of my cards: from its clues, the cards seen, and the word that they all make."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import perm, prod
from typing import NamedTuple

from solver.letterjam.rules.box import Odds
from solver.letterjam.rules.deck import CARD, Deck
from solver.letterjam.rules.game import ME, Game, MyCard
from solver.letterjam.search import reader
from solver.letterjam.search.fits import Fits, fits_of, weight_of
from solver.letterjam.search.guess import shares
from solver.letters import ALPHABET
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

_BUDGET = 100_000  # steps, over all the words that my cards may make
_NEGLIGIBLE = 0.001  # the share of the weight that the words left out may have
_LEAST_LEFT = CARD / 100  # of a letter whose cards have all been seen


class CardOdds(NamedTuple):
    odds: Odds  # of every letter, likeliest first
    fits: tuple[Fits, ...]  # of each clue


def _left(deck: Deck, seen: str) -> Odds:
    """The cards of each letter that are not seen.

    No letter is ruled out: the deck that we were given, or a letter typed, may be wrong.
    """
    return {letter: max(deck.odds(letter, seen.count(letter)), _LEAST_LEFT) for letter in ALPHABET}


def _evidence(card: MyCard, fits: Sequence[Fits]) -> Odds:
    """How well each letter explains a card's clues, any of which may be a word that we lack."""
    if card.letter:
        return {letter: 1.0 if letter == card.letter else 0.0 for letter in ALPHABET}
    return shares({letter: prod(weight_of(found, letter) for found in fits) for letter in ALPHABET})


@lru_cache(maxsize=2)
def secret_letters(corpus: Corpus, length: int) -> Odds:
    """The chance that a secret word has each set of letters, in alphabetical order."""
    weights: Counter[str] = Counter()
    for index in corpus.of_length(length):
        if corpus.flags[index] & flags.ANY and corpus.familiarity[index] >= reader.DEALT_FROM:
            letters = "".join(sorted(corpus.word(index)))
            weights[letters] += reader.WEIGHTS[corpus.familiarity[index]]
    return shares({letters: weight**0.5 for letters, weight in weights.items()})


def _deal_out(letters: str, weight: float, clued: Sequence[Odds], sums: Sequence[Odds]) -> float:
    """The weight of all the ways to give the clued cards one each of these letters.

    Each way's weight is also added to `sums`, under the letter that it gives to each card. The last
    of the `sums` stands for any card without a clue. A pass forward weighs each set of places that
    the first cards may take, and a pass backward the ways to complete it.
    """
    places = [(1 << at, letter) for at, letter in enumerate(letters)]
    layers = [{0: weight / perm(len(letters), len(clued))}]  # by the places that are given
    for evidence in clued:
        layer: dict[int, float] = {}
        for given, before in layers[-1].items():
            for bit, letter in places:
                if not given & bit and evidence[letter]:
                    layer[given | bit] = layer.get(given | bit, 0) + before * evidence[letter]
        layers.append(layer)
    for given, whole in layers[-1].items():
        for bit, letter in places:
            if not given & bit:
                sums[-1][letter] += whole / (len(letters) - len(clued))
    ahead = dict.fromkeys(layers[-1], 1.0)
    for card in reversed(range(len(clued))):
        later = ahead
        ahead = dict.fromkeys(layers[card], 0.0)
        for given, before in layers[card].items():
            for bit, letter in places:
                if not given & bit:
                    rest = clued[card][letter] * later.get(given | bit, 0)
                    ahead[given] += rest
                    sums[card][letter] += before * rest
    return sum(layers[-1].values())


def as_a_word(words: Odds, clued: Sequence[Odds], left: Odds, whole: Odds) -> list[Odds]:
    """Each clued card's weights, then any other's, if my cards are one of the words.

    Words are taken by a ceiling on their weight, until those left cannot matter.
    """
    still_there = {letter: left[letter] / whole[letter] for letter in ALPHABET}
    weights = {
        word: weight * prod(map(still_there.__getitem__, word)) for word, weight in words.items()
    }
    total = sum(weights.values())
    length = len(next(iter(words), ""))
    ceilings = {word: weight / total / perm(length, len(clued)) for word, weight in weights.items()}
    for evidence in clued:
        ceilings = {
            word: ceiling * sum(map(evidence.__getitem__, word))
            for word, ceiling in ceilings.items()
            if ceiling
        }
    sums = [dict.fromkeys(ALPHABET, 0.0) for _card in range(len(clued) + 1)]
    found = 0.0
    ahead = sum(ceilings.values())
    cost = 1 + length * min(2**length, length ** (len(clued) - 1))  # the steps to deal one word out
    for letters in sorted(ceilings, key=ceilings.__getitem__, reverse=True)[: _BUDGET // cost]:
        if ahead <= _NEGLIGIBLE * found:
            break
        found += _deal_out(letters, weights[letters] / total, clued, sums)
        ahead -= ceilings[letters]
    return sums


def my_cards(corpus: Corpus, game: Game) -> list[CardOdds]:
    """The odds on each card of my word, then on the one that I hold for a bonus guess."""
    deck = game.settings.deck
    length = game.players[ME].length
    fits = [
        tuple(fits_of(corpus, clue, flags.ANY) for clue in dict.fromkeys(card.clues))
        for card in game.mine
    ]
    evidence = [_evidence(card, found) for card, found in zip(game.mine, fits, strict=True)]
    left = _left(deck, game.seen)
    prior = shares(left)
    alone = [{letter: prior[letter] * told[letter] for letter in ALPHABET} for told in evidence]
    odds = [shares(weights) for weights in alone]
    clued = [at for at in range(length) if game.mine[at].clues or game.mine[at].letter]
    if clued:  # my cards make a word, or else each is on its own: the two cases are added up
        told = [evidence[at] for at in clued]
        sums = as_a_word(secret_letters(corpus, length), told, left, _left(deck, ""))
        no_word = reader.ODD_SECRET * prod(sum(alone[at].values()) for at in clued)
        for at in range(length):
            in_a_word = sums[clued.index(at)] if at in clued else sums[-1]
            odds[at] = shares(
                {letter: in_a_word[letter] + no_word * odds[at][letter] for letter in ALPHABET}
            )
    return [CardOdds(_likeliest_first(card), found) for card, found in zip(odds, fits, strict=True)]


def _likeliest_first(odds: Odds) -> Odds:
    return {letter: odds[letter] for letter in sorted(odds, key=odds.__getitem__, reverse=True)}
