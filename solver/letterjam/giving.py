"""The search for clues."""

from array import array
from dataclasses import dataclass, replace

from solver.errors import InputError
from solver.i18n import _
from solver.kernels.buffers import to_list
from solver.kernels.letterjam.clues import search_clues
from solver.kernels.letterjam.tokens import COVERED, EXPECTED, LAST_ID, NEEDY_COVERED, ROW
from solver.letterjam.advice import READABLE, Advice, Clue
from solver.letterjam.decks import CARD, Deck, read_deck
from solver.letterjam.players import Entries
from solver.letterjam.reader import KNOWLEDGE, WEIGHTS
from solver.letterjam.table import JOKER, Table, read_table
from solver.letters import BLANK, BY_CODE, MOST_LETTERS, SHORTEST_WORD, encode
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of
from solver.lexicon.index.corpus import Corpus
from solver.settings import one_of

RANKS = ("players", "deduced")
TOKENS = 8
LISTED = 20
CLEARLY_SAFER = 25  # hundredths of a letter


def _odds(deck: Deck, cards: str) -> memoryview:
    """Each letter as a reader weighs it, who sees every card but his own: see `weigh_view`."""
    others = [deck.odds(letter, cards.count(letter)) for letter in BY_CODE]
    # His own card exists, even if the deck that we were given has no such card left.
    own = [deck.odds(letter, max(cards.count(letter) - 1, 0)) or CARD for letter in BY_CODE]
    return memoryview(array("i", others + own))


