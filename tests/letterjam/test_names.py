"""A name is any text, in every command that takes players."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError, letterjam
from solver.i18n import language
from solver.letters import fold
from solver.names import quoted, read_name

AWKWARD = [
    *("Anne (maman)", "J.P.", "L'ours", "Petit Prince", "2", "me", "P2", "P3", "N1", "Fin"),
    *("a#b;c,d=e", '"x"', "a/4", "a\\", "?", "undo", "conseil", "P1-E", "taken *", "P2 ?A", "a:b"),
]
TEXTS = st.text(st.sampled_from('aéP12 "\\#,;:=/>+-?*.ß\u0301'), min_size=1, max_size=8)
NAMES = st.lists(
    (st.sampled_from(AWKWARD) | TEXTS).filter(str.strip).map(read_name),
    min_size=3,
    max_size=3,
    unique_by=lambda name: " ".join(fold(name).split()),
)
NEEDED = {"letter": "A", "clue": "?*", "word": "MATIN", "number": "1"}


def names_in(game):
    return [player["name"] for player in game.as_json()["players"]]


@given(NAMES)
@settings(max_examples=40)
def test_a_game_is_the_same_whatever_the_names(compiled, names):
    me, second, third = map(quoted, names)
    game = letterjam.follow(compiled).send(f"{me}, {second}/4, {third}").send("artes")
    for line in (f"{second} ?r {third}", f"{third}>o {me}>"):
        game = game.send(line)
    game = game.send(f"fix {second} u").send("/end").send(f"{second}=rues")
    moves = "P2 ?R P1 P3\nP3>; P3=O; P1>\nP2=U\nend\nP2=RUES\n"
    assert game.record.endswith(moves)
    reread = game.notation.read(game.record)
    assert reread.states == game.replayed.states
    assert [(player.name, player.length) for player in reread.state.players.values()] == list(
        zip(names, (5, 4, 5), strict=True)
    )


@given(NAMES)
@settings(max_examples=8)
def test_the_actions_do_the_same_whatever_the_names(compiled, names):
    named = (
        letterjam.follow(compiled, players=",".join(map(quoted, names))).send("artes").send("P2 ?*")
    )
    plain = letterjam.follow(compiled, players=3).send("artes").send("P2 ?*")
    for action in plain.actions:
        rest = "RAT" if action.id == "clue:P1" else NEEDED.get(action.needs, "")
        line = f"{action.line} {rest}"
        assert named.send(line).replayed.moves == plain.send(line).replayed.moves


@given(NAMES)
@settings(max_examples=25)
def test_the_other_commands_take_any_name(compiled, names):
    def listed(*values):
        return ",".join(f"{quoted(n)}={value}" for n, value in zip(names, values, strict=True))

    advice = letterjam.clues(compiled, listed(*"ART"), knows=quoted(names[1]), max_length=3)
    assert [card["name"] for card in advice.cards.values()] == names
    assert not any("P2" in clue.chances for clue in advice.clues)
    dealt = letterjam.deal(compiled, ",".join(map(quoted, names)), seed=1)
    team = letterjam.team_words(compiled, listed("AMI", "RUE", "SEL"))
    typed = letterjam.score(compiled, listed("MATIN", "3/4", "2"))
    mapped = letterjam.score(compiled, dict.fromkeys(names, "2"))
    for players in (dealt.words, team.players, typed.players, mapped.players):
        assert [player.name for player in players] == names


@pytest.mark.parametrize(
    "line",
    [
        'clue -p "a,b=c"=A,"2"=R --needs "2"',
        'deal -p "a,b=c","2"',
        'word "a,b=c"=AMI "2"=RUE',
        'score "a,b=c"=MATIN "2"=3',
        'follow -p "a,b=c","2" --do artes',
    ],
)
def test_quoted_names_in_a_terminal(jam, line):
    outcome = jam(f"{line} --json")
    assert outcome.status == 0
    assert '"a,b=c"' in outcome.out


def test_a_bare_card_or_keyword_keeps_its_meaning(compiled):
    game = letterjam.follow(compiled, players="Léa,P3,Fin,me").send("artes")
    assert names_in(game) == ["Léa", "P3", "Fin", "me"]
    assert '“"P3" T?BL*”' in game.prompt
    givers = [game.send(line).state.last.giver for line in ("p3 ?a", '"p3" ?r', '"me" ?a', "me ra")]
    assert givers == ["P3", "P2", "P4", "P1"]
    assert game.send("fin").state.has_ended
    with pytest.raises(InputError, match="nobody is called “P2”"):
        game.send('"P2" ?r')


def test_a_number_among_names_needs_commas_or_quotes(compiled):
    game = letterjam.follow(compiled)
    with pytest.raises(InputError, match="“2” is a number"):
        game.send("Léa 2")
    assert names_in(game.send("Léa, 2")) == names_in(game.send('Léa "2"')) == ["Léa", "2"]


def test_lines_and_records_are_the_same_in_french(compiled):
    def lines():
        game = letterjam.follow(compiled, players=3)
        for line in ("aetes", "p2 ?ee", "p2 ?*; > p3>i", "conseil", "fin", "pris *"):
            game = game.send(line)
            yield game.record, [offered.line for offered in (*game.actions, *game.choices)]

    english = list(lines())
    with language("fr"):
        assert list(lines()) == english
