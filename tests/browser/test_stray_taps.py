"""Nothing that a finger does by accident, or on a screen that is behind, may cost a minute."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import OFFLINE, REFUSED

WHEN_THE_QUESTION_APPEARS = """() => new Promise((resolve) => document.addEventListener("table:shown", () => {
    const box = document.querySelector("#question [value=wrong_symbol]")?.getBoundingClientRect();
    if (box) resolve(document.elementFromPoint(box.x + 20, box.y + 20).tagName);
}))"""


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_answers_cannot_be_hit_at_the_moment_that_they_replace_the_keys(real_box, seat, motion):
    phone = seat(real_box, PHONE, reduced_motion=motion)
    phone.page.evaluate(f"() => {{ window.underFinger = ({WHEN_THE_QUESTION_APPEARS})() }}")
    real_box.move("code", code="4172")
    assert phone.page.evaluate("underFinger") != "BUTTON"
    phone.tap("Another symbol")
    assert real_box.sheet["errors"] == 1


def test_a_stray_digit_leaves_a_way_to_the_question(real_box, seat):
    tablet = seat(real_box)
    tablet.type("5")
    real_box.move("code", code="4150")
    tablet.shows_version(2)
    tablet.tap("Answer it", "Same symbol")
    assert real_box.sheet["trail"] == ["0001", "4150"]


def test_old_digits_never_become_part_of_the_next_code(script, seat):
    tablet = seat(script, expects=REFUSED)
    tablet.check("314")
    expect(tablet.code).to_have_value("314")
    tablet.check("3140")
    tablet.type("5555")
    tablet.check("1188")
    assert (script.sheet["errors"], script.sheet["trail"][-1]) == (0, "1188")


def test_a_second_hint_taken_offline_is_read_by_its_rung_and_promises_no_price(real_box, seat):
    real_box.move("hint", level=2)
    real_box.move("solved")
    tablet = seat(real_box, expects=OFFLINE)
    tablet.go_offline()
    tablet.press("Hint 1", "Hint 2")
    expect(tablet.page.locator("#row-3 .price")).to_have_css("font-size", "0px")
    tablet.reconnect()
    assert real_box.sheet["penalty_seconds"] == 6 * 60


def test_offline_undo_names_the_waiting_tap_and_never_takes_an_older_move_instead(script, seat):
    script.move("error")
    tablet = seat(script, expects=f"{OFFLINE}|{REFUSED}")
    tablet.go_offline()
    tablet.press("Puzzle solved", "Undo: Puzzle solved", "314", "Check", "Undo: Check 314")
    tablet.reconnect()
    expect(tablet.set_aside).to_be_hidden()
    assert (script.state["version"], script.sheet["errors"]) == (4, 1)


def test_a_paused_phone_resumes_from_its_first_tab(script, seat):
    phone = seat(script, PHONE)
    for version, button in [(2, "Resume and check"), (4, "Resume")]:
        script.move("pause")
        phone.shows_version(version)
        phone.tap(button)
        assert script.sheet["status"] == "running"


@pytest.mark.parametrize("size", [(844, 390), (390, 664)], ids=["on-its-side", "short"])
def test_a_short_screen_has_the_verdict_the_keys_and_every_answer_in_view(real_box, seat, size):
    phone = seat(real_box, {"width": size[0], "height": size[1]})
    phone.show("code")
    tabs = phone.page.locator("#tabs").bounding_box()

    def is_in_view(name):
        box = phone.button(name).bounding_box()
        return box["y"] + box["height"] <= (tabs["y"] if tabs else size[1])

    assert is_in_view("Delete")
    assert is_in_view("Error")
    phone.type("8814")
    assert is_in_view("Another symbol")
    phone.tap("Another symbol")
    real_box.move("code", code="4172")
    assert is_in_view("We mistyped it")
    expect(phone.news).to_be_in_viewport(ratio=1)


def test_a_hint_row_brushed_in_a_pause_leaves_the_clock_stopped(real_box, seat):
    tablet = seat(real_box)
    tablet.tap("Pause", "Hint 1")
    expect(tablet.notices).to_contain_text("The clock is paused")
    assert (real_box.sheet["status"], real_box.sheet["hint1"]) == ("paused", 0)
