"""Placements, outcomes, warnings and whole games, on seeded tables grown by lawful play."""

from collections import Counter
from itertools import permutations, product

import pytest

from solver import IllegalMoveError, jackmot
from solver.jackmot.search.speller import Speller
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
from tests.jackmot.reference import SIZES, Dealer, Game, Words, typed, typed_hand

READINGS = list(product(("both", "one"), ("whole", "part")))


def check_position(lexicon, game, hand, spelling, vocabulary="all"):
    settings = {"mode": game.mode, "crossing": game.crossing, "spelling": spelling}
    advice = jackmot.place(
        lexicon, game.text(), typed_hand(hand), vocabulary=vocabulary, **settings
    )
    found = [(p.card, p.face, p.row, p.column) for p in advice.placements]
    assert sorted(found) == sorted(game.placements(hand))
    for p in advice.placements:
        cell, directions = (p.row, p.column), tuple(row.direction for row in p.rows)
        readings = game.readings(cell, p.letters)
        assert directions in readings
        assert len(directions) == max(map(len, readings))
        played = set()
        for row in p.rows:
            line = game.line(cell, row.direction)
            assert row.word in game.words.fitting(game.spell(line, p.letters))
            assert row.word in (row.part_of or row.word)
            start = len(game.spell(line[: line.index(cell)], ""))
            played.add(row.word[start : start + len(p.letters)])
        assert len(played) == 1
    return advice


def named(threats):
    found = (threat.as_json() for threat in threats)
    return {(t["code"], t["direction"], (t["row"], t["column"])) for t in found if "row" in t}


def covers(game, given, threats):
    """Whether each threat is on a row that one of those given is on, at either end."""
    return all(
        any(
            (code, way) == other[:2] and set(game.line(cell, way)) & set(game.line(other[2], way))
            for other in given
        )
        for code, way, cell in threats
    )


def check_consequences(game, advice, seen):
    before = game.threats("white")
    assert named(advice.threats) <= before
    assert covers(game, named(advice.threats), before)
    for p in advice.placements[:12]:
        cell, directions = (p.row, p.column), [row.direction for row in p.rows]
        after, outcomes = game.after(cell, (p.letters, p.fruit), "white", directions)
        assert {row.direction: row.outcome for row in p.rows} == outcomes
        leads = [state.count("white") - state.count("black") for state in (game, after)]
        assert p.gain == leads[1] - leads[0]
        left = after.threats("white")
        assert named(p.warnings) <= left
        assert named(p.blocks) <= before - left
        assert p.winner or covers(after, named(p.warnings) | before & left, left)
        for row in p.rows:
            line = set(after.line(cell, row.direction))
            if row.safe:
                assert not any(
                    threat[:2] == ("open_suite", row.direction)
                    and line < set(after.line(threat[2], row.direction))
                    for threat in left
                )
        seen.update([*outcomes.values(), *(warning.code for warning in p.warnings)])


@pytest.mark.parametrize(("crossing", "spelling"), READINGS)
def test_placements_and_what_they_leave(small, few_words, crossing, spelling):
    words, seen = Words(few_words, spelling), Counter()
    for seed, mode in enumerate([*SIZES] * 4):
        dealer = Dealer(seed + 20, few_words)
        game = dealer.grown(Game(words, crossing, mode), cards=3 + 2 * seed)
        for hand in (dealer.hand(), [((".", "kiwi"), ("E", "poire"))]):
            check_consequences(game, check_position(small, game, hand, spelling), seen)
    assert {"word", "suite", "takeover", "jackmot", "open_row", "open_suite"} <= set(seen)


@pytest.mark.parametrize("vocabulary", ["all", "known"])
def test_placements_with_the_shipped_lexicon(lexicon, vocabulary):
    words = Words(lexicon.export(vocabulary=vocabulary))
    dealer = Dealer(vocabulary, lexicon.words("AEINRSTULOM", vocabulary="known"), dots=0.1)
    game = dealer.grown(Game(words), cards=16)
    assert check_position(lexicon, game, dealer.hand(), "whole", vocabulary).placements


@pytest.mark.parametrize(("crossing", "spelling"), READINGS)
def test_a_game_followed_card_by_card(small, few_words, crossing, spelling):
    dealer = Dealer(crossing + spelling, few_words)
    game = dealer.grown(Game(Words(few_words, spelling), crossing), cards=1)
    text = jackmot.start(typed(game.cells[1, 1]), crossing=crossing, spelling=spelling).text
    for colour in ("white", "black") * 15:
        if not (move := dealer.move(game)):
            break
        cell, face, _directions = move
        wrong = dealer.random.choice(game.border())
        if not game.readings(wrong, face[0]):
            with pytest.raises(IllegalMoveError):
                jackmot.apply(small, text, typed(face), colour=colour, at=wrong, play_on=True)
        turn = jackmot.apply(small, text, typed(face), colour=colour, at=cell, play_on=True)
        directions = tuple(row.direction for row in turn.placement.rows)
        assert directions in game.readings(cell, face[0])
        game, text = game.after(cell, face, colour, directions)[0].from_one(), turn.table.text
        table = jackmot.show(small, text).table
        assert table == turn.table
        assert table.as_json() == jackmot.show(small, game.text()).table.as_json()
        assert table.score == tuple(map(game.count, ("white", "black", "suite", "jackmot")))
    assert len(game.cells) > 10


@pytest.mark.parametrize("seed", range(6))
def test_openings(small, few_words, seed):
    words, dealer = Words(few_words), Dealer(seed, few_words, dots=0.3 * (seed % 2))
    first, hand = dealer.face((1, 2))[0], dealer.hand()
    cards = [[first], *([green[0], pink[0]] for green, pink in hand)]
    rows = {
        "".join(faces)
        for size in range(2, 6)
        for order in permutations(range(5), size)
        if 0 in order
        for faces in product(*(cards[number] for number in order))
    }
    found = jackmot.opening(small, first, typed_hand(hand))
    spelled = {opening.word for opening in found}
    assert spelled <= {word for row in rows for word in words.fitting(row)}
    assert all(spelled & set(words.fitting(row)) for row in rows if words.fitting(row))
    assert [len(o.word) for o in found] == sorted(map(len, spelled), reverse=True)
    for opening in found:
        assert opening.word in words.fitting("".join(held.face.letters for held in opening.cards))


@pytest.mark.parametrize("spelling", ["whole", "part"])
def test_the_faces_that_can_fill_a_cell(small, few_words, spelling):
    words = Words(few_words, spelling)
    game = Dealer(spelling, few_words).grown(Game(words), cards=14)
    table = jackmot.show(small, game.text()).table
    speller, checked = Speller(corpus_of(small), flags.ANY, spelling), 0
    for cell, slot in table.open_slots.items():
        gap, other = sorted(slot, key=lambda gap: -gap.size)
        context = gap.before.letters, gap.after.letters, other.before.letters, other.after.letters
        for size in (1, 2, 3):
            lines = game.open_lines(cell).values()
            faces = set.intersection(*(game.faces(line, cell, size) for line in lines))
            found = speller.fillings([context], [size]).get(context)
            assert sorted(found.known + found.rare if found else []) == sorted(faces)
            checked += len(faces)
    assert checked > 20
