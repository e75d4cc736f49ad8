import random
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import solver
from solver import letterjam
from solver.i18n import language
from solver.letterjam.rules.deck import NAMED
from solver.lexicon.api import corpus_of
from tests.letterjam import reference


@st.composite
def tables(draw):
    stands = draw(st.text("AEEILMRSST", min_size=1, max_size=5))
    players = draw(st.integers(1, len(stands)))
    roles = draw(st.lists(st.sampled_from("...nk"), min_size=players, max_size=players))
    roles[0] = roles[0].replace("k", ".")
    return stands[:players], stands[players:], draw(st.text("AELST", max_size=2)), "".join(roles)


@settings(max_examples=30)
@given(
    table=tables(),
    joker=st.booleans(),
    rank=st.sampled_from(["readable", "players", "deduced"]),
    deck=st.sampled_from(["default", "english", "A1 E1 S9 T2"]),
    level=st.sampled_from(["known", "all"]),
)
@example(("EES", "ES", "", "..."), True, "players", "default", "all")
@example(("EEE", "", "ET", ".nk"), True, "deduced", "default", "all")
@example(("EES", "ES", "", ".n."), True, "readable", "default", "known")
@example(("MLRT", "A", "", "...."), True, "readable", "default", "all")
@example(("A", "SS", "TE", "."), True, "players", "english", "known")
def test_the_whole_ranking_is_that_of_brute_force(small, table, joker, rank, deck, level):
    players, neutral, bonus, roles = table
    cards = reference.cards_of(players, neutral, bonus)
    needs, knows = ([f"P{n}" for n, r in enumerate(roles, 1) if r == role] for role in "nk")
    options = {"rank": rank, "needs": needs, "knows": knows, "deck": deck}
    expected = reference.ranking(small, cards, joker, level, **options)
    for limit in (0, 1, 7):
        found = letterjam.clues(
            small,
            players,
            neutral=neutral,
            bonus=bonus,
            joker=joker,
            vocabulary=level,
            limit=limit,
            **options,
        )
        assert found.total == len(expected)
        assert [
            (reference.merit(small, clue.word, clue.tokens, cards, **options), clue.word)
            for clue in found.clues
        ] == expected[: limit or None]
    for clue in found.clues:
        assert clue.tokens in set(reference.layouts(clue.word, cards, joker))
        assert set(clue.readers) == {who for who, chance in clue.chances.items() if chance >= 0.4}
        assert clue.chances == {
            player: reference.chance(small, clue.word, clue.tokens, player, cards, deck) / 100
            for player in set(clue.tokens) - set(knows)
            if player[0] == "P"
        }


def seeded_tables(count):
    draws = random.Random(7)
    for _table in range(count):
        cards = "".join(draws.sample(NAMED[draws.choice(["default", "english"])].cards, 7))
        players = draws.randint(2, 5)
        yield cards[:players], cards[players:5], cards[5 : draws.randint(5, 7)]


@pytest.fixture(scope="module")
def letters_of_words(compiled):
    return {
        level: {w: frozenset(w) for w in compiled.export(vocabulary=level) if len(w) <= 8}
        for level in ("known", "all")
    }


@pytest.mark.parametrize(
    "table",
    [*seeded_tables(20), ("EEEEE", "", ""), ("SSAA", "S", ""), ("EEZ", "", "")],
    ids="-".join,
)
def test_coverage_and_notes_on_the_shipped_lexicon(compiled, letters_of_words, table):
    players, neutral, bonus = table
    found = letterjam.clues(compiled, players, neutral=neutral, bonus=bonus)
    known, anything = (
        reference.most_covered(w, players, neutral + bonus) for w in letters_of_words.values()
    )
    assert found.clues[0].players == known
    assert (found.rarer.players if found.rarer else known) == anything
    safest = letterjam.clues(compiled, players, neutral=neutral, bonus=bonus, rank="deduced").clues[
        0
    ]
    assert found.safer == (
        safest if round(safest.expected - found.clues[0].expected, 2) >= 0.25 else None
    )


@pytest.mark.parametrize("table", [*seeded_tables(12), ("GVPH", "E", "")], ids="-".join)
def test_the_notes_beside_the_most_readable_clue(compiled, table):
    players, neutral, bonus = table
    readable, widest, safest = (
        letterjam.clues(compiled, players, neutral=neutral, bonus=bonus, rank=rank, limit=1)
        for rank in ("readable", "players", "deduced")
    )
    first, wider, safer = readable.clues[0], widest.clues[0], safest.clues[0]
    assert len(first.readers) >= max(len(wider.readers), len(safer.readers))
    assert readable.wider == (wider if wider.helped > first.helped else None)
    assert readable.safer == (safer if round(safer.expected - first.expected, 2) >= 0.25 else None)


def test_the_command_counts_only_those_who_can_read(jam, compiled):
    found = jam("clue -p G,V,P,H -n E --json").json
    assert (found["rank"], found["clues"][0]["word"]) == ("readable", "EPEE")
    assert found["clues"][0]["readers"] == ["P3"]
    assert (found["wider"]["word"], found["wider"]["readers"]) == ("PAVAGE", [])
    assert "PAVAGE uses more players’ cards (3)" in jam("clue -p G,V,P,H -n E").out
    assert letterjam.clues(compiled, "GVPH", neutral="E").clues[0].word == "PAVAGE"


