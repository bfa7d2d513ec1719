import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE

# A tablet's 1024 px at 200% zoom is wider than this, the narrowest that WCAG asks for.
NARROWEST = {"width": 320, "height": 512}


@pytest.fixture
def finished(script):
    for code in ("9999", "3140", "1188", "9031"):
        script.move("code", code=code)
    return script


def test_a_campaign_is_saved_and_opened_in_another_browser(finished, seat, open_device, tmp_path):
    tablet = seat(finished)
    tablet.page.get_by_role("link", name="Case file", exact=True).click()
    tablet.page.get_by_label("Names").fill("=1+1, <b>")
    tablet.tap("Save the names")
    with tablet.page.expect_download() as download:
        tablet.button("Save to a file").click()
    download.value.save_as(tmp_path / "saved.json")

    phone = open_device(PHONE)
    phone.goto(finished.server.url)
    phone.get_by_role("link", name="Open a saved campaign").click()
    phone.get_by_label("The file").set_input_files(tmp_path / "saved.json")
    phone.get_by_role("button", name="Open the file").click()
    expect(phone.get_by_label("Names")).to_have_value("=1+1, <b>")
    expect(phone.locator("#total")).to_have_text(tablet.page.locator("#total").inner_text())
    assert phone.url != tablet.page.url


def test_the_summary_is_copied_without_a_secure_context(finished, open_device):
    page = open_device()
    page.goto(f"{finished.server.url}{finished.path}campaign/")
    assert page.evaluate("navigator.clipboard") is None
    page.get_by_role("button", name="Copy the text").click()
    expect(page.locator("#copy-status")).to_have_text("Copied.")
    page.get_by_label("Names").press("ControlOrMeta+v")
    assert "Story 1:" in page.get_by_label("Names").input_value()


def test_the_charts_reach_a_device_that_only_watches(script, seat):
    watcher = seat(script, PHONE)
    script.move("solved")
    script.move("end")
    expect(watcher.page.get_by_role("img", name="against the hour")).to_be_visible()
    expect(watcher.page.get_by_role("rowheader", name="Puzzle 1")).to_be_attached()


def test_the_time_sheet_prints_on_one_page_without_its_buttons(finished, open_device):
    page = open_device()
    page.goto(f"{finished.server.url}{finished.path}print/")
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.get_by_role("button", name="Print")).to_be_hidden()
    assert b"/Count 1\n" in page.pdf(format="A4")


@pytest.mark.parametrize("locale", ["en-GB", "de-DE", "ru-RU"])
def test_no_page_scrolls_sideways_on_the_narrowest_screen(finished, open_device, locale):
    finished.move("rename", name="W" * 80)
    finished.move("recap", character="W" * 40, chose="W" * 250)
    page = open_device(NARROWEST, locale=locale)
    for path in ("", "campaign/", "story/1/", "print/", "story/1/print/"):
        page.goto(finished.server.url + finished.path + path)
        assert page.evaluate("document.documentElement.scrollWidth") == NARROWEST["width"], path
