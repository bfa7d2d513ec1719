"""Beginning a story, and who gets into its workshop."""

import re

import pytest
from django.urls import reverse

from companion.boxes.models import Box
from tests.workshop.conftest import Bench

WRITE = "/admin/boxes/box/write/"


def test_a_title_is_enough_for_a_story_and_for_the_next(admin_client):
    page = admin_client.post(WRITE, {"title": "Ночь"}, follow=True)
    box = Box.objects.get(name="Ночь")
    assert (box.on_screen, box.sizes_follow_cards, box.author) == (True, True, "admin")
    assert 'id="bench"' in page.text
    bench = Bench(admin_client, box)
    admin_client.post(bench.url("_add_story"), {"title": "Morning"})
    assert list(box.stories.values_list("number", "first_card")) == [(1, "0001"), (2, "0002")]
    assert bench.card("0002").text == "# Morning"
    assert bench.url() in admin_client.get(reverse("admin:index")).text


@pytest.mark.parametrize("title", ["", "\u200b", "x" * 101])
def test_no_box_is_made_without_a_title(admin_client, title):
    before = Box.objects.count()
    assert admin_client.post(WRITE, {"title": title}).context["form"].errors
    assert Box.objects.count() == before


def test_anothers_box_shows_and_takes_nothing_until_faces_are_asked_for(bench):
    Box.objects.filter(pk=bench.box.pk).update(author="")
    gate = bench.client.get(bench.url(card="0420")).text
    assert "card=0420&amp;spoilers=show" in gate
    assert "sheets" not in gate
    assert bench.panel(card="0420") == ""
    for refused in (bench.send(f"card:{bench.card('0420').pk}:title", "", "x"), bench.act("new_card")):
        assert (refused.status_code, refused.text) == (403, "")
    shown = bench.client.get(bench.url(card="0420", spoilers="show")).text
    assert "Count the pegs" in shown
    assert "save/?card=0420&amp;spoilers=show" in shown


def test_it_needs_the_right_to_change_boxes(bench, admin_user):
    admin_user.is_superuser = False
    admin_user.save()
    assert bench.client.get(bench.url()).status_code == bench.act("new_card").status_code == 403


@pytest.mark.parametrize("query", [{"card": "door"}, {"envelope": "1000"}, {"card": "1", "deck": "top"}])
def test_an_address_that_names_nothing_is_a_bad_request(bench, query):
    assert bench.client.get(bench.url(**query)).status_code == 400


def test_the_first_page_leads_an_author_back_to_the_workshop_and_nowhere_else(admin_client):
    admin_client.post(WRITE, {"title": "Half done"})
    workshop = Bench(admin_client, Box.objects.get(name="Half done")).url()
    own = admin_client.get(reverse("admin:index")).text.split("<h2>Half done")[1].split("</section>")[0]
    assert re.findall('class="button brass" href="(.*?)"', own) == [workshop]
