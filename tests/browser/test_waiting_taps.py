"""With the network down, each tap shows at once where it belongs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, PHONE_ON_ITS_SIDE, SHORT_PHONE
from tests.browser.device import OFFLINE, Device
from tests.remote import Remote

COVERED_BY_THE_STRIP = """() => {
    const strip = document.querySelector("#connection").getBoundingClientRect();
    const isCovered = (box) =>
        box.left < strip.right && strip.left < box.right && box.top < strip.bottom && strip.top < box.bottom;
    return [...document.querySelectorAll("button, a, input")]
        .filter((control) => isCovered(control.getBoundingClientRect())).map((control) => control.outerHTML);
}"""
NOTE_ANY_PENCIL = """() => new MutationObserver(() => {
    window.flickered ||= Boolean(document.querySelector(".held-up, .pencilled"));
}).observe(document, { subtree: true, attributes: true })"""


def write(device, label, words, button):
    device.dialog.get_by_label(label).fill(words)
    device.press(button)


def test_one_device_plays_a_whole_story_with_the_network_down(real_box, seat):
    tablet = seat(real_box, expects=OFFLINE)
    page = tablet.page
    tablet.go_offline()

    tablet.press("1111", "Same symbol", "8814", "No such card")
    expect(tablet.news).to_have_text("No card 8814 Not saved yet", use_inner_text=True)
    tablet.press("Hint 2", "Pause", "2222", "Same symbol")
    expect(tablet.button("Pause")).to_be_visible()
    tablet.press("Replace a card")
    write(tablet, "The number", "3001", "Replace it")
    tablet.press("Retrace our steps")
    tablet.dialog.get_by_label("1111").check()
    tablet.press("Go back", "3333", "Same symbol", "Pause", "Hint 2", "Resume", "Hint 1", "Error")
    tablet.press("Puzzle solved", "Undo: Puzzle solved", "Notebook")
    write(tablet, "A note", "<b>The cook</b>", "Add note")
    expect(page.locator("#waiting-notes li")).to_have_text(["<b>The cook</b> Not saved yet"])
    tablet.press("Close", "Rooms and items")
    write(tablet, "The number", "7", "Open the room")
    expect(page.locator(".door.pencilled")).to_have_text("7")
    tablet.press("Add a room")
    write(tablet, "Portable item", "A key", "Add item")
    expect(tablet.dialog.get_by_role("listitem")).to_contain_text(["A key"])
    tablet.press("Close", "The End")

    rows = page.locator("[data-row]").all()
    assert [row.locator(".pencilled").count() for row in rows] == [2, 1, 1, 0]
    expect(page.locator("#trail .pencilled")).to_contain_text(["1111", "3333"])
    expect(page.locator("#keypad")).to_be_hidden()
    stopped_at = tablet.clock_seconds()

    browser = page.context
    page.close()
    browser.set_offline(False)
    tablet = Device(browser.new_page(), real_box.server, real_box.path)
    expect(tablet.page.locator("#score")).to_contain_text("6:")
    expect(tablet.set_aside).to_be_hidden()
    state, sheet = real_box.state, real_box.sheet
    assert (sheet["errors"], sheet["hint1"], sheet["hint2"]) == (2, 2, 1)
    assert (sheet["trail"], state["replacements"]) == (["0001", "1111", "3333"], [])
    assert sheet["played_seconds"] == pytest.approx(stopped_at, abs=2)
    assert [len(state[kind]) for kind in ("notes", "items", "envelopes")] == [1, 1, 1]


def test_a_waiting_retrace_leaves_a_fatal_card_and_its_undo_returns_to_it(script, seat):
    for code in ("3140", "0075"):
        script.move("code", code=code)
    tablet = seat(script, expects=OFFLINE)
    tablet.go_offline()
    tablet.press("Retrace our steps")
    expect(tablet.button("Check")).to_be_visible()
    tablet.press("Undo: Retrace")
    expect(tablet.page.locator("#fatal")).to_be_visible()


def test_retracing_lists_waiting_replacements_and_ticks_those_made_since(real_box, seat):
    tablet = seat(real_box, expects=OFFLINE)
    tablet.go_offline()
    for code, card in (("1111", "3001"), ("2222", "3002"), ("3333", "3003")):
        tablet.press(code, "Same symbol", "Replace a card")
        write(tablet, "The number", card, "Replace it")
    tablet.press("Retrace our steps")
    tablet.dialog.get_by_label("2222").check()
    assert [box.is_checked() for box in tablet.dialog.get_by_role("checkbox").all()] == [False, True, True]
    tablet.dialog.get_by_label("3002").uncheck()
    tablet.press("Go back")
    tablet.reconnect()
    assert [each["card"] for each in real_box.state["replacements"]] == ["3001", "3002"]


def test_undo_is_not_offered_while_only_the_server_knows_what_it_would_take_back(script, seat):
    script.move("hint", level=1)
    script.move("error")
    tablet = seat(script, expects=OFFLINE)
    undo = tablet.page.locator("#undo")
    tablet.go_offline()
    tablet.press("Undo error")
    expect(undo).to_be_hidden()
    tablet.press("Puzzle solved", "Undo: Puzzle solved")
    tablet.reconnect()
    expect(undo).to_have_text(re.compile("hint", re.IGNORECASE), use_inner_text=True)


def test_notices_about_waiting_taps_cover_no_more_than_one_does_and_are_read_in_turn(script, seat):
    tablet = seat(script, expects=OFFLINE)
    tablet.check("9999")
    tablet.check("8888")
    tablet.go_offline()
    tablet.press("9999", "No such card", "8888", "No such card")
    tablet.page.evaluate("{ const now = Date.now; Date.now = () => now() + 4000 }")
    tablet.reconnect()
    on_show = tablet.notices.locator(".notice:visible")
    expect(on_show).to_have_text([re.compile("8888")])
    tablet.tap("Pause")
    expect(on_show).to_have_text([re.compile("9999")])


def test_taps_from_before_a_reload_do_not_make_the_next_ones_stale(script, seat):
    tablet = seat(script, expects=OFFLINE)
    tablet.page.route("**/code/", lambda route: route.abort())
    tablet.press("3140", "Check")
    tablet.page.reload()
    tablet.press("The End")
    tablet.page.unroute("**/code/")
    tablet.settle()
    assert (script.sheet["trail"][-1], script.sheet["status"]) == ("3140", "finished")


def test_a_choice_that_still_waits_can_be_retraced_to(real_box, seat):
    tablet = seat(real_box, expects=OFFLINE)
    tablet.go_offline()
    tablet.press("1111", "Same symbol", "We’re choosing", "2222", "Same symbol", "Retrace our steps")
    expect(tablet.news).to_contain_text("Put your discards back", use_inner_text=True)
    tablet.reconnect()
    assert real_box.sheet["trail"] == ["0001", "1111"]


def test_a_tap_that_is_saved_promptly_is_never_shown_as_waiting(script, seat):
    tablet = seat(script)
    tablet.page.clock.install(time=0)
    tablet.page.clock.pause_at(1)
    tablet.page.evaluate(NOTE_ANY_PENCIL)
    tablet.tap("Error")
    assert tablet.page.evaluate("flickered") is False


def test_a_tap_that_gets_no_answer_shows_before_the_network_is_known_to_be_down(script, seat):
    tablet = seat(script)
    tablet.page.route("**/error/", lambda route: None)
    tablet.press("Error")
    expect(tablet.news).to_have_text(re.compile(r"Error\s+Not saved yet"), use_inner_text=True)
    expect(tablet.offline).to_be_hidden()


@pytest.mark.parametrize("size", [SHORT_PHONE, PHONE_ON_ITS_SIDE], ids=["phone", "on-its-side"])
def test_the_strip_covers_no_control_on_a_phone(real_box, seat, size):
    phone = seat(real_box, size, expects=OFFLINE)
    phone.go_offline()
    assert phone.page.evaluate(COVERED_BY_THE_STRIP) == []
    phone.press("8814", "Another symbol", "4172", "Same symbol")
    expect(phone.waiting).to_be_in_viewport()
    assert phone.page.evaluate(COVERED_BY_THE_STRIP) == []


def test_nor_does_it_cover_the_bar_before_a_story(server, seat):
    script = Remote(server)
    script.path = script.post("/campaigns/", box="asylum").headers["Location"]
    phone = seat(script, PHONE, expects=OFFLINE)
    phone.go_offline()
    phone.press("Start the clock")
    expect(phone.waiting).to_be_in_viewport()
    assert not any("invite" in control for control in phone.page.evaluate(COVERED_BY_THE_STRIP))
