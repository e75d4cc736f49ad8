"""A player who does not look: he has the accessibility tree, a keyboard, and what is announced."""

import re
from itertools import pairwise

from tests.web.player import Player

EARS = """new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const isHeard = target.matches?.("[role=log], [role=alert]");
    if (isHeard) for (const node of addedNodes) (window.announced ??= []).push(node.textContent);
  }
}).observe(document, { childList: true, subtree: true })"""
NEWS = """async () => {
  await new Promise((wake) => setTimeout(wake)); // an announcement follows its drawing
  return window.announced?.splice(0) ?? [];
}"""
IN_FRENCH = "Object.defineProperty(navigator, 'language', { value: 'fr-FR' })"
SYMBOLS = re.compile(r"[•*→·♥✓✗=]|\b[A-Z]{3,}\b")
"""What a voice reads badly: a sign, or a word in capitals."""


class Listener(Player):
    """`heard` is what the last keys brought. `pytest -s` prints a whole game's transcript."""

    def __init__(self, player, language="en"):
        super().__init__(player.page, player.url)
        self.page.add_init_script(EARS)
        if language == "fr":
            self.page.add_init_script(IN_FRENCH)
        self.announcements = []
        self.heard = ""

    def wait(self):
        super().wait()
        news = self.page.evaluate(NEWS)
        news = [" ".join(text.split()) for text in news]
        for text in news:
            print(f"    {text}")
        self.announcements += news
        self.heard = " ".join(news)

    def touch(self, control):
        control.press("Enter")
        self.wait()

    def switch(self, name):
        self.scope.get_by_role("checkbox", name=name).press("Space")
        self.wait()

    def tap(self, *names, within=None):
        assert within is None, "a selector is no part of the accessibility tree"
        for name in names:
            print(f"[{getattr(name, 'pattern', name)}]")
            super().tap(name)

    def spell(self, letters):
        print(f"[{letters}]")
        for letter in letters:
            self.page.keyboard.press(letter)
            self.wait()

    def hears(self, text):
        """Exactly this, and nothing else."""
        assert self.heard == text

    def heard_nothing_amiss(self):
        """No announcement twice in a row, and none that a voice would stumble on."""
        assert [one for one, other in pairwise(self.announcements) if one == other] == []
        assert [text for text in self.announcements if SYMBOLS.search(text)] == []
