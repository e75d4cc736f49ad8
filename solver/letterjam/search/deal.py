"""Secret words that the deck can supply all together."""

import random
from functools import cache, partial

from solver.errors import RuleError
from solver.letterjam.rules.box import SETUPS
from solver.letterjam.rules.deck import Deck
from solver.letters import ALPHABET, fold
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

_BUDGET = 3_000_000  # words tried against what is left of the deck
_TRIES_A_WORD = 4  # at each depth but the first, so that one bad start does not take it all
_NAMING = {"noun", "adjective", "infinitive"}
_EVERYWHERE = 188  # the familiarity of AUTRE or AVOIR, which are in every sentence
_SMALL_POOL = 50  # with fewer words than this, every one is tried at every depth
_BITS_A_LETTER = 8
_GUARD = 1 << (_BITS_A_LETTER - 1)
_GUARDS = sum(_GUARD << (_BITS_A_LETTER * at) for at in range(len(ALPHABET)))


def _packed(letters: str) -> int:
    """A byte for each letter's count. Under its guard bit, a subtraction shows what is lacking."""
    return sum(1 << (_BITS_A_LETTER * ALPHABET.index(letter)) for letter in letters)


def _lacks_nothing(left: int) -> bool:
    """Whether no count went below zero, which would have taken its guard bit."""
    return left & _GUARDS == _GUARDS


def _everyday(corpus: Corpus, length: int) -> list[str]:
    wanted = flags.volunteered("any", "everyday", family=True)
    if length in flags.JARNAC_LENGTHS:
        wanted |= flags.COMPETITION
    ids = corpus.of_length(length)
    return sorted(corpus.word(index) for index in ids if corpus.flags[index] & wanted == wanted)


def _is_fun(corpus: Corpus, word: str) -> bool:
    """Whether it names a thing, a quality or an action, in its dictionary form.

    TABLE does. ETAIS is above all a form of ETRE, and CETTE, AUSSI and AVANT hold a sentence
    together. A word with a coarse sense, such as SUCER, is not one to hand to a child.
    """
    lemmas = corpus.grammar.lemmas(word)
    if not lemmas:
        return True
    if any(lemma.is_equivocal and fold(lemma.spelling) == word for lemma in lemmas):
        return False
    commonest = max(lemmas, key=lambda lemma: lemma.zipf)
    kinds = {kind for lemma in lemmas for kind, _spelling, folded in lemma.forms if folded == word}
    is_everywhere = corpus.familiarity[corpus.id_of(word)] >= _EVERYWHERE
    names_something = bool(kinds & _NAMING) and kinds.isdisjoint({"grammatical", "numeral"})
    return fold(commonest.spelling) == word and names_something and not is_everywhere


def _draw(corpus: Corpus, pool: list[str], cards: int, count: int) -> list[str] | None:
    """The first words of the pool that the cards can supply together, no two being anagrams."""
    budget = _BUDGET

    is_fun = cache(partial(_is_fun, corpus))

    def extend(words: list[tuple[str, int]], left: int, needed: int) -> list[str] | None:
        nonlocal budget
        if not needed:
            return []
        budget -= len(words)
        words = [(word, takes) for word, takes in words if _lacks_nothing(left - takes)]
        tries = len(words) if needed == count or len(pool) < _SMALL_POOL else _TRIES_A_WORD
        for at, (word, takes) in enumerate(words):
            if budget < 0 or not tries:
                break
            if is_fun(word):
                tries -= 1
                others = [(other, its) for other, its in words[at + 1 :] if its != takes]
                rest = extend(others, left - takes, needed - 1)
                if rest is not None:
                    return [word, *rest]
        return None

    return extend([(word, _packed(word)) for word in pool], cards, count)


def cards_left(deck: Deck, players: int, length: int, kept: list[str]) -> int:
    """The deck's cards less those of the kept words, packed, with the guard bits."""
    *_tokens, piles = SETUPS[players]
    needed = players * length + sum(piles)
    if needed > len(deck.cards):
        raise RuleError("small deck", count=needed, most=len(deck.cards))
    left = _GUARDS + _packed(deck.cards) - _packed("".join(kept))
    have_the_length = all(len(word) == length for word in kept)
    if len(kept) > players or not have_the_length or not _lacks_nothing(left):
        raise RuleError("keep")
    return left


def secret_words(
    corpus: Corpus,
    left: int,
    count: int,
    length: int,
    seed: int,
    kept: list[str],
    avoided: set[str],
) -> list[str]:
    """The kept words, then others from the cards that are `left`, up to this count."""
    taken = [sorted(word) for word in kept]
    pool = [
        word
        for word in _everyday(corpus, length)
        if word not in avoided and sorted(word) not in taken
    ]
    draws = random.Random(seed)
    pool.sort(key=lambda _word: draws.random())  # unlike shuffle, the same in every Python
    drawn = _draw(corpus, pool, left, count - len(kept))
    if drawn is None:
        raise RuleError("no deal", count=count, length=length)
    return kept + drawn
