"""Typing in the workshop's fields."""

import pytest

from companion.boxes.models import Box, Card
from companion.boxes.workshop.draft import draft_of
from tests.boxes.illustrated import install_illustrated


def test_a_title_and_options_are_stored_as_a_box_file_has_them(bench):
    choice = bench.card("3140")
    bench.save(choice, "title", "Two doors", " Three ways ")
    bench.save(choice, "body", "", "Which?\r\n\r\nQuickly.")
    bench.save(choice, "way_1", "1188", "42")
    bench.save(choice, "label_2", "Take the lift", "Ride up")
    choice.refresh_from_db()
    assert choice.next == "0075 0042 2264"
    assert choice.text == (
        "# Three ways\n\nWhich?\n\nQuickly.\n\n"
        "0075: Jump down the chute\n0042: Take the stairs\n2264: Ride up"
    )


def test_an_edit_keeps_the_order_in_which_players_get_the_options():
    card = Card(kind="choice", next="0100 0200", text="0200: Left\n0100: Right")
    assert draft_of(card).numbers == ["0200", "0100"]


def test_a_body_that_looks_like_a_title_stays_the_body(bench):
    card = bench.card("9900")
    bench.save(card, "title", "Fresh air", "")
    bench.save(card, "body", "The End.", "# 1 is the door")
    draft = draft_of(bench.card("9900"))
    assert (draft.title, draft.body) == ("", "# 1 is the door")


def test_a_save_draws_the_face_and_the_map_again_and_reaches_play(bench):
    before = Box.objects.get(pk=bench.box.pk).revision
    html = bench.send(f"card:{bench.card('0001').pk}:title", "The laundry", "<b>Steam").json()["html"]
    assert "<b>Steam" not in html
    assert all("&lt;b&gt;Steam" in part for part in html.split('id="bench"'))
    assert Box.objects.get(pk=bench.box.pk).revision != before


def test_two_tabs_clash_only_over_the_same_field(bench):
    card = bench.card("0001")
    assert bench.save(card, "title", "The laundry", "Steam")["state"] == "saved"
    assert bench.save(card, "title", "The laundry", "Steam")["state"] == "saved"
    assert bench.save(card, "body", "Steam everywhere.", "Hot.")["state"] == "saved"
    clash = bench.save(card, "title", "The laundry", "Smoke")
    assert (clash["state"], clash["value"]) == ("conflict", "Steam")
    assert bench.card("0001").text == "# Steam\n\nHot."


def test_line_breaks_from_the_admins_form_are_no_clash(bench):
    bench.part.cards.filter(number="0420").update(hint1="One\r\nTwo")
    assert bench.save(bench.card("0420"), "hint1", "One\nTwo", "Three")["state"] == "saved"


def test_typing_brings_back_no_deleted_card_and_reaches_no_other_box(bench):
    gone = bench.card("9900")
    bench.act("delete_card", gone)
    other = Card.objects.get(part__box=install_illustrated("other"), number="9900")
    for card in (gone, other):
        assert "deleted" in bench.save(card, "title", "Fresh air", "Typed late")["message"]
    assert not Card.objects.filter(text__contains="Typed late").exists()


