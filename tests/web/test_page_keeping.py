"""No move is lost: not to another tab, nor to an imported file, nor to a look at a past game."""

import json
import random
import re
from contextlib import ExitStack

import pytest

from tests.released.test_stored import sample
from tests.web.conftest import PHONE
from tests.web.player import Player, expect
from tests.web.test_page import downloaded

pytestmark = pytest.mark.slow

MODULE = """const main = document.querySelector("script[type=module]").src;
  const module = (path) => import(new URL(path, main));"""
# Holds the engine's answers until `release()`, as when Python is still starting.
SLOW_ENGINE = """() => {
  const held = new Promise((release) => { window.release = release; });
  const { fetch } = window;
  window.fetch = (...request) => held.then(() => fetch(...request));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    held.then(() => postMessage.apply(this, message));
  };
}"""
# A tab that is out of sight may hear nothing of the others.
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"
# Gives the record once the line is acknowledged, and null if it is refused.
SEND = f"""async (line) => {{ {MODULE}
  const {{ play }} = (await module("screens/all.js")).GAMES.jarnac;
  await play.send(line);
  return document.getElementById("refusal").textContent ? null : play.shown.record;
}}"""


def give(player, content, name="file.txt"):
    content = content.encode() if isinstance(content, str) else content
    file = {"name": name, "mimeType": "", "buffer": content}
    # A site has a second field after it, for a word list.
    player.page.locator("input[type=file]").first.set_input_files(file)
    player.wait()


def export_of(**data):
    return json.dumps({"lettrier": 2, "data": data})


def games_of(player):
    script = f"async () => {{ {MODULE} return (await module('core/games.js')).savedGames(); }}"
    return player.page.evaluate(script)


def second_tab(player, address):
    other = Player(player.page.context.new_page(), player.url)
    other.visit(address)
    return other


def test_a_second_tab_follows_the_game(player):
    player.start("jarnac")
    other = second_tab(player, "jarnac")
    player.type("aceert are")
    expect(other.word("ARE")).to_be_visible()
    other.type("s race")
    expect(player.word("RACE")).to_be_visible()


def test_a_line_whose_answer_comes_late_overwrites_nothing(player):
    player.start("jarnac")
    player.type("aceert are s")
    other = second_tab(player, "jarnac")
    player.page.evaluate(SLOW_ENGINE)
    player.control("I pass").tap()
    other.type("race", "n")
    record = other.view("jarnac")["record"]
    player.page.evaluate("release()")
    player.sees("changed in another tab, so this was not done", "#refusal")
    expect(player.word("RACE")).to_be_visible()
    assert [game["record"] for game in games_of(player)] == [record]


def test_a_tab_that_heard_nothing_is_refused_once(player):
    player.page.add_init_script(DEAF)
    player.start("jarnac")
    player.type("aceert are s")
    second_tab(player, "jarnac").type("race", "n")
    player.tap("I pass")
    player.sees("changed in another tab", "#refusal")
    assert "pass" not in player.view("jarnac")["record"]
    player.tap("I pass")
    assert "RACE" in player.view("jarnac")["record"]
    assert "pass" in player.view("jarnac")["record"]


def test_a_line_from_another_screen_is_meant_for_the_game_as_it_stands(player):
    player.start("jarnac")
    player.visit()
    player.reload()
    assert player.page.evaluate(SEND, "aceert are").endswith("lay ARE\n")


def test_an_export_adds_its_games_and_words_and_only_offers_its_settings(player, tmp_path):
    player.start("jarnac", Who_starts="Léa")
    player.type("aceert are")
    player.visit("check=glorb")
    player.tap("Allow it at our table")
    player.visit("settings")
    player.switch("Family mode")
    whole = downloaded(player, tmp_path, "Export all").read_text("utf-8")
    player.page.evaluate("localStorage.clear()")
    player.reload()
    give(player, whole.encode("utf-16"))
    player.sees("New here: 1.", "dialog")
    player.sees("Family mode off", "dialog")
    player.tap("Keep mine")
    assert (player.stored("house"), player.stored("family")) == ({"GLORB": True}, None)

    give(player, whole)
    player.sees("Already here: 1.", "dialog")
    player.tap("Take its settings")
    assert player.stored("family") is False
    player.visit("jarnac")
    expect(player.word("ARE")).to_be_visible()


def test_a_continuation_is_merged_and_a_twin_is_told_and_never_overwritten(player):
    player.start("jarnac")
    player.type("aceert are s")
    [game] = games_of(player)
    older = re.sub(r"jarnac \d", "jarnac 1", game["record"]).replace("family yes\n", "")

    def bring(line):
        player.visit("games")
        give(player, export_of(**{f"game.{game['id']}": game | {"record": f"{older}{line}\n"}}))
        said = player.page.locator("dialog").inner_text()
        player.tap("Close")
        return said

    assert "Brought up to date: 1." in bring("1 pass")
    assert "played differently here" in bring("1 lay SEC")
    player.sees("one of several versions")
    player.visit(f"jarnac/{game['id']}+")
    player.type("n")
    assert "Already here: 1." in bring("1 lay SEC")
    assert {game["record"].splitlines()[-1] for game in games_of(player)} == {"1 pass", "1 draw N"}


