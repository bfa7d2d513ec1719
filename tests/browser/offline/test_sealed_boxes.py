from playwright.sync_api import expect

from companion.boxes.sealed import seal
from tests.boxes.sealed.files import opened, with_large_pictures
from tests.browser.axe import violations


def test_a_large_sealed_box_is_imported_and_shared_again(tablet):
    whole = with_large_pictures()
    tablet.tap("Admin", "From a file")
    tablet.choose_file(seal(whole), "laundry.asylumbox")
    tablet.tap("Preview")
    expect(tablet.page.get_by_text("Pictures: 18 new")).to_be_visible(timeout=60_000)
    tablet.tap("Import")
    tablet.page.locator("a[href$='/export/']").first.click(timeout=60_000)
    expect(tablet.page.get_by_text("courtesy, not secrecy")).to_be_visible()
    assert violations(tablet.page) == []
    assert opened(tablet.download("Sealed box")) == whole