def test_the_announcement_counts_the_readers(compiled):
    def said(rank):
        found = letterjam.clues(compiled, "GVPH", neutral="E", rank=rank, limit=0)
        return {clue.word: clue.announcement() for clue in found.clues}

    assert "with 1 player helped, 1 neutral stand" in said("readable")["VENGEE"]
    assert "with no player helped, 1 neutral stand" in said("readable")["PAVAGE"]
    assert "with 3 players, 1 neutral stand" in said("players")["PAVAGE"]


def test_somebody_else_should_speak_when_no_clue_has_a_reader(jam):
    assert "somebody else should speak" in jam("clue -p W,K -n I,O --no-joker").out
    assert "somebody else" not in jam("clue -p W,K -n I,O --no-joker --rank players").out
    assert "somebody else" not in jam("clue -p G,V,P,H -n E").out


def test_engines_give_the_same_bytes(jam):
    for players, neutral, bonus in seeded_tables(5):
        line = f"clue --json -p {players} --neutral={neutral} --bonus={bonus} --max-length 0"
        assert jam(line, "--engine=compiled").out == jam(line, "--engine=interpreted").out != ""


def test_two_holders_of_a_letter_need_two_of_it(lexicon):
    clues = {c.word: c for c in letterjam.clues(lexicon, "EE", neutral="TR", limit=0).clues}
    assert (clues["ETRE"].players, clues["ET"].players) == (2, 1)
    assert set(clues["ETRE"].views.values()) == {"?TRE", "ETR?"}


def test_the_joker_is_one_letter_as_often_as_needed(lexicon):
    clues = {c.word: c for c in letterjam.clues(lexicon, "A", neutral="N", limit=0).clues}
    assert clues["MAMAN"].tokens == ("*", "P1", "*", "P1", "N1")
    assert clues["MAMAN"].joker == "M"
    assert "MAIN" not in clues
    assert all(not c.joker for c in letterjam.clues(lexicon, "ANS", joker=False).clues)


def test_a_chance_is_what_guess_tells_a_player_who_thinks_of_the_word(compiled, monkeypatch):
    # A giver knows that his word exists.
    monkeypatch.setattr("solver.letterjam.search.guess.lacked_behind", lambda view: 0)
    cards = reference.cards_of("AMB", "EO")
    for clue in letterjam.clues(compiled, "AMB", neutral="EO").clues:
        for player, view in clue.views.items():
            plain = reference.weights_of_letters(compiled, view)
            if plain != reference.guessed_weights(compiled, view):
                continue  # a name or an obscenity fits, which only a guess looks up
            known = reference.thought_of(compiled, clue.word, view) / 100
            seen = "".join(letter for token, letter in cards.items() if token != player)
            odds = {
                c.letter: c.probability for c in letterjam.guess(compiled, view, seen=seen).letters
            }
            assert clue.chances[player] == pytest.approx(known * odds[cards[player]], abs=0.01)


def test_the_cap_on_length(compiled):
    def longest(**options):
        return max(
            len(c.word)
            for c in letterjam.clues(compiled, "ERS", neutral="AT", limit=0, **options).clues
        )

    assert (longest(), longest(max_length=3)) == (8, 3)
    assert longest(max_length=0) == longest(max_length=10**30) > 10


@pytest.mark.parametrize("engine", ["interpreted", "compiled"])
def test_a_word_of_one_letter_many_times(tmp_path, engine):
    (path := tmp_path / "list.txt").write_text(f"{'E' * 32}\n{'E' * 19}S\n")
    found = letterjam.clues(
        solver.open_lexicon(path, engine=engine), "EEEEE", max_length=0, vocabulary="all"
    )
    assert [(len(c.tokens), c.players, c.joker) for c in found.clues] == [
        (32, 5, None),
        (20, 5, "S"),
    ]


@pytest.mark.parametrize("engine", ["interpreted", "compiled"])
def test_house_words_count_as_clues_and_as_rivals(lettrier, jam, engine):
    def chances(line):
        found = jam(f"clue --json --no-joker --limit 0 --engine {engine} {line}").json["clues"]
        return {clue["word"]: clue["chances"]["P1"] for clue in found}

    table = "-p K -n I,W"
    before = chances(table)["KIWI"]
    assert lettrier("dict", "allow", "SIWI", "WIKWI").status == 0
    assert chances(table)["KIWI"] < before
    assert "WIKWI" in chances(table)
    lettrier("dict", "ban", "KIWI")
    assert "KIWI" not in chances(table)


