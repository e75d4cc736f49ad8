"""`jackmot follow`: what a player types, his slips, and his corrections."""

import random
from collections import Counter

import pytest

from benchmarks.jackmot_games import cut_deck
from solver import InputError, jackmot, open_lexicon
from solver.errors import printable
from solver.i18n import language
from tests.jackmot.following import EVERY_READING, follow_simulated

KIWIS = "MA:kiwi IS:kiwi ON:kiwi"


def rows(game):
    return [line.split() for line in game.table.text.splitlines()[1:]]


def hand(game):
    return [card["text"] for card in game.as_json()["hand"]]


def markers(game):
    return [(row["letters"], row["owner"], row["marker"]) for row in game.as_json()["suites"]]


def test_turns_are_typed_as_words_and_fruits(played):
    game = played("ma kiwi", "IS/ONS kiwi E S:kiwi R", "mais", "T/ENT poire", "Maison Kiwi")
    assert rows(game) == [KIWIS.split()]
    assert hand(game) == ["E", "S:kiwi", "R", "T:poire/ENT:poire"]
    now = game.as_json()
    assert (now["expects"], now["turn"], now["owed"]) == ("move", "white", 0)
    for line in ("1", "maisons", now["placements"][0]["line"]):
        assert markers(game.send(line)) == [("MAISONS", "white", "jackmot")]
        assert game.send(line).as_json()["expects"] == "draw"
        assert hand(game.send(f"{line} + A")) == ["E", "R", "T:poire/ENT:poire", "A"]


def test_undo_gives_back_the_card_the_turn_the_marker_and_the_owner(played):
    game = played(table="T A B LE\nblack: TABLE", hand="S E R U")
    taken = game.send("tables + A")
    assert markers(taken) == [("TABLES", "white", "suite")]
    before, undone = game.as_json(), taken.send("undo").as_json()
    for key in ("hand", "turn", "table", "placements", "record"):
        assert undone[key] == before[key]


def test_a_cell_or_a_card_is_asked_for_only_when_it_is_ambiguous(played):
    asked = played("hand -", "le", table="L\n-\nL")
    assert len(asked.choices) == 3
    assert "E after L" in asked.choices[0].label
    assert not played("le 3,2", table="L\n-\nL").question
    twins = played("mais + R", first="MA", hand="IS:kiwi IS:poire IS:poire I.:kiwi")
    assert [hand(twins.send(choice.line)) for choice in twins.choices] == [
        ["IS:poire", "IS:poire", "I.:kiwi", "R"],
        ["IS:kiwi", "IS:poire", "I.:kiwi", "R"],
        ["IS:kiwi", "IS:poire", "IS:poire", "R"],
    ]
    assert hand(twins.send("mais poire")) == ["IS:kiwi", "IS:poire", "I.:kiwi"]


def test_a_fruit_is_asked_for_only_when_a_jackmot_depends_on_it(played):
    assert not played("maisons", table="MA:kiwi IS:poire ON:kiwi").question
    game = played("maisons", table="MA:kiwi IS:kiwi ON:kiwi")
    assert [choice.label for choice in game.choices] == ["kiwi", "Another fruit"]
    assert [markers(game.send(choice.line)) for choice in game.choices] == [
        [("MAISONS", "white", "jackmot")],
        [("MAISONS", "white", "suite")],
    ]


def test_a_draw_that_was_never_told_is_recalled_on_my_turn(played):
    game = played("mais", "maison kiwi", first="MA", hand="IS S E R")
    assert "Your hand lacks 1 card: add it with +." in game.notes
    assert not any("lacks" in note for note in game.send("+ T").notes)


def test_a_row_that_threatens_a_jackmot_is_told_once(played):
    game = played(table="MA:kiwi IS:kiwi ON:kiwi")
    assert [threat.code for threat in game.survey.threats] == ["open_fruits", "open_row"]
    assert [threat["code"] for threat in game.as_json()["threats"]] == ["open_fruits"]


def test_a_threat_names_the_crossing_word_that_makes_it_rare(played, compiled):
    chance, crossed = random.Random(1), 0
    known = [word for word in compiled.export(vocabulary="everyday") if len(word) in (3, 4)]
    for _table in range(150):
        across, down = chance.choice(known), chance.choice(known)
        lines = ["- " * len(across) + letter for letter in down]
        for threat in played(table="\n".join([*lines, " ".join(across)])).survey.threats:
            words = [*filter(None, (threat.word, threat.crossed))]
            is_rare = any(compiled.check(word).rarity == "rare" for word in words)
            assert not words or is_rare == (threat.rarity == "rare")
            assert all(word in threat.explain() for word in words)
            crossed += bool(threat.crossed)
    assert crossed


