"""A player's thumb on the page."""

import re
import time
from math import dist

import pytest

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=60_000)

DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.31, 31
PREFIX = """async () => {
  const main = document.querySelector("script[type=module]").src;
  return (await import(new URL("place.js", main))).PREFIX;
}"""


class Player:
    """Taps by what controls are called, waits for the answer, and counts its taps."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.taps = 0
        self._last = (0, 0), 0.0

    def visit(self, address=""):
        self.page.goto(f"{self.url}#{address}")
        self.wait()

    def reload(self):
        self.page.reload()
        self.wait()

    def wait(self):
        """For the game's answer, and for any side question on its way."""
        self.page.wait_for_selector("body:not([aria-busy=true], :has([aria-busy=true])) h1")

    @property
    def scope(self):
        sheets = self.page.locator("dialog[open]")
        return sheets.last if sheets.count() else self.page.locator("body")

    def control(self, name, within=None):
        if not isinstance(name, re.Pattern):
            name = re.compile(f"^{re.escape(name)}$")
        if re.search("[A-Z]{2}", name.pattern):  # a word, which is named in small letters
            name = re.compile(name.pattern, re.IGNORECASE)
        scope = self.page.locator(within) if within else self.scope
        found = scope.get_by_role("button", name=name, disabled=False)
        return found.or_(scope.get_by_role("link", name=name))

    def can(self, name, within=None):
        return self.control(name, within).count() > 0

    def touch(self, control):
        """Never so soon after another tap there that it would be a double tap."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if dist(place, self._last[0]) < DOUBLE_TAP_PIXELS:
            time.sleep(max(0, self._last[1] + DOUBLE_TAP_SECONDS - time.monotonic()))
        control.tap()
        self._last = place, time.monotonic()
        self.taps += 1
        self.wait()

    def tap(self, *names, within=None):
        for name in names:
            self.touch(self.control(name, within).first)

    def spell(self, letters):
        for letter in letters:
            self.touch(self.page.locator(f'#dock [data-key="{letter}"]:enabled:visible').first)

    def menu(self, name):
        self.tap("Menu", name)

    def fill(self, label, text):
        self.scope.get_by_label(label, exact=True).fill(text)

    def switch(self, name):
        self.touch(self.scope.get_by_role("checkbox", name=name))

    def type(self, *lines):
        for line in lines:
            self.menu("Type a move")
            self.page.locator("dialog input").fill(line)
            self.page.keyboard.press("Enter")
            self.wait()

    def start(self, game, *choices, **fields):
        self.visit(f"{game}/new")
        self.tap(*choices)
        for label, text in fields.items():
            self.fill(label.replace("_", " "), text)
        self.tap("Start the game")
        self.page.wait_for_url(f"**#{game}")
        self.control("Menu").wait_for()

    def word(self, text, within="main"):
        """In tiles: a word is named as a word, and a reserve letter by letter."""
        name = re.compile(f"^({text.lower()}|{', '.join(text)})$")
        return self.page.locator(within).get_by_role("img", name=name)

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text)

    def lacks(self, text, within="main"):
        expect(self.page.locator(within)).not_to_contain_text(text)

    def key(self, name):
        """Where this is stored: a site and a server differ."""
        return self.page.evaluate(PREFIX) + name

    def stored(self, name):
        return self.page.evaluate("key => JSON.parse(localStorage[key] ?? null)", self.key(name))

    def view(self, game):
        """The last answer, by which a test chooses its next tap."""
        return self.stored(f"cache.{game}")["view"]

    def moves(self, game):
        return self.view(game)["moves"]
