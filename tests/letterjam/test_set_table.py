"""Saying what lies on the table, and playing on from there."""

from random import Random

import pytest

from solver import InputError, letterjam
from solver.audience import audience
from solver.i18n import language
from tests.letterjam.umpire import NAMES, Typist, Umpire

DECISIONS = ("next", "right", "wrong")
"""What may follow a clue. They belong to its turn, and lie on no table."""


def what_lies_on(umpire, seat):
    """The parts that this seat would say, from the umpire's own cards."""
    parts = [f"green {umpire.green}", f"bonus {''.join(umpire.bonus)}"]
    for other, name in enumerate(NAMES[: umpire.count]):
        place = umpire.place[other]
        parts.append(f"card {name} {place + 1 if place < 5 else 'bonus'}")
        parts.append(f"red {name} {umpire.red[other]}")
        if other != seat:
            parts.append(f"{name}={umpire.shows['P', other]}")
    for at, pile in enumerate(umpire.piles):
        parts += [f"N{at + 1}={umpire.shows['N', at]}", f"pile N{at + 1} {len(pile)}"]
    for place, views in enumerate(umpire.views[seat]):
        parts.append(f"clues {place + 1} {' '.join(views)}")
    return parts


def lawful(game, but=()):
    kinds = ("undo", *but)
    return [action for action in game.actions if action.about.kind not in kinds]


def table(game):
    state = game.state
    players = [(player.place, player.red) for player in state.players.values()]
    piles = state.piles, state.green, state.locked
    return players, piles, state.stands, sorted(state.bonus), state.mine


@pytest.mark.parametrize("seed", range(10))
def test_a_game_that_is_joined_goes_on_as_one_that_was_followed(compiled, seed):
    chance = Random(seed)
    umpire = Umpire(compiled, count=2 + seed % 5, seed=seed)
    seat = chance.randrange(umpire.count)
    follower, joiner = Typist(umpire, seat), Typist(umpire, seat)
    turns = umpire.play()
    for _turn, news in zip(range(chance.randint(1, 12)), turns, strict=False):
        follower.note(news)
    parts = what_lies_on(umpire, seat)
    chance.shuffle(parts)
    joiner.send("set-table " + "; ".join(parts))
    assert len(joiner.game.replayed.moves) == 1
    assert table(joiner.game) == table(follower.game)
    assert lawful(joiner.game, but=DECISIONS) == lawful(follower.game, but=DECISIONS)
    assert set(lawful(joiner.game)) <= set(lawful(follower.game))
    assert not [doubt for doubt in joiner.game.doubts() if doubt.about.kind != "clues"]
    for news in turns:
        for typist in (follower, joiner):
            typist.note(news)
        assert table(joiner.game) == table(follower.game)
        assert lawful(joiner.game) == lawful(follower.game)
    for typist in (follower, joiner):
        typist.send("end")
        typist.send(" ".join(map("=".join, zip(NAMES, umpire.words, strict=False))))
        assert typist.game.score.points == umpire.count * (15 + umpire.green)
    assert joiner.game.notation.read(joiner.game.record).states == joiner.game.replayed.states


@pytest.fixture
def game(compiled):
    """Paul shows A, Zoé R, and the neutral stands T, E and S."""
    return letterjam.follow(compiled, "players Léa, Paul, Zoé\nartes")


def test_it_is_one_step_written_the_same_in_every_language(game):
    with language("fr"):
        line = "recopie-table carte 2; indices 1 ma?son; 1=i; carte zoé bonus; rouge p 0; vert 1"
        after = game.send(line)
    assert after.record.endswith(
        "\nset-table card P1 2; clues 1 MA?SON; 1=I; card P3 bonus; red P2 0; green 1\n"
    )
    assert after.send("undo").state == game.state


def test_i_may_move_on_from_a_card_whose_clues_were_copied(game):
    copied = game.send("set-table clues 1 FRO?AGE")
    assert copied.send(">").cards[1]["current"]
    assert "next:P1" not in [action.id for action in copied.send("end").actions]


