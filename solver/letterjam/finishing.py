"""The final words: what one player can spell, and how a team shares out its cards."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from solver.errors import InputError
from solver.i18n import _
from solver.kernels.buffers import to_list
from solver.kernels.letterjam import finals as kernel
from solver.letterjam.decks import Deck, read_deck
from solver.letterjam.endings import FinalWord, FinalWords, Share, TeamWords
from solver.letterjam.hands import Hand, read_hand, shown
from solver.letterjam.players import Entries, check_count, check_names, entries, named, read_bonus
from solver.letterjam.scoring import word_points
from solver.letterjam.table import JOKER
from solver.letters import ALPHABET, BLANK, BY_CODE, encode
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of
from solver.lexicon.index.corpus import Corpus, rack_work

BUDGET = 400_000_000  # steps, for all the hands of a call: a few seconds, compiled
_MOST_SPELLED_OUT = 4  # a card with more choices is searched as a blank


class _Row(NamedTuple):
    word: int
    chance: int
    shared: int
    taken_for: int


class _Finisher:
    """One hand, with the shared cards."""

    def __init__(self, corpus: Corpus, hand: Hand, bonus: str, joker: bool) -> None:
        self.corpus, self.hand, self.bonus, self.joker = corpus, hand, bonus, joker
        self.sure = "".join(card for card in hand if len(card) == 1)
        self.unsure = [card for card in hand if len(card) > 1]

    def rows(
        self, wanted: int, deck: Deck, seen: str, sharing: bool, budget: int
    ) -> tuple[list[_Row], int]:
        """The kernel's rows, and what is left of the budget."""
        prior = [deck.odds(letter, seen.count(letter)) for letter in BY_CODE]
        odds = array("i")
        for card in self.unsure:
            weights = prior if card == ALPHABET else [letter in card for letter in BY_CODE]
            whole = sum(weights) or 1
            odds.extend(-(-weight * kernel.CERTAIN // whole) for weight in weights)
        for card in [*self.bonus, *[ALPHABET] * self.joker]:
            odds.extend(kernel.CERTAIN * (letter in card) for letter in BY_CODE)
        rack = "".join(card if len(card) <= _MOST_SPELLED_OUT else BLANK for card in self.hand)
        rack += self.bonus + BLANK * self.joker
        corpus = self.corpus
        found = to_list(
            corpus.engine.pick(kernel.search_finals, 3 * rack_work(rack))(
                corpus.anagrams,
                corpus.flags,
                corpus.familiarity,
                corpus.offsets,
                corpus.text,
                wanted,
                encode(self.sure),
                encode(rack),
                memoryview(odds),
                len(self.unsure),
                len(self.bonus),
                sharing,
                budget,
            )
        )
        if not found[0]:
            raise InputError(_("too many cards are unsure to try every word: settle one or two"))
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
            if len(card) > 1:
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
        return FinalWord(word, self.points(row), self.corpus.rarity(row.word), (*cards,), chance)


def final_words(
    lexicon: Lexicon,
    cards: str | Sequence[str],
    *,
    bonus: str = "",
    joker: bool = False,
    deck: str = "default",
    vocabulary: str = "known",
    limit: int = 0,
) -> FinalWords:
    """The `limit` best words (0 for all) of one player's cards: "A I M E/O ?"."""
    hand, bonus, stock = read_hand(cards), read_bonus(bonus), read_deck(deck)
    wanted = flags.wanted("any", vocabulary)
    if limit < 0:
        raise InputError(_("the limit cannot be negative"))
    player = _Finisher(corpus := corpus_of(lexicon), hand, bonus, joker)
    rows, _budget = player.rows(wanted, stock, player.sure + bonus, False, BUDGET)
    rows.sort(key=lambda row: (-player.points(row), -row.chance, -corpus.familiarity[row.word]))
    best = max(rows, key=player.gain, default=None)
    safer = player.laid(best) if best and best is not rows[0] else None
    words = tuple(map(player.laid, rows[: limit or None]))
    return FinalWords(tuple(map(shown, hand)), words, len(rows), safer, stock.name)


Option = tuple[int, _Row | None]  # a value, which adds up over a team, and the word that has it


def _options(player: _Finisher, rows: list[_Row]) -> dict[int, Option]:
    """For each set of shared cards that is worth taking: points, then fewest cards, then ease."""
    options: dict[int, Option] = {0: (0, None)}
    for row in sorted(rows, key=lambda row: row.shared.bit_count()):
        value = (player.gain(row) + 1 << 20) - (row.shared.bit_count() << 12)
        value += player.corpus.familiarity[row.word]
        if all(
            value > other for cards, (other, _row) in options.items() if not cards & ~row.shared
        ):
            options[row.shared] = value, row
    return options


def team_words(
    lexicon: Lexicon,
    players: Entries,
    *,
    bonus: str = "",
    joker: bool = False,
    deck: str = "default",
    vocabulary: str = "known",
) -> TeamWords:
    """The words that give the team most points on average, the shared cards going where they pay.

    `players` has a hand for each: ["Léa=A I M E/O R", "T A B L ?"], or a mapping from names.
    """
    typed = [named(entry) for entry in entries(players)]
    check_count(len(typed), fewest=1)
    check_names([name for name, _cards in typed])
    hands = [read_hand(cards) for _name, cards in typed]
    bonus, stock, wanted = read_bonus(bonus), read_deck(deck), flags.wanted("any", vocabulary)
    team = [_Finisher(corpus_of(lexicon), hand, bonus, joker) for hand in hands]
    seen = "".join(player.sure for player in team) + bonus

    plans: dict[int, tuple[int, tuple[_Row | None, ...]]] = {0: (0, ())}  # by the cards taken
    budget = BUDGET
    for player in team:
        found, budget = player.rows(wanted, stock, seen, True, budget)
        options = _options(player, found)
        before, plans = plans, {}
        for cards, (value, row) in options.items():
            for taken, (gained, rows) in before.items():
                if not taken & cards and gained + value > plans.get(taken | cards, (-1,))[0]:
                    plans[taken | cards] = gained + value, (*rows, row)
    chosen = max(plans.values(), key=lambda plan: plan[0])[1]

    shares, gain = [], 0
    for (name, _cards), player, row in zip(typed, team, chosen, strict=True):
        word = player.laid(row) if row else None
        points = word.points if word else len(player.sure)
        shares.append(Share(name, tuple(map(shown, player.hand)), word, points))
        gain += len(player.sure) * kernel.SURE + (player.gain(row) if row else 0)
    return TeamWords(tuple(shares), round(gain / kernel.SURE, 2), stock.name)
