"""From one build to the next, which has a club's own list."""

import json
import shutil
import subprocess

import pytest

from solver.web.site.runtime import cached_runtime
from tests.web.player import Player, expect
from tests.web.site.asking import READY
from tests.web.site.test_mishaps import CACHE
from tests.web.site.test_offline import answer, installed, reopened

pytestmark = pytest.mark.site


@pytest.fixture(scope="module")
def newer(site, command_line, tmp_path_factory):
    """Built over a copy of the first, and with neither npm nor Node.js."""
    work = tmp_path_factory.mktemp("newer")
    (words := work / "Our list.txt").write_text("glorb\ncaries\ncasiers\n")
    folder = shutil.copytree(site.folder, work / "site")
    command = [*command_line, "site", folder, "--lexicon", words, "--runtime", cached_runtime()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", "")
        done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "only if you have the right" in done.stderr
    assert "will start slowly" in done.stderr
    assert len(list(folder.glob("app/*"))) == 1
    assert str(work) not in next(folder.glob("app/*/contents.json")).read_text("utf-8")
    return folder


def lexicon_of(player):
    found = answer(player, "check", word="glorb")
    assert found["words"][0]["valid"] == (found["lexicon"] == "club")
    return found["lexicon"]


def until(player, has_happened):
    for _try in range(600):
        if has_happened():
            return
        player.page.wait_for_timeout(200)
    pytest.fail("it did not happen in two minutes")


def kept(player, ending):
    """How many of the phone's files have a name that ends so."""
    names = player.page.evaluate(f"async () => (await {CACHE}.keys()).map(({{ url }}) => url)")
    return sum(name.endswith(ending) for name in names)


def test_an_update_waits_for_the_player_and_keeps_the_game(player, host, newer):
    installed(player)
    player.start("jarnac")
    player.type("caries caries s")
    record = player.view("jarnac")["record"]
    host.folder, host.sent = newer, []
    player.reload()
    until(player, lambda: kept(player, "/update.json"))
    assert sum(size for _path, size in host.sent) < 4e6  # not the runtime, nor the shipped words
    host.stop()

    player = reopened(player)
    assert (lexicon_of(player), player.page.locator(".notice").count()) == ("fr", 0)
    player.tap("Back")
    with player.page.expect_navigation():
        player.control("Update").tap()
    player.visit("jarnac")
    assert (lexicon_of(player), player.view("jarnac")["record"]) == ("club", record)
    player.type("casiers")
    expect(player.word("CASIERS")).to_be_visible()
    player.page.wait_for_selector(READY)


def test_an_update_installs_whole_or_not_at_all(player, host, site, newer):
    installed(player)
    new = min({p.name for p in newer.glob("data/*")} - {p.name for p in site.folder.glob("data/*")})
    host.folder, host.alter = newer, lambda path, got: got[::-1] if path.endswith(new) else got
    player.reload()
    until(player, lambda: sum(path.endswith(new) for path, _size in host.sent) > 1)
    host.stop()
    player = reopened(player)
    assert lexicon_of(player) == "fr"
    player.lacks("new version", "#notices")

    host.alter = lambda _path, content: content
    host.start()
    player.reload()
    until(player, lambda: kept(player, "/update.json"))
    player.sees("A new version is ready", "#notices")
    other = Player(player.page.context.new_page(), player.url)
    version = json.loads((newer / "build.json").read_bytes())["version"]
    other.page.goto(other.url, wait_until="commit")
    other.page.wait_for_selector(f"{READY} script[src*='{version}']", state="attached")
    assert lexicon_of(other) == "club"
    host.stop()
    assert lexicon_of(player) == "fr"  # the older tab still has its files

    host.start()
    player.page.close()
    other.reload()
    until(other, lambda: kept(other, "/main.js") == 1)
