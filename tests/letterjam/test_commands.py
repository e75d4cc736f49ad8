import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import letterjam


def test_every_public_name_exists():
    assert sorted(dir(letterjam)) == sorted(letterjam.__all__)
    assert all(getattr(letterjam, name).__name__ == name for name in letterjam.__all__)


def test_clue_as_json(jam):
    found = jam("clue --players Léa=A,R,T --neutral E,S --json").json
    assert len(found["clues"]) == 20 < found["total"]
    assert found["cards"]["P1"] == {"letter": "A", "name": "Léa"}
    keys = ["word", "players", "neutral", "bonus", "joker", "rarity", "tokens", "chances"]
    assert set(found["clues"][0]) == {*keys, "standing", "helped", "readers", "expected", "views"}
    everything = jam("clue -p A -n R --json --limit 0").json
    assert len(everything["clues"]) == everything["total"] > 20


def test_the_giver_sees_tokens_views_and_chances(jam):
    line = "clue -p Léa=A,Paul=M -n E,O,B --pick 3"
    clue = jam(line, "--json").json["clues"][2]
    shown = jam(line).out
    assert shown.startswith(clue["word"])
    row = next(row for row in shown.splitlines() if "Paul" in row).split()
    places = [str(place) for place, token in enumerate(clue["tokens"], 1) if token == "P2"]
    assert row == ["Paul", "M", *places, clue["views"]["P2"], f"{clue['chances']['P2']:.0%}"]


def test_the_ranking_by_players_tells_of_a_safer_clue_and_of_a_rarer_one(jam):
    for table, key, said in (("VPMUT", "safer", "Safer: "), ("TAMBU", "rarer", "A rarer word")):
        other = jam(f"clue -p {table} --rank players --json").json[key]
        shown = jam(f"clue -p {table} --rank players").out
        assert other["word"] in shown.partition(said)[2].splitlines()[0]


def test_nothing_found_is_status_1(jam):
    assert (done := jam("clue -p Q --no-joker --json")).status == 1
    assert done.json["clues"] == []
    assert jam("word W W W X X").status == jam("word WWWXX QQQWW").status == 1


def test_guess_and_word_as_json(jam):
    letter = jam("guess M?IS*N T?BLE --json").json["letters"][0]
    assert (letter["letter"], letter["probability"], letter["words"]) == (
        "A",
        0.999,
        ["MAISON", "TABLE"],
    )
    found = jam("word A I M E/O R --bonus G --json").json
    assert found["total"] == len(found["words"])
    assert {"word": "MIRAGE", "points": 16}.items() <= found["words"][1].items()


