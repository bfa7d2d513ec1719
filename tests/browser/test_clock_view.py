import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, TABLET
from tests.browser.device import OVERFLOW

FIVE = "Error", "Hint 1", "Hint 2", "Solution", "Puzzle solved"


@pytest.mark.parametrize(
    ("size", "way_out"), [(TABLET, "#to-keypad"), (PHONE, "#tab-code")], ids=["tablet", "phone"]
)
def test_it_is_one_tap_away_is_remembered_and_keeps_the_sheet(real_box, seat, size, way_out):
    device, other = seat(real_box, size), seat(real_box)
    device.tap("Clock view")
    device.page.reload()
    assert device.page.get_by_role("timer").bounding_box()["width"] > size["width"] / 2
    for name in FIVE:
        button = device.page.get_by_role("button", name=re.compile(f"^{name}"))
        expect(button).to_be_in_viewport(ratio=1)
        assert button.bounding_box()["height"] > 70
    device.tap(*FIVE)
    assert (real_box.sheet["penalty_seconds"], device.page.evaluate(OVERFLOW)) == (7 * 60, [0, 0])
    expect(other.page.locator("#keypad")).to_be_visible()
    expect(device.page.locator("#keypad")).to_be_hidden()
    device.page.locator(way_out).click()
    expect(device.page.locator("#keypad")).to_be_visible()


def test_it_gives_way_to_a_typed_code_and_to_a_question_and_comes_back(real_box, seat):
    tablet = seat(real_box)
    tablet.tap("Clock view")
    tablet.page.keyboard.type("4172")
    tablet.tap("Same symbol")
    expect(tablet.button("Keypad")).to_be_visible()
    real_box.move("code", code="8814")
    tablet.tap("No such card")
    expect(tablet.button("Keypad")).to_be_visible()


def test_a_phone_opens_on_the_sheet_only_while_no_cards_are_known(real_box, script, seat):
    expect(seat(real_box, PHONE).page.locator("#tab-sheet")).to_be_checked()
    expect(seat(script, PHONE).page.locator("#tab-code")).to_be_checked()