def test_the_needy_come_first_and_the_informed_do_not_count(compiled):
    table = "Léa=A,Paul=W,Zoé=R,Max=S"
    assert (
        "P2" not in letterjam.clues(compiled, table, rank="deduced", max_length=4).clues[0].chances
    )
    for who in ("paul", "W", "2", "p2"):
        assert (
            "P2"
            in letterjam.clues(compiled, table, rank="deduced", max_length=4, needs=who)
            .clues[0]
            .chances
        )
    clue = letterjam.clues(compiled, table, knows="LEA,Paul,Max").clues[0]
    assert list(clue.chances) == ["P3"]
    assert clue.players == len({token for token in clue.tokens if token[0] == "P"})


def test_the_announcement_has_counts_and_nothing_else():
    clue = letterjam.Clue("TRACES", "everyday", ("P3", "P2", "P1", "*", "N1", "B2"), {})
    assert clue.announcement() == (
        "I have a word of 6 letters, with 3 players, 1 neutral stand, 1 bonus letter and the joker."
    )
    with language("fr"):
        said = letterjam.Clue("ETE", "everyday", ("P1", "N1", "P1"), {}).announcement()
    assert said == "J’ai un mot de 3 lettres, avec 1 joueur, 1 socle neutre, sans le joker."


@pytest.mark.parametrize(
    "players",
    [
        "é,r",
        "ER",
        "e r",
        "Léa=é, Jean Paul = R",
        "Léa=E Paul=R",
        "Léa:E;R",
        ["E", "Paul=R"],
        {"a": "E", "b": "r"},
    ],
    ids=str,
)
def test_players_as_people_type_them(compiled, players):
    assert letterjam.clues(compiled, players).clues == letterjam.clues(compiled, "E,R").clues


def test_threads_share_a_lexicon(compiled):
    def ask(table):
        return letterjam.clues(compiled, table[0], neutral=table[1], bonus=table[2])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, seeded_tables(12))) == list(map(ask, seeded_tables(12)))


@pytest.mark.parametrize("table", ["-p ART -n ES", "-p VPMUT -b ERSLKZ --max-length 0"])
def test_one_clue_imports_neither_numba_nor_numpy(process, compiled, table):
    done = process("letterjam", "clue", *table.split(), env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.status == 0
    assert "solver.kernels.letterjam.clues" in done.err
    assert "numba" not in done.err
    assert "numpy" not in done.err


def test_a_chance_falls_with_the_holes_the_first_letter_and_an_odd_form(tmp_path):
    def chance(word, held):
        (path := tmp_path / f"{word}.txt").write_text(word)  # with no rival
        others, alone = "".join(set(word) - {held}), solver.open_lexicon(path)
        (clue,) = letterjam.clues(alone, held, bonus=others, joker=False, vocabulary="all").clues
        return clue.chances["P1"]

    assert chance("ASSISE", "S") < chance("ASSISE", "A") < chance("ASSISE", "I")
    assert chance("CESSEES", "S") < chance("CESSE", "S")


def test_nobody_is_promised_much_who_sees_half_a_word(compiled):
    for players, neutral, bonus in seeded_tables(10):
        for clue in letterjam.clues(compiled, players, neutral=neutral, bonus=bonus).clues:
            for player, view in clue.views.items():
                assert clue.chances[player] < 0.9 or 2 * sum(map(str.isalpha, view)) > len(view)


def test_the_screen_shows_one_form_of_a_word_under_its_own_number(jam, compiled):
    line = "clue -p A,R,T -n E,S"
    listed = [clue["word"] for clue in jam(line, "--json").json["clues"]]
    rows = re.findall(r"^ +(\d+)  ([A-Z]+)", jam(line).out, re.MULTILINE)
    assert all(listed[int(number) - 1] == word for number, word in rows)
    assert int(rows[-1][0]) > len(rows) + 1
    grammar = corpus_of(compiled).grammar
    shown = [listed[0], *(word for _number, word in rows)]
    assert all(other not in grammar.kin(word) for word, other in combinations(shown, 2))
    assert jam(line, "--pick", rows[-1][0]).out.startswith(rows[-1][1])


def test_a_long_list_has_the_same_json(jam, compiled):
    found = letterjam.clues(compiled, "ART", neutral="ES", rank="readable", limit=0).as_json()
    assert len(found["clues"]) > 1000
    assert found.items() <= jam("clue -p A,R,T -n E,S --limit 0 --json").json.items()


@pytest.mark.parametrize(
    ("word", "is_ever_advised"), [("YOUPIN", False), ("MERDE", False), ("PORNO", True)]
)
def test_what_is_volunteered(compiled, word, is_ever_advised):
    for family in (False, True):
        options = {"vocabulary": "all", "family": family, "limit": 0, "joker": False}
        clues = letterjam.clues(compiled, word[0], bonus=word[1:], **options).clues
        finals = letterjam.final_words(compiled, word, **options).words
        for found in (clues, finals):
            assert (word in [one.word for one in found]) == (is_ever_advised and not family)


def test_sure_words_only(compiled):
    def standings(vocabulary):
        found = letterjam.clues(compiled, "AR", neutral="ET", vocabulary=vocabulary, limit=0)
        return {clue.standing for clue in found.clues}

    assert (standings("all"), standings("sure")) == ({"sure", "probable"}, {"sure"})
