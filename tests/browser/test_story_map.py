"""The map beside the panel, and a trial from it."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE
from tests.browser.test_box_entry import create_admin
from tests.browser.writing import Workshop

PRACTICE_STORY = """
    SELECT story.id FROM boxes_story story JOIN boxes_box box ON box.id = box_id
    WHERE slug = 'practice' AND number = 1
"""


def test_an_author_keeps_their_place_on_the_map_and_tries_a_card(open_device, own_server):
    page = create_admin(open_device(), own_server)
    ((story,),) = own_server.query(PRACTICE_STORY)
    page.goto(f"{own_server.url}/admin/boxes/box/workshop/{story}/?card=2094&spoilers=show")
    workshop, selected = Workshop(page), page.locator("#map [aria-current]")
    expect(selected).to_contain_text("Two Ways Down")
    expect(selected).to_be_in_viewport(ratio=1)

    workshop.open("9326")
    expect(selected).to_contain_text("9326")
    place = selected.bounding_box()
    workshop.field("Title").fill("Eighty steps")
    expect(selected).to_contain_text("Eighty steps")
    assert selected.bounding_box() == place

    way_on = workshop.field("Leads to card").input_value()
    workshop.field("Leads to card").fill("7310")
    findings = page.locator(".map-findings")
    expect(findings.get_by_role("link")).to_have_text(
        "Card 9326 leads to 7310, which is not written yet. Write it"
    )
    findings.get_by_role("button", name="All").click()
    expect(findings.get_by_role("link", name=f"Card {way_on} is in no story")).to_be_visible()
    assert violations(page) == []
    findings.get_by_role("link", name="Write it").click()
    expect(selected).to_contain_text("7310")

    workshop.open("2094")
    page.get_by_role("button", name="Play from here").click()
    expect(page.locator("#card")).to_contain_text("Two Ways Down")
    assert violations(page) == []
    page.set_viewport_size(PHONE)
    page.get_by_role("link", name="Back to the workshop").click()
    page.get_by_text("Show faces").click()
    workshop.shows("2094")
    workshop.tap("All cards")
    expect(selected).to_be_in_viewport()
    assert selected.locator(".node-words").bounding_box()["width"] > 200
