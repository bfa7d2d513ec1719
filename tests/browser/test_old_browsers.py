"""The plain version, for a browser below the floor."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE, TABLET
from tests.browser.device import OFFLINE, OVERFLOW, REFUSED, Device
from tests.browser.irongate.conftest import begin
from tests.browser.old_browser import make_old
from tests.browser.test_box_entry import create_admin
from tests.browser.test_second_taps import Finger
from tests.remote import Remote

# Our scripts are stopped, and so are the copies of imported styles that axe makes.
STOPPED = "script-src 'none'|Applying inline style"
NOTE_THE_ANSWER = """() => {
    window.isAsking = true;
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function () {
        this.addEventListener("loadend", () => (window.isAsking = false));
        send.call(this);
    };
}"""


@pytest.fixture
def old_device(server, open_device):
    def old_device(path="/", size=TABLET, has_clock=False, **options):
        page = make_old(open_device(size, expects=f"{STOPPED}|{REFUSED}|{OFFLINE}|status of 502", **options))
        if has_clock:
            page.clock.install(time=0)
            page.clock.pause_at(60)
        return Device(page, server, path)

    return old_device


def look(page):
    """Run the page's stopped clock on to its next question to the server, and wait for the answer."""
    page.evaluate(NOTE_THE_ANSWER)
    page.clock.run_for(3000)
    page.wait_for_function("() => !window.isAsking")


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_a_story_with_no_card_data_is_played_to_its_end(old_device, size):
    device = old_device(size=size)
    page = device.page
    device.tap("New campaign")
    expect(page.get_by_text("cannot keep this screen on")).to_be_visible()
    device.tap("Start the clock", "Error", "Hint 1", "Hint 2", "Undo", "Pause", "Resume")
    expect(page.get_by_text("it gets the plain version")).to_be_visible()
    expect(page.locator("dialog:visible")).to_have_count(0)
    assert page.evaluate("typeof htmx") == "undefined"
    assert page.evaluate(OVERFLOW)[0] <= 0

    for code, answer in [("1111", "No such card"), ("2222", "Another symbol"), ("4172", "Same symbol")]:
        device.code.fill(code)
        device.tap("Check", answer)
    expect(device.news).to_contain_text("Take card 4172")

    device.tap("Rules", "Close", "Notebook")
    page.get_by_label("A note for everyone").fill("The porter lies")
    device.tap("Add note", "We’re choosing", "Retrace our steps", "The End")
    expect(page.locator("#score")).to_contain_text("4:")
    device.tap("Begin story 2", "Start the clock")
    expect(page.get_by_role("heading", name="Story 2")).to_be_visible()


def test_the_clock_runs_in_the_devices_own_time(old_device, real_box):
    page = old_device(real_box.path, timezone_id="Asia/Tokyo").page
    expect(page.locator("#sheet time")).not_to_contain_text("UTC")
    expect(page.get_by_role("timer")).not_to_have_text(page.get_by_role("timer").inner_text())
    assert violations(page) == []


def test_a_double_tap_counts_once_though_the_page_has_loaded_in_between(old_device, real_box):
    device = old_device(real_box.path, PHONE)
    finger = Finger(device.page)
    finger.tap(device.button("Error"))
    device.shows_version(2)
    finger.bring(device.button("Error"))
    finger.again(after=350)
    finger.tap(device.button("Solution"))
    device.shows_version(3)
    finger.bring(device.button("Hint 1"))
    finger.again(after=350)
    device.tap("Pause")
    # The Solution brings one Hint 1 with it.
    assert [real_box.sheet[mark] for mark in ("errors", "hint1", "solutions")] == [1, 1, 1]


@pytest.mark.parametrize("digits", ["", "5"])
def test_another_devices_move_waits_for_typing_and_keeps_its_place(old_device, real_box, digits):
    device = old_device(real_box.path, PHONE, has_clock=True)
    page = device.page
    device.code.focus()
    page.keyboard.type(digits)
    page.evaluate("scrollTo(0, 100)")
    real_box.move("pause")
    look(page)
    device.shows_version(1)
    look(page)
    expect(device.button("Resume")).to_be_visible()
    expect(device.code).to_have_value(digits)
    expect(device.code).to_be_focused()
    assert page.evaluate("scrollY") == pytest.approx(100, abs=30)
    device.tap("Resume")
    expect(device.code).to_have_value("")


@pytest.mark.parametrize("fail", [lambda route: route.abort(), lambda route: route.fulfill(status=502)])
def test_with_the_server_out_of_reach_a_line_says_so_and_no_tap_leaves_the_page(old_device, real_box, fail):
    device = old_device(real_box.path, has_clock=True)
    page, line = device.page, device.page.get_by_text("No connection")
    page.route("**/state.json", fail)
    look(page)
    expect(line).to_be_in_viewport()
    device.button("Error").click()
    device.press("Menu")
    device.button("Case file").click()
    device.press("Close")

    page.unroute("**/state.json")
    look(page)
    expect(line).to_be_hidden()
    device.tap("Error")
    assert real_box.sheet["errors"] == 1


def test_the_board_of_a_dealt_game_follows_it(old_device, server):
    host = Remote(server)
    host.path = host.post("/irongate/", players="Ada\nKai\nNoor", cards="app").headers["Location"]
    seats = {name: Remote(server, host.path) for name in ("Ada", "Kai", "Noor")}
    for name, seat in seats.items():
        seat.move("sit", player=name)
    page = old_device(host.path + "board/", has_clock=True).page
    expect(page.locator(".latest")).not_to_contain_text("Ada")
    assert seats["Ada"].move("roll").status == 200
    look(page)
    expect(page.locator(".latest")).to_contain_text("Ada")
    expect(page.get_by_text("Offline")).to_be_hidden()


def test_the_admin_is_shown_other_ways_to_list_the_backs(old_device, server):
    device = old_device()
    create_admin(device.page, server).get_by_role("link", name="Type the backs").first.click()
    expect(device.page.get_by_text("needs a newer browser")).to_be_visible()
    device.page.get_by_role("link", name="Import").click()
    expect(device.page.locator("[type=file][name=file]")).to_be_attached()


def test_backs_are_typed_in_the_forms_that_stand_in_for_their_script(old_device, real_box):
    device = old_device(real_box.path + "backs/")
    device.page.get_by_label("The numbers").fill("1111 2222")
    device.tap("Add these cards")
    expect(device.page.locator(".plain-backs")).to_contain_text("1111 2222")


def test_iron_gate_is_played_to_freedom_and_its_timer_runs(old_device, server):
    script = begin(server)
    device = old_device(script.path)
    device.tap("Timer")
    expect(device.page.get_by_text("Get ready")).to_be_visible()
    device.tap("Stop", "Commissary", "Back to the game", "PP", "Done")
    for _ in range(3):
        device.tap("Passed a gate", "Next player", "Next player")
    script.move("gate")  # from another device
    expect(device.page.get_by_role("heading", name="Ada is free!")).to_be_visible()


def test_a_new_browser_loads_nothing_of_the_plain_version(real_box, seat):
    page = seat(real_box).page
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    assert "/site/floor." in loaded
    assert "/plain/" not in loaded
    expect(page.get_by_text("plain version")).to_have_count(0)
