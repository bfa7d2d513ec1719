"""A box is printed to PDF, and cut out."""

from itertools import groupby

import pytest
from playwright.sync_api import expect

from companion.boxes.card_text import lay_out
from tests.boxes.awkward import LONG_HINT, LONG_LETTER, awkward
from tests.browser.axe import violations
from tests.browser.printout import GRID_TOP, PAPERS, Patch, Printout, letters
from tests.browser.test_box_entry import create_admin

INSTALL = "from tests.boxes.awkward import install_awkward; print(install_awkward().pk)"
DECKS = {"main": "Main deck", "supplementary": "Supplementary deck"}
KEY_CARDS = {"main": ["2772"], "supplementary": []}
# The size that is asked for, and the one that comes out. Only a large card holds the wide exhibit.
PRINTINGS = [
    ("a4", "two-sided", "medium", "medium"),
    ("letter", "two-sided", "small", "small"),
    ("a4", "folded", "", "large"),
    ("letter", "folded", "medium", "medium"),
]


def assert_deck_is_whole(printout, deck):
    faces = {key.number: face for key, face in awkward().contents.cards.items() if key.deck == deck}
    cut_out = [
        (number, list(cards)) for number, cards in groupby(printout.cards(DECKS[deck]), lambda it: it[0])
    ]
    assert [number for number, _ in cut_out] == sorted([*faces, *KEY_CARDS[deck]])
    for number, cards in cut_out:
        assert all(foot.endswith(number) for _, _, foot in cards), number
        printed = "".join(words for _, words, _ in cards)
        face = faces.get(number, {"text": "The lock opens"})
        text = lay_out(face["text"], face.get("next", "").split())
        for written in [text.title, *(it.text for it in text.blocks), *(it.label for it in text.options)]:
            assert letters(written) in printed, number


def assert_other_texts_are_whole(printout):
    under_the_flap = Patch(42, GRID_TOP, printout.pages[0].width / 2 + 20, printout.pages[0].height)
    assert letters(LONG_HINT) in "".join(
        letters(page.read(under_the_flap)) for page in printout.run("Hint 1")
    )
    contents = {word for page in printout.run("Envelope contents") for word in page.body.split()}
    assert set(LONG_LETTER.split()) <= contents


def test_a_kit_is_printed_unseen_with_every_word_behind_its_own_back(own_server, open_device):
    box_id = own_server.succeed("shell", "--no-imports", "-c", INSTALL).strip()
    page = create_admin(open_device(expects="ERR_FAILED"), own_server)
    page.goto(f"{own_server.url}/admin/boxes/box/{box_id}/print/")
    assert violations(page) == []

    page.route("**/picture/*", lambda route: route.abort())
    page.get_by_role("button", name="Print without looking").click()
    expect(page.get_by_role("alert")).to_contain_text("A picture did not load")
    page.unroute("**/picture/*")

    for paper, layout, asked, size in PRINTINGS:
        page.get_by_role("link", name="Change the choices").click()
        for name, value in {"paper": paper, "layout": layout, "size": asked}.items():
            page.locator(f"[name={name}][value='{value}']").check()
        page.get_by_role("button", name="Print without looking").click()
        expect(page.get_by_role("button", name="Print")).to_be_visible()
        on_screen = page.locator("body").inner_text()
        assert "0420" in on_screen
        assert [it for it in ("Steam", "pegs", "Lavender", "four dials") if it in on_screen] == []
        expect(page.locator("img:visible")).to_have_count(0)

        printout = Printout(page.pdf(prefer_css_page_size=True), paper, layout, size)
        sides = 2 if layout == "two-sided" else 1
        assert len(printout.pages) == int(page.locator("#count").inner_text()) * sides
        assert all((it.width, it.height) == pytest.approx(PAPERS[paper], abs=0.5) for it in printout.pages)
        for deck in DECKS:
            assert_deck_is_whole(printout, deck)
        assert_other_texts_are_whole(printout)


def test_pictures_with_long_texts_stay_on_medium_cards(own_server, open_device):
    ((box_id,),) = own_server.query("SELECT id FROM boxes_box WHERE slug = 'practice'")
    page = create_admin(open_device(), own_server)
    page.goto(f"{own_server.url}/admin/boxes/box/{box_id}/print/")
    page.get_by_role("button", name="Print without looking").click()
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    # On large cards they take 26 sheets, and more of them run on.
    assert int(page.locator("#count").inner_text()) < 20
