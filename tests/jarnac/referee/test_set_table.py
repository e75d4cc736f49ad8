"""Saying what lies on the table, to join a game or to mend it."""

from random import Random

import pytest

from solver import InputError
from solver.audience import audience
from solver.i18n import language
from solver.jarnac import Setup, follow, lawful_moves, play
from solver.jarnac.notation.record import NOTATION
from solver.jarnac.referee.actions import actions
from solver.jarnac.referee.sitting import bag_of
from solver.jarnac.rules.turns import after
from tests.jarnac.support import SEVEN, VARIANTS, named, position, random_game
from tests.session.walking import played_on

JOINED = "set-table board 1 caries sorbets; reserve 1 sn; board 2 rat; reserve 2 ekw; turn 2 jarnac"
REFUSED_ZUT = "rules competition\n" + position("RAT", "ZUTE", "MOT", "A")


def parts_of(game):
    """What a player who looks at the table, right after a pass, would say."""
    parts = [f"turn {game.turn + 1} jarnac"]
    for number, side in enumerate(game.sides, 1):
        parts += [f"board {number} {' '.join(side.board)}", f"reserve {number} {side.reserve}"]
        won = game.bonus if number == game.turn + 1 else 0
        if won or side.opened != bool(side.tiles):
            parts.append(f"owed {number} {side.usual_draw + won}")
    return parts


@pytest.mark.parametrize("variant", VARIANTS, ids=named)
def test_a_game_that_is_copied_between_two_turns_goes_on_alike(compiled, corpus, variant):
    seed = VARIANTS.index(variant)
    record, chance = random_game(corpus, seed, variant)[0], Random(seed)
    steps = enumerate(record.steps(), 1)
    stops = [count for count, (before, _move, game) in steps if game.number > before.number]
    for stop in chance.sample(stops, 6):
        game, parts = record.states[stop], parts_of(record.states[stop])
        chance.shuffle(parts)
        copy = record.until(0).with_line("set-table " + "; ".join(parts)).state
        assert list(lawful_moves(compiled, copy)) == list(lawful_moves(compiled, game))
        for _before, move, game in record.steps(stop):
            copy = after(copy, move)
            assert list(actions(copy)) == list(actions(game))
            assert (copy.sides, copy.owed) == (game.sides, game.owed)
        assert (copy.expects, copy.winner) == ("over", game.winner)


def test_it_is_one_step_in_the_record_and_for_undo(compiled):
    joined = follow(compiled, Setup(("Léa", "Paul")), JOINED)
    assert NOTATION.read(joined.record).states == joined.replayed.states
    assert joined.history == [
        "1. Correction for Léa: the board is CARIES SORBETS, the reserve is S N. "
        "Correction for Paul: the board is RAT, the reserve is E K W, the turn is theirs."
    ]
    assert joined.send("undo").replayed.moves == ()
    assert joined.send("take").game.mover.score == 9 + 113
    french = "recopie-table tapis léa caries sorbets; réserve 1 sn; tapis Paul rat; réserve 2 ekw"
    assert joined.send("undo").send(f"{french}; tour paul jarnac").record == joined.record


def test_what_looks_wrong_is_only_a_warning(compiled):
    table = follow(compiled, "rules competition", "set-table board 1 carizs kiwi kaki brossent")
    assert table.game.mover.board == ("CARIZS", "KIWI", "KAKI", "BROSSENT")
    assert table.messages[1:] == (
        "CARIZS is not in the dictionary: is it copied right?",
        "These rules do not allow BROSSENT.",
        "There are 3 × K on the table, and the game has 1.",
    )
    assert table.as_json()["tiles_left"]["K"] == 0


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ("board 1 ra", "3 to 9 letters"),
        ("board 3 rat", "which side"),
        ("colour 1", "no part of the table"),
        ("owed 1 0", "from 1 to 9"),
        ("owed 2 2", "about to draw"),
        ("turn 1 play; owed 1 2", "about to draw"),
        (f"reserve 1 {'e' * 100}; reserve 2 {'a' * 100}", "200 tiles"),
    ],
)
def test_what_no_table_can_hold_is_refused(compiled, parts, cause):
    with pytest.raises(InputError, match=cause):
        follow(compiled, "", f"set-table {parts}")


def test_the_draw_that_a_word_has_earned(compiled):
    game = follow(compiled, JOINED, "set-table owed 2 2; turn 2 draw").game
    assert (game.owed, game.may_exchange, game.may_steal) == (2, False, False)


