"""The atmosphere on a table's devices, and the effects of a right code and a death."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE
from tests.browser.device import OFFLINE, Device
from tests.remote import Remote

WATCH = """
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor(...options) { super(...options); contexts.push(this); }
    };
    window.locks = 0;
    new MutationObserver((changes) => {
        const added = changes.flatMap((each) => [...each.addedNodes]);
        locks += added.filter((node) => node.matches?.(".sprung-lock")).length;
    }).observe(document, { childList: true, subtree: true });
"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
LOADED = "performance.getEntriesByType('resource').map((each) => each.name).join()"
DARK = "rgb(0, 0, 0)"


def watched(device):
    device.page.context.add_init_script(WATCH)
    device.page.reload()
    return device


def switch(device, on):
    device.tap("Atmosphere")
    device.page.locator("#atmosphere").set_checked(on)
    device.tap("Close")


def sounds(device, heard=True):
    device.page.wait_for_function(
        "(heard) => contexts.some((each) => each.state === 'running') === heard", arg=heard, polling=50
    )


def test_it_plays_on_the_device_that_asked_last_and_rests_when_play_does(real_box, seat):
    tablet, phone = watched(seat(real_box, expects=OFFLINE)), watched(seat(real_box, PHONE))
    assert "atmosphere/" not in tablet.page.evaluate(LOADED)
    switch(tablet, on=True)
    sounds(tablet)
    assert phone.page.evaluate("contexts.length") == 0

    for rest, go_on in [("pause", "resume"), ("end", "undo")]:
        real_box.move(rest)
        sounds(tablet, heard=False)
        real_box.move(go_on)
        sounds(tablet)
    for hidden in (True, False):
        tablet.page.evaluate(HIDE, hidden)
        sounds(tablet, heard=not hidden)
    tablet.page.evaluate("contexts[0].suspend()")  # as a call does
    sounds(tablet)
    tablet.page.reload()
    tablet.tap("Rules", "Close")
    sounds(tablet)

    switch(phone, on=True)
    sounds(phone)
    sounds(tablet, heard=False)
    expect(tablet.notices).to_contain_text("Another device plays the atmosphere now")
    expect(tablet.page.locator("#atmosphere")).not_to_be_checked()

    tablet.go_offline()
    for on in (True, False, True):
        switch(tablet, on)
        sounds(tablet, heard=on)
    tablet.reconnect()
    sounds(phone, heard=False)

    other_tab = Device(tablet.page.context.new_page(), real_box.server, real_box.path)
    switch(other_tab, on=True)
    sounds(other_tab)
    sounds(tablet, heard=False)
    other_tab.tap("Atmosphere")
    assert violations(other_tab.page) == []


def test_the_lock_opens_once_on_every_device_and_a_retrace_dips_the_lights(real_box, seat):
    tablet, still = watched(seat(real_box)), watched(seat(real_box, PHONE, reduced_motion="reduce"))
    still.show("code")
    real_box.move("code", code="4172")
    real_box.move("confirm", found="yes")
    takes_taps = "(lock) => getComputedStyle(lock).pointerEvents"
    is_still = "() => document.querySelector('.sprung-lock')?.getAnimations({ subtree: true }).length === 0"
    still.page.wait_for_function(is_still)
    tablet.page.wait_for_function("() => locks === 1")
    expect(tablet.page.get_by_role("status").filter(has_text="Take card 4172")).to_be_visible()

    for action in ("pause", "resume", "error", "undo", "sound"):
        real_box.move(action)
    tablet.tap("Puzzle solved")
    assert tablet.page.locator(".sprung-lock[aria-hidden]").evaluate(takes_taps) == "none"
    for device in (tablet, still):
        device.page.wait_for_function("() => locks >= 2")
        assert device.page.evaluate("locks") == 2
    tablet.page.reload()
    real_box.move("choosing")
    tablet.shows_version(real_box.state["version"])
    assert tablet.page.evaluate("locks") == 0

    tablet.press("Retrace our steps")
    tablet.page.wait_for_function("() => document.documentElement.matches('.lights-out')")
    expect(tablet.page.locator("html")).not_to_have_css("background-color", DARK)


def test_a_death_puts_the_lights_out_until_the_retrace(server, seat):
    script = Remote(server).begin("practice")
    tablet = seat(script)
    for code in ("4715", "8209", "3861", "5547", "7482", "2094", "6170"):
        script.move("code", code=code)
    expect(tablet.news).to_contain_text("That was fatal")
    expect(tablet.page.locator("html")).to_have_css("background-color", DARK)
    assert violations(tablet.page) == []
    tablet.tap("Retrace our steps")
    expect(tablet.page.locator("html")).not_to_have_css("background-color", DARK)
