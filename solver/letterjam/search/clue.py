"""The best clues, and those that their ranking leaves aside."""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import Generic, TypeVar

from solver.kernels.buffers import Ints, to_list
from solver.kernels.letterjam import tokens as kernel
from solver.kernels.letterjam.clues import Query, search_clues
from solver.kernels.letterjam.tokens import (
    COVERED,
    EXPECTED,
    FULL_STAKE,
    LAST_ID,
    NEEDY_COVERED,
    ROW,
    Memory,
)
from solver.kernels.letterjam.views import Reader
from solver.letterjam.rules.box import JOKER, Rank
from solver.letterjam.rules.deck import CARD, Deck
from solver.letterjam.rules.stands import READS_FROM, LaidClue, Stands
from solver.letterjam.search.reader import HANDICAPS, KNOWLEDGE, RECALL, WEIGHTS
from solver.letters import BLANK, BY_CODE, MOST_LETTERS, encode
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

HARDLY_BELOW = 0.25
"""Below this chance, a clue uses a player's card without helping him."""
CLEARLY_SAFER = 25  # hundredths of a letter
_BEST_CHANCE = max(KNOWLEDGE)
_READS_FROM = round(100 * READS_FROM)
_BELIEF_STEPS = 10_000  # of a belief, for the kernel, which counts in integers
_WELL_KNOWN = flags.KNOWN | flags.EVERYDAY
_SHARES = [hundredths / 100 for hundredths in range(101)]
# For a player whom a clue helps, the kernel gives his chance in hundredths in the low bits, and
# over those a bit for each place of the word that lies on his card.
_CHANCE_BITS = 8
_CHANCE_MASK = (1 << _CHANCE_BITS) - 1

# A rough model of the interpreted search, to choose an engine: its words, then microseconds a word.
_GROWTH_A_LETTER = 1.75
_GROWTH_WITH_RARE_WORDS = 3
_WORDS_WITH_THE_JOKER = 36
_WORDS_WITHOUT_IT = 4
_WEIGHED_FOR_EACH_KEPT = 20
_COST_TO_FIND = 4
_COST_TO_FIND_OVER_A_FLOOR = 2
_COST_TO_WEIGH = 150

Laid = TypeVar("Laid", bound=LaidClue)
_ROLES = {"P": kernel.PLAYER, "N": kernel.NEUTRAL, "B": kernel.BONUS}


@lru_cache(maxsize=4)
def _odds_of_a_full_deck(deck: Deck) -> bytes:
    """The cells of one row of `_odds`, with no card in sight."""
    return array("i", 2 * [deck.odds(letter) for letter in BY_CODE]).tobytes()


def _odds(deck: Deck, stands: Stands) -> memoryview:
    """Each letter as a reader weighs it, who sees every card but his own: see `Reader`.

    The first row serves all who have heard nothing, and each of the others has his own.
    """
    odds = array("i", _odds_of_a_full_deck(deck))
    for code, letter in zip(encode(stands.cards), stands.cards, strict=True):
        in_sight = stands.cards.count(letter)
        odds[code] = deck.odds(letter, in_sight)
        # His own card exists, even if the deck that we were given has no such card left.
        odds[len(BY_CODE) + code] = deck.odds(letter, in_sight - 1) or CARD
    for heard in stands.heard.values():
        belief = [max(1, round(_BELIEF_STEPS * heard.belief[letter])) for letter in BY_CODE]
        odds.extend(2 * belief)
    return memoryview(odds)


def _sure(stands: Stands, player: str) -> int:
    """The chance that he already has his letter, in hundredths. Some doubt is always left."""
    return min(round(100 * stands.sureness(player)), 99)


def _memory(corpus: Corpus, stands: Stands) -> Memory:
    rows = {player: row for row, player in enumerate(stands.heard, 1)}
    hearers: dict[int, int] = {}
    for player, heard in stands.heard.items():
        for index in map(corpus.id_of, heard.words):
            hearers[index] = hearers.get(index, 0) | 1 << stands.seats.index(player)
    return Memory(
        rows=bytes(rows.get(player, 0) for player in stands.seats),
        sure=bytes(_sure(stands, player) for player in stands.seats),
        words=memoryview(array("i", [cell for pair in hearers.items() for cell in pair])),
    )


def _comes_first(stands: Stands, token: str) -> bool:
    return token in stands.needy or token in stands.behind


def _role(stands: Stands, token: str) -> int:
    if _comes_first(stands, token):
        return kernel.NEEDY
    return kernel.INFORMED if token in stands.informed else _ROLES[token[0]]


def _stake(stands: Stands, player: str) -> int:
    """The less a player has left to learn, the less his chance counts."""
    if _comes_first(stands, player):
        return kernel.NEEDY_STAKE
    return ceil(FULL_STAKE * (100 - _sure(stands, player)) / 100)


