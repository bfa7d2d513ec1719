import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.device import OVERFLOW
from tests.remote import Remote

CLIPPED = """() => [...document.querySelectorAll("button, a")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.innerText)"""


def test_devices_at_one_table_follow_their_own_browsers_and_can_switch(script, seat):
    english, german = seat(script), seat(script, locale="de-AT")
    english.check("9999")
    expect(german.page.locator("#check")).to_have_text("Prüfen", use_inner_text=True)
    expect(german.news).to_contain_text("Keine Karte 9999")

    english.tap("Settings")
    expect(english.dialog).to_contain_text("model-translated")
    english.tap("Русский")
    script.move("code", code="8888")
    expect(english.news).to_contain_text("ошибка", ignore_case=True)
    expect(german.news).to_contain_text("Keine Karte 8888")
    expect(english.page.locator("html")).to_have_attribute("lang", "ru")


@pytest.mark.parametrize("locale", ["de", "ru"])
def test_the_play_screen_fits_a_phone_in_the_longest_languages(server, seat, locale):
    script = Remote(server).begin("asylum")
    phone = seat(script, PHONE, locale=locale)
    steps = [
        ("hint", {"level": 2}),
        ("code", {"code": "4172"}),
        ("confirm", {"found": "wrong_symbol"}),
        ("pause", {}),
    ]
    for version, (action, fields) in enumerate(steps, 2):
        script.move(action, **fields)
        phone.shows_version(version)
        for tab in ("sheet", "code"):
            phone.page.locator(f"#tab-{tab}").check()
            assert (phone.page.evaluate(OVERFLOW), phone.page.evaluate(CLIPPED)) == ([0, 0], []), (
                action,
                tab,
            )
