"""Chromium as a tablet, with a profile on the disk, playing on a server or in the offline edition."""

import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from playwright.sync_api import Page, Playwright

from benchmarks.contests import Contender
from benchmarks.player import codes_of
from tools.chromium import launch_options
from tools.static_host import StaticHost

PATIENCE_MS = 180_000
CHECK_A_CODE = """(code) => new Promise((resolve) => {
    const tapped = performance.now();
    const verdicts = new AbortController();
    document.addEventListener("table:shown", ({ detail }) => {
        if (!detail.changed) return;
        verdicts.abort();
        // The rest is for the answer, which on a server can come after the stream.
        setTimeout(resolve, 50, (performance.now() - tapped) / 1000);
    }, { signal: verdicts.signal });
    document.querySelector("#code").value = code;
    document.querySelector(".keypad-form").requestSubmit(document.querySelector("#check"));
})"""
BEGIN_A_STORY = """async (home) => {
    const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
    const body = new URLSearchParams({ csrfmiddlewaretoken: token, box: "full" });
    const { url } = await fetch(`${home}campaigns/`, { method: "POST", body });
    await fetch(`${url}start/`, { method: "POST", body });
    return url;
}"""


class Memory(NamedTuple):
    now: float
    peak: float


class Tablet:
    def __init__(self, playwright: Playwright, profile: Path) -> None:
        self.context = playwright.chromium.launch_persistent_context(
            profile, viewport={"width": 1024, "height": 768}, **launch_options()
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.first_visits: list[Memory] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.context.close()

    def install(self, site: Path, backup: Path) -> StaticHost:
        """Gives the host, which has stopped. Each has an origin of its own, and so its own store."""
        with self.context.new_page() as page:
            with StaticHost(site).running() as host:
                page.goto(host.url)
                page.get_by_text("Ready to play offline").wait_for()
            self.first_visits.append(self.megabytes())
            page.goto(f"{host.url}device/")
            page.locator("[type=file]").set_input_files(backup)
            page.get_by_role("button", name="Replace everything").click()
            page.get_by_text("The backup is restored").wait_for()
        return host

    def code_checks(self, home: str) -> Contender:
        page = self.context.new_page()

        def get_ready() -> Iterator[float]:
            page.goto(_begin_a_story(page, home))
            return (page.evaluate(CHECK_A_CODE, code) for code in codes_of(1))

        return get_ready

    def story_at(self, home: str) -> str:
        with self.context.new_page() as page:
            return _begin_a_story(page, home)

    def seconds_to_the_keypad(self, story: str) -> float:
        page = self.context.pages[0]
        started = time.perf_counter()
        page.goto(story)
        seconds = time.perf_counter() - started
        page.locator("#keys").wait_for()
        return seconds

    def megabytes(self) -> Memory:
        """Resident in the largest renderer, which holds the worker and its page. This needs Linux's /proc."""
        assert self.context.browser
        found = self.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        renderers = (process["id"] for process in found["processInfo"] if process["type"] == "renderer")
        return max(map(_memory_of, renderers))


def _begin_a_story(page: Page, home: str) -> str:
    page.goto(f"{home}c/open/")  # any page with a form
    return str(page.evaluate(BEGIN_A_STORY, home))


def _memory_of(process_id: int) -> Memory:
    """Without Chromium's own code, which every process shares."""
    status = Path(f"/proc/{process_id}/status").read_text()
    size = {name: int(kilobytes) * 1024 / 1e6 for name, kilobytes in re.findall(r"(\w+):\s+(\d+) kB", status)}
    return Memory(size["VmRSS"] - size["RssFile"], size["VmHWM"] - size["RssFile"])
