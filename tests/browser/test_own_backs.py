"""Players type the backs themselves."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE, SHORT_PHONE, TABLET
from tests.browser.device import OFFLINE, REFUSED
from tests.browser.test_box_entry import BACKS, shows_saved
from tests.browser.test_second_taps import Finger

LACKING = BACKS[5:]
COUNT_PRESSES = """() => {
    window.presses = 0;
    for (const kind of ["keydown", "click"]) addEventListener(kind, () => (window.presses += 1), true);
}"""


@pytest.fixture
def open_backs(open_device, real_box):
    def open_backs(size=PHONE, **options):
        page = open_device(size, **options)
        page.goto(f"{real_box.server.url}{real_box.path}backs/")
        return page

    return open_backs


def saved(script):
    return script.state["backs"][0]["cards"]


def verdict_on(script, code):
    script.move("code", code=code)
    return script.sheet["verdict"]["result"]


def test_two_phones_type_the_125_backs_at_four_presses_each_and_lose_none(open_backs, real_box):
    phones = one, other = open_backs(), open_backs(expects=OFFLINE)
    expect(one.locator("#estimate")).to_contain_text("9 min")
    for phone in phones:
        phone.evaluate(COUNT_PRESSES)
    for digit in LACKING[0]:
        one.locator(f"[data-digit='{digit}']").tap()
    for turn, (low, high) in enumerate(zip(LACKING[1:63], LACKING[63:], strict=True)):
        if turn in (20, 40):
            other.context.set_offline(turn == 20)
        one.keyboard.type(low)
        other.keyboard.type(high)
    for phone in phones:
        shows_saved(phone, "130 of 130")
        expect(phone.locator("#complete")).to_be_visible()
    assert sum(phone.evaluate("presses") for phone in phones) == 4 * len(LACKING) == 500
    assert (saved(real_box), verdict_on(real_box, "9999")) == (LACKING, "no_card")

    one.keyboard.type(LACKING[63])
    expect(one.locator("#verdict.right")).to_contain_text("already listed")
    assert violations(one) == []
    expect(one.locator("#complete a")).to_have_attribute("href", real_box.path)


def test_a_back_out_of_order_holds_the_deck_on_every_phone(open_backs, real_box):
    real_box.move("backs", cards=" ".join(LACKING[2:]))
    typist, other = open_backs(), open_backs(TABLET)
    typist.keyboard.type(LACKING[1] + LACKING[0])
    for page in (typist, other):
        expect(page.locator("#held")).to_have_text("130 of 130, but look at these first.")
        expect(page.locator("#flags")).to_contain_text("0100 is out of order: it came after 0170")
    assert violations(other) == []
    assert verdict_on(real_box, "9999") == "ask"
    other.get_by_role("button", name="Both are right").tap()
    expect(typist.locator("#complete")).to_be_visible()
    assert verdict_on(real_box, "9998") == "no_card"


def test_a_mistyped_back_is_mended_with_no_alarm(open_backs, real_box):
    real_box.move("backs", cards=" ".join(LACKING[:-2]).replace("0240", "0241"))
    page = open_backs()
    page.keyboard.type("".join(LACKING[-2:]))
    shows_saved(page, "130 of 130")
    assert verdict_on(real_box, "0240") == "no_card"
    real_box.move("overrule")
    expect(page.locator("#flags")).to_contain_text("You took card 0240")
    page.get_by_role("button", name="0241").tap()
    page.locator(".below-the-cards").scroll_into_view_if_needed()
    finger = Finger(page)
    finger.tap(page.locator(".below-the-cards"))
    finger.again(after=200)
    page.keyboard.type("0240")
    expect(page.locator("#complete")).to_be_visible()
    assert saved(real_box) == LACKING


@pytest.mark.parametrize(("size", "locale"), [(PHONE, "en-GB"), (SHORT_PHONE, "de"), (TABLET, "ru")])
def test_the_count_the_verdict_and_the_keys_need_no_scrolling(open_backs, size, locale):
    page = open_backs(size, locale=locale)
    for each in ("#count", "#verdict", ".pad"):
        expect(page.locator(each)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_it_works_as_plain_forms(open_backs, real_box):
    page = open_backs(java_script_enabled=False, expects=REFUSED)

    def send(label, text, button):
        page.get_by_label(label).fill(text)
        page.get_by_role("button", name=button).click()

    send("The numbers", "<b>12</b>", "Add these cards")
    expect(page.get_by_label("The numbers")).to_have_value("<b>12</b>")
    send("The numbers", " ".join([LACKING[1], LACKING[0], "12x4", *LACKING[2:-1], "9000"]), "Add these cards")
    expect(page.get_by_role("alert")).to_contain_text("“12x4” is not a card")
    page.get_by_role("button", name="Both are right").click()
    send("A mistyped number", "9000", "Take it back")
    send("The numbers", LACKING[-1], "Add these cards")
    expect(page.locator(".plain-backs .complete")).to_be_visible()
    assert (saved(real_box), verdict_on(real_box, "9999")) == (LACKING, "no_card")
