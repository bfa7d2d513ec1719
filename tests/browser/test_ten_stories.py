from playwright.sync_api import expect

from tests.browser.device import OFFLINE, Device
from tools.full_box import full_box

MINUTES_A_STORY = 45


def type_code(device, code):
    device.page.keyboard.type(code)
    device.page.keyboard.press("Enter")
    device.settle()


def jot(device, story):
    device.tap("Rooms and items")
    device.dialog.get_by_label("Portable item").fill(f"Key {story}")
    device.dialog.get_by_label("Room", exact=True).fill(str(story))
    device.tap("Add item", "Close", "Notebook")
    device.dialog.get_by_label("A note").fill(f"Clue {story}")
    device.tap("Add note", "Close")


def play_story(device, story, answers):
    """Story n takes 45 minutes and has n errors, and one Hint 2 if n is even."""
    device.tap("Start the clock")
    device.server.let_time_pass(MINUTES_A_STORY * 60)
    for wrong in range(story):
        type_code(device, str(9000 + wrong))
    if story % 2 == 0:
        device.tap("Hint 2", "Take it, +3 min")
    if story in (2, 5, 7):
        jot(device, story)
    for answer in answers:
        type_code(device, answer)
    expect(device.page.get_by_role("heading", name=f"Story {story} is over")).to_be_visible()


def test_ten_stories_across_a_restart_end_in_the_right_totals_and_reset_checklist(own_server, open_device):
    box, file = full_box(), own_server.folder / "full.csv"
    file.write_bytes(box.file)
    assert "163 of 163" in own_server.run("import_box", file, "--box", "full").stdout
    tablet = Device(open_device(expects=OFFLINE), own_server)
    tablet.page.locator("form:has([value=full])").get_by_role("button").click()

    for story, answers in box.answers.items():
        if story > 1:
            tablet.tap(f"Begin story {story}")
        if story == 3:
            expect(tablet.page.locator("#previously")).to_contain_text("Key 2")
        if story == 6:
            expect(tablet.dialog).to_contain_text("Change boxes")
            expect(tablet.dialog).to_contain_text("Clue 5")
            expect(tablet.dialog).not_to_contain_text("Key 5")
            own_server.stop()
            own_server.start()
        play_story(tablet, story, answers)

    sheets = tablet.script.state["sheets"]
    assert [sheet["score_seconds"] // 60 for sheet in sheets] == [46, 50, 48, 52, 50, 54, 52, 56, 54, 58]
    assert [sheet["part"] for sheet in sheets] == [1] * 5 + [2] * 5
    expect(tablet.page.locator("#envelopes-out")).to_contain_text("6, 7, 8, 9, 10")

    tablet.tap("Lend the box", "Reset the box")
    for part, items, sizes in [(1, (2, 5), (130, 6)), (2, (7,), (163, 15))]:
        expect(tablet.page.locator(f"#part-{part} label")).to_contain_text(
            [
                *(f"“Key {item}” to envelope {item}" for item in items),
                "component list",
                *(f"Swap card {card} back" for card in box.replaced[part]),
                *(f"deck {size} cards" for size in sizes),
                "Sort each deck",
            ]
        )
        expect(tablet.page.locator(f"#part-{part} label")).to_have_count(len(items) + 8)
    tablet.page.get_by_label("Key 7").check()
    tablet.page.reload()
    expect(tablet.page.get_by_label("Key 7")).to_be_checked()
