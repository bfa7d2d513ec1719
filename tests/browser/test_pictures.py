"""An author illustrates a story, and has an untidy evening."""

import io
import random

from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.boxes.illustrated import photo, svg
from tests.boxes.pictures.test_reading import HEIC
from tests.browser.axe import violations
from tests.browser.inert import check_that_an_svg_is_inert, chosen
from tests.browser.test_box_entry import create_admin
from tests.server import eventually

HAND_OVER = """(field, [how, name, bytes]) => {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], name));
  const options = { bubbles: true, cancelable: true, dataTransfer: files, clipboardData: files };
  field.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, options));
}"""


def saved(image, *kind, **options):
    image.save(file := io.BytesIO(), *kind, **options)
    return file.getvalue()


def from_a_phone():
    """Stored on its side, with a red corner that belongs at the top right."""
    image = Image.frombytes("RGB", (4032, 3024), random.Random(17).randbytes(4032 * 3024 * 3))
    image.paste("red", (0, 0, 400, 400))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    return saved(image, "JPEG", quality=92, exif=exif)


def test_a_card_gets_a_picture_in_every_way(own_server, open_device):
    def shows(name):
        eventually(lambda: own_server.query(f"SELECT 1 FROM boxes_card WHERE picture = '{name}'"))
        expect(field.locator("[type=hidden]")).to_have_value(name)

    def stored(name, column="data"):
        return own_server.query(f"SELECT {column} FROM boxes_picture WHERE name = '{name}'")[0][0]

    def tap(name):
        field.get_by_role("button", name=name).click()

    page = create_admin(open_device(expects="422|ERR_|sandbox|Content Security Policy|404"), own_server)
    page.get_by_role("link", name="Write a story").click()
    page.get_by_label("Title").fill("The Laundry")
    page.get_by_role("button", name="Begin writing").click()
    field = page.get_by_role("group", name="Picture", exact=True)
    file, description = field.locator("[type=file]"), field.get_by_role("textbox")

    file.set_input_files(chosen("image.jpg", from_a_phone()))
    shows("image.jpg")
    shrunk = Image.open(io.BytesIO(stored("image.jpg")))
    assert (shrunk.size, dict(shrunk.getexif())) == ((1500, 2000), {})
    assert [level > 200 for level in shrunk.getpixel((1450, 50))] == [True, False, False]

    for name, data, cause in [("a.heic", HEIC, "is HEIC"), ("a.png", photo("a")[:900], "cut off")]:
        file.set_input_files(chosen(name, data))
        expect(field).to_contain_text(cause)
    field.evaluate(HAND_OVER, ["drop", "image.jpg", list(photo("other", "JPEG"))])
    shows("image-2.jpg")
    file.set_input_files(chosen("glass.webp", saved(Image.new("RGBA", (5000, 50), (0, 0, 0, 100)), "WEBP")))
    shows("glass.png")
    assert Image.open(io.BytesIO(stored("glass.png"))).getpixel((9, 9))[3] == 100
    page.get_by_placeholder("What the players read").focus()
    page.locator(":focus").evaluate(HAND_OVER, ["paste", "bells.svg", list(svg("bells"))])
    shows("bells.svg")

    page.context.set_offline(True)
    description.fill("Five bells")
    expect(page.locator("#saving")).to_have_text("Not saved")
    page.context.set_offline(False)
    eventually(lambda: stored("bells.svg", "description") == "Five bells")
    own_server.query("UPDATE boxes_picture SET description = 'From another tab' WHERE name = 'bells.svg'")
    description.fill("Five brass bells")
    expect(page.locator("#troubles")).to_contain_text("From another tab")
    page.get_by_role("button", name="Keep mine").click()
    eventually(lambda: stored("bells.svg", "description") == "Five brass bells")

    tap("Remove")
    eventually(lambda: not own_server.query("SELECT 1 FROM boxes_card WHERE picture = 'bells.svg'"))
    tap("Put the last picture back")
    shows("bells.svg")
    expect(description).to_have_value("Five brass bells")
    tap("From the box")
    tap("image-2.jpg")
    shows("image-2.jpg")
    tap("From the box")
    expect(field.get_by_role("listitem")).to_have_count(4)
    assert violations(page) == []

    field.get_by_role("link", name="All pictures").click()
    page.get_by_role("button", name="Delete for good").first.click()
    expect(page.get_by_text("Pictures deleted: 1.")).to_be_visible()
    assert violations(page) == []
    check_that_an_svg_is_inert(page)
