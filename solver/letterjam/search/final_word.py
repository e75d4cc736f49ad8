"""The final words: what one player can spell, and how a team shares out its cards."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, NamedTuple

from solver.errors import RuleError
from solver.kernels.buffers import to_list
from solver.kernels.letterjam import finals as kernel
from solver.letterjam.rules.box import JOKER, Hand, Odds, word_points
from solver.letterjam.rules.deck import Deck, DeckName
from solver.letters import ALPHABET, BLANK, BY_CODE, encode
from solver.lexicon.flags import Standing
from solver.lexicon.index.corpus import Corpus, rack_work
from solver.shapes import HIDDEN, INLINE, Named, Result, in_json

# Steps, for all the hands of a call: a few seconds, compiled or interpreted.
BUDGET, INTERPRETED_BUDGET = 400_000_000, 8_000_000
_MOST_SPELLED_OUT = 4  # a card with more choices is searched as a blank
_UNLIKELY, _SETTLED = 0.01, 0.9


@dataclass(frozen=True)
class FinalWord(Result):
    """A word, and the card to lay for each letter: C or B with its place, or `*`."""

    word: str
    points: int  # without the green tokens
    rarity: str
    cards: tuple[str, ...]
    chance: float  # that the unsure cards which it uses are the letters that it takes them for
    standing: Standing = "sure"

    @property
    @in_json
    def bonus(self) -> str:
        """The bonus letters that it takes."""
        return "".join(c for c, card in zip(self.word, self.cards, strict=True) if card[0] == "B")

    @property
    @in_json
    def joker(self) -> str | None:
        return self.word[self.cards.index(JOKER)] if JOKER in self.cards else None


@dataclass(frozen=True)
class FinalWords(Result):
    """One player's words: most points first, then surest, then commonest."""

    hand: tuple[str, ...]  # "A", "E/O" or "?"
    words: tuple[FinalWord, ...]
    total: int
    safer: FinalWord | None  # worth more on average than the first
    deck: DeckName
    # As many words as `words`, ranked by the points to be expected.
    by_average: Annotated[tuple[FinalWord, ...], HIDDEN] = ()


@dataclass(frozen=True)
class Share(Result):
    """What one player of a team lays. With no word, he scores the letters that he is sure of."""

    name: str | None
    hand: tuple[str, ...]
    word: Annotated[FinalWord | None, INLINE, Named("laid")]
    points: int

    @in_json
    def _spelling(self) -> Annotated[str | None, Named("word")]:
        return self.word.word if self.word else None


@dataclass(frozen=True)
class TeamWords(Result):
    """A word for each player, no shared card serving twice."""

    players: tuple[Share, ...]
    expected: float  # points on average, given the unsure cards
    deck: DeckName

    @property
    @in_json
    def points(self) -> int:
        """If every card is what it is taken for, and without the green tokens."""
        return sum(share.points for share in self.players)


class _Row(NamedTuple):
    word: int
    chance: int
    shared: int
    taken_for: int


