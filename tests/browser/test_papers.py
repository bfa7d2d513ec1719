"""The discharge papers: on the screen, from a printer, and as a picture."""

from io import BytesIO

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import PHONE
from tests.browser.old_browser import make_old
from tests.browser.playthrough import ROUTES, cards_on
from tests.remote import Remote

LONG_NAMES = ["Ж" * 39 + str(each) for each in range(9)] + ["ليلى عبد الرحمن", "שרה כהן", "<b>Zoë</b>"]
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async (shared) => { window.shared = shared; };
"""
# As Safari does, which prints a footer whatever the page's margins.
IGNORE_PAGE_RULES = """for (const sheet of document.styleSheets) {
    const index = [...sheet.cssRules].findIndex((rule) => rule instanceof CSSPageRule);
    if (index >= 0) sheet.deleteRule(index);
}"""


@pytest.fixture
def discharged(server):
    group = Remote(server).begin("asylum")
    group.move("end")
    for story in range(2, 11):
        group.move("paper", start="20:00", end=f"20:{60 - story}", errors=story % 7, hint1=story % 3)
    return group


def open_papers(page, group):
    page.goto(f"{group.server.url}{group.path}papers/")
    return page


def printed(page, **options):
    return [each.get_textpage().get_text_range() for each in pypdfium2.PdfDocument(page.pdf(**options))]


def blurred(picture):
    """Less its frame, which a screenshot may have a pixel out of place."""
    small = Image.open(picture).convert("L").resize((374, 520)).crop((20, 20, 354, 500))
    return small.filter(ImageFilter.GaussianBlur(3))


def test_a_storys_last_card_is_seen_first_and_whole(server, seat):
    group = Remote(server).begin("lights-on")
    for _key, _face, way_on in list(cards_on(ROUTES[-1]))[:-1]:
        group.move("code", code=way_on)
    for device in (seat(group), seat(group, PHONE)):
        ending = device.page.locator("#ending")
        expect(ending).to_be_in_viewport(ratio=1)
        assert ending.bounding_box()["y"] < device.page.locator(".record").bounding_box()["y"]
        assert violations(device.page) == []


def test_the_saved_picture_is_what_the_screen_shows_even_from_a_phone(discharged, seat):
    discharged.move("players", players=", ".join(LONG_NAMES[-4:]))
    tablet, phone = seat(discharged), seat(discharged, PHONE)
    for device in (tablet, phone):
        device.tap("Discharge papers")
        assert violations(device.page) == []
    with phone.page.expect_download() as download:
        phone.page.get_by_role("button", name="Save as a picture").click()
    assert download.value.suggested_filename == "Discharge papers.png"
    on_screen = BytesIO(tablet.page.locator("#certificate").screenshot())
    assert ImageChops.difference(blurred(download.value.path()), blurred(on_screen)).getextrema()[1] < 20


def test_the_picture_alone_is_shared_and_a_home_screen_shows_it_to_hold(discharged, open_device):
    page = open_device(PHONE)
    page.add_init_script("navigator.standalone = true")
    open_papers(page, discharged).get_by_role("button", name="Save as a picture").click()
    expect(page.get_by_role("img", name="Discharge papers")).to_have_js_property("naturalWidth", 1496)
    expect(page.get_by_role("button", name="Share")).to_be_hidden()

    page.add_init_script(SHARE_SHEET)
    open_papers(page, discharged).get_by_role("button", name="Share").click()
    assert page.evaluate("Object.keys(shared)") == ["files"]
    assert page.evaluate("createImageBitmap(shared.files[0]).then((picture) => picture.width)") == 1496


@pytest.mark.parametrize("locale", ["de-DE", "ru-RU"])
def test_the_longest_names_fit_one_page_and_the_narrowest_screen(discharged, open_device, locale):
    page = open_device({"width": 320, "height": 512}, locale=locale)
    for name, players in (("W" * 30, ["Ж" * 38, "Ш" * 38, "W" * 38]), ("W" * 80, LONG_NAMES)):
        discharged.move("rename", name=name)
        discharged.move("players", players=", ".join(players))
        open_papers(page, discharged)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert [len(printed(page, format=paper)) for paper in ("A4", "Letter")] == [1, 1]


def test_a_printers_footer_never_has_the_secret_address(discharged, open_device):
    page = open_papers(open_device(), discharged)
    page.evaluate(IGNORE_PAGE_RULES)
    (text,) = printed(page, display_header_footer=True, margin={"top": "12mm", "bottom": "12mm"})
    assert f"{discharged.server.url}/c/papers/" in text
    assert discharged.path not in text
    assert "Back to the game" not in text

    page.reload()
    page.get_by_role("link", name="Case file").click()
    expect(page.locator(".folder")).to_be_visible()
    page.go_back()
    expect(page.locator("#certificate")).to_be_visible()
    expect(page).to_have_url(f"{discharged.server.url}/c/papers/")

    stranger = open_device()
    stranger.goto(page.url)
    expect(stranger.get_by_text("This address opens no game")).to_be_visible()


def test_an_old_browser_can_read_the_papers_and_is_warned_about_the_footer(discharged, open_device):
    page = open_papers(make_old(open_device(PHONE, expects="Content Security Policy")), discharged)
    expect(page.get_by_text("with headers and footers off")).to_be_visible()
    expect(page.locator(".results li")).to_have_count(10)
    expect(page.get_by_role("button", name="Save as a picture")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
