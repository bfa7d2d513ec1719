import gzip

from playwright.sync_api import expect

from tests.browser.offline.test_storing import store
from tests.releases.thawing import RELEASES


def test_a_database_with_the_first_practice_ward_gets_the_one_with_rooms(tablet):
    store(tablet, gzip.decompress((RELEASES[1] / "backup.sqlite3.gz").read_bytes()))
    tablet.open("")
    tablet.page.locator("form:has([value=practice])").get_by_role("button").first.click()
    # The backup's pages are not in English.
    tablet.page.locator("form[action$='/start/'] [type=submit]").click()
    for code in ("3861", "7482"):
        tablet.type(code)
        tablet.page.locator("form:has([data-digit]) [type=submit]:visible").click()
        tablet.settle()
    expect(tablet.page.locator("#to-room-1")).to_be_visible()
