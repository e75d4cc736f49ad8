"""A club's own list, on the phone alone."""

import json
from pathlib import Path

import pytest

from solver.web.site.own_list import name_for
from tests.lexicon.test_list_kinds import SCORED, workbook
from tests.web.player import expect
from tests.web.site.test_offline import answer, installed, reopened

CLUB = "mot;points\ncaries;8\nglorb;8\nglorbs;9\nabat-jour;0\nNiort;5\n"
SLOW = 300_000  # milliseconds: an import starts Python once more
SHELF = """const main = document.querySelector("script[type=module]").src;
  const shelf = await import(new URL("phone/lists/shelf.js", main));"""


@pytest.mark.parametrize(
    ("file", "name"),
    [("Liste d'été 2024.csv.gz", "liste-d-ete-2024"), ("fr.txt", "club"), ("…", "club")],
)
def test_a_list_is_named_after_its_file(file, name):
    assert name_for(file) == name


def choose(player, label, name, content):
    content = content.encode() if isinstance(content, str) else content
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    player.page.get_by_label(label, exact=True).set_input_files(file)


def sheet_shows(player, text):
    expect(player.page.locator("dialog[open]")).to_contain_text(text, timeout=SLOW)


def adopt(player):
    player.control("Play by this list").tap(timeout=SLOW)
    expect(player.page.locator("dialog[open]")).to_have_count(0, timeout=SLOW)


def judged(player, word):
    found = answer(player, "check", word=word)
    return found["lexicon"], found["words"][0]["valid"]


def downloaded(player, label):
    with player.page.expect_download() as download:
        player.tap(label)
    return Path(download.value.path()).read_text("utf-8")


@pytest.mark.site
def test_offline_a_list_is_imported_played_by_left_and_removed(player, host, lettrier, tmp_path):
    installed(player, "settings")
    host.stop()
    choose(player, "Add your own list", "Notre club.csv", CLUB)
    sheet_shows(player, "“notre-club”: 3 words")
    sheet_shows(player, "compounds or phrases: 1 (abat-jour)")
    player.scope.get_by_role("checkbox", name="Keep the capitalised words").tap()
    sheet_shows(player, "4 words")
    adopt(player)
    assert "GLORB" not in downloaded(player, "Export all")
    assert downloaded(player, "Save a copy") == "CARIES\nGLORB\nGLORBS\nNIORT\n"

    player = reopened(player)
    (file := tmp_path / "club.csv").write_text(CLUB, "utf-8")
    lettrier("dict", "add", "notre-club", file, "--keep-capitalised")
    steal = lettrier("jarnac", "steal", "-r", "S", "GLORB", "--lexicon", "notre-club", "--json")
    assert answer(player, "jarnac/steal", board="GLORB", reserve="S") == steal.json
    assert "GLORBS" in json.dumps(steal.json)
    player.visit("check=maison")
    player.sees("this list lacks it, but Lettrier’s own has it")
    player.sees("lexicon: notre-club")
    player.lacks("Only attested")

    player.visit("settings")
    player.tap("Lettrier's")
    assert judged(player, "glorb") == ("fr", False)
    player.tap("Yours")
    assert judged(player, "glorb") == ("notre-club", True)
    player.tap("Remove", "Remove")
    player.sees("Add your own list")
    assert judged(player, "glorb") == ("fr", False)


@pytest.mark.site
def test_a_list_outlives_failed_imports_and_is_compiled_again_after_an_update(player):
    installed(player, "settings")
    choose(player, "Add your own list", "club.xlsx", workbook(Mots=SCORED, Notes=[["bonjour"]]))
    sheet_shows(player, "Which are your words?")
    player.scope.get_by_role("button", name="Mots").tap()
    adopt(player)

    choose(player, "Replace", "notice.pdf", b"%PDF-1.7 maison")
    sheet_shows(player, "Notice.pdf is a PDF")
    player.tap("Close")
    choose(player, "Replace", "other.txt", "été\nforêt\nzèbre\n".encode("cp850"))
    player.control("été, forêt, zèbre…").tap(timeout=SLOW)
    sheet_shows(player, "It will replace “club”.")
    player.page.evaluate("IDBObjectStore.prototype.put = () => { throw new Error('full'); }; 0")
    player.control("Play by this list").tap()
    sheet_shows(player, "no room for this list")

    # As an older build left it: with the words, and with parts that this one cannot read.
    player.reload()
    as_older = f"""async () => {{ {SHELF}
      const list = {{ ...(await shelf.keptList()), index: "older" }};
      await shelf.keepList(list, await shelf.keptWords(), {{ flags: new ArrayBuffer(3) }});
    }}"""
    player.page.evaluate(as_older)
    player.reload()
    assert judged(player, "glorb") == ("club", True)
    index = player.page.evaluate(f"async () => {{ {SHELF} return (await shelf.keptList()).index }}")
    assert index != "older"

    player.page.evaluate(f"async () => {{ {SHELF} await shelf.forgetList() }}")
    player.reload()
    player.sees("The browser no longer has your word list")
    assert judged(player, "glorb") == ("fr", False)