def test_each_file_that_cannot_be_imported_is_told_why(player):
    player.visit("settings")
    game = {"id": "a", "kind": "jarnac", "route": "jarnac/follow", "at": 1, "record": ""}
    for content, reason in [
        (export_of(house={})[:-2], "damaged"),
        ("[]", "damaged"),
        (export_of(**{"game.a": 1}), "damaged"),
        (export_of(**{"game.a": game | {"undone": 5}}), "damaged"),
        ('{"lettrier": 3, "games": []}', "update Lettrier"),
        ("", "empty"),
        ("pain, beurre", "neither a saved game nor an export"),
        ("# lettrier jarnac 99\n", "needs a newer Lettrier"),
    ]:
        give(player, content)
        player.sees(reason, "#refusal")
    assert games_of(player) == []


def test_a_value_of_the_wrong_kind_breaks_no_screen(player):
    player.visit("settings")
    give(player, export_of(word=5, lang="xx", family="no", house={"zut": 1}, screen=[]))
    player.tap("Close")
    assert [player.stored(name) for name in ("word", "lang", "family", "house")] == [None] * 4
    player.page.evaluate("key => localStorage[key] = 5", player.key("word"))
    player.visit("dictionary")
    expect(player.page.get_by_role("searchbox")).to_have_value("")


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("jarnac-gentle.txt", "jarnac"),
        ("jarnac-training.txt", "train"),
        ("loveletter-zman.txt", "loveletter"),
    ],
)
def test_one_games_record_opens_on_its_own_screen(player, name, kind):
    for address in ("settings", "games"):
        player.visit(address)
        give(player, sample(name))
        player.page.wait_for_url(f"**#{kind}")
    assert [game["kind"] for game in games_of(player)] == [kind]


def test_a_past_game_is_looked_at_and_takes_over_only_once_played(player):
    player.start("jarnac", Who_starts="Léa")
    player.type("aceert are")
    player.start("jarnac", Who_starts="Nobody")
    player.start("jarnac", Who_starts="Paul")
    player.type("caries caries")
    player.visit("train")
    player.visit("games")
    expect(player.page.locator(".past")).to_have_count(2)
    player.tap(re.compile("Léa"))
    expect(player.word("ARE")).to_be_visible()
    player.visit()
    player.sees("Resume: Paul")
    player.visit("games")
    player.tap(re.compile("Léa"))
    player.type("s")
    player.visit()
    player.sees("Resume: Léa")


def test_no_acknowledged_move_is_ever_missing(browser, url, tmp_path):
    """Three profiles play, export and import in any order. The first has two tabs.

    Comments stand for moves: a game takes one at any time, and each can be told from the others.
    """
    rng = random.Random(1)
    with ExitStack() as stack:
        profiles = [
            stack.enter_context(browser.new_context(locale="en-GB", **PHONE)) for _ in range(3)
        ]
        profiles[0].add_init_script(DEAF)
        tabs = [Player(profile.new_page(), url) for profile in (profiles[0], *profiles)]
        tabs[0].start("jarnac")
        tabs[0].type("aceert are")
        owed = {profile: set() for profile in profiles}
        files, refused = [], 0

        def export(tab):
            tab.visit("settings")
            text = downloaded(tab, tmp_path, "Export all").read_text("utf-8")
            files.append((text, set(owed[tab.page.context])))

        def bring(tab):
            text, records = rng.choice(files)
            tab.visit("settings")
            give(tab, text)
            tab.tap("Close")
            owed[tab.page.context] |= records

        def look(tab):
            tab.visit(f"jarnac/{rng.choice(games_of(tab))['id']}")

        export(tabs[0])
        for tab in tabs:
            bring(tab)
            tab.visit("jarnac")
        for step in range(50):
            tab = rng.choice([*tabs, *tabs[:2]])
            if act := rng.choice([export, bring, look, None, None, None]):
                act(tab)
                if act is not look:
                    tab.visit("jarnac")
            elif record := tab.page.evaluate(SEND, f"# move {step}"):
                assert f"# move {step}\n" in record
                owed[tab.page.context].add(record)
            else:
                refused += 1
            kept = [game["record"] for game in games_of(tab)]
            for record in owed[tab.page.context]:
                assert any(one.startswith(record) for one in kept), (step, record)
        assert refused
        assert max(len(games_of(tab)) for tab in tabs) > 1
