"""The server's clock is put forward in these, so each figure is checked to the minute that it falls in."""

import re
import time
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import OTHER_HOST, PHONE
from tests.browser.device import OFFLINE, Device
from tests.remote import Remote

MINUTE, HOUR = 60, 3600


@pytest.fixture
def script(own_server):
    return Remote(own_server).begin("asylum")


def shows_minute(device, minute):
    expect(device.page.get_by_role("timer")).to_have_text(re.compile(rf"^{minute}:\d\d$"))


def with_own_clock(open_device, script, seconds_ahead=0, **options):
    page = open_device(**options)
    page.clock.install(time=time.time() + seconds_ahead)
    return Device(page, script.server, script.path)


def test_a_sleeping_tablet_and_a_slow_phone_both_show_the_servers_time(script, open_device):
    tablet = with_own_clock(open_device, script)
    phone = with_own_clock(open_device, script, -5 * MINUTE, viewport=PHONE)
    shows_minute(phone, 0)
    ticked_to = phone.clock_seconds() + 2
    expect(phone.page.get_by_role("timer")).to_have_text(f"0:{ticked_to:02}")

    script.server.let_time_pass(10 * MINUTE)
    tablet.page.clock.fast_forward(10 * MINUTE * 1000)
    shows_minute(tablet, 10)
    script.move("error")
    shows_minute(phone, 10)


def test_a_device_whose_clock_jumps_comes_back_to_the_servers_time(script, open_device):
    phone = with_own_clock(open_device, script, viewport=PHONE)
    with phone.page.expect_request("**/events?*"):
        phone.page.clock.fast_forward(30 * MINUTE * 1000)
    shows_minute(phone, 0)


def test_a_pause_from_two_phones_is_wholly_excluded_over_a_restart_and_a_night(script, seat):
    script.server.let_time_pass(20 * MINUTE)
    first, second = (seat(script, expects=OFFLINE) for _ in range(2))
    second.page.route("**/events?*", lambda route: None)
    second.page.reload()
    first.tap("Pause")
    second.tap("Pause")
    script.server.stop()
    script.server.let_time_pass(24 * HOUR)
    script.server.start()

    second.tap("Resume")
    expect(first.button("Pause")).to_be_visible()
    shows_minute(first, 20)
    expect(first.page.locator("#sheet")).to_contain_text(re.compile(r"1440:\d\d paused"))
    assert script.state["version"] == 3


@pytest.mark.parametrize(
    ("start", "shown"),
    [
        (datetime(2041, 1, 11, 22, 30, tzinfo=UTC), "11 Jan 2041 · 23:30 to 00:20"),
        (datetime(2041, 3, 31, 0, 30, tzinfo=UTC), "31 Mar 2041 · 01:30 to 03:20"),
        (datetime(2041, 7, 5, 22, 30, tzinfo=UTC), "6 Jul 2041 · 00:30 to 01:20"),
    ],
    ids=["midnight", "clocks-go-forward", "another-day-in-utc"],
)
def test_a_story_has_its_true_duration_and_its_local_date(own_server, seat, start, shown):
    own_server.let_time_pass(start.timestamp() - time.time())
    script = Remote(own_server).begin("asylum")
    tablet = seat(script, timezone_id="Europe/Berlin")
    own_server.let_time_pass(50 * MINUTE)
    tablet.tap("The End")
    expect(tablet.page.locator("#score")).to_contain_text("50:")
    expect(tablet.page.locator(".record")).to_contain_text(shown)


@pytest.mark.parametrize(("minutes_later", "minute_shown"), [(2, 32), (40, 30)])
def test_the_end_tapped_by_mistake_is_reopened_with_the_right_time(script, seat, minutes_later, minute_shown):
    script.server.let_time_pass(30 * MINUTE)
    tablet = seat(script)
    tablet.tap("The End")
    script.server.let_time_pass(minutes_later * MINUTE)
    tablet.tap("Undo The End")
    shows_minute(tablet, minute_shown)


@pytest.mark.parametrize(
    ("buttons", "minutes_played"), [(["Pause"], 0), (["The End"], 0), (["Pause", "Resume"], 7)]
)
def test_a_late_tap_counts_from_the_tap(script, open_device, buttons, minutes_played):
    tablet = with_own_clock(open_device, script, expects=OFFLINE)
    tablet.go_offline()
    for button in buttons:
        tablet.press(button)
        script.server.let_time_pass(7 * MINUTE)
        tablet.page.clock.fast_forward(7 * MINUTE * 1000)
    shows_minute(tablet, minutes_played)
    tablet.reconnect()
    assert script.sheet["played_seconds"] // MINUTE == minutes_played


def test_the_sheet_says_that_the_servers_clock_has_jumped(script, seat):
    script.server.let_time_pass(20 * MINUTE)
    script.move("error")
    sheet = seat(script).page.locator("#sheet")
    expect(sheet).not_to_contain_text("clock jumped")
    script.server.let_time_pass(-2 * HOUR)
    script.move("error")
    expect(sheet).to_contain_text("clock jumped")


def test_the_screen_is_kept_awake_only_while_the_clock_runs(script, open_device):
    page = open_device()
    page.add_init_script("""
        window.locksHeld = 0;
        navigator.wakeLock.request = async () => (locksHeld++, { release: () => locksHeld-- });
    """)
    page.goto(f"http://{OTHER_HOST}:{script.server.port}{script.path}")
    page.wait_for_function("() => locksHeld === 1")
    script.move("pause")
    page.wait_for_function("() => locksHeld === 0")
    assert page.evaluate("isSecureContext")