def test_the_computer_plays_on_from_the_table(compiled):
    start = play(compiled, Setup(level="10", seed=1))
    joined = start.send(JOINED)
    assert "calls Jarnac and takes CARIES → CASIERS" in " ".join(joined.messages)
    assert sorted(bag_of(joined.replayed).tiles) == [
        letter for letter, count in joined.game.bag.items() for _copy in range(count)
    ]
    assert joined.send("undo").record == start.record
    with audience(is_page=True):
        tried = start.send(JOINED)
        assert (tried.as_json()["goes_on"], tried.game.other.score) == (True, 85)
        assert played_on(tried).record == joined.record


def test_the_computer_copes_with_tiles_that_the_game_lacks(compiled):
    line = (
        f"set-table board 2 kiwi kaki; reserve 2 {'z' * 30}e; reserve 1 {'w' * 40}; turn 2 jarnac"
    )
    assert play(compiled, Setup(level="10", seed=1), line).game.turn == 0


def test_a_new_reserve_may_hold_a_new_word_again(compiled):
    robbed = follow(
        compiled, position(SEVEN.replace("GOLF", "GYM"), "BUS", turn="2 turn jarnac"), "!bus"
    )
    for line in ("reserve 1 fut", "set-table reserve 1 fut"):
        assert robbed.send(line).send("take").game.mover.board == ("BUS", "FUT")


@pytest.mark.parametrize("line", ["board 1 rat kiwi", "set-table board 1 rat kiwi"])
def test_a_letter_that_was_won_outlives_a_correction(compiled, line):
    challenged = follow(compiled, REFUSED_ZUT, "zut *")
    corrected = challenged.send(line)
    assert challenged.game.owed == corrected.game.owed == 2
    assert NOTATION.read(corrected.record).state == corrected.game


def test_a_stored_game_in_which_that_letter_was_lost_still_replays(compiled):
    stored = follow(compiled, REFUSED_ZUT, "zut *").record + "1 board RAT KIWI\n2 draw S\n"
    record = NOTATION.read(stored.replace("jarnac 2", "jarnac 1"))
    assert record.state.mover.reserve == "AS"
    assert NOTATION.read(record.text()).states == record.states


def test_every_setter_is_accepted_after_any_other(compiled):
    challenged = follow(compiled, REFUSED_ZUT, "zut *")
    with audience(is_page=True):
        for first in (setter for setter in challenged.setters() if not setter.needs):
            tried = challenged.send(f"set-table {first.line}")
            for second in tried.setters():
                assert challenged.send(f"set-table {first.line}; {second.line}").added == 1


def test_a_word_that_can_be_challenged_is_not_looked_up(compiled):
    laid = follow(compiled, REFUSED_ZUT, "zut")
    with audience(is_page=True):
        assert "ZUT" not in laid.as_json()["words"]
        for line in ("set-table", "set-table reserve 2 e"):
            assert laid.send(line).as_json()["doubts"] == []


@pytest.mark.parametrize(
    ("wrong", "right", "edit"),
    [
        ("CASIERS", "CRASSIE!", ("CASIERS from CARIES", "CRASSIE from CARIES overruled")),
        ("BROSSENT", "BROSSNET!", ("BROSSENT from SORBETS", "BROSSNET from SORBETS overruled")),
        ("EKW", "EKZ", ("EKW for", "EKZ for")),
        ("AIO", "AIU", ("for AIO", "for AIU")),
    ],
)
def test_a_slip_is_corrected_by_itself(compiled, wrong, right, edit):
    table = follow(compiled, f"{JOINED}\n2 reserve EKWZ", "casiers brossent ekw=aio")
    slip = next(slip for slip in table.facts().slips if slip.letters == wrong)
    for line in (f"{slip.start}{right}{slip.end}", f"fix {wrong} {right}"):
        assert table.send(line).record == table.record.replace(*edit)


def test_on_the_page_a_blank_name_is_me(compiled):
    table = follow(compiled, "", "aceert are s . bouilk")
    assert table.history[0].startswith("1. Player 1 draws")
    with audience(is_page=True), language("fr"):
        assert [side.name for side in table.facts().sides] == ["Moi", "L’adversaire"]
        assert table.history[0] == "1. Je pioche A C E E R T, je pose ARE, je pioche S, je passe."
        assert [side.name for side in table.send("names Léa,").facts().sides] == ["Léa", "Moi"]


def test_the_coup_in_known_words_is_told_first_and_programs_keep_the_best(compiled):
    stuck = position("CHANTEUR BOITE FUME VIN RADIO JOLI", "AKOU", turn="2 turn jarnac")
    assert follow(compiled, stuck, "??").messages == ("There is a Jarnac: on lines 2 and 4.",)
    told = follow(compiled, stuck, "???")
    known, expert = told.messages
    assert "ABOUTIE (49) + OVNI (16)" in known
    assert "ACANTHURE (81) + OVNI (16)" in expert
    assert told.jarnac["take"] == "! ACANTHURE1 OVNI4"
    assert told.send("take").game.mover.board == ("ACANTHURE", "OVNI")
