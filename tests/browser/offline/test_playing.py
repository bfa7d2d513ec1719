import csv
import io

from openpyxl import Workbook, load_workbook
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.remote import Remote
from tests.server import SAMPLE_BOX

AS_ON_AN_IPADS_HOME_SCREEN = """
    Object.defineProperty(navigator, "standalone", { value: true });
    navigator.share = async ({ files }) => { [window.shared] = files; };
"""


def sample_box_as_xlsx():
    book, file = Workbook(), io.BytesIO()
    for row in csv.reader(SAMPLE_BOX.read_text(encoding="utf-8-sig").splitlines(keepends=True)):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def test_a_story_by_taps_then_its_sheet_in_print_and_in_another_language(tablet):
    assert violations(tablet.page) == []
    expect(tablet.page.get_by_text("Add to Home Screen")).to_be_hidden()
    tablet.tap("New campaign", "Start the clock", "8814", "No such card", "Error", "Hint 2")
    path = tablet.path
    tablet.close()

    tablet.open(path).tap("The End")
    for line in ("2 errors +2:00", "1 × Hint 2 +2:00"):
        expect(tablet.page.locator(".record")).to_contain_text(line, use_inner_text=True)
    assert violations(tablet.page) == []
    tablet.tap("Print")
    expect(tablet.page.locator(".printed")).to_contain_text("5:")
    tablet.go_to("")
    tablet.tap("Русский")
    expect(tablet.page.locator("html")).to_have_attribute("lang", "ru")


def test_iron_gate_beside_its_box(tablet):
    tablet.tap("New game")
    tablet.page.get_by_label("Who is doing time?").fill("Ada\nKai\nNoor")
    tablet.tap("Start the escape", "AP", "Act or draw now", "Medium", "Noor")
    expect(tablet.page.locator("#turn")).to_contain_text("Ada draws 1 Rare; Noor draws 1 Common")


def test_a_box_is_imported_from_xlsx_played_and_exported(tablet):
    tablet.tap("Admin", "From a file")
    tablet.choose_file(sample_box_as_xlsx(), "sample.xlsx")
    tablet.page.get_by_label("Name, for a new box").fill("Sample")
    tablet.tap("Preview", "Import", "Export")
    exported = load_workbook(io.BytesIO(tablet.download("XLSX")))
    assert "Count the scratches." in {cell for row in exported.active.values for cell in row}

    tablet.go_to("")
    tablet.page.locator("form:has([value=sample])").get_by_role("button", name="New campaign").click()
    tablet.tap("Start the clock")
    tablet.check("1234")
    expect(tablet.news).to_contain_text("No card 1234")


def test_two_tabs_show_each_others_moves_and_lose_none(tablet):
    tablet.tap("New campaign", "Start the clock")
    other = tablet.second_tab()
    for count in range(1, 7):
        (tablet, other)[count % 2].tap("Error")
        for tab in (tablet, other):
            tab.shows_version(1 + count)
    assert tablet.errors_marked == 6

    other.page.goto(f"{other.page.url}manage/")
    other.tap("Delete", "Delete for good")
    expect(tablet.page.get_by_text("This device has nothing at this address")).to_be_visible()


def test_a_campaign_file_goes_to_a_server_and_back(tablet, server):
    tablet.tap("New campaign", "Start the clock", "Error", "The End")
    script = Remote(server).open_saved(tablet.download("Save to a file"))
    script.move("start")
    saved = script.get(f"{script.path}campaign.json").body

    tablet.go_to("c/open/")
    for content, reason in [
        (saved[:200], "cut short"),
        (saved.replace(b'"version": ', b'"version": 9', 1), "newer version"),
        (b"[" * 100_000, "cannot be read"),
        (saved, "The campaign is open"),
    ]:
        tablet.choose_file(content)
        tablet.tap("Open the file")
        expect(tablet.page.locator(".notice")).to_contain_text(reason)
    tablet.tap("Back to the game")
    assert [(sheet["status"], sheet["errors"]) for sheet in tablet.state["sheets"]] == [
        ("finished", 1),
        ("running", 0),
    ]


def test_a_backup_goes_to_a_server_and_back(tablet, own_server, tmp_path):
    tablet.tap("New campaign", "Start the clock", "Error")
    path = tablet.path
    tablet.go_to("device/")
    assert violations(tablet.page) == []
    (tmp_path / "backup").write_bytes(tablet.download("Download a backup"))
    own_server.stop()
    own_server.succeed("restore", tmp_path / "backup")
    script = Remote(own_server.start(), f"/{path}")
    script.move("error")
    backup = script.get(f"{own_server.succeed('owner_link').strip()}backup/").body

    for content, words in [(backup[:50_000], "chosen is damaged"), (backup, "The backup is restored")]:
        tablet.restore(content)
        expect(tablet.page.locator(".notice")).to_contain_text(words)
    tablet.close()
    assert tablet.open(path).errors_marked == 2
    tablet.go_to("device/")
    assert tablet.download("Download what was replaced").startswith(b"SQLite")


def test_on_the_home_screen_a_file_goes_to_the_share_sheet(tablet):
    tablet.context.add_init_script(AS_ON_AN_IPADS_HOME_SCREEN)
    tablet.page.get_by_text("Name it").first.click()
    tablet.page.get_by_role("textbox").first.fill("Пятница")
    tablet.tap("New campaign", "Start the clock", "The End", "Save to a file")
    name = tablet.page.wait_for_function("() => window.shared?.name").json_value()
    assert (name[:8], name[-5:]) == ("пятница-", ".json")
