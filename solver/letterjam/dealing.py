"""A game's start: the set-up, and secret words that the deck can supply all together."""

import random
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from solver.errors import InputError
from solver.i18n import _, listed, ngettext
from solver.letterjam.decks import Deck, read_deck
from solver.letterjam.players import check_count, check_length, check_names, entries
from solver.letterjam.scoring import USUAL_LENGTH
from solver.letters import ALPHABET, fold, read_word
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of
from solver.lexicon.index.corpus import Corpus
from solver.names import read_name

_BUDGET = 3_000_000  # words tried against what is left of the deck
_TRIES_A_WORD = 4  # at each depth but the first, so that one bad start does not take it all
_GUARDS = sum(128 << 8 * at for at in range(26))


@dataclass(frozen=True)
class Setup:
    """The clue tokens and the neutral piles, each of which has a green token under it."""

    red: int
    green: int
    locked_green: int
    piles: tuple[int, ...]

    def instructions(self) -> list[str]:
        """In the current language."""
        tokens = ngettext(
            "Clue tokens: {red} red, {green} green, and {locked} green that is locked until every "
            "red one is taken.",
            "Clue tokens: {red} red, {green} green, and {locked} green that are locked until every "
            "red one is taken.",
            self.locked_green,
        )
        piles = ngettext(
            "Neutral stand: a pile of {sizes} cards, with a green token under it.",
            "Neutral stands: piles of {sizes} cards, with a green token under each.",
            len(self.piles),
        )
        return [
            tokens.format(red=self.red, green=self.green, locked=self.locked_green),
            piles.format(sizes=listed([str(size) for size in self.piles]))
            if self.piles
            else _("There is no neutral stand."),
        ]

    def as_json(self) -> dict[str, object]:
        return {
            "red": self.red,
            "green": self.green,
            "locked_green": self.locked_green,
            "piles": list(self.piles),
        }


SETUPS = {
    2: Setup(6, 2, 3, (7, 8, 9, 10)),
    3: Setup(6, 2, 3, (7, 8, 9)),
    4: Setup(4, 6, 1, (7, 8)),
    5: Setup(5, 5, 1, (7,)),
    6: Setup(6, 4, 1, ()),
}


@dataclass(frozen=True)
class Secret:
    """A player's word, which he must not see. Players count from 1."""

    player: int
    name: str | None
    prepared_by: int
    word: str
    rarity: str

    def as_json(self) -> dict[str, object]:
        return {
            "player": self.player,
            "name": self.name,
            "prepared_by": self.prepared_by,
            "word": self.word,
            "rarity": self.rarity,
        }


@dataclass(frozen=True)
class Deal:
    words: tuple[Secret, ...]
    setup: Setup
    seed: int
    deck: str

    def notes(self) -> list[str]:
        """What to know of the deck, in the current language."""
        said = _("The words suit an estimate of the deck: your box may lack a card for one.")
        return [said] if self.deck == "default" else []

    def as_json(self) -> dict[str, object]:
        return {
            "deck": self.deck,
            "seed": self.seed,
            "setup": self.setup.as_json(),
            "words": [secret.as_json() for secret in self.words],
        }


def _read_names(players: int | str | Sequence[str]) -> list[str | None]:
    if isinstance(players, str) and players.strip().removeprefix("-").isdecimal():
        players = int(players.strip()[:9])
    if isinstance(players, int):
        check_count(players)
        return [None] * players
    typed = entries(players)
    names: list[str | None] = [*map(read_name, typed[0].split() if len(typed) == 1 else typed)]
    check_count(len(names))
    check_names(names)
    return names


def _packed(letters: str) -> int:
    """A byte for each letter's count. Under its guard bit, a subtraction shows what is lacking."""
    return sum(1 << 8 * ALPHABET.index(letter) for letter in letters)


