"""The odds against every deal, and against rounds played with real cards."""

from collections import Counter
from functools import partial
from itertools import pairwise, permutations
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.loveletter import follow, odds
from solver.loveletter.rules.belief import Belief
from solver.loveletter.rules.cards import Edition
from tests.loveletter.referee import DECKS, NAMES, enumerated, every_way, simulated, turn

TABLES = [("classic", n) for n in (2, 3, 4)] + [("zman", n) for n in (2, 3, 4, 5, 6)]


def share(worlds, holds):
    return float(sum(chance for world, chance in worlds.items() if holds(world)) / worlds.total())


def check_round(edition, players, seed):
    for log, worlds in enumerated(edition, players, seed):
        for seat, found in list(enumerate(follow(log).players))[1:]:
            hands = Counter()
            for world, chance in worlds.items():
                hands[world.hands[seat]] += chance
            assert found.out == (None in hands), log
            if not found.out:
                exact = {card: float(hands[card] / hands.total()) for card in DECKS[edition]}
                assert found.chances == exact, log


@pytest.mark.parametrize(
    ("edition", "players", "seeds"),
    [
        ("classic", 2, range(40)),
        ("classic", 3, range(15)),
        ("classic", 4, range(3)),
        ("zman", 2, range(20)),
        ("zman", 3, (6, 15, 31, 41)),  # tied Barons, and Chanceliers whose cards are drawn again
    ],
)
def test_every_step_of_a_round_equals_the_enumeration(edition, players, seeds):
    for seed in seeds:
        check_round(edition, players, seed)


def test_each_play_does_what_it_says_in_the_enumeration():
    endings = 0
    tables = (("classic", 2, 40), ("classic", 3, 12), ("zman", 2, 12))
    for edition, players, seed in [(e, n, s) for e, n, rounds in tables for s in range(rounds)]:
        states = list(enumerated(edition, players, seed))
        for (log, worlds), (later, _worlds) in pairwise(states):
            if not (drawn := later[len(log)]).startswith("me draws"):
                continue
            for best in follow([*log, drawn]).plays:
                for play in (best, *best.other_targets):
                    endings += check_play(play, worlds, drawn)
    assert endings > 5


def check_play(play, worlds, drawn):
    after = Counter()
    if play.card == "chancelier" and play.wins_round is None:
        return False
    for world, chance in worlds.items():
        for (ended, _lines), part in every_way(partial(turn, world, 0, my_play=play, like=[drawn])):
            if ended:
                after[ended] += chance * part
    before = set(next(iter(worlds)).alive)
    assert play.risk == pytest.approx(share(after, lambda w: 0 not in w.alive))
    assert play.knock_out == pytest.approx(share(after, lambda w: before - {0, *w.alive}))
    if play.wins_round is not None:
        assert play.wins_round == pytest.approx(share(after, lambda w: "me" in w.winners()))
    return play.wins_round is not None


@pytest.mark.parametrize(("edition", "players"), TABLES)
def test_simulated_rounds_bear_the_odds_out_and_are_scored(edition, players):
    """One hand is looked at in each round, so that the samples are independent."""
    expected, variance, happened = Counter(), Counter(), Counter()
    for seed in range(200):
        states = list(simulated(edition, players, seed))
        world, _aim, log = states[min(seed % 12, len(states) - 1)]
        seats = [seat for seat in world.alive if seat]
        for seat in seats[seed % max(len(seats), 1) :][:1]:
            chances = follow(log).players[seat].chances
            assert chances[world.hands[seat]] > 0, log
            for card, chance in chances.items():
                for group in (card, int(chance * 4)):
                    expected[group] += chance
                    variance[group] += chance * (1 - chance)
                    happened[group] += card == world.hands[seat]
        world, _aim, log = states[-1]
        shows = [f"{NAMES[seat]} shows {world.hands[seat]}" for seat in world.alive]
        assert list(follow([*log, *shows]).score.winners) == world.winners(), log
    for group, mean in expected.items():
        assert abs(happened[group] - mean) <= 4 * sqrt(variance[group]) + 0.5, group


SMALL = Edition("small", 1, {"garde": 3, "baron": 2, "roi": 1}, {}, False)
KINDS = st.sampled_from(list(SMALL.copies))
NEWS = st.tuples(
    st.sampled_from(["restrict", "tie", "shuffle", "play"]), st.permutations(range(6)), KINDS, KINDS
)


@given(st.lists(NEWS, max_size=6))
def test_a_belief_equals_the_list_of_all_deals(news):
    belief = Belief(SMALL)
    deals = Counter(set(permutations(Counter(SMALL.copies).elements())))
    for kind, (a, b, c, *_rest), card, liked in news:
        deals, before = Counter(), deals

        def likelihood(kept, liked=liked):
            return 1 + (kept == liked)

        arguments = {
            "restrict": (a, card.__ne__),
            "tie": (a, b),
            "shuffle": ([a, b, c],),
            "play": (a, b, card, likelihood),
        }
        getattr(belief, kind)(*arguments[kind])
        moved = {"shuffle": (a, b, c), "play": (a, b)}.get(kind, ())
        for deal, weight in before.items():
            for order in permutations(moved):
                new = tuple(deal[dict(zip(moved, order, strict=True)).get(p, p)] for p in range(6))
                deals[new] += (
                    weight
                    * {
                        "restrict": new[a] != card,
                        "tie": new[a] == new[b],
                        "shuffle": 1,
                        "play": (new[b] == card) * likelihood(new[a]),
                    }[kind]
                )
    assert belief.is_possible() == bool(deals.total())
    if deals.total():
        for place, chances in enumerate(belief.chances(range(6))):
            exact = {card: share(deals, lambda d, p=place, c=card: d[p] == c) for card in chances}
            assert chances == exact
        listed = belief.deals(range(6))
        assert {deal: weight / listed.total() for deal, weight in listed.items()} == {
            deal: weight / deals.total() for deal, weight in (+deals).items()
        }


@given(st.sampled_from(list(DECKS)), st.randoms(), st.integers(2, 5))
def test_odds_equal_the_deals_of_the_unseen_cards(edition, chance, unseen):
    deck = list(Counter(DECKS[edition]).elements())
    chance.shuffle(deck)
    found = odds(deck[-2:], deck[unseen:-2], edition=edition)
    hands = [deal[0] for deal in permutations(deck[:unseen])]
    order = list(DECKS[edition])
    assert found.opponent == pytest.approx({c: hands.count(c) / len(hands) for c in order})
    for play in found.plays:
        lower = sum(order.index(hand) < order.index(play.kept) for hand in hands)
        wins = {
            "garde": max(hands.count(card) for card in order if card != "garde"),
            "baron": lower,
            "prince": hands.count("princesse"),
        }
        assert play.knock_out == pytest.approx(wins.get(play.card, 0) / len(hands))
        assert play.card != "princesse"
        assert play.risk == 0 or play.card == "baron"
