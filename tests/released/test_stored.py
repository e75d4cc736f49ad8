"""What the first release stored still opens whole. The samples in stored/ are never edited.

That release wrote them, but for the comments and the deck, which are typed by a user.
"""

import json
import os
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

import solver

STORED = Path(__file__).parent / "stored"


def sample(name):
    return (STORED / name).read_text("utf-8")


def unversioned(record):
    """A record is written back in today's version of its format, which its title ends with."""
    title, _end, rest = record.partition("\n")
    return title.rpartition(" ")[0], rest


@pytest.fixture
def opened(lettrier, tmp_path, monkeypatch):
    """A command's JSON, in a folder that holds a copy of the samples."""
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def run(line):
        outcome = lettrier(*line.split(), "--json")
        assert outcome.status == 0, outcome.err
        return outcome.json

    return run


@pytest.fixture
def old_home(home):
    shutil.copytree(STORED / "home", home, dirs_exist_ok=True)


def picked(found, *keys):
    return [found[key] for key in keys]


def sides(game):
    return [picked(side, "name", "board", "reserve") for side in game["sides"]]


def test_settings(old_home, opened):
    assert solver.stored_settings() == {
        "lexicon": "club",
        "rules": "competition",
        "vocabulary": "known",
        "engine": "interpreted",
        "lang": "fr",
    }
    found = opened("match m_is_n")
    assert picked(found, "lexicon", "rules", "vocabulary") == ["club", "competition", "known"]


def test_house_words(old_home):
    assert solver.house_words() == {"GLORB": True, "WESH": True, "ZUT": False}


def test_an_imported_lexicon(home):
    shutil.copytree(STORED / "home" / "lexicons", home / "lexicons")
    club = solver.list_lexicons()[1]
    assert (club.name, club.words, club.origin) == ("club", 3, "club.csv")
    assert solver.open_lexicon("club").export() == ["COEUR", "GLORB", "MAISON"]


def test_a_jackmot_table(opened):
    found = opened("jackmot show jackmot.txt")
    assert picked(found, "colour", "mode", "crossing") == ["black", "facile", "one"]
    table = found["table"]
    assert {(c["row"], c["column"]): (c["letters"], c["fruit"]) for c in table["cells"]} == {
        (1, 3): ("B", None),
        (3, 3): ("N", None),
        (2, 1): ("MA", "kiwi"),
        **{(2, at): (letters, None) for at, letters in enumerate(["IS", "O.", "S"], 2)},
        **{(5, at): (letters, "kiwi") for at, letters in enumerate(["RA", "IS", "ON", "S"], 1)},
    }
    assert [picked(row, "letters", "owner", "marker") for row in table["rows"] if row["owner"]] == [
        ["MAISO.S", "black", "suite"],
        ["RAISONS", "white", "jackmot"],
    ]
    text = opened("jackmot apply A --at 1,4 --colour white --table jackmot.txt")["text"]
    assert "# Sunday, against Léa" in text
    assert "# the first suite" in text


def test_jackmots_earlier_tables(opened, home):
    # An entry is named after its table's path, so it cannot be stored under its own name.
    key = os.fsencode(os.path.realpath("jackmot.txt")) + b"\0" + sample("jackmot.txt").encode()
    (folder := home / "games" / "jackmot-undo").mkdir(parents=True)
    shutil.copy("jackmot-undo.txt", folder / f"{sha256(key).hexdigest()[:32]}.txt")
    assert len(opened("jackmot undo jackmot.txt")["table"]["cells"]) == 9
    assert Path("jackmot.txt").read_text("utf-8") == sample("jackmot-undo.txt")


def test_a_letter_jam_record(opened):
    found = opened("letterjam follow letterjam-follow.txt --do show")
    assert unversioned(found["record"]) == unversioned(sample("letterjam-follow.txt"))
    assert picked(found, "deck", "family", "seen", "free") == ["english", True, "ABEEILMORSU", []]
    assert [picked(player, "name", "letter", "red", "result") for player in found["players"]] == [
        ["Léa", None, 1, None],
        ["Paul", "M", 2, "MURS"],
        ["Zoé", "O", 1, 3],
    ]
    assert picked(found["cards"][0], "clues", "letter") == [["?ABLE"], "T"]


