import pytest
from django.urls import reverse

from companion.boxes.models import Box
from tests.admin.helpers import errors, save, url
from tests.boxes.helpers import card

CARDS = "/admin/boxes/card/"


def pages(box):
    part, listed = box.parts.get(), f"{CARDS}?part__box__id__exact={box.pk}"
    return [url(card("0420", slug=box.slug)), url(part), f"{CARDS}add/?part={part.pk}", listed]


def test_a_picture_is_named_only_with_the_faces(admin_client, box):
    deleting = [url(row, "delete") for row in (box, box.parts.get(), card("0420", slug=box.slug))]
    for address in [*pages(box), *deleting]:
        text = admin_client.get(address).text
        assert [each.name for each in box.pictures.all() if each.name in text] == []
    for address in pages(box)[:2]:
        assert "sheets.svg" in admin_client.get(f"{address}?spoilers=show").text


def test_an_author_need_not_ask(admin_client, own_box, box):
    *forms, listed = (admin_client.get(address).text for address in pages(own_box))
    assert all("sheets.svg" in form and "Show faces" not in form for form in forms)
    assert "field-kind" in listed
    assert "Hide them" not in listed
    both = f"{CARDS}?part__box__id__exact={box.pk}&part__box__id__exact={own_box.pk}"
    assert "field-kind" not in admin_client.get(both).text


@pytest.mark.parametrize("field", ["picture", "floor_plan"])
def test_a_picture_is_chosen_from_the_boxs_and_kept_while_hidden(admin_client, own_box, box, field):
    hidden, own = (
        card("0420", slug=it.slug) if field == "picture" else it.parts.get() for it in (box, own_box)
    )
    before = getattr(hidden, field)
    assert save(admin_client, hidden).status_code == 302
    assert "valid choice" in errors(save(admin_client, own, spoilers="show", **{field: "gone.svg"}))
    save(admin_client, own, spoilers="show", **{field: "key.svg"})
    for row in (hidden, own):
        row.refresh_from_db()
    assert (getattr(hidden, field), getattr(own, field)) == (before, "key.svg")


def test_a_card_does_not_move_to_a_box_that_lacks_its_picture(admin_client, box):
    other = Box.objects.create(slug="other", name="Other").parts.create(number=1)
    assert "picture" in errors(save(admin_client, card("0420", slug=box.slug), part=other.pk))


def test_a_deck_whose_size_follows_its_cards_is_never_full(admin_client, box):
    part = box.parts.get()
    assert "main_size" not in admin_client.get(url(part)).text
    admin_client.post(f"{CARDS}add/", {"part": part.pk, "deck": "main", "number": "7"})
    typed = admin_client.post(reverse("admin:boxes_part_backs", args=[part.pk, "main"]), {"changes": "+0008"})
    assert typed.json()["refusals"] == {}
    assert '"field-main_deck">11<' in admin_client.get(f"/admin/boxes/part/?box__id__exact={box.pk}").text


def test_a_borrowed_box_is_on_no_list(admin_client, box):
    Box.objects.filter(pk=box.pk).update(is_borrowed=True)
    for model in ("card", "part", "story"):
        for page in ("", "add/"):
            assert box.name not in admin_client.get(f"/admin/boxes/{model}/{page}").text
