"""Every screen, held to what a thumb, a small phone and a screen reader need."""

import pytest

from tests.conftest import ROOT
from tests.web.conftest import lacking

pytestmark = pytest.mark.slow

UNFIT = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const controls = [...scope.querySelectorAll("button, a, input, summary")];
  const faults = controls.flatMap((control) => {
    const { width, height, left, right, top, bottom } = control.getBoundingClientRect();
    const isSmall = width > 0 && Math.min(width, height) < 43.9;
    const isDocked = control.closest("#dock") && !control.closest(".chips");
    const isOut = isDocked && (left < 0 || right > innerWidth || top < 0 || bottom > innerHeight);
    return isSmall || isOut ? control.outerHTML : [];
  });
  const panes = [...document.querySelectorAll("html, main, #dock, .body")];
  const wide = panes.filter((pane) => pane.scrollWidth > pane.clientWidth + 1);
  return [...faults, ...wide.map((pane) => `${pane.tagName} ${pane.id} is too wide`)];
}"""
LOST = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const controls = [...scope.querySelectorAll("button, a, input, summary")];
  const faults = controls.flatMap((control) => {
    if (!control.checkVisibility() || control.closest(".on-focus")) return [];
    control.scrollIntoView({ block: "center", inline: "center" });
    const { width, height, x, y } = control.getBoundingClientRect();
    const isHit = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    const isCut = control.matches("button:not(.cell)") && control.scrollWidth > width + 8;
    return !isHit || isCut ? `${isCut ? "cut" : "lost"}: ${control.outerHTML.slice(0, 150)}` : [];
  });
  const panes = [...document.querySelectorAll("html, body, main, #dock, .body")];
  const wide = panes.filter((pane) => pane.scrollWidth > pane.clientWidth + 1);
  return [...faults, ...wide.map((pane) => `${pane.tagName} ${pane.id} is too wide`)];
}"""
SERIOUS = """async () => (await axe.run()).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""

NOTICES = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { notice } = await import(new URL("core/notices.js", main));
  const { button, h } = await import(new URL("core/dom.js", main));
  notice("update", () => ["A new version is ready.", button("Update", () => {})]);
  notice("storage", () => ["Downloading", h("progress", { "aria-label": "Progress", value: 0.5 })]);
}"""
OUTSIDE = """([side, below]) => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  return [...scope.querySelectorAll("button, a, input")].filter((control) => {
    const { width, left, right, bottom } = control.getBoundingClientRect();
    const isLow = control.closest("#dock") && bottom > innerHeight - below;
    return width > 0 && (left < side || right > innerWidth - side || isLow);
  }).map((control) => control.outerHTML);
}"""


def tour(player):
    """Stops on each kind of screen."""
    for address in ("", "settings", "games", "check=brossent", "position", "train"):
        player.visit(address)
        yield address
    player.visit("jarnac=CHANTEUR,BOITE,CARIZS,VIN+AKOU")
    yield "a position's answer"
    player.tap("Line 2 BOITE", "Add A from the reserve")
    yield "a line extended"
    for game in ("jarnac", "letterjam", "jackmot", "loveletter"):
        player.visit(f"{game}/new")
        yield f"{game}/new"
    player.visit()
    player.page.evaluate(NOTICES)
    yield "notices"
    player.reload()
    player.start("jarnac", Who_starts="Marie-Christine")
    yield "a draw"
    player.type("caries caries s", "board 2 certaines rat", "reserve 1 stkwe")
    player.tap("CARIES", within="main .board")
    player.spell("S")
    yield "a word"
    player.tap("Cancel", "I pass")
    player.type("bouilk . e .")
    player.tap("Is there a Jarnac?", "Where is it?", "Which is it?")
    yield "a Jarnac"
    player.menu("Review")
    yield "a review"
    player.tap("Menu")
    yield "the menu"
    player.start("letterjam", "One more", "One more")
    player.spell("ARTES")
    player.type("P2 T?RTES")
    yield "Letter Jam"
    player.tap("Find my best clue")
    yield "a clue"
    player.start("jackmot")
    player.type("/first MA:kiwi", "/lay IS:kiwi 1,2", "/lay ON:kiwi 1,3", "/lay S 1,4")
    yield "a card"
    player.type("/hand S:kiwi/E:kiwi E:poire/ENT:poire R./T W", "/turn white")
    yield "JackMot"
    player.start("loveletter", "Z-Man", "One more", "One more", "One more")
    player.tap("Baron")
    yield "Love Letter"
    player.visit("games")
    yield "past games"


def faults(player, script):
    found = {}
    for screen in tour(player):
        player.page.wait_for_timeout(200)  # for transitions
        found[screen] = player.page.evaluate(script)
    return {screen: listed for screen, listed in found.items() if listed}


@pytest.mark.parametrize(
    "size",
    [(320, 568), (667, 375), (820, 1180)],
    ids=str,
)
def test_targets_are_large_and_within_reach(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    assert faults(player, UNFIT) == {}


def test_text_twice_as_large_loses_no_control(player):
    def text_size():
        return player.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)")

    player.visit("settings")
    usual = text_size()
    player.tap("Double")
    assert text_size() == 2 * usual
    assert faults(player, LOST) == {}


def test_controls_stay_in_the_safe_area_of_a_phone_that_lies_down(player):
    player.page.set_viewport_size({"width": 780, "height": 360})
    insets = {"left": 50, "right": 50, "bottom": 21}
    browser = player.page.context.new_cdp_session(player.page)
    browser.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    player.start("jarnac")
    assert player.page.evaluate(OUTSIDE, [50, 21]) == []
    player.tap("Menu")
    assert player.page.evaluate(OUTSIDE, [50, 21]) == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious(player, theme):
    if not (axe := ROOT / ".ci/node_modules/axe-core/axe.min.js").exists():
        lacking("axe-core")
    player.page.add_init_script(path=axe)
    player.page.emulate_media(color_scheme=theme)
    assert faults(player, SERIOUS) == {}
