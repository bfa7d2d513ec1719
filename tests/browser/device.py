"""A page of a campaign, used as a player uses it."""

import re
from contextlib import nullcontext
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.remote import Remote

REFUSED = "status of 4(09|22)"
OFFLINE = "net::ERR_|htmx:(afterRequest|sendError)"
OVERFLOW = (
    "[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"
)
LEAVES_A_TABLE = (
    "(control) => control.matches('#shell :is(a:not([data-tool], [data-file]), .languages button)')"
)


class Device:
    def __init__(self, page, server, path="/"):
        self.page = page
        self.server = server
        self.news = page.locator("#news")
        self.notices = page.locator("#notices")
        self.code = page.locator("#code")
        self.waiting = page.locator("#waiting")
        self.offline = page.locator("#offline")
        self.set_aside = page.locator("#set-aside")
        self.dialog = page.locator("dialog[open]")
        page.goto(server.url + path)

    @property
    def script(self):
        return Remote(self.server, re.match(r"/c/[^/]+/", urlsplit(self.page.url).path)[0])

    def button(self, name):
        within = self.dialog if self.dialog.count() else self.page
        named = within.get_by_role("button", name=name).or_(within.get_by_role("link", name=name))
        # Undo's name ends with that of the button which it would undo.
        return (named if "Undo" in name else named.and_(self.page.locator(":not(#undo *)"))).first

    def tap(self, *names):
        """Tap, and wait until the server has answered."""
        for name in names:
            self.press(name)
            self.settle()

    def press(self, *names):
        """Tap without waiting for the server. Digits are typed."""
        for name in names:
            if name.isdigit():
                self.type(name)
            else:
                self._open_menu_for(name)
                self._click(self.button(name))

    def _open_menu_for(self, name):
        is_in_menu = self.page.locator("#menu").get_by_text(name).count()
        if is_in_menu and not self.dialog.count() and not self.button(name).count():
            self.page.locator("#open-menu").click()

    def show(self, tab):
        """On a phone: "sheet" or "code". A tablet shows both."""
        if self.page.locator(f"#tab-{tab}:visible:not(:checked)").count():
            self.page.locator(f"#tab-{tab}").check()

    def _click(self, control):
        # A table's page is left only after it has asked the server.
        leaves = not self.offline.is_visible() and control.evaluate(LEAVES_A_TABLE)
        with self.page.expect_navigation() if leaves else nullcontext():
            control.click()

    def go_offline(self):
        self.page.context.set_offline(True)
        expect(self.offline).to_be_visible()

    def reconnect(self):
        self.page.context.set_offline(False)
        self.settle()
        expect(self.offline).to_be_hidden()

    def type(self, digits):
        self.show("code")
        for digit in digits:
            self.page.locator(f"[data-digit='{digit}']").click()

    def check(self, code):
        self.type(code)
        self.tap("Check")

    def settle(self):
        self.page.wait_for_load_state()
        expect(self.waiting).to_be_hidden()

    def shows_version(self, version):
        expect(self.page.locator("#table")).to_have_attribute("data-version", str(version))

    def clock_seconds(self):
        minutes, seconds = self.page.get_by_role("timer").first.inner_text().split(":")
        return int(minutes) * 60 + int(seconds)