def _choose_among_cards(stands: Stands, word: str, seats: list[int], tokens: list[str]) -> None:
    """Fills in the tokens of the letters that several cards show."""
    for place, letter in enumerate(word):
        if not tokens[place]:
            bit = 1 << (_CHANCE_BITS + place)
            cards = [who for who, seat in zip(stands.seats, seats, strict=False) if seat & bit]
            cards = cards or stands.plain_cards[letter]
            tokens[place] = next((card for card in cards if card not in tokens), cards[0])


def _with_nobody_first(stands: Stands) -> Stands:
    return replace(stands, needy=frozenset(), behind=frozenset())


@dataclass(frozen=True)
class Ranking(Generic[Laid]):
    """The best clues on some stands, and those that their order leaves aside."""

    stands: Stands
    deck: Deck
    rank: Rank
    total: int  # lawful words, of which `clues` are the best
    clues: tuple[Laid, ...]
    safer: Laid | None
    rarer: Laid | None
    wider: Laid | None
    # Needy players who would hardly read the first clue, each with the clue that he reads best.
    let_down: dict[str, Laid | None]


def one_form_each(corpus: Corpus, clues: Iterable[Laid]) -> Iterator[tuple[int, Laid]]:
    """The clues with their numbers, less those that are another form of an earlier one."""
    met: set[str] = set()
    for number, clue in enumerate(clues, 1):
        lemmas = {lemma.spelling for lemma in corpus.grammar.lemmas(clue.word)}
        if not lemmas & met:
            met |= lemmas
            yield number, clue


