"""Spoiled downloads, full storage, old browsers and iPhones."""

import pytest

from tests.web.player import expect
from tests.web.site.asking import READY
from tests.web.site.test_offline import installed, reopened

pytestmark = pytest.mark.site

SPOILED = {
    "cut": lambda content: content[: len(content) // 2],
    "damaged": lambda content: content[:-1] + bytes([content[-1] ^ 1]),
}
CACHE = "(await caches.open((await caches.keys())[0]))"


@pytest.mark.parametrize("how", SPOILED)
def test_a_spoiled_download_is_noticed_and_finished_later(player, host, how):
    chunks = sorted((host.folder / "data").iterdir(), key=lambda path: path.stat().st_size)
    spoiled = f"data/{chunks[-1].name}"
    host.alter = lambda path, content: SPOILED[how](content) if path == spoiled else content
    player.visit()
    player.sees("The download was cut off", "#notices")
    expect(player.page.locator(READY)).to_have_count(0)

    host.alter = lambda _path, content: content
    player.page.wait_for_selector(READY, timeout=120_000)
    player.lacks("cut off", "#notices")
    fetched = [path for path, _size in host.sent if path.startswith("data/") and path != spoiled]
    assert len(fetched) == len(set(fetched)) == len(chunks) - 1
    host.stop()
    player = reopened(player)
    player.visit("check=maison")
    player.sees("Valid", ".verdict")


def test_a_file_damaged_on_the_phone_is_fetched_again(player):
    installed(player)
    player.page.evaluate(f"""async () => {{
      for (const request of await {CACHE}.keys())
        if (request.url.includes("/data/")) await {CACHE}.put(request, new Response("damaged"));
    }}""")
    player = reopened(player)
    player.visit("check=maison")
    player.sees("Valid", ".verdict")


def test_the_first_load_shows_its_progress(player):
    player.page.add_init_script("""window.shares = new Set();
      new MutationObserver(() => shares.add(document.querySelector("progress")?.value ?? 0))
        .observe(document, { subtree: true, attributeFilter: ["value"] })""")
    installed(player)
    assert len(player.page.evaluate("[...shares]")) > 10
    expect(player.page.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("Cache.prototype.put = async () => { throw new Error('quota'); }", "storage is full"),
        ("caches.open = async () => { throw new Error('denied'); }", "needs the network here"),
    ],
    ids=["full", "refused"],
)
def test_without_storage_it_says_so_and_works_online(player, script, said):
    player.page.add_init_script(script)
    player.visit("check=maison")
    player.sees("Valid", ".verdict")
    player.visit()
    player.sees(said, "#notices")
    expect(player.page.locator(READY)).to_have_count(0)


@pytest.mark.parametrize("lack", ["a feature", "the runtime's instructions"])
def test_a_browser_too_old_is_told(player, host, lack):
    if lack == "a feature":
        player.page.add_init_script("delete window.DecompressionStream")
    else:
        runtime, no_program = b'files["pyodide.asm.wasm"]', b'files["pyodide.asm.mjs" ]'
        host.alter = lambda _path, content: content.replace(runtime, no_program)
    player.visit()
    player.sees("too old", "#too-old")


def test_an_iphone_is_advised_once_and_never_over_a_game(player):
    player.page.add_init_script("navigator.standalone = false")
    player.visit("jarnac")
    player.lacks("Home Screen", "#notices")
    player.tap("Back")
    player.sees("Add to Home Screen", "#notices")
    player.reload()
    player.page.wait_for_selector(READY, timeout=120_000)
    player.lacks("Home Screen", "#notices")
    player.visit("settings")
    player.sees("Add to Home Screen", "main")
