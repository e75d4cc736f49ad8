"""Spoiled downloads, full storage, old browsers and iPhones."""

from urllib.parse import urljoin

import pytest

from tests.web.player import expect
from tests.web.site.asking import READY
from tests.web.site.test_offline import installed, reopened
from tests.web.test_page_keeping import SLOW_ENGINE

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


def test_a_file_damaged_on_the_phone_is_made_or_fetched_again(player, host):
    damage = f"""async (part) => {{
      const requests = (await {CACHE}.keys()).filter(({{ url }}) => url.includes(part));
      for (const request of requests) {{
        const response = await {CACHE}.match(request);
        const content = new Uint8Array(await response.arrayBuffer());
        content.fill(255, content.length / 2);
        await {CACHE}.put(request, new Response(content, {{ headers: response.headers }}));
      }}
      return requests.length;
    }}"""
    installed(player)
    for folders, is_fetched in ((["/unpacked/"], False), (["/unpacked/", "/data/"], True)):
        assert all(player.page.evaluate(damage, folder) for folder in folders)
        host.sent.clear()
        player = reopened(player)
        player.visit("check=maison")
        player.sees("Valid", ".verdict")
        assert any(path.startswith("data/") for path, _size in host.sent) == is_fetched


def test_unpacked_copies_give_way_when_room_is_short(player):
    player.page.add_init_script("""const { put } = Cache.prototype;
      Cache.prototype.put = async function (address, response) {
        const hasCopies = (await this.keys()).some(({ url }) => url.includes("/unpacked/"));
        if (hasCopies && address.endsWith("/build.json")) throw new Error("quota");
        return put.call(this, address, response);
      }""")
    installed(player)
    player.lacks("storage is full", "#notices")


def test_under_the_service_worker_of_another_site_it_installs_its_own(player, host):
    host.root = {"/": b"<p>Another site", "/sw.js": b"onactivate = () => clients.claim();"}
    player.page.goto(urljoin(host.url, "/"))
    player.page.evaluate("""async () => {
      await navigator.serviceWorker.register("/sw.js");
      await navigator.serviceWorker.ready;
    }""")
    installed(player)
    host.stop()
    player = reopened(player)
    player.visit("check=maison")
    player.sees("Valid", ".verdict")


def test_a_page_that_was_frozen_still_gets_its_answer(player):
    player.page.clock.install()
    player.start("jarnac")
    player.page.evaluate(SLOW_ENGINE)
    player.page.keyboard.type("aceert")
    player.page.wait_for_selector("body[aria-busy=true]")
    player.page.clock.fast_forward("10:00")  # each timer that is due fires once, as on waking
    player.page.evaluate("release()")
    expect(player.word("ACEERT")).to_be_visible()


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


@pytest.mark.parametrize("lack", ["a feature", "Firefox/113.0", "the runtime's instructions"])
def test_a_browser_too_old_is_told(player, host, lack):
    if lack == "a feature":
        player.page.add_init_script("delete window.DecompressionStream")
    elif "/" in lack:
        named = f"Object.defineProperty(navigator, 'userAgent', {{ value: '{lack}' }})"
        player.page.add_init_script(named)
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