class ClueSearch(Generic[Laid]):
    """Among the `wanted` words, of at most `longest` letters (0 for any). `kind` makes a clue."""

    def __init__(
        self,
        corpus: Corpus,
        stands: Stands,
        deck: Deck,
        *,
        rank: Rank,
        wanted: int,
        joker: bool,
        longest: int,
        kind: type[Laid],
    ) -> None:
        self.kind = kind
        self.rank = rank
        self.corpus = corpus
        self.stands = stands
        self.deck = deck
        self.wanted = wanted
        self.longest = min(longest or MOST_LETTERS, MOST_LETTERS)
        self.rack = "".join(dict.fromkeys(stands.cards)) + (BLANK if joker else "")
        self.reader = Reader(
            spellings=corpus.spellings,
            flags=corpus.flags,
            familiarity=corpus.familiarity,
            weights=WEIGHTS,
            odds=_odds(deck, stands),
            recall=RECALL,
            handicaps=HANDICAPS,
        )
        self.memory = _memory(corpus, stands)

    def _work(self, wanted: int, limit: int, floor: int) -> float:
        """About how many microseconds the interpreted search takes, with common letters."""
        words = _GROWTH_A_LETTER ** len(self.rack)
        words *= _WORDS_WITH_THE_JOKER if BLANK in self.rack else _WORDS_WITHOUT_IT
        if not wanted & _WELL_KNOWN:
            words *= _GROWTH_WITH_RARE_WORDS
        to_find = _COST_TO_FIND_OVER_A_FLOOR if floor else _COST_TO_FIND
        weighed = min(words, _WEIGHED_FOR_EACH_KEPT * limit)
        return to_find * words + _COST_TO_WEIGH * weighed

    def _best(
        self, stands: Stands, rank: Rank, limit: int, floor: int = 0, any_word: bool = False
    ) -> tuple[int, int, list[Laid]]:
        """How many words may be worth more than `floor`, the best one's value, and the best."""
        corpus = self.corpus
        wanted = self.wanted & ~_WELL_KNOWN if any_word else self.wanted
        query = Query(
            wanted=wanted,
            cards=encode(stands.cards),
            roles=bytes(_role(stands, token) for token in stands.tokens),
            stakes=bytes(_stake(stands, token) for token in stands.seats),
            rack=encode(self.rack),
            longest=self.longest,
            covered=0 if rank == "deduced" else COVERED,
            readable=_READS_FROM if rank == "readable" else 0,
            floor=floor,
            limit=limit,
        )
        search = corpus.engine.pick(search_clues, self._work(wanted, limit, floor))
        found: Ints = search(
            corpus.letter_sets,
            corpus.offsets,
            corpus.text,
            KNOWLEDGE,
            self.reader,
            self.memory,
            query,
        )
        # The count comes first, then a row for each clue, which starts with its value.
        cells = to_list(found)
        values = cells[1::ROW]
        order = sorted(range(len(values)), key=values.__getitem__, reverse=True)[:limit]
        clues = [self._laid(stands, cells[1 + ROW * at : 1 + ROW * (at + 1)]) for at in order]
        return cells[0], max(values, default=0), clues

    def _laid(self, stands: Stands, row: list[int]) -> Laid:
        value, joker, *seats = row
        index = LAST_ID - (value & LAST_ID)
        word = self.corpus.word(index)
        only = stands.only_cards
        tokens = [only.get(letter, "") for letter in word]
        while joker:
            place = joker.bit_length() - 1
            tokens[place] = JOKER
            joker ^= 1 << place
        chances = {}
        for place, player in enumerate(stands.seats):
            if seats[place]:
                chances[player] = _SHARES[seats[place] & _CHANCE_MASK]
        if "" in tokens:
            _choose_among_cards(stands, word, seats, tokens)
        rarity, standing, _is_offensive = flags.LABELS[self.corpus.flags[index]]
        return self.kind(word, rarity, tuple(tokens), chances, standing, self.rank)

    def _first(
        self, stands: Stands, rank: Rank, floor: int = 0, any_word: bool = False
    ) -> Laid | None:
        _total, _value, clues = self._best(stands, rank, 1, floor, any_word)
        return clues[0] if clues else None

    def ranked(self, limit: int) -> Ranking[Laid]:
        """With the `limit` best clues, or all of them for a `limit` of 0."""
        total, value, clues = self._best(self.stands, self.rank, min(limit or LAST_ID, LAST_ID))
        safer = rarer = wider = None
        let_down: dict[str, Laid | None] = {}
        if clues:
            first = clues[0]
            safer = self._safer_than(first, value)
            let_down = self._for_the_let_down(first)
            if self.rank == "players":
                rarer = self._rarer(first.helped)
            elif self.rank == "readable":
                wider = self._wider(_with_nobody_first(self.stands), first.helped)
        else:
            rarer = self._rarer(0)
        return Ranking(
            stands=self.stands,
            deck=self.deck,
            rank=self.rank,
            total=total,
            clues=tuple(clues),
            safer=safer,
            rarer=rarer,
            wider=wider,
            let_down=let_down,
        )

    def _safer_than(self, first: LaidClue, value: int) -> Laid | None:
        """A clue with which clearly more letters should be read than with the first."""
        if self._let_down(first):
            safer = self._safer_for_all(first)
        elif self.rank != "deduced":
            safer = self._safer(value)
        else:
            return None
        if safer and safer.expected <= first.expected:
            return None  # with a needy player counted twice, it won on his account alone
        return safer

    def _safer(self, value: int) -> Laid | None:
        """The clue that gives most letters, if that is clearly more than the one of this value."""
        needy, rest = divmod(value, NEEDY_COVERED)
        covered, rest = divmod(rest, COVERED)
        expected = rest // EXPECTED + FULL_STAKE * CLEARLY_SAFER
        at_most = (covered - 1 + needy) * _BEST_CHANCE  # what fewer players could read
        if self.rank == "readable":  # and those who are not covered may read a little
            uncovered = self._to_help - (covered - 1) + len(self.stands.needy | self.stands.behind)
            at_most += uncovered * _READS_FROM
        if expected > FULL_STAKE * at_most:
            return None
        return self._first(self.stands, "deduced", needy * NEEDY_COVERED + expected * EXPECTED)

    def _safer_for_all(self, first: LaidClue) -> Laid | None:
        """The clue that gives clearly more letters than that one, when nobody comes first."""
        best = self._first(_with_nobody_first(self.stands), "deduced")
        gain = round(100 * (best.expected - first.expected)) if best else 0
        return best if gain >= CLEARLY_SAFER else None

    def _let_down(self, first: LaidClue) -> list[str]:
        """The needy players who would hardly read this clue."""
        needy = sorted(self.stands.needy)
        return [who for who in needy if first.chances.get(who, 0) < HARDLY_BELOW]

    def _for_the_let_down(self, first: LaidClue) -> dict[str, Laid | None]:
        """The needy players who would hardly read that clue, each with the one he reads best."""
        stands = self.stands
        players = frozenset(stands.seats)
        return {
            who: self._first(
                replace(_with_nobody_first(stands), informed=players - {who}), "deduced"
            )
            for who in self._let_down(first)
        }

    @property
    def _to_help(self) -> int:
        return len(self.stands.players) - len(self.stands.informed)

    def _wider(self, stands: Stands, helped: int, any_word: bool = False) -> Laid | None:
        """The clue that uses most players' cards, if that is more than `helped`."""
        if helped >= self._to_help:
            return None
        best = self._first(stands, "players", (helped + 1) * COVERED, any_word)
        return best if best and best.helped > helped else None

    def _rarer(self, helped: int) -> Laid | None:
        """The best clue in the whole lexicon, if it helps more players than that."""
        if not self.wanted & _WELL_KNOWN:
            return None
        return self._wider(self.stands, helped, any_word=True)
