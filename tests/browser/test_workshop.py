"""An author in the workshop."""

from playwright.sync_api import expect

from tests.boxes.illustrated import photo
from tests.browser.axe import violations
from tests.browser.conftest import PHONE
from tests.browser.device import Device
from tests.browser.test_box_entry import create_admin
from tests.browser.writing import Workshop, open_and_play_five_cards, play_five_cards, share, write_five_cards

NO_NETWORK = "net::ERR_|htmx:(afterRequest|sendError)|status of 403"


def test_a_story_is_written_by_taps_and_played_here_and_elsewhere(own_server, server, open_device):
    page = create_admin(open_device(), own_server)
    workshop = write_five_cards(page).workshop

    workshop.open("0420")
    workshop.bench.get_by_role("radio", name="Fatal").check()
    expect(workshop.field("Answer")).to_have_count(0)
    workshop.open("0001")
    workshop.open("0420")
    workshop.bench.get_by_role("radio", name="Puzzle").check()
    expect(workshop.field("Hint 1")).to_have_value("One sheet has none.")
    assert violations(page) == []

    workshop.field("Answer").fill("31")
    workshop.field("Answer").press("4")
    expect(workshop.status).to_have_text("Typing…")
    workshop.field("Answer").press("0")
    workshop.is_saved()

    workshop.open("3140")
    for label in ("Wait", "Shout"):
        workshop.add_option(label)
    expect(page.locator("#map .node.is-unwritten")).to_have_count(2)
    assert page.locator(".map-scroll").evaluate("map => map.scrollWidth === map.clientWidth")

    workshop.open("0001")
    workshop.field("Text").fill("You wake ")
    expect(workshop.face).not_to_contain_text("coppers")
    page.keyboard.type("in the dark")
    workshop_url = page.url
    workshop.tap("Play from here")
    expect(page.locator("#card")).to_contain_text("You wake in the dark")
    play_five_cards(page)

    open_and_play_five_cards(Device(open_device(), server), share(page, workshop_url))


def test_nothing_typed_is_lost_to_another_tab_the_network_or_a_login(own_server, open_device):
    page = create_admin(open_device(PHONE, expects=NO_NETWORK), own_server)
    here = Workshop.begin(page, "The Laundry")
    there = Workshop(page.context.new_page())
    there.page.goto(page.url)

    here.field("Title").fill("Steam")
    here.is_saved()
    there.field("Title").fill("Smoke")
    expect(there.troubles.locator("blockquote")).to_have_text(["Steam", "Smoke"])
    expect(there.status).to_have_text("Not saved")
    assert violations(there.page) == []
    there.tap("Keep mine")
    there.is_saved()
    here.field("Title").fill("Fog")
    here.tap("Take the other")
    expect(here.field("Title")).to_have_value("Smoke")

    here.add_picture(photo("Steam"), "A copper")
    description = here.field("Describe it for those who cannot see it")
    page.context.set_offline(True)
    description.fill("Two coppers")
    expect(here.status).to_have_text("Not saved")
    here.field("Text").fill("The lights")
    expect(here.troubles.get_by_text("kept in this tab, and sent as soon")).to_be_visible()
    page.keyboard.type(" go out.")
    page.context.set_offline(False)
    expect(here.face).to_contain_text("The lights go out.")
    expect(here.face.get_by_role("img", name="Two coppers")).to_be_visible()

    there.bench.get_by_text("More", exact=True).click()
    there.field("Card number").fill("7310")
    there.tap("Renumber")
    there.shows("7310")
    here.field("Title").fill("Mist")
    here.shows("7310")
    expect(here.field("Title")).to_be_focused()

    page.context.clear_cookies()
    here.field("Text").fill("Nobody is here.")
    expect(here.troubles.get_by_role("link", name="Log in")).to_be_visible()
    with page.expect_event("dialog") as warning:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.get_by_role("link", name="Admin").dispatch_event("click")
    assert "not saved" in warning.value.message
    there.page.reload()
    there.page.get_by_label("Username").fill("ada")
    there.page.get_by_label("Password").fill("moth-and-key")
    there.page.keyboard.press("Enter")
    expect(here.face).to_contain_text("Nobody is here.")
    here.is_saved()
