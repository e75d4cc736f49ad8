"""The log is written from values: in one form, in any language, and with any names."""

from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.audience import audience
from solver.errors import InputError
from solver.i18n import language
from solver.letters import fold
from solver.loveletter import follow, score
from solver.loveletter.notation.log import LOG
from solver.loveletter.referee import Referee
from solver.names import quoted, read_name
from tests.loveletter.referee import simulated

START = "edition zman\nplayers me Léa Paul\nhand baron\n"


def followed(log):
    return Referee(None, LOG.read(log))


def seated(players):
    return Referee(None, Referee.new_record(None, {"edition": "zman", "players": players}))


def tapped(game, seed, taps):
    """Each session along a seeded run of actions and choices."""
    chance = Random(seed)
    for _tap in range(taps):
        offered = game.choices or [action for action in game.offers() if not action.needs]
        if not offered:
            return
        game = game.send(chance.choice(offered).line)
        yield game


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("1. LEA joue le Garde sur paul et annonce Roi : raté !", "Léa garde Paul roi, miss"),
        ("Léa 1 moi 3", "Léa garde me baron, hit"),
        ("Léa baron Paul, Léa gagne, Paul défausse 1", "Léa baron Paul, Paul out garde"),
        ("Léa baron Paul égalité", "Léa baron Paul, tie"),
        ("Léa baron moi, je perds, je vois 7", "Léa baron me, me out baron, I see roi"),
        ("Léa prince moi, je pioche 7", "Léa prince me discards baron, I draw roi"),
        ("Léa roi moi, je reçois 1", "Léa roi me, I get garde"),
        ("Léa princesse défausse 1", "Léa princesse, discards garde"),
        ("pioche 2 prêtre Paul, je vois 9", "me draws pretre; me pretre Paul, I see princesse"),
        (
            "pioche 6; moi 6 pioche roi garde, je garde roi, sous la pioche baron garde",
            "me draws chancelier; me chancelier draws roi garde, under baron garde",
        ),
        ("jetons Léa 2", "tokens me 0 Léa 2 Paul 0"),
        ("nouvelle manche 1", "round"),
        ('"Léa" "servante"', "Léa servante"),
        ('"Léa 4; Paul 8"', "Léa servante; Paul comtesse"),
    ],
)
def test_a_step_is_kept_in_one_form(typed, kept):
    with language("fr"):
        game = followed(START).send(typed)
    assert game.record == f"# lettrier loveletter 2\n{START}{kept}\n"
    assert LOG.read(game.record).states == game.replayed.states


@pytest.mark.parametrize("players", range(2, 7))
def test_a_round_reads_back_as_it_was_played(players):
    for seed in range(10):
        record = LOG.read("\n".join(list(simulated("zman", players, seed))[-1][2]))
        again = LOG.read(record.text())
        assert (again.states, again.text()) == (record.states, record.text())


@pytest.mark.parametrize("players", ["moi Léa", "moi Léa Paul"])
def test_lines_do_not_depend_on_the_language(players):
    def lines(code):
        with language(code):
            blank = seated("")
            games = [blank, *tapped(blank.send(players), seed=1, taps=30)]
            return [
                (game.record, [offered.line for offered in (*game.actions, *game.choices)])
                for game in games
            ]

    assert lines("fr") == lines("en")


def is_name(text):
    try:
        return read_name(text) == text
    except InputError:
        return False


AWKWARD = ["2", "me", "moi", "et", "Prince", "undo", "/undo", "-", "a?", "x\\", "edition", "1."]
NAMES = (st.sampled_from(AWKWARD) | st.text("ab2é \"'\\#;,=?.", max_size=6) | st.text()).filter(
    is_name
)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(NAMES, min_size=2, max_size=3, unique_by=lambda name: fold(name).strip('"')))
@example(["Anne (maman)", "J.P.", "L'ours", "Petit Prince"])
@example(["2", "me", "P2", "a#b;c,d=e", '"x"'])
def test_any_text_is_a_name(names):
    start = seated(",".join(["me", *map(quoted, names)]))
    known_as = [quoted(name) if fold(name) == "ME" else name for name in names]
    assert list(start.state.tokens) == ["me", *known_as]
    start = start.send(f"tokens {quoted(names[0])} 1 # {names[0]}")
    assert start.state.tokens[known_as[0]] == 1
    *_before, game = tapped(start, seed=len(names), taps=8)
    again = LOG.read(game.record)
    assert (again.states, again.notes) == (game.replayed.states, game.replayed.notes)
    assert again.text() == game.record