def test_a_jackmot_record(opened):
    game = opened("jackmot follow jackmot-game.txt --do show")
    assert picked(game, "colour", "turn", "moves", "winner") == ["black", "black", 13, None]
    assert [card["text"] for card in game["hand"]] == ["E", "/ENT", "A:pêche/AGE:pêche"]
    assert [picked(row, "letters", "owner", "marker") for row in game["suites"]] == [
        ["MAISONS", "white", "jackmot"]
    ]
    assert unversioned(game["record"]) == unversioned(sample("jackmot-game.txt"))


def test_a_letter_jam_deck(opened):
    cards = "A6,B1,C2,D2,E10,F1,G1,H1,I5,J1,L3,M2,N4,O4,P2,R5,S5,T4,U4,V1"
    for clue in ("?OUR", "CH?T", "?A"):
        found = opened(f"letterjam guess {clue} --deck deck.txt")
        assert found["deck"] == "custom"
        assert found == opened(f"letterjam guess {clue} --deck {cards}")


def test_a_jarnac_record(opened):
    game = opened("jarnac table jarnac-table.txt --do show")
    assert sides(game) == [["Léa", [], "AEIO"], ["Jean Paul", ["TRACE", "PLUMES"], "EN"]]
    assert picked(game, "rules", "vocabulary", "jarnacs") == ["competition", "known", "tell"]
    assert game["variants"] == ["different-root", "whole-exchange"]
    assert picked(game, "moves", "turn", "expects") == [19, 1, "start"]
    assert set(sample("jarnac-table.txt").splitlines()[1:]) <= set(game["record"].splitlines())
    assert opened("jarnac review jarnac-table.txt")["turns"][0]["taken"][0]["word"] == "TRACE"


def test_a_game_against_the_computer_resumes_with_its_bag(opened, home):
    (home / "games").mkdir()
    shutil.copy("jarnac-play.txt", home / "games" / "jarnac-play-20260101-120000.txt")
    game = opened("jarnac play --resume --do show")
    assert sides(game) == [["Lettrier", ["MURA", "CHU"], "NNU"], ["Léa", [], "ELSTTU"]]
    assert game["computer"] == {"level": "expert", "number": 10, "side": 1, "seed": 7}
    assert picked(game, "variants", "moves", "turn") == [["own-letters"], 12, 2]
    assert opened("jarnac play --resume --do /draw")["record"].endswith("2 draw E\n")


def test_a_classic_love_letter_log(opened, home):
    (home / "games").mkdir()
    shutil.copy("loveletter-classic.txt", home / "games" / "loveletter-20260101-120000.txt")
    now = opened("loveletter follow --resume")
    assert picked(now, "edition", "round", "hand") == ["classic", 2, ["pretre", "garde"]]
    assert now["tokens"] == {"me": 2, "Léa": 2}


def test_a_zman_love_letter_log(opened):
    now = opened("loveletter follow loveletter-zman.txt")
    assert picked(now, "edition", "round", "hand") == ["zman", 1, ["baron", "garde"]]
    assert {seat["name"]: seat["discards"] for seat in now["players"]} == {
        "me": ["pretre"],
        "Léa": ["prince", "garde"],
        "Paul": ["garde", "baron", "chancelier"],
        "Zoé": ["servante", "espionne"],
    }
    assert now["players"][1]["chances"]["roi"] == 1


def opened_with(player, name):
    player.visit()
    player.page.evaluate(
        "stored => { localStorage.clear(); Object.assign(localStorage, stored); }",
        json.loads(sample(name)),
    )
    player.reload()


def test_the_browsers_first_storage(player):
    from tests.web.player import expect

    opened_with(player, "browser.json")
    page = player.page
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    player.tap("Réglages", "English")

    player.visit("letterjam")
    player.sees("My card 2")
    expect(player.page.get_by_role("img", name="F, R, O, my card, A, G, E")).to_be_visible()
    expect(page.locator(".stands .tile")).to_have_text(list("?ARTESG*"))
    assert "S" in player.view("letterjam")["seen"]
    player.tap("My card 1: I set")
    expect(player.scope.get_by_role("img", name="M, A, my card, S, O, N")).to_be_visible()

    player.visit("position")
    player.sees("Different root")
    expect(player.page.get_by_role("button", name="sorbets")).to_be_visible()
    player.visit("jarnac")
    expect(player.word("CARIES")).to_be_visible()
    player.sees("Léa", ".boards")

    player.visit("jackmot")
    expect(page.locator(".cell.laid")).to_have_count(4)
    assert [card["text"] for card in player.view("jackmot")["hand"]] == ["E:kiwi/ENT"]
    player.tap("Undo")
    expect(page.locator(".cell.laid")).to_have_count(3)

    player.visit("dictionary")
    expect(page.get_by_role("searchbox")).to_have_value("zut")
    player.sees("Valid", ".verdict")


