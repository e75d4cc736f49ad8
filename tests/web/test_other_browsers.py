"""A short game in WebKit and in Firefox, as Debian builds them."""

import json
import os
import subprocess
from contextlib import contextmanager

import pytest

from tests.web.conftest import installed

pytestmark = pytest.mark.slow

GAME = """
const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
async function found(selector, text) {
  for (let tries = 0; tries < 600; tries += 1) {
    const all = [...document.querySelectorAll(`body:not([aria-busy=true]) ${selector}`)];
    const element = all.find((one) => (one.ariaLabel ?? one.textContent).includes(text));
    if (element) return element;
    await pause(100);
  }
  throw new Error(`no ${selector} has ${text}: ${document.body.innerText}`);
}
async function tap(...names) {
  for (const name of names) (await found(":is(main, footer) :is(button:enabled, a)", name)).click();
}
async function spell(letters) {
  for (const letter of letters) (await found("#dock .key:enabled:not([hidden])", letter)).click();
}
async function play() {
  location.hash = "settings";
  await tap("English");
  location.hash = "jarnac";
  await tap("Start the game");
  await spell("CARIES");
  await spell("CARIES");
  await tap("Done");
  await spell("S");
  await tap("I pass", "Is there a Jarnac?", "Where is it?", "Which is it?");
  const said = (await found(".coup .note", "swing")).closest(".coup").textContent;
  const { width } = (await found(".line .tile", "C")).getBoundingClientRect();
  (await found("main [data-word=CASIERS]", "")).click();
  return [said, width > 12, (await found(".verdict strong", "")).textContent];
}
const done = arguments[0];
play().then(done, (error) => done(String(error)));
"""
PATIENCE = 240


@contextmanager
def webkit(_folder):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    service = WebKitGTKService(installed("WebKitWebDriver"))
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as screen:
        try:
            service.env = {**os.environ, "DISPLAY": f":{int(screen.stdout.readline())}"}
            with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
                driver.set_script_timeout(PATIENCE)
                yield driver.get, driver.execute_async_script
        finally:
            screen.terminate()


@contextmanager
def firefox(folder):
    """Through WebDriver BiDi, since Debian has no geckodriver."""
    from websocket import create_connection

    def ask(method, **params):
        link.send(json.dumps({"id": 1, "method": method, "params": params}))
        return json.loads(link.recv())["result"]

    def run(script):
        call = f"new Promise(function () {{{script}}}).then(JSON.stringify)"
        outcome = ask("script.evaluate", expression=call, target=tab, awaitPromise=True)
        return json.loads(outcome["result"]["value"])

    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
    options = "--headless", "--remote-debugging-port=0", "--profile", folder
    command = [installed("firefox-esr", "firefox"), *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
        try:
            address = next(line for line in browser.stderr if "ws://" in line).split()[-1]
            link = create_connection(f"{address}/session", PATIENCE, suppress_origin=True)
            ask("session.new", capabilities={})
            tab = ask("browsingContext.create", type="tab")
            yield lambda url: ask("browsingContext.navigate", url=url, wait="complete", **tab), run
        finally:
            browser.terminate()


@pytest.mark.parametrize("launch", [webkit, firefox])
def test_a_jarnac_is_found_and_its_word_judged(launch, url, tmp_path):
    with launch(tmp_path) as (visit, run):
        visit(url)
        outcome = run(GAME)
    assert outcome[1:] == [True, "✓ Valid"], outcome
    assert "CASIERS" in outcome[0]
