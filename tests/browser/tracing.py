"""Tracing paper, used as a player uses it."""

import base64
import struct

from playwright.sync_api import expect

RED, PAPER, YELLOW, BLUE = "red", "paper", "yellow", "blue"
# The photo is blue, and its top left quarter is yellow.
PHOTO = """([width, height]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "blue";
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = "yellow";
    pen.fillRect(0, 0, width / 2, height / 2);
    return canvas.toDataURL("image/jpeg").split(",")[1];
}"""
SHOWS = """([across, down, wanted]) => {
    const canvas = document.querySelector("#tracing canvas");
    const [x, y] = [canvas.clientWidth / 2 + across, canvas.clientHeight / 2 + down];
    const spot = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d");
    spot.drawImage(canvas, -Math.round(x * devicePixelRatio), -Math.round(y * devicePixelRatio));
    const [red, green, blue, alpha] = spot.getImageData(0, 0, 1, 1).data;
    return wanted === (!alpha ? "paper" : blue > red ? "blue" : green > 128 ? "yellow" : "red");
}"""


def on_its_side(jpeg):
    """As a phone that is held upright saves it: EXIF says to turn it clockwise."""
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


class Tracing:
    """A place on the sheet is given in pixels from its middle."""

    def __init__(self, device):
        self.device, self.page = device, device.page
        self.dialog = self.page.locator("#tracing")
        self.notice = self.dialog.get_by_role("alert")

    def ask(self):
        menu = self.page.get_by_role("button", name="Menu", exact=True)
        if menu.count():
            menu.click()
        self.page.locator("#trace").click()

    def open(self):
        self.ask()
        expect(self.dialog).to_be_visible()
        return self

    def reload(self):
        self.page.reload()
        self.open()

    def press(self, *names):
        for name in names:
            self.dialog.get_by_role("button", name=name).click()

    def photo(self, size=(400, 300)):
        return base64.b64decode(self.page.evaluate(PHOTO, size))

    def choose(self, content):
        file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content}
        self.dialog.locator("[type=file]").set_input_files(file)

    def lay_photo(self):
        self.choose(self.photo())
        self.shows(YELLOW, -20, -20)

    def on_screen(self, across, down):
        box = self.dialog.locator("canvas").bounding_box()
        return {"x": box["x"] + box["width"] / 2 + across, "y": box["y"] + box["height"] / 2 + down}

    def dot(self, across, down):
        self.page.touchscreen.tap(**self.on_screen(across, down))

    def shows(self, colour, across, down):
        self.page.wait_for_function(SHOWS, arg=[across, down, colour], timeout=15_000)