@pytest.mark.parametrize("source", ["storage", "export"])
def test_the_browsers_second_storage(player, source):
    if source == "storage":
        opened_with(player, "browser-2.json")
    else:
        player.visit("settings")
        file = {"name": "all.json", "mimeType": "", "buffer": sample("phone-export.json").encode()}
        player.page.locator("input[type=file]").set_input_files(file)
        player.sees("Games in the file: 2")
        player.tap("Take its settings")
    player.visit("jarnac")
    player.sees("Léa: tap a line", "#dock")
    player.tap("Redo")
    player.sees("Paul draws", "#dock")
    player.visit("loveletter")
    player.sees("Baron", ".held")
    player.visit("check=glorb")
    player.sees("Valid", ".verdict")
    assert (player.stored("family"), player.stored("theme")) == (False, "dark")


def test_a_gentle_game_at_a_numbered_level(opened):
    found = opened("jarnac play jarnac-gentle.txt --do show")
    assert (found["computer"]["number"], found["family"]) == (2, True)
    assert "gentle yes" in found["record"]
    assert unversioned(found["record"]) == unversioned(sample("jarnac-gentle.txt"))


def test_training_progress(opened):
    found = opened("jarnac train jarnac-training.txt --do show")
    assert picked(found["progress"], "answered", "right", "misses") == [44, 32, 2]
    assert found["position"] == {"board": ["CARIES", "SORBETS"], "reserve": "NS"}
    assert unversioned(found["record"]) == unversioned(sample("jarnac-training.txt"))


def test_a_jarnac_game_that_has_ended(opened):
    game = opened("jarnac follow jarnac-ended.txt --do show")
    assert picked(game, "over", "winner", "moves") == [True, 2, 11]
    assert game["sides"][1]["board"] == ["CASIERS", "BROSSENT"]
    assert unversioned(game["record"]) == unversioned(sample("jarnac-ended.txt"))


def test_a_letter_jam_game_joined_under_way(opened):
    game = opened("letterjam follow letterjam-joined.txt --do show")
    assert picked(game, "deck", "bonus") == ["custom", ["G", "E"]]
    assert [card["clues"] for card in game["cards"][:2]] == [[], ["MA?SON"]]
    assert unversioned(game["record"]) == unversioned(sample("letterjam-joined.txt"))


def test_a_jackmot_game_from_a_first_card(opened):
    game = opened("jackmot follow jackmot-first.txt --do show")
    assert picked(game, "mode", "crossing", "spelling", "family") == ["facile", "one", "part", True]
    assert unversioned(game["record"]) == unversioned(sample("jackmot-first.txt"))


def test_a_corrected_jackmot_game(opened):
    game = opened("jackmot follow jackmot-corrected.txt --do show")
    assert [card["text"] for card in game["hand"]] == ["IS:kiwi", "E"]
    assert [picked(row, "letters", "owner", "marker") for row in game["suites"]] == [
        ["MAISON", "white", "suite"]
    ]
    assert unversioned(game["record"]) == unversioned(sample("jackmot-corrected.txt"))


def test_a_love_letter_log_with_the_rarer_steps(opened):
    now = opened("loveletter follow loveletter-every-step.txt")
    assert picked(now, "round", "moves", "waiting_for") == [2, 19, ["Léa"]]
    assert now["tokens"] == {"me": 1, "Léa": 0, "Paul": 0}
    assert picked(now["players"][0], "out", "discards") == [True, ["roi", "pretre"]]


def test_a_love_letter_log_that_ends_in_a_showdown(opened):
    score = opened("loveletter follow loveletter-showdown.txt")["score"]
    assert picked(score, "winners", "reason", "card") == [["me"], "highest_card", "princesse"]
