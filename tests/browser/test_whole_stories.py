from playwright.sync_api import expect

from tests.browser.device import REFUSED, Device


def test_a_story_of_the_real_box_plays_with_no_card_data(server, open_device):
    device = Device(open_device(), server)
    fetched = []
    device.page.on("request", lambda request: fetched.append(request.url))
    device.tap("New campaign", "Start the clock")
    expect(device.news).to_contain_text("Story cards never need typing")

    device.tap("4172", "Same symbol, or none", "8814", "No such card")
    expect(device.news).to_contain_text("No card 8814")
    device.tap("Error", "Hint 2")
    expect(device.news).to_contain_text("Open the Hint 2 booklet")
    device.tap("Puzzle solved", "Hint 1", "Replace a card")
    device.dialog.get_by_role("textbox").fill("2210")
    device.tap("Replace it", "The End")

    record = device.page.locator(".record")
    for line in ("2 errors +2:00", "2 × Hint 1 +2:00", "1 × Hint 2 +2:00", "0 × Solution +0:00"):
        expect(record).to_contain_text(line, use_inner_text=True)
    expect(device.page.locator("#score")).to_contain_text("6:")
    device.tap("Begin story 2")
    expect(device.dialog).to_contain_text("2210")
    assert fetched
    assert all(url.startswith(server.url) for url in fetched)

    device.page.goto(server.url)
    expect(device.page.get_by_text("Story 2 is next")).to_be_visible()
    device.tap("Continue")
    expect(device.page.get_by_role("heading", name="Story 1 is over")).to_be_visible()


def test_a_paper_sheet_is_typed_in_and_corrected_in_the_devices_time_zone(server, open_device):
    device = Device(open_device(expects=REFUSED, timezone_id="Asia/Tokyo"), server)
    device.tap("New campaign", "We played this one on paper")
    for label, typed in {"Start": "7 pm", "End": "19.48", "Errors": "2", "Solutions": "1"}.items():
        device.page.get_by_label(label, exact=True).fill(typed)
    device.tap("Work out the score")
    expect(device.page.get_by_role("alert")).to_contain_text("Hints cannot be skipped")

    device.page.get_by_label("Hint 1").fill("3")
    device.page.get_by_label("Hint 2").fill("1")
    device.page.get_by_label("The day").fill("2025-01-10")
    device.tap("Work out the score")
    expect(device.page.locator("#score")).to_have_text("58:00")
    expect(device.page.locator(".record")).to_contain_text("19:00 to 19:48")

    device.tap("Correct the sheet", "Strike")
    device.page.get_by_label("End (was").fill("1958")
    device.tap("Save the times")
    expect(device.page.locator("#score")).to_have_text("67:00")


def test_the_game_works_with_no_javascript(server, open_device):
    device = Device(open_device(java_script_enabled=False), server)
    device.tap("New campaign", "Start the clock")
    for _ in range(2):
        device.code.fill("0002")
        device.tap("Check")
    expect(device.notices).to_contain_text("Already tried 0002")
    device.code.fill("4172")
    device.tap("Check", "Same symbol")
    expect(device.news).to_contain_text("Take card 4172")
    device.tap("We’re choosing", "Replace a card")
    replacing = device.page.locator("#replace")
    replacing.get_by_role("textbox").fill("2210")
    replacing.get_by_role("button", name="Replace it").click()
    expect(device.news).to_contain_text("Card 2210 is replaced")
    device.tap("Retrace our steps")
    expect(device.page.locator("#put-back")).to_contain_text("Swap back to the black card: 2210")
    device.tap("Done", "Hint 1", "The End")
    expect(device.page.locator("#score")).to_contain_text("2:")
