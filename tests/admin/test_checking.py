import pytest

from companion.boxes.checking import check_box
from companion.boxes.models import Box
from tests.admin.helpers import url
from tests.boxes.helpers import add


def found(*rows):
    add("\n".join(["card,kind,next,replace,deck", *rows]))
    findings = check_box(Box.objects.get(slug="box")).findings
    return {each.title: [int(card.number) for card in each.cards] for each in findings if each.cards}


@pytest.mark.parametrize("slug", ["asylum", "practice"])
def test_the_shipped_boxes_have_no_faults(slug):
    assert not check_box(Box.objects.get(slug=slug)).found_any


def test_the_sample_box_lacks_only_what_a_sheet_cannot_hold(box):
    assert [each.title for each in check_box(box).findings if each.count] == ["Unwritten envelopes"]


def test_dead_links_are_next_cards_and_replacements_that_are_not_listed():
    assert found("1,choice,20 99", "20,end,,30") == {"Dead links": [1, 20]}


def test_a_card_that_no_story_leads_to_is_unreachable():
    assert found("1,end", "20,story,30", "30,end") == {"Unreachable cards": [20, 30]}


def test_nothing_is_judged_behind_a_card_whose_links_are_unknown():
    assert found("1,story,20", "20", "30,end") == {}


def test_a_story_that_can_only_kill_has_no_end():
    assert found("1,choice,20", "20,fatal") == {"Stories without an end": [1]}


def test_puzzles_and_story_cards_need_a_next_card():
    assert found("1,choice,20 30 40", "20,puzzle", "30,story", "40,end") == {
        "Puzzles without an answer": [20],
        "Cards that lead nowhere": [30],
    }


def test_only_a_loop_with_no_way_out_is_a_fault():
    rows = ["1,choice,10 20 90", "10,story,1", "20,story,30", "30,story,40", "40,choice,30 50", "50,fatal"]
    assert found(*rows, "90,end") == {"Cards in loops with no way out": [30, 40]}


def test_a_replacement_can_be_the_way_out_of_a_loop():
    assert found("1,story,20", "20,story,30", "30,story,20,20", "20,end,,,supplementary") == {}


def test_a_supplementary_card_needs_a_twin():
    assert found("1", "20,,,,supplementary") == {"Supplementary cards with no twin": [20]}


def test_the_page_gives_counts_first_and_numbers_on_request(admin_client):
    add("card,kind,deck_size\n1,end,3\n4172,end")
    address = url(Box.objects.get(slug="box"), "check")
    page = admin_client.get(address).text
    assert "No story leads to them." in page
    assert "2 of 3" in page
    assert ">4172" not in page
    assert ">4172" in admin_client.get(address, {"spoilers": "show"}).text
