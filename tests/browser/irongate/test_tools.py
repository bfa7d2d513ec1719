"""The tools' dialog, when answers are slow, refused or missing."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import OFFLINE, REFUSED

OUT_OF_REACH = "The server is out of reach"


def tile(device, pile, item):
    return device.page.locator(f"#pile-{pile}").get_by_role("button", name=item)


def hold_next(device, path, tapped):
    """Tap, and keep the request that follows from the server until its route is continued."""
    held = []
    device.page.route(f"**/{path}/", lambda route: held.append(route), times=1)
    tapped.click()
    while not held:
        device.page.wait_for_timeout(10)
    return held[0]


def test_taps_made_during_a_slow_answer_all_count_in_order(script, seat):
    tablet = seat(script)
    tablet.tap("Commissary")
    slow = hold_next(tablet, "calculator", tile(tablet, "give", "Cash"))
    tile(tablet, "give", "Soap").click()
    tablet.button("Take back the last item").click()
    tile(tablet, "give", "Cash").click(click_count=2)
    tile(tablet, "get", "Rope").click()
    slow.continue_()
    expect(tablet.dialog).to_contain_text("3 × Cash → Rope")


def test_a_late_answer_does_not_bring_back_a_hand_that_was_put_away(script, seat):
    tablet = seat(script)
    tablet.tap("Advisor")
    late = hold_next(tablet, "advisor", tile(tablet, "hand", "Books"))
    tablet.tap("Close")
    expect(tablet.page.locator("#tool")).to_be_empty()
    late.continue_()
    # The next tool is asked for only once the late answer has been dealt with.
    reference = hold_next(tablet, "reference", tablet.button("Reference"))
    expect(tablet.page.locator("#tool")).to_be_empty()
    reference.continue_()
    expect(tablet.dialog).to_be_visible()


def test_a_move_does_not_wait_for_a_slow_tool(script, seat):
    tablet = seat(script)
    slow = hold_next(tablet, "reference", tablet.button("Reference"))
    tablet.tap("Passed a gate")
    assert script.state["turn"] == "Kai"
    slow.continue_()
    expect(tablet.dialog).to_be_visible()


def test_a_tools_answer_is_not_taken_for_that_of_a_waiting_move(script, seat):
    tablet = seat(script, expects="status of 500")
    move = hold_next(tablet, "gate", tablet.button("Passed a gate"))
    tablet.button("Reference").click()
    expect(tablet.dialog).to_be_visible()
    move.fulfill(status=500)
    expect(tablet.notices).to_contain_text("The app could not take that tap")


@pytest.mark.parametrize("status", [200, 502])
def test_an_answer_that_is_no_tool_opens_nothing(script, seat, status):
    tablet = seat(script, expects="status of 502")
    hold_next(tablet, "reference", tablet.button("Reference")).fulfill(status=status, body="<h1>Sign in</h1>")
    expect(tablet.notices).to_contain_text(OUT_OF_REACH)
    expect(tablet.dialog).to_have_count(0)


def test_a_lost_tap_is_told_in_the_dialog_until_the_next_one_gets_through(script, seat):
    tablet = seat(script, expects=OFFLINE)
    tablet.tap("Commissary")
    hold_next(tablet, "calculator", tile(tablet, "give", "Cash")).abort()
    expect(tablet.dialog).to_contain_text(OUT_OF_REACH)
    tile(tablet, "give", "Soap").click()
    expect(tablet.dialog).to_contain_text("That buys one of these")
    expect(tablet.dialog).not_to_contain_text(OUT_OF_REACH)


def test_a_refusal_takes_the_tools_place(script, seat):
    tablet = seat(script, expects=REFUSED)
    tablet.tap("Advisor")
    expect(tile(tablet, "hand", "Books")).to_be_visible()
    script.move("options", no_advisor="yes")
    tile(tablet, "hand", "Books").click()
    expect(tablet.dialog.locator(".tile")).to_have_count(0)
    expect(tablet.page.locator("#tool-title")).to_contain_text("advisor")


def test_an_open_calculator_follows_the_game(script, seat):
    script.move("roll", dice="AP")
    script.move("draw", kind="puzzle")
    tablet = seat(script)
    tablet.tap("Commissary")
    tile(tablet, "give", "Soap").click()
    tile(tablet, "get", "Rope").click()
    expect(tablet.button("Ada makes this trade")).to_be_visible()
    script.move("done")
    expect(tablet.dialog).to_contain_text("That buys one of these")
    expect(tablet.button("makes this trade")).to_have_count(0)
