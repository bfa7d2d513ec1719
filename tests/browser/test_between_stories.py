"""The recap, the set-up and packing away."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE, TABLET
from tests.browser.device import OFFLINE, Device

WHO, CHOSE, LEFT_OFF = "Who were you?", "What did you choose?", "Where did you leave off?"
NAMES = ["The night nurse", "Dr Quill", "Patient 41", "The cook", "Mother Agnes"]


@pytest.fixture
def over(real_box):
    real_box.move("end")
    return real_box


def answers(script, story=1):
    recap = next(each for each in script.state["recaps"] if each["story"] == story)
    return [recap["character"], recap["chose"], recap["left_off"]]


def write(device, question, words):
    expect(device.page.locator("#recap .save-recap")).to_be_hidden()
    device.page.get_by_label(question).press_sequentially(words)


def test_two_people_write_at_once_and_neither_taps_save(real_box, seat):
    first, second = seat(real_box), seat(real_box, PHONE)
    real_box.move("end")
    write(first, CHOSE, "Hid the ")
    write(second, WHO, "The cook")
    expect(first.page.get_by_label(WHO)).to_have_value("The cook")
    expect(second.page.locator("#recap [role=status]")).to_have_text(["✓ Saved", "✓ Saved", ""])
    first.page.keyboard.type("ledger")
    first.tap("Begin story 2")
    expect(first.page.locator("#previously")).to_contain_text("Hid the ledger")

    write(second, LEFT_OFF, "In the laundry")
    first.tap("Start the clock")
    expect(second.page.locator("#recap")).to_have_count(0)
    real_box.move("end")
    first.tap("Begin story 3")
    expect(first.page.locator("#previously")).to_contain_text("In the laundry")
    assert answers(real_box) == ["The cook", "Hid the ledger", "In the laundry"]


def test_a_recap_waits_for_the_network_and_undo_passes_over_it(real_box, seat):
    real_box.move("choosing", word="the cellar")
    real_box.move("end")
    phone = seat(real_box, PHONE, expects=OFFLINE)
    write(phone, WHO, "")
    phone.go_offline()
    phone.press("Use the choices you marked")
    phone.page.keyboard.type(", alone\n")
    expect(phone.page.locator("#recap-choices [role=status]")).to_have_text("Not saved yet")
    expect(phone.button("Undo The End")).to_be_visible()
    phone.reconnect()
    expect(phone.page.locator("#recap-choices [role=status]")).to_have_text("✓ Saved")
    assert answers(real_box) == ["", "the cellar, alone", ""]


def test_the_recap_and_packing_away_work_as_plain_forms(over, open_device):
    page = open_device(java_script_enabled=False)
    page.goto(over.server.url + over.path)
    over.move("recap", left_off="In the laundry")
    page.get_by_label(CHOSE).fill("Hid the ledger")
    page.get_by_label(WHO).fill("The cook")
    page.get_by_label(WHO).press("Enter")
    expect(page.get_by_label(LEFT_OFF)).to_have_value("In the laundry")
    assert answers(over) == ["The cook", "Hid the ledger", "In the laundry"]
    page.get_by_role("button", name="We have packed away").click()
    expect(page.locator("#pack-away")).to_contain_text("Packed away, with every room put back.")


def test_only_unsaved_words_hold_up_the_reload_after_an_upgrade(over, seat):
    tablet = seat(over)
    write(tablet, WHO, "The cook\n")
    tablet.settle()
    write(tablet, CHOSE, "Hid")
    upgrade = """() => {
        document.querySelector("#table").dataset.build = "newer";
        document.dispatchEvent(new CustomEvent("table:shown", { detail: {} }));
    }"""
    tablet.page.evaluate(upgrade)
    expect(tablet.page.locator("#recap-choices [role=status]")).to_have_text("✓ Saved")
    assert tablet.page.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"
    with tablet.page.expect_event("load"):
        tablet.page.evaluate(upgrade)


@pytest.mark.parametrize(("size", "locale"), [(TABLET, "en-GB"), (PHONE, "de"), (PHONE, "ru")])
def test_the_score_the_recap_and_the_set_up_need_no_scrolling(real_box, seat, size, locale):
    for name in NAMES:
        real_box.move("recap", character=name, chose="word " * 40)
        real_box.move("note", text="word " * 90)
        real_box.move("end")
        real_box.move("start")
    real_box.move("choosing", word="the cellar")
    real_box.move("end")
    page = seat(real_box, size, locale=locale).page
    expect(page.locator("#recap .save-recap")).to_be_hidden()
    for each in ("#score", "#recap", "#leave-a-note", "#begin"):
        expect(page.locator(each)).to_be_in_viewport(ratio=1)
    page.locator("#begin").click()
    for each in ("#set-up .steps", "#set-up .answers"):
        expect(page.locator(each)).to_be_in_viewport(ratio=1)


def test_a_character_returns_and_the_next_story_is_two_taps_from_the_case_file(over, open_device):
    over.move("recap", character="The cook", left_off="In the laundry")
    phone = Device(open_device(PHONE), over.server, f"{over.path}campaign/")
    assert violations(phone.page) == []
    phone.tap("Begin story 2")
    expect(phone.dialog.locator(".save-recap")).to_be_hidden()
    expect(phone.dialog).to_be_visible()
    phone.tap("The cook")
    story_so_far = phone.dialog.locator(".story-so-far")
    expect(story_so_far).to_contain_text("In the laundry")
    expect(story_so_far).to_be_in_viewport(ratio=0.9)
    assert violations(phone.page) == []
    phone.tap("Start the clock")
    assert (over.sheet["story"], answers(over, 2)) == (2, ["The cook", "", ""])
