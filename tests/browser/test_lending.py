"""Lending from one installation, and borrowing on another."""

import pypdfium2
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE
from tests.browser.device import Device
from tests.remote import Remote


def test_the_next_group_is_not_asked_about_the_lenders_codes(seat, open_device, server, own_server):
    script = Remote(server).begin("asylum")
    script.move("code", code="4711", found="yes")
    script.move("error")
    script.move("end")
    for _ in range(9):
        script.move("paper", start="19:00", end="19:55")
    lenders = seat(script)
    lenders.page.goto(f"{server.url}{script.path}campaign/")
    lenders.tap("Lend the box")
    lenders.page.get_by_label("scores to beat").check()
    assert violations(lenders.page) == []
    with lenders.page.expect_download() as download:
        lenders.button("Save the file").click()

    lenders.tap("Print the insert")
    lenders.page.get_by_label("address").fill("example.org/asylum/")
    lenders.tap("Put it on the sheet")
    assert violations(lenders.page) == []
    for paper in ("A4", "Letter"):
        with pypdfium2.PdfDocument(lenders.page.pdf(format=paper, display_header_footer=True)) as pdf:
            (text,) = (sheet.get_textpage().get_text_range() for sheet in pdf)
        assert all(words in text for words in ("55:00", "https://example.org/asylum/", "pass it on"))
        assert script.path[:10] not in text

    borrowers = Device(open_device(PHONE), own_server)
    borrowers.tap("Open a lent box")
    assert violations(borrowers.page) == []
    borrowers.page.locator("[type=file]").set_input_files(download.value.path())
    borrowers.tap("Open the file")
    expect(borrowers.page.get_by_text("The score to beat")).to_be_visible()
    borrowers.tap("Start the clock", "4711", "Check")
    expect(borrowers.news).to_contain_text("4711")
    assert borrowers.script.sheet["trail"] == ["0001", "4711"]
