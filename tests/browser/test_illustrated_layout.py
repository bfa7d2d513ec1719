"""A puzzle's picture has the room, and its question and the keys are never far."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE, SHORT_PHONE, TABLET, UPRIGHT_TABLET
from tests.browser.device import OVERFLOW
from tests.browser.playthrough import ROUTES, cards_on
from tests.remote import Remote

# The first puzzle's picture is square.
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
        for whole in (question, picture, page.locator("#rows")):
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


def test_a_phone_offers_the_next_card_only_below_this_ones_last_words(server, seat):
    page = seat(Remote(server).begin("lights-on"), PHONE).page
    last_words, read_on = page.locator("#card .card-face p").last, page.locator("#card .answers button")
    expect(read_on).not_to_be_in_viewport()
    read_on.scroll_into_view_if_needed()
    expect(last_words).to_be_in_viewport(ratio=0.98)
    read_on.click()
    expect(page.locator("#card h2", has_text="Those Present")).to_be_in_viewport()
