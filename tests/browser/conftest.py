import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.device import Device
from tests.remote import Remote
from tests.server import HOST
from tools.chromium import launch_options

TABLET = {"width": 1024, "height": 768}
UPRIGHT_TABLET = {"width": 768, "height": 1024}
PHONE = {"width": 390, "height": 844}
SHORT_PHONE = {"width": 390, "height": 664}
PHONE_ON_ITS_SIDE = {"width": 844, "height": 390}
# The name that the server has after "its address has changed".
OTHER_HOST = "127.0.0.1"
# A script's next tap comes so soon that the page would take it for half of a double tap. So each seems
# to come a second later, unless the browser counts it as a double click.
# The window's name outlasts a page load.
AT_A_PERSONS_PACE = """{
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    const pace = (click) => click.detail > 1 || (window.name = Number(window.name) + 1000);
    addEventListener("click", pace, true);
    Object.defineProperty(PointerEvent.prototype, "timeStamp", {
        configurable: true,
        get() { return real.call(this) + Number(window.name); },
    });
}"""

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def chromium():
    """Only for this package: Playwright's event loop makes Django refuse database calls in other tests."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(HOST))
        yield browser
        browser.close()


@pytest.fixture
def open_device(chromium):
    """Opens a page in a browser of its own. Any console error fails the test, unless it matches `expects`."""
    contexts, errors = [], []

    def open_device(viewport=TABLET, expects=None, **options):
        def note(message):
            if message.type == "error" and not (expects and re.search(expects, message.text)):
                errors.append(message.text)

        context = chromium.new_context(viewport=viewport, **{"has_touch": True, "locale": "en-GB", **options})
        context.add_init_script(AT_A_PERSONS_PACE)
        context.on("console", note)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        contexts.append(context)
        return context.new_page()

    yield open_device
    before_closing = list(errors)
    for context in contexts:
        context.close()
    assert before_closing == []


@pytest.fixture
def seat(open_device):
    """Opens a campaign that a script has begun, in a browser of its own."""
    return lambda script, *size, **options: Device(open_device(*size, **options), script.server, script.path)


@pytest.fixture
def real_box(server):
    """Story 1 of the box with no card data, just started."""
    return Remote(server).begin("asylum")


@pytest.fixture
def script(server):
    """Story 1 of the sample box, just started."""
    return Remote(server).begin()
