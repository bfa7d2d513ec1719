import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import OFFLINE, Device
from tests.remote import Remote


def hold_moves(device):
    """A slow connection: moves leave only when the function that this returns is called."""
    held = []
    device.page.route("**/c/*/*/", lambda route: held.append(route))

    def release():
        device.page.wait_for_timeout(100)
        for route in held:
            route.continue_()
        device.page.unroute("**/c/*/*/")
        device.settle()

    return release


@pytest.mark.parametrize("finger", ["mouse", "touch"])
@pytest.mark.parametrize(
    ("opener", "button"),
    [(None, "Error"), ("Hint 1", "Take it"), ("Replace a card", "Replace it"), (None, "Undo error")],
)
def test_a_double_tap_on_a_slow_connection_counts_once(script, seat, opener, button, finger):
    script.move("error")
    script.move("error")
    tablet = seat(script)
    if opener:
        tablet.tap(opener)
    if opener == "Replace a card":
        tablet.page.keyboard.type("2210")
    release = hold_moves(tablet)
    box = tablet.button(button).bounding_box()
    if finger == "mouse":
        tablet.page.mouse.dblclick(box["x"] + 30, box["y"] + 20)
    else:
        for _ in range(2):
            tablet.page.touchscreen.tap(box["x"] + 30, box["y"] + 20)
    release()
    assert script.state["version"] == 4
    expect(tablet.code).to_have_value("")


def test_two_deliberate_taps_count_twice(script, seat):
    tablet = seat(script)
    tablet.tap("Error")
    tablet.tap("Error")
    assert script.sheet["errors"] == 2


def test_taps_made_while_the_wifi_is_down_are_saved_once_and_in_order(script, seat):
    phone = seat(script, PHONE, expects=OFFLINE)
    phone.page.context.set_offline(True)
    expect(phone.offline).to_be_visible()
    for code in ("9999", "3140", "1188"):
        phone.type(code)
        phone.button("Check").click()
    phone.button("Hint 1").click()
    phone.button("Take it").click()
    expect(phone.waiting).to_have_text("Not saved yet: Check 9999, Check 3140, Check 1188, Hint 1")
    script.move("error")

    phone.page.context.set_offline(False)
    phone.settle()
    expect(phone.offline).to_be_hidden()
    sheet = script.sheet
    assert (sheet["errors"], sheet["hint1"], sheet["trail"]) == (2, 1, ["0001", "0420", "3140", "1188"])


def test_a_tap_whose_answer_was_lost_is_not_counted_again(script, seat):
    tablet = seat(script, expects=OFFLINE)

    def deliver_but_lose_the_answer(route):
        script.move("error", request_id=route.request.post_data_json["request_id"])
        route.abort()

    tablet.page.route("**/error/", deliver_but_lose_the_answer, times=1)
    tablet.tap("Error")
    assert script.sheet["errors"] == 1


def test_a_wifis_sign_in_page_is_not_taken_for_the_server(script, seat):
    tablet = seat(script, expects=OFFLINE)
    page = tablet.page
    tablet.go_offline()
    tablet.press("Error")
    page.route("**/error/", lambda route: route.fulfill(content_type="text/html", body="<h1>Sign in</h1>"))
    page.context.set_offline(False)
    for _ in range(2):
        page.wait_for_event("response", lambda answer: answer.url.endswith("/error/"))
    page.unroute("**/error/")
    tablet.settle()
    assert script.sheet["errors"] == 1


def test_waiting_taps_are_sent_when_the_page_next_opens(script, seat):
    tablet = seat(script, expects=OFFLINE)
    browser = tablet.page.context
    browser.set_offline(True)
    tablet.button("Error").click()
    tablet.page.close()
    browser.set_offline(False)
    assert script.sheet["errors"] == 0

    expect(Device(browser.new_page(), script.server, script.path).news).to_contain_text("Error marked")
    assert script.sheet["errors"] == 1


def test_play_carries_on_when_the_cookies_have_expired_or_gone_bad(script, seat):
    tablet = seat(script, expects="status of 403")
    tablet.page.context.clear_cookies()
    tablet.check("9999")
    tablet.page.context.add_cookies([{"name": "csrftoken", "value": "stale", "url": script.server.url}])
    tablet.check("8888")
    assert script.sheet["errors"] == 2


def test_play_carries_on_across_an_upgrade_with_the_page_open(own_server, seat):
    script = Remote(own_server).begin("asylum")
    tablet = seat(script, expects=OFFLINE)
    own_server.stop()
    expect(tablet.offline).to_be_visible()
    tablet.button("Error").click()
    manifest = own_server.folder / "static" / "staticfiles.json"
    manifest.write_text(json.dumps({**json.loads(manifest.read_text()), "hash": "newer"}))

    with tablet.page.expect_event("load"):
        own_server.start()
    expect(tablet.page.locator("#table")).to_have_attribute("data-build", "newer")
    script.move("solved")
    expect(tablet.news).to_contain_text("Puzzle solved")
    assert script.sheet["errors"] == 1


def test_taps_stored_by_an_older_release_are_sent(script, seat):
    tablet = seat(script)
    tap = {"id": "old", "action": f"{script.path}error/", "fields": "", "device": "d", "seen": 1}
    stored = json.dumps([{**tap, "at": int(time.time() * 1000), "label": "Error", "passedOver": False}])
    tablet.page.evaluate("(taps) => localStorage.setItem(`outbox:${location.pathname}`, taps)", stored)
    tablet.page.reload()
    expect(tablet.news).to_contain_text("Error marked")


@pytest.mark.parametrize("has_noticed", [True, False], ids=["offline", "not-yet-noticed"])
def test_the_play_screen_is_not_left_for_a_page_that_cannot_load(script, seat, has_noticed):
    tablet = seat(script, expects=OFFLINE)
    tablet.type("31")
    for names in (["Correct the sheet"], ["Home"], ["Settings", "Deutsch"]):
        if has_noticed:
            tablet.go_offline()
        else:
            # The stream stays open, and its next message says that all is well.
            tablet.page.route("**/*", lambda route: route.abort())
            script.move("error")
            expect(tablet.offline).to_be_hidden()
        for name in ("Menu", *names):
            tablet.button(name).click()
        expect(tablet.notices.get_by_role("alert")).to_have_text(["The server is out of reach. Try again."])
        expect(tablet.dialog).to_have_count(0)
        expect(tablet.code).to_have_value("31")
        tablet.page.keyboard.press("Escape")


def test_out_of_reach_is_unsaid_when_the_network_is_back(script, seat):
    tablet = seat(script, expects=OFFLINE)
    tablet.go_offline()
    tablet.press("Correct the sheet")
    expect(tablet.notices).to_contain_text("The server is out of reach")
    tablet.reconnect()
    expect(tablet.notices).to_be_empty()
