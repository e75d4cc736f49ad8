"""The camera on a site: it comes last, works offline, and can be left out."""

import json
import shutil

import pytest

from solver.web.site import runtime
from tests.web.photographs import BOARD, READ, encoded, photograph, saved, table
from tests.web.player import Player, expect
from tests.web.site.asking import READY
from tests.web.site.hosting import Host
from tests.web.test_other_browsers import firefox, webkit

pytestmark = pytest.mark.site


def test_it_is_downloaded_last_and_works_offline(player, host):
    player.visit("jarnac=CARIES,SORBETS+SN")
    player.sees("a swing of 198")
    player.page.wait_for_selector(READY, timeout=120_000)
    paths = [path for path, _size in host.sent]
    first = next(at for at, path in enumerate(paths) if path.startswith("camera/"))
    assert paths.index("build.json") < first
    late = [path for path in paths[first:] if path.startswith(("app/", "data/"))]
    assert len(late) < 4  # those that were under way with it
    assert len(player.page.workers) == 1
    host.stop()
    player.tap("Clear the position")
    player.reload()
    photograph(player, saved(table()))
    player.tap("Show the answer")
    player.sees("a swing of 198")


@pytest.mark.parametrize("launch", [webkit, firefox])
def test_other_browsers_run_the_reader(launch, host, tmp_path):
    wait = f"setInterval(() => document.querySelector('{READY}') && arguments[0](1), 100)"
    read = f"{READ} read('{encoded(saved(table()))}').catch(String).then(arguments[0]);"
    with launch(tmp_path) as (visit, run):
        visit(host.url)
        run(wait)
        outcome = run(read)
    assert outcome[0] == {"board": BOARD, "reserve": "NS"}, outcome


def test_without_npm_a_site_is_built_without_it(site, lettrier, player, tmp_path, monkeypatch):
    copy = shutil.copytree(runtime.cached_runtime(), tmp_path / "pyodide")
    cached = runtime.cached_runtime
    monkeypatch.setattr(runtime, "cached_runtime", lambda package: cached(package) + "-none")
    monkeypatch.setenv("PATH", "")
    folder = shutil.copytree(site.folder, tmp_path / "site")
    outcome = lettrier("site", folder, "--runtime", copy, "--json")
    assert "the site will have no camera" in outcome.err
    assert (outcome.status, json.loads(outcome.out)["bytes"]["camera"]) == (0, 0)
    assert list(folder.glob("camera/*")) == []
    with Host(folder) as host:
        without = Player(player.page, host.url)
        without.visit("jarnac=CARIES,SORBETS+SN")
        without.sees("a swing of 198")
        expect(without.page.locator(".camera")).to_have_count(0)
