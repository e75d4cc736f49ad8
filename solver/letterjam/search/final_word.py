"""The final words: what one player can spell, and how a team shares out its cards."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import ceil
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
BUDGET = 400_000_000
INTERPRETED_BUDGET = 8_000_000
_MOST_SPELLED_OUT = 4  # a card with more choices is searched as a blank
_UNLIKELY = 0.01  # a letter with a smaller chance is not tried, if the card is settled
_SETTLED = 0.9  # a card is, when its few likeliest letters together have this chance
_WORK_OVER_A_RACK = 3  # this search takes about so many times a plain one of the same rack
_TAKEN_FOR_BASE = 32
_DECIMALS = 4  # of a word's chance
_LEAST_CHANCE = 0.0001  # so that a possible word never shows none
# Each of these outweighs all that a team can add up of what follows it, down to familiarity.
_WORTH_OF_GAIN = 1 << 20
_COST_OF_A_SHARED_CARD = 1 << 12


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
        laid = zip(self.word, self.cards, strict=True)
        return "".join(letter for letter, card in laid if card[0] == "B")

    @property
    @in_json
    def joker(self) -> str | None:
        return self.word[self.cards.index(JOKER)] if JOKER in self.cards else None


@dataclass(frozen=True)
class FinalWords(Result):
    """The words that one player's cards can make, by most points, then surest, then commonest."""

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
    """A final word for each player. No bonus letter serves twice, and neither does the joker."""

    players: tuple[Share, ...]
    expected: float  # points on average, given the unsure cards
    deck: DeckName

    @property
    @in_json
    def points(self) -> int:
        """If every card is what it is taken for, and without the green tokens."""
        return sum(share.points for share in self.players)


class _Row(NamedTuple):
    """A word as the kernel finds it."""

    word: int  # its id
    chance: int  # in millionths
    shared: int  # a bit for each bonus letter that it takes, then one for the joker
    taken_for: int  # a digit for each unsure card: 0 if it is not used, or its letter's code plus 1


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
        self.corpus = corpus
        self.hand = hand
        self.bonus = bonus
        self.joker = joker
        self.odds = odds or {}
        self.unsure = [at for at, card in enumerate(hand) if len(card) > 1 or at in self.odds]
        self.sure = "".join(card for at, card in enumerate(hand) if at not in self.unsure)
        self.shown = tuple("?" if card == ALPHABET else "/".join(card) for card in hand)

    def _chances(self, place: int, prior: list[int]) -> list[int]:
        """The chance that an unsure card is each letter, out of the kernel's CERTAIN."""
        if odds := self.odds.get(place):
            return [round(odds.get(letter, 0) * kernel.CERTAIN) for letter in BY_CODE]
        card = self.hand[place]
        weights = prior if card == ALPHABET else [1 if letter in card else 0 for letter in BY_CODE]
        whole = sum(weights) or 1
        return [ceil(weight * kernel.CERTAIN / whole) for weight in weights]

    def _odds_table(self, deck: Deck, seen: str) -> memoryview:
        """The chances of the unsure cards, then of the bonus letters, then of the joker."""
        prior = [deck.odds(letter, seen.count(letter)) for letter in BY_CODE]
        odds = array("i")
        for place in self.unsure:
            odds.extend(self._chances(place, prior))
        for bonus in self.bonus:
            odds.extend(kernel.CERTAIN if letter == bonus else 0 for letter in BY_CODE)
        if self.joker:
            odds.extend(kernel.CERTAIN for _letter in BY_CODE)
        return memoryview(odds)

    def _rack(self) -> str:
        """Every letter that a word may use."""
        own = "".join(card if len(card) <= _MOST_SPELLED_OUT else BLANK for card in self.hand)
        return own + self.bonus + (BLANK if self.joker else "")

    def rows(
        self, wanted: int, deck: Deck, seen: str, *, sharing: bool, budget: int
    ) -> tuple[list[_Row], int]:
        """The kernel's rows, and what is left of the budget."""
        corpus = self.corpus
        rack = self._rack()
        search = corpus.engine.pick(kernel.search_finals, _WORK_OVER_A_RACK * rack_work(rack))
        found = search(
            corpus.anagrams,
            corpus.flags,
            corpus.familiarity,
            corpus.offsets,
            corpus.text,
            wanted,
            encode(self.sure),
            encode(rack),
            self._odds_table(deck, seen),
            len(self.unsure),
            len(self.bonus),
            sharing,
            min(budget, corpus.engine.most_steps),
        )
        budget_left, *cells = to_list(found)
        if not budget_left:
            raise RuleError("unsure")
        starts = range(0, len(cells), kernel.ROW)
        return [_Row(*cells[at : at + kernel.ROW]) for at in starts], budget_left

    def points(self, row: _Row) -> int:
        offsets = self.corpus.offsets
        return word_points(len(self.hand), offsets[row.word + 1] - offsets[row.word] - 1)

    def gain(self, row: _Row) -> int:
        """The points expected beyond those of a wrong word, in millionths."""
        return row.chance * (self.points(row) - len(self.sure))

    def _letters_by_card(self, row: _Row) -> dict[str, str]:
        """The letter that the row takes each card for; "" for an unsure one that it leaves."""
        letters = {}
        taken_for = row.taken_for
        for place, letter in enumerate(self.hand):
            if place in self.unsure:
                taken_for, digit = divmod(taken_for, _TAKEN_FOR_BASE)
                letter = BY_CODE[digit - 1] if digit else ""
            letters[f"C{place + 1}"] = letter
        for place, letter in enumerate(self.bonus):
            if row.shared & (1 << place):
                letters[f"B{place + 1}"] = letter
        return letters

    def laid(self, row: _Row) -> FinalWord:
        free = self._letters_by_card(row)
        word = self.corpus.word(row.word)
        cards = []
        for letter in word:
            card = next((card for card, shown in free.items() if shown == letter), JOKER)
            free.pop(card, None)
            cards.append(card)
        return FinalWord(
            word=word,
            points=self.points(row),
            rarity=self.corpus.rarity(row.word),
            cards=tuple(cards),
            chance=max(round(row.chance / kernel.SURE, _DECIMALS), _LEAST_CHANCE),
            standing=self.corpus.standing(row.word),
        )


