"""Rooms and pictures, used as a player uses them."""

from playwright.sync_api import expect

from tests.browser.tracing import YELLOW, Tracing


class Rooms:
    def __init__(self, device):
        self.device, self.page = device, device.page
        self.answer = self.page.locator("#spread-news")

    def lie(self, *names):
        """These, and no others, are side by side."""
        sheaves = self.page.locator(".sheaf:visible")
        expect(sheaves).to_have_count(len(names))
        for place, name in enumerate(names):
            expect(sheaves.nth(place)).to_have_accessible_name(name)

    def unlock(self, room, code):
        lock = self.page.locator(f"#lock-{room}")
        lock.get_by_label("The lock’s code").fill(code)
        lock.get_by_role("button", name="Unlock").click()

    def enlarge(self, description):
        within = self.device.dialog if self.device.dialog.count() else self.page
        within.get_by_role("link", name=description).click()
        picture = self.page.locator("#viewer").get_by_alt_text(description)
        picture.evaluate("(picture) => picture.decode()")
        return picture

    def pinch(self):
        devtools = self.page.context.new_cdp_session(self.page)
        for kind, apart in [("touchStart", 30), ("touchMove", 60), ("touchMove", 90)]:
            fingers = [{"x": 195 + side * apart, "y": 400} for side in (-1, 1)]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def trace(self):
        """The test pictures have a yellowish ground."""
        self.page.locator("#trace-picture").click()
        paper = Tracing(self.device)
        expect(paper.dialog).to_be_visible()
        paper.shows(YELLOW, 0, -100)
        return paper
