"""A tablet and three phones play the shipped pack by taps alone."""

import sys
from collections import Counter

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import OFFLINE, Device

SEEDED = (sys.executable, "-m", "tests.seeded_chance")
PLAYERS = ("Ada", "Kai", "Noor")
MOST_STEPS = 600


class Evening:
    def __init__(self, tablet, phones):
        self.tablet, self.phones = tablet, phones
        self.done = Counter()

    def version(self):
        """Once every screen shows the same."""
        screens = [self.tablet, *self.phones.values()]
        latest = max(int(each.page.locator("#table").get_attribute("data-version")) for each in screens)
        for screen in screens:
            screen.shows_version(latest)
        return latest

    def take_a_step(self):
        before = self.version()
        ((name, phone),) = (
            (name, phone)
            for name, phone in self.phones.items()
            if phone.page.locator("[data-awaited]").count()
        )
        step = phone.page.locator("#seat").get_attribute("data-step")
        self.done[step] += 1
        getattr(self, step)(phone, next(other for other in PLAYERS if other != name))
        expect(phone.page.locator("#table")).not_to_have_attribute("data-version", str(before))

    def say(self, phone, other):
        if self.done["say"] == 1:
            phone.tap("Take the clue")
            expect(phone.page.locator("#clue")).to_be_visible()
        phone.page.get_by_label("Your answer").fill("A spoon")
        phone.tap("Give this answer")

    def judge(self, phone, other):
        expect(phone.page.locator("#given")).to_have_text("A spoon")
        phone.tap("Right")

    def roll(self, phone, other):
        phone.tap("Roll the dice")

    def lucky(self, phone, other):
        expect(self.tablet.page.locator("#lucky-card")).to_be_visible()
        if tiles := phone.page.locator("#step input[name=items]").all():
            for tile in tiles[: int(phone.page.locator("#prompt").inner_text().split()[1])]:
                tile.check()
        phone.page.locator("#step button").first.click()

    def draw(self, phone, other):
        phone.page.locator(f"#step [value={'puzzle' if self.done['draw'] % 3 == 1 else 'action'}]").click()

    def perform(self, phone, other):
        phone.tap("Hard" if self.done["perform"] % 2 else "Easy")

    def guess(self, phone, other):
        is_drawn = self.tablet.page.locator("#easel").count()
        self.done["drawn"] += is_drawn
        (self.tablet if is_drawn else phone).page.locator(f"#step [value={other}]").click()

    def keep(self, phone, other):
        phone.page.locator("#step button").last.click()

    def trade(self, phone, other):
        if self.done["trade"] == 1:
            self.give_a_present(phone, other)
        elif phone.button("Pay the gate").is_enabled():
            phone.tap("Pay the gate")
        elif phone.button("Make these trades").count():
            self.done["advice"] += 1
            phone.tap("Make these trades")
        else:
            phone.tap("End my turn")

    def give_a_present(self, phone, other):
        phone.tap("Make an offer")
        present = phone.page.locator("#pile-give .tile").first
        name = present.locator("span").inner_text()
        present.click()
        phone.tap(f"Offer to {other}")
        self.phones[other].tap("Accept")
        expect(self.phones[other].page.locator("#change .gained")).to_contain_text(name)


def test_from_the_deal_to_freedom_across_a_restart(install, open_device):
    server = install(command=SEEDED).start()
    tablet = Device(open_device(expects=OFFLINE), server)
    tablet.tap("New game")
    tablet.page.get_by_label("Who is doing time?").fill("\n".join(PLAYERS))
    tablet.page.get_by_label("On phones").check()
    tablet.tap("Start the escape")
    expect(tablet.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    path = tablet.page.url.removeprefix(server.url)
    phones = {name: Device(open_device(PHONE, expects=OFFLINE), server, path) for name in PLAYERS}
    for name, phone in phones.items():
        phone.page.get_by_role("button", name=name, exact=True).click()
        expect(phone.page.locator("#hand")).to_be_visible()
    evening = Evening(tablet, phones)
    while evening.done["trade"] < 5:
        evening.take_a_step()

    evening.version()
    hands = [phone.page.locator("#hand").inner_text() for phone in phones.values()]
    server.stop()
    expect(tablet.offline).to_be_visible()
    server.start()
    phones["Kai"].page.reload()
    assert [phone.page.locator("#hand").inner_text() for phone in phones.values()] == hands

    while evening.version() and not tablet.page.locator("#winner").count():
        assert evening.done.total() < MOST_STEPS
        evening.take_a_step()
    for phone in phones.values():
        expect(phone.page.locator("#winner")).to_have_text(tablet.page.locator("#winner").text_content())
    assert {"say", "judge", "lucky", "drawn", "keep", "advice"} <= set(+evening.done)
    assert server.log.read_text() == ""