@pytest.mark.parametrize(
    ("typed", "hands"),
    [
        ("a i m é/o r", ["A I M E/O R"]),
        ("A,I,M,E/O,_", ["A I M E/O ?"]),
        ("AIM E/O R", ["A I M E/O R"]),
        ("Léa=AIMER", ["A I M E R"]),
        ("AIMER TABL?", ["A I M E R", "T A B L ?"]),
        ("Léa=A I M E R Paul=T A B L ?", ["A I M E R", "T A B L ?"]),
    ],
)
def test_hands_as_people_type_them(jam, typed, hands):
    found = jam(f"word {typed} --json").json
    assert [" ".join(player["hand"]) for player in found.get("players", [found])] == hands


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "line",
    [
        "clue -p Léa=A,Paul=M,Zoé=O -n E,B -b S --vocabulary all",
        "guess ?A*E M*?S",
        "word AIM?R -b G,S -j",
        "word Léa=AIMER Paul=TABL? XXWWQ -b GS",
        "score MIRAGE 3 --green 1",
    ],
)
def test_tables_fit_80_columns(jam, line, language):
    done = jam(line, "--lang", language)
    assert done.status == 0
    assert 0 < max(len(row) for row in done.out.splitlines() if row.startswith(" ")) <= 80


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("clue", "no player"),
        ("clue -n E,S", "no player"),
        ("clue -p A,R,T -n E,S,O", "6 stands"),
        ("clue -p A,3", "“3”"),
        ("clue -p Léa=AB", "one letter"),
        ("clue -p Léa=", "one letter"),
        ("clue -p =A", "cannot be a name"),
        ("clue -p Léa=A,lea=B", "two players are called"),
        ("clue -p A -b ABCDEFGHIJK", "limit is 10"),
        ("clue -p A --needs Bob", "“Bob” is not a player"),
        ("clue -p E,E --needs E", "several players hold E"),
        ("clue -p A,B --needs A --knows A", "both"),
        ("clue -p A --knows A", "no player is left"),
        ("clue -p A --max-length 1", "at least 2"),
        ("clue -p A --max-length -3", "at least 2"),
        ("clue -p A --pick 99999", "the last clue"),
        ("clue -p A --deck nowhere.txt", "no such file"),
        ("clue -p A --deck french", "is no deck"),
        ("guess", "no clue"),
        ("guess TABLE", "“TABLE” has no ?"),
        ("guess T?BLE MAIS*N", "“MAIS*N” has no ?"),
        ("guess ?", "at least 2"),
        ("guess T?B1E", "“1”"),
        ("guess T?BLE --seen 4", "“4”"),
        ("guess " + "A? " * 21, "limit is 20"),
        ("word", "no card"),
        ("word A", "not 1"),
        ("word A B/ ", "“/”"),
        ("word A B *", "“*”"),
        ("word ABCDEFGHIJK", "not 11"),
        ("word " + "AIMER " * 7, "not 7"),
        ("score", "not 0"),
        ("score CHAT", "write CHAT/4"),
        ("score 6", "more letters found"),
        ("score TABLE/x", "cannot read"),
        ("score TABLE --green 10", "not 10"),
        ("deal -p 1", "not 1"),
        ("deal -p 7", "not 7"),
        ("deal -p 2 --length 11", "not 11"),
        ("deal -p 2 --deck A9", "take 44 cards, and the deck has 9"),
        ("deal -p 2 --deck K99", "found no 2 everyday words"),
    ],
)
def test_bad_input_gets_one_line(jam, line, cause):
    assert jam(line).refuses(cause)


@settings(max_examples=150)
@given(
    st.sampled_from(
        ["clue -p", "clue -p A,B --needs", "guess --", "word --", "score --", "deal -p"]
    ),
    st.text("AEé ,;:=/?*-2²\x1b\n", max_size=6) | st.text(max_size=4),
)
def test_any_argument_is_answered_or_refused(jam, line, typed):
    done = jam(line, typed)
    assert done.status in (0, 1) or done.refuses()
    assert "\x1b" not in done.out + done.err


@pytest.mark.parametrize("players", ["Léa", "léa", "Max,Al", "MAX,AL", "Léa,Paul", "Léa=A,paul"])
def test_names_are_not_read_as_letters(jam, players):
    assert jam("clue --players", players).refuses("looks like a name", "=A")


@pytest.mark.parametrize("players", ["ERT", "ert", "E,R,T", "é r t", "ER,T"])
def test_letters_are_not_taken_for_names(jam, players):
    cards = jam("clue --json --limit 1 --players", players).json["cards"]
    assert [card["letter"] for card in cards.values()] == ["E", "R", "T"]


@pytest.mark.parametrize("rank", ["players", "deduced"])
def test_a_needy_player_whom_nothing_readable_helps(jam, rank):
    table = "clue --players Léa=E,Paul=E,Zoé=K --neutral T,S --bonus D --rank"
    found = jam(table, rank, "--needs", "zoe", "--json").json
    assert found["safer"] == jam(table, "deduced", "--json").json["clues"][0]
    shown = jam(table, rank, "--needs", "zoe").out
    assert "No readable clue helps Zoé" in shown
    assert found["safer"]["word"] in shown.partition("Safer: ")[2].splitlines()[0]
    assert "helps Léa" not in jam(table, rank, "--needs", "lea").out


@pytest.mark.parametrize(("typed", "deck"), [("Anglais", "english"), ("défaut", "default")])
def test_a_deck_by_its_french_name(jam, typed, deck):
    assert jam("guess T?BLE --json --deck", typed).json["deck"] == deck
