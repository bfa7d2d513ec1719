"""Getting the atmosphere to start: at set-up, in a browser that wants a tap, and after a failed download."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import OFFLINE
from tests.remote import Remote

# Playwright's own calls count as taps to Chromium, so the refusal is played here.
WANTS_A_TAP = """
    let tapped = false;
    addEventListener("click", () => (tapped = true), true);
    window.AudioContext = class extends AudioContext {
        constructor(...options) { super(...options); this.suspend(); }
        get state() { return tapped ? super.state : "suspended"; }
        resume() { return tapped ? super.resume() : new Promise(() => {}); }
    };
"""


def test_set_up_offers_it_and_it_outlasts_a_failed_download_and_a_refusal(server, seat):
    script = Remote(server).begin("asylum")
    script.move("undo", seen=script.state["version"])
    phone = seat(script, PHONE, expects=OFFLINE)
    page, state = phone.page, phone.page.locator("#atmosphere-state")
    page.context.add_init_script(WANTS_A_TAP)

    page.route("**/atmosphere/studio.*", lambda route: route.abort(), times=1)
    expect(phone.button("Add sound")).to_be_in_viewport(ratio=1)
    phone.tap("Add sound")
    expect(state).to_contain_text("Reload the page")
    page.reload()
    phone.tap("Add sound")
    page.locator("#atmosphere").check()
    phone.tap("Close", "Start the clock")
    expect(state).to_have_text("Playing on this device.")

    page.reload()
    expect(state).to_have_text("Tap anywhere to hear it.")
    page.locator("h1").click()
    expect(state).to_have_text("Playing on this device.")

    phone.tap("Pause")
    script.move("end")
    phone.tap("Begin story 2", "Add sound")
    expect(page.locator("#atmosphere")).to_be_checked()
    page.locator("#settings").get_by_role("button", name="Close").click()
    expect(phone.button("Start the clock")).to_be_visible()
