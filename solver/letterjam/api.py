"""The public functions. Each imports its own search, so that a command loads only what it runs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from solver.errors import InputError, RuleError, worded
from solver.i18n import _
from solver.letterjam.rules import box
from solver.letterjam.shapes import Rank
from solver.letterjam.text import cards as typed
from solver.letterjam.text.cards import Entries, read_bonus, read_deck
from solver.letterjam.text.options import LISTED, RANKS
from solver.letterjam.text.refusals import refusal
from solver.letters import read_letters, read_word
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of
from solver.settings import one_of

if TYPE_CHECKING:
    from solver.letterjam.referee import Referee
    from solver.letterjam.search.final_word import FinalWords, TeamWords
    from solver.letterjam.text.clue import Advice
    from solver.letterjam.text.deal import Deal
    from solver.letterjam.text.guess import Guess
    from solver.letterjam.text.score import Score

MOST_SEEN = 200


def _check_limit(limit: int) -> None:
    if limit < 0:
        raise InputError(_("the limit cannot be negative"))


@worded(refusal)
def clues(
    lexicon: Lexicon,
    players: Entries,
    *,
    neutral: str = "",
    bonus: str = "",
    joker: bool = True,
    max_length: int = box.TOKENS,
    rank: str = "players",
    needs: Entries = (),
    knows: Entries = (),
    deck: str = "default",
    vocabulary: str = "known",
    family: bool = False,
    limit: int = LISTED,
) -> "Advice":
    """The `limit` best clues (0 for all) for the letters that the giver sees.

    `players` is "A,R,T", "Léa=A,Paul=R", a list or a mapping. `rank` is "players" (most players,
    then most letters expected) or "deduced" (most letters expected). `needs` and `knows` name the
    players who need help most, and those who need none. A `max_length` of 0 lifts the cap.
    """
    from solver.letterjam.search.clue import ClueSearch
    from solver.letterjam.text.clue import Clue, advise

    stands, stock = typed.read_stands(players, neutral, bonus, needs, knows), read_deck(deck)
    rank, wanted = (
        cast(Rank, one_of(rank, RANKS, "rank")),
        flags.volunteered("any", vocabulary, family),
    )
    typed.check_max_length(max_length)
    _check_limit(limit)
    search = ClueSearch(corpus_of(lexicon), stands, stock, wanted, joker, max_length, Clue)
    return advise(search, rank, limit)


@worded(refusal)
def guess(
    lexicon: Lexicon,
    clues: str | Sequence[str],
    *,
    seen: str = "",
    deck: str = "default",
    vocabulary: str = "all",
    family: bool = False,
) -> "Guess":
    """What my card may be. In a clue, `?` is my letter and `*` the joker.

    `seen` has the cards that I know to be out of the deck. If no letter fits, an InputError names
    the clue that conflicts.
    """
    from solver.letterjam.search.guess import candidates
    from solver.letterjam.text.guess import Guess, read_clues

    views, seen, stock = read_clues(clues), read_letters(seen, most=MOST_SEEN), read_deck(deck)
    wanted = flags.wanted("any", vocabulary, family)
    letters = candidates(corpus_of(lexicon), views, stock, seen, wanted)
    return Guess(views, letters, stock.name, typed.doubts(stock, seen), len(letters))


@worded(refusal)
def final_words(
    lexicon: Lexicon,
    cards: str | Sequence[str],
    *,
    bonus: str = "",
    joker: bool = False,
    deck: str = "default",
    vocabulary: str = "known",
    family: bool = False,
    limit: int = 0,
) -> "FinalWords":
    """The `limit` best words (0 for all) of one player's cards: "A I M E/O ?"."""
    from solver.letterjam.search.final_word import Finisher, best_words

    hand, bonus, stock = typed.read_hand(cards), read_bonus(bonus), read_deck(deck)
    wanted = flags.volunteered("any", vocabulary, family)
    _check_limit(limit)
    return best_words(Finisher(corpus_of(lexicon), hand, bonus, joker), stock, wanted, limit)


