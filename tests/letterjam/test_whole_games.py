from collections import Counter

import pytest

from solver.letterjam.report.table import table_of
from solver.shapes import as_json
from tests.letterjam.umpire import NAMES, Typist, Umpire


def check(typist):
    umpire, table = typist.umpire, as_json(table_of(typist.game.state))
    assert [
        (p["name"], p["letter"], p["number"], p["red"], p["may_give"]) for p in table["players"]
    ] == [
        (
            NAMES[seat],
            umpire.shows["P", seat] if seat != typist.seat else None,
            umpire.place[seat] + 1 if umpire.place[seat] < 5 else None,
            umpire.red[seat],
            bool(umpire.red[seat] or umpire.green),
        )
        for seat in typist.order
    ]
    assert [(n["letter"], n["left"]) for n in table["neutral"]] == [
        (umpire.shows["N", at], len(pile)) for at, pile in enumerate(umpire.piles)
    ]
    assert Counter(table["bonus"]) == Counter(umpire.bonus)
    tokens = {"red": sum(umpire.red), "green": umpire.green, "locked": umpire.locked}
    assert table["tokens"] == tokens
    assert sorted(table["seen"]) == sorted(umpire.seen[typist.seat])
    assert [list(card.clues) for card in typist.game.state.mine] == umpire.views[typist.seat]


def followed(lexicon, count, seed):
    """Every seat's typist; and each one's first final word: its chance, and if it was right."""
    umpire = Umpire(lexicon, count, seed)
    typists = [Typist(umpire, seat) for seat in range(count)]
    for news in umpire.play():
        for typist in typists:
            typist.note(news)
            check(typist)
    results, points = [], 0
    for typist in typists:
        assert typist.game.state.awaits == "end"
        typist.send("end")
    for typist, hand in zip(typists, umpire.hands, strict=True):
        best = typist.game.final_words.by_average[0]
        laid = zip(best.word, best.cards, strict=True)
        word = "".join(hand[int(card[1:]) - 1] if card[0] == "C" else c for c, card in laid)
        results.append((best.chance, word in lexicon))
        points += 10 + len(word) + umpire.green if word in lexicon else 3
        for other in typists:
            other.send(f"{NAMES[typist.seat]}={word if word in lexicon else 3}")
    for typist in typists:
        assert (typist.game.is_over, typist.game.score.points) == (True, points)
        assert typist.game.notation.read(typist.game.record).states == typist.game.replayed.states
    return typists, results


@pytest.mark.parametrize("count", range(2, 7))
def test_every_seat_agrees_with_the_umpire_to_the_final_score(compiled, count):
    typists, results = followed(compiled, count, seed=count)
    right = [chance for chance, is_right in results if is_right]
    assert len(right) >= count / 2
    announced = sum(chance for chance, _is_right in results)
    assert len(right) == pytest.approx(announced, abs=1)
    assert count != 4 or max(typist.typed for typist in typists) <= 600
