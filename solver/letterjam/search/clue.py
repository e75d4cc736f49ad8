"""The best clues, and those that their ranking leaves aside."""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from solver.kernels.buffers import Ints, to_list
from solver.kernels.letterjam import tokens as kernel
from solver.kernels.letterjam.clues import Query, search_clues
from solver.kernels.letterjam.tokens import COVERED, EXPECTED, LAST_ID, NEEDY_COVERED, ROW
from solver.kernels.letterjam.views import Reader
from solver.letterjam.rules.box import JOKER, Rank
from solver.letterjam.rules.deck import CARD, Deck
from solver.letterjam.rules.stands import LaidClue, Stands
from solver.letterjam.search.reader import HANDICAPS, KNOWLEDGE, RECALL, WEIGHTS
from solver.letters import BLANK, BY_CODE, MOST_LETTERS, encode
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

READABLE = 0.25
"""Below this chance, a clue covers a player without helping him."""
CLEARLY_SAFER = 25  # hundredths of a letter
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


def _odds(deck: Deck, cards: str) -> memoryview:
    """Each letter as a reader weighs it, who sees every card but his own: see `Reader`."""
    others = [deck.odds(letter, cards.count(letter)) for letter in BY_CODE]
    # His own card exists, even if the deck that we were given has no such card left.
    own = [deck.odds(letter, max(cards.count(letter) - 1, 0)) or CARD for letter in BY_CODE]
    return memoryview(array("i", others + own))


def _role(stands: Stands, token: str) -> int:
    if token in stands.needy:
        return kernel.NEEDY
    return kernel.INFORMED if token in stands.informed else _ROLES[token[0]]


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
        wanted: int,
        joker: bool,
        longest: int,
        kind: type[Laid],
    ) -> None:
        self.kind = kind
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
            odds=_odds(deck, stands.cards),
            recall=RECALL,
            handicaps=HANDICAPS,
        )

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
            rack=encode(self.rack),
            longest=self.longest,
            covered=COVERED if rank == "players" else 0,
            floor=floor,
            limit=limit,
        )
        search = corpus.engine.pick(search_clues, self._work(wanted, limit, floor))
        found: Ints = search(
            corpus.letter_sets, corpus.offsets, corpus.text, KNOWLEDGE, self.reader, query
        )
        # The count comes first, then a row for each clue, which starts with its value.
        values = to_list(found[1::ROW])
        order = sorted(range(len(values)), key=values.__getitem__, reverse=True)[:limit]
        rows = (to_list(found[1 + ROW * at : 1 + ROW * (at + 1)]) for at in order)
        return int(found[0]), max(values, default=0), [self._laid(stands, row) for row in rows]

    def _laid(self, stands: Stands, row: list[int]) -> Laid:
        value, joker, *seats = row
        index = LAST_ID - (value & LAST_ID)
        word = self.corpus.word(index)
        only = stands.only_cards
        wild = word[joker.bit_length() - 1] if joker else ""
        tokens = [JOKER if letter == wild else only.get(letter, "") for letter in word]
        helped = [(card, seat) for card, seat in zip(stands.tokens, seats, strict=False) if seat]
        while "" in tokens:  # several cards show this letter
            place = tokens.index("")
            bit = 1 << (_CHANCE_BITS + place)
            cards = [token for token, seat in helped if seat & bit]
            cards = cards or stands.plain_cards[word[place]]
            tokens[place] = next((card for card in cards if card not in tokens), cards[0])
        chances = {token: _SHARES[seat & _CHANCE_MASK] for token, seat in helped}
        rarity, standing, _is_offensive = flags.LABELS[self.corpus.flags[index]]
        return self.kind(word, rarity, tuple(tokens), chances, standing)

    def _first(
        self, stands: Stands, rank: Rank, floor: int = 0, any_word: bool = False
    ) -> Laid | None:
        _total, _value, clues = self._best(stands, rank, 1, floor, any_word)
        return clues[0] if clues else None

    def ranked(self, rank: Rank, limit: int) -> Ranking[Laid]:
        """With the `limit` best clues, or all of them for a `limit` of 0."""
        total, value, clues = self._best(self.stands, rank, min(limit or LAST_ID, LAST_ID))
        safer = rarer = None
        let_down: dict[str, Laid | None] = {}
        if clues:
            first = clues[0]
            safer = self._safer_than(first, value, rank)
            let_down = self._for_the_let_down(first)
            if rank == "players":
                rarer = self._rarer(first.helped)
        else:
            rarer = self._rarer(0)
        return Ranking(
            stands=self.stands,
            deck=self.deck,
            rank=rank,
            total=total,
            clues=tuple(clues),
            safer=safer,
            rarer=rarer,
            let_down=let_down,
        )

    def _safer_than(self, first: LaidClue, value: int, rank: Rank) -> Laid | None:
        """A clue with which clearly more letters should be read than with the first."""
        if self._let_down(first):
            safer = self._safer_for_all(first)
        elif rank == "players":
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
        expected = rest // EXPECTED + CLEARLY_SAFER
        if expected > (covered - 1 + needy) * max(KNOWLEDGE):
            return None  # more than fewer players could read
        return self._first(self.stands, "deduced", needy * NEEDY_COVERED + expected * EXPECTED)

    def _safer_for_all(self, first: LaidClue) -> Laid | None:
        """The clue that gives clearly more letters than that one, when nobody comes first."""
        best = self._first(replace(self.stands, needy=frozenset()), "deduced")
        gain = round(100 * (best.expected - first.expected)) if best else 0
        return best if gain >= CLEARLY_SAFER else None

    def _let_down(self, first: LaidClue) -> list[str]:
        """The needy players who would hardly read this clue."""
        return [who for who in sorted(self.stands.needy) if first.chances.get(who, 0) < READABLE]

    def _for_the_let_down(self, first: LaidClue) -> dict[str, Laid | None]:
        """The needy players who would hardly read that clue, each with the one he reads best."""
        stands = self.stands
        players = frozenset(stands.tokens[: len(stands.players)])
        return {
            who: self._first(
                replace(stands, needy=frozenset(), informed=players - {who}), "deduced"
            )
            for who in self._let_down(first)
        }

    def _rarer(self, helped: int) -> Laid | None:
        """The best clue in the whole lexicon, if it helps more players than that."""
        to_help = len(self.stands.players) - len(self.stands.informed)
        if not self.wanted & _WELL_KNOWN or helped >= to_help:
            return None
        best = self._first(self.stands, "players", (helped + 1) * COVERED, any_word=True)
        return best if best and best.helped > helped else None