class Finisher:
    """One hand, with the shared cards. `odds` has, by place, the cards whose odds are known."""

    def __init__(
        self,
        corpus: Corpus,
        hand: Hand,
        bonus: str,
        joker: bool,
        odds: dict[int, Odds] | None = None,
    ) -> None:
        self.corpus, self.hand, self.bonus, self.joker = corpus, hand, bonus, joker
        self.odds = odds or {}
        self.unsure = [at for at, card in enumerate(hand) if len(card) > 1 or at in self.odds]
        self.sure = "".join(card for at, card in enumerate(hand) if at not in self.unsure)
        self.shown = tuple("?" if card == ALPHABET else "/".join(card) for card in hand)

    def _chances(self, place: int, prior: list[int]) -> list[int]:
        """An unsure card's, as the kernel takes them."""
        if odds := self.odds.get(place):
            return [round(odds.get(letter, 0) * kernel.CERTAIN) for letter in BY_CODE]
        card = self.hand[place]
        weights = prior if card == ALPHABET else [letter in card for letter in BY_CODE]
        return [-(-weight * kernel.CERTAIN // (sum(weights) or 1)) for weight in weights]

    def rows(
        self, wanted: int, deck: Deck, seen: str, sharing: bool, budget: int
    ) -> tuple[list[_Row], int]:
        """The kernel's rows, and what is left of the budget."""
        prior = [deck.odds(letter, seen.count(letter)) for letter in BY_CODE]
        odds = array("i", [one for place in self.unsure for one in self._chances(place, prior)])
        for card in [*self.bonus, *[ALPHABET] * self.joker]:
            odds.extend(kernel.CERTAIN * (letter in card) for letter in BY_CODE)
        rack = "".join(card if len(card) <= _MOST_SPELLED_OUT else BLANK for card in self.hand)
        rack += self.bonus + BLANK * self.joker
        corpus = self.corpus
        lexis = corpus.anagrams, corpus.flags, corpus.familiarity, corpus.offsets, corpus.text
        cards = encode(self.sure), encode(rack), memoryview(odds), len(self.unsure), len(self.bonus)
        search = corpus.engine.pick(kernel.search_finals, 3 * rack_work(rack))
        budget = min(budget, corpus.engine.most_steps)
        found = to_list(search(*lexis, wanted, *cards, sharing, budget))
        if not found[0]:
            raise RuleError("unsure")
        starts = range(1, len(found), kernel.ROW)
        return [_Row(*found[at : at + kernel.ROW]) for at in starts], found[0]

    def points(self, row: _Row) -> int:
        offsets = self.corpus.offsets
        return word_points(len(self.hand), offsets[row.word + 1] - offsets[row.word] - 1)

    def gain(self, row: _Row) -> int:
        """The points expected beyond those of a wrong word, in millionths."""
        return row.chance * (self.points(row) - len(self.sure))

    def laid(self, row: _Row) -> FinalWord:
        free = []
        taken_for = row.taken_for
        for place, card in enumerate(self.hand, 1):
            if place - 1 in self.unsure:
                taken_for, code = divmod(taken_for, 32)
                card = BY_CODE[code - 1] if code else ""
            free.append((card, f"C{place}"))
        free += [(c, f"B{at + 1}") for at, c in enumerate(self.bonus) if row.shared >> at & 1]
        word = self.corpus.word(row.word)
        cards = []
        for letter in word:
            at = next((at for at, card in enumerate(free) if card[0] == letter), None)
            cards.append(JOKER if at is None else free.pop(at)[1])
        chance = max(round(row.chance / kernel.SURE, 4), 0.0001)
        rarity, standing = self.corpus.rarity(row.word), self.corpus.standing(row.word)
        return FinalWord(word, self.points(row), rarity, (*cards,), chance, standing)


def _budget(player: Finisher) -> int:
    return player.corpus.engine.budget(BUDGET, min(BUDGET, INTERPRETED_BUDGET))


def best_words(player: Finisher, deck: Deck, wanted: int, limit: int) -> FinalWords:
    rows, _left = player.rows(wanted, deck, player.sure + player.bonus, False, _budget(player))
    familiarity = player.corpus.familiarity
    rows.sort(key=lambda row: (-player.points(row), -row.chance, -familiarity[row.word]))
    worthiest = sorted(rows, key=player.gain, reverse=True)[: limit or None]
    laid = cache(player.laid)
    safer = laid(worthiest[0]) if worthiest[:1] != rows[:1] else None
    words, by_average = (tuple(map(laid, some)) for some in (rows[: limit or None], worthiest))
    return FinalWords(player.shown, words, len(rows), safer, deck.name, by_average)


def _worth_trying(odds: Odds) -> Odds:
    """The few letters that a card is likely to be, if it has such, and else all that it may be."""
    likely = [letter for letter in odds if odds[letter] >= _UNLIKELY][:_MOST_SPELLED_OUT]
    is_settled = sum(odds[letter] for letter in likely) >= _SETTLED
    return {letter: odds[letter] for letter in (likely if is_settled else odds)}


def likeliest_words(
    corpus: Corpus,
    cards: Sequence[Odds],
    bonus: str,
    joker: bool,
    deck: Deck,
    wanted: int,
    limit: int,
) -> FinalWords:
    """For cards that each come with the odds of their letters, likeliest first.

    Others may want the shared cards, so the list always has a word that does without them.
    """
    odds = [_worth_trying(card) for card in cards]
    hand = tuple(map("".join, odds))
    unsure = {place: card for place, card in enumerate(odds) if 1 not in card.values()}
    found = best_words(Finisher(corpus, hand, bonus, joker, unsure), deck, wanted, limit)
    if not found.by_average or not all(word.joker or word.bonus for word in found.by_average):
        return found
    alone = best_words(Finisher(corpus, hand, "", False, unsure), deck, wanted, 1)
    return replace(found, by_average=found.by_average + alone.by_average)


_Offer = tuple[int, _Row | None]  # a value, which adds up over a team, and the word that has it


def _offers(player: Finisher, rows: list[_Row]) -> dict[int, _Offer]:
    """For each set of shared cards that is worth taking: points, then fewest cards, then ease."""
    offers: dict[int, _Offer] = {0: (0, None)}
    for row in sorted(rows, key=lambda row: row.shared.bit_count()):
        value = (player.gain(row) + 1 << 20) - (row.shared.bit_count() << 12)
        value += player.corpus.familiarity[row.word]
        if all(value > other for cards, (other, _row) in offers.items() if not cards & ~row.shared):
            offers[row.shared] = value, row
    return offers


def best_shares(
    names: Sequence[str | None], team: Sequence[Finisher], deck: Deck, wanted: int
) -> TeamWords:
    seen = "".join(player.sure for player in team) + team[0].bonus
    plans: dict[int, tuple[int, tuple[_Row | None, ...]]] = {0: (0, ())}  # by the cards taken
    budget = _budget(team[0])
    for player in team:
        found, budget = player.rows(wanted, deck, seen, True, budget)
        offers = _offers(player, found)
        before, plans = plans, {}
        for cards, (value, row) in offers.items():
            for taken, (gained, rows) in before.items():
                if not taken & cards and gained + value > plans.get(taken | cards, (-1,))[0]:
                    plans[taken | cards] = gained + value, (*rows, row)
    chosen = max(plans.values(), key=lambda plan: plan[0])[1]

    shares, gain = [], 0
    for name, player, row in zip(names, team, chosen, strict=True):
        word = player.laid(row) if row else None
        points = word.points if word else len(player.sure)
        shares.append(Share(name, player.shown, word, points))
        gain += len(player.sure) * kernel.SURE + (player.gain(row) if row else 0)
    return TeamWords(tuple(shares), round(gain / kernel.SURE, 2), deck.name)