def _everyday(corpus: Corpus, length: int) -> list[str]:
    """Ids run longest first, so the words of one length are together."""

    def shortness(index: int) -> int:
        return corpus.offsets[index] + 1 - corpus.offsets[index + 1]

    ids = range(corpus.listed)
    ids = ids[
        bisect_left(ids, -length, key=shortness) : bisect_left(ids, 1 - length, key=shortness)
    ]
    wanted = (
        flags.ANY | flags.EVERYDAY | (flags.COMPETITION if length in flags.JARNAC_LENGTHS else 0)
    )
    return sorted(corpus.word(index) for index in ids if corpus.flags[index] & wanted == wanted)


def _draw(corpus: Corpus, pool: list[str], cards: int, count: int) -> list[str] | None:
    """The first words of the pool that the cards can supply together, no two being anagrams."""
    budget = _BUDGET

    @cache
    def is_headword(word: str) -> bool:
        """Whether the commonest word that it may be a form of is itself: TABLE, and not ETAIS."""
        lemmas = corpus.grammar.lemmas(word)
        commonest = max(lemmas, key=lambda lemma: lemma.zipf, default=None)
        return commonest is None or fold(commonest.spelling) == word

    def extend(words: list[tuple[str, int]], left: int, needed: int) -> list[str] | None:
        nonlocal budget
        if not needed:
            return []
        budget -= len(words)
        words = [pair for pair in words if (left - pair[1]) & _GUARDS == _GUARDS]
        tries = len(words) if needed == count or len(pool) < 50 else _TRIES_A_WORD
        for at, (word, takes) in enumerate(words):
            if budget < 0 or not tries:
                break
            if is_headword(word):
                tries -= 1
                others = [pair for pair in words[at + 1 :] if pair[1] != takes]
                if (rest := extend(others, left - takes, needed - 1)) is not None:
                    return [word, *rest]
        return None

    return extend([(word, _packed(word)) for word in pool], cards, count)


def _cards_left(deck: Deck, players: int, length: int, kept: list[str]) -> int:
    needed = players * length + sum(SETUPS[players].piles)
    if needed > len(deck.cards):
        raise InputError(
            _("the words and the neutral piles take {count} cards, and the deck has {most}").format(
                count=needed, most=len(deck.cards)
            )
        )
    left = _GUARDS + _packed(deck.cards) - _packed("".join(kept))
    if len(kept) > players or left & _GUARDS != _GUARDS or any(len(w) != length for w in kept):
        raise InputError(_("the words to keep do not suit this deal"))
    return left


def deal(
    lexicon: Lexicon,
    players: int | str | Sequence[str],
    *,
    length: int = USUAL_LENGTH,
    deck: str = "default",
    seed: int | None = None,
    keep: Sequence[str] = (),
    avoid: Sequence[str] = (),
) -> Deal:
    """An everyday word for each player. `players` is their number, or their names in seat order.

    To change one word, deal again: `keep` has the first players' words, already prepared, and
    `avoid` those that were turned down.
    """
    names, stock = _read_names(players), read_deck(deck)
    check_length(length)
    kept, avoided = [read_word(word) for word in keep], {read_word(word) for word in avoid}
    left = _cards_left(stock, len(names), length, kept)
    seed = random.SystemRandom().randrange(1_000_000) if seed is None else seed
    corpus = corpus_of(lexicon)
    taken = [sorted(word) for word in kept]
    pool = [w for w in _everyday(corpus, length) if w not in avoided and sorted(w) not in taken]
    draws = random.Random(seed)
    pool.sort(key=lambda _word: draws.random())  # unlike shuffle, the same in every Python
    if (drawn := _draw(corpus, pool, left, len(names) - len(kept))) is None:
        raise InputError(
            _(
                "found no {count} everyday words of {length} letters that the deck can supply"
            ).format(count=len(names), length=length)
        )
    secrets = tuple(
        Secret(place, name, place % len(names) + 1, word, lexicon.rarity(word) or "rare")
        for place, (name, word) in enumerate(zip(names, kept + drawn, strict=True), 1)
    )
    return Deal(secrets, SETUPS[len(names)], seed, stock.name)
