"""Writing a story in the workshop by taps, and playing it. It needs only a page that shows the admin."""

from dataclasses import dataclass

from playwright.sync_api import expect

from tests.boxes.illustrated import photo

PICTURE = "Five sheets on a line"


class Workshop:
    def __init__(self, page):
        self.page = page
        self.bench = page.locator("#bench")
        self.face = page.locator("#face")
        self.status = page.locator("#saving")
        self.troubles = page.locator("#troubles")

    @classmethod
    def begin(cls, page, title):
        page.get_by_role("link", name="Write a story").click()
        page.get_by_label("Title").fill(title)
        page.get_by_role("button", name="Begin writing").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        page.wait_for_load_state()
        return cls(page)

    def field(self, label):
        return self.bench.get_by_role("textbox", name=label, exact=True)

    def tap(self, name):
        self.page.get_by_role("button", name=name).click()

    def shows(self, number):
        expect(self.face.locator("h2 .label")).to_have_text(number)

    def open(self, number):
        if self.page.locator("#to-map").is_visible():
            self.tap("All cards")
        self.page.locator(f"#map .node[href*='card={number}']").first.click()
        self.shows(number)

    def write_card(self, number):
        self.tap(f"Write card {number}")
        self.shows(number)

    def fill(self, kind, title, text):
        self.bench.get_by_role("radio", name=kind).check()
        self.field("Title").fill(title)
        self.field("Text").fill(text)

    def add_option(self, label):
        """Gives the number that the app suggests."""
        labels = self.field("Words on the button")
        row = labels.nth(labels.count())
        self.tap("Add an option")
        row.fill(label)
        return self.field("Leads to card").last.input_value()

    def add_picture(self, data, description):
        file = {"name": "sheets.png", "mimeType": "image/png", "buffer": data}
        with self.page.expect_file_chooser() as chooser:
            self.tap("Add a picture")
        chooser.value.set_files(file)
        self.field("Describe it for those who cannot see it").fill(description)
        expect(self.face.get_by_role("img", name=description)).to_be_visible()

    def is_saved(self):
        expect(self.status).to_have_text("Saved")


@dataclass(frozen=True)
class Written:
    workshop: Workshop
    answer: str
    death: str
    end: str


def write_five_cards(page, title="The Laundry"):
    """A first card, a puzzle with a picture, a choice, a death and an end, with no page load between them."""
    workshop = Workshop.begin(page, title)
    page.evaluate("window.isTheSamePage = true")
    workshop.fill("Story", "Steam", "You wake among the coppers.")
    workshop.field("Leads to card").fill("0420")
    workshop.field("Words on the button").fill("Look around")
    workshop.write_card("0420")

    workshop.fill("Puzzle", "Five sheets", "Count the pegs.")
    workshop.add_picture(photo("3 1 4 0"), PICTURE)
    workshop.field("Hint 1").fill("One sheet has none.")
    workshop.field("Answer").fill("3140")
    workshop.write_card("3140")

    workshop.fill("Choice", "Two doors", "Which way?")
    death, end = workshop.add_option("Jump down the chute"), workshop.add_option("Take the stairs")
    workshop.write_card(death)
    workshop.fill("Fatal", "The chute", "It is a long way down.")
    workshop.open("3140")
    workshop.write_card(end)
    workshop.fill("End", "Fresh air", "You are out.")

    workshop.is_saved()
    expect(page.locator("#heading")).to_contain_text("5 cards · 1 puzzle")
    expect(page.locator("#map")).to_contain_text("No faults found")
    assert page.evaluate("window.isTheSamePage")
    return Written(workshop, "3140", death, end)


def play_five_cards(page):
    """From the first card, on a tablet: past the picture, into the death, and back to the end."""
    card = page.locator("#card")
    card.get_by_role("button", name="Look around").click()
    picture = card.get_by_role("img", name=PICTURE)
    expect(picture).to_have_js_property("naturalWidth", 600)
    for digit in "3140":
        page.locator(f"[data-digit='{digit}']").click()
    page.get_by_role("button", name="Check").first.click()
    card.get_by_role("button", name="Jump down the chute").click()
    expect(card).to_contain_text("It is a long way down.")
    card.get_by_role("button").first.click()
    card.get_by_role("button", name="Take the stairs").click()
    expect(page.get_by_text("You are out.").first).to_be_visible()


def share(page, workshop_url):
    """Gives the story's box as a file to choose."""
    page.goto(workshop_url)
    page.get_by_role("link", name="Share").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Sealed box").click()
    name, content = download.value.suggested_filename, download.value.path().read_bytes()
    assert name == "the-laundry.asylumbox"
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def open_and_play_five_cards(device, file):
    """From the home page, with no admin."""
    device.tap("Open a lent box")
    device.page.locator("[type=file]").set_input_files(file)
    device.tap("Open the file", "Start the clock")
    play_five_cards(device.page)
