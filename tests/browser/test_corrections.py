"""A finished sheet is made to match the paper, on its one screen."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import REFUSED


def test_day_times_and_marks_are_put_right_and_an_unlikely_length_is_asked_about(script, seat):
    script.move("end")
    phone = seat(script, PHONE, expects=REFUSED, timezone_id="Europe/Rome")
    phone.tap("Correct the sheet", "+ Error", "+ Hint 2")
    typed = {"Start (was": "21:10", "End (was": "20:15", "Day (was": "2025-01-10", "Minutes paused": "5"}
    for label, text in typed.items():
        phone.page.get_by_label(label).fill(text)
    phone.tap("Save the times")
    expect(phone.page.get_by_role("alert")).to_contain_text("1380 min?")
    expect(phone.button("Yes, save it")).to_be_in_viewport()
    expect(phone.page).to_have_url(f"{script.server.url}{script.path}story/1/")

    phone.page.get_by_label("End (was").fill("22:10")
    phone.tap("Save the times")
    expect(phone.page.locator(".record h2")).to_contain_text("10 Jan 2025")
    expect(phone.page.locator(".sum th").first).to_have_text("21:10 to 22:10")
    sums = ["60:00", "\N{MINUS SIGN}5:00", "+1:00", "+1:00", "+2:00", "+0:00", "59:00"]
    expect(phone.page.locator(".sum td")).to_have_text(sums)
