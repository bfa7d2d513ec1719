"""A double tap counts once, whatever its second half lands on. Two deliberate taps count twice."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, TABLET
from tests.browser.device import OFFLINE, Device
from tests.browser.irongate.conftest import begin
from tests.browser.test_box_entry import open_backs, shows_saved
from tests.remote import Remote

# The test says when each click happens, so a busy machine cannot stretch a double tap.
AS_ON_IOS = """() => {
    const at = (name, get) => Object.defineProperty(PointerEvent.prototype, name, { get });
    at("detail", () => 1);
    at("pointerType", () => undefined);
    at("timeStamp", () => Number(sessionStorage.fingerAt) - (Date.now() - performance.now()));
}"""


class Finger:
    def __init__(self, page):
        self.page, self.now = page, 0
        page.add_init_script(f"({AS_ON_IOS})()")
        page.evaluate(AS_ON_IOS)

    def tap(self, button, after=5000):
        button.hover()  # waits until it can be hit
        box = button.bounding_box()
        self.spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._touch(after, slip=0)

    def again(self, after):
        self._touch(after, slip=5)

    def bring(self, button):
        """Put a button where the last tap was, as some size of screen would."""
        button.evaluate(
            """(button, [x, y]) => Object.assign(button.style, {
                position: "fixed", zIndex: 99, margin: 0, left: `${x - 20}px`, top: `${y - 20}px`
            })""",
            self.spot,
        )
        button.hover()  # waits until it can be hit

    def wait(self, milliseconds):
        self.now += milliseconds
        self.page.evaluate(f"sessionStorage.fingerAt = {self.now}")

    def _touch(self, after, slip):
        self.wait(after)
        self.page.touchscreen.tap(self.spot[0] + slip, self.spot[1] + slip)


@pytest.fixture
def tablet(script, seat):
    return seat(script)


@pytest.fixture
def finger(tablet):
    return Finger(tablet.page)


@pytest.mark.parametrize(("gap", "errors"), [(150, 1), (450, 1), (550, 2)])
def test_only_time_tells_two_taps_on_one_button_apart(script, tablet, finger, gap, errors):
    finger.tap(tablet.button("Error"))
    tablet.shows_version(2)
    finger.again(after=gap)
    tablet.settle()
    assert script.sheet["errors"] == errors


def test_take_it_types_no_stray_digit(tablet, finger):
    finger.tap(tablet.button("Hint 1"))
    finger.tap(tablet.button("Take it"))
    tablet.shows_version(2)
    tablet.page.evaluate("document.querySelector('dialog[open]')?.close()")
    finger.bring(tablet.page.locator("[data-digit='5']"))
    finger.again(after=200)
    expect(tablet.code).to_have_value("")
    finger.again(after=700)
    expect(tablet.code).to_have_value("5")


def test_a_double_tap_does_not_answer_the_dialog_that_it_opens(script, tablet, finger):
    finger.tap(tablet.button("Hint 1"))
    finger.bring(tablet.button("Take it"))
    finger.again(after=200)
    tablet.settle()
    assert script.sheet["hint1"] == 0


def test_a_double_tap_on_a_notice_does_not_reach_the_button_under_it(script, tablet, finger):
    finger.tap(tablet.button("Error"))
    tablet.page.keyboard.type("9999\n")
    tablet.shows_version(3)
    tablet.page.keyboard.type("9999\n")
    finger.tap(tablet.notices.locator(".notice strong"))
    finger.bring(tablet.button("The box says otherwise"))
    finger.again(after=200)
    tablet.settle()
    assert (script.sheet["errors"], script.state["version"], tablet.dialog.count()) == (2, 3, 0)


def test_a_slow_double_tap_does_not_strike_the_row_that_moves_up(script, tablet, finger):
    for _ in range(3):
        script.move("error")
    tablet.page.goto(f"{tablet.server.url}{script.path}story/1/")
    strikes = tablet.page.get_by_role("button", name="Strike")
    finger.tap(strikes.first)
    expect(strikes).to_have_count(2)
    finger.bring(strikes.first)
    finger.again(after=650)
    finger.tap(tablet.button("+ Error"))
    expect(strikes).to_have_count(3)
    assert script.state["version"] == 6


def test_quick_taps_on_one_digit_and_on_different_buttons_all_count(script, tablet, finger):
    finger.tap(tablet.button("Error"))
    finger.tap(tablet.page.locator("[data-digit='1']"), after=100)
    for _ in range(3):
        finger.again(after=100)
    expect(tablet.code).to_have_value("1111")
    finger.tap(tablet.button("Check"), after=100)
    finger.tap(tablet.button("Error"), after=100)
    tablet.settle()
    assert script.sheet["errors"] == 3


def test_a_keyboard_is_held_up_only_on_the_same_button(script, tablet, finger):
    finger.wait(0)
    tablet.page.keyboard.type("9998\n\n9999\n")
    for name in ("Error", "Error", "Puzzle solved", "Error"):
        tablet.button(name).press("Enter")
    tablet.settle()
    assert (script.sheet["errors"], script.state["version"]) == (4, 6)


def test_the_second_half_does_nothing_on_the_next_page(script, tablet, finger):
    page = tablet.page
    page.goto(f"{tablet.server.url}{script.path}manage/")
    finger.tap(tablet.button("Delete"))
    finger.tap(tablet.button("Delete for good"))
    expect(page.get_by_text("Deleted")).to_be_visible()
    finger.bring(tablet.button("New campaign"))
    page.evaluate("addEventListener('submit', (event) => { event.preventDefault(); window.sent = true })")
    finger.again(after=400)
    assert not page.evaluate("window.sent")
    finger.again(after=500)
    assert page.evaluate("window.sent")


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_take_back_takes_one_card_and_types_nothing(own_server, open_device, size):
    page = open_backs(open_device(size), own_server)
    page.keyboard.type("042005000610")
    finger = Finger(page)
    finger.tap(page.locator("#take-back"))
    finger.again(after=200)
    shows_saved(page, "7 of 130")
    expect(page.locator("#number")).to_have_value("")


def test_the_guesser_does_not_become_a_trade(server, seat):
    script = begin(server)
    script.move("roll", dice="AP")
    script.move("draw", kind="action")
    script.move("perform", difficulty="hard")
    tablet = seat(script)
    finger = Finger(tablet.page)
    finger.tap(tablet.page.locator("[name=guesser][value=Kai]"))
    finger.bring(tablet.button("Traded with Kai"))
    finger.again(after=650)
    tablet.settle()
    assert script.state["version"] == 4


def test_a_slow_double_tap_on_next_player_skips_nobody(server, seat):
    script = begin(server)
    tablet = seat(script)
    version = script.state["version"]
    finger = Finger(tablet.page)
    finger.tap(tablet.button("Next player"))
    tablet.shows_version(version + 1)
    finger.again(after=650)
    tablet.settle()
    assert script.state["version"] == version + 1


@pytest.mark.parametrize("is_offline", [False, True], ids=["answered", "waiting"])
def test_going_on_without_a_player_passes_over_one(server, open_device, is_offline):
    page = open_device(expects=OFFLINE)
    page.goto(f"{server.url}/irongate/")
    page.locator("#players").fill("Ada\nKai\nNoor")
    page.locator("[name=cards][value=app]").check(force=True)
    page.get_by_role("button", name="Start the escape").click()
    page.wait_for_url("**/g/*/")
    path = urlsplit(page.url).path
    board = Device(page, server, path)
    for player in ("Ada", "Kai", "Noor"):
        Remote(server, path).move("sit", player=player)
    board.shows_version(3)
    finger = Finger(page)
    page.context.set_offline(is_offline)
    finger.tap(board.button("Go on without Ada"))
    if not is_offline:
        finger.bring(board.button("Go on without Kai"))
    finger.again(after=650)
    page.context.set_offline(False)
    board.settle()
    assert Remote(server, path).state["version"] == 4


def test_without_javascript_a_repeat_shows_the_new_link(script, seat):
    tablet = seat(script, java_script_enabled=False)
    page = tablet.page
    page.goto(f"{tablet.server.url}{script.path}invite/")

    def lose_the_first_answer(route):
        script.cookies.load({cookie["name"]: cookie["value"] for cookie in page.context.cookies()})
        script.post(f"{script.path}new-link/", **dict(parse_qsl(route.request.post_data)))
        route.continue_()

    page.route("**/new-link/", lose_the_first_answer)
    tablet.tap("Replace the link", "Replace it")
    expect(page.get_by_text("This is the new link")).to_be_visible()
