"""The public functions. Each imports its own search, so that a command loads only what it runs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from solver.errors import InputError, RuleError, worded
from solver.i18n import _
from solver.letterjam.notation import cards as typed
from solver.letterjam.notation.cards import Entries, read_bonus, read_deck
from solver.letterjam.notation.options import LISTED, RANKS
from solver.letterjam.notation.refusals import refusal
from solver.letterjam.rules import box
from solver.letterjam.rules.box import Rank
from solver.letters import read_letters, read_word
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of
from solver.settings import one_of

if TYPE_CHECKING:
    from solver.letterjam.referee import Referee
    from solver.letterjam.report.clue import Advice
    from solver.letterjam.report.deal import Deal
    from solver.letterjam.report.guess import Guess
    from solver.letterjam.report.score import Score
    from solver.letterjam.search.final_word import FinalWords, TeamWords

MOST_SEEN = 200
_SEEDS = 1_000_000  # few enough for one to be typed again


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
    """The best clues for the letters that the giver sees. A `limit` of 0 gives them all.

    `players` is a text such as "A,R,T" or "Léa=A,Paul=R", a list, or a mapping from names. `needs`
    names the players who need help most, and `knows` those who need none. A `max_length` of 0
    allows a clue of any length.

    `rank` says what comes first. With "readable", it is the number of players who will probably
    read their letter. With "players", it is the number of players whose card is used. With
    "deduced", it is the number of letters expected, which also breaks the ties of the other two.
    """
    from solver.letterjam.report.clue import Clue, advice_from
    from solver.letterjam.search.clue import ClueSearch

    stands = typed.read_stands(players, neutral, bonus, needs, knows)
    box_deck = read_deck(deck)
    order = cast(Rank, one_of(rank, RANKS, "rank"))
    wanted = flags.volunteered("any", vocabulary, family)
    typed.check_max_length(max_length)
    _check_limit(limit)
    search = ClueSearch(
        corpus_of(lexicon),
        stands,
        box_deck,
        rank=order,
        wanted=wanted,
        joker=joker,
        longest=max_length,
        kind=Clue,
    )
    return advice_from(search.ranked(limit))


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
    """Works out your own letter from the clues that used it.

    In a clue, `?` is your letter and `*` is the joker. `seen` has the cards that you know to be out
    of the deck. If no letter fits, an InputError names the clue that conflicts.
    """
    from solver.letterjam.notation.clues import read_clues
    from solver.letterjam.report.deck import deck_warnings
    from solver.letterjam.report.guess import Guess
    from solver.letterjam.search.guess import candidates

    views = read_clues(clues)
    seen = read_letters(seen, most=MOST_SEEN)
    box_deck = read_deck(deck)
    wanted = flags.wanted("any", vocabulary, family)
    letters = candidates(corpus_of(lexicon), views, box_deck, seen, wanted)
    return Guess(
        clues=views,
        letters=letters,
        deck=box_deck.name,
        warnings=deck_warnings(box_deck, seen),
        total=len(letters),
    )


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
    """The best final words for one player's cards. A `limit` of 0 gives them all.

    `cards` is a text such as "A I M E/O ?", where each card is a letter, a choice, or unknown.
    """
    from solver.letterjam.search.final_word import Finisher, best_words

    hand = typed.read_hand(cards)
    bonus = read_bonus(bonus)
    box_deck = read_deck(deck)
    wanted = flags.volunteered("any", vocabulary, family)
    _check_limit(limit)
    return best_words(Finisher(corpus_of(lexicon), hand, bonus, joker), box_deck, wanted, limit)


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
    """The final words that give the team the most points on average.

    `players` has a hand for each player, as in ["Léa=A I M E/O R", "T A B L ?"], or is a mapping
    from names to hands. The bonus letters and the joker go to whoever gains most by them.
    """
    from solver.letterjam.search.final_word import Finisher, best_shares

    named = [typed.named(entry) for entry in typed.entries(players)]
    box.check_players(len(named), fewest=1)
    names = [name for name, _cards in named]
    typed.check_names(names)
    hands = [typed.read_hand(cards) for _name, cards in named]
    bonus = read_bonus(bonus)
    box_deck = read_deck(deck)
    wanted = flags.volunteered("any", vocabulary, family)
    team = [Finisher(corpus_of(lexicon), hand, bonus, joker) for hand in hands]
    return best_shares(names, team, box_deck, wanted)


@worded(refusal)
def score(
    lexicon: Lexicon, results: Entries, *, length: int = box.USUAL_LENGTH, green: int = 0
) -> "Score":
    """Counts the score of a game.

    Each result is a player's word if it is right, or else the number of letters that he found.
    "Léa=MIRAGE" gives his name too, and "MIRAGE/6" a secret word whose length is not `length`.
    `green` is the number of green tokens left. A word that the lexicon lacks gets a warning, and
    counts.
    """
    from solver.letterjam.notation.results import read_results
    from solver.letterjam.report.score import score_from
    from solver.letterjam.search.score import player_score

    box.check_length(length)
    if not 0 <= green <= box.MOST_GREEN:
        raise RuleError("green", most=box.MOST_GREEN, count=green)
    finals = read_results(results, length)
    return score_from([player_score(corpus_of(lexicon), final, green) for final in finals], green)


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
    """Deals a secret word to each player. `players` is their number, or their names in seat order.

    The words are everyday ones, and are fit for a family whatever `family` says. To change one,
    deal again: put in `keep` the first players' words, which are already prepared, and in `avoid`
    the words that were turned down.
    """
    from random import SystemRandom

    from solver.letterjam.report.deal import Deal, Secret, Setup
    from solver.letterjam.search.deal import cards_left, secret_words

    names = typed.read_names(players)
    box_deck = read_deck(deck)
    box.check_length(length)
    kept = [read_word(word) for word in keep]
    avoided = {read_word(word) for word in avoid}
    left = cards_left(box_deck, len(names), length, kept)
    if seed is None:
        seed = SystemRandom().randrange(_SEEDS)
    words = secret_words(corpus_of(lexicon), left, len(names), length, seed, kept, avoided)
    secrets = []
    for place, (name, word) in enumerate(zip(names, words, strict=True), 1):
        labels = corpus_of(lexicon).labels(word)
        secret = Secret(
            player=place,
            name=name,
            prepared_by=place % len(names) + 1,
            word=word,
            rarity=labels.rarity,
            standing=labels.standing,
        )
        secrets.append(secret)
    return Deal(
        words=tuple(secrets), setup=Setup(*box.SETUPS[len(names)]), seed=seed, deck=box_deck.name
    )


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
    """Follows a game: plays one typed line, and returns the game as it then stands.

    `record` is the text of the game so far. Without one, a game begins with the other options; its
    `players` are in seat order, starting with you.
    """
    from solver.letterjam.referee import Referee

    if record.strip():
        return Referee(lexicon, Referee.notation.read(record)).send(line)
    names = players if isinstance(players, int | str) else ",".join(players)
    options = {
        "players": names,
        "length": length,
        "max_length": max_length,
        "vocabulary": vocabulary,
        "deck": deck,
        "family": family,
    }
    return Referee(lexicon, Referee.new_record(lexicon, options)).send(line)
