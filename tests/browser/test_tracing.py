"""Tracing paper: a photo to draw on, which stays on the device."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE
from tests.browser.device import OFFLINE
from tests.browser.tracing import BLUE, PAPER, RED, YELLOW, Tracing, on_its_side
from tests.remote import Remote

# A transaction waits for those before it, so this also waits until a photo has been stored.
STORED_PHOTOS = """async () => {
    const name = `${location.pathname}tracing/`;
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const [shelf] = database.objectStoreNames;
    const photos = shelf ? await done(database.transaction(shelf).objectStore(shelf).getAll()) : [];
    database.close();
    const pictures = await Promise.all(photos.map((photo) => createImageBitmap(new Blob([photo]))));
    return pictures.map(({ width, height }) => [width, height]);
}"""
REFUSE = "() => { %s = () => { throw new DOMException('Full', 'QuotaExceededError'); }; }"


@pytest.fixture
def paper(seat, real_box):
    return Tracing(seat(real_box)).open()


def test_lines_land_under_the_finger_and_move_with_the_photo(seat, real_box):
    paper = Tracing(seat(real_box, device_scale_factor=2)).open()
    paper.lay_photo()
    paper.dot(-40, -20)
    paper.press("Mirror")
    paper.shows(RED, 40, -20)
    paper.shows(YELLOW, 20, -20)
    paper.press("Turn", "Zoom in", "Zoom in")
    paper.shows(YELLOW, 20, 20)
    paper.press("Look further left")
    paper.shows(BLUE, 20, 20)
    paper.dot(70, 90)
    paper.shows(RED, 70, 90)
    assert violations(paper.page) == []

    paper.reload()
    paper.shows(BLUE, 20, 20)
    paper.shows(RED, 70, 90)
    paper.press("Zoom out", "Zoom out", "Mirror", "Turn")
    paper.shows(RED, -40, -20)

    paper.page.set_viewport_size(PHONE)
    paper.dot(50, 50)
    paper.shows(RED, 50, 50)
    for control in paper.dialog.locator("button:visible, input").all():
        expect(control).to_be_in_viewport(ratio=1)


def test_two_fingers_zoom_and_leave_no_line(paper):
    paper.dot(0, 50)
    screen = paper.page.context.new_cdp_session(paper.page)
    for kind, fingers in ("Start", [-50]), ("Start", [-50, 50]), ("Move", [-100, 100]), ("End", []):
        points = [{"id": finger, **paper.on_screen(across, 0)} for finger, across in enumerate(fingers)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(paper.dialog.get_by_role("button", name="Look further up")).to_be_visible()
    paper.press("Zoom out", "Zoom out")
    paper.shows(RED, 0, 50)
    paper.shows(PAPER, -50, 0)


def test_a_huge_photo_from_a_phone_is_set_upright_and_scaled_down(paper):
    paper.choose(on_its_side(paper.photo((4000, 3000))))
    paper.shows(YELLOW, 20, -20)
    assert paper.page.evaluate(STORED_PHOTOS) == [[1800, 2400]]


def test_a_slip_or_a_file_that_is_no_picture_loses_nothing(paper):
    paper.lay_photo()
    paper.dot(60, 60)
    paper.choose(b"A shopping list")
    expect(paper.notice).to_contain_text("cannot be opened as a picture")
    paper.press("OK")
    paper.shows(RED, 60, 60)

    paper.dialog.get_by_role("button", name="Clear").dblclick()
    paper.shows(BLUE, 60, 60)
    paper.press("Bring back", "Blank paper")
    paper.shows(PAPER, 60, 60)
    paper.choose(on_its_side(paper.photo()))
    paper.shows(YELLOW, 20, -20)
    paper.reload()
    paper.press("Bring back")
    paper.shows(RED, 60, 60)
    paper.shows(YELLOW, -20, -20)


@pytest.mark.parametrize("store", ["Storage.prototype.setItem", "IDBObjectStore.prototype.put"])
def test_a_full_device_says_so_and_the_drawing_stays(paper, store):
    paper.page.evaluate(REFUSE % store)
    paper.lay_photo()
    expect(paper.notice).to_contain_text("This device is full")
    paper.press("OK")
    paper.dot(60, 60)
    paper.press("Close")
    paper.open()
    paper.shows(RED, 60, 60)
    paper.shows(YELLOW, -20, -20)
    expect(paper.notice).to_have_count(0)


def test_it_loads_when_opened_even_after_failed_tries_and_then_needs_no_network(seat, real_box):
    tablet = seat(real_box, expects=OFFLINE)
    paper, page = Tracing(tablet), tablet.page
    loaded = "performance.getEntriesByType('resource').filter(({ name }) => name.includes('/pad/'))"
    assert page.evaluate(loaded + ".length") == 0
    tablet.go_offline()
    paper.ask()
    expect(tablet.notices).to_contain_text("out of reach")
    tablet.reconnect()
    page.route("**/pad/geometry.*", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed", lambda request: "geometry" in request.url):
        paper.ask()
    expect(tablet.notices).to_contain_text("out of reach")

    paper.open().press("Close")
    expect(tablet.notices).to_be_empty()
    files = page.evaluate(loaded + ".map(({ name, initiatorType }) => [name, initiatorType])")
    not_fetched_first = {name for name, _ in files} - {name for name, how in files if how == "fetch"}
    assert not_fetched_first == set(), "templates/pad/tracing.html must name these"
    tablet.go_offline()
    paper.open().lay_photo()


def test_each_campaign_keeps_its_paper_until_its_story_has_gone(paper, real_box, server):
    page, other = paper.page, Remote(server).begin("asylum")
    paper.lay_photo()
    real_box.move("end")
    paper.device.shows_version(real_box.state["version"])
    paper.dot(60, 60)
    assert page.evaluate(STORED_PHOTOS) == [[400, 300]]

    page.goto(server.url + other.path)
    paper.open().shows(PAPER, 60, 60)
    paper.dot(30, 30)
    other.move("end")
    other.move("start")
    expect(paper.dialog).to_have_count(0)
    paper.open().shows(PAPER, 30, 30)

    page.goto(server.url + real_box.path)
    assert page.evaluate(STORED_PHOTOS) == [[400, 300]]
    real_box.move("pack-away")
    paper.device.shows_version(real_box.state["version"])
    assert page.evaluate(STORED_PHOTOS) == []
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes('tracing'))") == []
