"""A browser under Selenium, used as a player uses a tablet."""

import math
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from selenium.common import JavascriptException, TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.engines.script_errors import WATCH
from tests.remote import Remote

SCREEN = [1024, 768]
PATIENCE_SECONDS = 30
# A little more than static/site/second-tap.js takes for a double tap.
DOUBLE_TAP_SECONDS = 0.85
FINGER_PX = 40

FIND = """
    const [selector, words] = arguments;
    if (document.readyState !== "complete") return null;
    const says = (element) => `${element.getAttribute("aria-label") ?? ""} ${element.innerText}`
        .replace(/\\s+/g, " ").toLowerCase().includes(words.toLowerCase());
    const found = [...document.querySelectorAll(selector)].find((one) => one.checkVisibility() && says(one));
"""
AIM = """
    if (!found) return null;
    found.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = found.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    return found.contains(document.elementFromPoint(...middle)) && middle;
"""
COUNT_POLLS = "return performance.getEntriesByName(location.href, 'resource').length"


class Tablet:
    def __init__(self, driver, server):
        self.driver = driver
        self.server = server
        self.last_spot = (math.inf, math.inf)
        driver.get(server.url)
        self.resize(SCREEN)
        assert driver.execute_script("return isSecureContext") is False

    @property
    def script(self):
        """Another device at the same table."""
        return Remote(self.server, urlsplit(self.driver.current_url).path)

    def shows(self, selector, words="", patience=PATIENCE_SECONDS):
        """Wait for an element that says these words, in capitals or not."""
        return self.wait_for(
            f"“{words}” in {selector}", FIND + "return found", selector, words, patience=patience
        )

    def tap(self, name, within=""):
        """Tap a button or a link, and wait until the server has answered."""
        self.touch(f"{within} :is(button, a):not(:disabled)", name)
        self.wait_for("the server’s answer", "return !document.querySelector('#waiting:not([hidden])')")

    def check(self, code):
        for typed, digit in enumerate(code, start=1):
            self.touch("[data-digit]", digit)
            self.shows("#typing .digits", " ".join(code[:typed]))
        self.tap("Check")

    def touch(self, selector, words):
        """Firefox takes this as a finger, and WebKitGTK as a mouse."""
        spot = self.wait_for(f"“{words}” in {selector} to be within reach", FIND + AIM, selector, words)
        if math.dist(spot, self.last_spot) < FINGER_PX:
            time.sleep(DOUBLE_TAP_SECONDS)
        self.last_spot = spot
        finger = ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"), duration=0)
        finger.pointer_action.move_to_location(*spot).pointer_down().pointer_up()
        finger.perform()

    @contextmanager
    def without_a_page_load(self):
        """Every move is a plain form, so the game would go on even if no script ran."""
        self.driver.execute_script("document.documentElement.dataset.samePage = 'yes'")
        yield
        assert self.driver.find_elements(By.CSS_SELECTOR, "[data-same-page]"), "A page was loaded."

    @contextmanager
    def without_polling(self):
        """A page whose stream is broken still catches up, by asking."""
        polls = self.driver.execute_script(COUNT_POLLS)
        yield
        assert self.driver.execute_script(COUNT_POLLS) == polls, "The page polled."

    def resize(self, size):
        """A window is larger than its page, by its toolbars."""
        bars = self.driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(size[0] + bars[0], size[1] + bars[1])
        self.wait_for(
            f"a page of {size}", "return `${[innerWidth, innerHeight]}` === `${arguments[0]}`", size
        )

    def put_away(self):
        self.driver.delete_all_cookies()
        self.driver.get("about:blank")

    def wait_for(self, what, script, *arguments, patience=PATIENCE_SECONDS):
        # A script is cut short if its page is just being left.
        wait = WebDriverWait(self.driver, patience, 0.05, ignored_exceptions=[JavascriptException])
        try:
            return wait.until(lambda driver: driver.execute_script(WATCH + script, *arguments))
        except TimeoutException:
            screen = self.driver.execute_script("return document.body.innerText")
            raise AssertionError(f"Waited in vain for {what}. The screen says:\n{screen}") from None