def test_a_name_is_quoted_only_if_it_needs_it():
    game = seated('me,"Léa","Jean-Paul","D\'Artagnan","Prince","J.P."')
    assert game.record.endswith('players me Léa Jean-Paul D\'Artagnan "Prince" "J.P."\n')


def test_a_name_that_cannot_be_mistaken_needs_no_quotes_once_seated():
    game = seated('me "L\'ours" "Petit Prince" "le Roi"').send("hand 3")
    played = game.send("l'ours garde Petit Prince, le Roi")
    assert played.record.endswith('"L\'ours" garde "Petit Prince" roi, miss\n')


def test_a_bare_word_keeps_its_meaning_beside_a_player_of_that_name():
    game = seated('me "2" "me"').send("hand 2").send('"2" 2 me').send('"me" garde "2" 3')
    assert game.record.splitlines()[-2:] == ['"2" pretre me', '"me" garde "2" baron, miss']


@pytest.mark.parametrize(
    "step", ['players "me" "Léa" Paul', '"players me Léa Paul"', '"players me Léa Paul # x"']
)
def test_quotes_that_hold_no_name_are_punctuation(step):
    assert follow(step) == follow("players me Léa Paul")


def test_quoted_names_in_options(lettrier, tmp_path):
    (file := tmp_path / "old.txt").write_text('# lettrier loveletter 1\nedition "zman" # "a\n')
    players = ("--players", 'me,"Petit Prince"')
    found = lettrier("loveletter", "follow", file, *players, "--json").json
    assert (found["edition"], list(found["tokens"])) == ("zman", ["me", "Petit Prince"])
    file.write_text(found["record"])
    assert lettrier("loveletter", "follow", file, *players, "--json").json == found
    scored = score('"a=b, c"=roi Léa=out', tokens='"a=b, c"=2')
    assert scored.tokens == {"a=b, c": 3, "Léa": 0}
    assert score('"a=b, c"=roi Léa=out', tokens={"a=b, c": 2}) == scored


def test_a_wrong_answer_is_refused_for_its_reason_whatever_the_names():
    game = seated('me "a,b" "c,d"').send('hand 3; "a,b" servante').send('"c,d" prince')
    with pytest.raises(InputError, match="a,b is protected"):
        game.send('"a,b"')


@pytest.mark.parametrize(
    ("line", "so_far"),
    [
        ("léa 1", "Léa plays Garde…"),
        ("Léa 1 Paul, Roi ?", "Léa plays Garde, at Paul, Roi…"),
        ("Léa 3 Paul, Paul perd", "Léa plays Baron, at Paul, Paul out…"),
        ("Léa 3 me, I lose ??", "Léa plays Baron, at me, I lose…"),
        ("draw 6; me 6 draws 7", "I play Chancelier, draws Roi…"),
    ],
)
def test_the_page_is_told_the_half_built_step(line, so_far):
    with audience(is_page=True):
        assert followed(START).send(line).as_json()["so_far"] == so_far
    assert "so_far" not in followed(START).send(line).as_json()


def test_the_page_gets_facts_and_no_line_to_type():
    with audience(is_page=True):
        for game in tapped(seated("me Léa"), seed=2, taps=30):
            view = game.as_json()
            told = [*view["actions"], *view["choices"], *view["happened"]]
            assert all(item["about"]["kind"] for item in told)
            assert bool(view["question_about"]["kind"]) == bool(view["question"])
            assert "“" not in view["prompt"]
