"""What the lexicon allows in a game: each lawful move, and the best Jarnac."""

from collections.abc import Iterator
from itertools import combinations

from solver.jarnac.rules.box import EXCHANGED
from solver.jarnac.rules.game import Game, Terms
from solver.jarnac.rules.moves import Draw, End, Exchange, Lay, Move, Pass, Theft
from solver.jarnac.search.plays import GAME_BUDGET, Coup, Play, find_coup_to_tell, find_plays
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus


def without_rare_words(vocabulary: str) -> str:
    """The words that the coach and the review keep to, unless they are asked for others."""
    return "everyday" if vocabulary == "everyday" else "known"


def volunteered(terms: Terms, vocabulary: str | None = None) -> int:
    """The flags of the words that Lettrier may suggest, by default in the agreed vocabulary."""
    return flags.volunteered(terms.rules, vocabulary or terms.vocabulary, terms.family)


def may_follow(corpus: Corpus, terms: Terms, line: str | None, word: str) -> bool:
    """Whether "different root", if it was agreed, lets this word extend this line."""
    return not (terms.different_root and line and word in corpus.grammar.kin(line))


def is_valid(corpus: Corpus, game: Game, lay: Lay) -> bool:
    is_listed = corpus.accepts(lay.word, flags.wanted(game.setup.rules, "all"))
    return is_listed and may_follow(corpus, game.setup, lay.before, lay.word)


def open_coup(
    corpus: Corpus, game: Game, vocabulary: str | None = None, budget: int = GAME_BUDGET
) -> Coup | None:
    """The best Jarnac that can be called now and be volunteered; failing that, one withheld."""
    if not game.may_steal:
        return None
    setup = game.setup
    return find_coup_to_tell(
        corpus,
        game.other.board,
        game.loot,
        volunteered(setup, vocabulary),
        free_lines=game.mover.free_lines,
        different_root=setup.different_root,
        new_words=game.new_words,  # lines that an earlier steal has emptied give no more room
        budget=budget,
    )


def play_of(corpus: Corpus, terms: Terms, row: int, lay: Lay) -> Play:
    """A move as a result. `row` is the index of the line that it extends, if it extends one."""
    same_family = False
    if terms.different_root and lay.before:
        same_family = corpus.grammar.probably_related(lay.before, lay.word)
    return Play(
        line=row + 1 if lay.before else None,
        before=lay.before,
        word=lay.word,
        added="".join(sorted(lay.added)),
        same_family=same_family,
        **corpus.labels(lay.word)._asdict(),
    )


def theft_of(coup: Coup) -> Theft:
    return Theft(tuple(Lay(play.word, play.before) for play in coup.plays))


def exchanges(setup: Terms, reserve: str) -> list[str]:
    """The letters that an exchange may give back."""
    if setup.whole_exchange:
        return [reserve]
    return sorted({"".join(three) for three in combinations(reserve, EXCHANGED)})


def lawful_moves(corpus: Corpus, game: Game) -> Iterator[Move]:
    setup, mover = game.setup, game.mover

    def lays(board: tuple[str, ...], letters: str, new_words: bool) -> Iterator[Lay]:
        wanted = flags.wanted(setup.rules, "all")
        plays = find_plays(
            corpus, board, letters, wanted, different_root=setup.different_root, new_words=new_words
        )
        return iter(dict.fromkeys(Lay(play.word, play.before) for play in plays))

    if game.may_steal and mover.free_lines:
        for lay in lays(game.other.board, game.loot, new_words=game.new_words > 0):
            yield Theft((lay,))
    if game.expects == "play":
        yield from lays(mover.board, mover.reserve, new_words=True)
        yield Pass()
    if game.owed:
        yield Draw()
    if game.may_exchange:
        yield from map(Exchange, exchanges(setup, mover.reserve))
    if game.expects == "last_call":
        yield End()
