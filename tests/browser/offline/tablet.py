"""A browser with a profile on the disk, so that it can be closed, killed and opened again."""

import os
import signal
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.conftest import AT_A_PERSONS_PACE, TABLET
from tests.browser.device import Device
from tools.chromium import launch_options

INSTALLING_MS = 180_000


class Tablet(Device):
    def __init__(self, chromium, profile, address):
        self.browser_type, self.profile, self.address = chromium.browser_type, profile, address
        self.context = None
        self.errors = []

    def open(self, path="", **options):
        self.context = self.browser_type.launch_persistent_context(
            self.profile, **launch_options(), **{"viewport": TABLET, "locale": "en-GB", **options}
        )
        self.context.add_init_script(AT_A_PERSONS_PACE)
        self.context.on("weberror", lambda error: self.errors.append(error.error.stack))
        super().__init__(self.context.pages[0], self.address, path)
        return self

    @property
    def path(self):
        return self.page.url.removeprefix(self.address.url)

    @property
    def state(self):
        return self.page.evaluate("fetch('state.json').then((answer) => answer.json())")

    @property
    def errors_marked(self):
        return self.state["sheets"][-1]["errors"]

    def go_to(self, path):
        self.page.goto(self.address.url + path, timeout=INSTALLING_MS)

    def second_tab(self):
        return Device(self.context.new_page(), self.address, self.path)

    def wait_until_ready(self):
        expect(self.page.get_by_text("Ready to play offline")).to_be_visible(timeout=INSTALLING_MS)

    def download(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return download.value.path().read_bytes()

    def choose_file(self, content, name="chosen"):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator("[type=file]").first.set_input_files(file)

    def restore(self, backup):
        self.choose_file(backup)
        self.page.get_by_label("Replace the games").check()
        self.tap("Replace everything")

    def limit_storage(self, size=None):
        """In bytes. With none, the limit is lifted."""
        self.devtools = getattr(self, "devtools", None) or self.context.new_cdp_session(self.page)
        limit = {} if size is None else {"quotaSize": size}
        self.devtools.send(
            "Storage.overrideQuotaForOrigin", {"origin": self.page.evaluate("origin"), **limit}
        )

    def process_ids(self):
        found = self.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        return [process["id"] for process in found["processInfo"]]

    def kill(self, process_ids):
        for process_id in process_ids:
            with suppress(ProcessLookupError):
                os.kill(process_id, signal.SIGKILL)
        with suppress(Error):
            self.close()

    def close(self):
        context, self.context = self.context, None
        if context:
            context.close()
