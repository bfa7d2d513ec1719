import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, SHORT_PHONE, TABLET, UPRIGHT_TABLET
from tests.browser.device import OVERFLOW, REFUSED
from tests.remote import Remote

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, .tabs label")]
    .map((target) => [target.textContent.trim(), target.getBoundingClientRect()])
    .filter(([, box]) => box.width && Math.min(box.width, box.height) < 47.5).map(([name]) => name)"""


@pytest.mark.parametrize("size", [TABLET, UPRIGHT_TABLET, PHONE], ids=["tablet", "upright", "phone"])
@pytest.mark.parametrize(
    ("box", "codes"),
    [
        ("sample", ["9999", "3140", "1188"]),
        ("sample", ["3140", "0075"]),
        ("asylum", ["4172"]),
        ("practice", []),
    ],
    ids=["to-do", "fatal", "question", "on-screen"],
)
def test_the_play_screen_fits_without_scrolling_and_has_large_targets(server, seat, size, box, codes):
    script = Remote(server).begin(box)
    for code in codes:
        script.move("code", code=code)
    page = seat(script, size).page
    assert page.evaluate(OVERFLOW) == [0, 0]
    assert page.evaluate(SMALL_TARGETS) == []


def test_a_real_keyboard_types_deletes_and_checks(script, seat):
    tablet = seat(script)
    tablet.tap("Error")
    tablet.page.keyboard.type("3149")
    tablet.page.keyboard.press("Backspace")
    tablet.page.keyboard.type("0")
    tablet.page.keyboard.press("Enter")
    expect(tablet.news).to_contain_text("Take card 3140")
    assert script.sheet["errors"] == 1


def test_fast_taps_on_a_touch_screen_give_four_digits_and_no_zoom_or_keyboard(script, seat):
    phone = seat(script, PHONE, is_mobile=True)
    keys = {digit: phone.page.locator(f"[data-digit='{digit}']").bounding_box() for digit in "07"}
    for digit in "0007":
        phone.page.touchscreen.tap(keys[digit]["x"] + 20, keys[digit]["y"] + 20)
    expect(phone.code).to_have_value("0007")
    expect(phone.code).not_to_be_focused()
    expect(phone.code).to_have_attribute("inputmode", "none")
    expect(phone.button("7")).to_have_css("touch-action", "manipulation")
    assert phone.page.evaluate("visualViewport.scale") == 1


def test_a_short_code_is_refused_and_the_refusal_goes_with_the_next_digit(script, seat):
    tablet = seat(script, expects=REFUSED)
    tablet.check("314")
    expect(tablet.notices).to_contain_text("not four digits")
    tablet.check("3140")
    expect(tablet.news).to_contain_text("Take card 3140")
    expect(tablet.notices).to_be_empty()


def test_digits_typed_in_a_pause_wait_for_resume_and_check(script, seat):
    tablet = seat(script)
    tablet.type("31")
    tablet.tap("Pause")
    tablet.type("40")
    tablet.tap("Resume and check")
    assert (script.sheet["status"], script.sheet["trail"][-1]) == ("running", "3140")


def test_a_hint_shows_its_price_first_and_its_text_once_paid(script, seat):
    phone = seat(script, PHONE)
    phone.tap("Hint 2")
    assert "Four walls" not in phone.page.content()
    phone.tap("Take it, +3 min")
    expect(phone.dialog).to_contain_text("Four walls, four digits.")


def test_retracing_lists_what_to_put_back_and_swap_back(script, seat):
    script.move("code", code="3140")
    script.move("code", code="1188")
    tablet = seat(script)
    expect(tablet.news).to_contain_text("Card 2210 should have a red number")
    tablet.tap("Retrace our steps")
    script.move("pause")
    script.move("error")
    tablet.shows_version(6)
    to_do = tablet.page.locator("#put-back li")
    expect(to_do).to_have_text(["Put back in the deck: 1188.", "Swap back to the black card: 2210."])
    expect(to_do.first).to_be_visible()
    tablet.tap("Done")
    expect(to_do).to_have_count(0)


@pytest.mark.parametrize(
    ("changed", "still_replaced"),
    [([], ["3000"]), (["3001"], ["3000", "3001"]), (["3001", "3002"], ["3000", "3001", "3002"])],
    ids=["as-ticked", "one-unticked", "all-unticked"],
)
def test_choosing_a_card_to_go_back_to_ticks_the_replacements_since(real_box, seat, changed, still_replaced):
    real_box.move("replace", card="3000")
    for code, card in [("1111", "3001"), ("2222", "3002")]:
        real_box.move("code", code=code, found="yes")
        real_box.move("replace", card=card)
    tablet = seat(real_box)
    tablet.tap("Retrace our steps")
    ticked = tablet.dialog.locator("label:has([type=checkbox]:checked)")
    for code, cards in [("0001", ["3000", "3001", "3002"]), ("1111", ["3001", "3002"])]:
        tablet.dialog.get_by_label(code).check()
        expect(ticked).to_have_text(cards)
    for card in changed:
        tablet.dialog.get_by_label(card).uncheck()
    tablet.tap("Go back")
    assert [each["card"] for each in real_box.state["replacements"]] == still_replaced


@pytest.mark.parametrize(
    ("box", "answer", "excellent"),
    [("practice", "We give up", False), ("sample", "We give up", False), ("sample", "We finished it", True)],
)
def test_the_end_asks_first_on_screen_and_on_a_fatal_card(server, seat, box, answer, excellent):
    script = Remote(server).begin(box)
    for code in ("3140", "0075") if box == "sample" else ():
        script.move("code", code=code)
    tablet = seat(script)
    tablet.tap("The End")
    assert script.sheet["status"] == "running"
    expect(tablet.dialog.get_by_text("We finished it")).to_have_count(int(box == "sample"))
    tablet.tap(answer)
    assert (script.sheet["status"], script.sheet["excellent"]) == ("finished", excellent)


@pytest.mark.parametrize("size", [TABLET, SHORT_PHONE], ids=["tablet", "phone"])
def test_an_end_card_is_still_to_be_taken_and_can_be_overruled(script, seat, size):
    for code in ("3140", "1188"):
        script.move("code", code=code)
    device = seat(script, size)
    device.check("9031")
    expect(device.page.locator("#last-verdict")).to_contain_text("Take card 9031")
    expect(device.page.locator("#last-verdict")).to_be_in_viewport(ratio=1)
    device.tap("The box says otherwise")
    assert (script.sheet["status"], script.sheet["errors"]) == ("running", 1)
    script.move("end")
    expect(device.page.locator("#score")).to_be_visible()
    expect(device.page.locator("#last-verdict")).to_have_count(0)


def test_with_no_codes_typed_and_no_bookmark_a_retrace_asks_about_no_card(real_box, seat):
    tablet = seat(real_box)
    tablet.tap("Retrace our steps")
    expect(tablet.dialog.get_by_role("radio")).to_have_count(0)
    tablet.tap("Go back")
    expect(tablet.news).to_contain_text("Back to the card where you chose")


def test_a_bookmark_is_named_afterwards_and_an_earlier_one_can_be_gone_back_to(real_box, seat):
    tablet = seat(real_box)
    tablet.tap("We’re choosing", "Add a word")
    tablet.page.keyboard.type("<b>stairs\n")
    tablet.tap("4172", "Same symbol", "We’re choosing")
    expect(tablet.page.locator("#trail .chip")).to_have_text(["0001", "◆ <b>stairs", "4172", "◆ choice"])
    tablet.tap("Go back somewhere else")
    expect(tablet.dialog.locator(".way-back").last).to_contain_text("Put back in the deck: 4172.")
    tablet.tap("stairs")
    assert (real_box.sheet["trail"], len(real_box.sheet["bookmarks"])) == (["0001"], 1)


def test_a_refused_replacement_comes_back_with_what_was_typed(script, seat):
    tablet = seat(script, expects=REFUSED)
    tablet.tap("Replace a card")
    tablet.dialog.get_by_role("textbox").fill("2211")
    tablet.tap("Replace it")
    expect(tablet.dialog).to_contain_text("The supplementary deck has no 2211")
    expect(tablet.dialog.get_by_role("textbox")).to_have_value("2211")


def test_a_card_that_our_data_lacks_is_overruled_in_one_tap(script, seat):
    tablet = seat(script)
    tablet.check("5555")
    assert script.sheet["penalty_seconds"] == 60
    tablet.tap("The box says otherwise")
    assert (script.sheet["penalty_seconds"], script.sheet["trail"][-1]) == (0, "5555")


def test_the_clock_can_be_hidden_on_one_device(script, seat):
    tablet, other = seat(script), seat(script)
    tablet.tap("Settings")
    tablet.dialog.get_by_label("Hide the clock").check()
    tablet.page.reload()
    expect(tablet.page.get_by_role("timer")).to_have_count(0)
    expect(other.page.get_by_role("timer")).to_be_visible()


def test_refresh_back_and_cancel_change_nothing_on_any_screen(script, seat):
    tablet = seat(script)

    def wander(dialogs, pages):
        before = script.state["version"]
        for opener in dialogs:
            tablet.tap(opener)
            tablet.dialog.locator("form[method=dialog] button").click()
        for link in pages:
            tablet.tap(link)
            tablet.page.reload()
            tablet.page.go_back()
        tablet.page.reload()
        tablet.settle()
        assert script.state["version"] == before

    tablet.check("9999")
    wander(
        [
            "Hint 1",
            "Solution",
            "Menu",
            "Replace a card",
            "Retrace our steps",
            "Notebook",
            "Rules",
            "Settings",
        ],
        ["Invite", "Correct the sheet", "Case file"],
    )
    tablet.tap("The End")
    wander(["Begin story 2"], ["Correct the sheet", "Home"])
    tablet.tap("Correct the sheet", "Strike")
    wander([], [])
    assert script.sheet["errors"] == 0
