"""The phone alone, in Chromium, from a plain file server that compresses nothing."""

import json
import statistics
import sys
from itertools import pairwise, takewhile
from operator import truediv
from pathlib import Path
from random import Random

import pytest

from benchmarks import measuring, positions
from dictionaries.tiles.positions import HARD, MILD, photographed
from solver.jarnac import read_photo
from solver.web.site.runtime import PYODIDE, cached_runtime
from tests.jarnac.referee.test_computer_turn import LONG_TURN
from tests.web.conftest import PHONE, installed, launch_options
from tests.web.photographs import read_in, saved
from tests.web.player import Player
from tests.web.site.asking import READY, USUAL, timed
from tests.web.site.hosting import PATH, Host
from tests.web.test_page_jarnac_computer import open_game

ROUNDS = 7
POSITIONS = 120
PHOTOGRAPHS = 30
SLOWER = 4
PATIENCE = 300_000
GAME = "1 board CARIES SORBETS\n1 reserve SN\n2 turn jarnac"

# As the page opens: when the game is drawn, and when a tap made at that moment is answered.
WATCH = """
window.moments = new Promise((done) => {
  const drawn = () => {
    if (!document.querySelector(".boards")) return;
    removeEventListener("drawn", drawn);
    requestAnimationFrame(() => setTimeout(() => {
      const screen = performance.now();
      addEventListener("idle", () => done([screen, performance.now()]));
      const buttons = [...document.querySelectorAll("#dock button")];
      buttons.find((b) => /Jarnac\\?/.test(b.textContent)).click();
    }));
  };
  addEventListener("drawn", drawn);
});
"""
# The moment of the pass, then each one at which a board has changed.
WATCH_WORDS = """() => {
  const lines = () => [...document.querySelectorAll(".line")].map((l) => l.textContent).join();
  let last = lines();
  window.wordsShown = [];
  addEventListener("click", () => wordsShown.push(performance.now()), true);
  addEventListener("drawn", () => {
    if (lines() !== last) wordsShown.push(performance.now());
    last = lines();
  });
}"""
BARE = {
    "index.html": '<script>window.moment = new Promise((done) => { new Worker("bare.js", '
    '{ type: "module" }).onmessage = () => done(performance.now()); });</script>',
    "bare.js": 'import { loadPyodide } from "./pyodide.mjs";'
    'postMessage((await loadPyodide()).runPython("1"));',
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    installed("npm")
    folder = tmp_path_factory.mktemp("site")
    measuring.running(
        [sys.executable, str(measuring.ROOT / "cli.py"), "site", str(folder), "--json"]
    )()
    return folder


@pytest.fixture
def phone(tmp_path):
    """With its storage on disk, as a phone's is."""
    from playwright.sync_api import sync_playwright

    options = launch_options() | PHONE | {"locale": "en-GB"}
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(tmp_path / "profile", **options)
        context.set_default_timeout(PATIENCE)
        yield context
        context.close()


def with_a_game(phone, url):
    """Stores a game, as a player would have left it, whose next tap asks for a Jarnac."""
    game = {"id": "1", "kind": "jarnac", "route": "jarnac/follow", "at": 1, "record": GAME}
    stored = {"game.1": game, "current.jarnac": "1"}
    lines = (
        f"localStorage['lettrier.3.{PATH}:{k}'] = '{json.dumps(v)}';" for k, v in stored.items()
    )
    page = phone.new_page()
    page.add_init_script("".join(lines).replace("\\n", "\\\\n"))
    page.goto(f"{url}#jarnac")
    return page


def test_transfer(figure, phone, folder):
    with Host(folder) as host:
        page = phone.new_page()
        page.goto(host.url)
        text, _taken = timed(page, "jarnac/follow", record=GAME, line="???", explain=True)
        assert "CASIERS" in text
        # The rest of the download starts once the answer is out, and with this file.
        needed = takewhile(lambda sent: sent[0] != "build.json", host.sent)
        first = sum(size for _path, size in needed) / 1e6
        page.wait_for_selector(READY)
        camera = sum(size for path, size in host.sent if path.startswith("camera/")) / 1e6
        whole = sum(size for _path, size in host.sent) / 1e6 - camera
    figure("Transfer before the first Jarnac answer", f"{first:.1f} MB", "≤ 12 MB", first <= 12)
    measured = f"{whole:.1f} MB, then {camera:.1f} MB for the camera"
    figure("Transfer for all but definitions and the camera", measured, "≤ 18 MB", whole <= 18)


def test_a_later_start(figure, phone, folder, tmp_path):
    (bare := tmp_path / "bare").mkdir()
    for name in PYODIDE.sha_256:
        (bare / name).write_bytes(Path(cached_runtime(), name).read_bytes())
    for name, text in BARE.items():
        (bare / name).write_text(text)
    with Host(folder) as host:
        page = with_a_game(phone, host.url)
        page.wait_for_selector(READY)
        page.wait_for_selector(".boards")
        left = page.evaluate("({ ...localStorage })")
        page.close()

    def opened(url, script, moment):
        with phone.new_page() as page:
            page.add_init_script(script)
            page.goto(url, wait_until="commit")
            taken = page.evaluate(moment)
            assert url == peer.url or "There is a Jarnac" in page.inner_text("body")
            return taken

    as_left = f"Object.assign(localStorage, {json.dumps(left)});{WATCH}"
    waiting = (
        "new Promise((go) => { const t = setInterval(() => window.moment && go(moment), 50) })"
    )
    with Host(bare) as peer:
        rounds = [
            (*opened(f"{host.url}#jarnac", as_left, "moments"), opened(peer.url, "", waiting))
            for _round in range(ROUNDS + 1)
        ]
    screens, answers, bares = zip(*rounds[1:], strict=True)
    screen, ratio = (
        statistics.median(screens) / 1000,
        statistics.median(map(truediv, answers, bares)),
    )
    figure(
        "A later start, offline: the last game on screen",
        f"{screen:.2f} s",
        "≤ 0.5 s",
        screen <= 0.5,
    )
    measured = f"{ratio:.2f} × bare Pyodide's start ({statistics.median(answers) / 1000:.1f} s)"
    figure("The same: the first answer", measured, "≤ 1.3 ×", ratio <= 1.3)


def test_usual_questions_and_the_heap(figure, phone, folder, compiled):
    with Host(folder) as host:
        page = phone.new_page()
        page.goto(host.url)
        page.wait_for_selector(READY)
        for route, questions in USUAL.items():
            replies = [
                timed(page, route, **q, explain=True) for q in questions(compiled, POSITIONS)
            ]
            assert [text for text, _taken in replies if "error" in json.loads(text)] == []
            times = sorted(taken for _text, taken in replies)
            slow = times[int(0.95 * POSITIONS)]
            measured = f"{slow:.0f} ms (median {statistics.median(times):.0f})"
            figure(f"`{route}`, 95th percentile", measured, "≤ 150 ms", slow <= 150)
        for route, fields in [
            ("jarnac/play", {"level": "10", "seed": 1, "second": True}),
            ("jarnac/train", {"seed": 1}),
            ("loveletter/follow", {"line": "players me Léa Paul; hand 1; me draws 5"}),
        ]:
            assert "error" not in json.loads(timed(page, route, **fields)[0])
        [worker] = page.workers
        size = "async () => (await import(location.href)).pyodide._module.HEAP8.length"
        heap = worker.evaluate(size) / 1e6
    figure(
        "The worker's heap, after every game",
        f"{heap:.0f} MB",
        "≤ 150 MB",
        heap <= 150,
    )


def test_the_pace_of_level_ten(figure, phone, folder):
    """Chromium's throttle spares workers, so the engine's own time is also multiplied by hand."""
    record = LONG_TURN.replace("gentle yes", "")
    with Host(folder) as host:
        page = phone.new_page()
        page.goto(host.url)
        page.wait_for_selector(READY)
        throttle = page.context.new_cdp_session(page)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        player = Player(page, host.url)
        open_game(player, record)
        page.evaluate(WATCH_WORDS)
        player.control("I pass").tap()
        player.control("Draw").wait_for()
        shown = page.evaluate("wordsShown")
        played = player.view("jarnac")["record"]

        throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.reload()  # so that the engine has learnt nothing of this turn
        text, _taken = timed(page, "jarnac/play", record=record, line=".", page=True)
        view, thoughts = json.loads(text), []
        while view["goes_on"]:
            text, taken = timed(page, "jarnac/play", record=view["record"], page=True)
            view = json.loads(text)
            thoughts.append(SLOWER * taken / 1000)
    assert view["record"] == played
    gaps = [(later - earlier) / 1000 for earlier, later in pairwise(shown)]
    for work, waits in (("under Chromium's throttle", gaps), ("the engine's time × 4", thoughts)):
        figure(
            f"Level 10's wait for a word, four times slower: {work}",
            f"median {statistics.median(waits):.1f} s, worst {max(waits):.1f} s of {len(waits)}",
            "≤ 2 s",
            max(waits) <= 2,
        )


def test_photographs(figure, phone, folder, compiled):
    """Drawn positions, mild and hard in turn, enlarged to 12 megapixels."""
    times, same = [], 0
    with Host(folder) as host:
        page = phone.new_page()
        page.goto(host.url)
        page.wait_for_selector(READY)
        drawn = positions.boards(compiled, PHOTOGRAPHS, range(2, 9), range(2, 8))
        for seed, (board, reserve) in enumerate(drawn):
            image = photographed(Random(seed), None, board, reserve, (MILD, HARD)[seed % 2])
            size = (4000, 3000) if image.width > image.height else (3000, 4000)
            content = saved(image.resize(size).convert("RGB"), quality=90)
            side, taken = read_in(page, content)
            expected = read_photo(compiled, content)
            same += side == {"board": list(expected.board), "reserve": expected.reserve}
            times.append(taken / 1000)
    usual = statistics.median(times[1:])
    measured = f"{usual:.1f} s ({times[0]:.1f} s for the first, which loads the reader)"
    figure("A 12-megapixel picture", measured, "≤ 3 s", usual <= 3)
    figure("Read as the command reads it", f"{same} of {len(times)}", "all", same == len(times))