@worded(refusal)
def team_words(
    lexicon: Lexicon,
    players: Entries,
    *,
    bonus: str = "",
    joker: bool = False,
    deck: str = "default",
    vocabulary: str = "known",
    family: bool = False,
) -> "TeamWords":
    """The words that give the team most points on average, the shared cards going where they pay.

    `players` has a hand for each: ["Léa=A I M E/O R", "T A B L ?"], or a mapping from names.
    """
    from solver.letterjam.search.final_word import Finisher, best_shares

    named = [typed.named(entry) for entry in typed.entries(players)]
    box.check_players(len(named), fewest=1)
    typed.check_names(names := [name for name, _cards in named])
    hands = [typed.read_hand(cards) for _name, cards in named]
    bonus, stock, wanted = (
        read_bonus(bonus),
        read_deck(deck),
        flags.volunteered("any", vocabulary, family),
    )
    team = [Finisher(corpus_of(lexicon), hand, bonus, joker) for hand in hands]
    return best_shares(names, team, stock, wanted)


@worded(refusal)
def score(
    lexicon: Lexicon, results: Entries, *, length: int = box.USUAL_LENGTH, green: int = 0
) -> "Score":
    """The score of a game. Each result is a right word, or how many letters a wrong one had found.

    "Léa=MIRAGE" gives a name, and "MIRAGE/6" a starting length other than `length`. `green` counts
    the green tokens left. A word that the lexicon lacks gets a warning, and counts.
    """
    from solver.letterjam.text.score import read_score

    box.check_length(length)
    if not 0 <= green <= box.MOST_GREEN:
        raise RuleError("green", most=box.MOST_GREEN, count=green)
    return read_score(lexicon, results, length, green)


@worded(refusal)
def deal(
    lexicon: Lexicon,
    players: int | str | Sequence[str],
    *,
    length: int = box.USUAL_LENGTH,
    deck: str = "default",
    seed: int | None = None,
    keep: Sequence[str] = (),
    avoid: Sequence[str] = (),
    family: bool = True,
) -> "Deal":
    """An everyday word for each player. `players` is their number, or their names in seat order.

    To change one word, deal again: `keep` has the first players' words, already prepared, and
    `avoid` those that were turned down. The words are fit for a family, whatever `family` says.
    """
    from random import SystemRandom

    from solver.letterjam.search.deal import cards_left, secret_words
    from solver.letterjam.text.deal import Deal, Secret, Setup

    names, stock = typed.read_names(players), read_deck(deck)
    box.check_length(length)
    kept, avoided = [read_word(word) for word in keep], {read_word(word) for word in avoid}
    left = cards_left(stock, len(names), length, kept)
    seed = SystemRandom().randrange(1_000_000) if seed is None else seed
    words = secret_words(corpus_of(lexicon), left, len(names), length, seed, kept, avoided)
    secrets = tuple(
        Secret(place, name, place % len(names) + 1, word, *corpus_of(lexicon).labels(word)[:2])
        for place, (name, word) in enumerate(zip(names, words, strict=True), 1)
    )
    return Deal(secrets, Setup(*box.SETUPS[len(names)]), seed, stock.name)


def follow(
    lexicon: Lexicon,
    record: str = "",
    line: str = "",
    *,
    players: int | str | Sequence[str] = "",
    length: int = box.USUAL_LENGTH,
    max_length: int = box.TOKENS,
    deck: str = "default",
    vocabulary: str = "known",
    family: bool = False,
) -> "Referee":
    """The game of a record, after a typed line; `send` gives it the next.

    Without a record a game begins, with these options. `players` are in seat order, from mine.
    """
    from solver.letterjam.referee import Referee

    if record.strip():
        return Referee(lexicon, Referee.notation.read(record)).send(line)
    agreed = {"length": length, "max_length": max_length, "vocabulary": vocabulary}
    names = players if isinstance(players, int | str) else ",".join(players)
    options = {**agreed, "players": names, "deck": deck, "family": family}
    return Referee(lexicon, Referee.new_record(lexicon, options)).send(line)
