"""An owner adds to a pack."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE, TABLET
from tests.browser.device import OVERFLOW
from tests.browser.test_box_entry import create_admin


def save(page):
    assert (violations(page), page.evaluate(OVERFLOW)[0]) == ([], 0)
    page.get_by_role("button", name="Save", exact=True).click()


def add_to(page, deck):
    page.get_by_role("link", name="Admin").click()
    page.get_by_role("group", name=deck).get_by_role("link", name="Add").click()


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_items_a_gate_and_a_lucky_card_are_entered_without_the_files_words(open_device, own_server, size):
    page = create_admin(open_device(size), own_server)
    page.get_by_role("link", name="Count the items").click()
    page.get_by_label("Cake").fill("77")
    save(page)

    add_to(page, "Gate cards")
    page.get_by_label("Rope").fill("11")
    save(page)
    expect(page.get_by_role("status")).to_contain_text("was added")

    add_to(page, "Lucky cards")
    page.get_by_label("Name").fill("Laundry Day")
    effect = page.get_by_role("group", name="Effect 1")
    effect.get_by_label("What").select_option("Give")
    save(page)
    expect(effect.get_by_role("alert")).to_contain_text("left, right, chosen")
    effect.get_by_label("Who").select_option("Left player")
    effect.get_by_label("At random").check()
    save(page)
    expect(page.get_by_role("status")).to_contain_text("was added")

    exported = own_server.succeed("export_pack", "lights-out")
    for cells in ("cake,77", ", ".join(["rope"] * 11), "Laundry Day,,,,,give 1 common left random"):
        assert cells in exported
