"""Choosing a language before play, and what follows it."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import Device
from tests.remote import Remote


def test_dates_follow_the_language_that_is_chosen_before_the_first_story(server, seat):
    script = Remote(server)
    script.path = script.post("/campaigns/", box="asylum").headers["Location"]
    tablet = seat(script, locale="en-US", timezone_id="UTC")
    tablet.tap("Language", "Deutsch")
    script.move("paper", start="20:15", end="21:10", day="2025-01-10", zone="UTC")
    expect(tablet.page.locator(".record time")).to_have_text(["10.01.2025", "20:15", "21:10"])

    british = seat(script, locale="en-GB", timezone_id="UTC")
    expect(british.page.locator(".record time")).to_have_text(["10 Jan 2025", "20:15", "21:10"])


def test_russian_is_chosen_on_joining_and_the_paper_form_stays_in_line(real_box, open_device):
    real_box.move("end")
    phone = Device(open_device(PHONE), real_box.server, "/join/")
    phone.tap("Русский")
    expect(phone.page.locator("html")).to_have_attribute("lang", "ru")
    expect(phone.page).to_have_url(f"{real_box.server.url}/join/")

    tops = """(rows) => rows.map((row) =>
        new Set([...row.querySelectorAll("label input")].map((each) => each.offsetTop)).size)"""
    for path in ("from-paper/", "story/1/"):
        phone.page.goto(real_box.server.url + real_box.path + path)
        assert set(phone.page.locator(".row:has(> label)").evaluate_all(tops)) == {1}, path
