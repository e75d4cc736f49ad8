"""The searches of a followed game, as they are asked from my seat."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from solver.letterjam.rules.box import JOKER, MINE, MOST_BONUS
from solver.letterjam.rules.game import ME, Clue, Game
from solver.letterjam.rules.heard import views_of
from solver.letterjam.rules.stands import Stands
from solver.letterjam.rules.steps import Move, Spelled, steps_of
from solver.letterjam.search.clue import ClueSearch, Laid, Ranking, one_form_each
from solver.letterjam.search.final_word import FinalWords, likeliest_words
from solver.letterjam.search.fits import Fit, Fits, fits_of
from solver.letterjam.search.guess import is_safe, names_behind
from solver.letterjam.search.my_cards import CardOdds
from solver.letterjam.search.others import remembering
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

_CLUES_WEIGHED = 20  # enough to show five once the other forms of each word are left out
_CLUES_SHOWN = 5
_FINAL_WORDS_SHOWN = 6
_LETTERS_SHOWN = 5  # for each of my cards
_WORDS_A_LETTER = 3  # shared among the card's clues, with at least one for each
_WORTH_SHOWING = 0.005  # a smaller chance would be shown as 0%


class LikelyLetter(NamedTuple):
    letter: str
    probability: float
    words: tuple[str, ...]  # that the clues would then be
    names: tuple[str, ...]  # those of the words that are places or first names


class Belief(NamedTuple):
    """What one of my cards is likely to be."""

    letters: tuple[LikelyLetter, ...]  # likeliest first
    is_usual: bool  # the likeliest does not rest on rare words alone
    rests_on: tuple[str, ...]  # the names that give the likeliest
    is_safe: bool  # I have set it, or may move on
    is_undecided: bool  # it is on my stand, it has had a clue, and I have not set it


def _volunteered(game: Game) -> int:
    return flags.volunteered("any", game.settings.vocabulary, game.settings.family)


def _stands(
    corpus: Corpus, game: Game, cards: Sequence[CardOdds], names: tuple[str, ...], needy: str
) -> Stands:
    """What I see, and what the others have heard. A search calls my neighbour P1."""
    tokens = {who: f"P{place}" for place, who in enumerate(game.others, 1)}
    stands = Stands(
        players="".join(game.stands[who] for who in tokens),
        names=names,
        neutral="".join(game.stands[card] for card in game.piles),
        bonus=game.bonus[:MOST_BONUS],
        needy=frozenset(tokens[who] for who in tokens if who == needy),
        informed=frozenset(tokens[who] for who in tokens if who in game.informed),
        behind=frozenset(tokens[who] for who in tokens if game.would_not_finish(who)),
    )
    my_likeliest = {place: next(iter(card.odds)) for place, card in enumerate(cards)}
    views = {token: views_of(game, who, my_likeliest) for who, token in tokens.items()}
    return remembering(corpus, stands, game.settings.deck, views)


def my_clues(
    corpus: Corpus,
    game: Game,
    cards: Sequence[CardOdds],
    *,
    names: tuple[str, ...],
    needy: str,
    kind: type[Laid],
) -> Ranking[Laid]:
    """Those that the `needy` player can read come first. `names` are the other players'."""
    settings = game.settings
    search = ClueSearch(
        corpus,
        _stands(corpus, game, cards, names, needy),
        settings.deck,
        rank="readable",
        wanted=_volunteered(game),
        joker=True,
        longest=settings.max_length,
        kind=kind,
    )
    ranking = search.ranked(_CLUES_WEIGHED)
    shown = islice(one_form_each(corpus, ranking.clues), _CLUES_SHOWN)
    return replace(ranking, clues=tuple(clue for _number, clue in shown))


def my_final_words(corpus: Corpus, game: Game, cards: Sequence[CardOdds]) -> FinalWords:
    """Raises RuleError if too many cards are unsure."""
    of_my_word = cards[: game.players[ME].length]
    return likeliest_words(
        corpus,
        [card.odds for card in of_my_word],
        bonus=game.free.replace(JOKER, "")[:MOST_BONUS],
        joker=JOKER in game.free,
        deck=game.settings.deck,
        wanted=_volunteered(game),
        limit=_FINAL_WORDS_SHOWN,
    )


def _likely(letter: str, chance: float, fits: Sequence[Fits], wanted: int) -> LikelyLetter:
    """With, for each clue, the best known of the `wanted` words that give this letter."""
    shown: list[Fit] = []
    for found in fits:
        room = max(1, _WORDS_A_LETTER // len(fits))
        shown += [fit for fit in found.get(letter, []) if fit.is_among(wanted)][:room]
    return LikelyLetter(
        letter=letter,
        probability=chance,
        words=tuple(fit.word for fit in shown),
        names=tuple(fit.word for fit in shown if fit.is_name),
    )


def _belief(game: Game, place: int, card: CardOdds) -> Belief:
    decent = flags.volunteered("any", "all", game.settings.family)
    letters = tuple(
        _likely(letter, chance, card.fits, decent)
        for letter, chance in islice(card.odds.items(), _LETTERS_SHOWN)
        if chance >= _WORTH_SHOWING
    )
    best = letters[0]
    commonest = [found[best.letter][0] for found in card.fits if best.letter in found]
    is_usual = any(fit.is_usual for fit in commonest)
    names = names_behind(best.letter, card.fits)
    is_set = bool(game.mine[place].letter)
    is_held = game.is_on_my_stand(place) and not game.players[ME].has_finished
    return Belief(
        letters=letters,
        is_usual=is_usual,
        rests_on=names,
        is_safe=is_set or is_safe(best.probability, is_usual, names),
        is_undecided=is_held and bool(card.fits) and not is_set,
    )


def my_beliefs(game: Game, cards: Sequence[CardOdds]) -> list[Belief]:
    """For the cards of my word; and once it is finished, the one that I hold for a bonus guess."""
    me = game.players[ME]
    count = me.length + 1 if me.has_finished else me.length
    return [_belief(game, place, cards[place]) for place in range(count)]


def unknown_clues(corpus: Corpus, move: Move) -> list[str]:
    """The move's clues about my card that no word of the lexicon fits."""
    views = [step.word for step in steps_of(move) if isinstance(step, Clue) and MINE in step.word]
    return [view for view in views if not fits_of(corpus, view, flags.ANY)]


def unknown_words(corpus: Corpus, move: Move) -> list[str]:
    """The move's final words that the lexicon lacks."""
    results = [step.result for step in steps_of(move) if isinstance(step, Spelled)]
    words = [result for result in results if isinstance(result, str)]
    return [word for word in words if not corpus.accepts(word, flags.ANY)]