def test_verifie_is_a_word_only_before_a_fruit(played):
    game = played(table="VE:kiwi RI FI")
    assert game.send("vérifie poire").messages[0].startswith("POIRE is valid")
    for line in ("vérifie kiwi", "vérifie:poire"):
        assert markers(game.send(line)) == [("VERIFIE", "white", "suite")]


def test_a_dot_is_typed_as_a_face_and_is_free_again(played):
    game = played("mais I. kiwi", "maitre", first="MA")
    assert rows(game) == [["MA", "I.:kiwi", "RE"]]


def test_a_card_that_is_not_in_my_hand_may_be_my_partners(played):
    asked = played("mais", first="MA", hand="E S R T")
    laid = asked.send(asked.choices[0].line)
    assert (rows(laid), hand(laid), laid.state.expects) == ([["MA", "IS"]], [*"ESRT"], "move")


@pytest.mark.parametrize("line", ["maizz kiwi", "/lay ZZ:kiwi 1,3"])
def test_the_table_may_overrule_the_lexicon(played, line):
    asked = played(line, table="MA I")
    assert "MAIZZ is not a word" in asked.question
    accepted, *_others, refused = (asked.send(choice.line) for choice in asked.choices)
    assert rows(accepted) == [["MA", "I", "ZZ:kiwi"]]
    assert refused.record == asked.record


def test_passes_and_discards(played):
    game = played(first="KWX", hand="E/ENT WZ RE QX")
    [advised] = (action for action in game.actions if action.id == "discard_advised")
    for line in (advised.line, "passe 2 4", "discard wz, qx"):
        assert (hand(game.send(line)), game.send(line).state.turn) == (["E/ENT", "RE"], "black")
    assert hand(game.send("pass 2 4 + A ION")) == ["E/ENT", "RE", "A", "/ION"]


def test_the_ends(played):
    table = "T A B LE\nblack: TABLE"
    assert played("pass", "pass", table=table).state.winner is None
    assert played("+ -", "pass", table=table).state.winner is None
    for lines in (["+ -", "pass", "pass"], ["/end"]):
        over = played(*lines, table=table)
        assert (over.as_json()["winner"], over.prompt) == ("black", "Black wins the game, 1 to 0.")
        with pytest.raises(InputError, match="continue"):
            over.send("tables")
        assert over.send("continue").send("tables").state.table.score.white == 1
    four = "".join(f"\n-\nZ Z Z {c}\nblack jackmot: ZZZ{c}" for c in "ABCD")
    fifth = played("maisons kiwi", table=KIWIS + four)
    assert (fifth.state.winner, fifth.send("fix poire").state.winner) == ("black", None)


def test_the_markers_follow_a_correction(played):
    game = played("mais kiwi", "maison poire", "maisons kiwi", "fumaisons", first="MA:kiwi")
    assert markers(game) == [("FUMAISONS", "black", "suite")]
    fixed = game.send("fix 1,4 kiwi")  # White had made a JackMot, before Black's card
    assert markers(fixed) == [("FUMAISONS", "white", "jackmot")]
    assert markers(fixed.send("corrige 1,4 poire")) == markers(game)
    assert markers(game.send("remove 1,1")) == [("MAISONS", "white", "suite")]
    assert markers(game.send("pion blanc fumaisons")) == [("FUMAISONS", "white", "suite")]
    assert markers(game.send("/owner nobody 1,1 across")) == [("FUMAISONS", None, None)]
    slip = game.send("fix 1,3 IZ")
    assert rows(slip)[0][2] == "IZ:kiwi"
    assert "FUMAIZONS (across from 1,1) is not a word" in slip.messages


def test_a_jackmot_without_its_fruits_outlives_a_corrected_letter(played):
    game = played("fix 1,1 RA", table="MA IS ON S\nblack jackmot: MAISONS")
    assert markers(game) == [("RAISONS", "black", "jackmot")]


