import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE, TABLET
from tests.browser.device import OFFLINE, REFUSED, Device
from tests.remote import Remote

SIZES = pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
PAGES = ["", "invite/", "manage/", "story/1/", "campaign/", "from-paper/", "reset/"]
TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"
# What a tablet and a small phone show at 200% zoom, and the narrowest that WCAG asks for.
ZOOMED = [{"width": 512, "height": 384}, {"width": 320, "height": 422}]


def with_marks(script):
    script.move("code", code="9999")
    script.move("hint", level=1)
    script.move("item", text="A brass key", envelope=1)
    script.move("note", text="The cook knows more than she says.")
    script.move("code", code="3140")
    return script


def violations_in_each_dialog(page):
    found = []
    for dialog in page.locator("dialog").all():
        dialog.evaluate("(dialog) => dialog.showModal()")
        found += violations(page)
        dialog.evaluate("(dialog) => dialog.close()")
    return found


@SIZES
def test_axe_finds_nothing_on_the_play_screen_in_any_state(script, seat, size):
    device = seat(script, size, expects=REFUSED)
    found = violations(device.page)
    device.check("12")
    found += violations(device.page)
    with_marks(script)
    for action, fields in [
        ("code", {"code": "0075"}),
        ("retrace", {}),
        ("code", {"code": "2210"}),
        ("pause", {}),
    ]:
        script.move(action, **fields)
        device.page.reload()
        found += violations(device.page)
    for tab in device.page.locator("#tabs input:visible").all():
        tab.check()
        found += violations(device.page)
    assert found == []


@SIZES
def test_axe_finds_nothing_while_taps_wait_or_are_set_aside(script, seat, size):
    device = seat(script, size, expects=f"{OFFLINE}|{REFUSED}")
    device.go_offline()
    device.press("12", "Check", "8888", "No such card", "3140", "Same symbol", "1188")
    found = violations(device.page)
    device.reconnect()
    expect(device.button("Count it")).to_be_visible()
    assert found + violations(device.page) == []


@SIZES
def test_axe_finds_nothing_among_doors_and_bookmarks_or_in_the_clock_view(real_box, seat, size):
    real_box.move("choosing")
    for number, state in enumerate(("open", "sealed", "put_back"), 1):
        real_box.move("envelope", envelope=number, state=state)
        real_box.move("item", text="A brass key", envelope=number)
    for level in (1, 2):
        real_box.move("hint", level=level)
    device = seat(real_box, size)
    found = violations(device.page)
    device.tap("Clock view")
    found += violations(device.page)
    device.tap("Menu")
    found += violations(device.page)
    device.tap("Rooms and items")
    assert found + violations(device.page) == []


def test_axe_finds_nothing_in_any_dialog(script, seat):
    script.move("choosing")
    with_marks(script).move("code", code="0075")
    page = seat(script).page
    assert violations_in_each_dialog(page) == []


@SIZES
def test_axe_finds_nothing_in_a_box_played_on_screen(server, seat, size):
    script = Remote(server).begin("practice")
    device = seat(script, size)
    found = violations(device.page)
    device.page.locator("#discards").evaluate("(dialog) => dialog.showModal()")
    assert found + violations(device.page) == []


@SIZES
def test_axe_finds_nothing_on_any_other_page(script, seat, size):
    with_marks(script).move("end")
    device, server = seat(script, size, expects="status of 404"), script.server
    device.tap("Begin story 2")
    found = violations(device.page)
    unstarted = script.post("/campaigns/", box="asylum", first_story=6).headers["Location"]
    paths = ["/", "/join/", "/nowhere/", unstarted, *(script.path + page for page in PAGES)]
    for url in [server.owner_link, *(server.url + path for path in paths)]:
        device.page.goto(url)
        found += [f"{url}: {violation}" for violation in violations(device.page)]
    assert found == []


@pytest.mark.parametrize("size", ZOOMED, ids=["tablet", "phone"])
def test_zoomed_in_no_page_scrolls_sideways_and_a_code_can_be_checked(script, seat, size):
    device = seat(with_marks(script), size)
    device.check("1188")
    expect(device.news).to_be_in_viewport()
    assert not device.page.evaluate(TOO_WIDE)
    script.move("end")
    for path in ["/", *(script.path + page for page in PAGES)]:
        device.page.goto(script.server.url + path)
        assert not device.page.evaluate(TOO_WIDE), path


def test_a_story_is_played_by_keyboard_alone_and_its_verdicts_are_announced(server, open_device):
    device = Device(open_device(has_touch=False), server)
    keyboard = device.page.keyboard

    def press(*names):
        for name in names:
            for _ in range(60):
                if device.button(name).evaluate("(button) => button === document.activeElement"):
                    break
                keyboard.press("Tab")
            expect(device.button(name)).to_be_focused()
            keyboard.press("Enter")
            expect(device.page.locator("#table")).to_be_attached()
            device.settle()

    press("New campaign", "Start the clock")
    announcer = device.news.element_handle()
    keyboard.type("4172\n")
    expect(device.button("Same symbol")).to_be_focused()
    assert "Look for card 4172" in announcer.inner_text()
    press("No such card")
    expect(device.code).to_be_focused()
    # A live region is heard only if it was there before its words changed.
    assert (announcer.get_attribute("role"), announcer.is_visible()) == ("status", True)
    assert "No card 4172" in announcer.inner_text()
    press("Hint 1", "The End")
    expect(device.page.locator("#score")).to_contain_text("2:")
    expect(device.page.get_by_role("heading", name="Story 1 is over")).to_be_focused()


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "stamped")])
def test_motion_follows_the_devices_setting(script, seat, motion, animation):
    script.move("end")
    expect(seat(script, reduced_motion=motion).page.locator(".stamp")).to_have_css(
        "animation-name", animation
    )


@SIZES
def test_the_rules_brief_fits_on_one_screen(script, seat, size):
    device = seat(script, size)
    device.tap("Rules")
    assert device.dialog.evaluate("(dialog) => dialog.scrollHeight <= dialog.clientHeight")
