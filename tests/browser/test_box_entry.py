"""A new owner enters the real box."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import Device
from tests.remote import Remote
from tests.server import SAMPLE_BOX

BACKS = [f"{number:04}" for number in [*range(1, 6), *range(100, 8850, 70)]]


def create_admin(page, server):
    page.goto(server.owner_link)
    page.get_by_label("Username").fill("ada")
    for label in page.get_by_label("Password").all():
        label.fill("moth-and-key")
    page.get_by_role("button", name="Create the admin").click()
    return page


def open_backs(page, server):
    create_admin(page, server).get_by_role("link", name="Type the backs").first.click()
    shows_saved(page, "5 of 130")
    return page


def shows_saved(page, count):
    expect(page.locator("#count")).to_have_text(count)
    expect(page.locator("#saving")).to_have_text("All saved")


def saved_backs(server):
    rows = (line.split(",") for line in server.run("export_box", "asylum").stdout.splitlines())
    return [row[3] for row in rows if row[:2] == ["1", "main"]]


def paste(page, text):
    page.evaluate(
        """(text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )


@pytest.fixture
def backs(own_server, open_device):
    return open_backs(open_device(expects="net::ERR_"), own_server)


def test_the_last_of_520_keystrokes_turns_a_question_into_an_error(own_server, open_device, backs):
    backs.keyboard.type("".join(BACKS[:129]))
    shows_saved(backs, "129 of 130")
    expect(backs.locator("#flags li")).to_have_count(0)
    table = Device(open_device(), own_server, Remote(own_server).begin("asylum").path)
    table.type("9998")
    expect(table.news).to_contain_text("Look for card 9998", use_inner_text=True)

    backs.keyboard.type(BACKS[129])
    shows_saved(backs, "130 of 130")
    expect(backs.locator("#complete")).to_be_visible()
    table.page.reload()
    table.check("9999")
    expect(table.news).to_contain_text("No card 9999")
    assert table.script.sheet["errors"] == 1

    backs.keyboard.type("9999")
    expect(backs.locator("#verdict")).to_contain_text("the deck is full")
    assert saved_backs(own_server) == BACKS


def test_slips_are_flagged_and_taken_back_by_touch(own_server, open_device):
    page = open_backs(open_device(PHONE), own_server)
    for digit in "0001" + "0420" + "0420" + "9500" + "0610":
        page.locator(f"[data-digit='{digit}']").tap()
    shows_saved(page, "8 of 130")
    expect(page.locator("#flags li")).to_contain_text(["0610 is out of order"])
    page.locator("#flags").get_by_role("button", name="Take back 9500").tap()
    page.keyboard.type("0500")
    page.get_by_role("button", name="0420", exact=True).tap()
    page.locator(".below-the-cards").tap()
    page.keyboard.type("0430")
    shows_saved(page, "8 of 130")
    expect(page.locator("#flags li")).to_have_count(0)
    assert saved_backs(own_server)[5:] == ["0430", "0500", "0610"]


def test_a_pasted_list_is_kept_but_for_what_is_no_card(own_server, backs):
    paste(backs, "1\r\n58.0, 420;oops ٠٧٧٧\t08000900\n")
    expect(backs.locator("#flags")).to_contain_text("oops")
    shows_saved(backs, "10 of 130")
    assert saved_backs(own_server)[5:] == ["0058", "0420", "0777", "0800", "0900"]


def test_typing_outlasts_a_stopped_server_and_a_closed_page(own_server, backs):
    own_server.stop()
    backs.keyboard.type("04200500")
    expect(backs.locator("#saving")).to_contain_text("2 to be saved")
    own_server.start()
    shows_saved(backs, "7 of 130")

    own_server.stop()
    backs.keyboard.type("06000700")
    backs.get_by_role("button", name="Take back 0700").click()
    address, reopened = backs.url, backs.context.new_page()
    backs.close()
    own_server.start()
    reopened.goto(address)
    shows_saved(reopened, "8 of 130")
    assert saved_backs(own_server)[5:] == ["0420", "0500", "0600"]


def test_a_file_is_imported_and_one_face_is_edited(own_server, open_device):
    page = create_admin(open_device(), own_server)
    page.get_by_role("link", name="From a file").click()
    page.get_by_label("CSV or XLSX file").set_input_files(SAMPLE_BOX)
    page.get_by_label("Name, for a new box").fill("Sample")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import").click()
    for link in ("Cards", "0420", "Show this face"):
        page.get_by_role("link", name=link, exact=True).click()
    page.get_by_label("Hint 1").fill("Look up.")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("changed successfully")
    expect(page.get_by_role("link", name="Show faces")).to_be_visible()
    assert '3140,,1,Look up.,"Four walls' in own_server.run("export_box", "sample").stdout