def _budget(player: Finisher) -> int:
    return player.corpus.engine.budget(BUDGET, min(BUDGET, INTERPRETED_BUDGET))


def _thriftier(listed: list[_Row], others: Iterable[_Row]) -> Iterator[_Row]:
    """The best of the `others` each time that it takes fewer shared cards than all before it."""
    fewest = min((row.shared.bit_count() for row in listed), default=0)
    for row in others:
        if 0 < row.shared.bit_count() < fewest:
            fewest = row.shared.bit_count()
            yield row


def best_words(
    player: Finisher, deck: Deck, wanted: int, limit: int, *, thrifty: bool = False
) -> FinalWords:
    """With `thrifty`, `by_average` goes on with words that leave more shared cards to the team."""
    seen = player.sure + player.bonus
    rows, _left = player.rows(wanted, deck, seen, sharing=False, budget=_budget(player))
    familiarity = player.corpus.familiarity
    rows.sort(key=lambda row: (-player.points(row), -row.chance, -familiarity[row.word]))
    longest = rows[: limit or None]
    by_gain = sorted(rows, key=player.gain, reverse=True)
    worthiest = by_gain[: limit or None]
    if thrifty:
        worthiest += list(_thriftier(worthiest, by_gain))
    laid = cache(player.laid)
    has_a_safer = bool(rows) and worthiest[0] != longest[0]
    return FinalWords(
        hand=player.shown,
        words=tuple(map(laid, longest)),
        total=len(rows),
        safer=laid(worthiest[0]) if has_a_safer else None,
        deck=deck.name,
        by_average=tuple(map(laid, worthiest)),
    )


def _worth_trying(odds: Odds) -> Odds:
    """A card's few likeliest letters if it is settled, and otherwise all of them."""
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

    Others may want the shared cards, so the list ends with words that take fewer, then none.
    """
    odds = [_worth_trying(card) for card in cards]
    hand = tuple(map("".join, odds))
    unsure = {place: card for place, card in enumerate(odds) if 1 not in card.values()}
    player = Finisher(corpus, hand, bonus, joker, unsure)
    found = best_words(player, deck, wanted, limit, thrifty=True)
    if not found.by_average or not all(word.joker or word.bonus for word in found.by_average):
        return found
    alone = best_words(Finisher(corpus, hand, "", False, unsure), deck, wanted, 1)
    return replace(found, by_average=found.by_average + alone.by_average)


class _Offer(NamedTuple):
    value: int  # it adds up over a team
    row: _Row | None  # None for no word


class _Plan(NamedTuple):
    """A word, or none, for each of the first players."""

    value: int
    rows: tuple[_Row | None, ...]


def _value(player: Finisher, row: _Row) -> int:
    """Most points first, then fewest shared cards, then the commonest word."""
    points = (player.gain(row) + 1) * _WORTH_OF_GAIN
    cost = row.shared.bit_count() * _COST_OF_A_SHARED_CARD
    return points - cost + player.corpus.familiarity[row.word]


def _offers(player: Finisher, rows: list[_Row]) -> dict[int, _Offer]:
    """The best word for each set of shared cards, if it beats those of the set's parts."""
    offers = {0: _Offer(0, None)}
    for row in sorted(rows, key=lambda row: row.shared.bit_count()):
        value = _value(player, row)
        of_its_parts = (offer for cards, offer in offers.items() if not cards & ~row.shared)
        if all(value > offer.value for offer in of_its_parts):
            offers[row.shared] = _Offer(value, row)
    return offers


def _with_one_more(plans: dict[int, _Plan], offers: dict[int, _Offer]) -> dict[int, _Plan]:
    """The best plan for each set of shared cards taken, once another player has chosen."""
    longer: dict[int, _Plan] = {}
    for cards, offer in offers.items():
        for taken, plan in plans.items():
            if taken & cards:
                continue
            value = plan.value + offer.value
            rival = longer.get(taken | cards)
            if rival is None or value > rival.value:
                longer[taken | cards] = _Plan(value, (*plan.rows, offer.row))
    return longer


def best_shares(
    names: Sequence[str | None], team: Sequence[Finisher], deck: Deck, wanted: int
) -> TeamWords:
    seen = "".join(player.sure for player in team) + team[0].bonus
    plans = {0: _Plan(0, ())}
    budget = _budget(team[0])
    for player in team:
        rows, budget = player.rows(wanted, deck, seen, sharing=True, budget=budget)
        plans = _with_one_more(plans, _offers(player, rows))
    chosen = max(plans.values(), key=lambda plan: plan.value).rows

    shares = []
    gain = 0
    for name, player, row in zip(names, team, chosen, strict=True):
        word = player.laid(row) if row else None
        points = word.points if word else len(player.sure)
        shares.append(Share(name, player.shown, word, points))
        gain += len(player.sure) * kernel.SURE + (player.gain(row) if row else 0)
    return TeamWords(tuple(shares), round(gain / kernel.SURE, 2), deck.name)
