"""The lending page and the insert."""

import re

import pytest

from companion.boxes.models import Story
from companion.campaigns.listing import campaign_rows
from companion.campaigns.models import Campaign
from tests.campaigns.group import Group

pytestmark = pytest.mark.django_db


def test_the_page_counts_what_the_file_holds(sample_box):
    page = Group.begin("sample").play("start", "3140").get("lend/").text
    assert re.findall(r'<dd class="figure">(\d+)', page)[0] == "2"
    assert "Part 1: all the backs" in page


def test_a_part_whose_backs_are_missing_offers_to_type_them():
    group = Group.begin("asylum")
    assert f'href="{group.url}backs/?part=2"' in group.get("lend/").text


def test_it_is_reached_from_the_case_file_and_from_resetting():
    group = Group.begin("asylum")
    assert all(f'href="{group.url}lend/"' in group.get(page).text for page in ("campaign/", "reset/"))


def test_a_box_played_on_screen_has_no_cards_to_lend():
    page = Group.begin("practice").get("lend/").text
    assert "no cards to lend" in page
    assert "lend.asylumbox" not in page


def test_a_box_that_cannot_be_sealed_says_why(sample_box):
    group = Group.begin("sample")
    Story.objects.get(box=sample_box, number=2).delete()
    answer = group.get("lend.asylumbox")
    assert (answer.status_code, "gap in the stories" in answer.text) == (422, True)


def test_the_insert_shows_its_query_as_text(client):
    page = client.get(
        "/c/insert/", {"box": "<b>Ward</b>", "scores": "1-61 <i>", "address": "example.org/app"}
    ).text
    assert all(text in page for text in ("&lt;b&gt;Ward", "1:01", "https://example.org/app", "qr-code"))
    assert "<b>Ward" not in page
    assert "61 <i>" not in page


@pytest.mark.parametrize("address", ["not an address", "https://example.org/" + "x" * 5000])
def test_the_insert_refuses_what_is_no_address(client, address):
    answer = client.get("/c/insert/", {"address": address})
    assert (answer.status_code, "qr-code" in answer.text) == (422, False)


def test_an_authors_trial_is_on_no_list():
    table = Group.begin("practice").table
    Campaign.objects.update(is_trial=True)
    assert campaign_rows([table]) == []
