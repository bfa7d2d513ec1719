from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import REFUSED


def test_two_people_writing_at_once_lose_nothing_even_when_the_story_ends(script, seat):
    first, second = seat(script), seat(script)
    for device, words in [(first, "<b>The cook</b>"), (second, "=1+1, says")]:
        device.tap("Notebook")
        device.page.keyboard.type(words)
    first.page.keyboard.press("Enter")
    expect(second.dialog).to_contain_text("<b>The cook</b>")
    script.move("end")
    second.shows_version(3)
    second.page.keyboard.type(" the nurse")
    second.page.keyboard.press("Enter")

    expect(first.dialog.get_by_role("listitem")).to_contain_text(["=1+1, says the nurse", "<b>The cook</b>"])
    expect(first.dialog.get_by_role("textbox")).to_have_value("")
    first.tap("Close", "Begin story 2")
    expect(first.page.locator("#previously li")).to_have_text(["<b>The cook</b>", "=1+1, says the nurse"])


def test_an_envelope_goes_from_sealed_to_put_back_and_a_bad_number_is_named(script, seat):
    phone = seat(script, PHONE, expects=REFUSED)
    phone.page.get_by_label("More").check()
    phone.tap("Rooms and items")
    number = phone.dialog.get_by_label("Envelope number")
    number.fill("7b")
    phone.tap("Still sealed")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("Envelope: Enter a whole number")
    expect(number).to_have_value("7b")

    number.fill("7")
    for button, state in [("Still sealed", "sealed"), ("Open it", "open"), ("Put it back", "put_back")]:
        phone.tap(button)
        assert script.state["envelopes"] == [{"part": 1, "number": 7, "state": state}]
