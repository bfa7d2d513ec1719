"""Nothing that a finger does by accident, or on a screen that is behind, may cost a minute."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import OFFLINE, REFUSED
from tests.remote import Remote

WHEN_THE_QUESTION_APPEARS = """() => new Promise((resolve) => document.addEventListener("table:shown", () => {
    const box = document.querySelector("[value=wrong_symbol]").getBoundingClientRect();
    resolve(document.elementFromPoint(box.x + 20, box.y + 20).tagName);
}, { once: true }))"""


@pytest.fixture
def real_box(server):
    return Remote(server).begin("asylum")


def offline(device, *buttons):
    device.page.context.set_offline(True)
    for name in buttons:
        if name.isdigit():
            device.type(name)
            device.page.locator("#check").click()
        else:
            device.button(name).click()


def reconnect(device):
    device.page.context.set_offline(False)
    device.settle()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_answers_cannot_be_hit_at_the_moment_that_they_replace_the_keys(real_box, seat, motion):
    phone = seat(real_box, PHONE, reduced_motion=motion)
    phone.page.route("**/events?*", lambda route: None)
    phone.page.reload()
    phone.page.evaluate(f"() => {{ window.underFinger = ({WHEN_THE_QUESTION_APPEARS})() }}")
    phone.check("4172")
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


def test_a_second_hint_taken_offline_asks_which_puzzle_and_promises_no_price(real_box, seat):
    real_box.move("hint", level=2)
    real_box.move("solved")
    tablet = seat(real_box, expects=OFFLINE)
    offline(tablet, "Hint 1", "A new puzzle", "Hint 2")
    expect(tablet.dialog.get_by_role("button")).to_have_text(["Same puzzle", "A new puzzle", "Cancel"])
    tablet.button("Same puzzle").click()
    reconnect(tablet)
    assert real_box.sheet["penalty_seconds"] == 6 * 60


def test_a_code_typed_offline_whose_question_nobody_saw_is_named(real_box, seat):
    tablet = seat(real_box, expects=OFFLINE)
    offline(tablet, "1111", "4172")
    reconnect(tablet)
    expect(tablet.notices.get_by_role("alert")).to_contain_text(["Check 1111"])
    assert real_box.sheet["verdict"]["code"] == "4172"


def test_offline_undo_names_the_waiting_tap_and_never_takes_an_older_move_instead(script, seat):
    script.move("error")
    tablet = seat(script, expects=f"{OFFLINE}|{REFUSED}")
    offline(tablet, "Puzzle solved", "Undo: Puzzle solved", "314", "Undo: Check 314")
    reconnect(tablet)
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
    tabs = phone.page.locator("#tabs").bounding_box()

    def is_in_view(name):
        box = phone.button(name).bounding_box()
        return box["y"] + box["height"] <= (tabs["y"] if tabs else size[1])

    assert is_in_view("Check")
    assert is_in_view("Mark an error")
    phone.check("4172")
    assert is_in_view("We mistyped it")
    expect(phone.news).to_be_in_viewport(ratio=1)
