"""A club's list of 410,000 words, imported on the phone alone, in Chromium."""

import json
import random
import statistics
import time
from operator import truediv

import pytest

import solver
from benchmarks.test_site import folder, phone  # noqa: F401
from solver.web.routes import reply
from tests.web.site.asking import READY, USUAL, timed
from tests.web.site.hosting import PATH, Host

WORDS, INVENTED = 410_000, 20_000
ROUNDS = 5
QUESTIONS = 10
HEAP = "async () => (await import(location.href)).pyodide._module.HEAP8.length"
# The importing worker is left alive, so that its heap can be read.
WATCH = """() => {
  Worker.prototype.terminate = () => {};
  window.seen = { gap: 0, shares: [] };
  let last = performance.now();
  setInterval(() => {
    seen.gap = Math.max(seen.gap, performance.now() - last);
    last = performance.now();
    const share = document.querySelector("dialog progress[value]")?.value;
    if (share !== undefined && share !== seen.shares.at(-1)) seen.shares.push(share);
  }, 20);
}"""


@pytest.fixture
def club(compiled, tmp_path):
    """Mostly words of ours, in small letters and with accents, which are the slowest to read."""
    rng = random.Random(1)
    words = set(rng.sample(compiled.export(), WORDS - INVENTED))
    stems = sorted(words)
    while len(words) < WORDS:
        words.add(rng.choice(stems)[:12] + rng.choice(["OL", "UX", "IK"]))
    text = "\n".join(sorted(words)).lower().replace("ee", "ée")
    (file := tmp_path / "club.txt").write_text(text, "utf-8")
    return file


def processor_seconds(page):
    """Of the page's process, which includes its workers."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ProcessTime")


def report_import(figure, page, file):
    timed(page, "check", word="chat")
    page.evaluate(WATCH)
    start, used = time.monotonic(), processor_seconds(page)
    page.get_by_label("Add your own list").set_input_files(file)
    page.get_by_text("“club”: 410,000 words").wait_for()
    page.get_by_role("button", name="Play by this list").click()
    page.locator("dialog").wait_for(state="detached")
    taken, used = time.monotonic() - start, processor_seconds(page) - used
    heap = max(worker.evaluate(HEAP) for worker in page.workers) / 1e6
    seen = page.evaluate("seen")
    figure("The import", f"{taken:.1f} s ({used:.1f} s of processor)", "≤ 20 s", taken <= 20)
    figure("Its heap", f"{heap:.0f} MB", "≤ 160 MB", heap <= 160)
    figure(
        "The screen's longest pause",
        f"{seen['gap']:.0f} ms; {len(seen['shares'])} steps of the bar",
    )


def report_starts(figure, phone, url, played):  # noqa: F811
    def started(list_id):
        with phone.new_page() as page:
            page.add_init_script(f"localStorage['lettrier.3.{PATH}:list'] = '\"{list_id}\"'")
            page.goto(url, wait_until="domcontentloaded")
            text, _taken = timed(page, "jarnac/steal", board="CARIES SORBETS", reserve="SN")
            assert json.loads(text)["lexicon"] == ("club" if list_id else "fr")
            return page.evaluate("performance.now()"), processor_seconds(page)

    rounds = [map(truediv, started(played), started("")) for _round in range(ROUNDS + 1)]
    clock, processor = map(statistics.median, zip(*rounds[1:], strict=True))
    measured = f"{clock:.2f} × one without the list ({processor:.2f} × in processor time)"
    figure("A later start, to the first answer", measured, "≤ 1.2 ×", clock <= 1.2)


def test_a_large_list(figure, phone, folder, club):  # noqa: F811
    lexicon = solver.open_lexicon(club)
    with Host(folder) as host, phone.new_page() as page:
        page.goto(f"{host.url}#settings")
        page.wait_for_selector(READY)
        report_import(figure, page, club)
        for route, questions in USUAL.items():
            for fields in questions(lexicon, QUESTIONS):
                expected = json.dumps(reply(route, lexicon, {}, fields)[0]).replace(
                    str(club), "club"
                )
                assert json.loads(timed(page, route, **fields)[0]) == json.loads(expected), fields
        played = json.loads(page.evaluate(f"localStorage['lettrier.3.{PATH}:list']"))
    report_starts(figure, phone, host.url, played)
