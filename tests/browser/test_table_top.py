import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import OFFLINE, REFUSED


def test_two_people_writing_at_once_lose_nothing_even_when_the_story_ends(script, seat):
    first, second = seat(script), seat(script)
    for device, words in [(first, "<b>The cook</b>"), (second, "=1+1, says")]:
        device.tap("Notebook")
        device.page.keyboard.type(words)
    first.page.keyboard.press("Enter")
    expect(second.dialog).to_contain_text("<b>The cook</b>")
    script.move("end")
    second.shows_version(3)
    second.page.keyboard.type(" the nurse")
    second.page.keyboard.press("Enter")

    expect(first.dialog.get_by_role("listitem")).to_contain_text(["=1+1, says the nurse", "<b>The cook</b>"])
    expect(first.dialog.get_by_role("textbox")).to_have_value("")
    first.tap("Close", "Begin story 2")
    expect(first.page.locator("#previously li")).to_have_text(["<b>The cook</b>", "=1+1, says the nurse"])


def states(script):
    return {each["number"]: each["state"] for each in script.state["envelopes"]}


@pytest.mark.parametrize("typed", ["7b", "0"])
def test_a_bad_room_number_is_explained_and_kept(real_box, seat, typed):
    phone = seat(real_box, PHONE, expects=REFUSED)
    phone.tap("Add a room")
    phone.page.keyboard.type(typed)
    phone.tap("It is locked")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("Give the number that is on its envelope")
    expect(phone.dialog.get_by_label("The number")).to_have_value(typed)


def test_a_locked_door_is_opened_put_back_locked_again_and_removed(real_box, seat):
    phone = seat(real_box, PHONE)
    phone.tap("Add a room")
    phone.page.keyboard.type("7")
    phone.tap("It is locked")
    expect(phone.button("Room 7 Locked").locator("svg")).to_be_visible()
    expect(phone.button("Room 7 Locked").locator(".padlock")).to_have_css("animation-name", "none")
    for state in ("open", "put_back"):
        phone.page.locator("[data-room='7']").click()
        phone.settle()
        assert states(real_box) == {7: state}
    for buttons, left in [
        (["Add a room", "Lock it"], {7: "sealed"}),
        (["Put it back"], {7: "put_back"}),
        (["Strike"], {}),
    ]:
        phone.tap(*buttons)
        assert states(real_box) == left


def test_an_item_hangs_on_the_door_that_was_opened_last(real_box, seat):
    for number in (9, 7):
        real_box.move("envelope", envelope=number, state="open")
    tablet = seat(real_box)
    tablet.tap("Add a room or an item")
    tablet.dialog.get_by_label("Portable item").fill("<i>Key</i>")
    tablet.tap("Add item", "Close")
    expect(tablet.page.locator("[data-room='7'] .tag")).to_have_text("<i>Key</i>")


def test_doors_swing_with_the_network_down(real_box, seat):
    real_box.move("envelope", envelope=7, state="put_back")
    tablet = seat(real_box, expects=OFFLINE)
    tablet.go_offline()
    door = tablet.page.locator("[data-room='7']")
    for is_open in ("true", "false", "true"):
        door.click()
        expect(door).to_have_attribute("aria-pressed", is_open)
    tablet.press("Add a room")
    tablet.page.keyboard.type("09\n")
    expect(tablet.page.locator("#items-room")).to_have_value("09")
    tablet.page.locator("[data-room='9']").click()
    tablet.reconnect()
    assert states(real_box) == {7: "open", 9: "put_back"}
    expect(tablet.page.locator("[data-room]")).to_have_count(2)


def test_a_group_says_who_it_is_in_mid_story_and_reads_that_characters_story_so_far(real_box, seat):
    real_box.move("recap", character="The cook", left_off="In the cellar")
    for move in ("end", "start"):
        real_box.move(move)
    tablet = seat(real_box)
    tablet.tap("Notebook", "The cook")
    expect(tablet.dialog).to_contain_text("In the cellar")
    expect(tablet.page.locator("h1")).to_have_text("Story 2 · The cook")