def test_the_last_red_token_opens_the_locked_ones_unless_the_green_are_counted(game):
    no_red = "set-table red Léa 0; red Paul 0; red Zoé 0"
    opened = game.send(no_red)
    assert opened.as_json()["tokens"] == {"red": 0, "green": 5, "locked": 0}
    assert game.send(f"{no_red}; green 1").as_json()["tokens"]["green"] == 1
    closed = opened.send("set-table red Paul 1")
    assert closed.as_json()["tokens"] == {"red": 1, "green": 2, "locked": 3}


def test_the_tokens_can_be_mended_once_the_game_is_over(game):
    over = game.send("end; léa=matin paul=table zoé=3")
    assert over.send("set-table green 0").score.points == over.score.points - 4


def test_a_word_may_have_another_length(game):
    longer = game.send("5=E").send("set-table 6=S; length 6; length Paul 3; card Paul 3")
    assert [card["letter"] for card in longer.cards] == [None] * 4 + ["E", "S"]
    assert longer.send("set-table length Paul 2").state.players["P2"].has_finished


def test_another_letter_is_a_correction_unless_the_card_is_another_too(game):
    clued = game.send("zoé ?a*")
    assert clued.send("set-table Paul=O").cards[0]["clues"] == ["?O*"]
    assert clued.send("set-table Paul=O; card Paul 2").cards[0]["clues"] == ["?A*"]


@pytest.mark.parametrize(
    ("parts", "doubt"),
    [
        ("green 7", "more green tokens than this table can have won"),
        ("card Paul 3", "Too few tokens are spent for the card of Paul"),
        ("bonus G", "nobody has finished"),
        ("clues 2 MA?SON", "you have not reached it"),
        ("clues 1 ?RRRR", "No word that we know fits ?RRRR"),
        ("clues 1 FRO?AGE JAR?IN", "No letter fits both FRO?AGE and JAR?IN"),
    ],
)
def test_what_looks_wrong_gets_a_warning(game, parts, doubt):
    _told, warning = game.send(f"set-table {parts}").messages
    assert doubt in warning


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ("card Paul 7", "cards 1 to 5"),
        ("card 0", "cards 1 to 5"),
        ("card Marc 2", "nobody is called"),
        ("clues 9 ?A", "cards 1 to 5"),
        ("clues 1 MAISON", "has no ?"),
        ("green 10", "0 to 9"),
        ("red Paul 3", "0 to 2"),
        ("pile N1 7", "0 to 6"),
        ("pile N4 1", "cannot read"),
        ("Léa=E", "cannot read"),
        ("length 1", "2 to 10"),
        ("bonus " + "E" * 11, "limit is 10"),
    ],
)
def test_what_no_table_can_hold_is_refused(game, parts, cause):
    with pytest.raises(InputError) as refusal:
        game.send(f"set-table {parts}")
    assert cause in str(refusal.value)


def test_every_setter_is_accepted(game):
    rests = {None: "", "letter": "E", "letters": "ES", "clues": "?A"}
    for setter in game.setters():
        line = f"set-table {setter.line} {rests[setter.needs]}"
        assert len(game.replayed.with_line(line).moves) == 2


def test_a_name_never_hides_a_part_of_the_record(compiled):
    game = letterjam.follow(compiled, players=["Léa", "red P3", "Zoé"])
    record = game.send('set-table red Zoé 1; "red P3"=A').record
    assert record.endswith("set-table red P3 1; P2=A\n")
    assert letterjam.follow(compiled, record).record == record


def test_on_the_page_a_blank_name_is_me(compiled):
    with audience(is_page=True), language("fr"):
        game = letterjam.follow(compiled, "players 3\nartes", "P2 ?*; >")
        assert [player["name"] for player in game.as_json()["players"]][:2] == ["Moi", "Joueur 2"]
        assert game.messages[0].endswith("Vous passez à votre carte 2.")
