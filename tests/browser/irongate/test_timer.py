import time

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import OFFLINE, Device

NOTE_SOUNDS = """
  window.waves = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { waves.push(this.type); start.call(this, when); };
"""


def is_at(device, stage):
    expect(device.page.locator("#timer")).to_have_attribute("data-stage", stage)


def test_it_leads_in_and_ends_with_a_buzzer_and_a_flash(script, open_device):
    page = open_device()
    page.add_init_script(NOTE_SOUNDS)
    tablet = Device(page, script.server, script.path)
    tablet.tap("Timer")
    page.wait_for_function("() => waves.includes('sine')")
    expect(page.locator("#timer-call")).to_have_text("Go!")

    script.move("timer", ago=32_000)
    is_at(tablet, "up")
    assert page.evaluate("document.getAnimations().some((each) => each.animationName === 'flash')")
    assert page.evaluate("waves.includes('sawtooth')")
    expect(page.locator("#timer-call")).to_have_text("Time’s up!")


def test_a_phone_with_a_wrong_clock_shows_the_servers_timer(script, open_device):
    page = open_device(PHONE)
    page.clock.install(time=time.time() + 300)
    phone = Device(page, script.server, script.path)
    script.move("timer", ago=3000)
    is_at(phone, "running")
    phone.tap("Stop")
    is_at(phone, "off")


def test_it_runs_while_the_server_is_out_of_reach(script, seat):
    tablet = seat(script, expects=OFFLINE)
    tablet.page.context.set_offline(True)
    tablet.button("Timer").click()
    is_at(tablet, "running")
    tablet.button("Reference").click()
    expect(tablet.notices).to_contain_text("The server is out of reach")
    tablet.page.context.set_offline(False)
    tablet.shows_version(1)
