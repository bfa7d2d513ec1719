from playwright.sync_api import expect

from tests.browser.test_atmosphere import sounds, switch, watched


def test_the_ward_sounds_and_the_lock_opens(tablet):
    tablet.page.locator("form:has([value=asylum])").get_by_role("button").first.click()
    tablet.tap("Start the clock")
    switch(watched(tablet), on=True)
    sounds(tablet)
    tablet.page.wait_for_function("() => sessionStorage[`${location.pathname}sound/`] > 0")
    tablet.tap("Puzzle solved")
    tablet.page.wait_for_function("() => locks === 1")
    expect(tablet.page.locator("#play")).to_have_css("display", "flex")  # from an imported style sheet
    tablet.tap("Pause")
    sounds(tablet, heard=False)
