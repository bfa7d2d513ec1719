"""An illustrated story with rooms, on a tablet, with a phone beside it."""

from playwright.sync_api import expect

from companion.boxes.sealed import seal
from tests.boxes.illustrated import illustrated
from tests.browser.axe import violations
from tests.browser.conftest import PHONE, PHONE_ON_ITS_SIDE, SHORT_PHONE
from tests.browser.device import OFFLINE, OVERFLOW, REFUSED, Device
from tests.browser.old_browser import make_old
from tests.browser.rooms import Rooms
from tests.browser.test_old_browsers import STOPPED
from tests.browser.tracing import RED, Tracing
from tests.remote import Remote


def test_rooms_and_pictures_on_two_devices(own_server, seat, open_device, tmp_path):
    (tmp_path / "laundry.asylumbox").write_bytes(seal(illustrated()))
    own_server.succeed("import_box", tmp_path / "laundry.asylumbox", "--box", "laundry")
    script = Remote(own_server).begin("laundry")
    tablet, phone = seat(script, expects=REFUSED), seat(script, PHONE, expects=OFFLINE)
    on_tablet, on_phone = Rooms(tablet), Rooms(phone)

    expect(tablet.news).to_contain_text("Wash house: open.")
    phone.tap("Look")
    on_phone.lie("Room 1", "Card 0001")
    tablet.tap("Take card 0420")
    on_phone.lie("Room 1", "Card 0420")
    phone.tap("Close")

    picture = on_tablet.enlarge("Drawn: sheets.")
    fitted = picture.bounding_box()["width"]
    picture.tap()
    assert picture.bounding_box()["width"] > 2 * fitted
    tablet.tap("Zoom out", "Zoom out")
    tablet.dialog.get_by_text("Description").click()
    expect(tablet.dialog).to_contain_text("Drawn: sheets.", use_inner_text=True)
    assert violations(tablet.page) == []
    paper = on_tablet.trace()
    paper.dot(100, 100)
    paper.shows(RED, 100, 100)
    paper.press("Close")
    on_tablet.enlarge("Drawn: sheets.")
    on_tablet.trace().shows(RED, 100, 100)
    Tracing(tablet).press("Close")

    picture = on_phone.enlarge("Drawn: sheets.")
    on_phone.pinch()
    assert picture.bounding_box()["width"] > PHONE["width"]
    tablet.check("3140")
    tablet.tap("Jump down the chute")
    phone.shows_version(4)
    expect(picture).to_be_visible()
    phone.tap("Close")
    picture = on_phone.enlarge("Drawn: chute.")
    tablet.tap("Retrace our steps")
    expect(picture).to_be_hidden()

    tablet.tap("Take the stairs")
    tablet.tap("Take card 5006")
    for device in (tablet, phone):
        assert device.page.evaluate(OVERFLOW) == [0, 0]
        assert violations(device.page) == []
    phone.page.set_viewport_size(SHORT_PHONE)
    drawing, words = (
        phone.page.locator(f"#card {part}").bounding_box() for part in (".picture img", ".prose")
    )
    assert words["y"] + words["height"] <= drawing["y"]

    tablet.tap("Cupboard", "Wash house")
    on_tablet.lie("Room 3", "Room 1", "Card 5006")
    for code, answer in [
        ("1234", "1234 does not open room 3"),
        ("1234", "Already tried 1234"),
        ("5006", "5006 is a card’s number"),
    ]:
        on_tablet.unlock(3, code)
        expect(on_tablet.answer).to_contain_text(answer)
        expect(on_tablet.answer.get_by_role("alert")).to_be_visible()
        expect(on_tablet.answer).not_to_contain_text("Not saved yet")
    assert violations(tablet.page) == []
    expect(phone.news).to_contain_text("1234 does not open room 3")
    for size in (PHONE_ON_ITS_SIDE, SHORT_PHONE):
        phone.page.set_viewport_size(size)
        assert phone.page.evaluate(OVERFLOW) == [0, 0]

    plain = Device(make_old(open_device(PHONE, expects=STOPPED)), own_server, script.path)
    plain.page.locator("#to-room-3").click()
    Rooms(plain).lie("Room 3", "Card 5006")
    plain.page.close()

    phone.tap("Cupboard")
    phone.go_offline()
    on_phone.unlock(3, "2772")
    expect(on_phone.answer).to_contain_text("Not saved yet: Room 3 · 2772")
    phone.reconnect()
    expect(on_phone.answer).to_contain_text("2772 is right")
    expect(tablet.dialog).to_contain_text("Lavender.")
    on_tablet.lie("Room 3", "Room 1", "Card 5006")
    tablet.tap("Close", "Items")
    on_tablet.lie("Items", "Card 5006")
    on_tablet.enlarge("Drawn: key.")
    tablet.page.keyboard.press("Escape")
    tablet.tap("Close")

    tablet.check("9031")
    expect(tablet.news).to_contain_text("Linen room: open.")
    tablet.tap("Take card 9900")
    on_tablet.enlarge("Drawn: garden.")
    assert script.sheet["errors"] == 1
