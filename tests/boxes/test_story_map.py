"""What a story's map shows."""

import pytest
from django.template.loader import render_to_string

from companion.boxes.models import Box
from companion.boxes.story_map import story_map
from companion.boxes.whole import EnvelopeKey
from tests.boxes.helpers import add
from tests.boxes.illustrated import install_illustrated

pytestmark = pytest.mark.django_db


def map_of(*rows, story=1, header="card,kind,next,replace,deck,starts", **options):
    add("\n".join([header, *rows]))
    return story_map(Box.objects.get(slug="box").stories.get(number=story), **options)


def numbers(nodes):
    return [f"{int(node.number)}{'s' if node.is_twin else ''}" for node in nodes]


def html(drawn):
    return render_to_string("workshop/map/map.html", {"map": drawn})


def test_a_story_is_listed_in_reading_order_with_its_twins_and_envelopes():
    drawn = story_map(install_illustrated().stories.get(), selected=EnvelopeKey(1, 3))
    nodes = dict(zip(numbers(drawn.story.nodes), drawn.story.nodes, strict=True))
    assert list(nodes) == ["1", "420", "3140", "75", "1188", "5006", "2264", "5006s", "9031", "9900"]
    assert (drawn.card_count, drawn.puzzle_count, drawn.findings) == (10, 3, [])
    assert (nodes["420"].title, nodes["420"].kind) == ("Five sheets", "Puzzle")
    assert nodes["2264"].notes == ["Leads to 5006.", "Swaps in 5006."]
    assert "Swapped in by 2264." in nodes["5006s"].notes
    assert [(it.title, it.look, it.is_selected) for it in nodes["1188"].envelopes] == [
        ("Linen room", "locked", False),
        ("Cupboard", "locked", True),
    ]
    assert html(drawn).count("aria-current") == 1


def test_an_arrow_leads_only_to_the_twin_that_would_be_met():
    drawn = story_map(install_illustrated().stories.get())
    x = {
        name: node.at.split()[0]
        for name, node in zip(numbers(drawn.story.nodes), drawn.story.nodes, strict=True)
    }
    assert (x["5006"], x["5006s"]) == (x["1188"], x["2264"])
    assert [each.heads.count("M") for each in drawn.story.arrows if each.look == "swapped"] == [1]


def test_a_card_that_is_not_written_is_drawn_and_offered():
    drawn = map_of("1,choice,20 7310", "20,end")
    assert [node.title for node in drawn.story.nodes] == ["Choice", "End", "Not written yet"]
    (mend,) = drawn.findings
    assert (str(mend), mend.label) == ("Card 0001 leads to 7310, which is not written yet.", "Write it")
    assert mend.url.endswith("?card=7310&deck=main")
    assert drawn.story.nodes[0].faults == [str(mend)]


def test_a_floor_plans_fault_leads_to_the_box_and_its_stories():
    story = install_illustrated().stories.get()
    story.box.pictures.filter(name=story.part.floor_plan).update(description="")
    (mend,) = [each for each in story_map(story).findings if "floor plan" in str(each)]
    assert mend.url.endswith("?box=1")


def test_nothing_that_is_unlinked_is_lost_and_another_story_is_left_out():
    rows = ["1,end,,,,1", "2,story,3000,,,2", "3000,end", "40,story,30", "30,story,99", "50,story,1", "60"]
    drawn = map_of(*rows, "1,end,,,supplementary")
    assert numbers(drawn.story.nodes) == ["1"]
    assert [numbers(sheet.nodes) for sheet in drawn.loose_sheets] == [["40", "30", "99"]]
    assert (numbers(drawn.loose), numbers(drawn.backs)) == (["50", "1s"], ["60"])
    assert drawn.loose[0].badge == "→ 0001"


def test_a_branch_that_is_cut_off_is_one_finding_at_its_head():
    drawn = map_of("1,end", "40,story,30", "30,story,20", "20,end", "50,choice,60 20", "60,story,50")
    assert [mend.fault.place.number for mend in drawn.findings] == ["0040", "0050"]


def test_a_loop_has_an_arrow_back():
    drawn = map_of("1,story,20", "20,choice,1 20 30", "30,end")
    arrows = {each.look: each.heads.count("M") for each in drawn.story.arrows}
    assert arrows == {"on": 2, "back": 2}


def test_a_chain_of_a_thousand_is_one_straight_line_and_names_its_longest_link():
    rows = [f"{number},story,{number + 1}" for number in range(21, 1020)]
    drawn = map_of("1,choice,21 1020", *rows, "1020,end")
    assert {node.at.split()[0] for node in drawn.story.nodes} == {"0"}
    assert (drawn.card_count, drawn.story.nodes[0].badge) == (1001, "→ 1020")


def test_an_authors_words_stay_text():
    assert "<i>" not in html(map_of("1,end,# <i>x</i>", header="card,kind,text"))