@pytest.mark.parametrize(
    ("name", "seen", "value", "reason"),
    [
        ("way_0", "0075", "1188", "leads to 1188 already"),
        ("way_0", "0075", "", "remove the row"),
        ("way_0", "0075", "door", "number"),
        ("body", "", "1188: Run", "would become a button"),
        ("body", "", "x" * 32_000, "32,000"),
        ("body", "", "\0", "not text"),
        ("symbol", "moth", "n/a", "none"),
        ("kind", "choice", "riddle", "one of"),
        ("picture", "", "missing.png", "no longer in the box"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_value_is_refused_with_its_reason(bench, name, seen, value, reason):
    before = list(bench.part.cards.values())
    result = bench.save(bench.card("3140"), name, seen, value)
    assert result["state"] == "refused"
    assert reason in result["message"]
    assert list(bench.part.cards.values()) == before


@pytest.mark.parametrize(
    "changes", ["", "3", "[3]", '[{"field": "x"}]', '[{"field": 1, "seen": 1, "value": 1}]']
)
def test_changes_that_no_page_sends_are_a_bad_request(bench, changes):
    assert bench.client.post(bench.url("_save"), {"changes": changes}).status_code == 400


def test_only_the_workshops_own_fields_can_be_saved(bench):
    for field in (f"box:{bench.box.pk}:author", "user:1:password", "card:x:title", "title"):
        assert bench.send(field, "", "x").status_code == 400


@pytest.mark.parametrize("number", ["0420", "3140"])
@pytest.mark.parametrize("slip", ["story", "puzzle", "choice", "fatal", "end"])
def test_a_slip_of_kind_loses_nothing_and_leaves_nothing_behind(bench, number, slip):
    card = bench.card(number)
    bench.save(card, "kind", card.kind, slip)
    slipped = bench.card(number)
    assert bool(slipped.next) == (slip not in ("fatal", "end"))
    assert not slipped.hint1 or slip == "puzzle"
    assert "0075:" not in slipped.text or slip in ("story", "choice")
    bench.save(card, "kind", slip, card.kind)
    back = bench.card(number)
    for column in ("text", "next", "hint1", "hint2", "solution"):
        assert getattr(back, column) == getattr(card, column)


def test_a_panel_has_the_fields_of_its_kind_and_whatever_else_a_file_has_filled(bench):
    assert ":hint1" in bench.panel(card="0420")
    assert ":hint1" not in bench.panel(card="9900")
    assert ":way_0" not in bench.panel(card="9900")
    bench.part.cards.filter(number="9900").update(hint1="Stray", next="0001")
    assert ":hint1" in bench.panel(card="9900")
    assert ":way_0" in bench.panel(card="9900")


def test_the_names_and_drawings_of_the_box_are_fields_too(bench):
    bench.save(bench.box, "name", "The Laundry", "Suds")
    bench.save(bench.story, "title", "Wash day", "Monday")
    bench.save(bench.part, "floor_plan", "plan.svg", "rota.svg")
    bench.send("symbol:moth:picture", "moth.svg", "")
    bench.send("symbol:old: key:picture", "", "key.svg")
    assert bench.save(bench.box, "name", "Suds", " ")["state"] == "refused"
    box = Box.objects.get(pk=bench.box.pk)
    assert (box.name, box.stories.get().title, box.parts.get().floor_plan) == ("Suds", "Monday", "rota.svg")
    assert list(box.symbols.values_list("name", "picture")) == [("old: key", "key.svg")]
    assert "symbol:moth:picture" in bench.panel(box=1)


def test_a_line_of_the_text_is_never_swallowed_by_a_new_link(bench):
    card = bench.card("3140")
    bench.save(card, "body", "", "1952: the year of the flood")
    assert "would become a button" in bench.save(card, "way_0", "0075", "1952")["message"]
    assert "would become a button" in bench.act("renumber", bench.card("0075"), number="1952").text
    assert "1952: the year of the flood" in bench.card("3140").text


def test_the_panel_follows_a_card_that_another_tab_has_renumbered(bench):
    save_url = bench.client.get(bench.url(card="0420")).context["save_url"]
    bench.act("renumber", bench.card("0420"), number="7310")
    page = bench.client.post(save_url, {"changes": "[]"}).json()["html"]
    assert f'data-address="{bench.url(card="7310")}"' in page


def test_a_description_is_saved_like_any_field(bench):
    picture = bench.box.pictures.get(name=bench.card("0420").picture)
    field, was = f"picture:{picture.name}:description", picture.description
    tries = [(was, "Pegs"), (was, "Sheets"), ("Pegs", "x" * 5000)]
    states = [bench.send(field, *each).json()["results"][0]["state"] for each in tries]
    assert states == ["saved", "conflict", "refused"]
    assert bench.box.pictures.get(pk=picture.pk).description == "Pegs"
