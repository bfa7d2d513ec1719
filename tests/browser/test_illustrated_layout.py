"""A puzzle's picture has the room, and its question and the keys are never far."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE, SHORT_PHONE, TABLET, UPRIGHT_TABLET
from tests.browser.device import OVERFLOW
from tests.browser.playthrough import ROUTES, cards_on
from tests.remote import Remote

# The first puzzle's picture is square, and its card also brings news of a room.
LEAST_PICTURE = [(TABLET, 450), (UPRIGHT_TABLET, 400), (SHORT_PHONE, 190), (PHONE, 320)]


def test_a_puzzle_fills_every_screen_and_a_phones_keys_are_one_tap_away(server, seat):
    script = Remote(server).begin("lights-on")
    for _key, face, answer in cards_on(next(route for route in ROUTES if route.slug == "lights-on")):
        if face["kind"] == "puzzle":
            break
        script.move("code", code=answer)
    device = seat(script)
    page = device.page
    picture, question = page.locator("#card .picture img"), page.locator("#card p").last

    for size, least in LEAST_PICTURE:
        page.set_viewport_size(size)
        for whole in (question, picture, device.news, page.locator("#rows")):
            expect(whole).to_be_in_viewport(ratio=0.98)
        box = picture.bounding_box()
        assert min(box["width"], box["height"]) >= least
        assert page.evaluate(OVERFLOW) == [0, 0]
        device.show("code")
        for whole in (question, page.locator("#keypad")):
            expect(whole).to_be_in_viewport(ratio=0.98)
        assert page.evaluate(OVERFLOW) == [0, 0]
        device.show("card")
    assert violations(page) == []

    device.check("1111")
    expect(device.news).to_contain_text("One error")
    expect(page.locator("#keypad")).to_be_visible()
    device.check(answer)
    expect(page.locator("#tab-card")).to_be_checked()
    expect(page.locator("#keypad")).to_be_hidden()

    page.evaluate("document.documentElement.classList.add('old-browser')")
    script.move("undo", seen=script.state["version"])
    expect(page.locator("#keypad")).to_be_visible()
