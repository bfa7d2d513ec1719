"""Where the app cannot judge a code, the group answers on the device that typed it."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE_ON_ITS_SIDE, SHORT_PHONE, TABLET
from tests.browser.device import OFFLINE
from tests.remote import Remote

KEY_PLACES = "() => [...document.querySelectorAll('[data-digit]')].map((key) => key.getBoundingClientRect())"


def test_a_code_goes_with_its_answer_as_one_move_and_blocks_no_other_screen(real_box, seat):
    tablet, other = seat(real_box), seat(real_box)
    expect(tablet.page.locator("#check")).to_be_hidden()
    tablet.type("4179")
    other.type("8814")
    expect(tablet.news).to_contain_text("Look for card 4179", use_inner_text=True)
    tablet.tap("Delete")
    expect(tablet.button("Same symbol")).to_have_count(0)
    tablet.tap("2", "Same symbol")
    other.shows_version(2)
    other.tap("Another symbol")
    sheet = real_box.sheet
    assert (real_box.state["version"], sheet["trail"], sheet["errors"]) == (3, ["0001", "4172"], 1)


@pytest.mark.parametrize(
    "size", [TABLET, SHORT_PHONE, PHONE_ON_ITS_SIDE], ids=["tablet", "phone", "on-its-side"]
)
def test_the_answers_move_no_key_and_cover_none(real_box, seat, size):
    real_box.move("code", code="8814", found="no_card")
    device = seat(real_box, size, locale="de")
    device.type("417")
    places = device.page.evaluate(KEY_PLACES)
    device.type("0")
    answers = device.page.locator(".own-answers")
    expect(answers).to_be_visible()
    assert device.page.evaluate(KEY_PLACES) == places
    assert answers.bounding_box()["y"] > max(place["bottom"] for place in places)


def test_a_box_with_data_offers_the_answers_only_offline_and_keeps_check(script, seat):
    tablet = seat(script, expects=OFFLINE)
    tablet.type("8888")
    expect(tablet.button("No such card")).to_have_count(0)
    tablet.go_offline()
    expect(tablet.button("Check")).to_be_visible()
    tablet.press("No such card", "3140")
    tablet.reconnect()
    tablet.tap("Same symbol")
    assert (script.sheet["errors"], script.sheet["trail"][-1]) == (1, "3140")


def test_a_box_played_on_screen_never_offers_them(server, seat):
    tablet = seat(Remote(server).begin("practice"), expects=OFFLINE)
    tablet.go_offline()
    tablet.type("8888")
    expect(tablet.button("Check")).to_be_visible()
    expect(tablet.button("No such card")).to_have_count(0)


@pytest.mark.parametrize(("answer", "errors"), [("No such card", 1), ("We mistyped it", 0)])
def test_the_shared_question_gives_the_keys_back_with_the_network_down(real_box, seat, answer, errors):
    real_box.move("code", code="8814")
    tablet = seat(real_box, expects=OFFLINE)
    tablet.go_offline()
    tablet.press(answer, "4172", "Same symbol")
    tablet.reconnect()
    assert (real_box.sheet["errors"], real_box.sheet["trail"]) == (errors, ["0001", "4172"])


def test_nobody_is_sent_to_look_at_another_storys_first_card_or_a_code_already_tried(real_box, seat):
    real_box.move("code", code="8814", found="no_card")
    tablet = seat(real_box)
    for code, place, words in [
        ("0003", tablet.news, "not the next card"),
        ("8814", tablet.notices, "Already tried"),
    ]:
        tablet.type(code)
        expect(tablet.button("Same symbol")).to_have_count(0)
        tablet.tap("Check")
        expect(place).to_contain_text(words)


def test_many_doors_do_not_push_the_answers_off_the_screen(real_box, seat):
    for number in range(1, 30):
        real_box.move("envelope", envelope=number, state="put_back")
        real_box.move("item", text="A long and heavy key", envelope=number)
    tablet = seat(real_box)
    tablet.type("1234")
    expect(tablet.button("Same symbol")).to_be_in_viewport(ratio=1)
