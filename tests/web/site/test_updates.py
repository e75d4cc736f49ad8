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


def wait_for_update(player):
    for _try in range(600):
        if player.page.evaluate(f"async () => !!(await {CACHE}.match('update.json'))"):
            return
        player.page.wait_for_timeout(200)
    pytest.fail("no update was downloaded")


def test_an_update_waits_for_the_player_and_keeps_the_game(player, host, newer):
    installed(player)
    player.start("jarnac")
    player.type("caries caries s")
    record = player.view("jarnac")["record"]
    host.folder, host.sent = newer, []
    player.reload()
    wait_for_update(player)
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
    with player.page.context.expect_event("requestfailed", lambda asked: asked.url.endswith(new)):
        player.reload()
    host.stop()
    player = reopened(player)
    assert lexicon_of(player) == "fr"
    player.lacks("new version", "#notices")

    host.alter = lambda _path, content: content
    host.start()
    player.reload()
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
    builds = f"async () => (await {CACHE}.keys()).filter((r) => r.url.endsWith('main.js')).length"
    for _try in range(600):
        if other.page.evaluate(builds) == 1:
            break
        other.page.wait_for_timeout(200)
    assert other.page.evaluate(builds) == 1