@dataclass(frozen=True)
class _Search:
    corpus: Corpus
    table: Table
    odds: memoryview
    rack: str
    longest: int

    def _work(self, wanted: int, limit: int, floor: int) -> float:
        """About how many microseconds the interpreted search takes, with common letters."""
        words = 1.75 ** len(self.rack) * (36 if BLANK in self.rack else 4)
        words *= 1 if wanted & (flags.KNOWN | flags.EVERYDAY) else 3
        return (2 if floor else 4) * words + 150 * min(words, 20 * limit)

    def best(
        self, wanted: int, rank: str, limit: int, floor: int = 0, unwanted: int = 0
    ) -> tuple[int, list[list[int]]]:
        """How many words may be worth more than `floor`, and the kernel's rows for the best."""
        corpus = self.corpus
        found = to_list(
            corpus.engine.pick(search_clues, self._work(wanted, limit, floor))(
                corpus.letter_sets,
                corpus.spellings,
                corpus.flags,
                corpus.familiarity,
                corpus.offsets,
                corpus.text,
                WEIGHTS,
                KNOWLEDGE,
                self.odds,
                wanted,
                unwanted,
                encode(self.table.cards),
                self.table.roles,
                encode(self.rack),
                self.longest,
                COVERED if rank == "players" else 0,
                floor,
                limit,
            )
        )
        rows = [found[at : at + ROW] for at in range(1, len(found), ROW)]
        return found[0], sorted(rows, reverse=True)[:limit]

    def clue(self, row: list[int]) -> Clue:
        value, joker, *seats = row
        index = LAST_ID - (value & LAST_ID)
        word = self.corpus.word(index)
        helped = [(self.table.tokens[at], seat) for at, seat in enumerate(seats) if seat]
        owners = [(JOKER, joker), *((token, seat >> 8) for token, seat in helped)]
        tokens: list[str] = []
        for place, letter in enumerate(word):
            for token, places in owners:
                if places >> place & 1:
                    tokens.append(token)
                    break
            else:
                plain = self.table.plain_cards[letter]
                tokens.append(next((card for card in plain if card not in tokens), plain[0]))
        chances = {token: (seat & 255) / 100 for token, seat in helped}
        return Clue(word, self.corpus.rarity(index), tuple(tokens), chances)

    def safer(self, wanted: int, value: int) -> Clue | None:
        """The clue that gives most letters, if that is clearly more than the one of this value."""
        needy, rest = divmod(value, NEEDY_COVERED)
        expected = rest % COVERED // EXPECTED + CLEARLY_SAFER
        if expected > (rest // COVERED - 1 + needy) * max(KNOWLEDGE):
            return None  # more than fewer players could read
        floor = needy * NEEDY_COVERED + expected * EXPECTED
        return next(map(self.clue, self.best(wanted, "deduced", 1, floor)[1]), None)

    def _best_for(self, wanted: int, informed: frozenset[int]) -> Clue | None:
        """The clue that gives most letters, if nobody were needy and these players knew theirs."""
        search = replace(self, table=replace(self.table, needy=frozenset(), informed=informed))
        return next(map(search.clue, search.best(wanted, "deduced", 1)[1]), None)

    def let_down(self, wanted: int, first: Clue) -> dict[str, Clue | None]:
        """The needy players who would hardly read that clue, each with the one he reads best."""
        everyone = frozenset(range(len(self.table.players)))
        return {
            token: self._best_for(wanted, everyone - {at})
            for at, token in enumerate(self.table.tokens)
            if at in self.table.needy and first.chances.get(token, 0) < READABLE
        }

    def safer_for_all(self, wanted: int, first: Clue) -> Clue | None:
        """The clue that gives clearly more letters than that one, when nobody comes first."""
        best = self._best_for(wanted, self.table.informed)
        gain = round(100 * (best.expected - first.expected)) if best else 0
        return best if gain >= CLEARLY_SAFER else None

    def rarer(self, helped: int) -> Clue | None:
        """The best clue in the whole lexicon, if it helps more players than that."""
        floor = (helped + 1) * COVERED
        rows = self.best(flags.ANY, "players", 1, floor, unwanted=flags.OFFENSIVE)[1]
        return next((clue for clue in map(self.clue, rows) if clue.helped > helped), None)


def clues(
    lexicon: Lexicon,
    players: Entries,
    *,
    neutral: str = "",
    bonus: str = "",
    joker: bool = True,
    max_length: int = TOKENS,
    rank: str = "players",
    needs: Entries = (),
    knows: Entries = (),
    deck: str = "default",
    vocabulary: str = "known",
    limit: int = LISTED,
) -> Advice:
    """The `limit` best clues (0 for all) for the letters that the giver sees.

    `players` is "A,R,T", "Léa=A,Paul=R", a list or a mapping. `rank` is "players" (most players,
    then most letters expected) or "deduced" (most letters expected). `needs` and `knows` name the
    players who need help most, and those who need none. A `max_length` of 0 lifts the cap.
    """
    table, cards = read_table(players, neutral, bonus, needs, knows), read_deck(deck)
    rank, wanted = one_of(rank, RANKS, "rank"), flags.wanted("any", vocabulary)
    if max_length and max_length < SHORTEST_WORD:
        raise InputError(_("a clue has at least 2 letters; a maximum of 0 lifts the cap"))
    if limit < 0:
        raise InputError(_("the limit cannot be negative"))
    rack = "".join(dict.fromkeys(table.cards)) + (BLANK if joker else "")
    longest = min(max_length or MOST_LETTERS, MOST_LETTERS)
    search = _Search(corpus_of(lexicon), table, _odds(cards, table.cards), rack, longest)

    total, rows = search.best(wanted, rank, min(limit or LAST_ID, LAST_ID))
    found = tuple(map(search.clue, rows))
    safer = rarer = None
    if found and rank == "players":
        safer = search.safer(wanted, rows[0][0])
        # With a needy player counted twice, it may win on his account alone.
        if safer and safer.expected <= found[0].expected:
            safer = None
    let_down = search.let_down(wanted, found[0]) if found else {}
    if let_down:
        safer = search.safer_for_all(wanted, found[0])
    helped = found[0].helped if found else 0
    somebody_is_left_out = helped < len(table.players) - len(table.informed)
    if wanted != flags.ANY and somebody_is_left_out and (rank == "players" or not found):
        rarer = search.rarer(helped)
    doubts = cards.doubts(table.cards)
    return Advice(found, total, safer, rarer, rank, cards.name, doubts, table, let_down)
