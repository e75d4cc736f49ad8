"""`jackmot place` on tables of 40 cards with dots, and whole games between rankings."""

import random
import statistics

import pytest

from benchmarks import jackmot_games as games
from benchmarks.jackmot_scan import scanned_placements
from benchmarks.measuring import lettrier, over_click, peak_megabytes, race
from solver import jackmot
from tests.jackmot.following import EVERY_READING, follow_simulated
from tests.jackmot.reference import Dealer, Game, Words, typed_hand

CARDS = 40
PAIRS = 200
SEEDS = range(5)
FRUITS = ("kiwi", "poire", "cerise", "banane", "fraise")


@pytest.fixture(scope="module")
def positions(compiled):
    """Games and hands. Each table has 3 dots or more, and each hand has one or more."""
    known = compiled.export(vocabulary="known")
    words, short = Words(known), [word for word in known if len(word) <= 7]
    found = []
    for seed in SEEDS:
        dealer = Dealer(seed, short, fruits=FRUITS)
        game = dealer.grown(Game(words), CARDS)
        assert len(game.cells) == CARDS
        assert game.text().count(".") >= 3
        while "." not in typed_hand(hand := dealer.hand()):
            pass
        found.append((game, hand))
    return found


@pytest.mark.parametrize("title", ["# lettrier jackmot 1\n", ""], ids=["saved", "typed"])
@pytest.mark.parametrize("seed", SEEDS)
def test_whole_process(benchmark, figure, positions, tmp_path, seed, title):
    """A file without Lettrier's title may be in any encoding, so chardet is loaded for it."""
    game, hand = positions[seed]
    (path := tmp_path / "table.txt").write_text(title + game.text())
    command = lettrier("jackmot", "place", "--table", path, "--hand", typed_hand(hand))
    ratio, measured = over_click(benchmark, command, rounds=11)
    dots = (game.text() + typed_hand(hand)).count(".")
    origin = "saved" if title else "typed"
    work = f"`jackmot place`, whole process: 40 cards, {dots} dots, {origin} table {seed}"
    figure(work, f"{measured}, {peak_megabytes(command):.0f} MB", "≤ 4 ×", ratio <= 4)


@pytest.mark.parametrize("vocabulary", ["known", "all"])
def test_against_a_scan(benchmark, figure, compiled, positions, vocabulary):
    words = compiled.export(vocabulary=vocabulary)
    whole = "\n".join(["", *words, ""])
    by_length = {n: "\n".join(["", *(w for w in words if len(w) == n), ""]) for n in range(33)}
    typed = [(game.text(), typed_hand(hand)) for game, hand in positions]

    def ours():
        return [jackmot.place(compiled, *position, vocabulary=vocabulary) for position in typed]

    def scan(lists):
        return lambda: [scanned_placements(game, hand, lists) for game, hand in positions]

    plain, sorted_first = scan(lambda _length: whole), scan(lambda n: by_length.get(n, ""))
    found = [{(p.card, p.face, p.row, p.column) for p in advice.placements} for advice in ours()]
    assert found == sorted_first()
    taken, scanning, by_lengths = race(benchmark, ours, plain, sorted_first, rounds=3)
    figure(
        f"`jackmot.place`, compiled, vocabulary `{vocabulary}` ({len(words):,} words scanned), "
        f"{statistics.mean(map(len, found)):.0f} placements a table",
        f"{scanning / taken:.0f} × a regular-expression scan ({taken / len(typed) * 1000:.1f} ms); "
        f"{by_lengths / taken:.1f} × one of the words of the row's length only",
        "≥ 100 × the scan",
        scanning / taken >= 100,
    )


@pytest.mark.parametrize("deck", games.DECKS)
@pytest.mark.parametrize(
    ("theirs", "name", "target"),
    [
        (games.greedy, "a greedy player", 0.65),
        (games.any_card, "a random lawful card", 0.85),
    ],
    ids=["greedy", "random"],
)
def test_the_ranking_wins(figure, compiled, deck, theirs, name, target):
    words = games.deck_words(compiled)
    pairs = [
        games.play_pair(compiled, words, deck, seed, games.advised, theirs) for seed in range(PAIRS)
    ]
    leads = [[lead for lead, _jackmots in pair] for pair in pairs]
    decided = [[lead for lead in pair if lead] for pair in leads if any(pair)]
    won, count = sum(lead > 0 for pair in decided for lead in pair), sum(map(len, decided))
    low, high = games.interval(decided)
    jackmots = statistics.mean(made for pair in pairs for _lead, made in pair)
    figure(
        f"The advice against {name}, deck `{deck}`, {2 * len(pairs)} games",
        f"{won / count:.0%} of {count} decided ({low:.0%} to {high:.0%}); "
        f"{jackmots:.2f} JackMots a game",
        f"≥ {target:.0%}",
        won / count >= target,
    )


def test_whole_games_are_followed(figure, compiled):
    words, cards, questions = games.deck_words(compiled), 0, 0
    for terms in EVERY_READING:
        deck = games.cut_deck(chance := random.Random(str(terms)), words, fruits=3)
        chance.shuffle(deck)
        game, asked = follow_simulated(compiled, deck, terms)
        cards, questions = cards + len(game.table.cells), questions + asked
    figure(
        f"`jackmot follow`: {len(EVERY_READING)} whole games, one for each mode and reading",
        f"the markers agree with a separate count at all {cards:,} cards; "
        f"{questions / cards:.0%} raise a question",
    )
