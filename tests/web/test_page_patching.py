"""The page changes in place, and what a player does while it is busy waits its turn."""

import pytest

from tests.web.player import expect

pytestmark = pytest.mark.slow

SEVEN_MOVES = "aceert are", "s race", "s crase", "t"


class Slow:
    """Holds the server's answers back, until they are released."""

    def __init__(self, player, route):
        self.player, self.held, self.is_holding = player, [], True
        player.page.route(f"**/api/{route}", self._hold)

    def _hold(self, request):
        if self.is_holding:
            self.held.append(request)
        else:
            request.continue_()

    def asked(self, count=1):
        for _try in range(600):
            if len(self.held) >= count:
                return
            self.player.page.wait_for_timeout(50)
        raise AssertionError("the page did not ask")

    def release(self):
        self.is_holding = False
        for request in self.held:
            request.continue_()
        self.player.wait()


def press(player, selector):
    """A finger that does not wait for the control, nor for the answer."""
    box = player.page.locator(selector).first.bounding_box()
    player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def key(name):
    return f'[data-key="{name}"]'


@pytest.mark.server
def test_an_answer_is_never_shown_under_a_newer_question(player):
    player.visit("check=maison")
    player.visit("dictionary")
    slow = Slow(player, "check*")
    player.page.reload()
    slow.asked()
    player.page.get_by_role("searchbox").fill("maisom")
    player.page.keyboard.press("Enter")
    slow.asked(2)
    slow.held.pop().continue_()
    player.sees("Refused", ".verdict")
    with player.page.expect_response("**/api/check*") as late:
        slow.release()
    late.value.finished()
    player.page.wait_for_timeout(100)
    player.sees("Refused", ".verdict")
    expect(player.word("MAISOM")).to_be_visible()


@pytest.mark.server
def test_typing_goes_on_while_an_answer_arrives(player):
    slow = Slow(player, "check*")
    player.page.goto(f"{player.url}#check=maison")
    slow.asked()
    field = player.page.get_by_role("searchbox")
    field.fill("")
    player.page.keyboard.type("cas")
    with player.page.expect_response("**/api/check*"):
        slow.release()
    player.page.keyboard.type("serole\n", delay=20)
    expect(player.word("CASSEROLE")).to_be_visible()


def test_a_control_keeps_its_focus_its_caret_and_the_scroll(player):
    player.visit("letterjam/new")
    field = player.page.get_by_label("Player 3", exact=True)
    field.fill("Maximilien")
    field.evaluate("""field => {
        field.setSelectionRange(2, 5);
        document.querySelector("main").scrollTop = 60;
        window.before = field;
    }""")
    player.control("One more").evaluate("button => button.click()")
    expect(player.page.get_by_label("Player 5", exact=True)).to_be_attached()
    assert player.page.evaluate("""[
        document.activeElement === before, before.selectionStart, before.selectionEnd,
        document.querySelector("main").scrollTop,
    ]""") == [True, 2, 5, 60]


def test_a_switchs_label_flips_it(player):
    player.visit("settings")
    for is_on in (False, True):
        player.touch(player.page.get_by_text("Family mode"))
        expect(player.page.get_by_role("checkbox", name="Family mode")).to_be_checked(checked=is_on)
        assert player.stored("family") is is_on


@pytest.mark.parametrize("pause", [300, 50])
def test_six_taps_on_undo_take_back_six_moves(player, pause):
    player.start("jarnac")
    player.type(*SEVEN_MOVES)
    before = player.moves("jarnac")
    for _tap in range(6):
        press(player, key("Undo"))
        player.page.wait_for_timeout(pause)
    player.wait()
    assert player.moves("jarnac") == before - 6


@pytest.mark.server
def test_undo_is_heard_before_the_answer_has_switched_it_on(player):
    player.start("jarnac")
    player.type("aceert", "/undo")
    slow = Slow(player, "jarnac/*")
    press(player, key("Redo"))
    slow.asked()
    expect(player.page.locator(key("Undo"))).to_be_disabled()
    press(player, key("Undo"))
    slow.release()
    player.sees("1 move undone", ".retraced")
    assert player.moves("jarnac") == 0


@pytest.mark.server
def test_taps_wait_for_a_slow_answer(player):
    player.start("jarnac")
    slow = Slow(player, "jarnac/*")
    player.page.keyboard.type("aceert")
    slow.asked()
    for letter in "AR":
        press(player, key(letter))
    expect(player.page.locator("[data-waiting]")).to_have_count(2)
    player.page.keyboard.type("e\n")
    slow.release()
    expect(player.word("ARE")).to_be_visible()


@pytest.mark.server
def test_taps_that_no_longer_fit_are_said_to_be_dropped(player):
    player.start("jarnac")
    slow = Slow(player, "jarnac/*")
    player.page.keyboard.type("aceert")
    slow.asked()
    press(player, key("Z"))
    slow.release()
    player.sees("were not played", "#refusal")
    assert player.view("jarnac")["sides"][0]["reserve"] == "ACEERT"


@pytest.mark.server
def test_keys_wait_for_a_screen_that_is_starting(player):
    slow = Slow(player, "start*")
    player.page.goto(f"{player.url}#jarnac/new")
    slow.asked()
    player.page.keyboard.type("\naceertare\n")
    slow.release()
    expect(player.word("ARE")).to_be_visible()


def test_a_double_tap_does_not_close_the_sheet_that_it_opens(player):
    player.start("jarnac")
    player.control("Menu").dblclick()
    assert player.can("History")


@pytest.mark.parametrize(
    "fault", ["setTimeout(() => null.length)", "void Promise.reject(new TypeError('x'))"]
)
def test_the_pages_own_error_is_a_sentence(browser, url, fault):
    with browser.new_context(locale="fr-FR") as context:
        page = context.new_page()
        page.goto(f"{url}#settings")
        page.get_by_role("button", name="Français").wait_for()
        page.evaluate(fault)
        expect(page.locator("#refusal")).to_contain_text("Vos parties")


def test_an_answer_kept_by_an_older_page_is_asked_for_again(player):
    player.start("jarnac")
    player.type("aceert are")
    without_new_keys = """(key) => {
        const { trail, ...kept } = JSON.parse(localStorage[key]);
        delete kept.view.last_move;
        localStorage[key] = JSON.stringify(kept);
    }"""
    player.page.evaluate(without_new_keys, player.key("cache.jarnac"))
    player.reload()
    expect(player.word("ARE")).to_be_visible()
    assert "last_move" in player.view("jarnac")