def test_a_command_that_is_also_a_word(played):
    for word, table in (("passe", "PA S:kiwi"), ("voir", "VO I:kiwi"), ("fin", "F I:kiwi")):
        lines = word, f"{word} kiwi 1,3", f"{word}:poire 1,3", f"/say {word} 1,3"
        assert [len(played(line, table=table).table.cells) for line in lines] == [2, 3, 3, 3]
    assert rows(played("me kiwi")) == [["ME:kiwi"]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chaton", "no card makes CHATON"),
        ("noir maison", "other colour's turn"),
        ("maison kiwi poire", "too much"),
        ("/lay ON 7,7", "touch no other"),
        ("/lay ON 1,1", "already"),
        ("pass 1 2 3", "at most 2"),
        ("hand", "type the cards too"),
        ("pass 7", "no card 7"),
        ("+ A", "a hand has 4 cards"),
        ("99", "no placement 99"),
        ("owner black mais", "4 cards or more"),
        ("remove 2,1", "no card at 2,1"),
        ("/first A", "fix"),
        ("/lay ON 1,3 card 2", "no face ON"),
    ],
)
def test_slips(played, line, cause):
    with pytest.raises(InputError, match=cause):
        played(line, table="MA IS", hand="ON E S R")


def test_the_json_draws_threats_and_cells(played):
    now = played(table=KIWIS, turn="black").as_json()
    threat = now["threats"][0]
    assert (threat["word"], threat["end"], len(threat["cells"])) == ("MAISONS", "after", 3)
    assert "after MAISON" in threat["text"]
    assert (len(now["free"]), now["placements"]) == (8, [])
    assert now["fruits"] == [{"fruit": "kiwi", "label": "kiwi"}]


def test_a_table_file_in_and_out(lettrier, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.txt").write_text("# Sunday\ncolour: black\nT;A;B;LE;\n;;;;\nwhite: TABLE\n")
    follow = "jackmot", "follow", "game.txt", "--table", "in.txt", "--save-table"
    assert lettrier(*follow, "out.txt", "--do", "tables kiwi").status == 0
    assert lettrier(*follow, "out.txt", "--do", "pass").status == 0
    assert "# Sunday" in (record := (tmp_path / "game.txt").read_text())
    shown = lettrier("jackmot", "show", "out.txt", "--json").json
    assert (shown["colour"], shown["table"]["score"]) == ("black", {"white": 0, "black": 1})
    assert "--table" in lettrier("jackmot", "follow", "in.txt", "--do", "pass").err
    assert "follow" in lettrier("jackmot", "show", "game.txt").err
    (tmp_path / "notes.txt").write_text("something else entirely")
    for name in ("notes.txt", "game.txt"):
        assert lettrier(*follow, name, "--do", "pass").status == 2
    assert (tmp_path / "notes.txt").read_text() == "something else entirely"
    assert (tmp_path / "game.txt").read_text() == record


FUZZED_LINES = 100
TOKENS = """
maison mais ma tables ON IS S E . O. ENT kiwi :kiwi ON:kiwi E/ENT /ENT / : + - ! # 1 2 9 0,1 1,3
1,0 -1,2 99999,1 card lay /lay say /say pass draw hand fix remove owner turn me end continue black
blanc nobody across down jackmot suite undo redo start holds next first table é œ ² ٣ 🍒 \0 (
"""


@pytest.mark.parametrize("code", ["en", "fr"])
def test_any_line_is_played_whole_or_refused_and_the_record_reads_back(compiled, code):
    chance, tokens, refusals = random.Random(code), TOKENS.split(), []
    starts = [{}, {"table": KIWIS, "hand": "S:kiwi/ONS E ."}, {"table": "T A B LE\nblack: TABLE"}]
    with language(code):
        for options in starts:
            game = jackmot.follow(compiled, **options)
            for _ in range(FUZZED_LINES):
                line = " ".join(chance.choices(tokens, k=chance.randint(1, 4)))
                try:
                    game.notation.read(f"{game.record}{line}\n")
                except InputError as error:
                    refusals.append(str(error))
                try:
                    game = game.send(line)
                    game = game.send(game.choices[0].line) if game.choices else game
                except InputError as error:
                    refusals.append(str(error))
                else:
                    assert game.notation.read(game.record).states == game.replayed.states
            assert game.as_json()["moves"]
    assert refusals == [*map(printable, refusals)]


def test_simulated_games_are_followed_to_their_end(few_words, tmp_path):
    """Short ones, and of two fruits so as to make JackMots. The benchmarks follow whole ones."""
    (path := tmp_path / "few.txt").write_text("\n".join(few_words))
    lexicon, markers = open_lexicon(path, engine="compiled"), Counter()
    for terms in EVERY_READING:
        chance = random.Random(str(terms))
        deck = cut_deck(chance, [word for word in few_words if len(word) > 2], fruits=2)
        game, _questions = follow_simulated(lexicon, deck[:24], terms)
        markers.update(row["marker"] for row in game.as_json()["suites"])
    assert markers["suite"] > 10
    assert markers["jackmot"]
